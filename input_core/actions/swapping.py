"""Puts a control into a slot, and settles what becomes of whoever had it.

One control must not do two things. So whoever had it gets the slot's old control in exchange. That
works for one key of WASD too, so every button has a `Place` of its own.
"""

from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple

from input_core.actions.source_text import spell_source
from input_core.actions.sources import AsButton, Shortcut, Source, axis_count, parts_of
from input_core.devices.controls import Control, Kind
from input_core.errors import MappingError

Table = dict[str, tuple[Source, ...]]
_SHAPES = ("a button", "an axis", "a stick")


class Place(NamedTuple):
    """Where one control is: in a slot's list and, for WASD or the like, in which of its parts."""

    slot: str
    index_in_slot: int = 0
    part: int | None = None


def swapped(
    table: Table,
    place: Place,
    new: Source,
    rivals: Callable[[str], Collection[str]],
    may_hold: Callable[[str, Source], bool] = lambda slot, source: True,
) -> tuple[Table, list[Place]]:
    """The table with `new` in a place, and the places that lost it. Raises `MappingError`.

    `rivals` gives the slots that must not share a control with a slot, itself among them.
    """
    old = source_at(table, place)
    if old and axis_count(old) != axis_count(new):
        wanted, given = _SHAPES[axis_count(old)], _SHAPES[axis_count(new)]
        raise MappingError(f"'{place.slot}' takes {wanted}, and {spell_source(new)} is {given}")
    if old and overlap(old, new) and not parts_of(old):
        return table, []  # it is there already, and keeps any threshold of its own
    losers = [each for each in holders(table, new, rivals(place.slot)) if not _is_in(each, place)]
    before, table = table, _with(table, place, new)
    for loser in reversed(losers):  # from the end, so that a removal moves no other loser
        lost = source_at(before, loser)
        assert lost
        is_free = old and not holders(table, old, rivals(loser.slot))
        if old and is_free and axis_count(lost) == axis_count(old) and may_hold(loser.slot, old):
            table = _with(table, loser, old)
        elif loser.part is None and axis_count(lost) <= axis_count(new):
            table = _with(table, loser, None)
        else:  # a button must not cost the player a whole stick
            raise MappingError(f"That control is needed for '{loser.slot}'")
    return table, losers


def holders(table: Table, source: Source, among: Collection[str]) -> list[Place]:
    """The places in these slots that one movement would work, along with this source."""
    return [place for place, held in places(table, among) if overlap(source, held)]


def places(table: Table, among: Collection[str]) -> Iterator[tuple[Place, Source]]:
    for slot in among:
        for index, source in enumerate(table.get(slot, ())):
            for part, button in enumerate(parts_of(source)):
                yield Place(slot, index, part), button
            if not parts_of(source):
                yield Place(slot, index), source


def source_at(table: Table, place: Place) -> Source | None:
    if place.index_in_slot >= len(table[place.slot]):
        return None
    source = table[place.slot][place.index_in_slot]
    return source if place.part is None else parts_of(source)[place.part]


def overlap(one: Source, other: Source) -> bool:
    """Whether one movement would work both. Two halves of an axis do not, nor S and Ctrl+S."""
    return not _movements(one).isdisjoint(_movements(other))


def _is_in(inner: Place, outer: Place) -> bool:
    return inner == outer or inner._replace(part=None) == outer


def _with(table: Table, place: Place, source: Source | None) -> Table:
    slot, index, part = place
    sources = list(table[slot])
    if part is not None:
        buttons: list[Any] = parts_of(sources[index])
        buttons[part] = source
        adapter: Any = type(sources[index])
        source = adapter(*buttons)
    sources[index : index + 1] = [source] if source else []
    return table | {slot: tuple(sources)}


def _movements(source: Source) -> set[object]:
    match source:
        case Control(kind=Kind.BUTTON | Kind.ONE_WAY) | Shortcut():
            return {source}
        case Control():
            return {(axis, sign) for axis in source.axes or (source,) for sign in (1, -1)}
        case AsButton(Control() as control, sign):
            return {(control, sign)} if axis_count(control) else {control}
    return {movement for part in parts_of(source) for movement in _movements(part)}
