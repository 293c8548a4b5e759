"""Where the fighters stand when practice begins again."""

from enum import StrEnum
from typing import Literal

from msgspec.structs import replace

from game.fight.fight import Fight, Snapshot
from game.fight.setup import Setup


class Marks(StrEnum):
    APART = "Apart"
    CLOSE = "Close"
    DUMMY_CORNERED = "Dummy cornered"
    PLAYER_CORNERED = "You cornered"


_CORNERED: dict[Marks, Literal[0, 1]] = {Marks.PLAYER_CORNERED: 0, Marks.DUMMY_CORNERED: 1}


def opening(setup: Setup, marks: Marks) -> Snapshot:
    """The first moment of a fight. Any fight between the same two can be restored to it."""
    if marks is not Marks.APART:
        setup = replace(setup, distance="close", cornered=_CORNERED.get(marks))
    return Fight(setup).snapshot()
