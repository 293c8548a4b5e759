"""Sound as a list of samples, and the few ways to shape one. Times are seconds, pitches hertz."""

import random
import struct
import wave
from collections.abc import Callable, Iterable
from itertools import accumulate
from math import exp, pi, sin, tau
from operator import add
from pathlib import Path

RATE = 22050
HIGHEST = RATE * 0.45  # a partial above half the rate would fold back as a false note

Signal = list[float]
Curve = Callable[[float], float]  # a value for each moment


def moments(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def cycles(pitches: Iterable[float]) -> Signal:
    """How many cycles have gone by at each sample, for a pitch that may move."""
    return list(accumulate(pitch / RATE for pitch in pitches))


def glide(start: float, end: float, seconds: float) -> Curve:
    """Quick at first, and about two thirds of the way there after `seconds`."""
    return lambda time: end + (start - end) * exp(-time / seconds)


def swell(rise: float, decay: float) -> Curve:
    return lambda time: (1 - exp(-time / rise)) * exp(-time / decay)


def shaped(signal: Signal, loudness: Curve) -> Signal:
    return [sample * loudness(index / RATE) for index, sample in enumerate(signal)]


def noise(seconds: float, centre: Curve, width: float, seed: int = 0) -> Signal:
    """Hiss around a moving pitch. A `width` of 1 is broad, and 0.1 nearly a whistle."""
    chance, low, band, signal = random.Random(seed), 0.0, 0.0, []
    for time in moments(seconds):
        step = sin(pi * centre(time) / RATE / 2) * 2
        sample = chance.uniform(-1, 1)
        for _ in range(2):  # half steps keep the filter stable at high pitches
            low += step * band
            band += step * (sample - low - width * band)
        signal.append(band)
    return with_peak(signal, 1)


def with_peak(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [sample * gain for sample in signal]


def faded(signal: Signal, seconds: float) -> Signal:
    """Brought down to nothing at its end, where a cut would click."""
    length = min(len(signal), round(seconds * RATE))
    tail = [sample * (1 - (index + 1) / length) for index, sample in enumerate(signal[-length:])]
    return signal[:-length] + tail


def mix(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Each part is when it starts, its gain, and its sound."""
    total: Signal = []
    for time, gain, signal in parts:
        start = round(time * RATE)
        end = start + len(signal)
        total += [0.0] * (end - len(total))
        total[start:end] = [
            so_far + gain * new for so_far, new in zip(total[start:end], signal, strict=True)
        ]
    return total


def ringing(partials: Iterable[tuple[float, float, Curve]], turns: Signal) -> Signal:
    """A struck thing. Each partial is its ratio to the pitch, its gain and how it dies away."""
    total = mix(
        (0, gain, shaped([sin(tau * ratio * turn) for turn in turns], loudness))
        for ratio, gain, loudness in partials
    )
    return with_peak(faded(total, len(turns) / RATE / 3), 1)


def in_room(signal: Signal, wet: float, seconds: float) -> Signal:
    """Echoes between four pairs of walls, then smeared. The sound grows longer by `seconds`."""
    dry = signal + [0.0] * round(seconds * RATE)
    echoes = [0.0] * len(dry)
    for delay in (653, 811, 907, 1031):  # in samples; primes, so that the echoes never line up
        kept = 0.001 ** (delay / RATE / seconds)
        line, dulled = [0.0] * delay, 0.0
        for index, sample in enumerate(dry):
            dulled += 0.6 * (line[index] - dulled)
            line.append(sample + kept * dulled)
        echoes = list(map(add, echoes, line))
    for delay in (113, 37):
        line = [0.0] * delay
        for index, sample in enumerate(echoes):
            line.append(sample + 0.6 * line[index])
            echoes[index] = line[index] - 0.6 * line[-1]
    return mix([(0, 1, dry), (0, wet / 4, echoes)])


def coarsened(signal: Signal, bits: int) -> Signal:
    """Rounded to fewer than a file's 16 bits, so that the file compresses better in the wheel."""
    step = 2 ** (16 - bits) / 32767
    return [round(sample / step) * step for sample in signal]


def save(signal: Signal, path: Path) -> None:
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"{len(signal)}h", *(round(each * 32767) for each in signal)))
