"""Switching actions off for one player."""

from dataclasses import dataclass

from input_core.actions.action import Action
from input_core.devices.masks import Restriction


@dataclass(frozen=True, eq=False)
class Lock(Restriction):
    """A restriction that turns actions off for one player: all of them, if it names none."""

    actions: tuple[Action, ...]
