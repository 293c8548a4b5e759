"""The stage, rounds, clock and level on the select screen, and what pause and results offer."""

import pytest

from game.cpu.opponent import LEVELS
from game.flow.app import App
from game.flow.replays.commands import verify_replay
from game.storage.assets import stage_names, win_lines
from game.storage.fighters import fighter_names
from game.storage.home import Home
from game.storage.settings import ALLOWED
from input_core import Key, Pad
from tests.people.people import People

UP, DOWN, LEFT, RIGHT = Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT


def alone(mode="Versus CPU", home=None):
    people = People(App(home))
    return people.join(people.one).choose(mode)


def knock_out(people, loser=1):
    people.until("fight").app.fight.fighters[loser].health = 0
    return people.wait(2)


@pytest.mark.parametrize("mode", ["Versus", "Versus CPU", "Dojo"])
def test_select_opens_on_the_fighter_in_the_top_row(mode):
    people = alone(mode)
    assert (people.row.label, people.menu.chosen) == ("Fighter", 0)


@pytest.mark.parametrize(("steps", "name"), list(enumerate(stage_names())))
def test_the_match_is_played_on_the_chosen_stage(steps, name):
    people = alone().go_to("Stage").tap(*[RIGHT] * steps, Pad.START)
    assert people.app.fight.setup.stage.name == name


def test_a_random_stage_is_picked_afresh_for_each_match():
    people, seen = alone().go_to("Stage").tap(LEFT), set()
    assert people.row.value == "Random"
    for _ in range(20):
        seen.add(people.tap(Pad.START).app.fight.setup.stage.name)
        people.pause().choose("Change fighters")
    assert seen == set(stage_names())


@pytest.mark.parametrize(("turn", "rounds"), [([LEFT], 1), ([], 2), ([RIGHT], 3)])
def test_the_match_lasts_the_chosen_rounds_and_so_does_a_rematch(turn, rounds):
    people = alone().go_to("Rounds").tap(*turn, Pad.START)
    for _ in range(rounds):
        knock_out(people)
    assert people.until("results").app.fight.wins == (rounds, 0)
    assert people.choose("Rematch").app.fight.setup.rounds_to_win == rounds


def test_the_clock_starts_where_it_was_set():
    assert alone().go_to("Clock").tap(LEFT, Pad.START).app.fight.clock == 60


def test_with_the_clock_off_no_time_passes():
    people = alone().go_to("Clock").tap(RIGHT)
    assert people.row.value == "Off"
    fight = people.tap(Pad.START).until("fight").app.fight
    before = fight.clock_ticks
    assert people.wait(90).app.fight.clock_ticks == before


def test_a_replay_of_one_round_with_no_clock_verifies(tmp_path):
    people = alone(home=Home(tmp_path))
    people.go_to("Clock").tap(RIGHT, UP, LEFT, Pad.START).until("fight").wait(700)
    people.app.quit()
    [path] = tmp_path.rglob("*.replay")
    assert verify_replay(path).ok


def test_the_cpus_level_is_remembered_at_the_next_launch(tmp_path):
    alone(home=Home(tmp_path)).go_to("Level").tap(LEFT)
    people = alone(home=Home(tmp_path))
    assert people.tap(Pad.START).screen.cpus == {1: "hard"}
    assert ALLOWED["cpu_level"] == tuple(LEVELS)


@pytest.mark.parametrize("mode", ["Versus CPU", "Dojo"])
def test_pause_goes_back_to_change_fighters(mode):
    people = alone(mode).tap(Pad.START).wait(5).pause().choose("Change fighters")
    people.go_to("Fighter").tap(RIGHT, Pad.START)
    assert people.app.fight.setup.fighters[0].name == "ox"


def two_at_select():
    return People().join().choose("Versus")


def win_a_match(people, winner):
    people.tap(Pad.START).tap(Pad.START, on=people.two).app.fight.wins = 1, 1
    return knock_out(people, 1 - winner).until("results")


@pytest.mark.parametrize("way_back", ["pause", "results", "unready"])
def test_both_cursors_come_back_on_the_fighter(way_back):
    people = two_at_select().go_to("Clock")
    if way_back == "unready":
        people.tap(Pad.START, Pad.EAST)
    elif way_back == "results":
        win_a_match(people, 0).choose("Change fighters")
    else:
        people.tap(Pad.START).tap(Pad.START, on=people.two).pause().choose("Change fighters")
    people.tap(RIGHT).tap(RIGHT, on=people.two)
    assert [pick.name for pick in people.screen.picks] == ["ox", "tiger"]
    assert people.app.settings.clock == 99


def test_the_score_outlasts_a_change_of_fighters_and_follows_a_swap_of_sides():
    people = two_at_select()
    for _ in range(2):
        win_a_match(people, 0).choose("Change fighters")
    people.choose("Swap sides")
    assert win_a_match(people, 0).screen.score == [1, 2]


@pytest.mark.parametrize(("kick", "left"), [(Key.L, ["keys1", None]), (Key.G, [None, "keys2"])])
def test_one_players_back_takes_only_them_from_the_select_screen(kick, left):
    people = People().join(Key.F, Key.K).choose("Versus").tap(Key.D, Key.RIGHT, kick)
    assert [people.app.seating.device(seat) for seat in (0, 1)] == left
    assert [pick.name for pick in people.screen.picks] == ["ox", "tiger"]


def test_either_player_can_take_both_back_to_the_main_menu():
    people = two_at_select().choose("Main menu")
    assert (people.screen.name, people.app.seating.device(1)) == ("menu", "pad2")


@pytest.mark.parametrize("confirm", [Pad.SOUTH, Key.ENTER, Key.F])
def test_somebody_alone_who_confirms_three_times_is_in_a_fight(confirm):
    assert People().tap(confirm, confirm, confirm).screen.cpus == {1: "easy"}


def test_somebody_alone_in_versus_is_offered_the_cpu_and_keeps_their_fighter():
    people = alone("Versus").tap(RIGHT, RIGHT, Pad.SOUTH, Pad.SOUTH, Pad.SOUTH)
    assert (people.screen.cpus, people.app.fight.setup.fighters[0].name) == ({1: "easy"}, "tiger")


def test_the_main_menu_moves_to_versus_when_a_friend_joins_unless_its_cursor_was_moved():
    assert People().join().row.label == "Versus"
    people = People()
    assert people.join(people.one).go_to("Dojo").join(people.two).row.label == "Dojo"


def test_a_lesson_has_no_fighters_to_change():
    people = alone("Lessons").tap(Pad.SOUTH).wait(5).pause()
    assert people.screen.name == "pause"
    assert "Change fighters" not in [row.label for row in people.menu.rows]


def test_space_starts_the_game_and_chooses_nothing_more():
    people = People().press(Key.SPACE, 30).release(Key.SPACE).tap(Key.SPACE)
    assert (people.screen.name, people.app.seating.device(0)) == ("menu", "keys1")


def test_sound_and_full_screen_are_in_sight_as_options_open():
    menu = alone("Options").menu
    in_sight = {row.label for row in menu.rows[menu.first :][: menu.column.visible]}
    assert in_sight >= {"Sound", "Music", "Full screen"}


def match_that_p2_wins_by_a_fireball_gone_wrong():
    people = People().fight("ox", "crane", distance="close", health=(1, 1000), rounds_to_win=1)
    people.tap(DOWN, LEFT, Pad.WEST, on=people.two)
    return people.until("results")


def test_results_give_the_winners_line_and_each_players_figures():
    results = match_that_p2_wins_by_a_fireball_gone_wrong().screen
    assert results.win_line in win_lines("crane")
    first, second = results.finished.tallies
    assert (first.hits, first.near_misses) == (0, {})
    assert (second.hits, second.best_combo, second.near_misses) == (1, 1, {"fireball": 1})


def test_a_near_miss_is_practised_in_the_dojo_by_the_player_who_made_it():
    people = match_that_p2_wins_by_a_fireball_gone_wrong().choose("P2: practise Fireball")
    assert (people.screen.name, people.app.seating.device(0)) == ("dojo", "pad2")
    assert people.app.fight.setup.fighters[0].name == "crane"
    assert people.screen.complaint.text.startswith("Fireball: ")


def test_every_built_in_fighter_has_win_lines_of_their_own():
    assert all(win_lines(name) != win_lines("someone else") for name in fighter_names())
