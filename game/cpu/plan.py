"""What the computer means to do with its hands over the next ticks."""

from collections.abc import Callable
from typing import NamedTuple

from input_core.gestures import InputFrame

FORWARD, BACK = 6, 4
CROUCH_GUARD = 1  # down-back, which also charges both ways
STEP_TICKS = 2  # for each direction of a motion, and for a press


class Plan(NamedTuple):
    hands: list[InputFrame]  # for each tick to come
    firm: bool = False  # seen through; any other gives way to a reflex
    confirm: int | None = None  # the tick of a first hit, without which the rest is dropped


class Idea(NamedTuple):
    name: str
    weight: float  # how likely it is beside the others
    plan: Callable[[], Plan]  # worked out only for the idea that is picked


def hold(direction: int, ticks: int = 1) -> Plan:
    return Plan([InputFrame(direction)] * ticks)


def tap(*buttons: str) -> list[InputFrame]:
    return [InputFrame(buttons=buttons)] * STEP_TICKS
