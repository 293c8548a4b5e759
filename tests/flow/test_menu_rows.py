"""What a press, a hold and a click do to a row."""

import pytest

from game.flow.input.actions import HOLD_TICKS
from input_core import Key, Mouse, Pad
from tests.flow.routes import ROUTES
from tests.people.people import at_the_main_menu

COSTLY = [
    ("pause", "Restart"),
    ("pause", "Change fighters"),
    ("pause", "Quit the match"),
    ("defeat", "Continue on Casual"),
    ("defeat", "Quit the tale"),
    ("saved_tale", "New tale"),
]


def point_at(people, label, share=0.2):
    """`share` is how far along the row, from its left end."""
    column, menu = people.menu.column, people.go_to(label).menu
    people.mouse.point(column.x + (share - 0.5) * column.width, column.y(menu.chosen - menu.first))
    return people.wait()


@pytest.mark.parametrize(("name", "label"), COSTLY)
@pytest.mark.parametrize("confirm", [Pad.SOUTH, Key.ENTER, Mouse.LEFT])
def test_a_costly_row_takes_a_hold_and_no_number_of_taps(name, label, confirm, home):
    people = point_at(ROUTES[name](home), label)
    screen = people.screen
    for ticks in (1, 1, 5, HOLD_TICKS - 1, HOLD_TICKS - 1):
        assert people.press(confirm, ticks).release(confirm).screen is screen
    assert people.press(confirm, HOLD_TICKS + 1).screen is not screen


def test_a_hold_counts_only_on_the_row_where_it_began(home):
    people = ROUTES["pause"](home).go_to("Restart").press(Pad.SOUTH).tap(Pad.DPAD_DOWN)
    assert people.wait(2 * HOLD_TICKS).screen.name == "pause"


@pytest.mark.parametrize("interruption", ["focus", "unplug"])
def test_an_interrupted_hold_chooses_nothing(interruption, home):
    people = ROUTES["pause"](home).go_to("Quit the match").press(Pad.SOUTH, HOLD_TICKS - 2)
    people.backend.focus(False) if interruption == "focus" else people.one.unplug()
    assert people.wait(2 * HOLD_TICKS).screen.name == "pause"


def test_practice_is_left_with_a_tap(home):
    assert ROUTES["dojo"](home).pause().go_to("Main menu").tap(Pad.SOUTH).screen.name == "menu"


def test_taps_reset_no_setting():
    people = at_the_main_menu().choose("Options").tap(Pad.DPAD_LEFT).go_to("Props").tap(Pad.SOUTH)
    assert not people.go_to("Reset all").tap(*[Pad.SOUTH] * 5).app.settings.props
    assert people.choose("Reset all").app.settings.props


def test_taps_replace_no_control_that_was_changed():
    people = at_the_main_menu()
    people.app.change_setting("p1.pad.punch", "left_trigger")
    before = people.app.settings
    assert (
        people.choose("Options", "Controls").go_to("Preset").tap(*[Pad.SOUTH] * 9).app.settings
        == before
    )


@pytest.mark.parametrize("ticks", [1, 10, 25, 30, 60, 61, 67])
@pytest.mark.parametrize("label", ["Hold in place of mash", "Opposite directions", "Settings for"])
def test_a_held_direction_turns_a_switch_once(label, ticks):
    tapped, held = (at_the_main_menu().choose("Options").go_to(label) for _ in range(2))
    assert held.press(Pad.DPAD_RIGHT, ticks).row.value == tapped.tap(Pad.DPAD_RIGHT).row.value


def test_a_held_direction_slides_a_slider():
    people = at_the_main_menu().choose("Options").go_to("Sound")
    assert people.press(Pad.DPAD_LEFT, 200).app.settings.sound_volume == 0


def test_a_held_direction_stops_the_cursor_at_the_end_and_a_new_press_goes_round():
    people = at_the_main_menu().press(Pad.DPAD_DOWN, 200).release(Pad.DPAD_DOWN)
    assert people.row.label == "Quit"
    assert people.tap(Pad.DPAD_DOWN).menu.chosen == 0


def test_a_click_on_a_label_chooses_and_one_on_a_value_changes_it():
    people = at_the_main_menu().choose("Versus CPU")
    assert point_at(people, "Fighter", 0.9).tap(Mouse.LEFT).screen.picks[0].name == "ox"
    assert point_at(people, "Fighter").tap(Mouse.LEFT).screen.name == "intro"


def test_a_click_plays_a_kept_replay_and_only_a_hold_stops_keeping_it(home):
    def names():
        return [path.name for path in (home / "replays").iterdir()]

    people = ROUTES["replays"](home).press(Pad.DPAD_RIGHT, 60).release(Pad.DPAD_RIGHT)
    label = people.row.label
    assert point_at(people, label).tap(Mouse.LEFT).screen.name == "replay"
    point_at(people.tap(Pad.EAST), label, 0.95).tap(*[Mouse.LEFT] * 3, *[Pad.SOUTH] * 2)
    assert names() == ["kept-00001.replay"]
    people.app.back_to("replays")
    people.tap(Pad.DPAD_LEFT).choose("Stop keeping")
    assert names() == ["match-00001.replay"]


def test_the_lists_open_on_the_first_that_is_not_finished(duel):
    duel.setup(
        "start title",
        "finished first_steps",
        "finished move",
        "finished chord",
        "finished trial:crane:1",
    )
    duel.send("keyboard tap f")
    duel.choose("Lessons")
    assert duel.row == "Blocking"
    duel.send("keyboard tap g")
    duel.choose("Trials")
    duel.step()
    duel.send("keyboard tap f")
    assert duel._run.app.screen.number == 2
