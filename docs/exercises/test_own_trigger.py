from own_trigger import Flick

from input_core import Action, MappingContext, Pad


def flicks(rig, positions):
    """The ticks on which it fires, with one position of the stick for each tick."""
    dodge = Action("dodge", triggers=[Flick()])
    rig.use(MappingContext("play").map(dodge, Pad.LEFT_STICK))
    for x in positions:
        rig.move(Pad.LEFT_STICK, x, 0)
    return rig.when(dodge)


def test_a_flick_fires_once(input_rig):
    assert flicks(input_rig, [0, 0.4, 0.7, 1, 1, 1]) == [3]


def test_a_push_that_is_one_tick_slower_does_not(input_rig):
    assert flicks(input_rig, [0, 0.3, 0.5, 0.7, 1, 1]) == []


def test_the_next_flick_must_begin_at_the_centre(input_rig):
    assert flicks(input_rig, [0, 1, 0.5, 1, 0, -1]) == [1, 5]


def test_it_allows_as_long_at_240_frames_a_second(input_rig):
    system = input_rig.system
    input_rig.drive(system, lambda events: system.tick(events, seconds=1 / 240))
    assert flicks(input_rig, [0, *[0.5] * 7, 1]) == [8]
