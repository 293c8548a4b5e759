import pytest

import input_core as ic
from input_core import Action, Key, Pad
from tests.input_core.vocabulary import AXIS_1D, CONFIRM, FIRE, JUMP, STARTED, context


def test_a_journey_shows_each_step_of_any_kept_tick(rig):
    inspector, lean = (
        ic.Inspector(rig.system, ticks=3),
        Action("lean", AXIS_1D, triggers=[ic.Hold(1)]),
    )
    rig.use(context(lean, Pad.LEFT_X, modifiers=[ic.DeadZone(), ic.Negate()]))
    rig.player.handlers.pawn.on(lean, STARTED, id, consume=False)
    rig.move(Pad.LEFT_X, -0.8, ticks=3)
    assert [str(journey) for journey in inspector.at(0)] == [
        "pad1 left_x = -0.8 -> player, context 'game', action 'lean' -> DeadZone -0.75 0.00"
        " -> Negate 0.75 0.00 -> Hold ONGOING -> started -> heard by pawn"
    ]
    rig.step()
    assert inspector.at(0) == []


TAKERS = {
    "taken by the context 'menu'": lambda rig: rig.use(context(CONFIRM, Key.SPACE, name="menu"), 1),
    "locked by 'cutscene'": lambda rig: rig.player.lock("cutscene"),
    "masked by 'tutorial'": lambda rig: rig.system.mask("tutorial", "keyboard"),
    "handler 'dialog'": lambda rig: rig.player.handlers.push(ic.Handler("dialog", blocks=True)),
    "consumed by a hook": lambda rig: rig.system.hooks.append(lambda event: []),
    "no focus": lambda rig: rig.focus(False),
    "frozen": lambda rig: rig.player.freeze(*rig.player.contexts),
    "no context maps it": lambda rig: rig.player.remove_context(*rig.player.contexts),
    "no player has it": lambda rig: setattr(rig.player, "devices", ()),
    "a repeat": lambda rig: rig.press(Key.SPACE),
}


@pytest.mark.parametrize("cause", TAKERS)
def test_it_says_what_took_a_press(rig, cause):
    inspector = ic.Inspector(rig.system)
    rig.use(context(JUMP, Key.SPACE))
    TAKERS[cause](rig)
    rig.press(Key.SPACE)
    assert cause in " ".join(map(str, inspector.at(rig.system.now)))


def test_a_press_is_followed_into_the_gestures_that_read_it(rig):
    inspector, throw = ic.Inspector(rig.system), Action("throw", triggers=[ic.Chord(JUMP, FIRE)])
    rig.use(context(JUMP, Key.A).map(FIRE, Key.B).map(throw))
    rig.press(Key.A)
    assert "action 'throw' -> Chord ONGOING" in str(inspector.at(0)[-1])


def test_nothing_is_recorded_once_it_is_detached(rig):
    inspector = ic.Inspector(rig.system)
    rig.use(context(JUMP, Key.SPACE, triggers=[ic.Down()]))
    rig.press(Key.SPACE)
    inspector.detach()
    rig.step()
    assert inspector.at(0) and not inspector.at(1)
