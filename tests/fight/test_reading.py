"""Each rule for reading the player, at the edge of its window and one tick past it."""

import pytest

from game.fight.fight import Fight
from game.fight.fighter import FighterState
from game.fight.record import IDLE, InputRecord
from game.fight.setup import Windows
from tests.fight.play import Bout, make_setup, play, steps

OX = {"fighters": "ox crane"}
TIGER = {"fighters": "tiger crane"}
CLOSE = {"distance": "close"}
FULL = {"meter": (100, 0)}

# A name, the input, the last move that it must start, and the set-up.
CASES = [
    ("an attack starts on its tick", "10:K", (10, "kick"), {}),
    ("crouching", "10:1H", (10, "crouch_heavy"), {}),
    ("jumping", "10:8 12:5 20:K", (20, "jump_kick"), {}),
    ("an attack beats a jump on the same tick", "10:8P 11:5", (10, "punch"), {}),
    ("an attack in the jump squat comes out in the air", "10:8 12:5P", (15, "jump_punch"), {}),
    ("taunt", "10:Y", (10, "taunt"), {}),
    ("throw, together", "10:PK", (10, "throw"), {}),
    ("throw, kick 3 late", "10:P 13:K", (13, "throw"), {}),
    ("throw, punch 3 late", "10:K 13:P", (13, "throw"), {}),
    ("throw, 4 late", "10:P 14:K", (10, "punch"), {}),
    ("throw, crouching", "10:2P 13:K", (13, "throw"), {}),
    ("throw button", "10:T", (10, "throw"), {}),
    ("throw begun 3 before recovery ends", "10:H 41:P 44:K", (44, "throw"), {}),
    ("throw begun 1 before recovery ends", "10:H 43:P 46:K", (46, "throw"), {}),
    ("throw begun in the intro's last 3", "147:P 150:K", (150, "throw"), {"start": "intro"}),
    ("throw made in the intro's last 3", "147:P 149:K", (150, "throw"), {"start": "intro"}),
    ("throw begun 4 before the intro ends", "146:P 150:K", (150, "kick"), {"start": "intro"}),
    ("nothing else comes out of the intro", "147:H 148:T 149:P", None, {"start": "intro"}),
    ("two throws are no triple", "10:P 11:K 40:P 41:K", (41, "throw"), {}),
    ("a throw replaces the triple that it began", "10:P 20:K 32:P 33:K", (33, "throw"), {}),
    ("a throw does not replace a special", "10:2 12:3 14:6P 15:K", (14, "fireball"), {}),
    ("triple cancels a normal", "10:P 18:K 26:P", (26, "triple"), {}),
    ("triple in 36", "10:P 28:K 46:P", (46, "triple"), {}),
    ("triple in 37", "10:P 28:K 47:P", (30, "kick"), {}),
    ("triple after a false start", "10:P 16:P 22:K 28:P", (28, "triple"), {}),
    ("mash, 12 apart", steps(10, "PPPPP", 12), (58, "flurry"), OX),
    ("mash, one gap of 13", steps(10, "PPPP", 12) + " 59:P", (59, "punch"), OX),
    ("mash cancels a normal", steps(10, "PPPPP", 7), (38, "flurry"), OX),
    ("four presses are no mash", steps(10, "PPPP", 4), (10, "punch"), OX),
    ("holding is no mash", "10:+P", (10, "punch"), OX),
    ("unless the player asks", "10:+P 40:-P", (34, "flurry"), {**OX, "hold_to_mash": True}),
    ("smash at 30 cancels the heavy", "10:+H 40:-H", (40, "smash"), OX),
    ("smash at 29", "10:+H 39:-H", (10, "heavy"), OX),
    ("smash counts hitstop", "10:+H 40:-H", (40, "smash"), {"distance": "close"}),
    ("smash cancels no other normal", "10:+H 50:K 55:-H", (50, "kick"), {}),
    ("a cancel is no release", "10:+H 70:!H", (10, "heavy"), {}),
    ("heavy held from the intro", "140:+H 200:-H", None, {"start": "intro"}),
    ("motion at its slowest", "10:2 13:3 24:6 33:P", (33, "fireball"), {}),
    ("motion with a step of 12", "10:2 13:3 25:6 26:P", (26, "punch"), {}),
    ("motion with the button at 10", "10:2 13:3 16:6 26:P", (26, "punch"), {}),
    ("motion after a long crouch", "10:2 70:3 73:6 75:P", (75, "fireball"), {}),
    ("623 at 8 a step", "10:6 12:5 20:2 28:3 37:P", (37, "uppercut"), {}),
    ("623 with a step of 9", "10:6 12:2 21:3P", (21, "crouch_punch"), {}),
    ("623 after walking", "10:6 40:2 42:3P", (42, "uppercut"), {}),
    ("6236 from a tap of 10", "10:6 20:2 22:3 24:6P", (24, "uppercut"), {}),
    ("6236 from a walk of 11", "10:6 21:2 23:3 25:6P", (25, "fireball"), {}),
    ("23623 is 623", steps(10, "23623", then="P"), (18, "uppercut"), {}),
    ("236236 without meter", steps(10, "236236", then="P"), (20, "fireball"), {}),
    ("236236 with meter", steps(10, "236236", then="P"), (20, "super"), FULL),
    ("236236 with 99", steps(10, "236236", then="P"), (20, "fireball"), {"meter": (99, 0)}),
    ("623 out of a dash", "10:6 12:5 14:6 16:2 18:3P", (18, "uppercut"), {}),
    ("circle of 225", steps(10, "632147", then="P"), (20, "slam"), OX),
    ("circle the other way", steps(10, "412369", then="P"), (20, "slam"), OX),
    ("circle on keys", steps(10, "6248", then="P"), (16, "slam"), OX),
    ("half a circle", steps(10, "63214", then="P"), (18, "punch"), OX),
    ("circle with a step of 135", steps(10, "6147", then="P") + " 17:5", (16, "punch"), OX),
    ("circle in 32", "5:6 10:3 18:2 26:1 34:4 42:7P", (42, "slam"), OX),
    ("circle in 33", "5:6 10:3 18:2 26:1 34:4 43:7P 44:5", (43, "punch"), OX),
    ("circle on the squat's last tick", steps(10, "632147") + " 24:P", (24, "slam"), OX),
    ("circle once off the ground", steps(10, "632147") + " 21:5 25:P", (25, "jump_punch"), OX),
    ("circle with its button at 9", "1:Y " + steps(45, "963214") + " 64:P", (64, "slam"), OX),
    ("circle with its button at 10", "1:Y " + steps(45, "963214") + " 65:P", (65, "punch"), OX),
    ("720", steps(10, "63214789632", then="P"), (30, "super"), {**OX, **FULL}),
    ("720 in 60", "5:6 10:3 " + steps(22, "214789632", 6, "P"), (70, "super"), {**OX, **FULL}),
    ("720 on keys in 60", "5:6 " + steps(10, "24862", 15, "P"), (70, "super"), {**OX, **FULL}),
    ("720 on keys in 61", "5:6 9:2 " + steps(25, "4862", 15, "P"), (70, "slam"), {**OX, **FULL}),
    ("720 without meter jumps", steps(10, "63214789632", then="P"), (30, "jump_punch"), OX),
    ("charge of 45", "10:4 55:6P", (55, "rush"), OX),
    ("charge of 44", "10:4 54:6P", (54, "punch"), OX),
    ("charge through down-back", "10:4 30:1 50:4 60:5 63:6 65:P", (65, "rush"), OX),
    ("charge kept for 10", "10:4 60:5 70:6P", (70, "rush"), OX),
    ("charge kept for 11", "10:4 60:5 71:6P", (71, "punch"), OX),
    ("22 from a tap of 8", "10:2 18:5 22:2P", (22, "roar"), TIGER),
    ("22 from a crouch of 9", "10:2 19:5 22:2P", (22, "crouch_punch"), TIGER),
    ("22 out of a crouch", "10:2 40:5 43:2 46:5 49:2P", (49, "roar"), TIGER),
    ("two crouching jabs", "10:2P 21:5 29:2 31:P", (31, "crouch_punch"), TIGER),
    ("a low block that ends on 2", "10:1 40:2 42:5 46:2P", (46, "crouch_punch"), TIGER),
    ("a low block that begins on 2", "10:2 12:1 19:5 21:2P", (21, "crouch_punch"), TIGER),
    ("dash at its slowest", "10:6 18:5 26:6", (26, "dash"), {}),
    ("dash from a tap of 9", "10:6 19:5 21:6", None, {}),
    ("dash after a gap of 9", "10:6 12:5 21:6", None, {}),
    ("dash needs neutral", "10:6 13:3 16:6", None, {}),
    ("backdash", "10:4 12:5 14:4", (14, "backdash"), {}),
    ("buffer, 5 early", "10:P 25:K", (30, "kick"), {}),
    ("buffer, 6 early", "10:P 24:K", (10, "punch"), {}),
    ("a buffered low stays low", "10:P 26:2K 28:5", (30, "crouch_kick"), {}),
    ("a buffered kick stays standing", "10:P 26:K 28:2", (30, "kick"), {}),
    ("buffer takes the latest stance", "10:P 26:2H 28:5H", (30, "heavy"), {}),
    ("a low chains with down let go", "10:2P 16:K 19:5", (23, "crouch_kick"), CLOSE),
    ("buffer takes the latest", "10:P 25:H 29:K", (30, "kick"), {}),
    ("buffer prefers a special", "10:P 21:2 23:1 25:4K 29:H", (30, "spin_kick"), {}),
    ("buffer sits out a freeze", "10:P 12:2 14:3 16:6P", (26, "fireball"), {"distance": "close"}),
    ("a circle beats a mash", "4:P 8:P 12:P 17:P 22:6 24:2 26:4 28:8P", (28, "slam"), OX),
    ("a motion beats a throw", "10:2 12:3 14:6PK", (14, "fireball"), {}),
    ("a motion beats a throw, kick first", "10:2 13:3 16:6K 17:P", (17, "fireball"), {}),
    ("a motion replaces a normal of 3", "10:2 13:3 16:6H 19:P", (19, "fireball"), {}),
    ("a motion leaves a normal of 4", "10:2 13:3 16:6H 20:P", (16, "heavy"), {}),
    ("a circle replaces a normal", steps(10, "632147", then="K 21:P"), (21, "slam"), OX),
    ("a super replaces a normal", steps(10, "236236", then="H 22:P"), (22, "super"), FULL),
    ("a motion leaves a throw", "10:2 13:3 16:6T 17:P", (16, "throw"), {}),
    ("a motion leaves a special", "10:S 11:2 12:1 13:4K", (10, "fireball"), {}),
    ("a motion beats a triple", "10:P 20:K 28:2 30:3 32:6P", (32, "fireball"), {}),
    ("one fireball at a time", "10:S 55:2 57:3 59:6P", (59, "punch"), {}),
    ("Special", "10:S", (10, "fireball"), {}),
    ("Special forward", "10:6S", (10, "spin_kick"), {}),
    ("Special down-forward", "10:3S", (10, "uppercut"), {}),
    ("Special back", "10:4S", (10, "repel"), FULL),
    ("Special back without meter", "10:4S", None, {}),
    ("Special down", "10:2S", (10, "super"), FULL),
    ("Special down without meter", "10:2S", None, {}),
    ("a wider window", "10:P 15:K", (15, "throw"), {"windows": Windows(chord=5)}),
]


@pytest.mark.parametrize("swapped", [False, True], ids=["left", "right"])
@pytest.mark.parametrize(
    ("line", "last", "options"), [pytest.param(*c[1:], id=c[0]) for c in CASES]
)
def test_the_input_starts_the_move(line, last, options, swapped):
    end = max(int(word.split(":")[0]) for word in line.split()) + 20
    moves = play(line, end=end, sides_swapped=swapped, **options).trace("move")
    assert (moves[-1] if moves else None) == last


@pytest.mark.parametrize("swapped", [False, True], ids=["left", "right"])
@pytest.mark.parametrize(
    ("line", "backward"),
    [("10:P 26:4PK 28:5", True), ("10:P 26:4T 28:6", True), ("10:P 26:PK 28:4", False)],
)
def test_a_buffered_throw_goes_the_way_held_at_the_press(line, backward, swapped):
    bout = play(line, end=30, sides_swapped=swapped)
    assert (bout.trace("move")[-1], bout.p1.backward) == ((30, "throw"), backward)


def test_a_throw_made_while_the_stick_is_locked_goes_the_way_held_as_it_starts():
    bout = play("147:P 149:K 150:4", end=150, start="intro")
    assert (bout.trace("move"), bout.p1.backward) == ([(150, "throw")], True)


def test_a_motion_survives_the_sides_changing():
    bout = Bout("10:2 13:1 16:4 17:P").to(13)
    bout.fight.swap_sides()
    assert bout.to(17).trace("move") == [(17, "fireball")]


def test_a_motion_finished_the_old_way_counts_after_the_sides_change():
    bout = Bout("10:2 13:3 16:6 17:P").to(13)
    bout.fight.swap_sides()
    assert bout.to(17).trace("move") == [(17, "fireball")]


def test_a_direction_carried_over_from_a_pause_is_no_tap():
    fight = Fight(make_setup())
    records = [InputRecord(6, carried=True), InputRecord(5), InputRecord(6)]
    assert not [e for each in records for e in fight.step((each, IDLE)) if e.kind == "move"]


@pytest.mark.parametrize(("meter", "airborne_on"), [(99, 25), (100, 32)])
def test_the_jump_waits_for_a_720_only_while_the_stick_turns(meter, airborne_on):
    bout = Bout(steps(10, "6321478"), meter=(meter, 0), **OX)
    assert bout.until(lambda d: d.p1.state is FighterState.AIR).tick == airborne_on


def test_a_fighter_with_no_720_jumps_on_time():
    bout = Bout(steps(10, "6321478"), **FULL)
    assert bout.until(lambda d: d.p1.state is FighterState.AIR).tick == 25


def test_the_special_button_costs_a_fifth_of_the_damage():
    by_motion = play("10:6 12:2 14:3P", distance="close").events("hit")[0].amount
    by_button = play("14:3S", distance="close").events("hit")[0].amount
    assert (by_motion, by_button) == (80, 64)
