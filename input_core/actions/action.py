"""What the player means, such as jump, apart from which control says it."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass

from input_core.actions.merging import Merge
from input_core.actions.modifiers.base import Modifier
from input_core.actions.triggers.base import Trigger
from input_core.actions.values import ValueType
from input_core.errors import MappingError, check_types


@dataclass(frozen=True, eq=False)
class Action:
    """Something that a player can do, such as jump, whichever control does it.

    It holds no state. Each player has their own, which is `player[action]`.

    `carries_over` says whether a control that is already held counts once a context or a lock
    lets it through. By default an axis does, so walking goes on after a menu, and a bool does
    not, so the button that closed the menu does not attack.
    """

    name: str
    type: ValueType = ValueType.BOOL
    _: KW_ONLY
    modifiers: Sequence[Modifier] = ()
    triggers: Sequence[Trigger] = ()
    merge: Merge = Merge.LARGEST
    carries_over: bool | None = None

    def __post_init__(self) -> None:
        check_types(self, str, name=self.name)
        check_types(self, ValueType, type=self.type)
        check_types(self, Merge, merge=self.merge)
        check_parts(self.name, self.modifiers, self.triggers)
        object.__setattr__(self, "modifiers", tuple(self.modifiers))
        object.__setattr__(self, "triggers", tuple(self.triggers))
        if self.carries_over is None:
            object.__setattr__(self, "carries_over", self.type is not ValueType.BOOL)

    def __repr__(self) -> str:
        return f"Action({self.name!r})"

    def redefine(self, like: "Action") -> "Action":
        """Take another's settings, when its file is reloaded. The game keeps this object."""
        vars(self).update(vars(like))
        return self


def check_parts(name: str, modifiers: Sequence[Modifier], triggers: Sequence[Trigger]) -> None:
    for parts, expected in ((modifiers, Modifier), (triggers, Trigger)):
        if not isinstance(parts, Sequence):
            raise MappingError(f"'{name}': {expected.__name__.lower()}s must come in a list")
        for part in parts:
            if not isinstance(part, expected):
                hint = f"; write {part.__name__}()" if isinstance(part, type) else ""
                raise MappingError(f"'{name}': {part!r} is not a {expected.__name__}{hint}")
    for needed in (needed for trigger in triggers for needed in trigger.needs):
        if not isinstance(needed, Action):
            raise MappingError(f"'{name}': a chord or gesture takes actions, not {needed!r}")
