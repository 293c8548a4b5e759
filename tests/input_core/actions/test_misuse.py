"""A mapping that could never work is refused as it is built, with the cause."""

import pytest

import input_core as ic
from input_core import Action, ControlChanged, Key, MappingError, Mouse, Pad
from tests.input_core.vocabulary import AXIS_1D, FIRE, JUMP, MOVE, context


def player():
    return ic.InputSystem().add_player()


MISUSES = {
    "unknown control 'suoth'; the nearest is 'south'": lambda: context(JUMP, "suoth"),
    "32 is not a control": lambda: context(JUMP, 32),
    "3 is not a control": lambda: ic.Bindings({"jump": 3}),
    "'w' is not a control": lambda: context(MOVE, ic.TwoButtons("w", Key.S)),
    "takes the action first": lambda: context(Key.SPACE, JUMP),
    "mapped to no control": lambda: context(JUMP),
    "'jump' is mapped to no control": lambda: context(JUMP, triggers=[ic.Chorded(FIRE)]),
    "write Pressed()": lambda: Action("jump", triggers=[ic.Pressed]),
    "triggers must come in a list": lambda: Action("jump", triggers=ic.Pressed()),
    "is not a Modifier": lambda: context(JUMP, Key.A, modifiers=[ic.Pressed()]),
    "bundles modifiers": lambda: ic.Collection(ic.Pressed()),
    "`type` must be of type ValueType": lambda: Action("jump", [ic.Pressed()]),
    "takes actions, not Key.LEFT_SHIFT": lambda: Action("a", triggers=[ic.Chorded(Key.LEFT_SHIFT)]),
    "two different actions": lambda: ic.Chord(JUMP, JUMP),
    "'move' is not part of this chord": lambda: ic.Chord(JUMP, FIRE).alone(MOVE),
    "needs a 2D action": lambda: ic.Gesture("236P", JUMP, {"P": FIRE}),
    "lower < upper": lambda: ic.DeadZone(1, 0.2),
    "radial, axial or one_way": lambda: ic.DeadZone(shape="square"),
    "off <= on": lambda: ic.AsButton(Pad.LEFT_TRIGGER, on=0.3),
    "EightWay needs": lambda: ic.EightWay(on=0.3),
    "Hold: `seconds` must be a number of 0 or more, not -1": lambda: ic.Hold(-1),
    "Cooldown: `seconds`": lambda: ic.Cooldown(float("nan")),
    "Pulse: `seconds`": lambda: ic.Pulse(-1, delay_seconds=1),
    "`taps` must be a whole number of 2 or more": lambda: ic.RepeatedTap(1),
    "a swizzle is": lambda: ic.SwizzleAxis("xxy"),
    "Negate takes": lambda: ic.Negate("w"),
    "exponent": lambda: ic.CurveExponential(0),
    "starts at (0, 0)": lambda: ic.CurveUser([(0, 1), (1, 1)]),
    "Smooth: `samples`": lambda: ic.Smooth(samples=0),
    "Scalar: `x` must be a number, not nan": lambda: ic.Scalar(float("nan")),
    "CurveUser: `output`": lambda: ic.CurveUser([(1, float("inf"))]),
    "`degrees` must be a function, not 90": lambda: ic.FOVScaling(90),
    "`yaw_degrees` must be a function": lambda: ic.ToWorldSpace(90),
    "`spring_ticks` must be a whole number": lambda: ic.EightWay(spring_ticks=0.1),
    "`threshold` must be a number above 0": lambda: ic.Down(threshold=0),
    "Mash: `presses`": lambda: ic.Mash(presses=1),
    "Chord: `strategy`": lambda: ic.Chord(JUMP, FIRE, strategy="delay"),
    "Chord: `buttons` must be of type Action": lambda: ic.Chord([JUMP, FIRE]),
    "P must be a bool action, not Pad.WEST": lambda: ic.Gesture("236P", MOVE, {"P": Pad.WEST}),
    "`step_ticks` must be a whole number": lambda: ic.Timing(step_ticks=0.2),
    "`merge` must be of type Merge": lambda: Action("a", merge="sum"),
    "InputSystem: `ticks_per_second`": lambda: ic.InputSystem(0),
    "FixedStep: `ticks_per_second`": lambda: ic.FixedStep(1 / 60),
    "'q' is not a control": lambda: ic.LogicalDevice("left", ["q"]),
    "`devices` must be of type LogicalDevice": lambda: ic.InputSystem().add_player("a", ["pad1"]),
    "`device` must be of type str": lambda: ic.InputSystem().mask("cutscene", Pad.SOUTH),
    "`actions` must be of type Action": lambda: player().lock("cutscene", Key.A),
    "`context` must be of type MappingContext": lambda: player().add_context(JUMP),
    "`action` must be of type Action": lambda: player()[Key.A],
    "`callback` must be a function": lambda: ic.Handler("a").on(JUMP, ic.Event.STARTED, None),
    "`facing` is 1 for right": lambda: setattr(player(), "facing", "left"),
    "a pair of Opposites": lambda: setattr(player(), "opposites", ic.Opposites.LAST),
    "a sequence needs": lambda: ic.Timing(sequence_ticks=None),
    "`clockwise` must be of type bool": lambda: ic.Timing(clockwise="no"),
    "Learner: `wait_ticks`": lambda: ic.Learner("pad1", wait_ticks=0),
    "a pad's button or axis": lambda: ic.StandInPad("pad", {Key.A: Pad.LEFT_STICK}),
}


@pytest.mark.parametrize("cause", MISUSES)
def test_misuse_is_refused_with_its_cause(cause):
    with pytest.raises(MappingError) as refusal:
        MISUSES[cause]()
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("action", "source", "cause"),
    [
        (JUMP, Pad.LEFT_STICK, "left_stick is a stick, and 'jump' is BOOL"),
        (JUMP, Pad.LEFT_TRIGGER, "is a one-way axis.*AsButton"),
        (JUMP, Mouse.WHEEL, "is a relative axis"),
        (JUMP, ic.AsButton(Pad.LEFT_STICK), "one of its axes"),
        (Action("steer", AXIS_1D), ic.WASD, "four buttons are a stick"),
        (MOVE, ic.TwoButtons(Pad.LEFT_X, Key.D), "not a button"),
    ],
)
def test_incompatible_classes_are_refused(action, source, cause):
    with pytest.raises(MappingError, match=cause):
        context(action, source)


def test_a_notation_typo_is_refused_when_the_trigger_is_made():
    with pytest.raises(ic.NotationError, match="unknown button 'Q'"):
        ic.Gesture("236Q", MOVE, {"P": FIRE})


def test_a_cycle_of_chorded_actions_is_refused_in_one_context_or_across_two(rig):
    first = context(JUMP, Key.A, triggers=[ic.Chorded(FIRE)])
    with pytest.raises(MappingError, match=r"cycle.*'(jump|fire)' needs '(jump|fire)' needs"):
        first.map(FIRE, Key.B, triggers=[ic.Chorded(JUMP)])
    rig.use(first)
    with pytest.raises(MappingError, match="cycle"):
        rig.use(context(FIRE, Key.B, triggers=[ic.Chorded(JUMP)]))
    assert rig.player.contexts == [first]


def test_a_context_cannot_change_under_a_player(rig):
    rig.use(game := context(JUMP, Key.A))
    with pytest.raises(MappingError, match="is in use"):
        game.map(FIRE, Key.B)


def test_a_lock_with_its_owner_left_out_does_not_lock_everything(rig):
    with pytest.raises(TypeError, match="owner's name first"):
        rig.player.lock(JUMP)


@pytest.mark.parametrize(("base", "method"), [(ic.Modifier, "modify"), (ic.Trigger, "update")])
def test_a_subclass_that_lacks_its_method_cannot_be_made(base, method):
    with pytest.raises(TypeError, match=method):
        type("Unfinished", (base,), {})()


def test_an_actions_state_is_no_truth_value(input_rig):
    with pytest.raises(TypeError, match=r"\.triggered"):
        bool(input_rig.player[Action("jump")])


def test_an_event_takes_a_control_and_not_its_name(input_rig):
    with pytest.raises(TypeError, match="'space' is not a control"):
        input_rig.system.tick([ControlChanged("keyboard", "space", 1)])
