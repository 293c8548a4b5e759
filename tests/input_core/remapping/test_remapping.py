import json

import pytest

import input_core as ic
from input_core import Bindings, CaptureStatus, Family, Key, Mouse, Pad
from input_core.devices.labels import AZERTY_LAYOUT
from tests.input_core.vocabulary import AXIS_2D, FIRE, JUMP, LOOK, MOVE, STARTED, context, given

STANDARD = Bindings({"jump": Pad.SOUTH, "fire": Pad.RIGHT_TRIGGER, "look": Pad.RIGHT_STICK})
GAME = (
    context(JUMP, ic.Slot("jump"), Key.W)
    .map(FIRE, ic.AsButton(ic.Slot("fire")))
    .map(LOOK, ic.Slot("look"))
)


@pytest.fixture(autouse=True)
def standard(rig):
    rig.player.bindings = STANDARD
    rig.use(GAME)


def test_each_player_has_a_table_that_is_replaced_or_edited(rig):
    other = rig.system.add_player()
    other.add_context(GAME)
    other.bindings = STANDARD.rebound("jump", Pad.NORTH)
    rig.press(Pad.NORTH)
    assert other[JUMP].pressed and not rig[JUMP].pressed


def test_a_table_has_a_saved_form():
    assert Bindings(json.loads(json.dumps(STANDARD.saved()))) == STANDARD


def test_a_table_that_cannot_work_is_refused_whole(rig):
    with pytest.raises(ic.MappingError, match="left_stick is a stick"):
        rig.player.bindings = Bindings({"fire": Pad.SOUTH, "jump": Pad.LEFT_STICK})
    with pytest.raises(ic.MappingError, match="'jump' takes a button"):
        STANDARD.rebound("jump", Pad.LEFT_X)
    rig.press(Pad.SOUTH)
    assert rig[JUMP].pressed and not rig[FIRE].pressed


def test_four_buttons_make_a_stick(rig):
    move = given(rig, ic.ARROWS, type=AXIS_2D)
    rig.press(Key.UP, Key.LEFT)
    assert rig[move].value == pytest.approx((-(0.5**0.5), 0.5**0.5))


@pytest.mark.parametrize("scale", [1, 0.6, 0.2], ids=["default", "light", "hair trigger"])
def test_a_trembling_finger_presses_a_trigger_once(rig, scale):
    fire = given(rig, ic.AsButton(Pad.LEFT_TRIGGER, on=0.5 * scale, off=0.4 * scale))
    for position in (0, 0.49, 0.5, 0.41, 0.55, 0.45, 5, 0.39, 0.49):
        rig.move(Pad.LEFT_TRIGGER, position * scale)
    assert (rig.when(fire, STARTED), rig.when(fire)) == ([2], [2, 3, 4, 5, 6])


def test_a_hair_trigger_that_is_already_down_is_no_press(rig):
    rig.move(Pad.LEFT_TRIGGER, 0.2)
    fire = given(rig, ic.AsButton(Pad.LEFT_TRIGGER, on=0.1, off=0.05))
    for position in (0.2, 0.9, 0, 0.2):
        rig.move(Pad.LEFT_TRIGGER, position)
    assert rig.when(fire) == [4]


def capture(rig, slot, *moves, **options):
    asking = ic.Remapper(rig.player, GAME).rebind(slot, **options)
    for control, position in moves:
        rig.move(control, position)
    return asking


def test_capture_waits_for_a_fresh_press(rig):
    rig.press(Pad.SOUTH)
    asking = capture(rig, "jump", (Pad.SOUTH, 1), (Pad.NORTH, 1))
    assert (asking.status, asking.result["jump"]) == (CaptureStatus.CAPTURED, Pad.NORTH)


def test_capture_ignores_an_axis_that_rests_off_zero_and_times_out(rig):
    rig.move(Pad.LEFT_TRIGGER, 1)
    asking = capture(rig, "fire", (Pad.LEFT_TRIGGER, 0.98), (Pad.LEFT_TRIGGER, 1), ticks=2)
    assert (asking.status, asking.result) == (CaptureStatus.TIMED_OUT, STANDARD)


def test_capture_reports_a_conflict_and_offers_the_swap(rig):
    asking = capture(rig, "fire", (Pad.SOUTH, 1))
    assert (asking.status, asking.conflict) == (CaptureStatus.CONFLICT, "jump")
    assert asking.result == {**STANDARD, "fire": Pad.SOUTH, "jump": Pad.RIGHT_TRIGGER}


def test_capture_takes_a_whole_stick_from_one_of_its_axes(rig):
    asking = capture(rig, "look", (Pad.LEFT_Y, 0.4), (Pad.LEFT_Y, 0.9))
    assert asking.result["look"] is Pad.LEFT_STICK


@pytest.fixture
def stand_in(rig):
    keys = {Key.J: Pad.SOUTH, Key.A: (Pad.LEFT_X, -1), Key.D: (Pad.LEFT_X, 1)}
    rig.system.hooks.append(ic.StandInPad("stand-in", keys, Pad.RIGHT_STICK))
    rig.use(context(MOVE, Pad.LEFT_STICK))


def test_keys_and_the_mouse_stand_in_for_a_pad(rig, stand_in):
    rig.press(Key.J, Key.A, Mouse.RIGHT)
    rig.move(Mouse.MOTION, 50, -500, ticks=2)
    assert [rig[each].value for each in (JUMP, MOVE, LOOK)] == [True, (-1, 0), (0.5, -1)]


def test_a_stand_in_is_at_rest_after_losing_the_focus(rig, stand_in):
    rig.press(Key.A)
    for focused in (False, True):
        rig.focus(focused)
        rig.step()
    assert rig[MOVE].value == (0, 0)


def test_a_prompt_follows_the_bindings_and_the_device_in_hand(rig):
    rig.add_pad("pad1", Family.PLAYSTATION).press(Pad.EAST)
    rig.player.bindings = STANDARD.rebound("jump", Pad.NORTH)
    for focused in (True, False, True):
        rig.focus(focused)
        rig.step()
        assert rig.player.prompt(JUMP) == ic.Prompt(Pad.NORTH, Family.PLAYSTATION, "Triangle")
    rig.player.layout = AZERTY_LAYOUT
    rig.press(Key.ENTER)
    assert rig.player.prompt(JUMP).label == "Z" and rig.player.prompt(MOVE) is None


def test_an_axis_made_of_buttons_has_a_prompt_for_each(rig):
    rig.use(context(MOVE, ic.WASD, Pad.LEFT_STICK))
    rig.player.layout = ic.AZERTY_LAYOUT
    assert [each.label for each in rig.player.prompts(MOVE)] == ["Z", "Q", "S", "D"]
    rig.press(Pad.SOUTH)
    assert [each.label for each in rig.player.prompts(MOVE)] == ["Left stick"]
