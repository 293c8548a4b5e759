"""The percussion of a Chinese opera band, each as the partials that ring when it is struck."""

import random
from functools import cache
from math import pi, sin

from assets.sound.signals import (
    RATE,
    Signal,
    cycles,
    glide,
    mix,
    moments,
    noise,
    ringing,
    shaped,
    swell,
    with_peak,
)

_STRIKE = 0.0004  # seconds for a hard stick to set something ringing


def _turns(seconds: float, start: float, end: float, settles_in: float = 1) -> Signal:
    return cycles(map(glide(start, end, settles_in), moments(seconds)))


@cache
def crack(pitch: float, seconds: float) -> Signal:
    """The noise of the blow itself."""
    return shaped(noise(seconds, lambda _: pitch, 1), swell(_STRIKE, seconds / 6))


@cache
def drum(pitch: float = 95, seconds: float = 0.4) -> Signal:
    """Tanggu, the barrel drum. The blow stretches the skin, so it starts sharp and sinks."""
    skin = [(1, 1), (1.59, 0.6), (2.14, 0.45), (2.65, 0.3), (3.5, 0.25), (4.6, 0.15)]
    partials = [(ratio, gain, swell(0.001, seconds / 4 / ratio)) for ratio, gain in skin]
    body = ringing(partials, _turns(seconds, pitch * 1.7, pitch, 0.02))
    return mix([(0, 1, body), (0, 0.4, crack(pitch * 9, 0.06))])


@cache
def clapper(pitch: float = 1250) -> Signal:
    """Ban, two slats of hardwood. Lower, it is the wooden fish."""
    wood = [(1, 1, 0.016), (1.47, 0.5, 0.009), (2.76, 0.4, 0.005)]
    partials = [(ratio, gain, swell(_STRIKE, decay)) for ratio, gain, decay in wood]
    return mix([(0, 1, ringing(partials, _turns(0.09, pitch, pitch))), (0, 0.4, crack(3200, 0.02))])


@cache
def small_gong(pitch: float = 620, seconds: float = 0.7) -> Signal:
    """Xiaoluo, whose note rises after the blow."""
    bronze = [(1, 1), (1.012, 0.3), (2, 0.3), (2.43, 0.25), (3.36, 0.18), (4.7, 0.1), (5.9, 0.06)]
    partials = [(ratio, gain, swell(_STRIKE, seconds / 3 / ratio**0.7)) for ratio, gain in bronze]
    return ringing(partials, _turns(seconds, pitch * 0.86, pitch, 0.07))


@cache
def big_gong(pitch: float = 210, seconds: float = 1.6) -> Signal:
    """Daluo, whose note falls, while its upper partials bloom a moment late."""
    chance = random.Random(2)
    partials = [(ratio, 1 / ratio, swell(0.001, seconds / 3)) for ratio in (1, 1.52, 2.01)]
    for _ in range(36):
        ratio = 2.2 * 8 ** chance.random()
        partials.append((ratio, 0.6 / ratio, swell(0.004 * ratio, seconds / 2.2 / ratio**0.5)))
    body = ringing(partials, _turns(seconds, pitch * 1.22, pitch, 0.22))
    return mix([(0, 1, body), (0, 0.25, crack(900, 0.05))])


@cache
def cymbal(seconds: float = 0.6) -> Signal:
    """Naobo, a small thick pair. A short one is choked: the plates are kept together."""
    chance = random.Random(3)
    partials = [
        (
            8 ** chance.random(),
            chance.uniform(0.3, 1),
            swell(_STRIKE, seconds / chance.uniform(3, 7)),
        )
        for _ in range(60)
    ]
    plates = ringing(partials, _turns(seconds, 1100, 1100))
    return with_peak(mix([(0, 1, plates), (0, 0.7, crack(5500, seconds))]), 1)


@cache
def bell(pitch: float, seconds: float = 0.5) -> Signal:
    """Pengling, a little brass cup."""
    brass = [(1, 1), (1.004, 0.4), (2.71, 0.3), (4.9, 0.08)]
    partials = [(ratio, gain, swell(_STRIKE, seconds / 4 / ratio)) for ratio, gain in brass]
    return ringing(partials, _turns(seconds, pitch, pitch))


def whoosh(start: float, end: float, seconds: float, width: float = 0.4, seed: int = 1) -> Signal:
    """A sleeve or a rod through the air."""
    air = noise(seconds, glide(start, end, seconds / 2), width, seed)
    length = len(air) / RATE
    return shaped(air, lambda time: sin(pi * (time / length) ** 0.6) ** 2)
