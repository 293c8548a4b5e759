"""The tune of the title and the menus: a stroll to the theatre that rests on C."""

from collections.abc import Iterator

from assets.sound.band import Band, Part, pitch_of
from assets.sound.signals import Signal
from assets.sound.voices import flute, mouth_organ

BAND = Band(108)

# The lute calls the audience in.
WELCOME = """
    5 - - 6 1' - 2' -  | 1' 6 5 3 5 - - . | 2 - - 3 5 - 6 - | 5 3 2 1 2 - - .
    5 - - 6 1' - 2' 3' | 2' - 1' 6 1' - - . | 6 - 5 3 2 3 1 6, | 5, - - - - - . .
"""
# The flute lights the lamp, and the lute walks under it.
LAMP = """
    5' - - - 3' - 2' 3'  | 5' - 3' 2' 1' - - . | 6 - 1' - 2' - 5' 3' | 2' - - - - - . .
    5 - - 6 1' - 2' 3'   | 5' - 6' 5' 3' - 2' - | 1' - 2' 3' 2' 1' 6 1' | 5 - - - - - . .
"""
STEPS = """
    5 . 2 . 5 . 6 .  | 1 . 3 . 5 . 6 5 | 3 . 1 . 6, . 1 . | 2 . . 3 5 3 2 1
    2 . 5, . 1 . 2 . | 3 . 1 . 5 . 3 . | 6, . 1 . 2 . 3 . | 2 . . 3 2 1 6, 1
"""
SCORES = (WELCOME, LAMP, STEPS)
ROOTS = ("5 1 2 5 5 1 2 5", "5 1 6 2 5 1 2 5")
BEATS = ("b.......k.......", "d...k.b.d.d.k...")
TURN = "d...k...t...k.k."


def _parts() -> Iterator[Part]:
    for section, (roots, beat) in enumerate(zip(ROOTS, BEATS, strict=True)):
        start = section * BAND.section
        yield from BAND.zither(roots, start, flowing=False)
        yield from BAND.drums(beat * 7 + TURN, start, gong="5,,")
        for bar, root in enumerate(roots.split()):
            yield start + bar * BAND.bar, 0.07, mouth_organ(pitch_of(root + ","), BAND.bar)
    yield from BAND.lute(WELCOME, 0, 0.6)
    yield BAND.section, 0.3, flute(BAND.read(LAMP))
    yield from BAND.lute(STEPS, BAND.section, 0.26)


def tune() -> Signal:
    return BAND.loop(_parts(), len(ROOTS), wet=0.45)
