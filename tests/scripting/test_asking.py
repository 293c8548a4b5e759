"""What a test can ask of the game, in Python and in a script."""

import pytest

from game.scripting.facts import STATES
from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner


def run(text, **options):
    runner = Runner(parse_script(text.replace(" / ", "\n"), "x"), **options)
    runner.play()
    return runner


def failures(text):
    return "\n".join(run(text).failures())


def states(duel, player, ticks):
    seen = []
    for _ in range(ticks):
        duel.step()
        if seen[-1:] != [player.state]:
            seen.append(player.state)
    return seen


@pytest.mark.parametrize(
    ("dummy", "attack", "seen"),
    [
        ("stand", "P", "free hit_stun free"),
        ("crouch", "2P", "free hit_stun free"),
        ("block", "2K", "free block_stun free"),
        ("block", "P+K", "free hit_stun knocked_down free"),
        ("stand", "2H", "free hit_stun knocked_down free"),
    ],
)
def test_the_states_of_a_dummy(duel, dummy, attack, seen):
    duel.setup("distance close", f"dummy p2 {dummy}")
    duel.p1.do(attack)
    assert states(duel, duel.p2, 200) == seen.split()
    assert set(seen.split()) <= set(STATES)


def test_a_dummy_that_jumps_keeps_jumping(duel):
    duel.setup("dummy p1 jump")
    duel.expect("at least 3 times 0..200 p1 state jumping")


def test_nobody_is_free_in_an_intro(duel):
    duel.setup("start intro")
    assert states(duel, duel.p1, 200) == ["busy", "free"]


def test_there_are_no_facts_outside_a_match(duel):
    duel.setup("start title")
    assert {duel.p1.state, duel.p1.x, duel.p1.combo_hits, duel.p1.rounds_won, duel.row} == {None}
    duel.expect("always 0..5 p1 state none")


def test_advantage_and_rounds(duel):
    duel.setup("distance close", "health 1000 1", "dummy p2 block")
    duel.p1.do("H")
    assert (duel.p1.state, duel.p1.advantage) == ("in_move", None)
    duel.expect("0..60 p1 advantage -4")
    duel.p1.hold("6", 30)
    duel.p1.do("P+K")
    duel.step(90)
    assert (duel.p1.rounds_won, duel.p2.rounds_won) == (1, 0)


@pytest.mark.parametrize("start", ["fight", "dojo"])
def test_a_dummy_that_blocks_after_a_hit_tells_a_combo_from_two_hits(duel, start):
    duel.setup(f"start {start}", "distance close", "dummy p2 block_after_hit")

    def second_hit(tick):
        duel.p1.do("H")
        duel.step(tick - 2)
        duel.p1.do("P")
        duel.step(20)
        return ("hit", "punch") in [(entry.kind, entry.value) for entry in duel.trace]

    assert duel.window(second_hit, range(38, 54)) == list(range(42, 48))


def test_a_blocking_dummy_never_dashes(duel):
    duel.setup("distance 400", "dummy p2 block")
    for _ in range(10):
        duel.p1.do("P,K")
        duel.step(4)
        duel.p1.do("P")
        duel.step(14)
    assert duel.p2.moves == []


def test_a_line_takes_over_from_a_dummy_and_it_leaves_menus_alone(duel):
    duel.setup("dummy p2 crouch", "seat p2 keys2")
    duel.p2.do("P")
    duel.step(5)
    assert (duel.p2.moves, duel.p2.direction) == (["punch"], 2)
    duel.send("pad1 tap start")
    duel.step(300)
    assert duel.row == "Resume"


@pytest.mark.parametrize(
    ("lines", "places"),
    [
        (["distance 401"], (-200, 201)),
        (["distance 300", "corner p2"], (570, 870)),
        (["distance 300", "corner p2", "sides swapped"], (-570, -870)),
        (["distance 300", "corner p1", "start dojo"], (-870, -570)),
    ],
)
def test_any_distance_and_a_corner(duel, lines, places):
    duel.setup(*lines)
    duel.step(5)
    assert (duel.p1.x, duel.p2.x) == places


@pytest.mark.parametrize("player", ["p1", "p2"])
@pytest.mark.parametrize("set_up", ["seat p1 keys1", "sides swapped", "set preset fightstick"])
def test_a_combo_is_played_on_the_players_own_device(duel, player, set_up):
    duel.setup("distance close", "fighters crane crane", set_up)
    attacker, victim = (duel.p1, duel.p2) if player == "p1" else (duel.p2, duel.p1)
    combo = attacker.combo("H then P > 623P")
    assert (combo.hits, combo.damage, attacker.combo_hits) == (3, 194, 3)
    assert (victim.state, victim.health) == ("hit_stun", 1000 - 194)


def test_a_combo_waits_for_the_move_before_it(duel):
    duel.setup("distance close", "corner p2")
    duel.p1.do("TAUNT")
    duel.step(2)
    assert duel.p1.combo("P > K").hits == 2
    assert duel.p1.moves == ["taunt", "punch", "kick"]


def test_a_false_combo_fails_and_plays_nothing(duel):
    duel.setup("distance close")
    with pytest.raises(AssertionError, match="link 2, 'H', misses by 10 ticks"):
        duel.p1.combo("P then H")
    assert duel.tick == -1


def test_a_combo_fails_against_a_block(duel):
    duel.setup("distance close", "dummy p2 block")
    with pytest.raises(AssertionError, match="link 1, 'P', is blocked"):
        duel.p1.combo("P > K")


def test_a_combo_that_is_interrupted_fails(duel):
    duel.setup("distance close")
    duel.send("p2 do 23P")
    with pytest.raises(AssertionError, match="something else interfered"):
        duel.p1.combo("H then P")


def test_a_window_leaves_the_game_as_it_was(duel):
    duel.setup("cpu p2 hard", "seed 3")
    duel.p1.hold("6", 40)
    duel.send("p1 do 236P")
    before = duel.state_hash, duel.tick, duel.trace
    seen = []

    def attempt(ticks):
        seen.append((duel.state_hash, duel.tick, duel.trace))
        duel.step(ticks)
        return "fireball" in duel.p1.moves

    assert duel.window(attempt, [9, 1, 30, 2]) == [9, 30]
    assert [*seen, (duel.state_hash, duel.tick, duel.trace)] == [before] * 5


def test_each_attempt_may_have_its_own_set_up(duel):
    duel.setup("fighters ox crane")

    def reaches(distance):
        duel.setup(f"distance {distance}")
        duel.p1.do("P")
        duel.step(20)
        return duel.p1.combo_hits

    assert duel.window(reaches, [900, 200, 600]) == [200]


@pytest.mark.parametrize("device", ["pad1", "keys1", "keys2"])
def test_rows_are_chosen_by_name(duel, device):
    duel.setup(f"seat p1 {device}")
    duel.send("window blur", "window focus")
    duel.choose("options")
    assert duel.screen == "options"
    before = duel.setting("p1.hold_to_mash")
    duel.choose("Hold in place of mash")
    assert duel.row == "Hold in place of mash"
    assert duel.setting("p1.hold_to_mash") is not before
    duel.expect(f"{duel.tick} game setting p1.hold_to_mash true")
    duel.expect(f"always {duel.tick} game row Hold in place of mash")


def test_both_players_choose_their_way_to_a_match(duel):
    duel.setup("start title")
    duel.send("pad1 plug", "pad2 plug")
    duel.send("pad1 tap south")
    duel.choose("Versus")
    duel.step(10)
    duel.send("pad2 tap south")
    duel.choose("Ready")
    duel.choose("Ready", player="p2")
    assert duel.screen == "intro"


def test_a_fact_is_traced_only_when_it_is_asked_for():
    played = "distance close / 0 p1 do P"
    plain = run(played).run.trace.entries
    asking = run(f"{played} / expect 5 p2 state hit_stun / expect always 0..4 p1 x -62")
    added = [entry[1:] for entry in asking.run.trace.entries if entry not in plain]
    assert {entry[:2] for entry in added} == {("p2", "state"), ("p1", "x")}
    assert [value for _, kind, value in added if kind == "state"] == ["free", "hit_stun", "free"]


def test_a_fact_can_be_expected_of_ticks_that_are_past(duel):
    duel.setup("distance close")
    duel.p1.combo("P > K")
    duel.expect("2 times 1..40 p1 combo_hits")
    duel.expect("always 5..25 p2 state hit_stun")


SPIN_KICK = "distance close / 0 p1 do 214K / expect {} 0..80 p1 hit spin_kick"


@pytest.mark.parametrize(
    ("how_often", "cause"),
    [
        ("3 times", ""),
        ("at least once", ""),
        ("at least 3 times", ""),
        ("", "more than once"),
        ("2 times", "more than 2 times"),
        ("4 times", "only 3 times"),
        ("at least 4 times", "only 3 times"),
    ],
)
def test_an_expectation_may_give_a_count(how_often, cause):
    found = failures(SPIN_KICK.format(how_often))
    assert cause in found if cause else not found


@pytest.mark.slow
@pytest.mark.parametrize("first", ["H", "K", "2H", "236P"])
@pytest.mark.parametrize("tick", [8, 20])
def test_a_dead_press_is_as_early_as_the_failure_says(duel, first, tick):
    duel.setup("distance close")
    duel.p1.do(first)

    def comes_out(wait):
        duel.step(wait)
        duel.p1.do("2P")
        notes.append(duel.timeline())
        duel.step(90)
        return "crouch_punch" in duel.p1.moves

    notes = []
    earliest = duel.window(comes_out, range(tick, 60))[0]
    assert f"it was {earliest - tick} ticks too early for crouch_punch" in notes[0]
    assert "died" not in notes[earliest - tick]


def test_a_script_and_an_explanation_tell_of_a_dead_press():
    text = "distance close / 0 p1 do H / 39 p1 do P / expect 39..60 p1 move punch"
    note = "press on tick 39 died in the buffer on 45: it was 3 ticks too early for punch"
    assert note in failures(text)
    shown = []
    run(text, show=shown.extend, explained={45})
    assert (45, "p1", "explain", note) in shown


def test_a_failure_says_where_the_thing_came_instead(duel):
    text = "0 p1 do K / 42 p1 do 236P / expect {} p1 move fireball"
    assert "it comes on tick 46, 6 ticks after the range" in failures(text.format("0..40"))
    assert "it comes on tick 46, 1 tick before the range" in failures(text.format("47..50"))
    duel.setup("distance close")
    duel.p1.do("H")
    with pytest.raises(AssertionError, match="it comes on tick 12, 2 ticks after the range"):
        duel.expect("0..10 p1 hit heavy")
    assert duel.tick == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("distance 10", r"can stand from \d+ \(touching\) to 1740 apart"),
        ("dummy p2 blocks", "the nearest is 'block'"),
        ("dummy p2 block / cpu p2 easy", "the CPU plays p2"),
        ("dummy p2 block / dummy p2 jump", "contradicts"),
        ("dummy p1 block / start dojo", "the dojo's dummy is p2"),
        ("corner p2 / start title", "would do nothing"),
        ("expect 5 p1 state hitstun", "the nearest is 'hit_stun'"),
        ("expect 0 times 5 p1 move", "how many times"),
        ("expect at least 5 p1 move", "the word after a count"),
        ("expect no 5 game row optoins", "say which row is expected"),
        ("expect 5 game setting props maybe", "one of false, true"),
    ],
)
def test_a_bad_line_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        run(text)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda duel: duel.p1.combo("P > Q"), "link 2: unknown button 'Q'"),
        (lambda duel: duel.choose("Options"), "the screen 'fight' has no menu"),
        (lambda duel: duel.setting("prop"), "the nearest is 'props'"),
        (lambda duel: (duel.send("pad1 tap start"), duel.choose("Option")), "the rows are Resume"),
        (lambda duel: (duel.send("pad1 tap start"), duel.p1.combo("P")), "not the screen 'pause'"),
    ],
)
def test_misuse_names_its_cause(duel, misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse(duel)
