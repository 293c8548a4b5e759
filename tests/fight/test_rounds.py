import msgspec
import pytest

from game.fight.fight import KO_TICKS, Fight
from game.fight.fighter import FighterState
from game.fight.setup import Setup
from tests.fight.play import Bout, make_setup, play

CLOSE = {"distance": "close"}


def test_the_intro_locks_the_fighters_for_150_ticks():
    bout = Bout("20:P 100:6 150:K", start="intro").to(149)
    assert (bout.fight.phase, bout.fight.ticks_left, bout.p1.x) == ("intro", 0, -480)
    assert (bout.to(150).fight.phase, bout.trace("move")) == ("fight", [(150, "kick")])
    assert bout.trace("round", None) + bout.trace("fight", None) == [(0, "1"), (150, "")]


def test_a_ko_leads_to_a_fresh_round_that_keeps_the_meter():
    bout = Bout("10:P", "700:P", health=(600, 1), **CLOSE).to(15)
    assert (bout.fight.phase, bout.fight.wins, bout.trace("ko", 1)) == ("ko", (1, 0), [(15, "")])
    bout.to(15 + KO_TICKS)
    assert (bout.p1.state, bout.p2.state) == (FighterState.WON, FighterState.KO)
    bout.until(lambda d: d.fight.phase == "fight", limit=615)
    assert (bout.fight.round, bout.fight.clock, bout.p1.health, bout.p2.health) == (
        2,
        99,
        1000,
        1000,
    )
    assert (bout.p1.meter, bout.p1.x, bout.p2.x) == (5, -290, 290)
    assert bout.to(700).trace("move", 1) == [(700, "punch")]


def test_nothing_held_or_buffered_outlives_the_round():
    bout = play("5:+H 420:-H", health=(1000, 1), **CLOSE)
    assert (bout.fight.phase, bout.names("move")) == ("fight", ["heavy"])


def test_skip_ends_a_cutscene_and_does_nothing_in_a_fight():
    bout = Bout("40:X 50:X 60:P", "80:X", start="intro", health=(1000, 1), **CLOSE)
    phases = [bout.to(tick).fight.phase for tick in (40, 41, 51, 80, 81)]
    assert phases == ["intro", "fight", "fight", "ko", "intro"]


def test_two_rounds_win_the_match():
    bout = Bout("10:P", health=(1000, 1), **CLOSE)
    bout.fight.wins = (1, 1)
    bout.until(lambda d: d.fight.phase == "over")
    assert (bout.fight.winner, len(bout.events("match_over", 0))) == (0, 1)


def test_a_double_ko_counts_for_both_and_can_draw_the_match():
    bout = Bout("10:P", "10:P", fighters="crane crane", health=(1, 1), **CLOSE)
    bout.fight.wins = (1, 1)
    bout.until(lambda d: d.fight.phase == "over")
    assert (bout.fight.wins, bout.fight.round_winner, bout.fight.winner) == ((2, 2), None, None)


def test_chip_damage_can_finish_a_round():
    bout = play("10:S", "0:1", health=(1000, 5), end=250, **CLOSE)
    assert (bout.names("blocked"), bout.p2.state) == (["fireball"], FighterState.KO)


@pytest.mark.parametrize(("health", "winner"), [((9, 8), 0), ((8, 9), 1), ((9, 9), None)])
def test_more_health_wins_on_time(health, winner):
    bout = Bout(health=health)
    bout.fight.clock_ticks = 10
    assert bout.to(8).fight.phase == "fight"
    assert (bout.to(9).fight.timed_out, bout.fight.round_winner) == (True, winner)


def test_a_round_lasts_99_seconds():
    bout = Bout().to(59)
    assert (bout.fight.clock, bout.fight.ticks_left) == (98, 98 * 60)


def test_a_throw_under_way_when_time_runs_out_still_counts():
    bout = Bout("0:PK", health=(900, 1000), **CLOSE)
    bout.fight.clock_ticks = 10
    assert bout.until(lambda d: d.fight.phase == "ko").fight.round_winner == 0


def test_training_has_no_clock_and_no_ko_and_gives_health_and_meter_back():
    bout = Bout("10:2S", training=True, health=(1000, 100), meter=(100, 0), **CLOSE).to(120)
    assert (bout.p2.health, bout.fight.phase) == (1, "fight")
    bout.to(300)
    assert (bout.p2.health, bout.p1.meter, bout.fight.clock) == (100, 100, 99)


@pytest.mark.parametrize("fighters", ["crane crane", "crane ox", "ox ox"])
@pytest.mark.parametrize("button", ["K", "H", "2H"])
def test_far_is_out_of_reach_after_a_second_of_walking(fighters, button):
    assert play(f"0:6 60:{button}", fighters=fighters, end=85).names("hit") == []


def test_a_setup_survives_being_stored():
    setup = make_setup(props=True, props_at_feet=(("staff", 1),), seed=7)
    stored = msgspec.msgpack.decode(msgspec.msgpack.encode(setup), type=Setup)
    assert stored == setup
    assert Fight(stored).state_hash() == Fight(setup).state_hash()


def test_a_stored_setup_with_a_broken_fighter_is_refused():
    stored = msgspec.json.encode(make_setup()).replace(b'"236P"', b'"236Q"')
    with pytest.raises(msgspec.ValidationError, match="move 'fireball': field 'command'"):
        msgspec.json.decode(stored, type=Setup)
