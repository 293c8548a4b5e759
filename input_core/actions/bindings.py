"""A table of which control fills each slot. A preset is simply one that the game ships."""

from collections.abc import Iterator, Mapping

from input_core.devices.controls import Control, Kind, control_named
from input_core.errors import MappingError

_PRESSABLE = (Kind.BUTTON, Kind.ONE_WAY)


def can_replace(old: Control, new: Control) -> bool:
    """Buttons and triggers can stand in for each other; anything else only for its own kind."""
    return old.kind is new.kind or (old.kind in _PRESSABLE and new.kind in _PRESSABLE)


class Bindings(Mapping[str, Control]):
    """A table of the control in each `Slot`. It is immutable, and takes controls or their ids."""

    def __init__(self, table: Mapping[str, Control | str] | None = None) -> None:
        self._table = {
            slot: control if isinstance(control, Control) else control_named(control)
            for slot, control in (table or {}).items()
        }

    def __getitem__(self, slot: str) -> Control:
        return self._table[slot]

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)

    def __repr__(self) -> str:
        return f"Bindings({self.saved()})"

    def saved(self) -> dict[str, str]:
        """The table as plain text for TOML or JSON, which `Bindings` loads again."""
        return {slot: control.id for slot, control in self.items()}

    def conflict(self, slot: str, control: Control) -> str | None:
        """The other slot that has this control."""
        return next((name for name, used in self.items() if used is control and name != slot), None)

    def rebound(self, slot: str, control: Control) -> "Bindings":
        """A new table with one slot changed. A slot that had the control gets the old one."""
        old = self.get(slot)
        if old and not can_replace(old, control):
            raise MappingError(
                f"'{slot}' takes {old.kind.value}, and {control.id} is {control.kind.value}"
            )
        table = {**self._table, slot: control}
        if other := self.conflict(slot, control):
            if old:
                table[other] = old
            else:
                del table[other]
        return Bindings(table)
