from itertools import count

import pytest
from hypothesis import find, given, settings

from input_core import (
    Action,
    ControlChanged,
    HoldOrToggle,
    Key,
    MappingContext,
    Mouse,
    Pad,
    Recording,
    Toggle,
)
from input_core.testing.exploring import random_play, shrink
from input_core.testing.exploring.shrinking import MOST_TRIES, control_of
from input_core.testing.rig import InputRig
from input_core.testing.strategies import recordings
from tests.input_core.testing.small_game import CONTROLS, JUMP, TALK, Game, event_lines, starter


class LeaksALock(Game):
    def skip(self):
        self.cutscene_left = 0


class LosesARelease(Game):
    def tick(self, events):
        lost = ControlChanged("keyboard", Key.D, 0)
        super().tick([each for each in events if not (self.cutscene_left > 0 and each == lost)])


def found(start, *rule, **options):
    with pytest.raises(AssertionError) as failure:
        InputRig().explore(start, *rule, **options)
    return str(failure.value)


@pytest.mark.parametrize("step", ["tick", "frame"])
def test_a_sound_game_passes(step):
    InputRig().explore(starter(step=step), runs=10)


def test_a_lock_that_a_skipped_cutscene_leaks_is_found_and_shrunk():
    failure = found(starter(LeaksALock))
    assert "a leaked lock: 'cutscene'" in failure
    assert len(event_lines(failure)) <= 4


def test_a_stuck_action_is_found_though_the_game_hid_the_release():
    failure = found(starter(LosesARelease), controls=[Key.D, Key.E])
    assert "a stuck action: 'move' of player" in failure
    assert len(event_lines(failure)) <= 3


def test_a_rule_may_return_false_or_raise():
    def raises(game):
        assert game.jumps < 2, "two jumps"

    assert (
        len(event_lines(found(starter(), lambda game: game.jumps < 2, controls=[Key.SPACE]))) == 2
    )
    assert "two jumps" in found(starter(), raises)


def test_a_crash_keeps_its_traceback_and_its_timeline(rig, tmp_path):
    class Crashes(Game):
        def skip(self):
            raise KeyError("no next scene")

    with pytest.raises(AssertionError, match=r"KeyError\('no next scene'\)") as failure:
        rig.explore(starter(Crashes), save_as=tmp_path / "crash.recording")
    assert isinstance(failure.value.__cause__, KeyError)
    assert "talk: started" in rig.timeline()


def test_a_fault_that_needs_a_slow_frame_is_found_with_a_variable_time_step():
    class Tunnels(Game):
        def update(self, seconds):
            assert seconds < 0.2

    assert event_lines(found(starter(Tunnels, "frame"))) == ["frame 0.25"]


def test_a_toggle_and_what_the_tester_allows_may_last():
    def start(rig):
        rig.use(MappingContext("c").map(Action("crouch", triggers=[Toggle()]), Key.C))
        rig.player.lock("paused", Action("other"))

    InputRig().explore(start, runs=5, may_last=lambda game, name: name == "paused")
    assert "a leaked lock: 'paused'" in found(start)


def test_an_action_that_its_player_chose_to_toggle_is_not_stuck():
    def start(rig):
        sprint = Action("sprint", triggers=[HoldOrToggle("sprinting", default=True)])
        rig.use(MappingContext("c").map(sprint, Key.C))

    assert InputRig().explore(start, runs=10).runs == 10


def test_shrinking_a_run_whose_lines_all_matter_stops_and_keeps_them():
    run, tried = Recording(tuple((tick, "keyboard tap a") for tick in range(400)), 399), []

    def failing_tick(simpler):
        tried.append(simpler)
        return 399 if simpler.lines == run.lines else None

    assert shrink(run, failing_tick) == run
    assert len(tried) == MOST_TRIES


def test_a_fault_is_reported_from_a_recording_that_uses_a_pad_before_it_is_plugged_in():
    opening = Recording(((0, "pad1 tap north"), (5, "pad1 plug")), 6)
    assert "the rule returned False" in found(starter(), lambda g: not g.jumps, begin_with=opening)


def test_what_is_found_is_saved_and_is_a_test_from_then_on(tmp_path):
    file = tmp_path / "found" / "leak.recording"
    first = found(starter(LeaksALock), save_as=file)
    again = found(starter(LeaksALock), save_as=file, controls=[Key.SPACE], runs=1)
    assert event_lines(first) == event_lines(again) == [e for _, e in Recording.load(file).lines]
    InputRig().explore(starter(), save_as=file, runs=1)
    found(starter(), lambda game: not game.jumps, save_as=file)
    assert sorted(each.stem for each in file.parent.iterdir()) == ["leak", "leak-2"]


def test_a_game_that_plays_differently_each_time_is_named_as_the_cause():
    ticks = count()
    assert "then passed" in found(starter(), lambda game: next(ticks) != 50)


def test_random_play_is_seeded_and_has_every_kind_of_trouble():
    controls = [*CONTROLS, Pad.DPAD_UP, Pad.RIGHT_TRIGGER, Mouse.WHEEL]
    runs = [random_play(seed, controls, 600) for seed in range(40)]
    assert runs[3] == random_play(3, controls, 600) != runs[4]
    text = "".join(map(str, runs))
    for part in ("unplug", "battery low", "blur", "pad3 press", "trigger", "wheel", "dpad_left"):
        assert part in text


@pytest.mark.parametrize("seed", range(20))
def test_random_play_ends_at_rest_and_loads_as_a_file(rig, tmp_path, seed):
    run = random_play(seed, [*Pad, *Mouse, Key.W, Key.UP], 300, trouble=0.02)
    (file := tmp_path / "run").write_text(str(run))
    rig.play(file)
    assert rig.system.focused
    assert not any(each.held or each.off_centre for each in rig.system.devices.values())


def test_shrinking_drops_set_up_that_is_not_needed_and_closes_gaps():
    def failing_tick(run):
        ticks = {line: tick for tick, line in run.lines if tick <= run.end}
        if {"set a", "keyboard press a", "window blur"} <= ticks.keys():
            return ticks["window blur"]
        return None

    lines = (-1, "set a"), (-1, "set b"), (70, "keyboard press s a"), (80, "keyboard press a")
    simplest = (-1, "set a"), (0, "keyboard press a"), (1, "window blur")
    assert shrink(Recording((*lines, (900, "window blur")), 999), failing_tick).lines == simplest
    with pytest.raises(ValueError, match="does not fail"):
        shrink(Recording(lines, 999), failing_tick)


def test_shrinking_tells_the_left_stick_from_the_left_trigger():
    assert control_of("pad1 stick left 1 0") == control_of("pad1 stick left 0 0")
    assert control_of("pad1 stick left 1 0") != control_of("pad1 trigger left 1")


def jumps_in(recording):
    game = starter()(rig := InputRig())
    rig.play(recording)
    return game.jumps


@settings(max_examples=20, deadline=None)
@given(recordings(CONTROLS, pads=2))
def test_the_strategy_gives_runs_that_play(recording):
    assert jumps_in(recording) <= str(recording).count("press")


def test_hypothesis_shrinks_the_strategys_runs():
    chosen = settings(database=None, derandomize=True)
    simplest = find(recordings([Key.SPACE, Key.E]), jumps_in, settings=chosen)
    assert [line for _, line in simplest.lines] == [
        "keyboard press space",
        "keyboard release space",
    ]


@pytest.mark.slow
def test_a_search_that_keeps_its_progress_opens_a_lock_that_one_run_cannot():
    class Safe(Game):
        """It opens after ten turns of jump and then talk, each with a rest. A run is too short."""

        turns = 0

        def update(self, seconds):
            is_due = self.input.now > 50 * self.turns
            self.turns += is_due and self.player[(JUMP, TALK)[self.turns % 2]].pressed

    options = {"rule": lambda game: game.turns < 10, "ticks": 100, "controls": [Key.SPACE, Key.E]}
    assert InputRig().explore(starter(Safe), runs=60, **options).runs == 60
    failure = found(starter(Safe), runs=60, progress=lambda game: game.turns, **options)
    assert len(event_lines(failure)) <= 20
