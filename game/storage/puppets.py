"""Loads a fighter's puppet: its skeleton, poses, animations and pictures."""

import warnings
from collections.abc import Collection, Iterator
from functools import lru_cache
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from msgspec import Meta
from msgspec.structs import replace
from PIL import Image
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from game.fight.data import Data, Name
from game.storage.assets import assets_dir
from game.storage.files import Faults, exists, list_folder
from game.storage.puppet_data import (
    BODY_PIECES,
    Animation,
    Attack,
    Build,
    Effect,
    Piece,
    Pose,
    PuppetData,
)
from game.storage.scaled_pictures import size_before_scaling
from game.storage.tables import convert, in_small_letters, read_table
from input_core.files.reading import BadFile, read_bytes
from input_core.wording import nearest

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
_Entry = TypeVar("_Entry", Pose, Animation, Attack, Effect)
_BUILD_FIELDS = set(Build.__struct_fields__) - {"name"}
_FIELDS = _BUILD_FIELDS | {"borrow", "poses", "animations", "attacks", "effects"}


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
    faults = Faults()
    layers = _layers(folder)
    path = layers[-1].path
    for field in layers[-1].table:
        with faults.noted():
            _require(field, _FIELDS, f"{path}: field '{field}'", "field")
    build, detail = None, 0
    pieces: dict[str, Piece] = {}
    with faults.noted():
        build = _build(layers)
    with faults.noted():
        detail, pieces = _read_index(_art_folder(folder, layers) / _INDEX_NAME)
    for number, trailer in enumerate(build.trailers if build and pieces else ()):
        with faults.noted():
            _require(trailer.piece, pieces, f"{path}: field 'trailers[{number}].piece'", "piece")
    pictures = _find_pictures(folder, layers, faults)
    poses = _poses(layers, faults)
    animations = _animations(layers, poses, faults)
    attacks = _attacks(layers, poses, faults)
    effects = {each.name: each for each, _, _ in _entries(layers, "effects", Effect, faults)}
    faults.raise_any()
    assert build
    return PuppetData(
        build=build,
        pictures=(pictures[0], pictures[-1]),
        detail=detail,
        pieces=pieces,
        poses={name: pose for name, pose in poses.items() if pose},
        animations=animations,
        attacks=attacks,
        effects=effects,
    )


def _build(layers: list[_Layer]) -> Build:
    fields = {
        field: value
        for layer in layers
        for field, value in layer.table.items()
        if field in _BUILD_FIELDS
    }
    if "pictures" in layers[-1].table and "red_dye" not in layers[-1].table:
        fields.pop("red_dye", None)  # the lender's says nothing about these pictures
    build = convert(fields, Build, "puppet", str(layers[-1].path))
    return build if len(build.pictures) == 2 else replace(build, red_dye=None)


def _art_folder(folder: Path, layers: list[_Layer]) -> Path:
    """Where the puppet's `pieces.toml` is: in its own folder, or else in the lender's.

    With no `puppet.toml`, the pictures have the lender's names. Pieces without them are not used.
    """
    lender = layers[1]
    is_drawn = exists(folder / _FILE_NAME) or exists(folder / lender.table["pictures"][0])
    return folder if is_drawn and exists(folder / _INDEX_NAME) else lender.path.parent


def _find_pictures(folder: Path, layers: list[_Layer], faults: Faults) -> list[Path]:
    """A picture that the puppet names itself is looked for in its own folder first."""
    naming = next((layer for layer in reversed(layers) if "pictures" in layer.table), layers[-1])
    places = [_art_folder(folder, layers), *([folder] if naming.path.parent == folder else [])]
    files = {file.name: file for place in places for file in list_folder(place)}
    names, found = naming.table.get("pictures"), []
    for name in names[:2] if isinstance(names, list) else ():
        if isinstance(name, str):  # `_build` reports anything else
            with faults.noted():
                _require(name, files, f"{layers[-1].path}: field 'pictures'", f"file in {folder}")
                found.append(files[name])
    return found


_load_built_in = lru_cache(_load)


def unused_entries(folder: Path, moves: Collection[str], stances: Collection[str]) -> Iterator[str]:
    """A message for each attack, animation or effect of the folder's own that is never played."""
    common, *_, own = _layers(folder)
    if own.path.parent == folder:
        for heading in ("attacks", "animations", "effects"):
            known = {*moves, *common.table[heading]}
            if heading == "animations":
                known |= {f"{move}_held" for move in moves}
                known |= {stance + end for stance in stances for end in ("", "_walk")}
            for name, _, place in own.section(heading):
                if name not in known:
                    hint = nearest(name, known)
                    yield f"{place} is never played: no move or state has this name{hint}"


def load_picture(puppet: PuppetData, dye: int) -> Image.Image:
    """The sheet of pieces in one of the puppet's two dyes, as RGBA."""
    picture = _read_picture(puppet.pictures[dye])
    _require_room(puppet.pictures[dye], picture, puppet.pieces)
    if dye and len(puppet.build.pictures) == 1:
        red, green, blue, alpha = picture.split()
        return Image.merge("RGBA", (blue, green, red, alpha))
    return picture


def picture_faults(folder: Path) -> Faults:
    """What is wrong with a puppet's pictures, even if its other files have mistakes too."""
    faults, layers = Faults(), _layers(folder)
    pieces: dict[str, Piece] = {}
    with faults.noted():
        _, pieces = _read_index(_art_folder(folder, layers) / _INDEX_NAME)
    for path in _find_pictures(folder, layers, faults):
        with faults.noted():
            picture = _read_picture(path)
            with faults.noted():
                _require_room(path, picture, pieces)
            if fault := opacity_fault(path, picture.getchannel("A")):
                raise BadFile(fault)
    return faults


def opacity_fault(path: Path, alpha: Image.Image) -> str:
    """A message if nothing in a picture is transparent, or else "". It can still be drawn."""
    cause = "nothing in it is transparent, so every piece would be a rectangle"
    return "" if alpha.histogram()[0] else f"{path}: {cause}; save it with a transparent background"


def _read_picture(path: Path) -> Image.Image:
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
    return picture


def _require_room(path: Path, picture: Image.Image, pieces: dict[str, Piece]) -> None:
    if pieces and (size := size_before_scaling(picture, pieces)):
        raise BadFile(
            f"{path}: it has been scaled to {picture.width} by {picture.height}, so the pieces are "
            f"not where {_INDEX_NAME} puts them; save it at {size[0]} by {size[1]}"
        )
    for name, piece in pieces.items():
        if piece.left + piece.width > picture.width or piece.top + piece.height > picture.height:
            width = max(each.left + each.width for each in pieces.values())
            height = max(each.top + each.height for each in pieces.values())
            raise BadFile(
                f"{path}: {_INDEX_NAME} puts the piece '{name}' outside this picture, which is "
                f"{picture.width} by {picture.height}; the pieces need {width} by {height}"
            )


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
    index, faults, pieces, names = _read(path), Faults(), {}, []
    for name, numbers, place in index.section("pieces"):
        names.append(name)
        with faults.noted():
            pieces[name] = convert({"place": numbers}, _IndexEntry, name, place).place
    index.table.pop("pieces", None)
    with faults.noted():
        header = convert(index.table, _IndexHeader, "index", str(path))
    if missing := [name for name in BODY_PIECES if name not in names]:
        faults.append(f"{path}: field 'pieces': every puppet needs {', '.join(missing)}")
    faults.raise_any()
    return header.detail, pieces


def _entries(
    layers: list[_Layer], heading: str, kind: type[_Entry], faults: Faults
) -> list[tuple[_Entry, Collection[str], str]]:
    """Each sound entry under a heading, the fields that it gives, and its place for a message."""
    entries = []
    for layer in layers:
        with faults.noted():
            for name, table, place in layer.section(heading):
                with faults.noted():
                    entries.append((convert(table, kind, name, place), table.keys(), place))
    return entries


def _poses(layers: list[_Layer], faults: Faults) -> dict[str, Pose | None]:
    """Every pose, by name. One with a mistake is None, so that its users are not blamed too.

    `like` is resolved last, so a change to `stand` reaches its copies.
    """
    written: dict[str, dict[str, Any]] = {}
    places = {}
    for pose, given, place in _entries(layers, "poses", Pose, faults):
        fields = {field: getattr(pose, field) for field in given}
        if pose.like or pose.name not in written:
            written[pose.name], places[pose.name] = fields, f"{place}: field 'like'"
        else:
            written[pose.name] |= fields
    poses: dict[str, Pose | None] = dict.fromkeys(reversed(written))
    with faults.noted():
        poses |= {name: None for name, _, _ in layers[-1].section("poses")}

    def resolve(name: str, depth: int = 0) -> Pose | None:
        if name not in written:
            return None
        like = written[name].get("like")
        if like is None:
            return Pose(name=name, **written[name])
        if like not in poses:
            del written[name]  # so that it is reported once, and not for each of its users
        _require(like, poses, places[name])
        if depth == LIKE_LIMIT:
            raise BadFile(f"{places[name]}: goes in a circle, or through over {LIKE_LIMIT} poses")
        base = resolve(like, depth + 1)
        return replace(base, name=name, **written[name]) if base else None

    for name in poses:
        with faults.noted():
            poses[name] = resolve(name)
    return poses


def _animations(
    layers: list[_Layer], poses: Collection[str], faults: Faults
) -> dict[str, Animation]:
    animations = {}
    for animation, _, place in _entries(layers, "animations", Animation, faults):
        animations[animation.name] = animation
        for key in animation.keys:
            with faults.noted():
                _require(key.pose, poses, f"{place}: field 'keys'")
        if any(later.at <= earlier.at for earlier, later in pairwise(animation.keys)):
            faults.append(f"{place}: field 'keys': each must come later than the one before")
    return animations


def _attacks(
    layers: list[_Layer], poses: dict[str, Pose | None], faults: Faults
) -> dict[str, Attack]:
    attacks = {}
    for attack, given, place in _entries(layers, "attacks", Attack, faults):
        attacks[attack.name] = attack
        for field in given:
            value = getattr(attack, field)
            for name in [value] if isinstance(value, str) else value:
                with faults.noted():
                    _require(name, poses, f"{place}: field '{field}'")
                    if field in ("strike", "finish") and (pose := poses[name]) and not pose.strikes:
                        raise BadFile(
                            f"{place}: field '{field}': the pose '{name}' must say what it "
                            'strikes with, such as strikes = ["lead_hand"]'
                        )
    return attacks
