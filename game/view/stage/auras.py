"""The pictures that show with a special while it charges or strikes, and what it sends flying."""

from math import cos, sin, tau
from typing import Literal, NamedTuple

from game.fight.fighter import Fighter
from game.fight.world import Projectile
from game.storage.puppet_data import Aura
from game.view.kit.canvas import Canvas
from game.view.kit.style import GOLD, INK, Colour, ramp
from game.view.stage.effects import SIDE_COLOURS
from game.view.stage.lens import Lens

Anchor = Literal["tip", "head", "waist", "floor"]


class _Motion(NamedTuple):
    """Copies of a picture, each of which appears, grows, drifts and fades in `ticks`."""

    anchor: Anchor
    sizes: tuple[float, float]
    copies: int = 1
    ticks: int = 0  # 0 for a picture that stays
    start: complex = 0  # from the anchor: forward + up * 1j
    drift: complex = 0
    spread: complex = 0  # between one copy's path and the next
    angle: float = 0
    fan: float = 0  # degrees between one copy and the next
    in_front: bool = False  # of the other fighter


MOTIONS: dict[Aura, _Motion] = {
    "ring": _Motion("tip", (0.4, 1.3), 2, 16),
    "wing": _Motion("waist", (1.25, 1.25), 2, start=-10 + 60j, angle=14, fan=42),
    "gust": _Motion("waist", (0.9, 1.45), 3, 15, spread=74j, angle=4, fan=-7, in_front=True),
    "wave": _Motion("tip", (1.3, 2.0), 2, 12, start=70 - 10j, drift=-170),
    "fists": _Motion("waist", (0.8, 1.2), 3, 9, 120 + 60j, 130, 66j, fan=12, in_front=True),
    "roar": _Motion("head", (0.6, 2.1), 3, 15, start=10 + 30j, angle=30),
    "claws": _Motion("tip", (1.0, 1.25), 2, 14, start=24, fan=76, in_front=True),
    "quake": _Motion("floor", (0.9, 1.45), 2, 20),
    "cloud": _Motion("floor", (1.0, 1.3), 2, 24, start=10j, drift=-110),
}
_BIRDS_A_HIT, _MOST_BIRDS = 2, 12
_STONE_WIDTH = 60  # of the box that the picture fills
_FLAME_GAP, _FLAME_HEIGHT = 64, 185  # between a charge's flames, and above the neck
_FLARE = 8  # ticks for which a flame that has just been lit is larger
_GOLDEN = 0.618  # steps of this share of a turn never line up


def draw_aura(
    canvas: Canvas,
    lens: Lens,
    aura: Aura,
    at: complex,
    facing: int,
    colour: Colour,
    strength: float,
    clock: int,
) -> None:
    motion = MOTIONS[aura]
    for copy in range(motion.copies):
        from_middle = copy - (motion.copies - 1) / 2
        share, alpha = 0.0, strength
        if motion.ticks:
            share = (clock / motion.ticks + copy / motion.copies) % 1
            alpha *= min(1.0, 0.4 + share * 4, (1 - share) * 3)
        offset = motion.start + motion.drift * share + motion.spread * from_middle
        x, y = lens.place(at.real + offset.real * facing, at.imag + offset.imag)
        small, large = motion.sizes
        size = lens.zoom * (small + (large - small) * share) * (0.6 + 0.4 * strength)
        angle = motion.angle + motion.fan * from_middle
        canvas.put(f"aura_{aura}", x, y, size, angle, facing, colour, alpha)


def draw_charge(canvas: Canvas, lens: Lens, fighter: Fighter, neck: complex) -> None:
    """A dark flame for each level of a charge. Each fills with gold, and flares when it is full."""
    if not (fighter.charge and fighter.move and fighter.move.charge):
        return
    levels, begun = fighter.move.charge.levels, 0
    for number, level in enumerate(levels):
        along = (number - (len(levels) - 1) / 2) * _FLAME_GAP * fighter.facing
        x, y = lens.place(neck.real + along, neck.imag + _FLAME_HEIGHT)
        if fighter.charge >= level.ticks:
            size = lens.zoom * (1.9 - 0.6 * ramp(fighter.charge - level.ticks, 0, _FLARE))
            canvas.put("charge_flame", x, y, size, tint=SIDE_COLOURS[fighter.player])
            canvas.put("charge_flame", x, y, size * 0.6, tint=GOLD)
        else:
            canvas.put("charge_flame", x, y, lens.zoom, tint=INK, alpha=0.6)
            if filled := ramp(fighter.charge, begun, level.ticks):
                canvas.put("charge_flame", x, y, lens.zoom * 0.8 * filled, tint=GOLD)
        begun = level.ticks


def draw_stone(canvas: Canvas, lens: Lens, shot: Projectile) -> None:
    (x, y), box = lens.place(shot.x, shot.y), shot.box()
    size = lens.zoom * (box.right - box.left) / _STONE_WIDTH
    canvas.put("aura_ring", x, y, size / 2, 9 * shot.age, tint=SIDE_COLOURS[shot.owner])
    canvas.put("peach_stone", x, y, size, -22 * shot.age, shot.facing)


def draw_flock(canvas: Canvas, lens: Lens, shot: Projectile, clock: int) -> None:
    """The leaders fill the projectile's box, and the rest stream behind. Each hit spends some."""
    box, opened = shot.box(), 0.4 + 0.6 * ramp(shot.age, 0, 8)
    for bird in reversed(range(min(_MOST_BIRDS, _BIRDS_A_HIT * (shot.hits_left + 1)))):
        turn = tau * _GOLDEN * bird + clock / 11
        behind = (box.right - box.left) * -0.3 + 28 * bird + 12 * cos(turn)
        above = (box.top - box.bottom) * min(0.7, 0.2 + 0.07 * bird) * sin(turn)
        x, y = lens.place(shot.x - behind * opened * shot.facing, shot.y + above * opened)
        picture = "paper_crane_up" if (clock // 6 + bird) % 2 else "paper_crane_down"
        size = lens.zoom * opened * (1.5 - 0.06 * bird)
        canvas.put(picture, x, y, size, 14 * cos(turn), shot.facing, SIDE_COLOURS[shot.owner])
