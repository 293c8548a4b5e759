"""The giant shadow: who meets it, where it is kept out of, and the answers to its moves."""

import pytest

from game.fight.fight import Fight
from game.fight.record import IDLE, InputRecord
from game.fight.setup import Setup
from game.flow.replays.commands import verify_replay
from game.flow.tale.journey import Journey
from game.storage.assets import load_stage
from game.storage.fighters import GIANT, fighter_names, load_fighter
from game.storage.guides import load_guide
from game.storage.replay_file import read_replay
from game.storage.roster import load_roster
from game.storage.tale.story import load_story
from tests.people import at_the_main_menu
from tests.people.tale import fight_well, open_chapter, skip_scene

HEROES = "crane", "ox", "tiger", "monkey"


@pytest.mark.parametrize("road", load_story().roads)
def test_it_is_the_last_fight_of_every_road_and_no_other(road):
    fights = [chapter.giant for chapter in load_story().roads[road] if chapter.rival]
    assert fights == [False] * 4 + [True]


def test_a_challenger_on_the_summit_fights_as_usual_and_has_the_props():
    journey = Journey(load_fighter("crane"), "easy", 0, load_fighter("ox"), place=5)
    setups = [journey.next_setup(props=True, challenged=each) for each in (False, True)]
    assert [(each.fighters[1].name, each.props) for each in setups] == [
        (GIANT, False),
        ("ox", True),
    ]


def test_nobody_can_choose_it():
    assert GIANT not in [*fighter_names(), *(each.name for each in load_roster().fighters)]


def test_the_move_list_answers_each_of_its_specials():
    giant = load_fighter(GIANT)
    specials = [move.name for move in giant.moves.values() if move.kind in ("special", "super")]
    assert all(map(load_guide(giant).use_of, specials))


def damage(hero, move, hands):
    """What the giant's move takes from a hero who holds the direction `hands(tick)`."""
    fighters = load_fighter(hero), load_fighter(GIANT)
    fight = Fight(Setup(fighters=fighters, stage=load_stage(), start="fight", distance=700))
    fight._world.start_move(fight.fighters[1], fighters[1].moves[move])
    for tick in range(130):
        fight.step((InputRecord(hands(tick)), IDLE))
    return 1000 - fight.fighters[0].health


@pytest.mark.parametrize("hero", HEROES)
@pytest.mark.parametrize("move", ["long_staff", "longest_staff"])
def test_its_staff_passes_over_a_hero_who_crouches(hero, move):
    assert damage(hero, move, lambda _: 2) == 0 < damage(hero, move, lambda _: 5)


@pytest.mark.parametrize("hero", HEROES)
def test_its_peach_stone_can_be_jumped_after_a_slow_reaction(hero):
    jumped = damage(hero, "peach_stone", lambda tick: 9 if 27 <= tick < 32 else 5)
    assert jumped == 0 < damage(hero, "peach_stone", lambda _: 5)


def test_its_replay_is_saved_and_plays_to_the_same_end(home):
    people = skip_scene(open_chapter(at_the_main_menu(home), 6))
    fight = people.app.fight
    fight_well(people, seed=1)
    [path] = home.glob("replays/*")
    is_same, report = verify_replay(path)
    assert is_same and fight.state_hash() in report
    assert read_replay(path).summary.fighters == ("Crane", "Shadow")
