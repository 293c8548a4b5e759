"""Every scene is drawn for every hero, and each of its lines can be read."""

import pytest

from game.storage.assets import assets_dir
from game.storage.tale.story import GUEST, load_story
from tests.people.on_screen import OnScreen
from tests.people.tale import open_chapter
from tests.window.proofreader import Proofreader

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]

LONG_TITLE = "The Most Honourable Heron of the Nine Reeds and Eleven Ponds"


@pytest.mark.parametrize("hero", load_story().roads)
def test_each_line_is_drawn_whole_and_clear_of_the_frame(hero, home, monkeypatch):
    rules = (assets_dir() / "fighters/crane/fighter.toml").read_text("utf-8")
    (own := home / "fighters" / GUEST).mkdir(parents=True)
    (own / "fighter.toml").write_text(rules.replace('"Crane"', f'"{LONG_TITLE}"', 1), "utf-8")
    proofreader = Proofreader(monkeypatch)
    for chapter in range(len(load_story().roads[hero])):
        people = open_chapter(OnScreen((16, 9)), chapter + 1, hero)
        scene = people.screen
        cue_ends = [start + cue.over for start, cue in scene.screenplay.cues]
        line_ends = [line.end - 20 for line in scene.screenplay.lines]
        for tick in sorted([60, *cue_ends, *line_ends]):
            scene.age = tick
            people.renderer.picture()
    assert len(proofreader.read) > 30
    assert proofreader.faults == set()
