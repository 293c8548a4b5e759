"""The cost of one tick of input: `python -m tests.benchmarks.input_tick`.

Method. Each case replays a short cycle of ready-made events, so making them is not timed. The
cases take turns, ROUNDS times over, and each figure is the best round, in processor time.

A fighter. One pad, with a stick, a d-pad, seven buttons and Crane's move list: once as the game
does it, through its contexts and the fight's reader, and once with a `Gesture` for each command.
Busy is four events, a new button and a new direction on every tick, which no hand can do. The
reader gives a command on each of those ticks; of the gestures, a dash fires on every other one.
With "diagonals" two directions are always down. With "no special" the buttons make no throw or
sequence, so the reader searches every press for a near miss.

Memory. The bytes held after 100,000 busy ticks and after a million, by `tracemalloc`. It takes
some minutes; `--no-memory` leaves it out.
"""

import gc
import sys
import tracemalloc
from itertools import cycle, islice
from time import process_time

import input_core as ic
from game.fight.command_input import CommandInput
from game.fight.commands import command_of
from game.fight.fight import Fight
from game.fight.props import USE
from game.fight.setup import Windows
from game.flow.input.actions import MENU
from game.flow.input.player_controller import PlayerController
from game.storage.fighters import load_fighter
from input_core import Action, ControlChanged, MappingContext, Pad
from input_core.backends.virtual import VirtualBackend
from input_core.directions import RIGHT
from input_core.gestures import Form
from tests.fight.play import make_setup

ROUNDS, TICKS = 25, 600
HARDER = ("busy, diagonals", "busy, no special")


def pad_script(kind):
    backend, script = VirtualBackend(), []
    pad, attacks = backend.add_pad("pad1"), (Pad.WEST, Pad.SOUTH, Pad.NORTH, Pad.EAST)
    dpad = (Pad.DPAD_DOWN, Pad.DPAD_RIGHT, Pad.DPAD_UP, Pad.DPAD_LEFT)
    if kind == "busy, no special":
        attacks = (Pad.WEST, Pad.NORTH) * 2
    leaves = 2 if kind == "busy, diagonals" else 1  # how many steps a direction stays down for
    backend.poll()
    for step in range(4):
        if kind.startswith("busy"):
            pad.release(attacks[step - 1], dpad[step - leaves])
            pad.press(attacks[step], dpad[step])
        elif kind == "stick moving":
            pad.move(Pad.LEFT_STICK, 0.9, 0.3 - 0.3 * step)
        script.append(backend.poll())
    first = [ControlChanged("pad1", Pad.DPAD_RIGHT, 1)] if kind == "direction held" else []
    return [ic.Plugged("pad1"), *first], script


def in_a_fight():
    system, fight = ic.InputSystem(), Fight(make_setup())
    controls = PlayerController(system.add_player())
    controls.sync_contexts(fight, 0)
    return system, controls, fight


def fighter_as_in_the_game(kind):
    system, controls, _ = in_a_fight()
    commands = CommandInput([*load_fighter("crane").moves.values(), USE], Windows())

    def tick(events):
        system.tick(events)
        record = controls.record()
        commands.read(record, RIGHT, frozen=False)
        if record.pressed:
            commands.near_miss(0, has_meter=True)
        return commands.reader.waiting and commands.take(lambda command: True)

    first, script = pad_script(kind)
    tick(first)
    assert kind != "busy" or all(map(tick, script))
    return tick, script


def screen_change(menu):
    """A pause menu, or a cutscene with its lock, that comes or goes on every tick."""
    system, controls, fight = in_a_fight()
    system.tick([ic.Plugged("pad1")])

    def tick(comes):
        if menu:
            controls.sync_contexts(fight, 0, (MENU,) if comes else (), paused=comes)
        else:
            fight.phase = "ko" if comes else "fight"
            controls.sync_contexts(fight, 0)
        system.tick()

    return tick, [True, False]


def fighter_by_gestures(kind):
    move = Action("move", ic.ValueType.AXIS_2D)
    context = MappingContext("fight").map(move, ic.DPAD)
    context.map(move, Pad.LEFT_STICK, modifiers=[ic.EightWay()])
    controls = (Pad.WEST, Pad.SOUTH, Pad.NORTH, Pad.EAST, Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER)
    buttons = {name: Action(name) for name in "PKHUTSX"}
    for button, control in zip(buttons.values(), (*controls, Pad.BACK), strict=True):
        context.map(button, control)
    for command in map(command_of, load_fighter("crane").moves.values()):
        if command.form in (Form.MOTION, Form.PATTERN, Form.DASH):
            text = command.notation.text
            context.map(Action(text, triggers=[ic.Gesture(text, move, buttons)]))
    system = ic.InputSystem()
    system.add_player().add_context(context)
    first, script = pad_script(kind)
    system.tick(first)
    return system.tick, script


def microseconds(tick, script, ticks=TICKS):
    steps = islice(cycle(script), ticks)
    start = process_time()
    for events in steps:
        tick(events)
    return (process_time() - start) / ticks * 1e6


def bytes_held(tick, script):
    tracemalloc.start()
    for ticks in (100_000, 900_000):
        microseconds(tick, script, ticks)
        gc.collect()
        yield tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()


def cases():
    for kind in ("quiet", "direction held", "stick moving", "busy", *HARDER):
        yield (kind, "a fighter, as in the game"), fighter_as_in_the_game(kind)
        yield (kind, "a fighter, by Gesture triggers"), fighter_by_gestures(kind)
    yield ("screen change", "a pause menu comes or goes"), screen_change(menu=True)
    yield ("screen change", "a cutscene and its lock come or go"), screen_change(menu=False)


def main():
    named = dict(cases())
    rounds = [{name: microseconds(*case) for name, case in named.items()} for _ in range(ROUNDS)]
    costs = {name: min(each[name] for each in rounds) for name in named}
    for (kind, who), cost in costs.items():
        print(f"{kind:16} {who:36} {cost:6.1f} µs")
    if "--no-memory" not in sys.argv:
        for fighter in (fighter_as_in_the_game, fighter_by_gestures):
            early, late = bytes_held(*fighter("busy"))
            print(f"{fighter.__name__}: {early} bytes after 100,000 ticks, {late} after 1,000,000")


if __name__ == "__main__":
    main()
