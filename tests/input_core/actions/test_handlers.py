import pytest

import input_core as ic
from input_core import Handler, Key
from tests.input_core.vocabulary import CANCELED, FIRE, JUMP, MOVE, STARTED, context


@pytest.fixture
def stack(rig):
    rig.use(context(JUMP, Key.SPACE).map(FIRE, Key.F).map(MOVE, ic.WASD))
    return rig.player.handlers


@pytest.fixture
def heard():
    return []


@pytest.fixture
def listen(heard):
    def listen(handler, action=JUMP, event=STARTED, consume=False):
        note = f"{handler.name} {event.value} {action.name}"
        return handler.on(action, event, lambda _: heard.append(note), consume=consume)

    return listen


def test_handlers_are_asked_from_the_top_down(rig, stack, listen, heard):
    for handler in (stack.pawn, stack.level, stack.controller):
        listen(handler)
    stack.push(listen(Handler("door")))
    stack.push(listen(Handler("widget")))
    rig.press(Key.SPACE)
    assert [note.split()[0] for note in heard] == ["widget", "door", "controller", "level", "pawn"]


@pytest.mark.parametrize(("blocks", "below"), [(False, ["pawn started fire"]), (True, [])])
def test_a_handler_consumes_an_action_or_blocks_all(rig, stack, listen, heard, blocks, below):
    listen(listen(stack.pawn), FIRE)
    stack.push(listen(Handler("widget", blocks=blocks), consume=True))
    rig.press(Key.SPACE, Key.F)
    assert heard == ["widget started jump", *below]


def test_a_popped_handler_hears_the_end_and_the_next_takes_over(rig, stack, listen, heard):
    car = listen(Handler("car"), MOVE, CANCELED, consume=True)
    listen(stack.pawn, MOVE)
    stack.push(car)
    rig.press(Key.W)
    stack.pop(car)
    rig.step()
    assert heard == ["car canceled move", "pawn started move"]


def test_an_onlooker_does_not_interrupt_a_press(rig, stack, listen):
    listen(stack.pawn)
    rig.press(Key.SPACE)
    stack.push(listen(Handler("tutorial")))
    rig.step()
    assert rig.when(JUMP) == [0, 1]


def test_a_callback_changes_another_players_stack_after_the_tick(rig, stack, listen, heard):
    other = rig.system.add_player()
    other.add_context(*rig.player.contexts)
    listen(other.handlers.pawn)
    stack.pawn.on(JUMP, STARTED, lambda _: other.handlers.push(Handler("pause", blocks=True)))
    rig.press(Key.SPACE)
    assert heard == ["pawn started jump"]
