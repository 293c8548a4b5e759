import pytest

from game.flow.lab import layout
from input_core import Key, Mouse
from tests.people.lab import InTheLab

AFTER_THE_MASH, AFTER_THE_MOTION, AT_THE_END = 50, 190, 238  # ticks of the demonstration


def shown(ticks, **knobs):
    player = InTheLab("Gestures", **knobs)
    player.show_me(ticks)
    return player.page


def matches(page, name):
    return sum(sample.matched for sample in page.samples[name])


def directions(attempt):
    return [attempt.history[index].direction for index in attempt.progress.spans]


def test_the_mash_quickens_and_counts_from_its_fourth_press():
    page = shown(AFTER_THE_MASH)
    gaps = dict.fromkeys(sample.progress.gap_ticks for sample in page.samples["mash"])
    assert (list(gaps), matches(page, "mash")) == ([0, 11, 10, 8, 7, 6], 3)


def test_the_whole_demonstration_stays_in_sight():
    page = shown(AT_THE_END + 600)
    assert (matches(page, "mash"), matches(page, "sequence")) == (3, 1)


def test_presses_that_are_slower_than_the_gap_are_no_mash():
    assert matches(shown(AFTER_THE_MASH, mash_gap="7 ticks"), "mash") == 0


def test_a_sequence_runs_out_of_time():
    player = InTheLab("Gestures", time_out="10 ticks")
    player.tap(Key.F, Key.G)
    player.wait(8)
    seen = [sample.progress for sample in player.page.samples["sequence"]][-12:]
    assert [each.done for each in seen] == [1, 1, *[2] * 8, 0, 0]
    assert [each.ticks_left for each in seen] == [*range(10, 0, -1), None, None]


def test_a_second_a_starts_the_sequence_again():
    player = InTheLab("Gestures")
    player.tap(Key.F, Key.F, Key.G, Key.F)
    assert matches(player.page, "sequence") == 1


def test_the_motion_is_found_past_a_stray_direction():
    attempt = shown(AFTER_THE_MOTION).attempts["motion"]
    first, second, *_ = attempt.progress.spans
    assert attempt.matched
    assert (directions(attempt), second - first) == ([2, 3, 6], 2)


def test_a_near_miss_says_why():
    attempt = shown(AFTER_THE_MOTION, step="3 ticks").attempts["motion"]
    assert (attempt.matched, attempt.fault) == (False, "down-forward came 1 tick late")


@pytest.mark.parametrize(("needed", "matched"), [("270°", True), ("315°", False)])
def test_the_circle_must_be_wide_enough_and_stays_in_sight(needed, matched):
    attempt = shown(AT_THE_END + 300, degrees=needed).attempts["circle"]
    assert (attempt.progress.done, attempt.matched) == (270, matched)


def test_the_mouse_rolls_the_stick_on_the_dial():
    player, dial = InTheLab("Gestures"), layout.DIAL
    for x, y in ((70, 0), (0, 70), (-70, 0)):
        player.mouse.point(dial.x + x, dial.y + y)
        player.mouse.press(Mouse.LEFT)
        player.wait(2)
    attempt = player.page.attempts["circle"]
    assert (attempt.progress.done, directions(attempt)) == (180, [6, 8, 4])
