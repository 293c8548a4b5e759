"""Works out the presses that pick a menu row by its name."""

from collections.abc import Iterator

from game.flow.app import App
from game.flow.menu import Menu
from game.scripting.facts import menu_of
from game.scripting.parse.tokens import ScriptError
from game.storage.files import nearest
from game.storage.settings import HALVES

_ON_A_PAD = {"up": "dpad_up", "down": "dpad_down", "confirm": "south"}
_ON_THE_SHARED_KEYBOARD = {"up": "up", "down": "down", "confirm": "enter"}
_MOST_TICKS = 1000


def lines_to_choose(app: App, seat: int, label: str, place: str) -> Iterator[list[str]]:
    """The event lines for each tick. Play each tick before asking for the next."""
    screen, menu = app.screen, menu_of(app, seat)
    if menu is None:
        raise ScriptError(f"{place}: the screen '{screen.name}' has no menu to choose from")
    _index(menu, label, place)
    yield []  # whatever was pressed last is let go
    for _ in range(_MOST_TICKS):
        if app.screen is not screen:
            break
        guard, wanted = app.seating.guard, _index(menu, label, place)
        if guard.is_in_entrance or guard.wait(seat):
            yield []
        elif menu.chosen == wanted:
            yield [_tap(app, seat, "confirm")]
            return
        else:
            yield [_tap(app, seat, "down" if menu.chosen < wanted else "up")]
            yield []
    raise AssertionError(f"{place}: the cursor did not reach it. Is a control still held?")


def _index(menu: Menu, label: str, place: str) -> int:
    labels = [row.label.lower() for row in menu.rows]
    if (wanted := " ".join(label.lower().split())) not in labels:
        rows, hint = ", ".join(row.label for row in menu.rows), nearest(wanted, labels, listed=True)
        raise ScriptError(f"{place}: there is no such row; the rows are {rows}{hint}")
    return labels.index(wanted)


def _tap(app: App, seat: int, use: str) -> str:
    device = app.seating.device(seat)
    if device is None:
        return f"keyboard tap {_ON_THE_SHARED_KEYBOARD[use]}"
    if device in HALVES:
        return f"keyboard tap {app.seating.bindings(seat)[f'menu_{use}'].id}"
    return f"{device} tap {_ON_A_PAD[use]}"
