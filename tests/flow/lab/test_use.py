import pytest

from input_core import Key, Pad
from tests.people.lab import InTheLab


def walk_to(player, x):
    key = Key.D if x > player.page.x else Key.A
    player.keys.press(key)
    player.until(lambda: player.page.x == x, 400)
    player.release(key)


@pytest.mark.parametrize(
    ("knobs", "stops", "reason"),
    [
        ({}, [5], "The door wins: it is the nearest."),
        ({}, [5, 19.5], "The door stays: the lever does not beat it by the margin."),
        ({"margin": "0"}, [5, 19.5], "The lever wins: the door is nearer, but is behind."),
        ({"behind": "0"}, [5, 23], "The door wins: it is the nearest."),
        ({}, [62], "The health pack wins: the sword is nearer, but weighs less."),
        ({"weight": "0"}, [62], "The sword wins: it is the nearest."),
        ({"reach": "5"}, [50], "Nothing is in reach."),
    ],
)
def test_it_says_what_use_would_take_and_why(knobs, stops, reason):
    player = InTheLab("Use", **knobs)
    for x in stops:
        walk_to(player, x)
    assert player.page.reason() == reason


def test_the_costs_on_screen_are_those_that_the_chooser_goes_by():
    player = InTheLab("Use", margin="0", reach="40")
    page, chosen = player.page, set()
    for key in (Key.D, Key.A):
        player.keys.press(key)
        for _ in range(400):
            player.wait()
            near = filter(page.is_in_reach, page.candidates)
            costs = {thing.key: sum(page.terms(thing)) for thing in near}
            assert costs[page.chooser.choice] == min(costs.values())
            chosen.add(page.chooser.choice)
        player.keys.release(key)
    assert chosen == {"door", "lever", "sword", "health pack"}


def test_what_the_last_press_took_stays_in_sight():
    player = InTheLab("Use")
    player.show_me(400)
    assert player.page.used == "the health pack"
    player.set(reach="5")
    player.tap(Pad.WEST)
    assert player.page.used == "nothing"
