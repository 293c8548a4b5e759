"""A table of what fills each slot. A preset is simply one that the game ships."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from input_core.actions.source_text import read_sources, spell_source
from input_core.actions.sources import Slot, Source, controls_of
from input_core.actions.swapping import Place, Table, swapped
from input_core.devices.controls import Control


class Bindings(Mapping[str, Control]):
    """A table of what is in each `Slot`: one source, a list of them, or None. It is immutable.

    A source may be text, such as "space" or "ctrl+s". `bindings[slot]` is the slot's first
    control, and `sources` gives all that it holds. To let players change it, use a `Remapper`.
    """

    def __init__(self, table: Mapping[str, Source | Sequence[Source] | None] | None = None) -> None:
        given = table.table if isinstance(table, Bindings) else table or {}
        self.table: Table = {slot: read_sources(each) for slot, each in given.items()}
        self.preset = self  # the table that a player's changes were made to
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

    def filling(self, slot: Slot) -> tuple[Source, ...]:
        """What is in a slot now: the table's entry, or else the slot's default."""
        sources = self.sources(slot.name)
        return read_sources(slot.default) if sources is None else sources

    def saved(self) -> dict[str, Any]:
        """The table as plain text for TOML or JSON, which `Bindings` loads again."""
        spelled = {slot: list(map(spell_source, each)) for slot, each in self.table.items()}
        return {slot: each[0] if len(each) == 1 else each for slot, each in spelled.items()}

    def changed(self, changes: Table, *, without: Sequence[str] = ()) -> "Bindings":
        """A new table with these slots changed or left out. It remembers its preset."""
        table = {slot: each for slot, each in self.table.items() if slot not in without}
        changed = Bindings(table | changes)
        changed.preset = self.preset
        return changed

    def rebound(self, slot: str, control: Source) -> "Bindings":
        """A new table with this as the slot's first source. A slot that had it gets the old one."""
        [new] = read_sources(control)
        table = self.table | {slot: self.table.get(slot, ())}
        return self.changed(swapped(table, Place(slot), new, rivals=lambda _: table)[0])
