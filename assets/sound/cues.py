"""Each cue is a few strokes: when, how hard, and on what. Notes are in the tunes' scale."""

from collections.abc import Iterator
from math import tanh

from assets.sound.band import Part, pitch_of
from assets.sound.percussion import bell, big_gong, clapper, crack, cymbal, drum, small_gong, whoosh
from assets.sound.signals import Signal, coarsened, faded, in_room, mix, with_peak
from assets.sound.voices import pluck

# The pitch, ring and edge of each take of a blow. Their pitches span less than the step from one
# weight of hit to the next, so a player can still tell the weights apart.
_STROKES = ((1, 1, 1), (0.93, 1.1, 1.25), (0.87, 1, 0.8), (0.81, 1.06, 1))


def _cue(peak: float, *parts: Part) -> Signal:
    """Rounding off the first spike lets the body of a blow be louder."""
    sound = with_peak(in_room(mix(parts), wet=0.2, seconds=0.5), 1.5)
    last_heard = max(index for index, sample in enumerate(sound) if abs(sample) > 0.012)
    return with_peak(faded([tanh(sample) for sample in sound[:last_heard]], 0.03), peak)


def _plucked(signs: str, gap: float, seconds: float = 0.4) -> Iterator[Part]:
    for index, sign in enumerate(signs.split()):
        yield index * gap, 0.6, pluck(pitch_of(sign), seconds)


def _rung(signs: str, gap: float) -> Iterator[Part]:
    for index, sign in enumerate(signs.split()):
        yield index * gap, 0.5, bell(pitch_of(sign))


def _blows(pitch: float, ring: float, edge: float, seed: int) -> dict[str, Signal]:
    """One take of the cues that are heard most. A 1 gives the usual stroke.

    `ring` is how long it sounds, and `edge` is how much wood and metal is heard over the skin.
    """
    return {
        "light": _cue(
            0.6, (0, 1, drum(230 * pitch, 0.13 * ring)), (0, 0.7 * edge, clapper(1500 / pitch))
        ),
        "medium": _cue(
            0.7, (0, 1, drum(140 * pitch, 0.22 * ring)), (0, 0.6 * edge, crack(1900 / pitch, 0.12))
        ),
        "heavy": _cue(
            0.8,
            (0, 1, drum(85 * pitch, 0.4 * ring)),
            (0, 0.55 * edge, cymbal(0.4 * ring)),
            (0, 0.6, crack(1200 / pitch, 0.15)),
        ),
        "blocked": _cue(0.5, (0, 1, clapper(560 * pitch)), (0, 0.35 * edge, cymbal(0.08 * ring))),
        "swing": _cue(0.22, (0, 1, whoosh(2400 * pitch, 700 * pitch, 0.13 * ring, seed=seed))),
    }


def _fighting() -> dict[str, Signal]:
    return {
        "counter": _cue(0.75, (0, 1, small_gong(880, 0.55)), (0, 0.5, cymbal(0.2))),
        "throw": _cue(
            0.6,
            (0, 1, clapper(800)),
            (0.05, 0.8, drum(170, 0.15)),
            (0.06, 0.8, whoosh(300, 1400, 0.3)),
        ),
        "throw_break": _cue(
            0.7, (0, 1, cymbal(0.1)), (0, 0.7, clapper(1900)), (0.08, 0.9, cymbal(0.35))
        ),
        "jump": _cue(0.22, (0, 1, whoosh(350, 1500, 0.18, 0.2)), (0, 0.4, clapper(420))),
        "land": _cue(0.28, (0, 1, drum(120, 0.1)), (0, 0.3, crack(500, 0.08))),
        "knockdown": _cue(
            0.65, (0, 1, drum(62)), (0.11, 0.5, drum(78, 0.25)), (0.13, 0.2, clapper(480))
        ),
        "projectile": _cue(
            0.5,
            (0, 1, whoosh(500, 3000, 0.35)),
            (0, 0.5, pluck(pitch_of("6"), 0.35, bend_from=0.6)),
        ),
        "super": _cue(
            0.8,
            (0, 0.9, cymbal(0.9)),
            (0, 1, drum(73)),
            *_plucked("6, 1 2 3 5 6 1' 2' 3' 5' 6'", 0.03),
            (0.34, 1, small_gong(pitch_of("3'"), 0.8)),
        ),
        "dizzy": _cue(0.4, *_rung("3'' 1'' 2'' 6' 1'' 5' 6'", 0.085)),
        "charged": _cue(0.45, (0, 1, small_gong(pitch_of("6"), 0.3))),
        "fully_charged": _cue(0.6, (0, 1, small_gong(pitch_of("3'"), 0.4)), *_rung("6' 3''", 0.05)),
    }


def _specials() -> dict[str, Signal]:
    """What a puppet's effects may name. Each begins with its move, or after a super's flash."""
    hooves, beats = (0, 0.07, 0.17, 0.24, 0.34, 0.41), (0, 0.05, 0.1, 0.15, 0.2, 0.25)
    growl = [(step / 38, 1 - step / 24, crack(260 + 9 * step, 0.09)) for step in range(20)]
    wings = [(step / 14, 0.5, whoosh(3400, 1800, 0.06)) for step in range(9)]
    return {
        "gather": _cue(0.35, (0, 0.4, clapper(2300)), (0, 1, bell(pitch_of("6'"), 0.22))),
        "rise": _cue(
            0.5, (0, 1, whoosh(600, 5200, 0.4, 0.2)), *_plucked("3 6 1' 3' 6'", 0.04, 0.2)
        ),
        "whirl": _cue(
            0.45, *[(at, 1, whoosh(1500, 500, 0.14, 0.2)) for at in (0, 0.13, 0.26, 0.39)]
        ),
        "heave": _cue(0.6, (0, 1, drum(66, 0.2)), (0.04, 0.9, pluck(pitch_of("3,"), 0.4, 0.5))),
        "rush": _cue(0.6, *[(at, 0.6 + at, drum(100 + 60 * at, 0.1)) for at in hooves]),
        "flurry": _cue(0.45, *[(at, 0.5 + 2 * at, clapper(700 + 2600 * at)) for at in beats]),
        "pounce": _cue(0.5, (0, 0.7, drum(190, 0.08)), (0.03, 1, whoosh(4200, 300, 0.45, 0.12))),
        "claws": _cue(0.45, *[(at, 1, whoosh(6000, 2600, 0.1, 0.7)) for at in (0, 0.12, 0.26)]),
        "roar": _cue(0.7, *growl, (0, 0.5, big_gong(82, 0.55))),
        "chime": _cue(0.4, (0, 0.6, whoosh(900, 2600, 0.2)), *_rung("6' 3''", 0.07)),
        "flock": _cue(0.55, *wings, *_rung("6' 1'' 2'' 3'' 6''", 0.1)),
        "quake": _cue(0.8, (0, 1, big_gong(65, 0.9)), *[(at, 1, drum(48)) for at in (0, 0.2, 0.4)]),
        "storm": _cue(0.7, (0, 1, crack(2600, 0.2)), (0.02, 1, whoosh(300, 3600, 0.8, 0.8))),
    }


def _staff_play() -> dict[str, Signal]:
    """More that an effect may name: wood, and strings that slide up as a staff grows."""
    rungs = [(step * 0.055, 0.6 + step / 10, clapper(620 * 1.22**step)) for step in range(5)]
    rolls = [(step * 0.075, 1 - step / 7, drum(210 - 22 * step, 0.08)) for step in range(5)]
    turns = [(step / 10, 0.7, whoosh(900 + 260 * step, 500, 0.1, 0.25)) for step in range(7)]
    gongs = [(step / 5, 0.4, small_gong(pitch_of("6") * 1.12**step, 0.2)) for step in range(4)]
    return {
        "draw": _cue(0.4, (0, 0.6, clapper(900)), (0.02, 1, pluck(pitch_of("6,"), 0.2, 0.7))),
        "stretch": _cue(
            0.55, (0, 1, pluck(pitch_of("6"), 0.27, 0.4)), (0, 0.7, whoosh(700, 4200, 0.25, 0.15))
        ),
        "pillar": _cue(
            0.8,
            (0, 0.8, pluck(pitch_of("3'"), 0.3, 0.25)),
            (0, 0.8, whoosh(250, 3600, 0.3)),
            (0.08, 1, big_gong(147, 0.45)),
        ),
        "tumble": _cue(0.4, *rolls, (0, 0.4, whoosh(500, 1200, 0.3))),
        "rap": _cue(
            0.45, (0, 0.8, small_gong(pitch_of("2'"), 0.15)), (0.14, 1, whoosh(4600, 600, 0.16))
        ),
        "sweep": _cue(0.45, (0, 1, whoosh(300, 900, 0.28, 0.9)), (0.05, 0.4, crack(3600, 0.25))),
        "vault": _cue(0.45, (0, 1, clapper(480)), (0.04, 0.9, pluck(pitch_of("2'"), 0.25, 0.5))),
        "climb": _cue(0.45, (0, 0.8, drum(130, 0.1)), *rungs),
        "topple": _cue(
            0.55, (0, 0.8, pluck(pitch_of("3,"), 0.22, 2)), (0.05, 1, whoosh(2600, 250, 0.22))
        ),
        "havoc": _cue(0.7, *turns, *gongs, (0.74, 1, pluck(pitch_of("6'"), 0.25, 0.3))),
    }


def _props() -> dict[str, Signal]:
    crackle = (0.05, 0.09, 0.16, 0.19, 0.27, 0.38, 0.42)
    return {
        "cannon": _cue(
            0.8,
            (0, 1, drum(52, 0.6)),
            (0, 1, crack(500, 0.5)),
            (0.08, 0.3, whoosh(1400, 3800, 0.5, 0.03)),
        ),
        "burst": _cue(
            0.6,
            (0, 1, crack(800, 0.3)),
            *[(at, 0.8 - at, crack(4200 - 5000 * at, 0.04)) for at in crackle],
        ),
        "eat": _cue(
            0.4,
            *[(at, 1, crack(1500 + 4000 * at, 0.09)) for at in (0, 0.12, 0.24)],
            (0.34, 0.6, pluck(pitch_of("1'"), 0.35, bend_from=0.84)),
        ),
        "pick_up": _cue(0.4, (0, 0.8, clapper(700)), (0.06, 1, clapper(1050))),
        "gate": _cue(0.45, (0, 0.8, whoosh(3000, 400, 0.5, 0.1)), *_plucked("6' 3' 2' 6 3", 0.05)),
    }


def _calls() -> dict[str, Signal]:
    hurrying = (0, 0.16, 0.28, 0.37, 0.44, 0.5)
    return {
        "round_call": _cue(
            0.65,
            *[(at, 0.6, clapper(1400)) for at in hurrying],
            (0.6, 1, small_gong(pitch_of("6"))),
        ),
        "fight": _cue(0.8, (0, 1, big_gong(220, 1.3)), (0, 0.6, cymbal()), (0, 0.8, drum())),
        "ko": _cue(
            0.85, (0, 1, big_gong(110, 2.6)), (0, 0.9, drum(55, 0.7)), (0, 0.5, cymbal(1.2))
        ),
        "win": _cue(
            0.7,
            *_plucked("3 5 6 1' 6 1' 2' 3'", 0.09),
            *[(0.78, 0.5, pluck(pitch_of(sign), 1)) for sign in ("6,", "3", "6", "6'")],
            (0.78, 0.6, big_gong(pitch_of("6,"), 1.1)),
        ),
        "countdown": _cue(0.5, (0, 1, clapper(880)), (0, 0.5, bell(pitch_of("3'"), 0.3))),
    }


def _menus() -> dict[str, Signal]:
    return {
        "join": _cue(0.5, (0, 0.7, drum(147, 0.2)), (0.08, 1, small_gong(pitch_of("1'"), 0.5))),
        "disconnect": _cue(
            0.55, *_plucked("3 1", 0.14), (0.28, 0.7, pluck(pitch_of("5,"), 0.6, 1.12))
        ),
        "menu_move": _cue(0.25, (0, 1, clapper(1150))),
        "menu_confirm": _cue(0.4, (0, 0.4, clapper()), *_plucked("6 3'", 0.06, 0.3)),
        "menu_back": _cue(0.35, *_plucked("3 6,", 0.06, 0.25)),
        "menu_refuse": _cue(0.4, (0, 1, clapper(310)), (0.09, 1, clapper(290))),
        "lesson_success": _cue(
            0.5, *_plucked("1' 3' 5'", 0.08), (0.24, 0.8, bell(pitch_of("1''"), 0.9))
        ),
    }


def cues() -> dict[str, list[Signal]]:
    """The takes of each cue. Most have only one."""
    takes: dict[str, list[Signal]] = {}
    blows = [_blows(*stroke, seed) for seed, stroke in enumerate(_STROKES, 1)]
    for group in (*blows, _fighting(), _specials(), _staff_play(), _props(), _calls(), _menus()):
        for cue, sound in group.items():
            takes.setdefault(cue, []).append(coarsened(sound, bits=12))
    return takes
