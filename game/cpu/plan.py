"""What the computer means to do with its hands over the next ticks."""

from collections.abc import Callable
from typing import NamedTuple

from input_core.gestures import InputFrame

FORWARD, BACK, DOWN = 6, 4, 2
CROUCH_GUARD = 1  # down-back, which also charges down and back
STEP_TICKS = 2  # for each direction of a motion, and for a press


class Plan(NamedTuple):
    """The input to play next."""

    hands: list[InputFrame]  # for each tick to come
    firm: bool = False  # played to its end; a reflex can interrupt any other plan
    confirm: int | None = None  # the tick of a first hit, without which the rest is dropped


class Idea(NamedTuple):
    """A plan that the computer might pick."""

    name: str
    weight: float  # how likely it is, compared with the other ideas
    plan: Callable[[], Plan]  # worked out only for the idea that is picked


def hold(direction: int, ticks: int = 1) -> Plan:
    return Plan([InputFrame(direction)] * ticks)


def tap(*buttons: str) -> list[InputFrame]:
    return [InputFrame(buttons=buttons)] * STEP_TICKS
