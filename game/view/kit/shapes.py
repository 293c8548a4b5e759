"""Bands, lines and dots as quads. Most lie where they lay last frame, so they are remembered."""

from functools import lru_cache
from itertools import pairwise
from math import cos, hypot, sin, tau

from game.view.kit.quads import Area, quad
from game.view.kit.style import Colour, Point

_CIRCLE_SEGMENTS = 40
_FRINGE = 1  # design units round a line or a dot, in which its edge fades


@lru_cache(maxsize=512)
def band(
    picture: Area,
    start: Point,
    end: Point,
    thickness: float,
    part: tuple[float, float],
    tint: Colour,
    alpha: float,
) -> bytes:
    run, rise = end[0] - start[0], end[1] - start[1]
    length = hypot(run, rise)
    if not length:
        return b""
    left, bottom, right, top = picture
    area = left + (right - left) * part[0], bottom, left + (right - left) * part[1], top
    # The picture's top stays up when it runs leftwards, so that it is mirrored, not turned.
    spread = thickness / length if run >= 0 else -thickness / length
    up_x, up_y = -rise * spread, run * spread
    edges = run, rise, up_x, up_y
    return quad(start[0] - up_x / 2, start[1] - up_y / 2, edges, area, tint, alpha)


def fill(rect: tuple[float, float, float, float], colour: Colour, alpha: float) -> bytes:
    left, bottom, width, height = rect
    return quad(left, bottom, (width, 0, 0, height), (0, 0, 0, 0), colour, alpha)


def dot(x: float, y: float, radius: float, colour: Colour, alpha: float) -> bytes:
    if radius <= 0:
        return b""
    reach = radius + _FRINGE
    far, edges = reach / radius, (2 * reach, 0, 0, 2 * reach)
    return quad(x - reach, y - reach, edges, (-far, -far, far, far), colour, alpha)


@lru_cache(maxsize=128)
def line(points: tuple[Point, ...], colour: Colour, width: float, alpha: float) -> bytes:
    if width <= 0:
        return b""
    reach = width / 2 + _FRINGE
    far = reach / (width / 2)
    segments = []
    for (x, y), (next_x, next_y) in pairwise(points):
        run, rise = next_x - x, next_y - y
        if length := hypot(run, rise):
            up_x, up_y = -rise * reach / length, run * reach / length
            edges = run, rise, 2 * up_x, 2 * up_y
            segments.append(quad(x - up_x, y - up_y, edges, (0, -far, 0, far), colour, alpha))
    return b"".join(segments)


@lru_cache(maxsize=32)
def circle(x: float, y: float, radius: float) -> tuple[Point, ...]:
    turns = [tau * step / _CIRCLE_SEGMENTS for step in range(_CIRCLE_SEGMENTS + 1)]
    return tuple((x + radius * cos(turn), y + radius * sin(turn)) for turn in turns)
