"""What some contexts let a player change: their slots and options, and which slots are rivals."""

from collections.abc import Iterator, Sequence

from input_core.actions.bindings import Bindings
from input_core.actions.context import Mapping, MappingContext
from input_core.actions.modifiers.base import Collection
from input_core.actions.options import Option
from input_core.actions.part import Part
from input_core.actions.source_text import read_sources
from input_core.actions.sources import Slot, Source, axis_count, parts_of, slots_in
from input_core.actions.swapping import Table, overlap
from input_core.errors import MappingError, check_types
from input_core.wording import nearest


class Slots:
    """Reads groups of contexts. It looks afresh each time, because a file may be reloaded."""

    def __init__(self, groups: Sequence[MappingContext | Sequence[MappingContext]]) -> None:
        self._groups = [list(each) if isinstance(each, Sequence) else [each] for each in groups]
        for group in self._groups:
            for context in group:
                check_types(self, MappingContext, groups=context)

    def table(self, bindings: Bindings) -> Table:
        """What every slot holds under these bindings, in the order that they were mapped."""
        table: Table = {}
        for mapping in self._mappings():
            for slot in slots_in(mapping.source):
                table[slot.name] = table.get(slot.name) or bindings.filling(slot)
        return table

    def options(self) -> dict[str, Option]:
        options: dict[str, Option] = {}
        for mapping in self._mappings():
            parts = (*mapping.modifiers, *mapping.action.modifiers, *mapping.all_triggers)
            for option in _options_in(parts):
                options.setdefault(option.name, option)
        return options

    def uses(self, slot: str) -> list[Mapping]:
        """The mappings that have the slot. Raises `MappingError` if there is none."""
        if uses := [mapping for mapping in self._mappings() if slot in _names_in(mapping)]:
            return uses
        raise MappingError(f"no slot is called '{slot}'{nearest(slot, self.table(Bindings()))}")

    def rivals(self, slot: str) -> list[str]:
        """The slots that can be live at the same time as this one, and itself."""
        names = (name for mapping in self._mappings(slot) for name in _names_in(mapping))
        return list(dict.fromkeys(names))

    def kept_for(self, slot: str, source: Source) -> str | None:
        """The action beside this slot that has the control for good, with no slot, if any."""
        for mapping in self._mappings(slot):
            sources: Sequence[Source | None] = parts_of(mapping.source)
            for fixed in sources or [mapping.source]:
                has_no_slot = fixed and not any(slots_in(fixed))
                if has_no_slot and overlap(source, read_sources(fixed)[0]):
                    return mapping.action.name
        return None

    def axis_count(self, slot: str, defaults: Bindings) -> int:
        """Whether the slot is for a button (0), an axis (1) or a stick (2)."""
        if default := self.table(defaults)[slot]:
            return max(map(axis_count, default))
        whole = [mapping for mapping in self.uses(slot) if isinstance(mapping.source, Slot)]
        return min(2, whole[0].action.type.value) if whole else 0

    def _mappings(self, slot: str | None = None) -> list[Mapping]:
        """The mappings of every group, or only of the groups that have this slot."""
        groups = [[each for context in group for each in context.use()] for group in self._groups]
        if slot is not None:
            groups = [group for group in groups if any(slot in _names_in(each) for each in group)]
        return [mapping for group in groups for mapping in group]


def _names_in(mapping: Mapping) -> list[str]:
    return [slot.name for slot in slots_in(mapping.source)]


def _options_in(parts: Sequence[Part]) -> Iterator[Option]:
    for part in parts:
        if isinstance(part, Option):
            yield part
        elif isinstance(part, Collection):
            yield from _options_in(part.modifiers)
