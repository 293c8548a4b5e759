"""Draws pictures, shapes and text in design units, in a handful of GL calls a frame."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import cos, radians, sin

from arcade import ArcadeContext

from game.jobs import Job, advance, finish
from game.view.kit import lettering, shapes
from game.view.kit.cloth import Cloth
from game.view.kit.quads import (
    FILL_SHADER,
    LETTER_SHADER,
    OVER,
    PICTURE_SHADER,
    SHADOW,
    SHAPE_SHADER,
    Blend,
    QuadBatch,
    quad,
)
from game.view.kit.sheets import WHOLE, Patch, Picture, Sheet, load_sheet
from game.view.kit.style import BODY, INK, WHITE, Colour, Point, Rect
from game.view.kit.textures import upload
from game.view.unpacking import Pixels, Unpacker
from input_core.wording import nearest

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
LINE_SPACING = 1.25
_NOT_SCENERY = ("pieces", "frame", "soft", "effects")  # sheets


class Canvas:
    """Pictures and shapes appear in the order drawn. Text lies over them, until `flush`."""

    def __init__(self, ctx: ArcadeContext, unpacker: Unpacker) -> None:
        self.ctx = ctx
        self._art = QuadBatch(ctx, PICTURE_SHADER)
        self._text = QuadBatch(ctx, LETTER_SHADER)
        self.pictures: dict[str, Picture] = {}
        self._unpacker = unpacker
        self._loading: dict[str, Job[dict[str, Picture]] | None] = {}  # None once a sheet is in
        for sheet in ("pieces", "frame", "soft"):
            self.load(sheet)
        self._sheet: Sheet | None = None  # of the waiting pictures; None while shapes wait
        self._shapes = QuadBatch(ctx, SHAPE_SHADER)
        self._washes = QuadBatch(ctx, FILL_SHADER)
        self._placed = lru_cache(maxsize=1024)(self._place)  # most lie where they lay last frame
        self.cloth = Cloth(ctx)
        self._letters = upload(ctx, unpacker.sheet("letters.png"))
        self.dot(0, 0, 8, WHITE, 0)  # a shader is prepared on first use: not in mid-fight
        self.wash([Rect(0, 0, 8, 8)], WHITE, 0)

    def load(self, sheet: str, *, at_once: bool = True) -> bool:
        """Offers a sheet's pictures to `put`, or does a step of that. Returns whether they are."""
        if sheet not in self._loading:
            blend = OVER if sheet in _NOT_SCENERY else SHADOW
            self._loading[sheet] = load_sheet(self.ctx, self._unpacker, sheet, blend)
        if (job := self._loading[sheet]) and (pictures := finish(job) if at_once else advance(job)):
            self.pictures |= pictures
            self._loading[sheet] = None
        return not self._loading[sheet]

    def add_picture(self, name: str, pixels: Pixels, width: float) -> None:
        """Offers a new picture to `put`, with its pivot at its centre."""
        height = width * pixels.size[1] / pixels.size[0]
        sheet = Sheet(upload(self.ctx, pixels), OVER)
        whole = Patch(WHOLE, -width / 2, -height / 2, width, height)
        self.pictures[name] = Picture(sheet, whole, (whole,))
        self._placed.cache_clear()

    def flush(self) -> None:
        self._switch_to(None)
        self._text.draw(self._letters, OVER)

    def _switch_to(self, sheet: Sheet | None) -> None:
        """Draws the waiting pictures, or the waiting shapes: only one of the two ever waits."""
        if self._sheet:
            self._art.draw(*self._sheet)
        else:
            self._shapes.draw(None, OVER)
        self._sheet = sheet

    def _use(self, name: str) -> Picture:
        if name not in self.pictures:
            self.load("effects")  # the largest sheet, which is left out of the launch
            if name not in self.pictures:
                raise LookupError(f"no baked picture is '{name}'{nearest(name, self.pictures)}")
        picture = self.pictures[name]
        if picture.sheet is not self._sheet:
            self._switch_to(picture.sheet)
        return picture

    def _add_shape(self, quads: bytes) -> None:
        if self._sheet:
            self._switch_to(None)
        self._shapes.waiting += quads

    def put(
        self,
        name: str,
        x: float,
        y: float,
        scale: float = 1.0,
        angle: float = 0.0,
        facing: int = 1,
        tint: Colour = WHITE,
        alpha: float = 1.0,
    ) -> None:
        """A picture with its pivot at x, y: turned anticlockwise, then mirrored by facing -1."""
        self._use(name)
        self._art.waiting += self._placed(name, x, y, scale, angle, facing, tint, alpha)

    def _place(
        self,
        name: str,
        x: float,
        y: float,
        scale: float,
        angle: float,
        facing: int,
        tint: Colour,
        alpha: float,
    ) -> bytes:
        along, across = cos(radians(angle)) * scale, sin(radians(angle)) * scale
        right_x, up_x = along * facing, -across * facing
        quads = []
        for area, left, bottom, width, height in self.pictures[name].patches:
            corner_x = x + left * right_x + bottom * up_x
            corner_y = y + left * across + bottom * along
            edges = width * right_x, width * across, height * up_x, height * along
            quads.append(quad(corner_x, corner_y, edges, area, tint, alpha))
        return b"".join(quads)

    def stretch(self, name: str, rect: Rect, tint: Colour = WHITE) -> None:
        area = self._use(name).whole.area
        left, bottom, width, height = rect
        self._art.waiting += quad(left, bottom, (width, 0, 0, height), area, tint, 1)

    def band(
        self,
        name: str,
        start: Point,
        end: Point,
        thickness: float,
        part: tuple[float, float] = (0.0, 1.0),
        tint: Colour = WHITE,
        alpha: float = 1.0,
    ) -> None:
        """Lays a picture, or the `part` of its width between two shares, from start to end."""
        area = self._use(name).whole.area
        self._art.waiting += shapes.band(area, start, end, thickness, part, tint, alpha)

    def fill(self, rect: Rect, colour: Colour, alpha: float = 1.0) -> None:
        self._add_shape(shapes.fill(rect, colour, alpha))

    def wash(
        self, rects: Iterable[Rect], colour: Colour, alpha: float, blend: Blend = OVER
    ) -> None:
        """Large fills. They take a GL call of their own, but cost a third less for each pixel."""
        self._switch_to(None)
        self._washes.waiting += b"".join([shapes.fill(rect, colour, alpha) for rect in rects])
        self._washes.draw(None, blend)

    def bars(
        self, base: float, bars: Iterable[tuple[float, float, float]], colour: Colour, alpha: float
    ) -> None:
        """Many fills at once. Each has a height above `base`, a left edge and a width."""
        fills = [
            shapes.fill((left, base, width, height), colour, alpha)
            for height, left, width in bars
            if height
        ]
        self._add_shape(b"".join(fills))

    def dot(self, x: float, y: float, radius: float, colour: Colour, alpha: float = 1.0) -> None:
        self._add_shape(shapes.dot(x, y, radius, colour, alpha))

    def line(
        self, points: Sequence[Point], colour: Colour = INK, width: float = 2, alpha: float = 1.0
    ) -> None:
        self._add_shape(shapes.line(tuple(points), colour, width, alpha))

    def outline(self, rect: Rect, colour: Colour = INK, width: float = 2) -> None:
        left, bottom, right, top = rect.left, rect.bottom, rect.right, rect.top
        corners = [(left, bottom), (right, bottom), (right, top), (left, top), (left, bottom)]
        self.line(corners, colour, width)

    def circle(
        self, x: float, y: float, radius: float, colour: Colour = INK, width: float = 2
    ) -> None:
        self.line(shapes.circle(x, y, radius), colour, width)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float = BODY,
        colour: Colour = INK,
        align: float = CENTRE,
        width: float | None = None,
        outline: Colour | None = None,
        alpha: float = 1.0,
    ) -> Rect:
        """One line, its capitals centred on y, made to fit `width`. Returns where they lie."""
        if width is not None:
            words, size = lettering.fit(words, size, width)
        length, height = lettering.measure(words, size), size * lettering.CAP_HEIGHT
        left, baseline = x - length * align, y - height / 2
        if outline:
            self._text.waiting += lettering.quads(words, left, baseline, size, outline, alpha, True)
        self._text.waiting += lettering.quads(words, left, baseline, size, colour, alpha, False)
        return Rect(left, baseline, length, height)

    def paragraph(
        self,
        words: str,
        area: Rect,
        size: float = BODY,
        colour: Colour = INK,
        align: float = CENTRE,
        outline: Colour | None = None,
    ) -> None:
        """Text wrapped into an area and centred in its height. What has no room is cut short."""
        step = size * LINE_SPACING
        lines = lettering.wrap(words, size, area.width)
        room = max(1, int(area.height / step))
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        x, top = area.left + area.width * align, area.y + step * (len(lines) - 1) / 2
        for row, line in enumerate(lines):
            self.text(line, x, top - row * step, size, colour, align, area.width, outline)
