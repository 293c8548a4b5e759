import pytest

import input_core as ic
from input_core import Action, Family, Key, Mouse, Pad
from tests.input_core.vocabulary import FIRE, JUMP, MOVE, context

BASE = context(MOVE, ic.WASD, ic.DPAD).map(JUMP, Key.SPACE, Pad.SOUTH).map(FIRE, Key.F, Pad.WEST)
BUTTONS = {"P": FIRE, "K": JUMP}


@pytest.mark.parametrize(
    ("sources", "trigger", "on_keys", "on_a_pad", "pictures"),
    [
        (["ctrl+shift+s", "left_shoulder+north"], None, "Ctrl+Shift+S", "LB+Y", 2),
        (["e", "north"], ic.Chorded(FIRE), "F+E", "X+Y", 2),
        (["mouse_wheel-", "right_x+"], None, "Wheel down", "Right stick right", 1),
        ([], ic.Chord(FIRE, JUMP), "F+Space", "X+A", 2),
        ([], ic.Chord(FIRE, JUMP).alone(JUMP), "Space", "A", 1),
        ([], ic.Gesture("236P", MOVE, BUTTONS), "↓ ↘ → + F", "↓ ↘ → + X", 4),
        ([], ic.Gesture("[4]6P+K", MOVE, BUTTONS), "hold ← → + F + Space", "hold ← → + X + A", 4),
        ([], ic.Gesture("P,2,K", MOVE, BUTTONS), "F ↓ Space", "X ↓ A", 3),
        ([], ic.Gesture("360", MOVE), "⟳", "⟳", 1),
    ],
)
def test_a_prompt_covers_shortcuts_and_gestures(rig, sources, trigger, on_keys, on_a_pad, pictures):
    action = Action("action", triggers=[trigger] if trigger else [])
    rig.use(BASE)
    rig.use(context(action, *sources))
    pad = rig.add_pad("pad1", Family.XBOX)
    rig.tap(Key.ENTER)
    assert rig.player.prompt(action).label == on_keys
    pad.press(Pad.BACK)
    rig.step()
    prompt = rig.player.prompt(action)
    assert prompt.label == on_a_pad
    assert [each.is_file() for each in prompt.pictures] == [True] * pictures


def test_a_gestures_prompt_turns_with_the_player(rig):
    dash = Action("dash", triggers=[ic.Gesture("66", MOVE)])
    rig.use(context(MOVE, ic.WASD).map(dash))
    rig.player.facing = -1
    assert rig.player.prompt(dash).label == "← ←"


def test_a_context_that_is_not_in_use_has_prompts_too(rig):
    assert (rig.player.prompt(JUMP), rig.player.prompt(JUMP, BASE).label) == (None, "Space")


def test_a_lone_player_has_a_device_in_hand_until_it_is_lost(rig):
    player, seen = rig.player, []
    for act in (lambda: rig.press(Pad.SOUTH), rig.pad.unplug, lambda: rig.press(Mouse.LEFT)):
        act()
        rig.step()
        seen.append((player.device_in_hand and player.device_in_hand.name, player.has_lost_device))
    assert seen == [("pad1", False), (None, True), ("mouse", False)]


def test_so_has_a_seated_one(rig):
    player, spare, seen = ic.Seats(rig.system)[0].player, rig.add_pad("pad2"), []
    for act in (lambda: rig.press(Pad.SOUTH), rig.pad.unplug, lambda: spare.press(Pad.EAST)):
        act()
        rig.step()
        seen.append((player.device_in_hand and player.device_in_hand.name, player.has_lost_device))
    assert seen == [("pad1", False), (None, True), ("pad2", False)]
