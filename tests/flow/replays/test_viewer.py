import pytest
from msgspec.structs import replace

from game.flow.replays.commands import open_replay
from game.flow.replays.viewer import BAR_LEFT, BAR_RIGHT, BAR_Y
from game.storage.home import Home
from game.storage.replay_store import ReplayStore
from input_core import Key, Mouse, Pad
from tests.flow.replays.matches import random_replay
from tests.people import at_the_main_menu

REPLAY, HASHES = random_replay()


def at_the_replays(home, replay=REPLAY):
    ReplayStore(Home(home)).add(replay)
    player = at_the_main_menu(home)
    player.choose("Replays")
    return player


@pytest.fixture
def player(home):
    """Watching."""
    player = at_the_replays(home)
    player.press(Pad.SOUTH)
    player.one.release(Pad.SOUTH)
    return player


def shown(player):
    """The position, once it is checked that the fight on screen is the one of that tick."""
    assert player.app.fight.state_hash() == HASHES[player.screen.position]
    return player.screen.position


def inputs(player):
    return [list(history.lines) for history in player.screen.histories]


def test_it_plays_to_the_end_waits_and_plays_again(player):
    player.wait(100)
    assert shown(player) == 100
    player.wait(350)
    assert shown(player) == 400
    player.press(Pad.SOUTH, 11)
    assert shown(player) == 10


@pytest.mark.parametrize(
    ("pause", "left", "right"),
    [(Pad.SOUTH, Pad.DPAD_LEFT, Pad.DPAD_RIGHT), (Key.ENTER, Key.LEFT, Key.RIGHT)],
)
def test_paused_it_steps_both_ways(player, pause, left, right):
    player.wait(60)
    player.tap(pause)
    player.wait(30)
    assert shown(player) == 60
    player.tap(right, right)
    assert shown(player) == 62
    player.tap(left, left, left)
    assert shown(player) == 59


def test_playing_it_skips_and_stops_at_either_end(player):
    player.wait(10)
    player.press(Pad.DPAD_RIGHT)
    assert shown(player) == 190
    player.release(Pad.DPAD_RIGHT)
    player.tap(Pad.DPAD_RIGHT, Pad.DPAD_RIGHT)
    assert shown(player) == 400
    player.tap(Pad.DPAD_LEFT, Pad.DPAD_LEFT)
    player.press(Pad.DPAD_LEFT)
    assert shown(player) == 0


def test_slow_motion(player):
    player.tap(Pad.DPAD_DOWN, Pad.DPAD_DOWN)
    start = shown(player)
    player.wait(40)
    assert shown(player) == start + 10


def test_the_mouse_drags_along_the_bar(player):
    player.mouse.point(BAR_RIGHT + 10, BAR_Y)
    player.press(Mouse.LEFT, 5)
    assert shown(player) == 400
    player.mouse.point((BAR_LEFT + BAR_RIGHT) / 2, 500)
    player.wait(5)
    assert shown(player) == 200
    player.release(Mouse.LEFT, 5)
    assert shown(player) == 205


def test_both_players_inputs_are_the_same_after_a_seek_as_after_playing(player):
    player.wait(150)
    played, cuts = inputs(player), player.app.match.cuts
    assert played[0] != played[1]
    player.wait(100)
    player.screen.seek(150)
    player.wait()
    assert inputs(player) == played
    assert player.app.match.cuts > cuts


def test_watching_rumbles_nothing_saves_nothing_and_ignores_the_players_settings(player, home):
    player.app.change_setting("props", False)
    orders = []
    player.app.input.rumble.backend = orders.extend
    player.wait(400)
    assert not orders
    assert shown(player) == 400
    player.tap(Pad.EAST)
    assert player.screen.name == "replays"
    assert len(list(home.glob("replays/*"))) == 1


def test_one_made_under_other_rules_opens_with_a_warning(home):
    player = at_the_replays(home, REPLAY._replace(summary=replace(REPLAY.summary, rules=99)))
    player.tap(Pad.SOUTH)
    assert player.screen.name == "replay"
    assert "version 99 of the rules" in player.notices()


def test_a_file_that_goes_bad_after_it_was_listed_is_explained(home):
    player = at_the_replays(home)
    path = player.screen.entries[0].path
    path.write_bytes(path.read_bytes()[:500])
    player.tap(Pad.SOUTH)
    [row] = player.screen.menu.rows
    assert not row.enabled
    assert row.help.startswith("match-00001.replay: the replay is cut short")


def test_right_keeps_a_match_and_it_still_opens(home):
    player = at_the_replays(home)
    player.tap(Pad.DPAD_RIGHT, Pad.SOUTH)
    assert [path.name for path in home.glob("replays/*")] == ["kept-00001.replay"]
    assert player.screen.name == "replay"


def test_an_empty_menu_can_be_left():
    player = at_the_main_menu()
    player.choose("Replays")
    player.tap(Pad.DPAD_DOWN, Pad.EAST)
    assert player.screen.name == "menu"


def test_a_file_opens_with_nobody_seated(home):
    ReplayStore(Home(home)).add(REPLAY)
    player = at_the_main_menu()
    player.tap(Pad.EAST)
    open_replay(player.app, home / "replays/match-00001.replay")
    player.wait(20)
    assert shown(player) == 20
    player.tap(Key.ESCAPE)
    assert player.screen.name == "title"
