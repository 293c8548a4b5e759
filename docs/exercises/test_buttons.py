from buttons import Buttons

A, B = 0b01, 0b10


def after(*ticks):
    buttons = Buttons()
    for events in ticks:
        buttons.tick(events)
    return {"held": buttons.held, "pressed": buttons.pressed, "released": buttons.released}


def test_a_press_lasts_one_tick():
    assert after([(A, True), (B, True)]) == {"held": A | B, "pressed": A | B, "released": 0}
    assert after([(A, True)], []) == {"held": A, "pressed": 0, "released": 0}


def test_a_tap_inside_one_tick_is_seen():
    assert after([(A, True), (A, False)]) == {"held": 0, "pressed": A, "released": A}


def test_letting_go_and_pressing_again_inside_one_tick_is_seen():
    assert after([(A, True)], [(A, False), (A, True)]) == {"held": A, "pressed": A, "released": A}


def test_a_key_repeat_is_no_press():
    assert after([(A, True)], [(A, True)]) == {"held": A, "pressed": 0, "released": 0}
