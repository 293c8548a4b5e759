"""The `duel` fixture. The recipes in docs/testing.md are tests of it too."""

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner


def test_fireball(duel):
    duel.p1.do("236P")
    assert duel.p1.move == "fireball"


def test_walking_into_a_quarter_circle_throws_a_fireball(duel):
    duel.p1.hold("6", ticks=30)
    assert (duel.tick, duel.p1.direction) == (29, 6)
    duel.p1.do("236P")
    assert duel.p1.move == "fireball"


def test_a_mash_is_a_sequence_of_one_button(duel):
    duel.p2.do("P,P,P,P,P")
    assert duel.p2.move == "flurry"


def test_hands_let_go_after_a_hold(duel):
    duel.p2.hold("2", ticks=3)
    duel.step()
    assert (duel.p2.direction, duel.p2.move, duel.p2.moves) == (5, None, [])


def test_a_question_takes_no_time(duel):
    duel.setup("health 700 800", "meter 5 0", "seat p2 keys1")
    assert (duel.p1.health, duel.p1.meter, duel.p2.device) == (700, 5, "keys1")
    assert (duel.screen, duel.tick, duel.trace) == ("fight", -1, [])


def test_it_plays_the_same_fight_as_a_script(duel):
    set_up = "distance close\nprop staff p1\nwatch 236P\nset p2.preset fightstick"
    events = "0 pad1 tap east\n41 p1 do 236P\n41 p2 hold 4 50\nend 120"
    runner = Runner(parse_script(f"{set_up}\n{events}", "x"))
    runner.play()
    duel.setup(set_up)
    duel.send("pad1 tap east")
    duel.step(40)
    assert duel.p1.holding == "staff"
    duel.send("p1 do 236P", "p2 hold 4 50")
    duel.step(79)
    assert duel.trace == runner.run.trace.entries
    duel.expect(f"120 game hash {runner.run.note_hash().value}")


def test_expect_plays_on_to_the_end_of_its_range(duel):
    duel.setup("prop cannon p1")
    duel.send("pad1 tap east", "pad1 stick right 0 1")
    duel.expect("0..40 p1 use cannon")
    assert (duel.tick, duel.p1.context, duel.p1.aim) == (40, "cannon", "up")
    with pytest.raises(AssertionError, match="it is not traced"):
        duel.expect("0..40 p2 use cannon")


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda duel: duel.p1.do("236Q"), "Q"),
        (lambda duel: duel.p1.hold("6", ticks=0), "how many ticks"),
        (lambda duel: duel.step(-1), "time runs forwards"),
        (lambda duel: duel.send("pad1 tap wets"), "the nearest is 'west'"),
        (lambda duel: duel.send("pad5 tap west"), "pad5 is never plugged in"),
        (lambda duel: duel.expect("no 5 pad5 rumble"), "pad5 is never plugged in"),
        (lambda duel: duel.expect("no 5 p1 move firebal"), "the nearest is 'fireball'"),
        (lambda duel: duel.setup("distanse far"), "the nearest is 'distance'"),
        (lambda duel: (duel.step(), duel.setup("distance far")), "the game has begun"),
    ],
)
def test_misuse_names_its_cause(duel, misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse(duel)
