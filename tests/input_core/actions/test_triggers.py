"""The patterns are read by `play`, and the states are written by `states`, a character a tick."""

import pytest

import input_core as ic
from input_core import Action, Key, MappingContext, Pad, State
from tests.input_core.vocabulary import (
    AXIS_1D,
    CANCELED,
    COMPLETED,
    JUMP,
    MOVE,
    ONGOING,
    STARTED,
    TRIGGERED,
    context,
    given,
    play,
    states,
)

TICK = 1 / 60
CASES = [
    (ic.Down(), ".##.'.", ".TT.T."),
    (ic.Pressed(), ".##.'#!#", ".T..TTT."),
    (ic.Released(), ".##.'.#!#", ".ooToToTo"),
    (ic.Toggle(), "#..##..", "TTT...."),
    (ic.Hold(3 * TICK), "##.###.######.", "oo.oooToooT..."),
    (ic.Hold(3 * TICK), "##!####", "oo.ooT."),
    (ic.Hold(2 * TICK, repeat=True), "#####.", "ooTTT."),
    (ic.HoldAndRelease(3 * TICK), "##.###.#####.", "oo.oooToooooT"),
    (ic.Tap(3 * TICK), "##.'.###.#####.", "ooToTooo.ooo..."),
    (ic.Pulse(2 * TICK), "######.", "ToToTo."),
    (ic.Pulse(2 * TICK, delay_seconds=4 * TICK), "#######.", "ToooToT."),
    (ic.Pulse(2 * TICK, on_press=False), "#####.", "ooToT."),
    (ic.Pulse(2 * TICK, limit=2), "######.#", "ToT....T"),
    (ic.RepeatedTap(gap_seconds=3 * TICK), "#...#..", "oooooT."),
    (ic.RepeatedTap(gap_seconds=3 * TICK), "#....#.", "oooo.oo"),
    (ic.RepeatedTap(3), "#.#!..", "ooooT."),
    (ic.RepeatedTap(seconds=2 * TICK), "#.###.", "oooo.."),
    (ic.Cooldown(3 * TICK), "#####..#", "T..T...T"),
]

EXPLICIT, IMPLICIT, BLOCKER = ic.TriggerKind


@pytest.mark.parametrize("where", ["action", "mapping"])
@pytest.mark.parametrize(
    ("trigger", "pattern", "expected"), CASES, ids=[type(case[0]).__name__ for case in CASES]
)
def test_each_trigger(rig, trigger, pattern, expected, where):
    action = Action("action", triggers=[trigger] if where == "action" else [])
    rig.use(context(action, Key.SPACE, triggers=[trigger] if where == "mapping" else []))
    assert states(rig, action, pattern) == expected


def test_down_is_at_a_half(rig):
    action = given(rig, Pad.LEFT_X, type=AXIS_1D, triggers=[ic.Down()])
    for position in (0.49, 0.5, -0.5):
        rig.move(Pad.LEFT_X, position)
    assert rig.when(action) == [1, 2]


def test_a_hold_shows_its_progress_and_is_in_seconds_at_any_tick_rate(rig):
    rig.drive(ic.InputSystem(ticks_per_second=20))
    action = given(rig, triggers=[ic.Hold(1.0)])
    rig.press(Key.SPACE, ticks=6)
    assert rig[action].progress == 0.25


SHIFT, CTRL = Action("shift"), Action("ctrl")
PLAIN, SHIFTED, BOTH = Action("plain"), Action("shifted"), Action("both")
SHORTCUTS = (
    MappingContext("shortcuts")
    .map(BOTH, Key.S, triggers=[ic.Chorded(SHIFT), ic.Chorded(CTRL)])
    .map(SHIFTED, Key.S, triggers=[ic.Chorded(SHIFT)])
    .map(PLAIN, Key.S)
    .map(SHIFT, Key.LEFT_SHIFT)
    .map(CTRL, Key.LEFT_CTRL)
)


@pytest.mark.parametrize(
    ("keys", "fired"),
    [
        ([Key.LEFT_SHIFT], []),
        ([Key.S], [PLAIN]),
        ([Key.S, Key.LEFT_CTRL], [PLAIN]),
        ([Key.S, Key.LEFT_SHIFT], [SHIFTED]),
        ([Key.S, Key.LEFT_SHIFT, Key.LEFT_CTRL], [BOTH]),
    ],
)
def test_only_the_fullest_chord_on_a_key_fires(rig, keys, fired):
    rig.use(SHORTCUTS)
    rig.press(*keys)
    assert [action for action in (PLAIN, SHIFTED, BOTH) if rig[action].triggered] == fired


def test_letting_go_of_shift_does_not_press_the_plain_key(rig):
    rig.use(SHORTCUTS)
    rig.press(Key.LEFT_SHIFT, Key.S)
    rig.release(Key.LEFT_SHIFT, ticks=2)
    assert (rig.when(SHIFTED), rig.when(PLAIN)) == ([0], [])


def test_a_locked_chord_silences_nothing(rig):
    rig.use(SHORTCUTS)
    rig.player.lock("tutorial", SHIFTED)
    rig.press(Key.LEFT_SHIFT, Key.S)
    assert rig[PLAIN].pressed


def test_walking_goes_on_after_a_sprint(rig):
    sprint = Action("sprint", MOVE.type, triggers=[ic.Chorded(SHIFT)])
    rig.use(context(MOVE, ic.WASD).map(sprint, ic.WASD).map(SHIFT, Key.LEFT_SHIFT))
    rig.press(Key.D)
    rig.tap(Key.LEFT_SHIFT)
    assert (rig.when(MOVE), rig.when(sprint)) == ([0, 2], [1])


class Says(ic.Trigger):
    def __init__(self, kind, state, calls):
        self.kind, self.state, self.calls = kind, State(".oT".index(state)), calls

    def update(self, sample):
        self.calls.append(sample.value)
        return self.state


@pytest.mark.parametrize(
    ("explicit", "implicit", "blockers", "expected"),
    [
        ("", "", "", "T"),
        (".T", "", "", "T"),
        (".o", "", "", "o"),
        ("..", "", "", "."),
        ("", "TT", "", "T"),
        ("", "T.", "", "o"),
        ("T", "TT", "o", "T"),
        ("T", "To", "", "o"),
        (".", "T", "", "o"),
        (".", ".", "", "."),
        ("T", "T", ".T", "."),
    ],
)
def test_how_triggers_combine_and_that_all_are_run(rig, explicit, implicit, blockers, expected):
    kinds = {BLOCKER: blockers, EXPLICIT: explicit, IMPLICIT: implicit}
    triggers = [Says(kind, state, []) for kind, says in kinds.items() for state in says]
    assert states(rig, given(rig, triggers=triggers), "#") == expected
    assert all(trigger.calls == [(1, 0, 0)] for trigger in triggers)


def test_an_implicit_trigger_can_fire_after_the_input_has_gone(rig):
    released = ic.Released()
    released.kind = IMPLICIT
    assert states(rig, given(rig, triggers=[released]), "##..") == "ooT."


def test_a_blocker_defeats_a_mappings_trigger_too(rig):
    action = Action("action", triggers=[Says(BLOCKER, "T", [])])
    rig.use(context(action, Key.SPACE, triggers=[ic.Hold(TICK)]))
    assert states(rig, action, "##") == ".."


@pytest.mark.parametrize(
    ("trigger", "pattern", "events"),
    [
        (ic.Hold(1), "#", [STARTED]),
        (ic.Down(), "#", [STARTED, TRIGGERED]),
        (ic.Hold(1), "##", [ONGOING]),
        (ic.Pulse(1), "##", [ONGOING]),
        (ic.Released(), "#.", [TRIGGERED]),
        (ic.Down(), "##", [TRIGGERED]),
        (ic.Hold(1), "#.", [CANCELED]),
        (ic.Down(), "#.", [COMPLETED]),
        (ic.Down(), "#..", []),
    ],
)
def test_events_follow_the_change_of_state(rig, trigger, pattern, events):
    action = given(rig, triggers=[trigger])
    play(rig, pattern)
    rig.expect(action, *events)


def test_a_trigger_of_ones_own_can_follow_another_actions_value(rig):
    class WhileRising(ic.Trigger):
        needs = (MOVE,)

        def update(self, sample):
            return State.TRIGGERED if sample.player[MOVE].y > 0.5 else State.NONE

    rising = Action("rising", triggers=[WhileRising()])
    rig.use(context(rising).map(MOVE, Pad.LEFT_STICK).map(JUMP, Key.SPACE))
    for y in (0.4, 0.6, 0.6, 0.4):
        rig.move(Pad.LEFT_STICK, 0, y)
    assert rig.when(rising) == [1, 2]
