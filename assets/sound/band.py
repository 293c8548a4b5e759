"""The band that plays every tune, on the five notes D F G A C.

A score is in the cipher notation that Chinese players use, a sign to each half beat: 1 is F,
a comma lowers a note an octave and an apostrophe raises it, a dash holds and a dot rests.
A drum pattern has a sign to each quarter beat: D and d are drums, k the clapper, t the small
gong (tai), q the cymbal (qi) and b the bell.
"""

import random
import re
from collections.abc import Iterable, Iterator

from assets.sound.percussion import bell, big_gong, clapper, cymbal, drum, small_gong
from assets.sound.signals import RATE, Signal, in_room, mix, with_peak
from assets.sound.voices import Note, pluck

_SEMITONES = {"1": 0, "2": 2, "3": 4, "5": 7, "6": 9}
_FIFTHS = {"6": "3", "1": "5", "2": "6", "5": "2"}
_F = 349.23

Part = tuple[float, float, Signal]  # when it starts, its gain, and its sound


def pitch_of(sign: str) -> float:
    return _F * 2 ** (_SEMITONES[sign[0]] / 12 + sign.count("'") - sign.count(","))


def an_octave_lower(score: str) -> str:
    return re.sub(r"(\d)", r"\1,", score)


class Band:
    """Plays at one tempo, in sections of eight bars."""

    def __init__(self, beats_a_minute: int) -> None:
        self.step = 60 / beats_a_minute / 2  # half a beat
        self.bar = 8 * self.step
        self.section = 8 * self.bar

    def read(self, score: str) -> list[Note]:
        notes: list[Note] = []
        for step, sign in enumerate(score.replace("|", " ").split()):
            if sign == "-":
                notes[-1] = notes[-1]._replace(seconds=notes[-1].seconds + self.step)
            elif sign != ".":
                notes.append(Note(step * self.step, self.step, pitch_of(sign)))
        return notes

    def lute(self, score: str, start: float, gain: float) -> Iterator[Part]:
        """A pipa cannot hold a note, so it rolls its fingers over the long ones."""
        for note in self.read(score):
            yield start + note.start, gain, pluck(note.pitch)
            if note.seconds > 2.5 * self.step:
                rolls = round(note.seconds / self.step * 3)
                for roll in range(2, rolls):
                    time = start + note.start + roll * self.step / 3
                    yield time, gain * (0.45 - 0.25 * roll / rolls), pluck(note.pitch, 0.3)

    def zither(self, roots: str, start: float, flowing: bool) -> Iterator[Part]:
        """A broken chord on each root, one to a bar."""
        for bar, root in enumerate(roots.split()):
            low = pitch_of(root + (",," if root in "56" else ","))
            fifth = pitch_of(_FIFTHS[root] + ",")
            if flowing:
                rising = [low, fifth, low * 2, fifth * 2, low * 4, fifth * 2, low * 2]
                figure = dict(enumerate(rising))
            else:
                figure = {0: low, 3: low, 4: fifth, 6: low * 2}
            for step, pitch in figure.items():
                time = start + bar * self.bar + step * self.step
                yield time, 0.2 if step else 0.34, pluck(pitch, 1.4)

    def drums(self, pattern: str, start: float, gong: str = "6,,") -> Iterator[Part]:
        """The big gong, on the note `gong`, and then the pattern."""
        strokes = {
            "D": (0.42, drum(73)),
            "d": (0.22, drum(110, 0.25)),
            "k": (0.13, clapper()),
            "t": (0.13, small_gong(pitch_of("6"))),
            "q": (0.09, cymbal(0.15)),
            "b": (0.07, bell(pitch_of("3''"), 1)),
        }
        yield start, 0.25, big_gong(pitch_of(gong), 2.5)
        for step, sign in enumerate(pattern):
            if sign != ".":
                yield start + step * self.step / 2, *strokes[sign]

    def loop(self, parts: Iterable[Part], sections: int, wet: float = 0.35) -> Signal:
        """The parts played together in a room, as a sound that ends where it begins."""
        chance = random.Random(4)  # players are never exactly in time, nor exactly as loud
        played = mix(
            (time + chance.uniform(0.002, 0.009), gain * chance.uniform(0.88, 1.08), sound)
            for time, gain, sound in parts
        )
        heard = in_room(played, wet=wet, seconds=1.5)
        length = round(sections * self.section * RATE)
        # What still rings at the end is laid over the start, so the loop has no seam.
        return with_peak(mix([(0, 1, heard[:length]), (0, 1, heard[length:])]), 0.8)
