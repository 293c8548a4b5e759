"""An action that is only being held repeats the tick before. That must never show."""

from random import Random

import pytest

import input_core as ic
from input_core import Action, ControlChanged, Mouse, Pad
from input_core.actions.instance import ActionInstance

MOVE, LOOK = Action("move", ic.ValueType.AXIS_2D), Action("look", ic.ValueType.AXIS_2D)
FIRE, SHIFT, SCROLL, BOTH = (Action(name) for name in ("fire", "shift", "scroll", "both"))
CHARGE = Action("charge", triggers=[ic.Hold(0.05)])
ACTIONS = (MOVE, LOOK, FIRE, SHIFT, SCROLL, BOTH, CHARGE)
PLAY = (
    ic.MappingContext("play")
    .map(MOVE, ic.DPAD)
    .map(MOVE, Pad.LEFT_STICK, modifiers=[ic.EightWay()])
    .map(LOOK, Pad.LEFT_STICK, modifiers=[ic.Smooth(0.1)])
    .map(FIRE, Pad.SOUTH, ic.AsButton(Pad.LEFT_X))
    .map(SHIFT, Pad.WEST)
    .map(SCROLL, ic.AsButton(Mouse.WHEEL))
    .map(BOTH, Pad.NORTH, triggers=[ic.Chorded(SHIFT)])
    .map(CHARGE, Pad.NORTH)
)
BUTTONS = (Pad.SOUTH, Pad.WEST, Pad.NORTH, Pad.DPAD_LEFT, Pad.DPAD_RIGHT, Pad.DPAD_UP)


def play(seed):
    """Every action's state on each tick of random input, on two pads that often echo."""
    random, system = Random(seed), ic.InputSystem()
    player = system.add_player()
    player.add_context(PLAY)
    system.tick([ic.Plugged("pad1"), ic.Plugged("pad2")])
    seen = []
    for _ in range(400):
        events = []
        while random.random() < 0.35:
            control = random.choice((*BUTTONS, Pad.LEFT_X, Pad.LEFT_Y))
            values = (0, 1) if control in BUTTONS else (-1, -0.6, 0, 0.2, 0.45, 1)
            for pad in random.choice((["pad1"], ["pad2"], ["pad1", "pad2"])):
                events.append(ControlChanged(pad, control, random.choice(values)))
        match random.randrange(60):
            case 0:
                events.append(ControlChanged("mouse", Mouse.WHEEL, 3))
            case 1:
                player.inject(FIRE, random.random() < 0.5)
            case 2:
                player.lock("test", random.choice(ACTIONS))
            case 3:
                player.freeze(PLAY)
            case 4 | 5 | 6 | 7:
                player.freeze(PLAY, False)
                system.lift_all()
        system.tick(events)
        states = [player[action] for action in ACTIONS]
        seen.append([(s.state, s.events, s.value, s.elapsed_ticks, s.carried) for s in states])
    return seen


@pytest.mark.parametrize("seed", range(5))
def test_repeating_a_hold_gives_the_same_as_working_it_out(seed, monkeypatch):
    repeated, worked_out = play(seed), []

    def work_out(action):
        worked_out.append(action.action)
        action.advance(action.merge(action.run_mappings()))

    monkeypatch.setattr(ActionInstance, "repeat", work_out)
    assert play(seed) == repeated
    assert {MOVE, FIRE} & set(worked_out)
