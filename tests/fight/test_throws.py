import pytest

from tests.fight.timed_lines import send_on, traced


@pytest.fixture
def close(duel):
    duel.setup("distance close")
    return duel


@pytest.mark.parametrize("fighters", ["crane ox", "ox crane"])
def test_a_throw_grabs_on_its_fifth_tick_and_hurts_9_to_60_ticks_later(close, fighters):
    close.setup(f"fighters {fighters}")
    send_on(close, 10, "pad1 tap west")
    send_on(close, 13, "pad1 tap south")
    close.expect("18 p2 state hit_stun")
    close.expect("no 0..26 p1 hit")
    close.expect("27..78 p1 hit throw")


@pytest.mark.parametrize(
    ("answer", "broken_on"),
    [
        ({23: "P+K"}, 23),
        ({20: "P", 23: "K"}, 23),
        ({23: "THROW"}, 23),
        ({14: "P", 16: "K"}, 16),
        ({12: "P+K"}, 15),
        ({24: "P+K"}, None),
        ({21: "P", 24: "K"}, None),
        ({20: "P"}, None),
    ],
)
def test_a_throw_is_broken_up_to_8_ticks_after_the_grab(close, answer, broken_on):
    send_on(close, 10, "p1 do P+K")
    for tick, buttons in answer.items():
        send_on(close, tick, f"p2 do {buttons}")
    close.step(90)
    assert traced(close, "p2", "throw_break") == ([(broken_on, "")] if broken_on else [])
    assert (close.p2.health == 1000) == bool(broken_on)


def test_two_throws_on_one_tick_break_each_other(close):
    close.send("p1 do P+K", "p2 do P+K")
    close.step(90)
    assert traced(close, "p1", "throw_break") == traced(close, "p2", "throw_break") == [(5, "")]
    assert close.p2.x - close.p1.x > 300


@pytest.mark.parametrize(
    "lines",
    [{11: "p1 do SPECIAL", 18: "p2 do P+K"}, {10: "p2 do P+K", 11: "p1 do SPECIAL"}],
    ids=["a break", "a throw on the same tick"],
)
def test_a_slam_beats(close, lines):
    close.setup("fighters ox crane")
    for tick, line in lines.items():
        send_on(close, tick, line)
    close.expect("0..110 p1 hit slam")


def test_a_strike_beats_a_grab_on_the_same_tick(close):
    close.send("p1 do P", "p2 do P+K")
    close.expect("5 p1 hit punch")
    close.expect("no 0..90 p1 state hit_stun")


@pytest.mark.parametrize(("direction", "side"), [(5, 1), (6, 1), (4, -1)])
def test_holding_back_throws_behind(close, direction, side):
    close.p1.do(f"{direction}P+K")
    close.step(90)
    assert (close.p2.x - close.p1.x) * side > 150


def test_a_back_throw_from_the_corner_puts_the_victim_in_it(close):
    close.setup("corner p1")
    wall = close.p1.x
    close.p1.do("4P+K")
    close.step(90)
    assert close.p2.x == wall < close.p1.x


def test_nobody_is_thrown_in_stun_or_just_after_it(close):
    close.setup("fighters crane crane")
    send_on(close, 10, "p1 do 2P")

    def throws(tick):
        send_on(close, tick, "p1 do P+K")
        close.step(90)
        assert close.p1.moves == ["crouch_punch", "throw"]
        return "throw" in dict(traced(close, "p1", "hit")).values()

    assert close.window(throws, [34, 36]) == [36]


def test_oxs_super_cannot_be_jumped_after_its_flash(close):
    close.setup("fighters ox crane", "meter 100 0")
    send_on(close, 10, "p1 do 2SPECIAL")
    send_on(close, 20, "p2 hold 8 60")
    close.expect("20..45 p2 state hit_stun")
    close.expect("45..200 p1 hit super")
