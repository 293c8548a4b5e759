"""The courtyard's tune: a march that rests on D."""

from collections.abc import Iterator

from assets.sound.band import Band, Part
from assets.sound.signals import Signal
from assets.sound.voices import fiddle, flute

BAND = Band(128)

# The fiddle strides on, with the lute beside it.
CHALLENGE = """
    6, - 6, 1 2 - 3 5  | 3 2 1 2 6, - - -  | 3 - 3 5 6 - 1' 6 | 5 6 5 2 3 - - .
    6 - 1' 2' 1' - 6 5 | 3 5 6 1' 5 - - 3  | 2 3 5 6 3 2 1 2  | 6, - - - - - . .
"""
# The drums draw back, and the flute turns to the major.
LANTERNS = """
    1' - - - 6 - 1' 2' | 3' - - - - - 2' 1' | 2' - - 3' 2' 1' 6 -   | 5 - - - - - . .
    6 - - 1' 5 - 3 5   | 6 - 1' - 2' - - .  | 3' - 5' 3' 2' - 1' 2' | 3' - - - - - . .
"""
# Fiddle and flute trade blows, shorter each time, and finish together.
DUEL_FIDDLE = """
    6 6 . 6 5 6 3 -    | . . . . . . . .    | 2 2 3 5 . . . .  | 3 5 . . 5 6 . .
    6 - 5 6 1' - 6 5   | 3 5 6 3 2 - - 1    | 2 - 3 5 3 2 1 5, | 6, - - - - - . .
"""
DUEL_FLUTE = """
    . . . . . . . .        | 3' 3' . 3' 2' 3' 6 -  | . . . . 2' 2' 1' 6     | . . 1' 2' . . 2' 3'
    6' - 5' 6' 5' - 3' 2'  | 3' 5' 6' 3' 2' - - 1' | 2' - 3' 5' 3' 2' 1' 5  | 6 - - - - - . .
"""
SCORES = (CHALLENGE, LANTERNS, DUEL_FIDDLE, DUEL_FLUTE)
# One root to a bar, under each of the three sections.
ROOTS = ("6 6 1 6 2 1 5 6", "1 6 2 5 6 2 1 6", "6 6 2 5 6 2 5 6")

STRIDE = "D.kdk.D.d.kdD.kk"
HUSH = "d...b.......k..."
CHARGE = "D.qdk.qdD.qdk.qk"
TURN = "D.k.t.k.dkdkDdDd"
BEATS = (STRIDE, HUSH, CHARGE)


def _parts() -> Iterator[Part]:
    for section, (roots, beat) in enumerate(zip(ROOTS, BEATS, strict=True)):
        yield from BAND.zither(roots, section * BAND.section, flowing=beat is HUSH)
        yield from BAND.drums(beat * 7 + TURN, section * BAND.section)
    yield from BAND.lute(CHALLENGE, 0, 0.2)
    yield 0, 0.33, fiddle(BAND.read(CHALLENGE))
    yield BAND.section, 0.36, flute(BAND.read(LANTERNS))
    yield from BAND.lute(DUEL_FIDDLE, 2 * BAND.section, 0.25)
    yield 2 * BAND.section, 0.3, fiddle(BAND.read(DUEL_FIDDLE))
    yield 2 * BAND.section, 0.28, flute(BAND.read(DUEL_FLUTE))


def tune() -> Signal:
    return BAND.loop(_parts(), len(ROOTS))
