import ast
from pathlib import Path

import pytest

from game.flow.lab.experiment import SPAN
from game.flow.lab.screen import Lab
from input_core import ControlChanged, Family, Key, Mouse, Pad
from tests.people import at_the_main_menu
from tests.people.lab import InTheLab, events, fired

TITLES = ["Stick", "Triggers", "Chords", "Contexts", "Gestures", "Use", "Seats", "Lag"]


@pytest.mark.parametrize(
    ("previous", "following"), [(Key.Q, Key.E), (Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER)]
)
def test_the_pages_go_round(previous, following):
    player = InTheLab()
    player.tap(previous)
    for title in TITLES:
        player.tap(following)
        assert player.page.title == title


@pytest.mark.parametrize("back", [Key.ESCAPE, Pad.EAST, Mouse.RIGHT])
def test_leaving_goes_back_one_screen_and_leaves_nothing_behind(back):
    player = at_the_main_menu()
    hooks, settings = list(player.app.input.hooks), player.app.settings
    player.choose("Tools", "Input lab")
    player.tap(Key.DOWN, Key.RIGHT, back)
    assert (player.screen.name, player.app.input.hooks) == ("tools", hooks)
    assert player.app.settings == settings


def test_a_pad_plugged_in_here_works_and_takes_no_seat():
    player = InTheLab("Triggers")
    pad = player.backend.add_pad("pad2", Family.PLAYSTATION)
    pad.press(Pad.WEST)
    player.wait(3)
    assert fired(player.lane("Down"), 3) == [0, 1, 2]
    assert (player.lab.panel.family, player.app.seating.device(1)) == (Family.PLAYSTATION, None)


@pytest.mark.parametrize("control", [Pad.WEST, Key.F])
def test_a_lost_pad_or_focus_cancels_what_it_held(control):
    player = InTheLab("Triggers")
    player.press(control, 3)
    player.one.unplug() if control is Pad.WEST else player.backend.focus(False)
    player.wait(2)
    assert events(player.lane("Down")) == ["started", "canceled"]
    assert player.screen is player.lab


def test_the_last_try_stays_until_the_next():
    player = InTheLab("Triggers")
    player.show_me(4 * SPAN)
    assert len(fired(player.lane("Pressed"))) == 6
    player.tap(Key.F)
    assert len(fired(player.lane("Pressed"))) == 1


@pytest.mark.parametrize("gap", [5, 31, 32, 33, 90])
def test_a_timeline_that_stood_still_shows_the_true_gap_between_two_tries(gap):
    player = InTheLab("Triggers")
    player.press(Key.F)
    player.release(Key.F, gap - 1)
    player.press(Key.F)
    first, second = fired(player.lane("Pressed"))
    assert second - first == gap


@pytest.mark.parametrize("title", TITLES)
def test_each_page_names_its_guide_and_shows_python_that_follows_its_knobs(title):
    player = InTheLab(title)
    assert (Path(__file__).parents[3] / "docs" / "input" / player.page.guide).is_file()
    before = list(player.page.code)
    player.go_to(player.page.knobs[-1].label)
    player.tap(Key.RIGHT).wait(30)
    assert player.page.code != before
    code = ast.parse("\n".join(player.page.code))
    assert any(isinstance(node, ast.Call) for node in ast.walk(code))


def test_a_figure_stops_at_its_end_and_a_choice_goes_round():
    player = InTheLab(dead_zone="0.05")
    player.tap(Key.LEFT, Key.LEFT)
    player.go_to("Shape")
    player.tap(Key.LEFT)
    assert (player.page.dead_zone.words, player.page.shape.words) == ("0.00", "Axial")


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLES)
def test_the_library_accepts_every_position_of_every_knob(title):
    player = InTheLab(title)
    player.show_me(400)
    for knob in player.page.knobs:
        player.go_to(knob.label)
        seen = set()
        for key in (Key.RIGHT, Key.LEFT):  # it ends at its least, for the next to be tried with
            for _ in knob._choices:
                player.tap(key)
                seen.add(knob.words)
        assert seen == set(knob._choices)


def test_the_button_that_opens_the_lab_presses_nothing_in_it():
    player = at_the_main_menu()
    player.app.tick([ControlChanged("pad1", Pad.EAST, 1)])
    player.app.open(Lab(player.app))
    player.wait(2)
    assert player.screen.name == "lab"
