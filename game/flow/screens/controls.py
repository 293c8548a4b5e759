"""One player's preset, stick options and buttons: the library's `ControlsScreen`, in our menus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.flow import layout
from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.menu import MenuScreen, Row
from game.flow.screens.confirmation import Confirmation
from game.storage.assets import keyboard_presets, pad_presets
from game.storage.settings import HALVES, PLAYERS, RESERVED
from input_core import (
    Action,
    CaptureStatus,
    ControlsRow,
    ControlsScreen,
    Key,
    LogicalDevice,
    MappingContext,
    Mouse,
    Pad,
    Remapper,
    Slot,
    ValueType,
)

Point = tuple[float, float]
RESET_ROW = Action("reset row")
RESETTING = MappingContext("resetting").map(RESET_ROW, Pad.NORTH, Key.BACKSPACE)

_GIVE_UP = Key.ESCAPE, Mouse.LEFT, Mouse.RIGHT  # any button of a pad may be the answer
_TITLES = {"taunt": "Taunt, move list", "move_stick": "Move (stick)", "look_stick": "Look, aim"}
_RAW, _ADJUSTED = Action("raw", ValueType.AXIS_2D), Action("adjusted", ValueType.AXIS_2D)
_PREVIEW = (
    MappingContext("preview")
    .map(_RAW, Slot("look_stick"))
    .map(_ADJUSTED, Slot("look_stick"), modifiers=actions.STICK_OPTIONS)
)
# Both halves' slots are in one context, so that no key can belong to both players.
_KEYBOARD = MappingContext("keyboard")
for _slot in keyboard_presets()["qwerty"]:
    _KEYBOARD.map(Action(_slot), Slot(_slot))


class Controls(MenuScreen):
    """It edits a player of its own, who holds the seat's settings, and then stores the result."""

    name = "rebind"
    column = layout.OPTIONS
    contexts = (RESETTING,)

    def __init__(self, app: AppState, seat: int) -> None:
        super().__init__(app)
        self.seat, self.title = seat, f"Player {seat + 1}'s controls"
        self._player = app.input.add_player("controls screen", [])
        self._follow_the_seat()

    def rows(self) -> list[Row]:
        return [*map(self._row, self.model.rows), Row("Back", self.back)]

    @property
    def stick_preview(self) -> tuple[Point, Point]:
        """Where the looking stick is, and where the game reads it to be."""
        raw, adjusted = self._player[_RAW], self._player[_ADJUSTED]
        return (raw.x, raw.y), (adjusted.x, adjusted.y)

    @property
    def reset(self) -> Callable[[], None] | None:
        """What gives the chosen row its default again, if it has one."""
        rows = self.model.rows
        return rows[self.menu.chosen].reset if self.menu.chosen < len(rows) else None

    def update(self) -> None:
        self.model.answer(yes=False)  # if it is still open, the player backed out of it
        if self.app.seating.device(self.seat) != self._device:
            self._follow_the_seat()
        seats = [seat for seat in (0, 1, None) if self.app.hears(seat)]
        if self.reset and any(self.app.seating.player(each)[RESET_ROW].pressed for each in seats):
            self.app.cue("menu_confirm")
            self.do(self.reset)
        else:
            super().update()

    def closed(self) -> None:
        self.model.close()
        self.app.input.remove_player(self._player)

    def do(self, command: Callable[[], None]) -> None:
        """Give the model a command, and then show what it asks, or store what it has changed."""
        app, model = self.app, self.model
        command()
        if model.capture and not self._device:
            model.close()
            app.notify(f"Player {self.seat + 1}: press a button to take your seat first.")
        elif model.capture:
            app.open(Capturing(app, self))
        elif question := model.question:
            yes = partial(self.do, partial(model.answer, yes=True))
            app.open(
                Confirmation(app, question.text, question.answer, yes, is_costly=question.is_costly)
            )
        else:
            self._store()

    def _row(self, row: ControlsRow) -> Row:
        def change(step: int) -> None:
            assert row.change
            self.do(partial(row.change, step))

        return Row(
            row.title,
            partial(self.do, row.choose) if row.choose and not row.change else None,
            change if row.change else None,
            row.value,
            row.share,
            prompt=next(iter([*row.keyboard, *row.pad]), None),
            repeats=row.share is not None,
        )

    def _follow_the_seat(self) -> None:
        app, player = self.app, self._player
        self._device = device = app.seating.device(self.seat)
        own, player.layout = app.settings.player(self.seat), app.seating.player(None).layout
        player.remove_context(_PREVIEW)
        if device in HALVES:
            player.devices = (LogicalDevice("keyboard", [*Key, *_GIVE_UP]),)
            player.bindings = app.settings.keys
            remapper = Remapper(player, _KEYBOARD, presets=keyboard_presets(), accepts=_is_a_key)
            slots = [slot for slot in remapper.slots if slot.startswith(device)]
        else:
            pad = [LogicalDevice(device, of=device)] if device else []
            player.devices = (*pad, LogicalDevice("giving up", _GIVE_UP))
            player.bindings = own.pad
            player.options.update(own.options)
            player.add_context(_PREVIEW)
            in_a_fight = [actions.FIGHTING, actions.CAMERA, actions.IN_A_MATCH]
            remapper = Remapper(player, in_a_fight, presets=pad_presets(), accepts=_is_on_a_pad)
            slots = list(own.pad)
        self.model = ControlsScreen(remapper, titles=self._titles(), slots=slots, cancel=_GIVE_UP)
        self.menu.keep_in_range()

    def _titles(self) -> dict[str, str]:
        titles = _TITLES | {"qwerty": "QWERTY", "azerty": "AZERTY"}
        for slot in keyboard_presets()["qwerty"]:
            half, _, name = slot.partition(".")
            whose = "" if half == self._device else "the other player's "
            titles[slot] = whose + _TITLES.get(name, name.capitalize())
        stick = self.app.settings.player(self.seat).pad["look_stick"].id.replace("_", " ")
        titles["invert_right_stick"] = f"Invert {stick}"
        titles["invert_right_stick_x"] = f"Invert {stick} sideways"
        return titles

    def _store(self) -> None:
        app, player, preset = self.app, self._player, self.model.remapper.preset
        assert preset
        if self._device in HALVES:
            app.use_settings(replace(app.settings, keyboard=preset, keys=player.bindings))
        else:
            changes = {"preset": preset, "pad": player.bindings, **player.options}
            app.use_settings(app.settings.with_player(PLAYERS[self.seat], **changes))
        if self.model.news:
            app.notify(self.model.news)
        self._follow_the_seat()  # a preset may have changed what the rows are called


class Capturing(Screen):
    """Waits for the new control. Any button may be it, so Esc, a click or time gives up."""

    name = "capture"
    takes_raw_presses = True

    def __init__(self, app: AppState, controls: Controls) -> None:
        super().__init__(app)
        assert controls.model.capture
        self.controls, self.capture = controls, controls.model.capture
        self.row, self.ticks = controls.menu.rows[controls.menu.chosen], self.capture.ticks_left

    def update(self) -> None:
        if self.capture.status is not CaptureStatus.WAITING:
            is_answered = self.capture.status in (CaptureStatus.CAPTURED, CaptureStatus.CONFLICT)
            self.app.cue("menu_confirm" if is_answered else "menu_back")
            self.app.close()
            self.controls.do(self.controls.model.update)


def _is_a_key(source: object) -> bool:
    return isinstance(source, Key) and source not in RESERVED


def _is_on_a_pad(source: object) -> bool:
    return isinstance(source, Pad) and source not in RESERVED
