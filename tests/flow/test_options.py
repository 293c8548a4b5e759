"""The options, worked through their menus."""

import pytest

from game.flow import layout
from game.flow.app import App
from game.storage.home import Home
from input_core import Key, Mouse, Pad
from tests.people import People


@pytest.fixture
def people(home):
    """At the first player's options, from pause."""
    return People(App(Home(home))).start_versus().tap(Pad.START).choose("Options")


def resume(people):
    while people.app.screen.is_menu:
        people.tap(Key.ESCAPE)
    return people


def move_from(people, control, side=0):
    fighter = resume(people).tap(control, on=people.pads[side]).app.fight.fighters[side]
    name = fighter.move and fighter.move.name
    people.wait(60)
    return name


def test_a_preset_applies_at_once_to_one_player_and_is_saved(people, home):
    people.choose("Controls").go_to("Preset").tap(Pad.DPAD_RIGHT)
    assert people.row.value == "Fightstick"
    assert move_from(people, Pad.NORTH) == "kick"
    assert move_from(people, Pad.SOUTH, side=1) == "kick"
    assert App(Home(home)).settings == people.app.settings


@pytest.mark.parametrize(
    ("row", "x", "y"),
    [("Dead zone", 1, 1), ("Invert right stick", 1, -1), ("Invert right stick sideways", -1, 1)],
)
def test_inversion_turns_one_axis_of_the_camera_over_and_the_page_shows_it(people, row, x, y):
    people.choose("Controls", row).one.move(Pad.RIGHT_STICK, 0.7, 0.7)
    assert people.wait().screen.stick_preview[1] == pytest.approx((0.7 * x, 0.7 * y), abs=0.01)
    camera = resume(people).wait(40).app.match.camera
    assert (camera.x / 60, camera.tilt) == pytest.approx((0.7 * x, 0.7 * y), abs=0.1)


@pytest.mark.parametrize(
    ("seat", "use", "up", "aim"),
    [
        ("keys1", "keyboard tap t", "keyboard press w", "up"),
        ("pad1", "pad1 tap east", "pad1 stick left 0 1", "up"),
        ("pad1", "pad1 tap east", "pad1 stick right 0 1", "down"),
    ],
)
def test_invert_right_stick_inverts_the_right_stick_alone(duel, seat, use, up, aim):
    duel.setup(f"seat p1 {seat}", "set invert_right_stick true", "prop cannon p1")
    duel.send(use)
    duel.step(30)
    duel.send(up)
    assert duel.p1.aim == aim


def test_one_row_can_be_reset_and_so_can_the_one_that_it_swapped_with(people):
    people.choose("Controls", "Punch").wait(5).tap(Pad.SOUTH).choose("Swap them")
    assert people.tap(Pad.NORTH).app.settings == App().settings
    assert "Punch, Kick" in people.notices()


def test_a_key_of_the_other_half_is_swapped_only_if_the_player_says_so(home):
    people = People(App(Home(home))).join(Key.F).choose("Options", "Controls", "Punch")
    assert "the other player's Punch" in people.wait(5).tap(Key.K).screen.title
    keys = people.tap(Key.ENTER).app.settings.keys
    assert (keys["keys1.punch"], keys["keys2.punch"]) == (Key.K, Key.F)
    assert App(Home(home)).settings == people.app.settings


def test_options_open_at_the_page_of_whoever_asks(people):
    people.tap(Pad.EAST, Pad.START).tap(Pad.START, on=people.two)
    people.tap(Pad.DPAD_DOWN, Pad.DPAD_DOWN, Pad.SOUTH, on=people.two)
    assert people.row.value == "Player 2"


def test_the_dead_zone_shows_in_the_preview_as_it_changes(people):
    people.pads[0].move(Pad.RIGHT_STICK, 0.22, 0)
    raw, used = people.choose("Controls").go_to("Dead zone").screen.stick_preview
    assert raw == (0.22, 0) and 0 < used[0] < 0.1
    assert people.tap(Pad.DPAD_RIGHT).screen.stick_preview == (raw, (0, 0))


def test_opposite_directions(people):
    people.choose("Opposite directions")
    assert people.row.value == "Last wins"
    resume(people).pads[0].press(Pad.DPAD_LEFT)
    people.wait().pads[0].press(Pad.DPAD_RIGHT)
    assert people.wait().app.match.records[0].direction == 6


@pytest.mark.parametrize("chosen", [False, True])
def test_holding_stands_in_for_mashing(duel, chosen):
    duel.setup(f"set p2.hold_to_mash {chosen}")
    duel.p2.hold("P", ticks=60)
    assert ("flurry" in duel.p2.moves) == chosen


def test_a_captured_control_is_bound(people):
    people.choose("Controls").choose("Punch").wait(5).tap(Pad.LEFT_TRIGGER)
    assert people.row.prompt.control is Pad.LEFT_TRIGGER
    assert (move_from(people, Pad.LEFT_TRIGGER), move_from(people, Pad.WEST)) == ("punch", None)


@pytest.mark.parametrize(("answer", "punch"), [("Swap them", Pad.SOUTH), ("Cancel", Pad.WEST)])
def test_a_conflict_asks_before_it_swaps(people, answer, punch):
    people.choose("Controls").choose("Punch").wait(5).tap(Pad.SOUTH)
    assert "already Kick" in people.app.screen.title
    table = people.choose(answer).app.settings.p1.pad
    assert table["punch"] is punch
    assert {table["punch"], table["kick"]} == {Pad.WEST, Pad.SOUTH}


@pytest.mark.parametrize(("answer", "punch"), [("Replace", Pad.WEST), ("Cancel", Pad.LEFT_TRIGGER)])
def test_a_preset_asks_before_it_undoes_a_rebinding(people, answer, punch):
    people.app.change_setting("p1.pad.punch", "left_trigger")
    assert people.choose("Controls", "Preset", answer).app.settings.p1.pad["punch"] is punch


def test_the_select_screen_asks_before_it_undoes_the_keys():
    people = People()
    people.app.change_setting("keys2.punch", "space")
    people.join(Key.F).choose("Versus").go_to("Controls").tap(Key.D)
    assert [screen.name for screen in people.app.screens[-2:]] == ["select", "question"]
    assert people.app.settings.keys["keys2.punch"] is Key.SPACE


def test_f11_turns_full_screen_on_and_off_in_a_menu_or_a_fight(people):
    assert people.tap(Key.F11).app.settings.full_screen
    assert not resume(people).tap(Key.F11).app.settings.full_screen


def test_capture_ignores_the_other_player_and_gives_up_in_the_end(people):
    people.choose("Controls").choose("Punch").tap(Pad.NORTH, on=people.pads[1])
    assert people.app.screen.name == "capture"
    assert people.wait(300).app.screen.name == "rebind"
    assert people.app.settings == App().settings


def test_azerty_changes_the_prompts_and_not_the_places():
    app = App()
    app.seating.sit(0, "keys1")
    app.change_setting("keyboard", "azerty")
    prompts = [app.seating.prompt(0, way) for way in ("up", "left")]
    assert [(each.control, each.label) for each in prompts] == [(Key.W, "Z"), (Key.A, "Q")]


def test_the_mouse_points_clicks_scrolls_and_goes_back(people):
    mouse = people.mouse
    mouse.point(layout.OPTIONS.x, layout.OPTIONS.y(3))
    assert people.wait().row.label == "Hold in place of mash"
    assert people.tap(Mouse.LEFT).app.settings.p1.hold_to_mash
    mouse.move(Mouse.WHEEL, -1)
    assert people.wait().row.label == "Opposite directions"
    assert people.tap(Mouse.RIGHT).app.screen.name == "pause"


def test_the_mouse_looks_for_the_player_at_the_left_of_the_keyboard():
    people = People().start_versus()
    people.app.seating.sit(0, "keys1")
    for _ in range(20):
        people.mouse.move(Mouse.MOTION, 0, 20)
        people.wait()
    assert people.app.match.camera.tilt > 0.3


def test_reset_must_be_held(people):
    people.choose("Hold in place of mash").go_to("Settings for").tap(Pad.DPAD_LEFT)
    assert people.go_to("Reset all").tap(*[Pad.SOUTH] * 30).app.settings.p1.hold_to_mash
    assert people.choose("Reset all").app.settings == App().settings
