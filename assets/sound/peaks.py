"""How high a cue can still peak as it plays. The game's limiter adds these up."""

from math import ceil

from assets.sound.signals import RATE, Signal

_STEPS_A_SECOND = 100
_LATE_STEPS = 3  # the mixer works a buffer at a time, so it may begin a cue this late
_RELEASE = 0.93  # the fastest fall in a step: a limiter that lets go at once would click


def peaks(sound: Signal) -> list[int]:
    """For each hundredth of a second, the highest sample to come, in percent. The last is 0."""
    sizes = [abs(sample) for sample in sound]
    levels: list[int] = []
    level = 0.0
    while not levels or levels[-1]:
        played = max(0, len(levels) - _LATE_STEPS) * RATE // _STEPS_A_SECOND
        to_come = max(sizes[played:], default=0)
        level = max(to_come, level * _RELEASE)
        levels.append(ceil(100 * level) if to_come or level > 0.01 else 0)
    return levels
