from itertools import product
from pathlib import Path
from random import Random

import pytest

from input_core.directions import LEFT, RIGHT, relative
from input_core.gestures.command_detector import CommandDetector
from input_core.gestures.guards import double_tap
from input_core.gestures.history import History
from input_core.gestures.motion import Motion
from input_core.gestures.near_miss import NearMiss
from input_core.gestures.notation import NotationError, parse
from input_core.gestures.playback import to_frames
from input_core.gestures.rotation import Rotation
from input_core.gestures.timing import Timing

BUTTONS = {"P": 1, "K": 2}
ROWS = Path(__file__).with_name("motions.tsv").read_text().splitlines()[2:]
COMMON = [row.split()[0] for row in ROWS]
RARE = [
    *("[4]646", "[1]319", "[4]1236", "[2]82", "[3]1236", "6[4]6", "1632143", "6321463214"),
    *("2222", "66", "44", "656", "252", "646", "2369", "34123646", "412364123641236", "8822"),
    *("[1]318", "46246", "21416", "6213214", "214236", "4646", "6" * 25),
]


def history_of(text, facing=RIGHT):
    """'2x3 3 6x10' is down for three ticks, down-forward for one, forward for ten."""
    history = History()
    for word in text.split():
        if word == "turn":
            facing = -facing
            continue
        direction, _, ticks = word.partition("x")
        for _ in range(int(ticks or 1)):
            history.record(int(direction), facing)
    return history


def matches(notation, text):
    """With P pressed on the last tick."""
    return CommandDetector(notation, BUTTONS).update(history_of(text), BUTTONS["P"])


def miss(notation, text):
    command, history = CommandDetector(notation, BUTTONS), history_of(text)
    assert not command.update(history, BUTTONS["P"])
    return command.near_miss(history)


def times_matched(notation, ticks, facing=RIGHT):
    command, history, held, count = CommandDetector(notation, BUTTONS), History(), 0, 0
    for direction, buttons in ticks:
        word = sum(BUTTONS[name] for name in buttons)
        history.record(relative(direction, facing), facing)
        count += command.update(history, word & ~held)
        held = word
    return count


def check_at_speed_slow_and_unfinished(motion):
    notation = motion + "P"
    ticks = to_frames(parse(notation))
    assert times_matched(notation, ticks) == times_matched(notation, ticks, LEFT) == 1, motion
    assert times_matched(motion, to_frames(parse(motion))) == 1, motion

    for at in range(1, len(ticks)):  # a wait between any two steps
        if ticks[at].direction not in (5, ticks[at - 1].direction):
            slow = [*ticks[:at], *[(5, ())] * 12, *ticks[at:]]
            assert times_matched(notation, slow) == 0, (motion, at)
    assert times_matched(notation, [*ticks[:-2], (ticks[-3].direction, ("P",))]) == 0, motion


@pytest.mark.parametrize("motion", COMMON + RARE)
def test_a_motion_matches_at_speed_and_not_slow_or_unfinished(motion):
    check_at_speed_slow_and_unfinished(motion)


@pytest.mark.slow
@pytest.mark.parametrize("charge", ["", "[4]", "[2]", "[1]", "[3]"])
def test_so_does_every_short_motion_and_hundreds_of_long_ones(charge):
    chance, directions = Random(charge), "12346789"
    short = [each for count in (2, 3) for each in product(directions, repeat=count)]
    long = [chance.choices(directions, k=chance.randint(4, 20)) for _ in range(100)]
    for digits in short + long:
        check_at_speed_slow_and_unfinished(charge + "".join(digits))


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        ("236P", "2x3 3x11 6x10", True),
        ("236P", "2x3 3x12 6", False),
        ("236P", "2x3 3x3 6x11", False),
        ("236P", "2x200 3 6", True),
        ("236P", "2 5x11 3 6", True),
        ("236P", "2 5x12 3 6", False),
        ("236P", "4 2 1 3 9 6 5", True),
        ("236P", "2 3x5 5x7 3x2 6", False),
        ("236P", "2 5x6 3 5x6 3 6", True),
        ("236P", "2 6", False),
        ("22P", "2x9", False),
        ("22P", "2 3 2", False),
        ("22P", "2 5 2", True),
        ("2P", "2x100", True),
    ],
)
def test_a_motion_is_matched_backwards_a_sample_to_a_step(notation, text, expected):
    assert matches(notation, text) == expected


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        ("236P", "2x3 1x1 turn 1x2 4", True),
        ("236P", "2x3 3x1 turn 3x2 6", True),
        ("236P", "5 turn 5x3 2x3 3x3 6", False),
        ("236P", "2x3 turn 2x40 3x3 6", False),
    ],
)
def test_a_motion_is_read_with_the_facing_now_or_the_one_it_began_with(notation, text, expected):
    assert matches(notation, text) == expected


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        ("[4]6P", "4x45 6", True),
        ("[4]6P", "4x44 6", False),
        ("[4]6P", "4x15 1x15 7x15 6", True),
        ("[4]6P", "4x45 5x10 6", True),
        ("[4]6P", "4x45 5x11 6", False),
        ("[4]6P", "4x25 5x2 4x20 6", True),
        ("[4]6P", "4x25 5x3 4x20 6", False),
        ("[4]6P", "4x25 6 4x20 6", False),
        ("[2]8P", "1x45 9", True),
    ],
)
def test_a_charge_counts_diagonals_and_survives_a_short_gap(notation, text, expected):
    assert matches(notation, text) == expected


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        ("360P", "6 3 2 1 4 7", True),
        ("360P", "6 3 2 1 4", False),
        ("360P", "4 1 2 3 6 9", True),
        ("360P", "6 5 2 5 4 5 8", True),
        ("360P", "6 4 8 6", False),
        ("360P", "6x99 3x8 2x8 1x8 4x8 7x10", True),
        ("360P", "6 3x8 2x8 1x8 4x9 7", False),
        ("360P", "6 3 2 1 4 7x11", False),
        ("360P", "6 3 6 3 6 3 6 3 6 3", False),
        ("720P", "6 2 4 8 6 3", False),
        ("720P", "6 2x15 4x15 8x15 6x15 2", True),
        ("720P", "6 2x15 4x15 8x15 6x16 2", False),
    ],
)
def test_a_circle_keeps_turning_one_way_and_in_time(notation, text, expected):
    assert matches(notation, text) == expected


@pytest.mark.parametrize(
    ("notation", "text", "expected"),
    [
        ("236P", "2 3 6x11", NearMiss("late_button", 10, 9)),
        ("236P", "2 3 6x19", NearMiss("late_button", 18, 9)),
        ("236P", "2 3 6x20", None),
        ("236P", "2 3x22 6", NearMiss("slow_motion", 22, 11, 6)),
        ("236P", "2 3x23 6", None),
        ("236P", "2x3 6", NearMiss("skipped_direction", direction=3)),
        ("236P", "2 3 9", NearMiss("skipped_direction", direction=6)),
        ("41236P", "1x11 2 3 6", NearMiss("skipped_direction", direction=4)),
        ("41236P", "1x12 2 3 6", None),
        ("236P", "3 6", None),
        ("360P", "6 2x16 4", NearMiss("skipped_direction", direction=7)),
        ("360P", "6 2x17 4", None),
        ("720P", "6 2 4", None),
        ("236P", "6x30", None),
        ("623P", "6x30 3", None),
        ("6P", "6 5x12", None),
        ("[4]6P", "4x31 6", NearMiss("short_charge", 31, 45, 4)),
        ("[4]6P", "4x10 6", None),
        ("[4]6P", "4x45 5x15 6", NearMiss("slow_motion", 15, 10, 6)),
        ("360P", "6 2 4 8x13", NearMiss("late_button", 12, 9)),
        ("360P", "6 2x20 4x20 8", NearMiss("slow_motion", 40, 32)),
    ],
)
def test_a_near_miss_comes_with_its_figures(notation, text, expected):
    assert miss(notation, text) == expected


def test_a_near_miss_is_put_in_words():
    assert miss("236P", "2 3 6x14").explain("punch") == "punch came 4 ticks late"
    assert miss("236P", "2 3x12 6").explain() == "forward came 1 tick late"
    assert miss("[4]6P", "4x31 6").explain() == "charged 31 of 45"
    assert miss("236P", "2x3 6").explain() == "down-forward was skipped"
    assert miss("360P", "6 2x20 4x20 8").explain() == "the circle took 8 ticks too long"


def test_a_match_uses_up_its_press():
    assert times_matched("236P", [(2, ()), (3, ()), *[(6, ("P",))] * 5]) == 1


def test_rotation_counts_turns_and_can_be_one_way():
    twice = history_of("6 2 4 8 6 2 4 8")
    assert Rotation().match(twice).degrees >= 360 + 270
    assert Rotation().match(history_of("9 3 1 7")).degrees == 270
    assert Rotation(clockwise=True).match(twice)
    assert not Rotation(clockwise=False).match(twice)


def test_a_circle_with_no_button_matches_once_a_turn():
    assert times_matched("360", [(int(each), ()) for each in "63214789" * 2]) == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [("6x8 5x8 6", 6), ("6x9 5 6", None), ("6 5x9 6", None), ("6 3 6", None), ("6 5 6x2", None)],
)
def test_a_dash_is_a_tap_true_neutral_and_the_same_again(text, expected):
    assert double_tap(history_of(text)) == expected


def test_a_carried_direction_is_no_tap():
    history = History()
    history.record(6, carried=True)
    history.record(5)
    history.record(6)
    assert double_tap(history) is None


def test_history_is_bounded_and_restores():
    history = history_of("2 3 " * 500)
    saved = history.snapshot()
    history.record(8, LEFT)
    history.restore(saved)
    assert len(history.spans) == 96
    assert (history.spans[-1].direction, history.facing) == (3, RIGHT)


@pytest.mark.parametrize("seed", range(3))
def test_ruling_a_motion_out_quickly_never_changes_the_answer(seed):
    """A restored history rules nothing out, so there every motion gets the full search."""
    chance, quick, thorough, found = Random(seed), History(), History(), 0
    motions = [Motion(parse(text).steps, Timing()) for text in ("236", "22", "[4]6", "6[4]6", "28")]
    for _ in range(250):
        direction, facing = chance.choice([2, 3, 4, 5, 6, 8]), chance.choice([RIGHT] * 9 + [LEFT])
        for _ in range(chance.choice([1, 1, 2, 9, 10, 11, 12, 45])):
            quick.record(direction, facing)
        thorough.restore(quick.snapshot())
        answers = [motion.match(quick) for motion in motions]
        assert answers == [motion.match(thorough) for motion in motions]
        found += any(answers)
    assert found


def test_the_longest_motion_allowed_fits_in_the_history():
    assert times_matched("2" * 32, to_frames(parse("2" * 32))) == 1
    with pytest.raises(NotationError, match="at most 32 directions"):
        parse("2" * 33)
