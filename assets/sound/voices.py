"""The instruments that play notes: a lute, a fiddle, a flute, a shawm and a mouth organ."""

from collections.abc import Sequence
from functools import cache
from math import exp, log2, pi, sin, tau
from typing import NamedTuple

from assets.sound.signals import (
    HIGHEST,
    RATE,
    Signal,
    cycles,
    glide,
    mix,
    moments,
    noise,
    ringing,
    swell,
)


class Note(NamedTuple):
    start: float
    seconds: float
    pitch: float


@cache
def pluck(pitch: float, seconds: float = 0.8, bend_from: float = 1.006) -> Signal:
    """Pipa, or zheng when low and long. The nail is near the bridge, which makes it bright."""
    partials = [
        (
            harmonic * (1 + 0.0002 * harmonic**2),  # a stiff string's overtones run sharp
            sin(pi * harmonic * 0.13) / harmonic,
            swell(0.0008, seconds / 2.5 / harmonic**0.6),
        )
        for harmonic in range(1, 15)
        if harmonic * pitch * max(1.05, bend_from) < HIGHEST
    ]
    return ringing(partials, cycles(map(glide(pitch * bend_from, pitch, 0.06), moments(seconds))))


def fiddle(notes: Sequence[Note]) -> Signal:
    """Erhu: nasal, with no frets, so it slides from note to note."""
    harmonics = (1, 0.75, 0.8, 0.35, 0.4, 0.22, 0.16, 0.1, 0.07, 0.04)
    return _sustained(notes, harmonics, slide=0.03, vibrato=0.016, attack=0.035, breath=0.03)


def flute(notes: Sequence[Note]) -> Signal:
    """Dizi: breathy, with a membrane that buzzes in the upper harmonics."""
    harmonics = (1, 0.22, 0.25, 0.06, 0.1, 0.03, 0.05)
    return _sustained(notes, harmonics, slide=0.008, vibrato=0.008, attack=0.025, breath=0.12)


def shawm(notes: Sequence[Note]) -> Signal:
    """Suona: a double reed with a brass bell, whose overtones are louder than its note."""
    harmonics = (0.6, 0.8, 0.9, 0.55, 0.35, 0.25, 0.15, 0.1)
    return _sustained(notes, harmonics, slide=0.015, vibrato=0.012, attack=0.012, breath=0.05)


@cache
def mouth_organ(pitch: float, seconds: float) -> Signal:
    """Sheng: a steady chord of reeds, on a note, its fifth and its octave."""
    harmonics = (1, 0.5, 0.4, 0.2, 0.15, 0.08)
    reeds = ([Note(0, seconds, pitch * ratio)] for ratio in (1, 1.5, 2))
    return mix(
        (0, 1, _sustained(reed, harmonics, slide=0.01, vibrato=0, attack=0.07, breath=0.02))
        for reed in reeds
    )


def _sustained(
    notes: Sequence[Note],
    harmonics: Sequence[float],
    *,
    slide: float,
    vibrato: float,
    attack: float,
    breath: float,
) -> Signal:
    """One unbroken line, whose pitch and loudness each chase what the score asks for."""
    wanted = [(0.0, 0.0, 0.0)] * round((notes[-1].start + notes[-1].seconds + 0.3) * RATE)
    for note in notes:
        first = round(note.start * RATE)
        for index, age in enumerate(moments(note.seconds - 0.03), first):  # a gap parts the notes
            wanted[index] = (log2(note.pitch), 0.75 + 0.25 * sin(pi * age / note.seconds), age)
    pitches, levels = [], []
    octaves, level = log2(notes[0].pitch), 0.0
    for wanted_octaves, wanted_level, age in wanted:
        if wanted_level:
            octaves += (wanted_octaves - octaves) / (slide * RATE)
        level += (wanted_level - level) / (attack * RATE)
        waver = vibrato * (1 - exp(-((age / 0.3) ** 2))) * sin(tau * 5.8 * age)
        pitches.append(2**octaves * (1 + waver))
        levels.append(level)

    size, top = 4096, max(pitches)
    heard = [(order, gain) for order, gain in enumerate(harmonics, 1) if order * top < HIGHEST]
    cycle = [
        sum(gain * sin(tau * order * index / size + order**2) for order, gain in heard) / 2
        for index in range(size)
    ]
    tone = [cycle[int(turn * size) % size] for turn in cycles(pitches)]
    both = mix([(0, 1, tone), (0, breath, noise(len(tone) / RATE, lambda _: 2400, 0.8))])
    return [sample * level for sample, level in zip(both, levels, strict=True)]
