"""A press belongs to the mapping that saw it begin, whatever opens, closes or freezes meanwhile."""

import pytest

import input_core as ic
from input_core import Action, Key, Pad
from tests.input_core.vocabulary import (
    AXIS_1D,
    AXIS_2D,
    CANCELED,
    COMPLETED,
    CONFIRM,
    FIRE,
    JUMP,
    MOVE,
    STARTED,
    TRIGGERED,
    context,
    given,
)

MENU = context(CONFIRM, Key.SPACE, name="menu")
OTHER_MENU = context(CONFIRM, Key.ENTER, name="other menu")


def block(rig):
    rig.player.add_context(OTHER_MENU, priority=1, blocks=True)
    return lambda: rig.player.remove_context(OTHER_MENU)


def outrank(rig):
    rig.use(MENU, priority=1)
    return lambda: rig.player.remove_context(MENU)


def blur(rig):
    rig.focus(False)
    return lambda: rig.focus(True)


def lock(rig):
    return rig.player.lock("cutscene").lift


def remove(rig):
    [game] = rig.player.contexts
    rig.player.remove_context(game)
    return lambda: rig.use(game)


def freeze(rig):
    game = rig.player.contexts[-1]
    rig.player.freeze(game)
    return lambda: rig.player.freeze(game, False)


@pytest.mark.parametrize(
    "trigger",
    [ic.Down(), ic.Hold(0.5), ic.Pulse(0.1), ic.Toggle(), ic.Mash(or_hold=True)],
    ids=type,
)
def test_nothing_fires_under_a_blocking_context(rig, trigger):
    action = given(rig, triggers=[trigger])
    rig.press(Key.SPACE, ticks=10)
    block(rig)
    rig.step(40)
    assert rig.when(action, CANCELED) == [10] and max(rig.when(action), default=0) < 10


@pytest.mark.parametrize("interrupt", [block, outrank, blur, lock, remove])
@pytest.mark.parametrize(("ticks", "fires"), [(1, False), (60, True)])
def test_a_cooldown_runs_on_through_an_interruption(rig, interrupt, ticks, fires):
    heal = given(rig, triggers=[ic.Pressed(), ic.Cooldown(1)])
    rig.press(Key.SPACE)
    end = interrupt(rig)
    rig.release(Key.SPACE, ticks=ticks)
    end()
    rig.step()
    rig.press(Key.SPACE)
    assert rig[heal].triggered == fires


@pytest.mark.parametrize("interrupt", [block, outrank, blur, lock])
def test_a_mappings_cooldown_outlasts_an_interruption_too(rig, interrupt):
    rig.use(context(FIRE, Key.SPACE, triggers=[ic.Pressed(), ic.Cooldown(1)]))
    rig.tap(Key.SPACE)
    end = interrupt(rig)
    rig.step()
    end()
    rig.step()
    rig.tap(Key.SPACE)
    assert rig.when(FIRE) == [0]


def test_a_freeze_stops_a_cooldowns_time(rig):
    heal = given(rig, triggers=[ic.Pressed(), ic.Cooldown(1)])
    rig.tap(Key.SPACE)
    thaw = freeze(rig)
    rig.step(100)
    thaw()
    rig.tap(Key.SPACE)
    assert rig.when(heal) == [0]


@pytest.mark.parametrize("held", [1, 3])
def test_a_toggle_stays_on_under_a_higher_context_that_only_shares_its_key(rig, held):
    crouch = given(rig, triggers=[ic.Toggle()])
    rig.press(Key.SPACE)
    for tick in range(1, 6):
        rig.keyboard.move(Key.SPACE, tick < held)
        if tick == 2:
            outrank(rig)
        rig.step()
    rig.use(context(FIRE, Key.F, name="unrelated"))
    rig.tap(Key.SPACE)
    assert rig.when(crouch) == list(range(8))


def test_a_press_that_may_finish_goes_on_when_the_higher_context_leaves(rig):
    rig.use(context(JUMP, Key.SPACE))
    rig.press(Key.SPACE)
    close = outrank(rig)
    rig.step()
    close()
    rig.step()
    rig.release(Key.SPACE)
    assert (rig.when(JUMP), rig.when(JUMP, COMPLETED)) == ([0, 1, 2], [3])


def test_a_press_that_may_finish_is_over_once_it_is_canceled(rig):
    rig.use(context(JUMP, Key.SPACE))
    rig.press(Key.SPACE)
    outrank(rig)
    with rig.player.lock("cutscene"):
        rig.step()
    rig.release(Key.SPACE)
    rig.press(Key.SPACE)
    assert (rig.when(JUMP), rig.when(JUMP, CANCELED), rig.when(CONFIRM)) == ([0], [1], [3])


@pytest.mark.parametrize("trigger", [ic.Released(), ic.Tap(), ic.HoldAndRelease(0)], ids=type)
def test_the_end_of_a_carried_press_is_no_release(rig, trigger):
    rig.move(Pad.RIGHT_TRIGGER, 1)
    shoot = given(rig, Pad.RIGHT_TRIGGER, type=AXIS_1D, triggers=[trigger])
    for position in (1, 1, 0, 1, 0):
        rig.move(Pad.RIGHT_TRIGGER, position)
    assert rig.when(shoot) == [5]


def test_a_press_is_still_carried_when_two_controls_merge(rig):
    rig.press(Key.W, Key.D)
    rig.use(context(MOVE, ic.WASD))
    rig.step()
    assert (rig[MOVE].started, rig[MOVE].carried, rig[MOVE].pressed) == (True, True, False)


def test_a_chord_cancels_the_plain_press_that_is_under_way(rig):
    shift, leap = Action("shift"), Action("leap")
    game = context(JUMP, Key.SPACE).map(shift, Key.LEFT_SHIFT)
    rig.use(game.map(leap, Key.SPACE, triggers=[ic.Chorded(shift)]))
    rig.press(Key.SPACE)
    rig.press(Key.LEFT_SHIFT)
    rig.expect(JUMP, CANCELED)


def test_an_ending_is_heard_before_a_beginning(rig):
    look, heard = Action("look", AXIS_2D), []
    rig.player.handlers.pawn.on(look, STARTED, lambda _: heard.append("look started"))
    rig.player.handlers.pawn.on(MOVE, CANCELED, lambda _: heard.append("move canceled"))
    assert not rig.player[look].started  # so the player has known of it the longer
    rig.use(context(MOVE, ic.WASD))
    rig.press(Key.W)
    remove(rig)
    rig.use(context(look, ic.WASD))
    rig.step()
    assert heard == ["move canceled", "look started"]


@pytest.mark.parametrize("interrupt", [blur, lock])
def test_a_frozen_action_has_no_events_and_hears_of_a_cancel_as_it_thaws(rig, interrupt):
    shoot = given(rig)
    rig.press(Key.SPACE)
    thaw = freeze(rig)
    interrupt(rig)
    rig.step(5)
    thaw()
    rig.step()
    assert (rig.when(shoot), rig.when(shoot, CANCELED)) == ([0], [6])


@pytest.mark.parametrize("interrupt", [block, outrank, lock])
def test_what_comes_and_goes_within_a_freeze_leaves_a_held_press_alone(rig, interrupt):
    shoot = given(rig)
    rig.press(Key.SPACE)
    thaw, end = freeze(rig), interrupt(rig)
    rig.step(5)
    end()
    thaw()
    rig.step()
    rig.expect(shoot, TRIGGERED)


def test_a_press_that_began_in_a_freeze_waits(rig):
    shoot = given(rig)
    rig.step()
    thaw = freeze(rig)
    rig.press(Key.SPACE)
    thaw()
    rig.step(3)
    assert rig.when(shoot) == []


def test_a_frozen_press_is_canceled_at_once_if_another_context_has_the_action(rig):
    rig.use(context(JUMP, Key.SPACE))
    rig.use(context(JUMP, Key.J, name="other"), priority=1)
    rig.press(Key.SPACE)
    freeze(rig)
    rig.step()
    rig.expect(JUMP, CANCELED)


@pytest.mark.parametrize(
    ("changes", "winner"),
    [
        ([(Key.LEFT_CTRL, 1), (Key.S, 1), (Key.LEFT_CTRL, 0)], "save"),
        ([(Key.LEFT_CTRL, 1), (Key.S, 1), (Key.S, 0), (Key.LEFT_CTRL, 0)], "save"),
        ([(Key.S, 1), (Key.LEFT_CTRL, 1)], "back"),
        ([(Key.LEFT_CTRL, 1), (Key.LEFT_CTRL, 0), (Key.S, 1)], "back"),
    ],
)
def test_within_one_tick_the_order_decides_whether_it_was_a_shortcut(rig, changes, winner):
    rig.use(context(Action("save"), "ctrl+s").map(Action("back"), "s"))
    for key, value in changes:
        rig.keyboard.move(key, value)
    rig.step()
    assert [state.action.name for state in rig.player.active] == [winner]
