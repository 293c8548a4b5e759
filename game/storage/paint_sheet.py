"""Lays a puppet's pieces out for painting: a card with a labelled window for each piece.

The game draws only what is in the windows, so the card and its labels can stay in the picture.
"""

from PIL import Image, ImageDraw, ImageFont

from game.storage.puppet_data import Piece

_WIDTH = 1280  # texels, as are all the lengths here
_GRID = 8  # the smallest mipmap's texel. One clear texel of it keeps the card out of each piece
_GAP, _LABEL_HEIGHT, _HEADING_HEIGHT, _NARROWEST = 24, 32, 104, 112
_MARK = 7  # the size of an arrow that points at a pivot
# Room for a bigger hat or belly. Other pieces keep their size, because it sets their length.
_ROOM = {"head": 32, "head_hurt": 32, "head_shout": 32, "torso": 32}
_ROOM |= dict.fromkeys(("arm", "forearm", "hand", "fist", "thigh", "shin", "foot"), 16)
_CARD, _INK, _RED = (240, 226, 196, 255), (40, 20, 20, 255), (200, 30, 20, 255)
_HEADING = (
    "Paint in the windows, and leave the rest of each window transparent. The puppet faces right.\n"
    "The red arrows point at the joint that a piece turns on. Erase a piece to do without it.\n"
    "Save this as a PNG of the same size. The card and these words never show in the game."
)


def paint_sheet(
    picture: Image.Image, pieces: dict[str, Piece]
) -> tuple[Image.Image, dict[str, Piece]]:
    """The sheet, and where each piece is on it."""
    places = _lay_out(pieces)
    sheet = Image.new("RGBA", sheet_size(places), _CARD)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(20)
    pen.multiline_text((_GAP, 16), _HEADING, _INK, font, spacing=6)
    for name, place in places.items():
        left, top, right, bottom = _window(place)
        pen.rectangle((left - 2, top - 2, right + 1, bottom + 1), (0, 0, 0, 0), _INK, 2)
        pen.text((left, top - _LABEL_HEIGHT), name.replace("_", " "), _INK, font)
        x, y = place.left + place.pivot_x, place.top + place.pivot_y
        pen.polygon([(x, top - 1), (x - _MARK, top - _MARK), (x + _MARK, top - _MARK)], _RED)
        pen.polygon([(left - 1, y), (left - _MARK, y - _MARK), (left - _MARK, y + _MARK)], _RED)
        old = pieces[name]
        art = picture.crop((old.left, old.top, old.left + old.width, old.top + old.height))
        sheet.paste(art, (x - old.pivot_x, y - old.pivot_y))
    return sheet, places


def sheet_size(places: dict[str, Piece]) -> tuple[int, int]:
    return _WIDTH, max(_window(place)[3] for place in places.values()) + _GAP


def _lay_out(pieces: dict[str, Piece]) -> dict[str, Piece]:
    """In rows, with the heads first and then the tallest."""
    places = {}
    left, top, bottom = _GAP, _HEADING_HEIGHT + _LABEL_HEIGHT, 0
    for name in sorted(pieces, key=lambda name: (name[:4] != "head", -pieces[name].height)):
        old, room = pieces[name], _ROOM.get(name, 0)
        width, height = old.width + 2 * room, old.height + 2 * room
        if left + width + 2 * _GRID + _GAP > _WIDTH:
            left, top = _GAP, bottom + _GAP + _LABEL_HEIGHT
        places[name] = Piece(
            left + _GRID, top + _GRID, width, height, old.pivot_x + room, old.pivot_y + room
        )
        _, _, right, its_bottom = _window(places[name])
        left, bottom = max(right, left + _NARROWEST) + _GAP, max(bottom, its_bottom)
    return places


def _window(place: Piece) -> tuple[int, int, int, int]:
    """The left, top, right and bottom of the hole in the card."""
    right, bottom = place.left + place.width, place.top + place.height
    right, bottom = right + -right % _GRID, bottom + -bottom % _GRID
    return place.left - _GRID, place.top - _GRID, right + _GRID, bottom + _GRID
