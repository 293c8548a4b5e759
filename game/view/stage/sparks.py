"""The marks and specks that blows throw off, and the shake that goes with them."""

import random
from cmath import rect
from dataclasses import dataclass
from math import cos, degrees, radians
from typing import NamedTuple

from game.view.kit.canvas import Canvas
from game.view.kit.style import INK, WHITE, Colour, Point, ease_out, ramp
from game.view.stage.lens import Lens

_MOST_SPECKS = 90
_DRAG, _WEIGHT = 0.91, 0.32
_SHAKE_DECAY = 0.8
_CALM_SIZE, _CALM_FADE_IN = 0.7, 4


class Burst(NamedTuple):
    """How one kind of event looks."""

    mark: str = ""  # the picture that opens at the spot
    size: float = 1.0
    spin: float = 0.0  # degrees a tick
    specks: int = 0
    speck: str = "drop"
    colour: Colour = INK  # of the specks
    spray: float = 50  # degrees to either side of the blow's direction, within which they fly
    shake: Point = (0.0, 0.0)
    ticks: int = 16
    dust: float = 0.0  # the size of two clouds that roll away along the floor


class Impact(NamedTuple):
    """A burst, at its place in the world."""

    burst: Burst
    x: float
    y: float
    facing: int = 1
    angle: float = 0.0  # of the blow: degrees upwards from straight ahead


@dataclass(slots=True)
class _Spark:
    picture: str
    at: complex
    size: float
    spin: float
    life: int
    facing: int = 1
    angle: float = 0.0
    speed: complex = 0j
    colour: Colour = WHITE
    age: int = 0


class Sparks:
    """They move once a tick, not once a frame, so a script always gives the same picture."""

    def __init__(self) -> None:
        self._marks: list[_Spark] = []
        self._specks: list[_Spark] = []
        self._chance = random.Random(0)
        self._tremor: Point = (0.0, 0.0)
        self._ticks = 0

    @property
    def shake(self) -> Point:
        return self._tremor[0] * cos(self._ticks * 1.9), self._tremor[1] * cos(self._ticks * 1.5)

    def add(self, impact: Impact) -> None:
        burst, x, y, facing, angle = impact
        at = complex(x, y)
        if burst.mark:
            mark = _Spark(burst.mark, at, burst.size, burst.spin, burst.ticks, facing, angle)
            self._marks.append(mark)
        for way in (-1, 1) if burst.dust else ():
            start, speed = complex(way * 90, 26) * burst.dust, complex(way * 13 * burst.dust, 3)
            self._specks.append(_Spark("dust", x + start, burst.dust, 0, 22, way, speed=speed))
        between = self._chance.uniform
        tumbles = burst.speck != "drop"  # a drop of ink points the way that it flies
        for _ in range(burst.specks):
            heading = radians(angle + between(-burst.spray, burst.spray))
            speed = rect(between(8, 24) * burst.size, heading)
            speed = complex(speed.real * facing, speed.imag)
            speck = _Spark(
                f"speck_{burst.speck}",
                at + 2 * speed,
                size=between(0.6, 1.3),
                spin=between(-14, 14) * tumbles,
                life=round(between(26, 44) if tumbles else between(14, 24)),
                facing=facing,
                angle=degrees(heading),
                speed=speed,
                colour=burst.colour,
            )
            self._specks.append(speck)
        del self._specks[:-_MOST_SPECKS]
        self._tremor = max(self._tremor[0], burst.shake[0]), max(self._tremor[1], burst.shake[1])

    def step(self) -> None:
        self._ticks += 1
        self._tremor = self._tremor[0] * _SHAKE_DECAY, self._tremor[1] * _SHAKE_DECAY
        for speck in self._specks:
            speck.speed = speck.speed * _DRAG - _WEIGHT * 1j
            speck.at += speck.speed
        for sparks in (self._marks, self._specks):
            for spark in sparks:
                spark.age += 1
                spark.angle += spark.spin
            sparks[:] = [spark for spark in sparks if spark.age < spark.life]

    def draw(self, canvas: Canvas, lens: Lens, calm: bool) -> None:
        for speck in self._specks:
            size = speck.size * lens.zoom * min(1.0, (speck.life - speck.age) / 10)
            x, y = lens.place(speck.at.real, speck.at.imag)
            canvas.put(speck.picture, x, y, size, speck.angle, speck.facing, speck.colour)
        for mark in self._marks:
            # It bursts open and then closes, which lets the victim's reaction be seen.
            opened = 0.85 + 0.2 * ease_out(ramp(mark.age, 0, 2))
            size = mark.size * lens.zoom * opened * (1 - 0.7 * ramp(mark.age, 3, mark.life) ** 1.5)
            alpha = 1 - ramp(mark.age, mark.life - 3, mark.life)
            if calm:
                size, alpha = size * _CALM_SIZE, min(alpha, (mark.age + 1) / _CALM_FADE_IN)
            x, y = lens.place(mark.at.real, mark.at.imag)
            canvas.put(mark.picture, x, y, size, mark.angle, mark.facing, alpha=alpha)
