"""Clear space is left out when a picture is drawn, and nothing else is."""

import json

import pytest
from PIL import Image, ImageDraw

from game.view.puppets.outlines import Outline, outlines
from game.view.unpacking import BAKED, read_costume
from tests.view.puppets.figures import PUPPETS, picture, puppet


@pytest.mark.parametrize("sheet", ["pieces", "frame", "scenery", "river", "mountain", "soft"])
def test_a_pictures_patches_cover_all_of_it_once(sheet):
    with Image.open(BAKED / f"{sheet}.png") as image:
        cover = image.getchannel("A")
    for name, (box, _, patches) in json.loads((BAKED / f"{sheet}.json").read_bytes()).items():
        left_over = cover.crop(box)
        width, height = left_over.size
        covered, area = Image.new("L", left_over.size), 0
        for left, bottom, right, top in patches:
            edges = left * width, (1 - top) * height, right * width, (1 - bottom) * height
            patch = [round(edge) for edge in edges]
            left_over.paste(0, patch)
            covered.paste(1, patch)
            area += (patch[2] - patch[0]) * (patch[3] - patch[1])
        assert left_over.getbbox() is None, name
        assert covered.histogram()[1] == area, name


def test_most_of_a_ring_is_left_out():
    patches = json.loads((BAKED / "pieces.json").read_bytes())["halo"][2]
    assert sum((right - left) * (top - bottom) for left, bottom, right, top in patches) < 0.6


def share_drawn(cover, pieces, cut):
    """Of the pieces' rectangles. Fails if an outline cuts into its piece, or leaves its space."""
    drawn = 0
    for name, piece in pieces.items():
        outline = cut[name]
        assert 0 <= outline.top < outline.bottom <= piece.height
        for left, right in zip(outline.lefts, outline.rights, strict=True):
            assert 0 <= left <= right <= piece.width
            drawn += (right - left) / 2 * (outline.bottom - outline.top)
        for y in range(piece.height):
            row = cover.crop(
                (piece.left, piece.top + y, piece.left + piece.width, piece.top + y + 1)
            )
            if filled := row.getbbox():
                left, right = outline.sides(y + 0.5)
                assert outline.top <= y < outline.bottom, name
                assert left - 0.01 <= filled[0] and filled[2] <= right + 0.01, name
    return drawn / sum(piece.width * piece.height for piece in pieces.values())


@pytest.mark.parametrize("dye", [0, 1])
@pytest.mark.parametrize("name", PUPPETS)
def test_a_puppets_outlines_hold_all_of_its_hide_and_of_the_light_behind_it(name, dye):
    costume, pieces = read_costume(name, dye), puppet(name).pieces
    assert share_drawn(picture(name, dye).getchannel("A"), pieces, costume.piece_outlines) < 0.85
    silhouettes = Image.frombytes("L", costume.silhouettes.size, costume.silhouettes.data)
    assert share_drawn(silhouettes, pieces, costume.silhouette_outlines) < 0.95


@pytest.mark.parametrize("level", [0, 255])
def test_a_piece_that_is_all_clear_or_all_filled_keeps_its_rectangle(level):
    data = puppet("crane")
    cut = outlines(data, Image.new("L", picture("crane").size, level), 3)
    assert cut == {name: Outline.whole(piece) for name, piece in data.pieces.items()}


def test_a_players_own_picture_may_have_any_shape():
    data, cover = puppet("crane"), Image.new("L", picture("crane").size)
    pen = ImageDraw.Draw(cover)
    for start in range(0, cover.width, 97):
        pen.line((start, 0, cover.width - start, cover.height), 1)
    assert share_drawn(cover, data.pieces, outlines(data, cover, 0)) < 1
