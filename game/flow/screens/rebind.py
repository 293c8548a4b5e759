"""One player's controls, each changed by pressing the new one."""

from functools import partial

from game.flow import layout
from game.flow.app_state import AppState, Screen
from game.flow.menu import MenuScreen, Row
from game.flow.screens.confirmation import Confirmation
from game.storage.settings import HALVES, PLAYERS, RESERVED
from input_core import Capture, CaptureStatus, Key, LogicalDevice, Mouse

CAPTURE_TICKS = 300
_GIVE_UP = Key.ESCAPE, Mouse.LEFT, Mouse.RIGHT
_TITLES = {"taunt": "Taunt, move list", "move_stick": "Move (stick)", "look_stick": "Look, aim"}


def slot_title(slot: str) -> str:
    return _TITLES.get(slot) or slot.capitalize()


class Rebind(MenuScreen):
    name = "rebind"
    column = layout.REBIND

    def __init__(self, app: AppState, seat: int) -> None:
        super().__init__(app)
        self.seat = seat
        self.title = f"Player {seat + 1}'s controls"

    def rows(self) -> list[Row]:
        seating = self.app.seating
        slots = [slot for slot in seating.bindings(self.seat) if not slot.startswith("menu_")]
        rows = [
            Row(slot_title(slot), partial(self._ask, slot), prompt=seating.prompt(self.seat, slot))
            for slot in slots
        ]
        return [*rows, Row("Back", self.back)]

    def update(self) -> None:
        self.menu.keep_in_range()  # a keyboard has fewer rows, and they may have moved to one
        super().update()

    def _ask(self, slot: str) -> None:
        if self.app.seating.device(self.seat):
            self.app.open(Capturing(self.app, self.seat, slot))
        else:
            self.app.notify(f"Player {self.seat + 1}: press a button to take your seat again.")


class Capturing(Screen):
    """Waits for the new control. Any button may be it, so Esc, a click or time gives up."""

    name = "capture"
    takes_raw_presses = True

    def __init__(self, app: AppState, seat: int, slot: str) -> None:
        super().__init__(app)
        self.seat, self.slot = seat, slot
        name = app.seating.device(seat)
        self.on_keys = name in HALVES
        if self.on_keys:  # both halves are one table, so a conflict with the other half is seen
            self._setting = self._key = f"{name}.{slot}"
            device, table = LogicalDevice("keys", Key), app.settings.keys
        else:
            self._setting, self._key = f"{PLAYERS[seat]}.pad.{slot}", slot
            device, table = LogicalDevice("pad", of=name), app.settings.player(seat).pad
        self.capture = Capture(
            app.input,
            device,
            table,
            self._key,
            ticks=CAPTURE_TICKS,
            reserved=RESERVED,
            cancel=_GIVE_UP,
        )

    def update(self) -> None:
        app, status = self.app, self.capture.update()
        gave_up = status in (CaptureStatus.CANCELED, CaptureStatus.TIMED_OUT)
        if gave_up or not app.seating.device(self.seat):
            app.cue("menu_back")
            app.close()
        elif status is not CaptureStatus.WAITING:
            app.cue("menu_confirm")
            app.close()
            self._bind()

    def _bind(self) -> None:
        app, control = self.app, self.capture.result[self._key]
        bind = partial(app.change_setting, self._setting, control.id)
        if self.capture.conflict is None:
            bind()
            return
        half, _, slot = self.capture.conflict.rpartition(".")
        whose = "the other player's " if half and half != app.seating.device(self.seat) else ""
        label = app.seating.prompt_for(control, app.seating.seats[self.seat].family).label
        app.open(
            Confirmation(app, f"{label} is already {whose}{slot_title(slot)}.", "Swap them", bind)
        )
