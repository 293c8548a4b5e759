"""Every listed move of every fighter, through real devices and the whole game.

The inputs are generated from the fighters' files. Each is entered with all of its windows used to
the last tick, and then again with each window in turn overrun by one.
"""

from itertools import cycle, islice, product
from typing import NamedTuple

import pytest

from game.fight.commands import command_of, move_list
from game.fight.setup import MASH_PRESSES, Windows
from game.fight.states import JUMP_SQUAT_TICKS
from game.storage.fighters import load_fighter
from input_core.directions import CLOCKWISE, relative
from input_core.gestures import Form
from input_core.gestures.guards import Z_MOTIONS
from tests.fight.play import CAST, make_setup
from tests.people import in_a_fight

WINDOWS = Windows()  # test_reading.py holds these to their figures
UP = (7, 8, 9)


class Beat(NamedTuple):
    direction: int
    ticks: int
    buttons: tuple[str, ...] = ()
    overrun: int = 0  # added to `ticks`, it breaks a window; 0 if no window ends here


def motion(notation):
    first, *middle, last = notation.steps
    step = WINDOWS.uppercut_step if notation.steps in Z_MOTIONS else WINDOWS.step
    if first.charged:
        beats = [Beat(first.direction, WINDOWS.charge, overrun=-1)]
        beats.append(Beat(5, WINDOWS.charge_kept, overrun=1))
    else:
        beats = [Beat(first.direction, 2), Beat(5, step, overrun=1)]
    beats += [Beat(each.direction, step, overrun=1) for each in middle]
    return beats + ending(last.direction, notation.buttons)


def circle(notation):
    """The clock starts on leaving the first direction. The slow part comes before up jumps."""
    first, *sweep, last = islice(cycle(CLOCKWISE), 5 * notation.circles + 1)
    window = WINDOWS.circle if notation.circles == 1 else WINDOWS.double_circle
    slow, spare = divmod(window - 2 * (len(sweep) - 4), 4)
    beats = [Beat(first, 2), Beat(sweep[0], slow + spare, overrun=1)]
    beats += [Beat(each, slow if i < 3 else 2) for i, each in enumerate(sweep[1:])]
    if notation.circles > 1:  # the jump waits only for as long as the stick turns
        return [*beats, Beat(last, 1, notation.buttons)]
    return beats + ending(last, notation.buttons)


def ending(direction, buttons):
    wait = JUMP_SQUAT_TICKS - 1 if direction in UP else WINDOWS.button
    return [Beat(direction, wait, overrun=1), Beat(direction, 1, buttons)]


def presses(names, gaps):
    beats = [Beat(5, 1, (names[0],))]
    for name, gap in zip(names[1:], gaps, strict=True):
        beats += [Beat(5, gap - 1, overrun=1), Beat(5, 1, (name,))]
    return beats


def slowest(command):
    notation = command.notation
    if command.form is Form.MASH:
        return presses(notation.buttons * MASH_PRESSES, [WINDOWS.mash_gap] * (MASH_PRESSES - 1))
    if command.form is Form.HOLD:
        return [Beat(5, WINDOWS.hold, notation.buttons, overrun=-1), Beat(5, 1)]
    if command.form is Form.DASH:
        way = notation.steps[0].direction
        tap, gap = Beat(way, WINDOWS.dash_tap, overrun=1), Beat(5, WINDOWS.dash_gap, overrun=1)
        return [tap, gap, Beat(way, 1)]
    if notation.sequence:
        return presses(notation.sequence, [WINDOWS.sequence // 2] * 2)
    if notation.circles:
        return circle(notation)
    return motion(notation) if notation.steps else presses(notation.buttons, [WINDOWS.chord])


def moves_started(fighter, move, beats, device, facing):
    """Each with the ticks by which it followed the input's last."""
    meter = move.cost
    setup = make_setup(f"{fighter} ox", meter=(meter, 0), sides_swapped=facing < 0)
    people = in_a_fight(setup, (device, "d-pad"))
    beats, started = [Beat(5, 2), *beats], []
    tick = 1 - sum(beat.ticks for beat in beats)
    for beat in [*beats, Beat(5, 12)]:
        people.set_hands(0, relative(beat.direction, facing), beat.buttons)
        for _ in range(beat.ticks):
            events = people.wait().app.happened.fight_events
            started += [(event.value, tick) for event in events if event.kind == "move"]
            tick += 1
    return started


def cases():
    for fighter, device, facing in product(CAST, ("d-pad", "stick", "keys"), (1, -1)):
        for move in move_list(load_fighter(fighter)):
            if move.follow_up or move.own_stance:  # test_second_inputs.py has these
                continue
            if move.kind == "normal":  # listed for its shortcut; one button has no window
                continue
            quick = (move.kind, device, facing) == ("special", "stick", -1)
            name = f"{fighter} {move.name} on {device} facing {'right' if facing > 0 else 'left'}"
            marks = () if quick else pytest.mark.slow
            yield pytest.param(fighter, move, device, facing, id=name, marks=marks)


@pytest.mark.parametrize(("fighter", "move", "device", "facing"), list(cases()))
def test_it_comes_out_at_the_edge_of_each_window_and_not_past_it(fighter, move, device, facing):
    beats = slowest(command_of(move))
    assert (move.name, 0) in moves_started(fighter, move, beats, device, facing)
    edges = [index for index, beat in enumerate(beats) if beat.overrun]
    assert edges
    for index in edges:
        late = beats.copy()
        late[index] = beats[index]._replace(ticks=beats[index].ticks + beats[index].overrun)
        started = moves_started(fighter, move, late, device, facing)
        assert move.name not in dict(started), f"it still came out with {late[index]}"
