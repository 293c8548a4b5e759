"""`choose` lines: the presses that pick a menu row by its label."""

from collections.abc import Iterator
from itertools import repeat

from game.flow.input.actions import HOLD_TICKS
from game.flow.menu import Menu
from game.scripting.devices import ScriptDevices
from game.scripting.facts import menu_of
from game.storage.settings import HALVES, PLAYERS
from input_core import KEYBOARD, Control, Key, Pad
from input_core.recording.words import RecordingError
from input_core.wording import nearest

_ON_A_PAD = {"up": Pad.DPAD_UP, "down": Pad.DPAD_DOWN, "confirm": Pad.SOUTH}
_ON_THE_SHARED_KEYBOARD = {"up": Key.UP, "down": Key.DOWN, "confirm": Key.ENTER}
_MOST_TICKS = 1000


class Chooser:
    """Plays the `choose` lines. They take time, so each begins when the one before has ended."""

    def __init__(self, devices: ScriptDevices) -> None:
        self._devices, self._app = devices, devices.app
        self._errand: Iterator[bool] = iter(())
        self._is_under_way = False
        self._held: tuple[str, Control] | None = None  # a device, and the control that is down

    @property
    def is_busy(self) -> bool:
        return self._is_under_way or bool(self._devices.rows_to_choose)

    def begin_tick(self) -> None:
        """End the last line's press before this tick's lines, as a tap ends."""
        if not self._is_under_way:
            self._let_go()

    def move(self) -> None:
        """Make this tick's presses."""
        if not self._is_under_way and self._devices.rows_to_choose:
            self._errand = self._choose(*self._devices.rows_to_choose.pop(0))
        self._is_under_way = next(self._errand, False)

    def _choose(self, seat: int, label: str, place: str) -> Iterator[bool]:
        """It yields after each tick's presses but the last."""
        screen, menu = self._app.screen, menu_of(self._app, seat)
        if menu is None:
            raise RecordingError(f"{place}: the screen '{screen.name}' has no menu to choose from")
        if self._app.seating.device(seat) and not self._app.hears(seat):
            raise RecordingError(f"{place}: {PLAYERS[seat]} did not pause, so cannot use this menu")
        wanted = _index(menu, label, place)
        yield True  # whatever was pressed last is let go
        for _ in range(_MOST_TICKS):
            if self._app.screen is not screen:
                raise RecordingError(
                    f"{place}: the screen '{screen.name}' went before it was chosen"
                )
            if self._held or screen.is_entering:
                self._let_go()
            elif menu.chosen != wanted:
                self._press(seat, "down" if menu.chosen < wanted else "up")
            else:
                self._press(seat, "confirm")
                yield from repeat(True, HOLD_TICKS if menu.rows[wanted].is_costly else 0)
                return
            yield True
        raise RecordingError(f"{place}: the cursor did not reach it. Is a control still held?")

    def _press(self, seat: int, use: str) -> None:
        seating = self._app.seating
        if (name := seating.device(seat)) is None:
            self._held = KEYBOARD, _ON_THE_SHARED_KEYBOARD[use]
        elif name in HALVES:
            self._held = KEYBOARD, seating.bindings(seat)[f"menu_{use}"]
        else:
            self._held = name, _ON_A_PAD[use]
        self._devices[self._held[0]].press(self._held[1])

    def _let_go(self) -> None:
        if self._held:
            self._devices[self._held[0]].release(self._held[1])
            self._held = None


def _index(menu: Menu, label: str, place: str) -> int:
    labels = [row.label.lower() for row in menu.rows]
    if label not in labels:
        rows, hint = ", ".join(row.label for row in menu.rows), nearest(label, labels, listed=True)
        raise RecordingError(f"{place}: there is no such row; the rows are {rows}{hint}")
    return labels.index(label)
