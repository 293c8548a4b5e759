"""The tale from the main menu to an ending, with its continues and its results."""

import shutil
from pathlib import Path

import pytest

from game.cpu.opponent import LEVELS
from game.storage.assets import assets_dir
from game.storage.fighters import GIANT
from game.storage.home import Home
from game.storage.tale.results import RESULTS_FILE
from input_core import Key, Pad
from tests.people import at_the_main_menu
from tests.people.tale import (
    end_fight,
    fight_well,
    open_chapter,
    rest,
    skip_scene,
    tend_the_flame,
)

GOLDEN = Path(__file__).parents[2] / "golden"


def watch_with_a_pause_and_an_unplug(people):
    scene = people.screen
    people.wait(200).pause()
    age = scene.age
    people.wait(50).choose("Resume")
    assert scene.age <= age + 1
    people.wait(100).one.unplug()
    age = scene.age
    assert people.wait(100).screen.name == "reconnect"
    people.one.plug()
    people.wait().press(Pad.SOUTH)
    assert people.screen is scene and scene.age == age
    people.release(Pad.SOUTH)
    people.until(lambda: people.screen is not scene, most=3000)
    assert scene.age == scene.screenplay.length


@pytest.mark.slow
@pytest.mark.parametrize("hero", ["crane", "ox", "tiger", "monkey", "heron"])
def test_each_fighter_plays_the_tale_to_an_ending_of_their_own(home, hero):
    shutil.copytree(GOLDEN / "fighter-1", home / "fighters")
    people = at_the_main_menu(home).choose("The tale")
    while people.screen.picks[0].name != hero:
        people.tap(Pad.DPAD_RIGHT)
    people.choose("Begin")
    journey, fights, scenes = people.screen.journey, [], []
    while (name := people.screen.name) != "the_end":
        assert journey.continues < 10
        if name == "scene":
            scenes.append(journey.scene.name)
            watch_with_a_pause_and_an_unplug(people)
        elif name == "interlude":
            tend_the_flame(people)
        elif name == "continue":
            people.one.release(*Pad)
            rest(people).choose("Continue")
        else:
            fights.append((people.app.fight.setup, people.screen.cpus[1]))
            fight_well(people, seed=len(fights))

    assert scenes[-1] == f"ending_{'guest' if hero == 'heron' else hero}"
    assert len(fights) == 5 + journey.continues
    assert {setup.stage.name for setup, _ in fights} == {"courtyard", "river", "mountain"}
    last, levels = fights[-1][0], [LEVELS.index(level) for _, level in fights]
    assert (last.fighters[1].name, last.meter) == (GIANT, (100, 0))
    assert levels == sorted(levels) and levels[0] < levels[-1]
    assert Home(home).load(RESULTS_FILE) == {(hero, "easy"): journey.result}
    assert journey.result.seconds > 60
    assert people.app.home.errors == [] and people.notices() == ""


def test_a_players_own_monkey_is_a_guest_and_meets_the_real_one(home):
    shutil.copytree(assets_dir() / "fighters" / "ox", home / "fighters" / "monkey")
    people = open_chapter(at_the_main_menu(home), 6, "monkey")
    assert people.screen.screenplay.fighters["rival"].title == "Monkey"
    skip_scene(people)
    assert [each.title for each in people.app.fight.setup.fighters] == ["Ox", "Shadow"]
    assert end_fight(people, winner=0).screen.journey.scene.name == "ending_guest"


def test_a_lost_fight_is_fought_again_and_counted_and_so_is_a_restart():
    people = skip_scene(open_chapter(at_the_main_menu(), 2, level="hard"))
    journey = people.screen.journey
    rest(end_fight(people, winner=1)).choose("Continue")
    assert (people.screen.name, journey.place, journey.continues) == ("intro", 1, 1)
    people.until("fight").wait().pause().choose("Restart")
    assert (people.screen.name, journey.place, journey.continues) == ("intro", 1, 2)


def test_continuing_on_an_easier_level_keeps_the_place():
    people = skip_scene(open_chapter(at_the_main_menu(), 6, level="normal"))
    assert people.screen.cpus == {1: "tough"}
    rest(end_fight(people, winner=1)).choose("Continue on Casual")
    assert (people.screen.cpus, people.screen.journey.result.level) == ({1: "normal"}, "casual")


def test_on_easy_the_last_rival_can_be_eased_and_then_nothing_more_is_offered():
    people = skip_scene(open_chapter(at_the_main_menu(), 6, level="easy"))
    assert people.screen.cpus == {1: "casual"}
    rest(end_fight(people, winner=1)).choose("Ease this rival")
    assert (people.screen.cpus, people.screen.journey.continues) == ({1: "easy"}, 1)
    rows = end_fight(people, winner=1).screen.rows()
    assert [row.label for row in rows] == ["Continue", "Quit the tale"]


def test_a_row_that_costs_the_player_something_says_so():
    def helps(people):
        return {row.label: row.help for row in people.screen.rows()}

    in_a_scene = helps(open_chapter(at_the_main_menu()).pause())
    in_a_fight = helps(skip_scene(open_chapter(at_the_main_menu())).pause())
    beaten = helps(end_fight(skip_scene(open_chapter(at_the_main_menu())), winner=1))
    assert (in_a_scene["Restart"], in_a_fight["Restart"]) == ("", "It counts as a continue.")
    for menu in (in_a_scene, in_a_fight, beaten):
        assert menu["Quit the tale"].startswith("Your place is saved.")
    assert "counts as a continue" in in_a_fight["Quit the tale"]


def test_continuing_from_an_empty_seat_waits_for_a_device():
    people = rest(end_fight(skip_scene(open_chapter(at_the_main_menu())), winner=1))
    people.one.unplug()
    assert people.wait(2).tap(Key.ENTER).screen.name == "reconnect"
    people.join(Key.F).until("intro")


def test_a_result_is_kept_before_the_last_scene_and_old_progress_is_untouched(home):
    home.mkdir()
    shutil.copy(GOLDEN / "progress-1.toml", home / "progress.toml")
    people = end_fight(skip_scene(open_chapter(at_the_main_menu(home), 6, "ox")), winner=0)
    people.pause().choose("Quit the tale")
    again = at_the_main_menu(home).choose("The tale", "New tale")
    assert [*again.screen.best] == [("ox", "easy")]
    assert (home / "progress.toml").read_bytes() == (GOLDEN / "progress-1.toml").read_bytes()


def test_a_worse_result_leaves_the_best_one():
    people = end_fight(skip_scene(open_chapter(at_the_main_menu(), 6)), winner=0)
    first = skip_scene(people).screen
    select = rest(people).choose("Another tale").screen
    first.journey.continues = 1
    select.tell(first.journey)
    second = skip_scene(people.wait()).screen
    assert (first.is_new_best, second.is_new_best, second.best.continues) == (True, False, 0)
