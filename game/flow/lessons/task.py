"""What a lesson is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.fight.data import FighterData, Move
from game.flow.lessons import coaching, partner
from game.flow.lessons.attempt import Attempt
from game.flow.lessons.coaching import Coach
from game.flow.lessons.partner import Partner
from game.flow.practice.marks import Marks
from input_core.gestures import InputFrame

Goal = Callable[[Attempt], bool]  # asked after each step
# A move's command, or a phrase of directions (6 is forward), slots such as `use`, and words.
Shown = Move | tuple[int | str, ...]


class Task(NamedTuple):
    words: str
    shown: Shown
    goal: Goal
    hands: Sequence[InputFrame]  # the demonstration, tick by tick
    coach: Coach = coaching.silent
    partner: Partner = partner.stands
    marks: Marks = Marks.APART
    sides_swapped: bool = False
    prop: str | None = None  # in front of the player
    meter: int = 0  # the player's, to begin with. The meter is in sight only if there is some
    starts_over: bool = False  # after a failed try, which may have spoiled its distance
    allows_shortcut: bool = False  # the Throw and Special buttons count


class Lesson(NamedTuple):
    name: str  # as saved in the player's progress, so it never changes
    title: str
    idea: str
    fighters: tuple[FighterData, FighterData]
    tasks: tuple[Task, ...]
