"""The tune of a deciding round: a chase that rests on D, led by the shawm."""

from collections.abc import Iterator

from assets.sound.band import Band, Part, an_octave_lower
from assets.sound.signals import Signal
from assets.sound.voices import fiddle, shawm

BAND = Band(176)

# The lute runs on the spot, under everything.
CHASE = """
    6, 6, 3 6, 6, 2 6, 1 | 6, 6, 3 6, 5 3 2 1 | 6, 6, 3 6, 6, 2 6, 1 | 5, 5, 2 5, 3 2 1 5,
    2 2 6 2 2 5 2 3      | 1 1 5 1 1 3 1 2    | 5, 5, 2 5, 1 2 3 5   | 6 5 3 2 3 2 1 5,
"""
# The shawm cries out as the round is called.
ALARM = """
    6 - - - 3' - - - | - - 2' 3' 2' 1' 6 . | 6 - - - 3' - 5' - | 2' - - - - - . .
    2' - - 3' 6' - - - | 5' - - 3' 1' - - - | 2' - 3' - 5' - 2' 1' | 6 - - - - - . .
"""
# The fiddle climbs a step at a time, over a heartbeat.
STAND_OFF = """
    6, - - - - - 1 6, | 1 - - - - - 2 1 | 2 - - - - - 3 2 | 5 - - - 3 - 2 -
    6 - 5 6 . 6 5 6   | 1' - 6 1' . 1' 6 1' | 2' - 1' 2' . 2' 1' 2' | 3' - - - - - . .
"""
# Both strike together, in short blows.
LAST_BLOWS = """
    6' . 6' . 5' 6' 3' - | 3' . 3' . 2' 3' 6 - | 6 1' 2' 3' 6' - 5' 3' | 5' - - - 2' - - .
    6' - - 5' 3' - 2' -  | 5' - - 3' 2' - 1' - | 2' 3' 5' 3' 2' 1' 5 1' | 6 - - - 6 . 6 .
"""
SCORES = (CHASE, ALARM, STAND_OFF, LAST_BLOWS)
ROOTS = ("6 6 6 5 2 1 5 6",) * 3
BEATS = ("D.k.d.k.D.kdq.k.", "D..d....D..d..k.", "D.qdD.qkD.qdDdqk")
TURN = "D.t.D.t.DdDdDdDq"


def _parts() -> Iterator[Part]:
    for section, (roots, beat) in enumerate(zip(ROOTS, BEATS, strict=True)):
        yield from BAND.zither(roots, section * BAND.section, flowing=False)
        yield from BAND.drums((beat * 3 + TURN) * 2, section * BAND.section)
        yield from BAND.lute(CHASE, section * BAND.section, 0.3)
    yield 0, 0.4, shawm(BAND.read(ALARM))
    yield BAND.section, 0.42, fiddle(BAND.read(STAND_OFF))
    yield 2 * BAND.section, 0.36, shawm(BAND.read(LAST_BLOWS))
    yield 2 * BAND.section, 0.24, fiddle(BAND.read(an_octave_lower(LAST_BLOWS)))


def tune() -> Signal:
    return BAND.loop(_parts(), len(ROOTS), wet=0.25)
