"""What must hold at every stop of the tour, and on the way there."""

import pytest

from game.flow.app_state import Screen
from game.view.kit.style import Rect
from game.view.painter import painter_for
from tests.people.on_screen import OnScreen
from tests.people.tale import end_fight, open_chapter, skip_scene
from tests.window.proofreader import Proofreader
from tests.window.tour import STOPS

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("graphics")]

TINY = (16, 9)  # text is laid out as at any size, and software GL has little to fill


def state(app):
    fight_hash = app.fight and app.fight.state_hash()
    return fight_hash, [screen.name for screen in app.screens], app.random.getstate(), app.settings


class Blind(OnScreen):
    """Has no view at all."""

    def open(self, size):
        self.states, self.seen = [], set()

    def tick(self, events):
        self.look(self.app.tick(events))
        self.states.append(state(self.app))
        self.seen.update(self.app.screens)

    def look(self, happened):
        pass


class Watcher(Blind):
    def open(self, size):
        Blind.open(self, size)
        OnScreen.open(self, TINY)

    def look(self, happened):
        self.renderer.follow(happened)
        if self.app.now % 5 == 0 or self.app.screen not in self.seen:
            self.renderer.picture()


@pytest.mark.parametrize("name", STOPS)
def test_no_text_is_clipped_or_overlaps_and_drawing_changes_no_state(name, monkeypatch):
    proofreader, watcher, blind = Proofreader(monkeypatch), Watcher(), Blind()
    STOPS[name](watcher)
    watcher.renderer.picture()
    assert proofreader.read
    assert proofreader.faults == set()
    STOPS[name](blind)
    assert watcher.states == blind.states


def test_a_scene_says_what_a_challenger_can_press(monkeypatch):
    STOPS["tale_scene"](people := Watcher())
    proofreader = Proofreader(monkeypatch)
    people.renderer.picture()
    assert "Player 2: press F K or a pad to challenge" in " ".join(proofreader.read)


@pytest.mark.parametrize(("winner", "call"), [(0, "PLAYER 1 WINS"), (1, "CPU WINS")])
def test_the_cpu_is_not_called_player_2_when_both_have_one_fighter(winner, call, monkeypatch):
    people = skip_scene(open_chapter(Watcher(), 3))
    proofreader = Proofreader(monkeypatch)
    end_fight(people, winner)
    assert {words for words in proofreader.read if words.endswith("WINS")} == {call}


def test_the_tour_visits_every_screen_and_each_has_a_painter():
    def kinds(base):
        return {each for kind in base.__subclasses__() for each in (kind, *kinds(kind))}

    seen = set()
    for visit in STOPS.values():
        visit(people := Blind())
        seen |= people.seen
    ours = {kind for kind in kinds(Screen) if kind.__module__.startswith("game.flow.")}
    assert ours <= {base for screen in seen for base in type(screen).__mro__}
    blank = painter_for.dispatch(object)
    assert [screen.name for screen in seen if painter_for.dispatch(type(screen)) is blank] == []


@pytest.mark.parametrize(
    ("write", "fault"),
    [
        (lambda c: [c.text("One", 600, 300), c.text("Two", 620, 304)], "'Two' overlaps 'One'"),
        (lambda c: c.text("Far too long", 600, 300, width=40), "'Far too long' is cut short"),
        (lambda c: c.text("Edge", 30, 300), "'Edge' runs under the frame"),
        (lambda c: c.paragraph("Tiny print", Rect(99, 99, 99, 99), 9), "'Tiny print' is too small"),
    ],
)
def test_the_proofreader_finds_a_planted_fault(write, fault, graphics, monkeypatch):
    proofreader = Proofreader(monkeypatch)
    write(graphics.canvas)
    graphics.canvas.flush()
    assert proofreader.faults == {fault}
