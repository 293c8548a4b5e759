"""The measures and colours that all screens share. Design units: 1280x720, y up."""

from math import ceil, floor
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720
MIDDLE = WIDTH / 2

Colour = tuple[int, int, int]
Point = tuple[float, float]

WHITE = (255, 255, 255)
LAMPLIGHT = (255, 243, 208)
INK = (40, 20, 20)
FADED = (128, 88, 58)
NIGHT = (34, 12, 8)
GOLD = (250, 200, 96)
VERMILION = (198, 40, 26)
JADE = (18, 116, 98)
OCHRE = (240, 166, 44)
INDIGO = (42, 72, 156)

PLAYER_DYES = ("vermilion", "indigo")
PLAYER_COLOURS = (VERMILION, INDIGO)

# Text sizes. Nothing that a player needs is smaller than SMALL.
SMALL, BODY, LARGE = 24, 26, 34


class Rect(NamedTuple):
    left: float
    bottom: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> "Rect":
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.bottom + self.height / 2

    def grown(self, margin: float) -> "Rect":
        return Rect.around(self.x, self.y, self.width + 2 * margin, self.height + 2 * margin)


OPENING = Rect(28, 56, 1224, 634)  # the cloth that the carved frame leaves in sight


def letterbox(width: int, height: int) -> tuple[int, int, int, int]:
    """The largest centred area of a window with the design's shape: left, bottom, width, height."""
    scale = min(width / WIDTH, height / HEIGHT)
    across, up = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return (width - across) // 2, (height - up) // 2, across, up


def in_viewport(rect: Rect, viewport: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    """Where `rect` lies in the window, with a pixel to spare all round."""
    x, y, width, height = viewport
    across, up = width / WIDTH, height / HEIGHT
    left, bottom = floor(rect.left * across) - 1, floor(rect.bottom * up) - 1
    right, top = ceil(rect.right * across) + 1, ceil(rect.top * up) + 1
    return x + left, y + bottom, right - left, top - bottom


def to_design(x: float, y: float, window_size: tuple[int, int]) -> Point:
    left, bottom, width, height = letterbox(*window_size)
    return (x - left) * WIDTH / width, (y - bottom) * HEIGHT / height


def ramp(value: float, start: float, end: float) -> float:
    """0 up to `start`, 1 from `end`, and a straight line between."""
    return min(1.0, max(0.0, (value - start) / (end - start)))


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3
