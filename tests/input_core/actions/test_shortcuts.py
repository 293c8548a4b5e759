import pytest

import input_core as ic
from input_core import Action, Key, Pad
from tests.input_core.vocabulary import CONFIRM, JUMP, MOVE, STARTED, context

SAVE, SAVE_AS = Action("save"), Action("save as")
EDITOR = context(MOVE, ic.WASD).map(SAVE, "ctrl+s").map(SAVE_AS, "Ctrl + Shift + S")


def started(rig):
    return {each.name for each in (MOVE, SAVE, SAVE_AS) if rig.when(each, STARTED)}


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ([Key.S], {"move"}),
        ([Key.LEFT_CTRL, Key.S], {"save"}),
        ([Key.RIGHT_CTRL, Key.S], {"save"}),
        ([Key.RIGHT_SHIFT, Key.LEFT_CTRL, Key.S], {"save as"}),
        ([Key.S, Key.LEFT_CTRL], {"move"}),
    ],
)
def test_the_modifier_must_come_first(rig, keys, expected):
    rig.use(EDITOR)
    for key in keys:
        rig.press(key, ticks=2)
    assert started(rig) == expected
    assert {each.action.name for each in rig.player.active} == expected  # and it is still held


def test_the_plain_key_works_again_afterwards(rig):
    rig.use(EDITOR)
    rig.press(Key.LEFT_CTRL)
    rig.tap(Key.S)
    rig.release(Key.LEFT_CTRL)
    rig.press(Key.S)
    assert rig[MOVE].direction == 2 and rig.when(SAVE, STARTED) == [1]


def test_a_higher_contexts_shortcut_leaves_the_plain_key_to_a_lower_one(rig):
    rig.use(context(MOVE, ic.WASD).map(SAVE_AS, "ctrl+s"))
    rig.use(context(SAVE, "ctrl+s", name="always"), 1)
    rig.tap(Key.S)
    rig.press(Key.LEFT_CTRL)
    rig.tap(Key.S)
    assert [rig.when(each, STARTED) for each in (MOVE, SAVE, SAVE_AS)] == [[0], [3], []]


def test_a_pads_button_can_be_a_modifier(rig):
    rig.use(context(JUMP, Pad.SOUTH).map(SAVE, ic.Shortcut(Pad.LEFT_SHOULDER, Pad.SOUTH)))
    rig.press(Pad.LEFT_SHOULDER)
    rig.press(Pad.SOUTH)
    assert rig[SAVE].pressed and not rig[JUMP].pressed


@pytest.mark.parametrize("text", ["ctrl+", "ctrl+left_ctrl", "ctrl+left_x", "a/b/c", "space+"])
def test_text_that_is_no_source_is_refused(text):
    with pytest.raises(ic.MappingError):
        context(SAVE, text)


def test_a_blocking_context_lets_nothing_through(rig):
    rig.use(context(JUMP, Key.SPACE).map(MOVE, ic.WASD))
    rig.press(Key.D)
    rig.player.add_context(menu := context(CONFIRM, Key.ENTER, name="menu"), 1, blocks=True)
    rig.tap(Key.SPACE, Key.ENTER)
    assert (rig.when(JUMP), rig.when(CONFIRM), rig[MOVE].x) == ([], [1], 0)
    rig.player.add_context(menu, 1)
    rig.press(Key.SPACE)
    assert rig[JUMP].pressed and rig[MOVE].x == 1
