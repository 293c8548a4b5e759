import pytest

from game.fight.fighter import FighterState
from tests.fight.play import Bout, play

CLOSE = {"distance": "close"}


@pytest.mark.parametrize("fighters", ["crane ox", "ox crane"])
def test_a_throw_grabs_on_its_fifth_tick_and_hurts_9_to_60_ticks_later(fighters):
    bout = play("10:P 13:K", fighters=fighters, **CLOSE)
    assert bout.trace("grab") == [(18, "throw")]
    [(tick, name)] = bout.trace("hit")
    assert name == "throw" and 9 <= tick - 18 <= 60


@pytest.mark.parametrize(
    ("answer", "broken_on"),
    [
        ("23:PK", 23),
        ("20:P 23:K", 23),
        ("23:T", 23),
        ("14:P 16:K", 16),
        ("12:PK", 15),
        ("24:PK", None),
        ("21:P 24:K", None),
        ("20:P", None),
    ],
)
def test_a_throw_is_broken_up_to_8_ticks_after_the_grab(answer, broken_on):
    bout = play("10:PK", answer, **CLOSE)
    assert bout.trace("throw_break", 1) == ([(broken_on, "")] if broken_on else [])
    assert (bout.p2.health == 1000) == bool(broken_on)


def test_two_throws_on_one_tick_break_each_other():
    bout = play("10:PK", "10:PK", **CLOSE)
    assert bout.trace("throw_break", 0) == bout.trace("throw_break", 1) == [(15, "")]
    assert bout.p2.x - bout.p1.x > 300


def test_a_slam_cannot_be_broken_and_beats_a_throw_on_the_same_tick():
    assert play("11:S", "18:PK", fighters="ox crane", **CLOSE).names("hit") == ["slam"]
    assert play("11:S", "10:PK", fighters="ox crane", **CLOSE).names("hit") == ["slam"]


def test_a_strike_beats_a_grab_on_the_same_tick():
    bout = play("10:P", "10:PK", **CLOSE)
    assert (bout.names("hit"), bout.names("grab", 1)) == (["punch"], [])


@pytest.mark.parametrize(("direction", "side"), [(5, 1), (6, 1), (4, -1)])
def test_holding_back_throws_behind(direction, side):
    bout = play(f"10:{direction}PK 12:5", **CLOSE)
    assert (bout.p2.x - bout.p1.x) * side > 150


def test_a_back_throw_from_the_corner_puts_the_victim_in_it():
    bout = play("10:4PK 12:5", at=(-870, -720))
    assert bout.p2.x == -870 < bout.p1.x


def test_nobody_is_thrown_in_stun_or_just_after_it():
    bout = play("10:2P 34:5PK", fighters="crane crane", **CLOSE)
    assert (bout.names("move"), bout.names("grab")) == (["crouch_punch", "throw"], [])
    assert play("10:2P 36:5PK", fighters="crane crane", **CLOSE).names("grab") == ["throw"]


def test_oxs_super_cannot_be_jumped_after_its_flash():
    bout = Bout("10:2S", "20:8", fighters="ox crane", meter=(100, 0), **CLOSE).to(45)
    assert bout.p2.state is FighterState.THROWN
