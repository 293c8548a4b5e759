"""The rig's event lines, expectations, waiting and `window`, and what it refuses to pass."""

import sys

import pytest

from input_core import Action, Key, Pad, Recording, RecordingError
from input_core.testing.rig import InputRig
from tests.input_core.testing.small_game import JUMP, PLAY, SKIP, Game, starter


def start(rig):
    game = starter()(rig)
    rig.watch(jumps=lambda: game.jumps, is_talking=lambda: game.cutscene_left > 0)
    return game


def test_event_lines_expectations_and_waiting(rig):
    rig.launch(start)
    rig.send("pad1 plug", "pad1 tap south")
    rig.send("keyboard tap e")
    rig.expect("0..5 p1 started jump")
    rig.expect("always 1..100 game is_talking true")
    assert rig.until("game is_talking false") == rig.until(lambda: True) == 122
    with pytest.raises(AssertionError, match="not traced; it stays 1"):
        rig.until("game jumps 2", within=10)
    with pytest.raises(AssertionError, match="still not so on tick 142"):
        rig.until(lambda: False, within=10)


def test_no_on_a_state_fails_if_it_holds_anywhere_in_the_range(rig):
    rig.launch(start)
    rig.tap("e")
    with pytest.raises(AssertionError, match="it is so on tick 10, since tick 0"):
        rig.expect("no 10..20 game is_talking true")


def test_a_files_expectations_are_checked(rig, tmp_path):
    file = tmp_path / "a.recording"
    file.write_text("recording 2\n3 keyboard tap space\nexpect 9 game jumps 2")
    with pytest.raises(AssertionError, match=r"a\.recording: expect 9 game jumps 2"):
        rig.play(file, start)


@pytest.mark.parametrize("begin", [lambda rig: rig.launch(start), lambda rig: rig.use(PLAY)])
def test_window_tries_each_value_from_the_same_moment(rig, begin):
    begin(rig)
    rig.press(Key.X)

    def skips(ticks):
        rig.step(ticks)
        return rig[SKIP].triggered

    assert (rig.window(skips, range(28, 32)), rig.tick) == ([30], 0)


def test_window_refuses_a_game_that_it_cannot_make_again_and_an_attempt_with_no_answer(rig):
    start(rig)
    with pytest.raises(RuntimeError, match="launch"):
        rig.window(bool, [1])
    rig.launch(start)
    with pytest.raises(TypeError, match="returns"):
        rig.window(rig.step, [1, 2])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda rig: rig.expect("no 0..9 p1 started jmup"), "the nearest is 'jump'"),
        (lambda rig: rig.expect("no 0..9 game jmups 1"), "the nearest is 'jumps'"),
        (lambda rig: rig.expect("no 0..9 p2 started"), "expected a player"),
        (lambda rig: rig.when(Action("jump")), "nothing maps"),
        (lambda rig: rig[Action("duck")], "nothing maps"),
        (lambda rig: rig.send("pad2 tap south"), "pad2 is not plugged in"),
        (lambda rig: (rig.pad.unplug(), rig.press(Pad.SOUTH)), "pad1 is not plugged in"),
    ],
)
def test_a_name_that_cannot_be_right_is_an_error(rig, mistake, message):
    rig.launch(start)
    rig.step()
    with pytest.raises((RecordingError, ValueError), match=message):
        mistake(rig)


def test_a_rig_that_drives_nothing_is_an_error(rig):
    with pytest.raises(RuntimeError, match="connected no game"):
        rig.explore(lambda rig: Game())
    with pytest.raises(RuntimeError, match="must tick that system"):
        rig.explore(lambda rig: rig.drive(Game().input, lambda events: None))


@pytest.mark.parametrize("fail", [pytest.fail, sys.exit])
def test_any_way_of_failing_is_shrunk_and_saved(tmp_path, fail):
    with pytest.raises(AssertionError, match="too many"):
        InputRig().explore(start, lambda g: g.jumps < 3 or fail("too many"), save_as=tmp_path / "a")
    assert (tmp_path / "a").read_text().count("\n") <= 8


def test_a_pass_says_what_it_reached_and_fails_if_that_is_too_little():
    options = {"progress": lambda game: min(game.jumps, 2), "runs": 10, "ticks": 100}
    done = InputRig().explore(start, must_reach=[2], **options)
    assert str(done).startswith("10 runs") and str(done).endswith("reached 3 values: 0, 1, 2")
    with pytest.raises(AssertionError, match="never reached 3"):
        InputRig().explore(start, must_reach=[3], **options)


def test_a_search_can_begin_from_a_recording(tmp_path):
    (file := tmp_path / "a").write_text("recording 1\n0 keyboard tap space\n2 keyboard tap space")
    rig = InputRig()
    rig.explore(start, begin_with=file, runs=3, controls=[Key.D])
    assert rig.when(JUMP)[:2] == [0, 2]


@pytest.mark.parametrize(
    "expected",
    ["20 p1 started jump", "2 times 10..20 p1 started jump", "always 20 game score 900 points"],
)
def test_a_recording_with_no_end_line_lasts_as_long_as_its_expectations(tmp_path, expected):
    file = tmp_path / "a.recording"
    file.write_text(f"recording 2\n3 keyboard tap space\nexpect {expected}")
    assert Recording.load(file).end == 20
