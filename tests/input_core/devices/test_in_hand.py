"""The device in hand is the one in use."""

import pytest

import input_core as ic
from input_core import Key, Pad
from tests.input_core.vocabulary import CANCELED, FIRE, JUMP, MOVE, context


@pytest.fixture(autouse=True)
def playing(rig):
    game = context(MOVE, Pad.LEFT_STICK, ic.WASD, modifiers=[ic.DeadZone()])
    rig.use(game.map(JUMP, Key.SPACE, Pad.SOUTH).map(FIRE, ic.AsButton(Pad.RIGHT_TRIGGER)))


@pytest.mark.parametrize("held", [(Pad.LEFT_X, 1), (Pad.LEFT_X, 0.3), (Pad.RIGHT_TRIGGER, 1)])
@pytest.mark.parametrize("stray", [Key.F12, Key.SPACE])
def test_losing_the_pad_that_is_in_use_counts_after_a_stray_key(rig, held, stray):
    rig.move(*held, ticks=10)
    rig.tap(stray)
    rig.step(120)
    rig.pad.unplug()
    rig.step()
    assert rig.player.has_lost_device


def test_losing_a_spare_pad_disturbs_nothing_while_another_plays(rig):
    rig.move(Pad.RIGHT_TRIGGER, 1, ticks=10)
    spare = rig.add_pad("spare")
    for move in (spare.press, spare.release):
        move(Pad.SOUTH)
        rig.step(2)
    spare.unplug()
    rig.step()
    assert not rig.player.has_lost_device and rig.when(FIRE, CANCELED) == []


def test_the_prompts_go_back_to_a_stick_that_moves_on(rig):
    rig.move(Pad.LEFT_X, 1)
    rig.tap(Key.F12)
    rig.move(Pad.LEFT_X, 0.9)
    assert rig.player.prompt(JUMP).label == "South"


def test_a_worn_stick_takes_no_prompts(rig):
    rig.move(Pad.LEFT_X, 0.31)
    rig.press(Key.SPACE)
    for drift in (0.29, 0.31):
        rig.move(Pad.LEFT_X, drift)
    assert rig.player.prompt(JUMP).label == "Space"


@pytest.mark.parametrize(("printed", "picture"), [("Ö", "o_with_diaeresis.png"), ("Ж", "key.png")])
def test_a_keys_picture_never_shows_another_layouts_letter(rig, printed, picture):
    rig.player.layout = {**ic.US_LAYOUT, Key.W: printed}
    assert rig.player.prompt(MOVE).pictures[0].name.endswith(picture)
