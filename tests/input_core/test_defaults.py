"""With nothing set, the library gives the result that its guide describes."""

from math import hypot

import pytest

import input_core as ic
from input_core import Action, ControlChanged, Key, Opposites, Pad, State
from input_core.gestures import Candidate, Chooser, CommandReader
from tests.input_core.vocabulary import AXIS_1D, AXIS_2D, FIRE, JUMP, MOVE, context, given

every_rate = pytest.mark.parametrize("rate", [30, 60, 120, 240])


@pytest.mark.parametrize(("between", "fires"), [(Pad.WEST, False), (Pad.DPAD_UP, True)])
def test_another_button_spoils_a_b_a_and_a_step_does_not(rig, between, fires):
    secret = Action("secret", triggers=[ic.Gesture("A,B,A", buttons={"A": JUMP, "B": FIRE})])
    cheats = context(JUMP, Pad.SOUTH).map(FIRE, Pad.EAST).map(Action("x"), Pad.WEST)
    rig.use(cheats.map(MOVE, ic.DPAD).map(secret))
    for button in (Pad.SOUTH, between, Pad.EAST, between, Pad.SOUTH):
        rig.tap(button)
    assert bool(rig.when(secret)) == fires


def test_a_sequence_of_a_chords_singles_is_not_spoiled_by_their_own_buttons(rig):
    chord = ic.Chord(JUMP, FIRE)
    a, b = (Action("single", triggers=[chord.alone(each)]) for each in (JUMP, FIRE))
    secret = Action("secret", triggers=[ic.Gesture("A,B", buttons={"A": a, "B": b})])
    rig.use(context(JUMP, Key.A).map(FIRE, Key.B).map(a).map(b).map(secret))
    rig.tap(Key.A, ticks=6)
    rig.tap(Key.B)
    assert rig.when(secret) == [7]


def fired_by(rig, directions, *notations):
    """Each direction lasts two ticks, and then both buttons go down."""
    buttons = {"P": JUMP, "K": FIRE}
    moves = [Action(text, triggers=[ic.Gesture(text, MOVE, buttons)]) for text in notations]
    fight = context(MOVE, ic.DPAD).map(JUMP, Pad.WEST).map(FIRE, Pad.SOUTH)
    for move in moves:
        fight.map(move)
    rig.use(fight)
    for direction in directions:
        rig.pad.dpad(int(direction))
        rig.step(2)
    rig.press(Pad.WEST, Pad.SOUTH)
    return [move.name for move in moves if rig.when(move)]


def test_a_walk_and_a_quarter_circle_is_no_uppercut_and_no_dash(rig):
    moves = ("236P", "623P", "66", "236P+K", "623P+K")
    assert fired_by(rig, "6" * 20 + "236", *moves) == ["236P", "236P+K"]


def test_a_long_walk_and_one_tap_back_is_no_dash(rig):
    assert fired_by(rig, "6" * 60 + "54456", "66") == []


def test_use_prefers_what_is_in_front():
    things = [Candidate("behind", 49, behind=True), Candidate("in front", 50)]
    assert Chooser(reach=100).update(things) == "in front"


@pytest.mark.parametrize("first_sway", [-0.01, 0.01])
def test_use_takes_the_weapon_half_way_between_it_and_a_health_pack(first_sway):
    chooser = Chooser(reach=100)
    for sway in (first_sway, -first_sway) * 2:
        things = [Candidate("weapon", 50 + sway, weight=1), Candidate("health", 50 - sway)]
        assert chooser.update(things) == "weapon"


@pytest.mark.parametrize("merge", ic.Merge)
@pytest.mark.parametrize(
    "keys", [[Key.W], [Key.W, Key.D], [Key.W, Key.RIGHT], [Key.W, Key.A, Key.D]], ids=str
)
def test_a_diagonal_on_keys_is_no_faster(rig, merge, keys):
    move = given(rig, ic.WASD, ic.ARROWS, type=AXIS_2D, merge=merge)
    rig.press(*keys)
    assert hypot(*rig[move].value) == pytest.approx(1)


@pytest.mark.parametrize(
    ("rule", "stick", "winner"),
    [(Opposites.LAST, 0.99, 6), (Opposites.LAST, 0.1, 4), (Opposites.FIRST, 1, 4)],
)
def test_opposites_are_settled_between_a_d_pad_and_a_trembling_stick(rig, rule, stick, winner):
    rig.use(context(MOVE, ic.DPAD, Pad.LEFT_STICK))
    rig.player.opposites = (rule, rule)
    rig.press(Pad.DPAD_LEFT, ticks=5)
    rig.move(Pad.LEFT_X, stick)
    assert rig[MOVE].direction == winner
    rig.tap(Pad.DPAD_UP)
    rig.move(Pad.LEFT_X, stick - 0.02)
    assert rig[MOVE].direction == winner


def test_a_trembling_stick_is_no_newer_than_the_d_pad(rig):
    rig.use(context(MOVE, ic.DPAD, Pad.LEFT_STICK))
    rig.player.opposites = (Opposites.LAST, Opposites.LAST)
    rig.move(Pad.LEFT_X, 0.99)
    rig.press(Pad.DPAD_LEFT)
    rig.move(Pad.LEFT_X, 0.97)
    assert rig[MOVE].direction == 4


@pytest.mark.parametrize("rate", [60, 144, 240])
def test_a_springing_stick_is_no_direction_at_any_frame_rate(rig, rate):
    rig.drive(rig.system, lambda events: rig.system.tick(events, seconds=1 / rate))
    move, seen = given(rig, Pad.LEFT_STICK, type=AXIS_2D, modifiers=[ic.EightWay()]), set()
    for time in (frame / rate for frame in range(rate // 4)):
        rig.move(Pad.LEFT_X, 1 if time < 0.099 else -0.6 if 0.124 <= time < 0.14 else 0)
        seen.add(rig[move].direction)
    assert seen == {5, 6}


@every_rate
@pytest.mark.parametrize(("a_second", "fires"), [(6, True), (3, False)])
def test_a_mash_needs_the_same_pace_at_any_tick_rate(rig, rate, a_second, fires):
    rig.drive(ic.InputSystem(ticks_per_second=rate))
    mash = given(rig, triggers=[ic.Mash()])
    for _ in range(6):
        rig.tap(Key.SPACE)
        rig.step(rate // a_second - 2)
    assert bool(rig.when(mash)) == fires


@every_rate
@pytest.mark.parametrize(("late", "fires"), [(1 / 30, True), (1 / 10, False)])
@pytest.mark.parametrize(
    "trigger", [ic.Chord(JUMP, FIRE), ic.Gesture("P+K", buttons={"P": JUMP, "K": FIRE})], ids=type
)
def test_a_chord_allows_the_same_time_at_any_tick_rate(rig, trigger, rate, late, fires):
    rig.drive(ic.InputSystem(ticks_per_second=rate))
    rig.use(context(JUMP, Key.A).map(FIRE, Key.B).map(throw := Action("T", triggers=[trigger])))
    rig.press(Key.A, ticks=round(late * rate))
    rig.press(Key.B)
    assert rig[throw].triggered == fires


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_reader_that_reads_a_player_keeps_real_time_and_sees_holds(rig, rate):
    reader, matched = CommandReader({"fireball": "236P", "smash": "hold P"}), []

    def frame(events):
        rig.system.tick(events, seconds=1 / rate)
        matched.extend(reader.read_player(rig.player, MOVE, {"P": FIRE}))

    rig.drive(rig.system, frame)
    rig.use(context(MOVE, ic.DPAD).map(FIRE, Pad.WEST))
    for direction in (2, 3, 6):
        rig.pad.dpad(direction)
        rig.step(rate // 10)
    rig.tap(Pad.WEST, ticks=round(0.6 * rate))
    assert matched == ["fireball", "smash"]


def test_a_hold_command_says_what_it_lacks():
    with pytest.raises(ValueError, match="`held`"):
        CommandReader({"smash": "hold H"}).read(5, ["H"])


@pytest.mark.parametrize(("key", "joins"), [(Key.SPACE, True), (Key.LEFT_ALT, False)])
def test_the_keyboard_can_take_a_seat(rig, key, joins):
    seats = ic.Seats(rig.system, 2)
    rig.tap(key)
    assert (seats[0].device is not None) == joins


def test_a_list_made_in_init_is_each_players_own_and_one_passed_in_is_shared(rig):
    class Counting(ic.Trigger):
        def __init__(self, log):
            self.log, self.seen = log, {"presses": []}

        def update(self, sample):
            self.seen["presses"].append(sample.pressed)
            self.log.append(len(self.seen["presses"]))
            return State.NONE

    given(rig, triggers=[Counting(log := [])])
    rig.system.add_player().add_context(*rig.player.contexts)
    rig.press(Key.SPACE)
    assert log == [1, 1]


def test_a_trigger_of_ones_own_runs_while_nothing_is_touched(rig):
    class Idle(ic.Trigger):
        def reset(self):
            self.ticks = 0

        def update(self, sample):
            self.ticks += 1
            return State.TRIGGERED if self.ticks == 30 else State.NONE

    doze = given(rig, triggers=[Idle()])
    rig.step(40)
    assert rig.when(doze) == [29]


def test_input_from_a_pad_that_was_never_plugged_in_is_logged_once(rig, caplog):
    rig.pad.unplug()
    rig.step()
    for name in ("pad1", "stranger", "stranger"):
        rig.system.tick([ControlChanged(name, Pad.SOUTH, 1)])
    assert ["stranger" in message for message in caplog.messages] == [True]


@pytest.mark.parametrize("ticks", range(15, 22))
@pytest.mark.parametrize("long", [ic.Hold(0.3), ic.HoldAndRelease(0.3)], ids=type)
def test_every_press_is_a_tap_or_a_hold(rig, long, ticks):
    tap, hold = Action("tap", triggers=[ic.Tap(0.3)]), Action("hold", triggers=[long])
    rig.use(context(tap, Key.E).map(hold, Key.E))
    rig.tap(Key.E, ticks=ticks)
    rig.step(3)
    assert (len(rig.when(tap)), len(rig.when(hold))) == ((1, 0) if ticks < 18 else (0, 1))


def test_a_tap_that_is_over_stays_a_tap_however_long_the_next_frame_is(rig):
    tap, hold = Action("tap", triggers=[ic.Tap()]), Action("hold", triggers=[ic.Hold(0.2)])
    rig.use(context(tap, Key.E).map(hold, Key.E))
    rig.system.tick([ControlChanged("keyboard", Key.E, value) for value in (1, 0)], seconds=1 / 30)
    rig.system.tick(seconds=0.6)
    assert (rig[tap].triggered, rig[hold].triggered) == (True, False)


@pytest.mark.parametrize("rate", [30, 144])
def test_scaling_by_time_covers_the_same_distance_at_any_frame_rate(rig, rate):
    turn, distance = given(rig, type=AXIS_1D, modifiers=[ic.Scalar(90), ic.ScaleByTime()]), 0
    for _ in range(rate):
        rig.system.tick([ControlChanged("keyboard", Key.SPACE, 1)], seconds=1 / rate)
        distance += rig[turn].value
    assert distance == pytest.approx(90)


def test_a_stick_drives_a_bool_action_through_a_trigger_that_can_tell_a_carried_press(rig):
    class Flick(ic.Trigger):
        def update(self, sample):
            is_flick = sample.value[0] > 0.9 and not sample.carried
            return State.TRIGGERED if is_flick else State.NONE

    flick = given(rig, Pad.LEFT_STICK, triggers=[Flick()], carries_over=True)
    with rig.player.lock("cutscene"):
        rig.move(Pad.LEFT_X, 1)
    for position in (1, 1, 0, 1):
        rig.move(Pad.LEFT_X, position)
    assert rig.when(flick) == [4] and rig[flick].value is True
