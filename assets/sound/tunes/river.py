"""The river's tune: a slow boat song that rests on F, over a rippling zither."""

from collections.abc import Iterator

from assets.sound.band import Band, Part
from assets.sound.signals import Signal
from assets.sound.voices import fiddle, flute

BAND = Band(96)

# The flute calls across the water.
CALL = """
    3 - 5 6 1' - - 6    | 5 - 6 5 3 - - .    | 2 - 3 5 6 - 1' 6 | 5 - - - - - . .
    6 - 1' 2' 3' - - 2' | 1' - 2' 1' 6 - 5 - | 3 - 5 6 5 3 2 3  | 1 - - - - - . .
"""
# The fiddle answers from the other bank, and the lute fills its pauses.
ANSWER = """
    6, - 1 2 3 - - 5 | 2 - 3 2 1 - - . | 6, - 1 6, 5, - 6, 1 | 2 - - - - - . .
    3 - 5 - 6 - 5 6  | 1' - 6 5 3 - - . | 2 - 5 3 2 - 6, 2   | 1 - - - - - . .
"""
ECHO = """
    . . . . . . . . | . . . . . 3' 2' 1' | . . . . . . . . | . . 2' 3' 5' 3' 2' 1'
    . . . . . . . . | . . . . . 6 1' 2'  | . . . . . . . . | . . 1' 6 5 3 2 1
"""
SCORES = (CALL, ANSWER, ECHO)
ROOTS = ("1 1 2 5 6 6 5 1", "6 1 6 5 1 6 5 1")
BEATS = ("d.....k.d...b...", "D..dk.d.d..dk.b.")  # the stroke of an oar
TURN = "d...k.d.d.k.dkdk"


def _parts() -> Iterator[Part]:
    for section, (roots, beat) in enumerate(zip(ROOTS, BEATS, strict=True)):
        yield from BAND.zither(roots, section * BAND.section, flowing=True)
        yield from BAND.drums(beat * 7 + TURN, section * BAND.section, gong="1,")
    yield 0, 0.36, flute(BAND.read(CALL))
    yield BAND.section, 0.33, fiddle(BAND.read(ANSWER))
    yield from BAND.lute(ECHO, BAND.section, 0.34)


def tune() -> Signal:
    return BAND.loop(_parts(), len(ROOTS), wet=0.5)
