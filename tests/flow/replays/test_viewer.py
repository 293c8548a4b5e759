import pytest
from msgspec.structs import replace

from game.flow.replays.commands import open_replay
from game.flow.replays.viewer import BAR_LEFT, BAR_RIGHT, BAR_Y
from game.storage.home import Home
from game.storage.replay_store import ReplayStore
from input_core import Key, Mouse, Pad
from tests.flow.at_the_desk import Person
from tests.flow.replays.matches import random_replay

REPLAY, HASHES = random_replay()


def at_the_menu(home, replay=REPLAY):
    ReplayStore(Home(home)).add(replay)
    person = Person(home)
    person.choose("Replays")
    return person


@pytest.fixture
def person(home):
    """Watching."""
    person = at_the_menu(home)
    person.hold(Pad.SOUTH)
    person.pad.release(Pad.SOUTH)
    return person


def shown(person):
    """The position, once it is checked that the fight on screen is the one of that tick."""
    assert person.app.fight.state_hash() == HASHES[person.screen.position]
    return person.screen.position


def inputs(person):
    return [list(history.lines) for history in person.screen.histories]


def test_it_plays_to_the_end_waits_and_plays_again(person):
    person.wait(100)
    assert shown(person) == 100
    person.wait(350)
    assert shown(person) == 400
    person.hold(Pad.SOUTH, 11)
    assert shown(person) == 10


@pytest.mark.parametrize(
    ("pause", "left", "right"),
    [(Pad.SOUTH, Pad.DPAD_LEFT, Pad.DPAD_RIGHT), (Key.ENTER, Key.LEFT, Key.RIGHT)],
)
def test_paused_it_steps_both_ways(person, pause, left, right):
    person.wait(60)
    person.tap(pause)
    person.wait(30)
    assert shown(person) == 60
    person.tap(right, right)
    assert shown(person) == 62
    person.tap(left, left, left)
    assert shown(person) == 59


def test_playing_it_skips_and_stops_at_either_end(person):
    person.wait(10)
    person.hold(Pad.DPAD_RIGHT)
    assert shown(person) == 190
    person.let_go(Pad.DPAD_RIGHT)
    person.tap(Pad.DPAD_RIGHT, Pad.DPAD_RIGHT)
    assert shown(person) == 400
    person.tap(Pad.DPAD_LEFT, Pad.DPAD_LEFT)
    person.hold(Pad.DPAD_LEFT)
    assert shown(person) == 0


def test_slow_motion(person):
    person.tap(Pad.DPAD_DOWN, Pad.DPAD_DOWN)
    start = shown(person)
    person.wait(40)
    assert shown(person) == start + 10


def test_the_mouse_drags_along_the_bar(person):
    person.mouse.point(BAR_RIGHT + 10, BAR_Y)
    person.hold(Mouse.LEFT, 5)
    assert shown(person) == 400
    person.mouse.point((BAR_LEFT + BAR_RIGHT) / 2, 500)
    person.wait(5)
    assert shown(person) == 200
    person.let_go(Mouse.LEFT, 5)
    assert shown(person) == 205


def test_both_players_inputs_are_the_same_after_a_seek_as_after_playing(person):
    person.wait(150)
    played, cuts = inputs(person), person.app.match.cuts
    assert played[0] != played[1]
    person.wait(100)
    person.screen.seek(150)
    person.wait()
    assert inputs(person) == played
    assert person.app.match.cuts > cuts


def test_watching_rumbles_nothing_saves_nothing_and_ignores_the_players_settings(person, home):
    person.app.change_setting("props", False)
    for _ in range(400):
        person.wait()
        assert not person.app.input.rumble.take_orders()
    assert shown(person) == 400
    person.tap(Pad.EAST)
    assert person.screen.name == "replays"
    assert len(list(home.glob("replays/*"))) == 1


def test_one_made_under_other_rules_opens_with_a_warning(home):
    person = at_the_menu(home, REPLAY._replace(summary=replace(REPLAY.summary, rules=99)))
    person.tap(Pad.SOUTH)
    assert person.screen.name == "replay"
    assert "version 99 of the rules" in person.notices()


def test_a_file_that_goes_bad_after_it_was_listed_is_explained(home):
    person = at_the_menu(home)
    path = person.screen.entries[0].path
    path.write_bytes(path.read_bytes()[:500])
    person.tap(Pad.SOUTH)
    [row] = person.screen.menu.rows
    assert not row.enabled
    assert row.help.startswith("match-00001.replay: the replay is cut short")


def test_right_keeps_a_match_and_it_still_opens(home):
    person = at_the_menu(home)
    person.tap(Pad.DPAD_RIGHT, Pad.SOUTH)
    assert [path.name for path in home.glob("replays/*")] == ["kept-00001.replay"]
    assert person.screen.name == "replay"


def test_an_empty_menu_can_be_left():
    person = Person()
    person.choose("Replays")
    person.tap(Pad.DPAD_DOWN, Pad.EAST)
    assert person.screen.name == "menu"


def test_a_file_opens_with_nobody_seated(home):
    ReplayStore(Home(home)).add(REPLAY)
    person = Person()
    person.tap(Pad.EAST)
    open_replay(person.app, home / "replays/match-00001.replay")
    person.wait(20)
    assert shown(person) == 20
    person.tap(Key.ESCAPE)
    assert person.screen.name == "title"
