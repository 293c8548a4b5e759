import pytest

from tests.fight.play import play, steps

OX = {"fighters": "ox crane"}
TIGER = {"fighters": "tiger crane"}
SLOW_CIRCLE = steps(10, "632147", 9, "P")


@pytest.mark.parametrize(
    ("line", "options", "value", "figures", "text"),
    [
        ("10:2 13:3 16:6 26:P", {}, "fireball:late_button", (10, 9), "punch came 1 tick late"),
        ("10:2 13:3 16:6 34:P", {}, "fireball:late_button", (18, 9), "punch came 9 ticks late"),
        ("10:2 13:3 25:6P", {}, "fireball:slow_motion", (12, 11), "forward came 1 tick late"),
        ("10:2 13:6P", {}, "fireball:skipped_direction", (0, 0), "down-forward was skipped"),
        ("10:2 13:1 16:4 29:K", {}, "spin_kick:late_button", (13, 9), "kick came 4 ticks late"),
        ("10:6 12:2 21:3P", {}, "uppercut:slow_motion", (9, 8), "down-forward came 1 tick late"),
        ("1:6 40:2 42:3 44:6 54:P", {}, "fireball:late_button", (10, 9), "punch came 1 tick late"),
        ("10:2 13:3 16:9P", {}, "fireball:skipped_direction", (0, 0), "forward was skipped"),
        ("10:6 13:2 16:6P", {}, "uppercut:skipped_direction", (0, 0), "down-forward was skipped"),
        ("1:6 13:2 16:6P", {}, "fireball:skipped_direction", (0, 0), "down-forward was skipped"),
        (steps(10, "1236", 3, "P"), TIGER, "maul:skipped_direction", (0, 0), "back was skipped"),
        (steps(10, "63214", 3, "P"), OX, "slam:skipped_direction", (0, 0), "up-back was skipped"),
        (steps(10, "426", 3, "P"), OX, "slam:skipped_direction", (0, 0), "up-forward was skipped"),
        ("10:4 41:6P", OX, "rush:short_charge", (31, 45), "charged 31 of 45"),
        (SLOW_CIRCLE, OX, "slam:slow_motion", (36, 32), "the circle took 4 ticks too long"),
    ],
)
@pytest.mark.parametrize("swapped", [False, True], ids=["left", "right"])
def test_a_near_miss_is_explained_once_on_the_buttons_tick(
    line, options, value, figures, text, swapped
):
    bout = play(line, sides_swapped=swapped, **options)
    [missed] = bout.events("missed")
    assert bout.trace("missed") == [(int(line.split()[-1].split(":")[0]), value)]
    assert (missed.amount, missed.limit) == figures
    assert missed.text == f"{value.split(':')[0].replace('_', ' ').capitalize()}: {text}"


@pytest.mark.parametrize(
    ("line", "options"),
    [
        ("10:6 40:P", {}),
        ("10:6 12:P", {}),
        ("10:2 30:P", {}),
        ("10:4 40:K", {}),
        ("10:2 13:3 16:6 35:P", {}),  # too late to have been meant
        ("10:2 13:3 16:6 26:H", {}),  # no special uses this button
        ("10:2 13:3 16:6 25:P", {}),  # it came out
        ("10:2 13:3 16:6P 28:P", {}),  # it came out, and the button was pressed again
        ("10:6 12:2 14:3P", {"meter": (100, 0)}),
        ("10:4 20:6P", OX),
        ("10:4 80:P", OX),
        ("10:1 40:2 41:3 42:6 45:P", TIGER),  # up from a low block, and a step forward
        ("10:6 30:3 32:2 34:1 36:P", OX),  # a walk, a low block and a poke
        ("10:6 30:3 32:2 45:1 47:4P", OX),
        ("10:9 12:6 14:3 16:2 18:1P", OX),
        ("10:2 30:9 36:P", {}),
        ("10:2 40:5 44:2P", TIGER),
        ("10:2 40:5 55:2P", TIGER),
    ],
)
def test_ordinary_play_and_moves_that_came_out_get_no_complaint(line, options):
    assert play(line, **options).events("missed") == []


@pytest.mark.parametrize(
    ("line", "meter", "said"),
    [("10:2S", 99, True), ("10:2S", 0, True), ("10:2S", 100, False), ("10:S 80:2P", 0, False)],
)
def test_the_special_button_says_when_a_super_has_no_meter(line, meter, said):
    assert play(line, meter=(meter, 0)).trace("no_meter") == [(10, "super")] * said
