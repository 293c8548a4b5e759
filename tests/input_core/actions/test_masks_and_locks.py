import pytest

from input_core import Key, Pad
from tests.input_core.vocabulary import JUMP, LOOK, STARTED, context

GAME = context(JUMP, Key.SPACE).map(LOOK, Pad.RIGHT_STICK)


@pytest.fixture
def clients(rig):
    clients = rig.system.add_player("camera"), rig.system.add_player("cannon")
    for client in clients:
        client.add_context(GAME)
    return clients


def test_a_mask_makes_single_controls_neutral_for_every_client(rig, clients):
    rig.system.mask("tutorial", "pad1", Pad.RIGHT_Y)
    rig.move(Pad.RIGHT_STICK, 0.5, 1)
    assert [client[LOOK].value for client in clients] == [(0.5, 0), (0.5, 0)]


def test_a_lock_is_for_one_client(rig, clients):
    clients[0].lock("cutscene", LOOK)
    rig.pad.move(Pad.RIGHT_STICK, 0.5, 1)
    rig.press(Key.SPACE)
    assert [client[LOOK].value for client in clients] == [(0, 0), (0.5, 1)] and rig[JUMP].pressed


RESTRICT = {
    "mask": lambda rig, owner: rig.system.mask(owner, "keyboard"),
    "lock": lambda rig, owner: rig.player.lock(owner),
}
either = pytest.mark.parametrize("restrict", RESTRICT.values(), ids=RESTRICT)


@either
def test_they_nest_and_are_listed_by_owner(rig, restrict):
    rig.use(GAME)
    with restrict(rig, "cutscene"):
        with restrict(rig, "dialog"):
            assert [each.owner for each in rig.system.restrictions] == ["cutscene", "dialog"]
        rig.tap(Key.SPACE)
    rig.tap(Key.SPACE)
    assert rig.when(JUMP) == [2]


@either
def test_one_call_lifts_all_and_makes_no_false_edge(rig, restrict):
    rig.use(GAME)
    forgotten = restrict(rig, "forgotten")
    rig.press(Key.SPACE)
    rig.system.lift_all()
    rig.step()
    rig.release(Key.SPACE)
    rig.press(Key.SPACE)
    forgotten.lift()
    assert rig.when(JUMP, STARTED) == [3] and rig.system.restrictions == []
