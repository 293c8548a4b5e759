"""The controls screen, worked with real presses."""

import random

import pytest

import input_core as ic
from input_core import Key, Pad
from input_core.testing.rig import InputRig
from tests.input_core.remapping.test_what_the_player_meant import CROUCH, PLAY, PRESETS
from tests.input_core.vocabulary import FIRE, JUMP, LOOK, MOVE

SEEDS = [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 60))]


class Game:
    def __init__(self, path):
        self.rig, system = InputRig(), ic.InputSystem()
        self.rig.drive(system, lambda events: (system.tick(events), self.screen.update()))
        self.rig.use(PLAY)
        self.screen = ic.ControlsScreen(ic.Remapper(self.rig.player, PLAY, presets=PRESETS), path)
        self.screen.open()
        self.rig.pad.plug()
        self.rig.step()

    def tap(self, *controls, ticks=1):
        for control in controls:
            self.rig.tap(control, ticks=ticks)
            self.rig.step()
        return self

    def go_to(self, title):
        while self.screen.rows[self.screen.cursor].title != title:
            self.tap(Key.DOWN)
        return self

    @property
    def shown(self):
        return {row.title: row.texts[1:] for row in self.screen.rows}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "mine.toml"


def test_it_has_a_row_for_everything_that_can_be_changed(path):
    assert Game(path).shown == {
        "Preset": ("Standard", ""),
        "Toggle crouch": ("Hold", ""),
        "Dead zone": ("20%", ""),
        "Invert y": ("Off", ""),
        "Speed": ("100%", ""),
        "Move": ("W, A, S, D", "Left stick"),
        "Move up": ("W", ""),
        "Move left": ("A", ""),
        "Move down": ("S", ""),
        "Move right": ("D", ""),
        "Jump": ("Space", "South"),
        "Fire": ("F", "R2"),
        "Crouch": ("Left ctrl", ""),
        "Reset all": ("", ""),
    }


@pytest.mark.parametrize(("answer", "jump"), [(Key.ENTER, "F"), (Key.ESCAPE, "Space")])
def test_a_conflict_is_a_question(path, answer, jump):
    game = Game(path).go_to("Jump").tap(Key.ENTER, Key.F)
    assert game.screen.message.startswith("F is already Fire.")
    assert game.tap(answer).shown["Jump"][0] == jump and game.screen.is_open


@pytest.mark.parametrize("row", ["Reset all", "Preset"])
def test_only_a_hold_throws_changes_away(path, row):
    game = Game(path).go_to("Jump").tap(Key.ENTER, Key.J).go_to(row)
    assert game.tap(Key.ENTER, ticks=60).tap(*[Key.ENTER] * 9).shown["Jump"][0] == "J"
    assert game.tap(Key.ENTER, ticks=60).shown["Jump"][0] == "Space"


def test_a_question_that_the_game_closed_does_not_answer_the_next(path):
    game = Game(path).go_to("Jump").tap(Key.ENTER, Key.J).go_to("Reset all")
    game.tap(Key.ENTER, Key.ENTER).screen.close()
    game.screen.open()
    assert game.go_to("Reset all").tap(Key.ENTER, ticks=60).shown["Jump"][0] == "J"


def test_one_row_is_reset_alone(path):
    game = Game(path).go_to("Jump").tap(Key.ENTER, Key.J, Key.DOWN, Key.ENTER, Key.K, Key.DELETE)
    assert (game.shown["Jump"][0], game.shown["Fire"][0]) == ("J", "F")


def test_a_save_that_fails_says_so_and_the_change_still_plays(path):
    path.write_text("version = 2")
    game = Game(path).go_to("Jump").tap(Key.ENTER, Key.J)
    assert "Not saved" in game.screen.message and game.shown["Jump"][0] == "J"


KEYS = [
    Key.W,
    Key.A,
    Key.F,
    Key.J,
    Key.SPACE,
    Key.LEFT_CTRL,
    Pad.SOUTH,
    Pad.WEST,
    Pad.RIGHT_TRIGGER,
]
ROWS = {"Jump": JUMP, "Fire": FIRE, "Crouch": CROUCH} | {
    f"Move {way}": MOVE for way in ("up", "left", "down", "right")
}


def change_something(game, path, chance):
    """At the screen, by a second game, or by hand."""
    match chance.choice("sssssgh"):
        case "s":
            game.screen.cursor = chance.randrange(len(game.screen.rows))
            game.tap(chance.choice([Key.ENTER] * 4 + [Key.LEFT, Key.RIGHT, Key.DELETE]))
            if game.screen.capture:
                game.tap(chance.choice(KEYS))
            if game.screen.capture:
                game.tap(Key.ESCAPE)
            if game.screen.question:
                game.tap(chance.choice([Key.ENTER, Key.ENTER, Key.ESCAPE]), ticks=45)
            return
        case "g":
            Game(path).go_to(chance.choice(["Fire", "Preset"])).tap(Key.ENTER, Key.J, Key.ENTER)
        case "h" if path.exists():
            line = chance.choice(['crouch = "c"  # mine', "# a note", "oops", 'jump = "j"'])
            if line.split()[0] not in path.read_text():
                path.write_text(f"{line}\n{path.read_text()}")
                game.typed.append(line.partition("# ")[2] or line * (line == "oops"))
    game.go_to("Invert y").tap(Key.RIGHT)  # the next save takes it in


@pytest.mark.parametrize("seed", SEEDS)
def test_what_the_screen_shows_is_what_plays_and_what_the_next_launch_has(seed, path):
    game, chance = Game(path), random.Random(seed)
    game.typed = []
    for _ in range(20):
        change_something(game, path, chance)
        assert Game(path).shown == game.shown

    rig, rows = game.tap(Key.ESCAPE).rig, {row.title: row for row in game.screen.rows}
    for control in KEYS:
        having = [
            t for t in ROWS if control in {p.control for p in (*rows[t].keyboard, *rows[t].pad)}
        ]
        with rig.player.lock("ends a toggle"):
            rig.step()
        rig.press(control)
        assert {state.action for state in rig.player.active} == {ROWS[each] for each in having}
        assert len(having) < 2 or all(rows[each].warning for each in having)
        rig.release(control, ticks=2)
    rig.move(Pad.RIGHT_Y, 1)
    speed = int(game.shown["Speed"][0][:-1]) / 100
    assert rig[LOOK].y == pytest.approx(-speed if game.shown["Invert y"][0] == "On" else speed)
    assert all(each in path.read_text() for each in game.typed if each != "mine")


def steering(rig, **options):
    steer = ic.Action("steer", ic.ValueType.AXIS_1D)
    slot = ic.Slot("steer", ["a/d", "dpad_left/dpad_right", "left_x"])
    rig.use(driving := ic.MappingContext("driving").map(steer, slot))
    return ic.ControlsScreen(ic.Remapper(rig.player, driving), **options)


def test_a_stick_replaces_the_stick_and_leaves_the_dpad(input_rig):
    screen = steering(input_rig)
    screen.rows[0].choose()
    assert screen.message == "Move a stick for Steer. Its buttons are in the rows below."
    input_rig.pad.move(Pad.RIGHT_X, 1)
    input_rig.step()
    assert input_rig.player.bindings.saved()["steer"] == ["a/d", "dpad_left/dpad_right", "right_x"]


def test_a_capture_that_nobody_answers_says_so(input_rig):
    screen = steering(input_rig)
    screen.rows[1].choose()
    input_rig.step(400)
    screen.update()
    assert screen.message == "Nothing was pressed, so nothing has changed."


def test_a_mistyped_slot_is_refused_at_once(input_rig):
    with pytest.raises(ic.MappingError, match="the nearest is 'steer'"):
        steering(input_rig, slots=["stear"])


def test_a_sliders_hint_names_the_keys_that_move_it(path):
    assert Game(path).go_to("Speed").screen.message.startswith("Left or Right: change.")
