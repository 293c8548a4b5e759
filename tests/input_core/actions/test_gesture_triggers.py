"""The detectors have tests of their own. These are about using them as triggers."""

import pytest

import input_core as ic
from input_core import Action, ChordStrategy, Key, Pad
from input_core.directions import LEFT, RIGHT
from tests.input_core.vocabulary import AXIS_1D, MOVE, context, given, play, states

PUNCH, KICK = Action("punch"), Action("kick")
BUTTONS = {"P": Pad.WEST, "K": Pad.SOUTH}


def fighting(rig, *triggers):
    actions = [Action("special", triggers=[trigger]) for trigger in triggers]
    fight = context(MOVE, ic.DPAD).map(PUNCH, Pad.WEST).map(KICK, Pad.SOUTH)
    for action in actions:
        fight.map(action)
    rig.use(fight)
    return actions


def gesture(notation, **timing):
    return ic.Gesture(notation, MOVE, {"P": PUNCH, "K": KICK}, ic.Timing(**timing))


def roll(rig, *directions, ticks=2):
    for direction in directions:
        rig.pad.dpad(direction)
        rig.step(ticks)


@pytest.mark.parametrize("facing", [RIGHT, LEFT])
@pytest.mark.parametrize(
    "notation",
    [
        "236P",
        "623P",
        "41236K",
        "22K",
        "66",
        "[4]6P",
        "[2]8K",
        "360P",
        "720P",
        "P+K",
        "P,K,P",
        "P,4,6",
    ],
)
def test_any_notation_is_a_trigger(rig, notation, facing):
    special, other = fighting(rig, gesture(notation), gesture("8282P"))
    rig.player.facing = facing
    rig.do(notation, BUTTONS)
    assert (len(rig.when(special)), rig.when(other)) == (1, [])


@pytest.mark.parametrize(("gap", "fired"), [(200, 1), (201, 0)])
def test_a_sequence_trigger_can_be_limited_by_step_alone(rig, gap, fired):
    [triple] = fighting(rig, gesture("P,K,P", sequence_ticks=None, sequence_step_ticks=200))
    for button in "PKP":
        rig.tap(BUTTONS[button])
        rig.step(gap - 2)
    assert len(rig.when(triple)) == fired


@pytest.mark.parametrize("rule", ic.Opposites)
def test_a_charge_survives_an_overlap_of_back_and_forward(rig, rule):
    [rush] = fighting(rig, gesture("[4]6P"))
    rig.player.opposites = (rule, rule)
    rig.press(Pad.DPAD_LEFT, ticks=45)
    rig.press(Pad.DPAD_RIGHT, ticks=4)
    rig.release(Pad.DPAD_LEFT)
    rig.press(Pad.WEST)
    assert rig[rush].triggered


def test_a_circle_trigger_can_go_one_way_and_fires_once_a_turn(rig):
    ways = fighting(rig, *(gesture("360", clockwise=way) for way in (True, False, None)))
    roll(rig, *[6, 2, 4, 8] * 3)
    assert [len(rig.when(each)) for each in ways] == [3, 0, 3]


@pytest.mark.parametrize(("wait", "fired"), [(9, 1), (10, 0), (500, 0)])
def test_time_passes_for_a_motion_while_nothing_is_touched(rig, wait, fired):
    [fireball] = fighting(rig, gesture("236P"))
    roll(rig, 2, 3, 6, ticks=1)
    roll(rig, 5, ticks=wait - 1)
    rig.press(Pad.WEST)
    assert len(rig.when(fireball)) == fired


@pytest.mark.parametrize(("notation", "limit"), [("P,K", 36), ("P+K", 3)])
@pytest.mark.parametrize("late", [0, 1])
def test_time_passes_between_buttons_too(rig, notation, limit, late):
    [special] = fighting(rig, gesture(notation))
    rig.press(Pad.WEST)
    rig.release(Pad.WEST, ticks=limit - 1 + late)
    rig.press(Pad.SOUTH)
    assert rig[special].triggered == (not late)


def test_a_near_miss_is_there_on_the_tick_of_the_button_only(rig):
    [fireball] = fighting(rig, gesture("236P"))
    roll(rig, 2, 3)
    roll(rig, 6, ticks=13)
    rig.press(Pad.WEST)
    assert rig[fireball].near_miss.explain("punch") == "punch came 4 ticks late"
    rig.step()
    assert rig[fireball].near_miss is None


def test_a_motion_goes_on_across_a_freeze(rig):
    [fireball] = fighting(rig, gesture("236P"))
    roll(rig, 2, 3)
    rig.player.freeze(*rig.player.contexts)
    rig.step(100)
    rig.player.freeze(*rig.player.contexts, False)
    rig.do("6P", BUTTONS)
    assert len(rig.when(fireball)) == 1


def test_a_cancel_forgets_a_motion(rig):
    [fireball] = fighting(rig, gesture("236P"))
    roll(rig, 2, 3, 6, 5, ticks=1)
    with rig.player.lock("cutscene"):
        rig.step()
    rig.press(Pad.WEST)
    assert rig.when(fireball) == []


@pytest.mark.parametrize(
    ("strategy", "chord_at", "punch_at", "kick_at"),
    [
        (ChordStrategy.ADDITIVE, [3], [0], [3]),
        (ChordStrategy.DELAY, [3], [], []),
        (ChordStrategy.ON_RELEASE, [6], [], []),
        (ChordStrategy.PRE_EMPT, [3], [0], []),
    ],
)
def test_a_chord_as_a_trigger(rig, strategy, chord_at, punch_at, kick_at):
    chord = ic.Chord(PUNCH, KICK, strategy=strategy)
    actions = fighting(rig, chord, chord.alone(PUNCH), chord.alone(KICK))
    rig.press(Pad.WEST, ticks=3)
    rig.press(Pad.SOUTH, ticks=3)
    rig.release(Pad.WEST, ticks=5)
    assert [rig.when(action) for action in actions] == [chord_at, punch_at, kick_at]


READS_ACTIONS = {"chord": lambda: ic.Chord(PUNCH, KICK), "gesture": lambda: gesture("P+K")}


@pytest.mark.parametrize("kind", READS_ACTIONS)
def test_a_lock_on_a_chord_or_gesture_alone_holds(rig, kind):
    [throw] = fighting(rig, READS_ACTIONS[kind]())
    with rig.player.lock("tutorial", throw):
        rig.tap(Pad.WEST, Pad.SOUTH)
    rig.tap(Pad.WEST, Pad.SOUTH)
    assert (rig.when(PUNCH), rig.when(throw)) == ([0, 2], [2])


@pytest.mark.parametrize("kind", READS_ACTIONS)
def test_a_chord_or_gesture_can_be_a_mappings_trigger(rig, kind):
    fighting(rig)
    rig.use(context(throw := Action("throw"), triggers=[READS_ACTIONS[kind]()]))
    rig.step(500)
    rig.tap(Pad.WEST, Pad.SOUTH)
    assert rig.when(throw) == [500]


@pytest.mark.parametrize("kind", READS_ACTIONS)
def test_a_chord_or_gesture_goes_with_its_context(rig, kind):
    fighting(rig)
    rig.use(grappling := context(throw := Action("throw", triggers=[READS_ACTIONS[kind]()])))
    rig.step()
    rig.player.remove_context(grappling)
    rig.press(Pad.WEST, Pad.SOUTH)
    assert rig[PUNCH].pressed and rig.when(throw) == []


def test_a_frozen_gesture_does_not_see_its_stick_work_a_menu(rig):
    [fireball] = fighting(rig, gesture("236P"))
    [fight] = rig.player.contexts
    rig.player.freeze(fight)
    rig.use(menu := context(MOVE, ic.DPAD, name="menu"), 1)
    roll(rig, 2, 3, 6, 5, ticks=1)
    rig.player.remove_context(menu)
    rig.player.freeze(fight, False)
    rig.press(Pad.WEST)
    assert rig[PUNCH].pressed and rig.when(fireball) == []


def test_a_chord_whose_button_was_let_go_in_its_freeze_is_cancelled(rig):
    fighting(rig)
    throw = Action("throw", triggers=[ic.Chord(PUNCH, KICK, strategy=ChordStrategy.ON_RELEASE)])
    rig.use(grappling := context(throw))
    rig.press(Pad.WEST)
    rig.player.freeze(grappling)
    rig.release(Pad.WEST, ticks=2)
    rig.player.freeze(grappling, False)
    rig.step()
    rig.expect(throw, ic.Event.CANCELED)


def test_a_motion_survives_a_change_that_does_not_concern_it(rig):
    [fireball] = fighting(rig, gesture("236P"))
    roll(rig, 2, 3)
    rig.use(context(Action("chat"), Key.T, name="chat"))
    rig.do("6P", BUTTONS)
    assert len(rig.when(fireball)) == 1


def test_players_who_share_a_gesture_do_not_share_its_presses(rig):
    [throw] = fighting(rig, gesture("P+K"))
    rig.player.devices = (ic.LogicalDevice("first", of="pad1"),)
    second = rig.system.add_player("second", [ic.LogicalDevice("second", of="pad2")])
    second.add_context(*rig.player.contexts)
    rig.add_pad("pad2").press(Pad.SOUTH)
    rig.press(Pad.WEST)
    assert second[KICK].pressed and rig.when(throw) == rig.when(throw, player=second) == []


def test_a_mash_as_a_trigger(rig):
    assert states(rig, given(rig, triggers=[ic.Mash(3)]), "#..#.....") == "oooTTTT.."


def test_a_mash_offers_its_frequency_as_the_value(rig):
    mash = given(rig, type=AXIS_1D, triggers=[ic.Mash()])
    play(rig, "#.....#.")
    assert rig[mash].value == 10


@pytest.mark.parametrize("or_hold", [False, True])
def test_holding_can_stand_in_for_a_mash_trigger(rig, or_hold):
    mash = given(rig, triggers=[ic.Mash(or_hold=or_hold)])
    rig.press(Key.SPACE, ticks=30)
    assert rig[mash].triggered == or_hold


def test_a_burst_of_short_frames_does_not_stop_a_gestures_clock(rig):
    """Each borrows a tick, but only the last few are paid back."""
    [fireball] = fighting(rig, gesture("236P"))
    rig.drive(rig.system, lambda events: rig.system.tick(events, seconds=1 / 6000))
    roll(rig, *[4, 5] * 20, 2, 3, 6, ticks=1)
    rig.drive(rig.system)
    rig.step(14)
    rig.press(Pad.WEST)
    assert rig[fireball].near_miss.reason == "late_button"
