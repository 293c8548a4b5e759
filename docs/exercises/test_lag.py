from lag import sleep_before_polling


def test_quick_frames_start_late():
    assert sleep_before_polling([4, 4, 4]) == 10


def test_one_slow_frame_is_allowed_for():
    assert sleep_before_polling([9, *[4] * 9]) == 5


def test_an_old_slow_frame_is_forgotten():
    assert sleep_before_polling([9, *[4] * 10]) == 10


def test_it_never_sleeps_less_than_nothing():
    assert sleep_before_polling([30]) == 0


def test_the_first_frame_starts_at_once():
    assert sleep_before_polling([]) == 0
