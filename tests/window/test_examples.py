"""The examples in the docs, played with real keys and with pads plugged into the real SDL."""

import shutil
import tomllib
from pathlib import Path

import pytest

from tests.docs.pages import module_of
from tests.window.remote import running

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
pytestmark = pytest.mark.slow


@pytest.fixture
def play(window_environment, xdotool, tmp_path):
    """Runs a copy of an example, so that a test may edit its files."""
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    return lambda name, caption: running(name, caption, tmp_path, window_environment, xdotool)


def plug(game, model):
    game(f"pad = VirtualPad(model={model})")
    game.until("'pad1' in live.system.devices")


def tap(game, *buttons):
    for button in buttons:
        game(f"pad.tap(Pad.{button})")
        game.settle()


def test_two_join_the_platformer_and_it_waits_for_a_lost_pad(play):
    with play("platformer.py", "Platformer") as game:
        game("world = self.world; one, two = world.heroes")
        game("from platformer_rules import JUMP")
        game.do("key space")
        plug(game, "DUALSHOCK_4")
        tap(game, "SOUTH")
        assert game("[seat.device.name for seat in world.seats]") == ["keys", "pad1"]
        assert game("two.player.prompt(JUMP).pictures[0].name") == "playstation_south.png"
        tap(game, "SOUTH")
        game.until("pad.rumbles")  # on landing

        game.do("point 150 32 click 1")
        game.do("key End key d key space key a key Escape")
        assert game("self.names[0].text, one.x, world.menu") == ("Player 1d a", 400, None)

        game("pad.detach()")
        game.until("world.lost == [1]")
        game.do("keydown d sleep 0.2")
        assert game("one.x") == 400
        plug(game, "XBOX_360")
        tap(game, "SOUTH")
        game.until("one.x > 400")
        game.do("keyup d")


def test_the_platformer_remembers_a_rebinding(play, tmp_path):
    with play("platformer.py", "Platformer") as game:
        for key in ("space", "Escape", *["Down"] * 4, "Return", "w", "Escape"):
            game.do(f"key {key}")
        plug(game, "XBOX_360")
        tap(game, "SOUTH", "START", "DPAD_UP", "DPAD_UP", "SOUTH", "NORTH")
    saved = [tomllib.loads((tmp_path / f"platformer-p{n}.toml").read_text()) for n in (1, 2)]
    assert saved == [
        {"version": 1, "jump": ["w", "south"]},
        {"version": 1, "sprint": ["left_shift", "north"]},
    ]
    with play("platformer.py", "Platformer") as game:
        game.do("key space")
        game("one = self.world.heroes[0]; one.x = 200")
        game.do("key w")
        game.until("one.y == 150")  # on the ledge above


def test_the_pygame_game_plays_and_follows_its_file(play, tmp_path, xdotool):
    file = tmp_path / "pygame_loop.toml"
    text = file.read_text()
    with play("pygame_loop.py", "pygame loop") as game:
        game.do("keydown space")
        game.until("world['shot'].progress == 1")
        game.do("keyup space")
        assert game("[each.width for each in world.missiles]") == [12]

        file.write_text(text.replace("wasd", "arows"))
        game.until("'arows' in world.mistake")
        game.do("keydown d")
        assert game("world['move'].x") == 1
        file.write_text(text.replace("wasd", "arrows"))
        game.until("not world.mistake and not world['move'].x")
        game.do("keyup d keydown Left")
        assert game("world['move'].x") == -1
        game.do("keyup Left")

        plug(game, "SWITCH_PRO")
        for _ in range(10):  # a busy machine can spoil a try
            game("pad.press(Pad.DPAD_DOWN)")
            game("pad.press(Pad.DPAD_RIGHT)")
            game("pad.release(Pad.DPAD_DOWN)")
            tap(game, "SOUTH")
            game("pad.release(Pad.DPAD_RIGHT)")
            if thrown := game("(1, 0.2) in pad.rumbles"):  # a fireball's rumble
                break
        assert thrown

        xdotool("key", "ctrl+q")
        assert game.process.wait(30) == 0


GUIDES_WINDOW = """
import pyglet
window = pyglet.window.Window(caption="Game")
pyglet.clock.schedule_interval(connect(window, lambda seconds: None), 1 / 60)
system.tick([ControlChanged("keyboard", Key.D, 0)])  # it is still down from the second step
pyglet.app.run()
"""
FIXED_STEP = """
from types import SimpleNamespace
hero = SimpleNamespace(old_x=0, x=0)
Game.on_update = lambda self, seconds: on_update(self.live, hero, seconds)
Game().run()
"""


@pytest.mark.parametrize(
    ("page", "start", "moved"),
    [
        ("README.md", GUIDES_WINDOW, "player[move].x"),
        ("recipes.md", "Game().run()", "self.x"),
        ("recipes.md", "main()", "x"),
        ("recipes.md", FIXED_STEP, "hero.drawn_x"),
    ],
    ids=["pyglet", "arcade", "pygame", "fixed step"],
)
def test_the_guides_windows_take_real_keys(play, tmp_path, page, start, moved):
    code = module_of(EXAMPLES.parent / "input" / page)
    (tmp_path / "page.py").write_text(f"{code}\n{start}", encoding="utf-8")
    with play("page.py", "Game") as game:
        assert game(moved) == 0
        game.do("keydown d")
        distance = game(moved)
        game.do("keyup d")
        assert distance > 0
