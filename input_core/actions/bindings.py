"""A table of what fills each slot. A preset is simply one that the game ships."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from input_core.actions.source_text import read_sources, spell_source
from input_core.actions.sources import AsButton, Shortcut, Slot, Source, axis_count, parts_of
from input_core.devices.controls import Control, Kind
from input_core.errors import MappingError

Table = dict[str, tuple[Source, ...]]
_SHAPES = ("a button", "an axis", "a stick")


class Bindings(Mapping[str, Control]):
    """A table of what is in each `Slot`: one source, a list of them, or None. It is immutable.

    A source may be text, such as "space" or "ctrl+s". `bindings[slot]` is the slot's first
    control, and `sources` gives all that it holds. To let players change it, use a `Remapper`.
    """

    def __init__(self, table: Mapping[str, Source | Sequence[Source] | None] | None = None) -> None:
        given = table.table if isinstance(table, Bindings) else table or {}
        self.table: Table = {slot: read_sources(each) for slot, each in given.items()}
        self._first = {slot: controls_of(each[0])[0] for slot, each in self.table.items() if each}

    def __getitem__(self, slot: str) -> Control:
        """The first control in a slot."""
        return self._first[slot]

    def __iter__(self) -> Iterator[str]:
        """The slots that have a control."""
        return iter(self._first)

    def __len__(self) -> int:
        """How many slots have a control."""
        return len(self._first)

    def __eq__(self, other: object) -> bool:
        return self.table == other.table if isinstance(other, Bindings) else self._first == other

    def __repr__(self) -> str:
        return f"Bindings({self.saved()})"

    def sources(self, slot: str) -> tuple[Source, ...] | None:
        """All that a slot holds; None if the table says nothing of it."""
        return self.table.get(slot)

    def saved(self) -> dict[str, Any]:
        """The table as plain text for TOML or JSON, which `Bindings` loads again."""
        spelled = {slot: list(map(spell_source, each)) for slot, each in self.table.items()}
        return {slot: each[0] if len(each) == 1 else each for slot, each in spelled.items()}

    def conflict(self, slot: str, control: Source) -> str | None:
        """Another slot that has this control."""
        others = [name for name in self.table if name != slot]
        return next(iter(slots_that_hold(self.table, read_sources(control)[0], others)), None)

    def rebound(self, slot: str, control: Source | None) -> "Bindings":
        """A new table with this in place of the slot's first source; None empties the slot.

        A slot that had the control gets the old one. This knows nothing of contexts, so all the
        table's slots compete. A `Remapper` knows which can be live together.
        """
        if control is None:
            return Bindings({**self.table, slot: ()})
        [new], old = read_sources(control), next(iter(self.table.get(slot, ())), None)
        if old and axis_count(old) != axis_count(new):
            wanted, given = _SHAPES[axis_count(old)], _SHAPES[axis_count(new)]
            raise MappingError(f"'{slot}' takes {wanted}, and {spell_source(new)} is {given}")
        other = self.conflict(slot, new)
        return Bindings(exchanged(self.table, slot, old, new, [other] if other else []))


def filling_of(slot: Slot, bindings: Bindings) -> tuple[Source, ...]:
    """What is in a slot now: the table's entry, or else the slot's default."""
    sources = bindings.sources(slot.name)
    return read_sources(slot.default) if sources is None else sources


def exchanged(table: Table, slot: str, old: Source | None, new: Source, losers: list[str]) -> Table:
    """The table with `new` for `old` in a slot. The first loser of `new` gets `old`, if it fits."""
    own = [new if each == old else each for each in table.get(slot, ())] + [new] * (old is None)
    changed = {**table, slot: tuple(dict.fromkeys(own))}
    for loser in losers:
        fits = old is not None and loser == losers[0]
        changed[loser] = tuple(
            old if old and overlap(each, new) else each
            for each in table[loser]
            if not overlap(each, new) or (fits and old and axis_count(old) == axis_count(each))
        )
    return changed


def slots_that_hold(table: Table, source: Source, among: list[str]) -> list[str]:
    return [slot for slot in among if any(overlap(source, each) for each in table.get(slot, ()))]


def controls_of(source: Source) -> list[Control]:
    """The controls of a source that has no slot in it. A shortcut's modifiers do not count."""
    if isinstance(source, Control):
        return [source]
    inner = [source.control] if isinstance(source, AsButton | Shortcut) else parts_of(source)
    if not inner:
        raise MappingError(f"{source!r} is not a control")
    return [control for each in inner for control in controls_of(each)]


def overlap(one: Source, other: Source) -> bool:
    """Whether one movement would work both. Two halves of an axis do not, nor S and Ctrl+S."""
    return not _movements(one).isdisjoint(_movements(other))


def _movements(source: Source) -> set[object]:
    match source:
        case Control(kind=Kind.BUTTON | Kind.ONE_WAY) | Shortcut():
            return {source}
        case Control():
            return {(axis, sign) for axis in source.axes or (source,) for sign in (1, -1)}
        case AsButton(Control() as control, sign):
            return {(control, sign)} if axis_count(control) else {control}
    return {movement for part in parts_of(source) for movement in _movements(part)}
