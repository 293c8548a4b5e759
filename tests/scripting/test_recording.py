"""From a bug to a test: a report, a crash and a recording each play the same fight again."""

import signal

import pytest

from game.flow.app import App
from game.flow.dojo.screen import Dojo
from game.flow.main_menu import MainMenu
from game.scripting.parse.script import load_script, parse_script
from game.scripting.play.runner import Runner
from game.scripting.record import script_writer
from game.scripting.record.recorder import ScriptRecorder
from game.scripting.record.session import recorded_game
from game.storage.home import Home
from input_core import ControlChanged, Key, Mouse, Pad
from input_core.backends.virtual import VirtualBackend
from input_core.files.reading import BadFile
from tests.fight.play import make_setup
from tests.people import People
from tests.people.random_input import random_events

SETTINGS = 'version = 1\n[p1]\nsocd = "last"\n[p1.pad]\npunch = "right_trigger"\n'


def played(script):
    runner = Runner(script)
    runner.play()
    assert runner.failures() == []
    assert [each.kind for each in script.expectations] == ["hash"]
    return runner.run


def into_a_brawl(app):
    people = People(app).start_versus()
    for events in random_events(1, 200, trouble=0, menu_share=0):
        app.tick(events)
    return people


@pytest.fixture(autouse=True)
def own_settings(home):
    home.mkdir()
    (home / "settings.toml").write_text(SETTINGS)


def test_a_bug_report_plays_the_same_fight_and_takes_an_expect_line(home):
    with recorded_game(home) as app:
        people = into_a_brawl(app)
        people.tap(Pad.START).choose("Tools", "Save a bug report")
    [report] = (home / "reports").iterdir()
    assert str(report) in app.notices[-1].text
    run = played(load_script(report))
    assert run.app.fight.state_hash() == app.fight.state_hash()
    assert run.app.settings == app.settings != App().settings

    text = report.read_text() + f"expect always {run.tick} p2 health 1\n"
    runner = Runner(parse_script(text, "test"))
    runner.play()
    assert f"it is {app.fight.fighters[1].health}" in runner.failures()[0]


@pytest.mark.parametrize("lag", range(7))
@pytest.mark.parametrize("held_for", [1, 30])
def test_a_report_knows_whether_a_second_pad_only_echoed_the_first(home, held_for, lag):
    """The first pad presses West before the dojo opens, and the second pad just after."""
    app = App(Home(home))
    recorder, backend = ScriptRecorder(app, seed=0), VirtualBackend()
    first, second = backend.add_pad("pad1"), backend.add_pad("pad2")

    def wait(ticks):
        for _ in range(ticks):
            app.tick(backend.poll())

    wait(10)
    app.seating.sit(0, "pad1")
    app.open(MainMenu(app))
    first.press(Pad.WEST)
    wait(held_for)
    app.open(Dojo(app, make_setup(distance="marks")))
    wait(lag)
    second.press(Pad.WEST, Pad.DPAD_UP)
    wait(10)
    seated = "pad1" if held_for + lag <= 3 else "pad2"
    assert app.seating.device(0) == seated
    assert (
        played(parse_script(recorder.short_script().decode(), "x")).app.seating.device(0) == seated
    )


def test_a_recording_starts_at_the_title(home, tmp_path):
    with recorded_game(home, tmp_path / "all.script") as app:
        into_a_brawl(app)
    script = load_script(tmp_path / "all.script")
    assert script.setup.start == "title"
    assert played(script).app.fight.state_hash() == app.fight.state_hash()


def test_a_recording_says_when_it_is_only_the_latest_match(home, tmp_path, capsys):
    with recorded_game(home, path := tmp_path / "all.script") as app:
        people = into_a_brawl(app)
        people.tap(Pad.START).choose("Quit the match").choose("Replays")
    assert "only the latest match" in capsys.readouterr().err
    assert "only the latest match" in path.read_text()
    played(load_script(path))


@pytest.mark.parametrize(
    "name", [name for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]
)
def test_a_signal_to_stop_lets_the_tick_finish_and_writes_the_recording(home, tmp_path, name):
    number, path = getattr(signal, name), tmp_path / "played.script"

    def unhandled(*_):
        pytest.fail("the game left the signal to its former handler")

    former = signal.signal(number, unhandled)
    try:
        with recorded_game(home, path) as app:
            people = into_a_brawl(app)
            signal.raise_signal(number)
            last = app.now
            people.wait(5)
        assert signal.getsignal(number) is unhandled
    finally:
        signal.signal(number, former)
    assert app.now == last
    assert played(load_script(path)).app.fight.state_hash() == app.fight.state_hash()


def test_a_second_ctrl_c_stops_a_game_that_is_stuck(home):
    former, survived = signal.signal(signal.SIGINT, signal.default_int_handler), 0
    try:
        with recorded_game(home):
            for _ in range(3):
                signal.raise_signal(signal.SIGINT)
                survived += 1
    finally:
        signal.signal(signal.SIGINT, former)
    assert survived == 1


def test_a_crash_leaves_a_script_that_crashes_on_the_same_tick(home, monkeypatch, capsys):
    def fault(screen):
        raise KeyError("in two\nlines")

    with pytest.raises(KeyError), recorded_game(home) as app:
        people = into_a_brawl(app)
        monkeypatch.setattr("game.flow.screens.pause.Pause.update", fault)
        people.tap(Pad.START)
    [report] = (home / "reports").iterdir()
    assert str(report) in capsys.readouterr().err
    runner = Runner(load_script(report))
    with pytest.raises(KeyError):
        runner.play()
    assert runner.run.tick == runner.script.end
    assert runner.run.app.fight.state_hash() == app.fight.state_hash()


def test_a_recording_that_cannot_be_written_is_kept_at_home(home, tmp_path):
    (folder := tmp_path / "gone").mkdir()
    with pytest.raises(BadFile, match="is saved as"), recorded_game(home, folder / "x") as app:
        into_a_brawl(app)
        folder.rmdir()
        folder.touch()
    [kept] = (home / "reports").iterdir()
    played(load_script(kept))


def test_a_report_that_cannot_be_saved_does_not_stop_play(home):
    (home / "reports").touch()
    with recorded_game(home) as app:
        People(app).start_versus().tap(Pad.START).choose(
            "Tools", "Save a bug report", "Back", "Resume"
        )
        assert app.screen.name == "fight"
        assert "not saved" in app.notices[-1].text


def test_when_the_whole_would_be_too_long_the_latest_match_is_written(home, monkeypatch):
    monkeypatch.setattr(script_writer, "LINE_LIMIT", 40)
    app = App(Home(home))
    recorder = ScriptRecorder(app, seed=0)
    into_a_brawl(app)
    text = recorder.whole_script().decode()
    assert "past the limits" in text
    assert played(parse_script(text, "x")).app.fight


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 9))]
)
def test_random_play_through_every_screen_is_recorded_exactly(home, seed):
    app = App(Home(home), seed)
    app.quit = lambda: None
    recorder = ScriptRecorder(app, seed)
    People(app).start_versus()
    checked = 0
    for tick, events in enumerate(random_events(seed, 1500, menu_share=3)):
        app.tick(events)
        if tick % 300 == 0 and app.match and app.match.sides:
            run = played(parse_script(recorder.short_script().decode(), "x"))
            assert run.app.fight.state_hash() == app.fight.state_hash()
            checked += 1
    assert checked
    played(parse_script(recorder.whole_script().decode(), "x"))


@pytest.mark.parametrize(
    "control",
    [Key.LEFT_META, Key.RIGHT_META, Key.PAUSE, Key.ISO_BACKSLASH, Mouse.BACK, Mouse.FORWARD],
)
def test_a_rarer_key_or_mouse_button_is_recorded_and_plays_back(home, tmp_path, control):
    device, path = "keyboard" if isinstance(control, Key) else "mouse", tmp_path / "mine.script"
    with recorded_game(home, path) as app:
        app.tick([ControlChanged(device, control, 1)])
        app.tick([])
    assert f"{device} press {control.id.removeprefix('mouse_')}\n" in path.read_text()
    runner = Runner(load_script(path))
    runner.play()
    assert runner.run.app.input.devices[device].held == control.bit
