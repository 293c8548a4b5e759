"""Where the fighters stand when practice begins again."""

from enum import StrEnum

from msgspec.structs import replace

from game.fight.fight import Fight, Snapshot
from game.fight.setup import Setup
from game.fight.world import WALL_MARGIN


class Marks(StrEnum):
    APART = "Apart"
    CLOSE = "Close"
    DUMMY_CORNERED = "Dummy cornered"
    PLAYER_CORNERED = "You cornered"


def opening(setup: Setup, marks: Marks) -> Snapshot:
    """The first moment of a fight. Any fight between the same two can be restored to it."""
    fight = Fight(setup if marks is Marks.APART else replace(setup, distance="close"))
    if marks in (Marks.DUMMY_CORNERED, Marks.PLAYER_CORNERED):
        cornered = fight.fighters[marks is Marks.DUMMY_CORNERED]
        shift = -cornered.facing * (setup.stage.half_width - WALL_MARGIN) - cornered.x
        for fighter in fight.fighters:
            fighter.x += shift
    return fight.snapshot()
