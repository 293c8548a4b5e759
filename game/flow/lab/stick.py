"""A stick's value after each modifier, and the direction that it becomes."""

from collections import deque
from collections.abc import Iterator
from math import cos, dist, sin, tau
from random import Random
from typing import NamedTuple

from game.flow.lab import layout
from game.flow.lab.bench import Bench, Grip
from game.flow.lab.experiment import SPAN, Experiment
from game.flow.lab.knobs import ON_OR_OFF, Knob, Part, figures, part, ticks
from input_core import (
    WASD,
    Action,
    CurveExponential,
    DeadZone,
    EightWay,
    MappingContext,
    Modifier,
    Pad,
    Smooth,
    ValueType,
)

Point = tuple[float, float]

_LEAST_CHANGE = 0.02  # less than this is a resting stick's noise
_SHAPES = {"Radial": "radial", "Axial": "axial"}
_FILTERS = {name: name for name in ("Off", "Low-pass", "Average")}


class Reading(NamedTuple):
    raw: Point = (0.0, 0.0)
    cut: Point = (0.0, 0.0)  # after the dead zone
    filtered: Point = (0.0, 0.0)  # and after the curve and the filter too
    direction: int = 5


class Stick(Experiment):
    title, guide = "Stick", "sticks.md"
    demonstration_help = "The virtual stick draws a spiral, is flicked, and springs back."
    handles = (layout.STICK,)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.tremble = Knob(
            "Tremble", figures(0, 0.3), "0.00",
            "Noise on the virtual stick, as on a worn one, for the dead zone and filter to remove.",
        )  # fmt: skip
        self.dead_zone = Knob(
            "Dead zone", figures(0, 0.9), "0.20",
            "No stick rests exactly at zero, so all that is in the shaded part reads as zero.",
        )  # fmt: skip
        self.shape = Knob(
            "Shape", _SHAPES, "Radial",
            "Radial keeps the angle. Axial cuts each axis alone, and pulls towards the straight "
            "directions.",
        )  # fmt: skip
        self.rescale = Knob(
            "Rescale", ON_OR_OFF, "On",
            "Stretches what is left over 0 to 1. Without it, the value jumps at the zone's edge.",
        )  # fmt: skip
        self.curve = Knob(
            "Curve", figures(0.5, 3, 0.25), "1.00",
            "Raises each axis to this power. Above 1, there is finer control near the centre.",
        )  # fmt: skip
        self.filter = Knob(
            "Filter", _FILTERS, "Low-pass",
            "Both buy steadiness with delay. A low-pass fades away; an average ends on time.",
        )  # fmt: skip
        self.filter_length = Knob(
            "Filter length", ticks(1, 30), "6 ticks",
            "The low-pass's time constant, or how many samples are averaged.",
        )  # fmt: skip
        self.direction_on = Knob(
            "Direction at", figures(0.35, 0.8), "0.50",
            "The outer ring. A direction is read from the raw stick, as a filter would blur it.",
        )  # fmt: skip
        self.hysteresis = Knob(
            "Hysteresis", figures(0, 0.3), "0.10",
            "A direction lasts until the inner ring, so a thumb at the edge does not stutter.",
        )  # fmt: skip
        self.knobs = (
            *(self.tremble, self.dead_zone, self.shape, self.rescale, self.curve),
            *(self.filter, self.filter_length, self.direction_on, self.hysteresis),
        )
        self.readings = deque([Reading()] * SPAN, maxlen=SPAN)  # the newest last
        self._chance = Random(0)

    @property
    def direction_off(self) -> float:
        return round(self.direction_on.value - self.hysteresis.value, 2)

    def set_up(self) -> None:
        """An action for each reading, with as much of the chain as leads up to it."""
        shape, rescale = self.shape.value, self.rescale.value
        zone: Part[Modifier] = part(DeadZone, self.dead_zone.value, shape=shape, rescale=rescale)
        curve: Part[Modifier] = part(CurveExponential, self.curve.value)
        whole = [zone, curve, *self._filter()]
        eight_way: Part[Modifier] = part(EightWay, self.direction_on.value, self.direction_off)
        chains: list[list[Part[Modifier]]] = [[], [zone], whole, [eight_way]]
        self.code = [f"modifiers=[{', '.join(p.code for p in chain)}]" for chain in chains[2:]]
        self._actions = [
            Action(name, ValueType.AXIS_2D, modifiers=[p.made for p in chain])
            for name, chain in zip(Reading._fields, chains, strict=True)
        ]
        context = MappingContext("stick")
        for action in self._actions:
            context.map(action, Pad.LEFT_STICK, Pad.RIGHT_STICK, WASD)
        self._use(context)

    def demonstrate(self) -> None:
        self.bench.demonstrate(_spiral_and_flick())

    def adjust(self, grip: Grip) -> Grip:
        noise = self.tremble.value
        x, y = (each + self._chance.uniform(-noise, noise) for each in (grip.x, grip.y))
        return Grip(x=x, y=y)

    def is_stirring(self) -> bool:
        """A stick that only drifts inside its dead zone is at rest."""
        raw, cut, *_ = (self.bench.player[action] for action in self._actions)
        last = self.readings[-1]
        change = max(dist((raw.x, raw.y), last.raw), dist(last.filtered, last.cut))
        return bool(cut.x or cut.y) or change > _LEAST_CHANGE

    def tracks(self) -> list[deque[Reading]]:
        return [self.readings]

    def record(self) -> None:
        *stages, eight_way = (self.bench.player[action] for action in self._actions)
        raw, cut, filtered = ((stage.x, stage.y) for stage in stages)
        self.readings.append(Reading(raw, cut, filtered, eight_way.direction))

    def _filter(self) -> list[Part[Modifier]]:
        length = self.filter_length.value
        if self.filter.value == "Low-pass":
            return [part(Smooth, round(length / self.bench.system.ticks_per_second, 3))]
        return [part(Smooth, samples=length)] if self.filter.value == "Average" else []


def _spiral_and_flick() -> Iterator[Grip]:
    for tick in range(76):
        length, angle = min(1.0, tick / 56), tau * tick / 50
        yield Grip(x=length * cos(angle), y=length * sin(angle))
    for x in (*[0.0] * 8, *[1.0] * 14, 0.3, -0.6, -0.3, 0.1):  # let go, it overshoots the centre
        yield Grip(x=x)
