"""The tags that say what Use would do, held over the props and above the fighters' heads."""

from game.fight.world import PropPrompt
from game.flow.app import App
from game.flow.match import Match
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import Canvas
from game.view.kit.style import INK, LAMPLIGHT, OPENING, PLAYER_DYES, Rect
from game.view.stage.lens import Lens

_SIZE, _HEIGHT, _Y = 22, 42, 524
_FURTHEST_OUT = 200  # from the frame, which leaves room for the combo counters


def draw_use_prompts(canvas: Canvas, app: App, match: Match, lens: Lens) -> None:
    offers = [(side, prompt) for side in match.sides if (prompt := match.fight.prompt(side))]
    offers.sort(key=lambda offer: (offer[1].x, match.fight.fighters[offer[0]].x))
    phrases = [_words(app, side, prompt, len(match.sides) > 1) for side, prompt in offers]
    targets = [lens.place(prompt.x, 0)[0] for _, prompt in offers]
    areas = _side_by_side(targets, [glyphs.phrase_width(each, _SIZE) + _HEIGHT for each in phrases])
    for (side, prompt), words, target, area in zip(offers, phrases, targets, areas, strict=True):
        x = min(max(target, area.left + _HEIGHT / 2), area.right - _HEIGHT / 2)
        canvas.put("pointer", x, area.bottom - 5, 1.1, 270, tint=INK)
        widgets.plate(canvas, area, PLAYER_DYES[side])
        glyphs.phrase(canvas, words, area.x, area.y, _SIZE, LAMPLIGHT)
        if prompt.held:
            widgets.ring(canvas, area.x, area.top + 24, 18, prompt.held / prompt.needed)
        elif prompt.shots == 0:
            widgets.ring(canvas, area.x, area.top + 24, 18, prompt.reloaded)


def _words(app: App, side: int, prompt: PropPrompt, named: bool) -> glyphs.Phrase:
    use = prompts.glyph(app, side, "use")
    press: glyphs.Phrase = ["hold", use] if prompt.needed else [use]
    words: glyphs.Phrase = [*press, f"{prompt.action} {prompt.prop}"]
    if prompt.action == "Leave":
        words = [*_cannon_controls(app, side, prompt), use, prompt.action]
    elif prompt.shots:
        words = [*words, _shots(prompt.shots)]
    return [*[f"P{side + 1}"] * named, *words]


def _cannon_controls(app: App, side: int, prompt: PropPrompt) -> glyphs.Phrase:
    if prompt.shots == 0:
        return ["Reloading"]
    up, down, punch = (prompts.glyph(app, side, slot) for slot in ("up", "down", "punch"))
    fire = f"Fire {_shots(prompt.shots)}" if prompt.shots else "Fire"
    return [up, down, "Aim", punch, fire]


def _shots(count: int) -> str:
    return f"({count} shot{'s' * (count > 1)})"


def _side_by_side(targets: list[float], widths: list[float]) -> list[Rect]:
    """Each as near its target as it can be, in order, on the cloth and clear of the other."""
    lefts = [target - width / 2 for target, width in zip(targets, widths, strict=True)]
    if len(lefts) == 2 and (overlap := lefts[0] + widths[0] - lefts[1]) > 0:
        lefts = [lefts[0] - overlap / 2, lefts[1] + overlap / 2]
    areas = []
    for place, (left, width) in enumerate(zip(lefts, widths, strict=True)):
        least = OPENING.left + _FURTHEST_OUT + sum(widths[:place])
        most = OPENING.right - _FURTHEST_OUT - sum(widths[place:])
        areas.append(Rect(min(max(left, least), most), _Y - _HEIGHT / 2, width, _HEIGHT))
    return areas
