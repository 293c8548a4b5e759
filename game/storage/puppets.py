"""Loads a fighter's puppet: its skeleton, poses, animations and pictures."""

import warnings
from collections.abc import Collection, Iterator
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from msgspec import Meta
from msgspec.structs import replace
from PIL import Image
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from game.fight.data import Data, FighterData, Name
from game.storage.assets import assets_dir
from game.storage.files import BadFile, exists, list_folder, nearest, read_bytes
from game.storage.puppet_data import Animation, Attack, Build, Effect, Piece, Pose, PuppetData
from game.storage.tables import convert, in_small_letters, read_table

FORMAT_VERSION = 1
UNDERSTUDY = "crane"  # plays any fighter whose own puppet is missing or cannot be read
SIZE_LIMIT = 200_000  # bytes, of a TOML file
PICTURE_SIZE_LIMIT = 20_000_000  # bytes
PICTURE_SIDE_LIMIT = 4096  # texels
LIKE_LIMIT = 16  # poses in a chain of `like`
# Named by their plugins, or Pillow would import every plugin it has to find them.
_PICTURE_FORMATS = (PngImageFile.format, WebPImageFile.format)
_FILE_NAME = "puppet.toml"
_INDEX_NAME = "pieces.toml"
_BUILD_FIELDS = set(Build.__struct_fields__) - {"name"}
_FIELDS = _BUILD_FIELDS | {"borrow", "poses", "animations", "attacks", "effects"}
_BODY_PIECES = ("head", "torso", "arm", "forearm", "hand", "fist", "thigh", "shin", "foot", "rod")


class _Layer(NamedTuple):
    """One file. A later layer adds to the earlier ones and overrides them."""

    path: Path
    table: dict[str, Any]

    def section(self, heading: str) -> Iterator[tuple[str, Any, str]]:
        """Each entry's name and table, and the words that open an error about it."""
        entries = self.table.get(heading, {})
        if not isinstance(entries, dict):
            raise BadFile(f"{self.path}: field '{heading}': expected tables like [{heading}.NAME]")
        for name, table in entries.items():
            yield name, table, f"{self.path}: {heading.removesuffix('s')} '{name}'"


class _IndexHeader(Data, frozen=True, kw_only=True):
    name: Name
    detail: Annotated[int, Meta(ge=1, le=8)]


class _IndexEntry(Data, frozen=True, kw_only=True):
    name: Name
    place: Piece


def load_puppet(folder: Path) -> PuppetData:
    """The puppet in a fighter's folder. A folder with none borrows the first built-in one."""
    return _load_built_in(folder) if folder.is_relative_to(assets_dir()) else _load(folder)


def _load(folder: Path) -> PuppetData:
    layers = _layers(folder)
    path = layers[-1].path
    for field in layers[-1].table:
        _require(field, _FIELDS, f"{path}: field '{field}'", "field")
    fields = {
        field: value
        for layer in layers
        for field, value in layer.table.items()
        if field in _BUILD_FIELDS
    }
    if "pictures" in layers[-1].table and "red_dye" not in layers[-1].table:
        fields.pop("red_dye", None)  # the lender's says nothing about these pictures
    build = convert(fields, Build, "puppet", str(path))
    art = folder if exists(folder / _INDEX_NAME) else layers[1].path.parent
    detail, pieces = _read_index(art / _INDEX_NAME)
    for number, trailer in enumerate(build.trailers):
        _require(trailer.piece, pieces, f"{path}: field 'trailers[{number}].piece'", "piece")
    files = [file.name for file in list_folder(art)]
    for picture in build.pictures:
        _require(picture, files, f"{path}: field 'pictures'", f"file in {art}")
    poses = _poses(layers)
    return PuppetData(
        build=build,
        pictures=tuple(art / picture for picture in build.pictures),
        detail=detail,
        pieces=pieces,
        poses=poses,
        animations=_animations(layers, poses),
        attacks=_attacks(layers, poses),
        effects={
            name: convert(table, Effect, name, place)
            for layer in layers
            for name, table, place in layer.section("effects")
        },
    )


_load_built_in = lru_cache(_load)


def unused_entries(folder: Path, fighter: FighterData) -> Iterator[str]:
    """A message for each attack, animation or effect of the folder's own that is never played."""
    common, *_, own = _layers(folder)
    if own.path.parent == folder:
        for heading in ("attacks", "animations", "effects"):
            known = {*fighter.moves, *common.table[heading]}
            if heading == "animations":
                known |= {f"{move}_held" for move in fighter.moves}
                known |= {stance + end for stance in fighter.stances for end in ("", "_walk")}
            for name, _, place in own.section(heading):
                if name not in known:
                    yield f"{place} is never played: no move or state has this name" + nearest(
                        name, known
                    )


def load_picture(puppet: PuppetData, dye: int) -> Image.Image:
    """The sheet of pieces in one of the puppet's two dyes, as RGBA."""
    path = puppet.pictures[dye]
    data = read_bytes(path, PICTURE_SIZE_LIMIT)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            opened = Image.open(BytesIO(data), formats=_PICTURE_FORMATS)
        picture = opened.convert("RGBA") if max(opened.size) <= PICTURE_SIDE_LIMIT else None
    except Image.DecompressionBombError:
        picture = None
    except (OSError, SyntaxError, ValueError) as error:
        raise BadFile(f"{path}: not a whole PNG or WebP picture") from error
    if picture is None:
        raise BadFile(f"{path}: larger than the limit of {PICTURE_SIDE_LIMIT} texels a side")
    for name, piece in puppet.pieces.items():
        if piece.left + piece.width > picture.width or piece.top + piece.height > picture.height:
            raise BadFile(f"{path}: {_INDEX_NAME} puts the piece '{name}' outside this picture")
    return picture


def _layers(folder: Path) -> list[_Layer]:
    common = _read_built_in(assets_dir() / "poses" / "common.toml")
    lenders = {
        path.parent.name: path for path in sorted(assets_dir().glob(f"fighters/*/{_FILE_NAME}"))
    }
    path = folder / _FILE_NAME
    if not exists(path):
        return [common, _read_built_in(next(iter(lenders.values())))]
    own = _read_built_in(path) if path in lenders.values() else _read(path)
    if "borrow" not in own.table:
        return [common, own]
    lender = str(own.table["borrow"])
    _require(lender, lenders, f"{path}: field 'borrow'", "built-in puppet")
    return [common, _read_built_in(lenders[lender]), own]


def _read(path: Path) -> _Layer:
    table = read_table(path, SIZE_LIMIT, FORMAT_VERSION)
    return _Layer(path, in_small_letters(table, path, as_typed=["pictures"]))


_read_built_in = lru_cache(_read)  # a player's files are read afresh: they may be editing them


def _require(name: str, known: Collection[str], place: str, kind: str = "pose") -> None:
    if name not in known:
        raise BadFile(f"{place}: no {kind} is called '{name}'{nearest(name, known)}")


def _read_index(path: Path) -> tuple[int, dict[str, Piece]]:
    index = _read(path)
    pieces = {
        name: convert({"place": numbers}, _IndexEntry, name, place).place
        for name, numbers, place in index.section("pieces")
    }
    index.table.pop("pieces", None)
    header = convert(index.table, _IndexHeader, "index", str(path))
    if missing := [name for name in _BODY_PIECES if name not in pieces]:
        raise BadFile(f"{path}: field 'pieces': every puppet needs {', '.join(missing)}")
    return header.detail, pieces


def _poses(layers: list[_Layer]) -> dict[str, Pose]:
    """Every pose, by name. `like` is resolved last, so a change to `stand` reaches its copies."""
    written: dict[str, dict[str, Any]] = {}
    places = {}
    for layer in layers:
        for name, table, place in layer.section("poses"):
            pose = convert(table, Pose, name, place)
            fields = {field: getattr(pose, field) for field in table}
            if pose.like or name not in written:
                written[name], places[name] = fields, f"{place}: field 'like'"
            else:
                written[name] |= fields

    def resolve(name: str, depth: int = 0) -> Pose:
        like = written[name].get("like")
        if like is None:
            return Pose(name=name, **written[name])
        _require(like, written, places[name])
        if depth == LIKE_LIMIT:
            raise BadFile(f"{places[name]}: goes in a circle, or through over {LIKE_LIMIT} poses")
        return replace(resolve(like, depth + 1), name=name, **written[name])

    return {name: resolve(name) for name in reversed(written)}


def _animations(layers: list[_Layer], poses: dict[str, Pose]) -> dict[str, Animation]:
    animations = {}
    for layer in layers:
        for name, table, place in layer.section("animations"):
            animation = animations[name] = convert(table, Animation, name, place)
            for key in animation.keys:
                _require(key.pose, poses, f"{place}: field 'keys'")
            if any(later.at <= earlier.at for earlier, later in pairwise(animation.keys)):
                raise BadFile(f"{place}: field 'keys': each must come later than the one before")
    return animations


def _attacks(layers: list[_Layer], poses: dict[str, Pose]) -> dict[str, Attack]:
    attacks = {}
    for layer in layers:
        for name, table, place in layer.section("attacks"):
            attack = attacks[name] = convert(table, Attack, name, place)
            for field in table:
                value = getattr(attack, field)
                for pose in [value] if isinstance(value, str) else value:
                    _require(pose, poses, f"{place}: field '{field}'")
                    if field in ("strike", "finish") and not poses[pose].strikes:
                        raise BadFile(
                            f"{place}: field '{field}': the pose '{pose}' must say what it "
                            'strikes with, such as strikes = ["lead_hand"]'
                        )
    return attacks
