from from_scratch import SequenceMachine


def found(steps, presses):
    """The ticks on which it fires. Each character of `presses` is a tick, and a dot is no press."""
    machine = SequenceMachine(steps, limit=6)
    return [tick for tick, each in enumerate(presses) if each != "." and machine.press(each, tick)]


def test_the_plain_sequence_is_found_once():
    assert found("ABA", "ABABA") == [2]


def test_a_stray_button_spoils_it():
    assert found("ABA", "ABXA") == []


def test_the_limit_is_inclusive():
    assert found("ABA", "A..B..A") == [6]
    assert found("ABA", "A..B...A") == []


def test_a_wrong_press_may_begin_a_new_try():
    assert found("ABA", "AABA") == [3]


def test_a_late_press_may_begin_a_new_try():
    assert found("ABA", "AB.......ABA") == [11]


def test_a_new_try_may_have_begun_before_the_wrong_press():
    assert found("AAB", "AAAB") == [3]
