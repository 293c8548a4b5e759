"""The big words of a round: its number, "Fight", "K.O." and who won it."""

from collections.abc import Collection

from game.fight.data import FULL_HEALTH
from game.fight.fight import BOW_TICK, Fight
from game.view.kit import widgets
from game.view.kit.canvas import Canvas
from game.view.kit.lettering import measure
from game.view.kit.style import GOLD, INK, LAMPLIGHT, MIDDLE, PLAYER_DYES, Rect, ease_out, ramp

ROUND_CALL, FIGHT_CALL = 44, 116  # ticks into the intro
_KO_CALL = 44  # ticks into the KO: the blow itself is seen first
_Y = 500
_WIDEST = 700


def _banner(canvas: Canvas, words: str, dye: str, age: int, left: int) -> None:
    """Two clouds part to unroll it, and meet again to put it away."""
    opened = ease_out(min(ramp(age, 0, 12), ramp(left, 0, 8)))
    length = (min(_WIDEST, measure(words, 62)) + 50) * opened + 96
    for side in (-1, 1):
        canvas.put("flourish", MIDDLE + side * (length / 2 + 4), _Y, 1.3, facing=side, alpha=opened)
    widgets.plate(canvas, Rect.around(MIDDLE, _Y, length, 92), dye, min(1.0, opened * 3))
    canvas.text(words, MIDDLE, _Y, 62, LAMPLIGHT, width=_WIDEST, alpha=ramp(opened, 0.85, 1))


def _shout(canvas: Canvas, words: str, mark: str, age: int, left: int) -> None:
    """One word, stamped on a turning flower."""
    landed, alpha = ease_out(ramp(age, 0, 8)), ramp(left, 0, 8)
    canvas.put(mark, MIDDLE, _Y - 30, 1.55 * landed, age * 0.6, alpha=alpha)
    canvas.text(words, MIDDLE, _Y - 30, 170 - 40 * landed, GOLD, outline=INK, alpha=alpha)


def _knock_out(canvas: Canvas, words: str, age: int, left: int) -> None:
    """Stamped on a stroke of ink, high enough to leave the fall in sight."""
    landed, alpha = ease_out(ramp(age, 0, 8)), ramp(left, 0, 8)
    half = measure(words, 120) / 2 + 130
    left_end, y = MIDDLE - half + 20, _Y + 30
    end = left_end + 2 * half * landed, y - 8 + 16 * landed
    canvas.band("swash", (left_end, y - 8), end, 128, (0, landed), INK, alpha)
    canvas.text(words, MIDDLE, y, 200 - 80 * landed, GOLD, outline=INK, alpha=alpha)


def winner_name(fight: Fight, side: int, cpus: Collection[int]) -> str:
    """The fighter's name, or who plays them if both have it. `cpus` are the computer's sides."""
    titles = [fighter.title.upper() for fighter in fight.setup.fighters]
    if titles[0] != titles[1]:
        return titles[side]
    return "CPU" if set(cpus) == {side} else f"PLAYER {side + 1}"


def _draw_verdict(canvas: Canvas, fight: Fight, cpus: Collection[int]) -> None:
    age = fight.phase_ticks - BOW_TICK
    if fight.round_winner is None:
        _banner(canvas, "DRAW", "jade", age, fight.ticks_left)
        return
    winner = fight.fighters[fight.round_winner]
    name = winner_name(fight, winner.player, cpus)
    _banner(canvas, f"{name} WINS", PLAYER_DYES[winner.player], age, fight.ticks_left)
    if winner.health == FULL_HEALTH and age > 12 and fight.ticks_left > 8:
        widgets.tag(canvas, "Perfect", MIDDLE, _Y + 58, "ochre")


def draw_call(canvas: Canvas, fight: Fight, cpus: Collection[int]) -> None:
    ticks = fight.phase_ticks
    if fight.phase == "intro":
        if ticks >= FIGHT_CALL:
            _shout(canvas, "FIGHT", "peony", ticks - FIGHT_CALL, fight.ticks_left + 2)
        elif ticks >= ROUND_CALL:
            words = "FINAL ROUND" if fight.is_decider else f"ROUND {fight.round}"
            _banner(canvas, words, "vermilion", ticks - ROUND_CALL, FIGHT_CALL - ticks)
    elif fight.phase == "ko":
        if ticks >= BOW_TICK:
            _draw_verdict(canvas, fight, cpus)
        elif fight.timed_out:
            _shout(canvas, "TIME", "whirl", ticks, BOW_TICK - ticks)
        elif ticks >= _KO_CALL:
            words = "DOUBLE K.O." if fight.round_winner is None else "K.O."
            _knock_out(canvas, words, ticks - _KO_CALL, BOW_TICK - ticks)
