"""Turns the art's files into pixels on another thread, while the window is still opening.

Decoding takes as long as opening the window does, and needs neither OpenGL nor, for the most part,
the interpreter's lock. Mipmaps are made here too: software GL is ten times slower at it.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from game.storage.assets import assets_dir
from game.storage.fighters import GIANT, fighter_folder, fighter_names, files_stamp, load_fighter
from game.storage.puppet_data import PuppetData
from game.storage.puppets import load_picture, load_puppet, opacity_fault
from game.view.puppets.outlines import Outline, outlines

BAKED = assets_dir() / "art" / "baked"
# With any more mipmaps, neighbours on a sheet would bleed into each other.
_SHEET_MIPMAPS = {"pieces.png": 2, "effects.png": 1, "frame.png": 1}
_FIRST_SHEETS = ("pieces.png", "frame.png", "soft.png", "letters.png", "scenery.png")
LATER_SHEETS = ("effects", "river", "mountain")  # no first frame needs them
_FIRST_COSTUMES = 2  # the title's two hosts
MIPMAP_GAP = 2  # clear texels between a picture and its mipmaps
_PUPPET_MIPMAPS, _FACE_MIPMAPS, _FACE_TEXELS = 3, 2, 192
_RIM_BLUR = 8  # texels
_RIM_FROM, _RIM_GAIN = 4, 5.5  # the blur is cut off at this level, and strengthened by this much
_FILTER_SPREAD = 3  # texels by which a mipmap and its filter widen a piece
_MOST_AHEAD = 8  # fighters; any more are unpacked when they are first seen

Part = tuple[str, int]  # a fighter's name and a dye


class Pixels(NamedTuple):
    """Grey, or premultiplied RGBA. Its mipmaps lie in a column to its right, the largest on top."""

    size: tuple[int, int]
    size_with_mipmaps: tuple[int, int]
    mipmaps: int
    components: int
    data: bytes


class Costume(NamedTuple):
    """All that a puppet is made from."""

    data: PuppetData
    path: Path
    pieces: Pixels
    face: Pixels
    silhouettes: Pixels  # grey: each piece filled in, with a soft rim
    piece_outlines: dict[str, Outline]
    silhouette_outlines: dict[str, Outline]
    fault: str  # in a picture that can still be drawn, or ""


class Unpacker:
    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "unpacker")
        self._sheets = {name: self._worker.submit(_read_sheet, name) for name in _FIRST_SHEETS}
        self._handed_over: set[str] = set()  # sheets
        self._costumes: dict[Part, Future[Costume]] = {}
        self._stamps: dict[Part, object] = {}  # of each fighter's files, when the work began

    def work_on_the_title(self) -> None:
        """On the puppets of the first frame. Any more work now would only delay that frame."""
        for name in fighter_names()[:_FIRST_COSTUMES]:
            self._begin_costume(name, 0)

    def work_ahead(self) -> None:
        """On every other sheet and fighter, so that none keeps a frame waiting later."""
        for sheet in (f"{name}.png" for name in LATER_SHEETS):
            if sheet not in self._handed_over:  # a script's first frame may have needed it
                self._sheets[sheet] = self._worker.submit(_read_sheet, sheet)
        names = [*fighter_names()[:_MOST_AHEAD], GIANT]
        for dye, name in product((0, 1), names):
            self._begin_costume(name, dye)
        for name in names:
            self._worker.submit(load_fighter, name)  # which keeps the built-in ones

    def has_ready(self, sheet: str) -> bool:
        """Whether a sheet has been handed over, or can be with no wait."""
        return sheet in self._handed_over or self._sheets[sheet].done()

    def sheet(self, name: str) -> Pixels:
        """Each is handed over once."""
        self._handed_over.add(name)
        ahead = self._sheets.pop(name, None)
        return ahead.result() if ahead else _read_sheet(name)

    def costume(self, name: str, dye: int) -> Costume:
        """Raises BadFile."""
        ahead = self._costumes.pop((name, dye), None)
        if ahead and self._stamps[name, dye] == files_stamp(name):
            return ahead.result()
        return read_costume(name, dye)

    def finished(self) -> Part | None:
        """A costume that can be had with no wait."""
        return next((part for part, work in self._costumes.items() if work.done()), None)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)

    def _begin_costume(self, name: str, dye: int) -> None:
        if (name, dye) not in self._stamps:
            self._stamps[name, dye] = files_stamp(name)
            self._costumes[name, dye] = self._worker.submit(read_costume, name, dye)


def read_costume(name: str, dye: int) -> Costume:
    data = load_puppet(fighter_folder(name))
    picture = load_picture(data, dye).convert("RGBa")  # premultiplied, or edges get a halo
    face = _pixels(_face(data, picture), _FACE_MIPMAPS)
    cover = picture.getchannel("a")
    silhouettes = _silhouettes(cover)
    return Costume(
        data,
        data.pictures[dye],
        _pixels(picture, _PUPPET_MIPMAPS),
        face,
        _pixels(silhouettes, 0),
        outlines(data, cover, _FILTER_SPREAD),
        outlines(data, silhouettes, 0),
        opacity_fault(data.pictures[dye], cover),
    )


def measure_sheet(name: str) -> tuple[tuple[int, int], int]:
    """Its size with its mipmaps, and its components. This reads only the file's header."""
    with Image.open(BAKED / name) as image:
        return _with_mipmaps(image.size, _SHEET_MIPMAPS.get(name, 0)), len(image.getbands())


def _with_mipmaps(size: tuple[int, int], mipmaps: int) -> tuple[int, int]:
    width, height = size
    return (width + MIPMAP_GAP + width // 2 + 1, height + MIPMAP_GAP * mipmaps) if mipmaps else size


def _read_sheet(name: str) -> Pixels:
    with Image.open(BAKED / name) as image:
        return _pixels(image, _SHEET_MIPMAPS.get(name, 0))


def _pixels(image: Image.Image, mipmaps: int) -> Pixels:
    size, components = image.size, len(image.getbands())
    if not mipmaps:
        return Pixels(size, size, 0, components, image.tobytes())
    width, height = size
    # As RGBX, because Pillow would multiply RGBA by its alpha a second time.
    image = Image.frombuffer("RGBX", size, image.tobytes(), "raw", "RGBX", 0, 1)
    room = _with_mipmaps(size, mipmaps)
    together = image.crop((0, 0, *room))
    for before in range(mipmaps):
        image = image.reduce(2)
        top = int(height * (1 - 0.5**before)) + MIPMAP_GAP * before
        together.paste(image, (width + MIPMAP_GAP, top))
    return Pixels(size, room, mipmaps, components, together.tobytes())


def _silhouettes(cover: Image.Image) -> Image.Image:
    area = 0, 0, cover.width / _RIM_BLUR, cover.height / _RIM_BLUR
    blur = cover.reduce(_RIM_BLUR).resize(cover.size, Image.Resampling.BILINEAR, area)
    return blur.point(lambda level: min(255, max(0, round((level - _RIM_FROM) * _RIM_GAIN))))


def _face(data: PuppetData, picture: Image.Image) -> Image.Image:
    head, detail = data.pieces["head"], data.detail
    forward, up, side = data.build.portrait
    piece = picture.crop((head.left, head.top, head.left + head.width, head.top + head.height))
    left = head.pivot_x + (forward - side / 2) * detail
    top = head.pivot_y - (up + side / 2) * detail
    square = piece.crop((left, top, left + side * detail, top + side * detail))
    return square.resize((_FACE_TEXELS, _FACE_TEXELS), Image.Resampling.LANCZOS)
