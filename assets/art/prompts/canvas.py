"""A small square picture, drawn large and then shrunk so that its edges are smooth.

Places are in pixels of the finished picture, from its centre, with y downward.
"""

from cmath import rect
from collections.abc import Iterable
from math import radians
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

SIZE = 64
INK, SLATE, GREY, SILVER, WHITE = "#14171c", "#2b303a", "#6f7887", "#b4bcc9", "#f7f8fa"
AMBER = "#ffb938"  # marks the part to press or move
RIGHT, UP, LEFT, DOWN = 1 + 0j, -1j, -1 + 0j, 1j

_FINE = 8  # drawn pixels to one finished pixel


def heading(degrees: float) -> complex:
    """One pixel in a direction, counted anticlockwise from the right."""
    return rect(1, -radians(degrees))


class Canvas:
    def __init__(self) -> None:
        self._image = Image.new("RGBA", (SIZE * _FINE, SIZE * _FINE))
        self._draw = ImageDraw.Draw(self._image)

    def box(self, at: complex, width: float, height: float, radius: float, colour: str) -> None:
        corner = complex(width, height) / 2
        self._draw.rounded_rectangle(
            (_fine(at - corner), _fine(at + corner)), radius * _FINE, colour
        )

    def disc(self, at: complex, radius: float, colour: str) -> None:
        self._draw.circle(_fine(at), radius * _FINE, colour)

    def line(self, points: Iterable[complex], width: float, colour: str) -> None:
        """A line with round ends and corners."""
        points = list(points)
        self._draw.line([_fine(point) for point in points], colour, round(width * _FINE))
        for point in points:
            self.disc(point, width / 2, colour)

    def shape(self, points: Iterable[complex], colour: str, grow: float = 1) -> None:
        """A filled polygon, grown by `grow` on every side, which rounds its corners."""
        points = list(points)
        self._draw.polygon([_fine(point) for point in points], colour)
        self.line([*points, points[0]], 2 * grow, colour)

    def head(self, tip: complex, way: complex, size: float, colour: str, grow: float = 1) -> None:
        """The triangle at the end of an arrow."""
        base = tip - way * size
        self.shape([tip, base + way * size * 0.85j, base - way * size * 0.85j], colour, grow)

    def arrow(self, at: complex, way: complex, length: float, colour: str) -> None:
        self.line([at - way * length * 0.45, at], length * 0.2, colour)
        self.head(at + way * length / 2, way, length * 0.45, colour)

    def text(self, at: complex, text: str, size: float, colour: str, room: float = 46) -> None:
        """Bold text with its capitals centred on `at`, narrowed if it is wider than `room`."""
        font = ImageFont.load_default(size * _FINE)
        width, height = 4 * SIZE * _FINE, SIZE * _FINE
        mask = Image.new("L", (width, height))
        baseline = height / 2 + size * _FINE * 0.35
        bold = round(size * _FINE * 0.03)
        ImageDraw.Draw(mask).text((width / 2, baseline), text, 255, font, "ms", stroke_width=bold)
        left, _, right, _ = mask.getbbox() or (0, 0, 1, 0)
        narrowed = min(right - left, round(room * _FINE))
        mask = mask.crop((left, 0, right, height)).resize((narrowed, height))
        x, y = _fine(at)
        self._draw.bitmap((round(x - narrowed / 2), round(y - height / 2)), mask, colour)

    def save(self, path: Path) -> None:
        self._image.reduce(_FINE).quantize(128).save(path, optimize=True)


def _fine(point: complex) -> tuple[float, float]:
    return (point.real + SIZE / 2) * _FINE, (point.imag + SIZE / 2) * _FINE
