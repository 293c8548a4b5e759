"""Repel, the defence that every fighter has, and the layout of the Special button."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game.fight.commands import move_list
from game.fight.data import DEFENCE_METER, FULL_HEALTH
from game.fight.defence import with_defence
from game.fight.fighter import FREE
from game.fight.strikes import BLOCK_METER
from game.storage.fighters import load_fighter, read_fighter
from game.view.sound import cue_for
from game.view.stage.impacts import other_impacts
from tests.fight.play import CAST, Bout, play

HERON = read_fighter(Path(__file__).parents[1] / "golden/fighter-1/heron/fighter.toml")
CRANE, OX = load_fighter("crane"), load_fighter("ox")
EVERYONE = pytest.mark.parametrize(
    "fighter", [*map(load_fighter, CAST), HERON], ids=lambda each: each.name
)
ENOUGH = {"meter": (DEFENCE_METER, 0)}
IN_RANGE = {"at": (-300, 300)}


def gap(bout):
    return abs(bout.p1.x - bout.p2.x)


def without_defence(fighter):
    return replace(fighter, moves={n: m for n, m in fighter.moves.items() if m.kind != "defence"})


@EVERYONE
@pytest.mark.parametrize("line", ["25:KH", "25:K 27:H", "25:H 27:K", "25:1S"])
def test_it_turns_a_fireball_on_its_owner(fighter, line):
    bout = play(line, "10:S", fighters=(fighter, CRANE), **ENOUGH, **IN_RANGE)
    assert bout.names("hit") == ["repel"]
    assert (bout.p1.health, bout.p2.health) == (FULL_HEALTH, FULL_HEALTH - 48)


def test_a_turned_fireball_can_be_turned_again():
    bout = play("35:KH", "10:S 60:KH", fighters="ox crane", meter=(25, 25), at=(-300, 450))
    assert (bout.names("hit"), bout.names("hit", 1)) == ([], ["repel"])


def test_a_turned_projectile_survives_a_snapshot():
    bout = Bout("25:KH", "10:S", fighters="ox crane", **ENOUGH, **IN_RANGE)
    bout.until(lambda each: each.events("repel"))
    assert bout.fight.copy().projectiles == bout.fight.projectiles != []


def test_a_turned_staff_falls_to_be_picked_up():
    options = {"props_at_feet": (("staff", 1),), "distance": 600, **ENOUGH}
    bout = play("35:KH", "5:U 30:U", **options)
    assert bout.names("hit") == ["repel"] and bout.fight.props[0].present


@EVERYONE
def test_it_pushes_an_attacker_off_from_a_block(fighter):
    blocked, repelled = (
        play(line, "10:P", fighters=(fighter, OX), distance="close", **ENOUGH)
        for line in ("0:1", "0:1 20:KH")
    )
    assert gap(repelled) > gap(blocked) + 200
    assert (repelled.p1.health, repelled.p2.health) == (FULL_HEALTH, FULL_HEALTH)


def test_neither_is_free_first_after_a_push():
    bout = Bout("10:KH", distance="close", **ENOUGH).to(11)
    bout.until(lambda each: each.p1.state in FREE or each.p2.state in FREE)
    assert bout.p1.state in FREE and bout.p2.state in FREE


def test_two_defences_push_each_other_alike():
    bout = play("10:KH", "10:KH", fighters="crane crane", distance="close", meter=(25, 25))
    assert bout.p1.x == -bout.p2.x < -250


def test_it_costs_meter_and_needs_it():
    assert play("10:KH", meter=(30, 0)).p1.meter == 30 - DEFENCE_METER
    assert play("10:KH", meter=(DEFENCE_METER - 1, 0)).names("move") == ["heavy"]


def test_blocking_earns_meter():
    assert play("0:1", "10:P", distance="close").p1.meter == BLOCK_METER


def test_it_is_no_way_out_of_a_hit():
    assert play("20:KH", "10:P", distance="close", **ENOUGH).names("move") == []


def test_a_throw_beats_it():
    assert play("12:KH", "10:T", distance="close", **ENOUGH).names("hit", 1) == ["throw"]


def test_a_super_is_blocked_and_not_turned():
    bout = play("0:1 55:KH", "10:2S", fighters="ox crane", meter=(25, 100), **IN_RANGE)
    assert "repel" in bout.names("move") and bout.names("blocked", 1)
    assert not (bout.events("repel") or bout.events("hit", 1))


@pytest.mark.parametrize("name", CAST)
@pytest.mark.parametrize("meter", [0, DEFENCE_METER, 100])
@pytest.mark.parametrize("back", [1, 4])
def test_special_never_drops_a_block(name, meter, back):
    options = {"fighters": f"{name} monkey", "meter": (meter, 0), "cornered": 0, "distance": 420}
    for press in range(0, 50, 3):
        bout = play(f"0:{back} {press}:S", "30:S", end=70, **options)
        assert bout.names("blocked", 1) and not bout.names("hit", 1), press


@pytest.mark.parametrize("name", CAST)
def test_special_has_one_layout(name):
    fighter = load_fighter(name)

    def given_by(direction):
        bout = play(f"10:{direction}S 11:5", fighters=(fighter, OX), meter=(100, 0), end=11)
        [move] = bout.names("move")
        return fighter.moves[move]

    main, advance, anti_air = given_by(5), given_by(6), given_by(3)
    assert main.kind == "special" and main.threat_end
    assert advance.travel[0].forward > 0 and (advance.shot_proof or advance.armour)
    assert anti_air.hits[0].box.top > fighter.body.stand.top
    assert [given_by(each).kind for each in (2, 1, 4)] == ["super", "defence", "defence"]


def test_a_fighters_own_name_chord_and_shortcut_stay_theirs():
    own = replace(CRANE.moves["uppercut"], name="repel", command="K+H", shortcut=4)
    bare = without_defence(CRANE)
    fighter = with_defence(replace(bare, moves={**bare.moves, "repel": own}))
    moves = [
        play(line, fighters=(fighter, OX), **ENOUGH).names("move")
        for line in ("10:KH", "10:4S", "10:1S")
    ]
    assert moves == [["repel"], ["repel"], ["shared_repel"]]


def test_a_fighter_from_an_old_replay_keeps_the_old_rules():
    old = {"fighters": (without_defence(CRANE), OX), "distance": "close"}
    assert play("10:1S", meter=(100, 0), **old).names("move") == ["super"]
    assert play("0:1", "10:P", **old).p1.meter == 0


@EVERYONE
def test_it_is_listed_seen_and_heard(fighter):
    bout = play("10:KH", fighters=(fighter, OX), distance="close", **ENOUGH)
    [event] = bout.events("repel")
    assert fighter.defence in move_list(fighter)
    assert cue_for(event) and list(other_impacts([event], bout.fight.fighters))
