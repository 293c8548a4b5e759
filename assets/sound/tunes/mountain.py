"""The mountain's tune: a gallop that rests on G, driven by the drums."""

from collections.abc import Iterator

from assets.sound.band import Band, Part, an_octave_lower
from assets.sound.signals import Signal
from assets.sound.voices import fiddle, flute

BAND = Band(152)

# The lute climbs in short runs.
CLIMB = """
    2 2 . 2 1 2 6, 1 | 2 2 . 2 3 2 1 6, | 5 5 . 5 3 5 2 3    | 5 6 5 3 2 - - .
    6 6 . 6 5 6 3 5  | 6 6 . 6 1' 6 5 3 | 2' - 1' 6 5 6 3 1  | 2 - - - 2 . 2 .
"""
# The fiddle holds long notes against the wind.
WIND = """
    2' - - - - - 1' 6  | 1' - - 6 5 - - . | 6 - - - - - 5 3 | 5 - - 3 2 - - .
    3 - 5 - 6 - 1' -   | 2' - - 3' 2' - 1' 6 | 5 - 6 1' 6 5 3 5 | 2 - - - - - . .
"""
# The flute takes the climb to the top, with the lute an octave below.
SUMMIT = """
    2' 2' . 2' 1' 2' 6 1'  | 2' - 3' - 5' - 3' 2' | 5' 5' . 5' 3' 5' 2' 3' | 5' 6' 5' 3' 2' - - .
    6' - - 5' 3' - 5' -    | 3' - - 2' 1' - 6 -   | 5 6 1' 2' 3' 5' 3' 1'  | 2' - - - - - . .
"""
SCORES = (CLIMB, WIND, SUMMIT)
ROOTS = ("2 2 5 2 6 6 5 2", "2 1 6 5 6 2 5 2", "2 2 5 2 6 1 5 2")
BEATS = ("D.ddD.ddD.ddD.k.", "D..D..D.t.ddD.kk", "D.ddq.ddD.ddq.Dk")
TURN = "D.D.t.t.DdDdDdDq"


def _parts() -> Iterator[Part]:
    for section, (roots, beat) in enumerate(zip(ROOTS, BEATS, strict=True)):
        yield from BAND.zither(roots, section * BAND.section, flowing=False)
        yield from BAND.drums((beat * 3 + TURN) * 2, section * BAND.section, gong="2,")
    yield from BAND.lute(CLIMB, 0, 0.62)
    yield BAND.section, 0.38, fiddle(BAND.read(WIND))
    yield 2 * BAND.section, 0.34, flute(BAND.read(SUMMIT))
    yield from BAND.lute(an_octave_lower(SUMMIT), 2 * BAND.section, 0.3)


def tune() -> Signal:
    return BAND.loop(_parts(), len(ROOTS), wet=0.3)
