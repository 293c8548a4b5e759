import random
from itertools import groupby

import pytest

from game.fight import record as bits
from game.fight.record import InputRecord
from game.flow.input import tools
from game.flow.input.backlog import MOST_WAITING, Backlog
from game.flow.input.history import LENGTH, InputHistory
from input_core import Key, Pad
from tests.people.training import in_the_dojo

TOOLS = (tools.RESET, tools.STEP, tools.SPEED, tools.RECORD)


def steps_in(player, ticks):
    before = player.app.fight.phase_ticks
    player.wait(ticks)
    return player.app.fight.phase_ticks - before


@pytest.mark.parametrize("device", ["pad", "keys1", "keys2"])
def test_one_device_alone_slows_stops_steps_and_resets(device):
    player = in_the_dojo(device=device)
    assert player.screen.name == "dojo"
    mark = player.me.x
    player.play("6*10")
    for steps in (4, 2, 8):
        player.tool("speed")
        assert steps_in(player, 8) == steps
    player.tool("step")
    stopped_at = player.app.fight.phase_ticks
    player.wait(20)
    player.tool("step", times=3)
    assert player.app.fight.phase_ticks == stopped_at + 3
    assert player.me.x > mark
    player.tool("reset")
    assert player.me.x == mark
    player.tool("speed")
    assert steps_in(player, 8) == 8


@pytest.mark.parametrize(
    ("device", "settings", "free"),
    [
        ("pad", {}, [Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER]),
        ("pad", {"p1.preset": "fightstick"}, [Pad.LEFT_SHOULDER, Pad.LEFT_TRIGGER]),
        ("pad", {"p1.pad.punch": "left_trigger"}, [Pad.RIGHT_TRIGGER, Pad.WEST]),
        ("keys1", {"keys1.punch": "1"}, [Key.DIGIT_2, Key.DIGIT_3]),
    ],
)
def test_tools_take_only_buttons_that_the_fight_leaves_free(device, settings, free):
    player = in_the_dojo(device=device)
    for name, value in settings.items():
        player.app.change_setting(name, value)
    controls = [player.screen.tools.prompt(tool).control for tool in TOOLS]
    assert controls[:2] == free
    assert len(set(controls) - set(player.app.seating.bindings(0).values())) == 4
    player.play("5 5P 5*5")
    assert player.me.move.name == "punch"
    player.tool("reset")
    assert player.me.move is None


@pytest.mark.parametrize("speed", ["Half", "Quarter", "Step by step"])
@pytest.mark.parametrize(
    ("line", "move"),
    [
        ("5P", "punch"),
        ("2 3 6P", "fireball"),
        ("6 5 6", "dash"),
        ("5P 5PK", "throw"),
        ("5P 5*16 5K 5*16 5P", "punch"),
    ],
)
def test_no_input_is_lost_between_steps(speed, line, move):
    player = in_the_dojo().set(speed=speed)
    player.play(line)
    player.tool("step", times=6)
    assert move in player.seen("move")
    shown = [each.buttons for each in player.screen.history.lines]
    assert sum(bool(each & bits.KICK) for each in shown) == line.count("K")
    assert not player.screen.backlog


def test_the_backlog_keeps_every_press_and_direction_in_order():
    chance, backlog, given, taken = random.Random(1), Backlog(), [InputRecord()], [InputRecord()]
    for _ in range(3000):
        before = given[-1]
        held = before.held ^ chance.choice((0, 0, bits.PUNCH, bits.KICK))
        direction = chance.choice((before.direction,) * 4 + (2, 5, 6))
        given.append(InputRecord(direction, False, held, held & ~before.held, before.held & ~held))
        backlog.add(given[-1])
        if chance.random() < 0.3:
            taken.append(backlog.take())
    while backlog:
        taken.append(backlog.take())

    def presses(records, bit):
        return [each.direction for each in records if each.pressed & bit]

    def turns(records):
        return [direction for direction, _ in groupby(each.direction for each in records)]

    assert turns(taken) == turns(given)
    for bit in (bits.PUNCH, bits.KICK):
        assert presses(taken, bit) == presses(given, bit)


def test_a_full_backlog_steps_the_fight_and_drops_nothing():
    player = in_the_dojo().set(speed="Step by step")
    before = player.app.fight.phase_ticks
    player.play("2 5 " * MOST_WAITING)
    assert len(player.screen.backlog) < MOST_WAITING
    assert player.app.fight.phase_ticks - before + len(player.screen.backlog) == 2 * MOST_WAITING


def test_the_history_counts_ticks_and_shows_each_press():
    player = in_the_dojo()
    player.play("2*3 3*2 6 6P*4")
    lines = list(player.screen.history.lines)[:5]
    assert lines == [(5, 0, 1), (6, bits.PUNCH, 4), (6, 0, 1), (3, 0, 2), (2, 0, 3)]


def test_taps_shorter_than_a_tick_each_get_a_line_and_old_lines_go():
    history = InputHistory()
    for _ in range(LENGTH + 5):
        history.add(InputRecord(pressed=bits.PUNCH, released=bits.PUNCH))
    assert list(history.lines) == [(5, bits.PUNCH, 1)] * LENGTH


@pytest.mark.parametrize(("dummy", "outcome"), [("Stands", "hit"), ("Blocks", "blocked")])
def test_the_readout_gives_the_figures_of_the_fighters_file(dummy, outcome):
    player = in_the_dojo().set(start="Close", dummy=dummy)
    for button, name in (("P", "punch"), ("K", "kick")):
        player.play(f"5{button}")
        player.until(lambda: player.screen.readout.outcome)
        readout, move = player.screen.readout, player.me.data.moves[name]
        assert readout.advantage is None, "the last blow's figure is not shown for this one"
        player.wait(50)
        [hit] = move.hits
        stun, damage = (hit.stun.hit, hit.damage) if outcome == "hit" else (hit.stun.block, 0)
        assert (readout.move, readout.outcome, readout.damage) == (move, outcome, damage)
        assert readout.advantage == hit.at + stun - move.ticks


def test_reset_puts_everything_back_and_keeps_the_settings():
    player = in_the_dojo().set(start="Dummy cornered", your_side="Right", props="On")
    player.tool("reset")
    fresh = player.app.fight.state_hash()
    assert player.other.x < player.me.x < -600
    player.play("2 3 6P*30")
    player.tool("reset")
    assert player.app.fight.state_hash() == fresh
    assert player.app.fight.props
    player.pause()
    player.choose("Restart")
    assert player.screen.name == "dojo"
    assert player.other.x < player.me.x


def test_a_lost_pad_pauses_the_dojo_and_lets_go_of_a_held_heavy():
    player = in_the_dojo()
    player.hold(5, "H", 40)
    player.one.unplug()
    player.wait(1)
    assert player.screen.name == "reconnect"
    player.tap(Key.F)
    player.until("dojo")
    player.wait(10)
    assert player.seen("move") == ["heavy"]
    assert player.screen.tools.prompt(tools.RESET).control is Key.DIGIT_1
