import pytest

from input_core.gestures.buffer import Buffer
from input_core.gestures.chooser import Candidate, Chooser
from input_core.gestures.chord import ChordDetector, ChordStrategy
from input_core.gestures.hold import HoldDetector, HoldPhase
from input_core.gestures.mash import MashDetector
from input_core.gestures.sequence import Press, SequenceDetector

A, B, C = 1, 2, 4


def chord_results(strategy, presses, releases):
    chord = ChordDetector(A | B, strategy=strategy)
    results = {
        tick: chord.update(presses.get(tick, 0), releases.get(tick, 0)) for tick in range(20)
    }
    return {tick: tuple(result) for tick, result in results.items() if any(result)}


@pytest.mark.parametrize(
    ("strategy", "in_time", "too_late"),
    [
        (ChordStrategy.ADDITIVE, {0: (A, False), 3: (B, True)}, (0, 4)),
        (ChordStrategy.PRE_EMPT, {0: (A, False), 3: (0, True)}, (0, 4)),
        (ChordStrategy.DELAY, {3: (0, True)}, (3, 7)),
        (ChordStrategy.ON_RELEASE, {10: (0, True)}, (10, 15)),
    ],
)
def test_each_chord_strategy(strategy, in_time, too_late):
    releases = {10: A, 15: B}
    assert chord_results(strategy, {0: A, 3: B}, releases) == in_time
    singles = dict(zip(too_late, [(A, False), (B, False)], strict=True))
    assert chord_results(strategy, {0: A, 4: B}, releases) == singles


def test_a_delayed_single_pressed_twice_fires_twice():
    assert len(chord_results(ChordStrategy.DELAY, {0: A, 2: A}, {1: A})) == 2


def test_a_cancelled_chord_fires_nothing():
    chord = ChordDetector(A | B, strategy=ChordStrategy.ON_RELEASE)
    chord.update(A | B)
    assert not any(chord.update(0, released=A, canceled=B))


def test_a_mash_starts_invalid_needs_two_presses_and_lapses():
    mash = MashDetector()
    valid = []
    for tick in range(60):
        mash.update(tick in (0, 13, 25))
        valid += [tick] if mash.valid else []
    assert valid == list(range(25, 38))


def test_a_mash_offers_its_frequency():
    mash = MashDetector()
    for tick in range(7):
        mash.update(tick in (0, 6))
    assert mash.frequency() == 10


def test_holding_can_stand_in_for_a_mash():
    mash = MashDetector(presses=5)
    assert [tick for tick in range(31) if mash.update(tick == 0, holding=True)] == [24, 30]


ABA = [Press(A), Press(B), Press(A)]


@pytest.mark.parametrize(
    ("presses", "limits", "fired"),
    [
        ({0: A, 10: B, 36: A}, {}, [36]),
        ({0: A, 10: B, 37: A}, {}, []),
        ({0: A, 5: A, 10: B, 15: A}, {}, [15]),
        ({0: A, 5: B, 10: C, 15: A}, {}, []),
        ({0: A, 5: B, 10: A, 15: B, 20: A}, {}, [10]),
        ({0: A, 20: B, 40: A}, {"total_ticks": None, "step_ticks": 20}, [40]),
        ({0: A, 5: B, 26: A}, {"step_ticks": 20}, []),
    ],
)
def test_sequences(presses, limits, fired):
    sequence = SequenceDetector(ABA, **limits)
    assert [tick for tick in range(50) if sequence.update(presses.get(tick, 0))] == fired


def test_a_direction_counts_only_in_a_sequence_that_has_directions():
    plain, mixed = SequenceDetector(ABA), SequenceDetector([*ABA, Press(direction=4)])
    stray = [(A, None), (0, 6), (B, None), (A, None), (0, 4)]
    assert any(plain.update(*tick) for tick in stray)
    assert not any(mixed.update(*tick) for tick in stray)
    assert any(mixed.update(*tick) for tick in [(A, None), (B, None), (A, 5), (0, 4)])


@pytest.mark.parametrize(
    ("ticks", "released", "phase"),
    [(29, True, HoldPhase.LET_GO_EARLY), (30, True, HoldPhase.LET_GO), (30, False, HoldPhase.IDLE)],
)
def test_a_hold_is_let_go_or_cancelled(ticks, released, phase):
    hold = HoldDetector(30)
    for tick in range(ticks):
        assert hold.update(tick == 0, True, False) is HoldPhase.WAITING
    assert hold.update(False, False, released) is phase


@pytest.mark.parametrize(("ticks_early", "taken"), [(5, "kick"), (6, None)])
def test_the_buffer_keeps_a_command_for_five_ticks_and_uses_it_once(ticks_early, taken):
    buffer = Buffer()
    buffer.add(["super", "kick"])
    for _ in range(ticks_early):
        buffer.age()
    assert buffer.take(lambda command: command != "super") == taken
    assert buffer.take(lambda command: True) is None


def test_use_goes_by_distance_facing_and_weight():
    def choice(*candidates):
        return Chooser(reach=100, behind_penalty=40).update(candidates)

    assert choice(Candidate("far", 70, weight=1), Candidate("near", 50)) == "near"
    assert choice(Candidate("behind", 30, behind=True), Candidate("ahead", 60)) == "ahead"
    assert choice(Candidate("peach", 0), Candidate("staff", 0, weight=1)) == "staff"
    assert choice(Candidate("out of reach", 101)) is None


def test_use_does_not_flicker_between_two_things():
    chooser = Chooser(reach=100, margin=10)
    choices = [
        chooser.update([Candidate("left", x), Candidate("right", 100 - x)])
        for x in (48, 52, 48, 54, 56, 52, 48)
    ]
    assert choices == ["left"] * 4 + ["right"] * 3
