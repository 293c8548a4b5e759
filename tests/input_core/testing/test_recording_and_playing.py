import subprocess
import sys
from random import Random

import pytest

from input_core import (
    Action,
    Bindings,
    ControlChanged,
    InputSystem,
    Key,
    MappingContext,
    Mouse,
    Pad,
    Plugged,
    PointerMoved,
    Recorder,
    Recording,
    RecordingError,
    Slot,
)
from input_core.recording import LineDevices, parse_event, recorder
from input_core.testing.exploring import random_play
from tests.input_core.testing.small_game import CONTROLS, JUMP, SKIP, Game, starter

SPACE = ControlChanged("keyboard", Key.SPACE, 1)
CLEAN = "recording 1\n2 keyboard tap space\n5 pad1 plug\n7 pad1 press south\nend 9\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "bug.recording"


def live_events(seed):
    devices = LineDevices()
    for lines in random_play(seed, CONTROLS, 600, trouble=0.01).ticks():
        for line in lines:
            parse_event(line)(devices)
        yield devices.backend.poll()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("step", ["tick", "frame"])
def test_a_recorded_run_plays_to_exactly_the_same_end(rig, file, step, seed):
    live, random = Game(), Random(seed)
    with Recorder(live.input, file):
        for events in live_events(seed):
            live.tick(events) if step == "tick" else live.frame(events, random.uniform(0, 0.05))
    again = starter(step=step)(rig)
    rig.play(file)
    assert (again.x, again.jumps, again.input.now) == (live.x, live.jumps, live.input.now)
    assert live.x or live.jumps


def test_a_recording_is_readable_and_begins_with_what_was_already_held(file):
    game = Game()
    game.tick([Plugged("pad1"), ControlChanged("pad1", Pad.SOUTH, 1)])
    with Recorder(game.input, file):
        game.tick([ControlChanged("pad7", Pad.SOUTH, 1)])  # never plugged in
        game.input.push([SPACE])
        game.tick([])
    game.tick([SPACE])
    lines = ["before 1 pad1 plug generic", "before 1 pad1 press south", "1 keyboard press space"]
    assert file.read_text().splitlines() == ["recording 2", *lines, "end 1"]


def test_the_file_is_whole_even_if_the_recorder_is_never_closed(file):
    game = Game()
    with Recorder(game.input, file):
        game.tick([])
        game.tick([SPACE])
        assert Recording.load(file) == Recording(((1, "keyboard press space"),), 1)


def test_recording_stops_at_the_limit_and_the_game_plays_on(file, monkeypatch, caplog):
    monkeypatch.setattr(recorder, "LINE_LIMIT", 10)
    game = Game()
    with Recorder(game.input, file):
        for _ in range(30):
            game.tick([SPACE])
    assert Recording.load(file).end == 8 and "at its limit" in caplog.text


def test_a_played_file_has_its_timeline_and_starts_on_the_next_tick(rig, file):
    file.write_text(CLEAN)
    starter()(rig)
    rig.step(10)
    rig.play(file)
    assert rig.when(JUMP) == [12, 17, 18, 19]
    assert "17  pad1 press south" in rig.timeline()


def test_frames_of_varying_length_need_a_game_that_takes_them(rig):
    starter()(rig)
    with pytest.raises(TypeError, match="variable time step"):
        rig.play(Recording(((0, "frame 0.1"),), 0))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.upper().replace(" ", " \t"),
        CLEAN.replace(" ", "\u00a0").rstrip(),
        "# é\n\nrecording 1 # x\nend 9\n7 pad1 press south\n5 pad1 plug\n2 keyboard tap space",
    ],
)
def test_a_file_as_people_save_it_reads_as_a_clean_one(file, text):
    file.write_bytes(text.encode())
    assert str(Recording.load(file)) == CLEAN


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", ": it is empty"),
        (b"10 pad1 plug", ":1: a recording begins with the line 'recording 2'"),
        (b"recording 3", ":1: version 3 is from a newer release"),
        (CLEAN.encode("utf-16"), ":1: not UTF-8"),
        (b"recording 1\n1 keybord tap f", ":2: no device is called 'keybord'.*is 'keyboard'"),
        (b"recording 1\n1 pad1 tap west", ":2: no device is called 'pad1', and no 'plug' line"),
        (b"recording 1\n1 keyboard tap spcae", ":2: .*the nearest is 'space'"),
        (b"recording 2\nnote seed 7", ":2: expected a table in JSON"),
        (b"recording 2\nbefore 1 keyboard tap spcae", ":2: .*the nearest is 'space'"),
        (b"recording 1\n1", ":2: expected a device, but the line ends"),
        (b"recording 1\n1 frame -1", ":2: expected 'fixed' or the frame's seconds"),
        (b"recording 1\n2160001 window blur", ":2: .* from 0 to 2160000"),
        (b"recording 1\nend 1\nend 2", ":3: this contradicts 'end 1'"),
        (b"recording 1\n" + b"9" * 10_001, ":2: over the limit of 10,000 characters"),
        (b"\n" * 1_000_001, ": longer than the limit of 1,000,000 lines"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_line_and_cause_before_any_tick(rig, file, data, message):
    file.write_bytes(data)
    with pytest.raises(RecordingError, match=rf"bug\.recording{message}"):
        rig.play(file)
    assert rig.system.now == -1


def test_a_missing_or_oversized_file_is_refused(file):
    with pytest.raises(RecordingError, match=r"bug\.recording: No such file"):
        Recording.load(file)
    with file.open("wb") as huge:
        huge.truncate(50_000_001)
    with pytest.raises(RecordingError, match="limit of 50,000,000 bytes"):
        Recording.load(file)


def recorded(file, game, *ticks):
    with Recorder(game.input, file, notes={"seed": 7}, watch={"jumps": lambda: game.jumps}):
        for events in ticks:
            game.tick(events)


def watching(kind=Game):
    def start(rig):
        game = starter(kind)(rig)
        rig.watch(jumps=lambda: game.jumps)
        return game

    return start


@pytest.mark.parametrize("ticks_after", [0, 5])
def test_playing_says_on_which_tick_the_game_first_differs(rig, file, ticks_after):
    class Deaf(Game):
        def update(self, seconds):
            pass

    recorded(file, Game(), [], [], [SPACE], *[[]] * ticks_after)
    assert rig.play(file, watching()).jumps == 1 and rig.notes == {"seed": 7}
    with pytest.raises(AssertionError, match="on tick 2: jumps is 0, and was recorded as 1"):
        rig.play(file, watching(Deaf))
    with pytest.raises(RecordingError, match="checks 'jumps'"):
        rig.play(file, starter())


def test_what_was_held_before_is_no_press_but_goes_on_as_it_did(rig, file):
    live, held = Game(), [SPACE, *(ControlChanged("keyboard", key, 1) for key in (Key.D, Key.X))]
    for events in (held, *[[]] * 19):
        live.tick(events)
    live.x = live.jumps = 0
    recorded(file, live, *[[]] * 11)
    again = rig.play(file, watching())
    assert (again.jumps, again.x) == (0, live.x) and live.x > 0
    assert live.player[SKIP].triggered and rig.when(SKIP) == [10]


def test_a_recording_brings_the_players_bindings(rig, file):
    jump = Action("jump")
    play, live = MappingContext("play").map(jump, Slot("jump", ["space"])), InputSystem()
    live.add_player().bindings = Bindings({"jump": "j"})
    with Recorder(live, file):
        live.tick([ControlChanged("keyboard", Key.J, 1)])
    rig.use(play)
    rig.play(file)
    assert rig.when(jump) == [0]


def test_the_next_launch_keeps_the_earlier_recording(file):
    recorded(file, Game(), [SPACE])
    recorded(file, Game(), [], [])
    assert (Recording.load(file.with_stem("bug-1")).end, Recording.load(file).end) == (0, 1)


@pytest.mark.parametrize("name", ["Player 1", "pad#2", "frame", "window", "100%", "手柄", "end"])
def test_any_pads_name_plays_again(rig, file, name):
    recorded(file, Game(), [Plugged(name), ControlChanged(name, Pad.SOUTH, 1)])
    assert rig.play(file, watching()).jumps == 1 and name in rig.system.devices


def test_a_fast_mouse_takes_two_lines_a_tick(file):
    report = [PointerMoved(3, 4), *(ControlChanged("mouse", a, 0.5) for a in (Mouse.X, Mouse.Y))]
    with Recorder(system := InputSystem(), file):
        system.tick(report * 133)
    assert Recording.load(file).lines == ((0, "mouse point 3 4"), (0, "mouse move 66.5 66.5"))


@pytest.mark.only_on("linux", reason="it limits the size of a file")
def test_a_recording_that_filled_the_disk_plays_up_to_there(file):
    program = f"""
import resource, signal
from input_core import ControlChanged, InputSystem, Key, Recorder
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))
with Recorder(system := InputSystem(), {str(file)!r}):
    for tick in range(600):
        system.tick([ControlChanged("keyboard", Key.SPACE, tick % 2)])
"""
    subprocess.run([sys.executable, "-B", "-c", program], check=True)
    assert 100 < len(Recording.load(file).lines) < 600
