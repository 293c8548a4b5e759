"""The tags above the fighters' heads that say what to press: to use a prop, or to end dizziness."""

from typing import NamedTuple

from game.fight.fighter import FighterState
from game.fight.world import Prop, PropPrompt
from game.flow.app import App
from game.flow.match import Match
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import Canvas
from game.view.kit.style import INK, LAMPLIGHT, OPENING, PLAYER_DYES, SMALL, Rect
from game.view.stage.lens import Lens
from game.view.stage.props import draw_prompted
from input_core.wording import counted

_SIZE, _HEIGHT, _Y, _EMBLEM = SMALL, 44, 524, 80
_FURTHEST_OUT = 200  # from the frame, which leaves room for the combo counters


class _Tag(NamedTuple):
    side: int
    x: int  # in the world, of what it points at
    words: glyphs.Phrase
    prop: Prop | None = None  # that it offers
    indent: int = 0  # room for that prop's picture, before the words
    ring: float | None = None  # the progress of a hold or a reload


def draw_use_prompts(canvas: Canvas, app: App, match: Match, lens: Lens) -> None:
    tags = [tag for side in match.sides if (tag := _tag(app, match, side))]
    tags.sort(key=lambda tag: (tag.x, match.fight.fighters[tag.side].x))
    targets = [lens.place(tag.x, 0)[0] for tag in tags]
    widths = [glyphs.phrase_width(tag.words, _SIZE) + _HEIGHT + tag.indent for tag in tags]
    for tag, target, area in zip(tags, targets, _side_by_side(targets, widths), strict=True):
        x = min(max(target, area.left + _HEIGHT / 2), area.right - _HEIGHT / 2)
        canvas.put("pointer", x, area.bottom - 5, 1.1, 270, tint=INK)
        widgets.plate(canvas, area, PLAYER_DYES[tag.side])
        glyphs.phrase(canvas, tag.words, area.x + tag.indent / 2, area.y, _SIZE, LAMPLIGHT)
        if tag.prop:
            draw_prompted(canvas, match.fight, tag.prop, lens, (area.left + 44, area.y))
        if tag.ring is not None:
            widgets.ring(canvas, area.x, area.top + 24, 18, tag.ring)


def _tag(app: App, match: Match, side: int) -> _Tag | None:
    fight, fighter = match.fight, match.fight.fighters[side]
    name = [f"P{side + 1}"] if len(match.sides) > 1 else []
    if fighter.state is FighterState.DIZZY and fight.phase == "fight":
        verb = "Hold" if app.settings.player(side).hold_to_mash else "Mash"
        return _Tag(side, fighter.x, [*name, verb, prompts.glyph(app, side, "punch"), "to recover"])
    if (prompt := fight.prompt(side)) is None:
        return None
    is_busy = fighter.prop is not None or fighter.staff is not None
    prop = None if is_busy or fighter.chosen_prop is None else fight.props[fighter.chosen_prop]
    tag = _Tag(side, prompt.x, [*name, *_words(app, side, prompt)], prop, _EMBLEM if prop else 0)
    if prompt.held:
        return tag._replace(ring=prompt.held / prompt.needed)
    return tag._replace(ring=prompt.reloaded) if prompt.shots == 0 else tag


def _words(app: App, side: int, prompt: PropPrompt) -> glyphs.Phrase:
    use = prompts.glyph(app, side, "use")
    press: glyphs.Phrase = ["hold", use] if prompt.needed else [use]
    words: glyphs.Phrase = [*press, f"{prompt.action} {prompt.prop}"]
    if prompt.action == "Leave":
        words = [*_cannon_controls(app, side, prompt), use, prompt.action]
    elif prompt.shots:
        words = [*words, _shots(prompt.shots)]
    elif prompt.trips:
        words = [*words, f"({counted(prompt.trips, 'trip')} this round)"]
    return words


def _cannon_controls(app: App, side: int, prompt: PropPrompt) -> glyphs.Phrase:
    if prompt.shots == 0:
        return ["Reloading"]
    up, down, punch = (prompts.glyph(app, side, slot) for slot in ("up", "down", "punch"))
    fire = f"Fire {_shots(prompt.shots)}" if prompt.shots else "Fire"
    return [up, down, "Aim", punch, fire]


def _shots(count: int) -> str:
    return f"({counted(count, 'shot')})"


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
