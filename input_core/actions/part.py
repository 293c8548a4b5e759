"""What a modifier and a trigger have in common: each player runs a copy of their own."""

from __future__ import annotations

from collections import deque
from copy import copy
from typing import TYPE_CHECKING, Any, Self

if TYPE_CHECKING:
    from input_core.player import Player


class Part:
    """A modifier or a trigger: one step of a `Chain`."""

    _arguments: tuple[object, ...]

    def __new__(cls, *arguments: Any, **named: Any) -> Self:
        part = super().__new__(cls)
        part._arguments = (*arguments, *named.values())
        return part

    @property
    def can_rest(self) -> bool:
        """Whether it may be skipped while its action has no input. That is only for speed."""
        return False

    def reset(self) -> None:
        """Set up its state. It is called on each player's copy, and after a cancel."""

    def copy_for(self, player: Player) -> Self:
        """A copy with its own lists and dicts. One that was passed in is the game's, and stays."""
        own = copy(self)
        for name, value in vars(self).items():
            if not any(value is argument for argument in self._arguments):
                setattr(own, name, _own_copy(value, player))
        own.reset()
        return own


def _own_copy(value: Any, player: Player) -> Any:
    if isinstance(value, Part):
        return value.copy_for(player)
    if not isinstance(value, list | dict | set | deque):
        return value
    own = copy(value)
    if isinstance(own, dict):
        own.update({key: _own_copy(each, player) for key, each in own.items()})
    elif isinstance(own, list):
        own[:] = [_own_copy(each, player) for each in own]
    return own
