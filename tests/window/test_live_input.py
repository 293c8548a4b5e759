"""`LiveInput` in real windows, with real keys and clicks, and pads plugged into the real SDL."""

from pathlib import Path

import pytest

from tests.window.remote import running

pytestmark = pytest.mark.slow
HOSTS = Path(__file__).with_name("gui_hosts.py")
BOX, BUTTON, VANISHING_BUTTON, FIELD = (f"point {x} 50 sleep 0.1" for x in (50, 150, 250, 350))
in_every_host = pytest.mark.parametrize(
    "game", ["arcade", "pyglet", "pygame", "pygame-gui-first"], indirect=True
)


@pytest.fixture
def game(request, window_environment, xdotool, tmp_path):
    with running(HOSTS, "Host", tmp_path, window_environment, xdotool, request.param) as remote:
        yield remote
    xdotool("keyup", "d", "keyup", "Return")


@in_every_host
def test_a_gui_keeps_its_own_presses_and_the_game_gets_the_rest(game):
    game.do(f"{BOX} click 1")
    game.do("key d key a key d")
    assert game("box.text, fired") == ("dad", [])

    game.do("keydown Return sleep 0.9 keyup Return")  # long enough to repeat
    assert game("box.active, fired") == (False, [])

    for button in (BUTTON, VANISHING_BUTTON):
        game.do(button)
        game.do("click 1")
    assert game("clicked, fired") == (["stays", "goes"], [])

    for press in ("click 1", "key d", "key Return"):
        game.do(press)
    assert game("fired") == ["fire", "walk", "confirm"]


@in_every_host
def test_no_key_sticks_when_the_focus_moves(game, xdotool):
    game.do("keydown d")
    assert game("live.player[WALK].value")
    game.do(f"{BOX} click 1")
    game.do("keyup d")
    assert game("box.active, live.player[WALK].value") == (True, False)

    game.do("keydown d")  # the box's press, whose release goes to another window
    xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", ""))
    game.until("not live.system.focused")
    game.do("keyup d")
    game.focus()
    game.do("key Return")
    game.do("keydown d")
    assert game("live.player[WALK].value")

    xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", ""))
    game.until("not live.system.focused")
    game.do("keyup d")
    game.focus()
    assert game("live.player[WALK].value, fired") == (False, ["walk", "walk"])


@in_every_host
def test_a_pad_plays_on_while_someone_types_and_stops_rumbling_at_the_end(game):
    game.do(f"{BOX} click 1")
    game("pad = VirtualPad()")
    game.until("'pad1' in live.system.devices")
    game("pad.tap(Pad.SOUTH)")
    game.until("fired == ['fire']")
    game("live.player.rumble(1, 0.5, ticks=3000)")
    assert game("pad.rumbles") == [(1, 0.5)]
    closing = "window.close()" if game("'window' in globals()") else "live.close()"
    assert game(f"({closing}, pad.rumbles)[1]") == [(1, 0.5), (0, 0)]


@pytest.mark.parametrize("game", ["arcade"], indirect=True)
def test_a_hidden_widget_and_a_view_that_was_left_take_nothing(game):
    game("box.visible = False")
    game.do(f"{BOX} click 1")
    game("box.visible = True; box.activate()")
    game.do("key d")
    assert game("fired") == ["fire"]
    game("window.show_view(type(self)())")
    game.do(f"{BUTTON} click 1")
    game.do("key d")
    assert game("fired, clicked") == (["fire", "fire", "walk"], [])


@pytest.mark.parametrize("game", ["arcade"], indirect=True)
def test_a_scrolling_widget_keeps_its_own_clicks_and_wheel_and_no_others(game):
    game("from tests.window.gui_hosts import add_scrolling_widgets as add; add(box.parent)")
    game("live.player.add_context(MappingContext('zoom').map(FIRE, 'mouse_wheel-'))")
    for x in (325, 375):  # the text area, and the list
        game.do(f"point {x} 50 sleep 0.1 click 5 click 1")
    assert game("fired, clicked") == ([], [])
    game("box.visible = False")  # the list's button lies here, in the list's own coordinates
    game.do("point 25 50 sleep 0.1 click 1")
    assert game("fired") == ["fire"]
