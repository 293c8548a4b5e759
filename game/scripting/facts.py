"""What a test may ask about the game, beyond the states that are always traced.

The `duel` fixture reads these directly. A trace has them only where an expectation asks: a line
for each step of a walk would hide all the rest.
"""

from collections.abc import Callable

from game.fight.fight import Fight
from game.fight.fighter import BLOCKING, FREE, IN_HITSTUN, FighterState
from game.flow.app import App
from game.flow.menu import Menu
from game.flow.screens.select import Select
from game.storage.settings import PLAYERS
from input_core.recording.words import as_words

_STATES = {
    "free": FREE,
    "in_move": {FighterState.MOVE, FighterState.THROWING},
    "jumping": {FighterState.JUMP_SQUAT, FighterState.AIR, FighterState.FALL},
    "hit_stun": IN_HITSTUN,
    "block_stun": BLOCKING,
    "knocked_down": {FighterState.KNOCKED_DOWN, FighterState.WAKE_UP, FighterState.KO},
    "dizzy": {FighterState.DIZZY},
}
_STATE_NAMES = {each: name for name, states in _STATES.items() for each in states}
STATES = (*_STATES, "busy")  # the last is for all the rest


def state(fight: Fight, seat: int) -> str:
    name = _STATE_NAMES.get(fight.fighters[seat].state, "busy")
    return "busy" if name == "free" and fight.phase != "fight" else name


NUMBERS: dict[str, Callable[[Fight, int], int | None]] = {
    "x": lambda fight, seat: fight.fighters[seat].x,
    "meter": lambda fight, seat: fight.fighters[seat].meter,
    "combo_hits": lambda fight, seat: fight.fighters[seat].combo_hits,
    "advantage": lambda fight, seat: fight.fighters[seat].advantage,
    "rounds_won": lambda fight, seat: fight.wins[seat],
}
OF_A_PLAYER: dict[str, Callable[[Fight, int], object]] = {"state": state, **NUMBERS}


def menu_of(app: App, seat: int = 0) -> Menu | None:
    """The top screen's menu, if it has one with rows. On the select screen, it is that seat's."""
    screen = app.screen
    if isinstance(screen, Select):
        menu = screen.menus[seat] if seat < len(screen.menus) else None
    else:
        menu = getattr(screen, "menu", None)
    return menu if isinstance(menu, Menu) and menu.rows else None


def row(app: App) -> str | None:
    """The label of the menu row that the cursor is on."""
    menu = menu_of(app)
    return menu.rows[menu.chosen].label if menu else None


def notices(app: App) -> list[str]:
    """The messages on the screen, the newest last."""
    return [text for text in (*(each.text for each in app.notices), app.screen.notice) if text]


def is_on_request(kind: str) -> bool:
    return kind in OF_A_PLAYER or kind.startswith(("row", "notice", "setting"))


def as_traced(app: App, who: str, kind: str) -> str:
    """A fact as the trace writes it. A setting's `kind` is `setting NAME`."""
    value: object
    if who in PLAYERS:
        value = OF_A_PLAYER[kind](app.fight, PLAYERS.index(who)) if app.fight else None
    elif kind == "row":
        value = row(app)
    elif kind == "notice":
        value = next(reversed(notices(app)), None)
    else:
        value = app.settings.by_name().get(kind.removeprefix("setting "))
    return as_words(value)
