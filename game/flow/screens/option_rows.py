"""Menu rows that show a setting and change it."""

from functools import partial

from game.flow.app_state import AppState
from game.flow.menu import Row, cycled
from game.flow.screens.confirmation import Confirmation
from game.storage.settings import ALLOWED, HALVES, PLAYERS, Range

_WORDS = {
    "False": "Off",
    "True": "On",
    "qwerty": "QWERTY",
    "azerty": "AZERTY",
    "neutral": "Cancel out",
    "last": "Last wins",
    "first": "First wins",
    "up": "Up wins",
}


def setting_row(app: AppState, label: str, name: str, help: str = "") -> Row:
    allowed, value = ALLOWED[name], app.settings.value(name)

    def change(step: int) -> None:
        if isinstance(allowed, Range):
            new = round(max(0, min(allowed.top, value + step * allowed.step)), 2)
            app.change_setting(name, new)
            return
        choose = partial(app.change_setting, name, cycled(allowed, value, step))
        if app.settings.changed(name, value) == app.settings:
            choose()
        else:  # it is a preset, and even choosing it again would undo someone's rebinding
            question = "Replace the controls that you changed?"
            app.open(Confirmation(app, question, "Replace", choose, is_costly=True))

    if isinstance(allowed, Range):
        words = f"{value if allowed.top > 1 else value * 100:.0f}%"
        return Row(label, None, change, words, value / allowed.top, help=help, repeats=True)
    return Row(label, None, change, _WORDS.get(str(value), str(value).capitalize()), help=help)


def preset_row(app: AppState, seat: int) -> Row:
    """The row that chooses a preset, for the kind of device that is in the seat."""
    if app.seating.device(seat) in HALVES:
        return setting_row(app, "Controls", "keyboard", "Resets the keys of both players.")
    return setting_row(app, "Controls", f"{PLAYERS[seat]}.preset", "Resets this player's buttons.")
