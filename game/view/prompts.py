"""What a player should press, in the glyphs of their own device and bindings."""

from game.fight.commands import ATTACKS, command_of, way_into
from game.fight.data import FighterData, Move
from game.fight.record import BUTTONS
from game.flow.app import App
from game.storage.settings import HALVES
from game.view.kit.glyphs import Phrase, Symbol, control_symbol, direction_symbol, motion
from input_core import directions
from input_core.gestures import Form


def glyph(app: App, seat: int | None, slot: str) -> Symbol | str:
    """For a slot such as `punch`, or a menu's `confirm` or `back`. None is the shared keys."""
    prompt = app.seating.prompt(seat, slot)
    return control_symbol(prompt) if prompt else slot.capitalize()


def seated(app: App) -> list[int]:
    return [seat for seat in (0, 1) if app.seating.device(seat)]


def hint(app: App, slot: str, words: str) -> Phrase:
    """The glyph of everyone who may use it, each once, and then what it does."""
    seats: list[int | None] = [each for each in seated(app) if slot == "pause" or app.hears(each)]
    if not seats or (slot in ("confirm", "back") and any(on_keys(app, each) for each in seats)):
        seats.append(None)
    return [*dict.fromkeys(glyph(app, seat, slot) for seat in seats), words]


def start_buttons(app: App) -> list[Symbol | str]:
    """What each seated pad has for Start in a menu, each once."""
    pads = (seat for seat in seated(app) if not on_keys(app, seat))
    return [*dict.fromkeys(glyph(app, seat, "menu_start") for seat in pads)]


def on_keys(app: App, seat: int | None) -> bool:
    return seat is None or app.seating.device(seat) in HALVES


def buttons(app: App, seat: int) -> dict[str, Symbol | str]:
    """By their letters in numpad notation."""
    return {letter: glyph(app, seat, BUTTONS[letter].slot) for letter in ATTACKS}


def command(app: App, seat: int, move: Move, facing: int = 1) -> Phrase:
    """The long way to do a move."""
    entered = command_of(move)
    if entered.own_button:
        return [glyph(app, seat, entered.own_button)]
    pressed = motion(entered.notation, buttons(app, seat), facing)
    if entered.form is Form.MASH:
        return ["hold" if app.settings.player(seat).hold_to_mash else "mash", *pressed]
    if entered.form is Form.HOLD:
        return ["hold", *pressed, "and let go"]
    if move.charge:
        return [*pressed, "or hold it"]
    if move.stance == "crouch" and move.kind == "normal":
        return [direction_symbol(2), "+", *pressed]
    return ["in the air", *pressed] if move.stance == "air" else pressed


def listed(app: App, seat: int, fighter: FighterData, move: Move, facing: int = 1) -> Phrase:
    """The long way, for a move list: it names any move that must come first."""
    pressed, first = command(app, seat, move, facing), way_into(fighter, move)
    return [*pressed, f"after {first.title}"] if first else pressed


def shortcut(app: App, seat: int, move: Move, facing: int = 1) -> Phrase:
    """The way to do it with one button, if there is one."""
    if move.kind == "throw":
        return [glyph(app, seat, "throw")]
    if move.shortcut is None:
        return []
    special = glyph(app, seat, "special")
    if move.shortcut == directions.NEUTRAL:
        return [special]
    return [direction_symbol(directions.relative(move.shortcut, facing)), "+", special]
