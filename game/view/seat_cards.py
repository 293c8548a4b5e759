"""Who has which device, how to join, and what each button does."""

from game.flow.app import App
from game.flow.evening import pad_title
from game.storage.settings import HALVES
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, Canvas
from game.view.kit.glyphs import Phrase, Symbol, control_symbol
from game.view.kit.style import INK, MIDDLE, PLAYER_DYES, SMALL, Rect
from input_core import Family

_PAD_NAMES = {
    Family.XBOX: "Xbox pad",
    Family.PLAYSTATION: "PlayStation pad",
    Family.SWITCH: "Switch pad",
}
_HALF_NAMES = dict(zip(HALVES, ("Keyboard, left", "Keyboard, right"), strict=True))
_BUTTONS = ("special", "punch", "kick", "heavy", "throw", "use", "taunt", "pause")
_MAIN_BUTTONS = ("punch", "kick", "heavy", "special")


def device_name(app: App, seat: int) -> str:
    name = app.seating.device(seat)
    if name is None:
        return "Not joined"
    return _HALF_NAMES.get(name) or _PAD_NAMES.get(app.seating.seats[seat].family, "Pad")


def battery_is_low(app: App, seat: int) -> bool:
    device = app.input.devices.get(app.seating.device(seat) or "")
    return bool(device and device.battery_low)


def draw_device(canvas: Canvas, app: App, seat: int, x: float, y: float, scale: float) -> None:
    picture = "device_keys" if prompts.on_keys(app, seat) else "device_pad"
    canvas.put(picture, x, y, scale, alpha=1.0 if app.seating.device(seat) else 0.3)
    if battery_is_low(app, seat):
        canvas.put("battery", x, y - 36 * scale, max(0.8, scale))


def joining_keys(app: App) -> list[Symbol]:
    """One key that takes a seat for each half of the keyboard that is still free."""
    seating = app.seating
    free = [half for half in HALVES if not seating.is_seated(half)]
    keys = (seating.half_bindings(half)["punch"] for half in free)
    return [control_symbol(seating.prompt_for(key)) for key in keys]


def invitation(app: App, seat: int) -> Phrase:
    """Asks for somebody to take an empty seat, and says what they can press."""
    return [f"Player {seat + 1}: press", *joining_keys(app), "or a pad"]


def draw_ways_to_join(canvas: Canvas, app: App, area: Rect) -> None:
    """A pad and, while half of it is free, a keyboard, each over what to press on it."""
    ways: dict[str, Phrase] = {"device_pad": ["Any face button"]}
    if keys := joining_keys(app):
        ways["device_keys"] = [keys[0], "or", keys[1]] if keys[1:] else keys
    width = area.width / len(ways)
    for place, (picture, words) in enumerate(ways.items()):
        x = area.left + width * (place + 0.5)
        canvas.put(picture, x, area.y + 24, 0.95)
        glyphs.phrase(canvas, words, x, area.y - 42, 24, width=width - 8)


def draw_controls(canvas: Canvas, app: App, seat: int, area: Rect, pause: bool = True) -> None:
    """Movement on the first line, and then the buttons in two columns."""
    pitch, size = area.height / (1 + len(_BUTTONS) / 2), SMALL + 2
    y = area.top - pitch / 2
    glyphs.phrase(canvas, [*movement(app, seat), "Move"], area.left, y, size, INK, LEFT, area.width)
    for place, slot in enumerate(each for each in _BUTTONS if pause or each != "pause"):
        column, row = divmod(place, len(_BUTTONS) // 2)
        words = [prompts.glyph(app, seat, slot), slot.capitalize()]
        x, width = area.left + area.width * column / 2, area.width / 2 - 4
        glyphs.phrase(canvas, words, x, y - pitch * (row + 1), size, INK, LEFT, width)


def draw_evening(canvas: Canvas, app: App, y: float) -> None:
    """A streak, and who waits to play the winner."""
    evening = app.evening
    words = [f"P{n}: {e.streak} in a row" for n, e in enumerate(evening.seated, 1) if e.streak > 1]
    if waiting := [pad_title(each.pad) for each in evening.queue]:
        more = f" and {len(waiting) - 1} more" if waiting[1:] else ""
        words.append(f"Next: {waiting[0]}{more}")
    if words:
        widgets.tag(canvas, ". ".join(words), MIDDLE, y, "ochre", SMALL, width=520)


def draw_keys_card(canvas: Canvas, app: App, seat: int) -> None:
    """A player's keys, in their lower corner of the stage."""
    area = Rect.around(MIDDLE + (2 * seat - 1) * 440, 196, 330, 248)
    widgets.panel(canvas, area, "Your keys", PLAYER_DYES[seat])
    fight = app.fight
    back = "right" if fight and fight.fighters[seat].facing < 0 else "left"
    block = ["Hold", prompts.glyph(app, seat, back), "to block"]
    glyphs.phrase(canvas, block, area.left + 22, area.top - 46, SMALL + 2, INK, LEFT)
    draw_controls(canvas, app, seat, Rect(area.left + 22, area.bottom + 12, 290, 172))


def main_controls(app: App, seat: int) -> list[Phrase]:
    """As many as fit on one line."""
    buttons = ([prompts.glyph(app, seat, slot), slot.capitalize()] for slot in _MAIN_BUTTONS)
    return [[f"Player {seat + 1}:", *movement(app, seat), "Move"], *buttons]


def movement(app: App, seat: int) -> Phrase:
    """The controls that steer."""
    ways = [prompts.glyph(app, seat, way) for way in ("up", "left", "down", "right")]
    if prompts.on_keys(app, seat):
        return ways
    if all(isinstance(way, Symbol) and way.picture == "dpad_pressed" for way in ways):
        ways = [Symbol("dpad")]
    return [*ways, "or", prompts.glyph(app, seat, "move_stick")]
