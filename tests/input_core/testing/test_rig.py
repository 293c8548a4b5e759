import pytest

import input_core as ic
from input_core import ControlChanged, Key, Pad
from input_core.backends.virtual import VirtualBackend
from tests.input_core.vocabulary import COMPLETED, JUMP, context, given


def test_a_virtual_unplug_sends_releases_and_then_the_removal():
    backend = VirtualBackend()
    pad = backend.add_pad("pad1")
    pad.dpad(3)
    pad.dpad(6)
    pad.move(Pad.LEFT_STICK, 0.5, 0)
    backend.poll()
    pad.unplug()
    releases = [ControlChanged("pad1", control, 0) for control in (Pad.DPAD_RIGHT, Pad.LEFT_X)]
    assert backend.poll() == [*releases, ic.Unplugged("pad1")]


def test_a_virtual_device_refuses_what_it_does_not_have(rig):
    with pytest.raises(ValueError, match=r"pad1 has no Key\.A"):
        rig.pad.press(Key.A)
    with pytest.raises(ValueError, match="takes x and y"):
        rig.move(Pad.LEFT_STICK, 1)


def test_an_expectation_can_fail_and_says_how(rig):
    jump = given(rig)
    with pytest.raises(RuntimeError, match="no tick has run"):
        rig.expect(jump)
    rig.press(Key.SPACE)
    with pytest.raises(AssertionError, match="tick 0: expected completed, but had started, trig"):
        rig.expect(jump, COMPLETED)


def test_the_rig_can_drive_a_games_own_system(rig):
    system, jumps = ic.InputSystem(), []
    hero = system.add_player("hero")
    hero.add_context(context(JUMP, Key.SPACE))
    rig.drive(system, lambda events: (system.tick(events), jumps.append(hero[JUMP].pressed)))
    rig.tap(Key.SPACE, ticks=4)
    assert jumps == [True, False, False, False, False]
    assert [line.strip() for line in rig.timeline().splitlines()] == [
        "0  keyboard press space",
        "-> hero jump: started, triggered",
        "1..3    -> hero jump: triggered",
        "4  keyboard release space",
        "-> hero jump: completed",
    ]
