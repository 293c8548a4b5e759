"""The input for each of the guide's timing diagrams, and the rows that it shows.

A page asks for one with `<!-- diagram: name -->` above a `text` block. The function of that name
gets an empty `Diagram` and the page's own Python, so the diagram shows the code printed beside it.
"""

import re
from collections import deque
from math import ceil, cos, radians, sin
from types import SimpleNamespace

from docs.examples import from_scratch
from input_core import (
    WASD,
    Action,
    ControlChanged,
    EightWay,
    EventQueue,
    Gesture,
    InputSystem,
    Key,
    MappingContext,
    Opposites,
    Pad,
    Smooth,
    ValueType,
)
from input_core.gestures import CommandReader
from input_core.testing.rig import InputRig
from tests.docs.diagram import Diagram
from tests.docs.pages import module_of, read
from tests.view.simulated_display import MESA, WAITS, Machine

MARKED = re.compile(r"(<!-- diagram: (\w+) -->\n```text\n).*?(?=^```$)", re.MULTILINE | re.DOTALL)


def redrawn(page):
    """The page's text, with each diagram drawn from a new run."""

    def redraw(marked):
        names = {}
        exec(compile(module_of(page), page, "exec"), names)
        return marked[1] + globals()[marked[2]](Diagram(InputRig()), SimpleNamespace(**names))

    return MARKED.sub(redraw, read(page))


# From scratch: the textbook's version, and then ours, on the same input


def lost_tap(d, page):
    jump, polls = Action("jump"), [0]
    d.rig.use(MappingContext("play").map(jump, Pad.SOUTH))

    def went_down():
        polls.append(int(d.rig.pad.is_down(Pad.SOUTH)))
        down, _ = from_scratch.edges(*polls[-2:])
        return bool(down)

    d.button("button", Pad.SOUTH, "..###...^...")
    d.rule()
    d.row("down, by XOR", went_down)
    d.row("input_core", lambda: d.rig[jump].pressed)
    return d.draw()


def filters(d, page):
    values, filtered, recent = [1] * 3 + [0] * 11, [0], deque([0] * 3, maxlen=3)
    look = Action("look", ValueType.AXIS_1D, modifiers=[Smooth(1 / 60)])
    d.rig.use(MappingContext("play").map(look, Pad.LEFT_X))

    def low_pass():
        value = values[d.rig.system.now]
        filtered.append(from_scratch.low_pass(filtered[-1], value, 1 / 60, 1 / 60))
        return filtered[-1]

    def shown(value):
        return "tiny" if 0 < value < 0.005 else value

    d.axis("stick x", Pad.LEFT_X, values)
    d.rule()
    d.row("average of 3", lambda: from_scratch.moving_average(recent, values[d.rig.system.now]))
    d.row("low-pass", lambda: shown(low_pass()))
    d.row("input_core", lambda: shown(d.rig[look].x))
    return d.draw(5)


def missed_sequence(d, page):
    buttons, machine = {"A": Action("A"), "B": Action("B")}, from_scratch.SequenceMachine("ABA", 36)
    secret = Action("secret", triggers=[Gesture("A,B,A", buttons=buttons)])
    context = MappingContext("play").map(buttons["A"], Pad.SOUTH).map(buttons["B"], Pad.EAST)
    d.rig.use(context.map(secret))

    def fires():
        pressed = [name for name, action in buttons.items() if d.rig[action].pressed]
        return any(machine.press(name, d.rig.system.now) for name in pressed)

    d.button("A", Pad.SOUTH, ".#...#....#.#...#.")
    d.button("B", Pad.EAST, "...#..........#...")
    d.rule()
    d.row("the machine", fires)
    d.changes("  its place", lambda: str(machine.place))
    d.row("input_core", lambda: d.rig[secret].triggered)
    return d.draw()


def missed_circle(d, page):
    angles, circle = [45, 100, 135, 177, 183, 177, 225, 280, 315], from_scratch.QuadrantCircle(32)
    places = [(sin(radians(angle)), cos(radians(angle))) for angle in angles]
    move = Action("move", ValueType.AXIS_2D, modifiers=[EightWay()])
    spin = Action("spin", triggers=[Gesture("360", move)])
    d.rig.use(MappingContext("play").map(move, Pad.LEFT_STICK).map(spin))
    d.stick("stick angle", angles, places)
    d.rule()
    d.row("by quadrants", lambda: circle.update(*places[d.rig.system.now], d.rig.system.now))
    d.row("  quadrant", lambda: str(circle.quadrant))
    d.row("input_core", lambda: d.rig[spin].triggered)
    return d.draw(5)


# Buttons


def latched_tap(d, page):
    d.rig.use(page.on_foot)
    d.button("south", Pad.SOUTH, "..###...^...")
    d.rule()
    for bits in ("held", "pressed", "released"):
        d.row(bits, lambda b=bits: bool(getattr(d.rig.system.devices["pad1"], b) & Pad.SOUTH.bit))
    d.state(page.jump)
    return d.draw()


def two_keys(d, page):
    d.rig.use(page.on_foot)
    d.button("south", Pad.SOUTH, "..####......")
    d.button("space", Key.SPACE, "....#####...", d.rig.keyboard)
    d.rule()
    d.state(page.jump)
    d.events(page.jump)
    return d.draw()


def slow_frame(d, page):
    move, punch = Action("move", ValueType.AXIS_2D), Action("punch")
    fighting = MappingContext("fighting").map(move, WASD).map(punch, Key.F)
    frames = {1: [(Key.S, 1)], 4: [(Key.D, 1), (Key.S, 0), (Key.F, 1)]}
    d.happenings("events", {1: ("S↓", lambda: None), 4: ("D↓ S↑ F↓", lambda: None)})
    d.row("catching up", lambda: 4 <= d.rig.system.now <= 7)
    d.rule()
    for name, late in (("all at once", False), ("shared out", True)):
        system, queue, seen = InputSystem(), EventQueue(), []
        player = system.add_player()
        player.add_context(fighting)
        for tick in range(10):
            changes = [ControlChanged("keyboard", *each) for each in frames.get(tick, ())]
            queue.add(changes, late=late and tick == 4)
            system.tick(queue.take())
            seen.append(f"{player[move].direction}{'P' if player[punch].pressed else ''}")
        d.row(name, lambda seen=seen: seen[d.rig.system.now])
    d.button("", Key.Z, "." * 10, d.rig.keyboard)
    return d.draw(4).rsplit("\n", 2)[0] + "\n"


# Sticks


def dead_zone(d, page):
    d.rig.use(page.steering)
    d.axis("stick x", Pad.LEFT_X, [0.05, 0.12, 0.08, 0.2, 0.24, 0.4, 0.6, 0.8, 1])
    d.rule()
    d.row("cut", lambda: d.rig[page.cut].x)
    d.row("rescaled", lambda: d.rig[page.rescaled].x)
    return d.draw(6)


def hysteresis(d, page):
    d.rig.use(page.walking)
    d.axis("stick x", Pad.LEFT_X, [0.3, 0.48, 0.52, 0.47, 0.51, 0.46, 0.53, 0.45, 0.38, 0.2])
    d.rule()
    d.state(page.one_threshold)
    d.state(page.two_thresholds)
    return d.draw(6)


def socd(d, page):
    d.button("left", Pad.DPAD_LEFT, ".#########..")
    d.button("right", Pad.DPAD_RIGHT, "....###.....")
    d.rule()
    for rule in (Opposites.NEUTRAL, Opposites.LAST, Opposites.FIRST):
        player = page.add_fighter(d.rig.system, rule)
        d.row(rule.name, lambda p=player: {-1: "←", 0: None, 1: "→"}[p[page.move].x])
    return d.draw()


# Triggers


def triggers(d, page):
    d.rig.use(page.context)
    d.button("south", Pad.SOUTH, ".###....##########...")
    d.rule()
    for action in page.actions:
        d.state(action)
    return d.draw()


def events(d, page):
    d.rig.use(page.archery)
    d.button("west", Pad.WEST, ".###....########....")
    d.rule()
    d.state(page.shoot)
    d.events(page.shoot)
    return d.draw()


def cancel(d, page):
    d.rig.use(page.archery)
    d.button("west", Pad.WEST, ".########...########...")
    d.happenings("cable", {20: ("unplugged", d.rig.pad.unplug)})
    d.rule()
    d.state(page.shoot)
    d.events(page.shoot)
    return d.draw()


def own_trigger(d, page):
    d.rig.use(page.gun)
    d.button("west", Pad.WEST, ".#..#..#.........")
    d.rule()
    d.state(page.shoot)
    d.state(page.reload)
    d.row("  value", lambda: d.rig[page.reload].value or "")
    return d.draw()


# Contexts


def is_waiting(d, action):
    """Whether its mapping waits for the end of a press that is not its own."""
    player = d.rig.player
    return any(m.waiting and m.bits & player.controls.held for m in player[action].mappings)


def held_across_a_menu(d, page):
    page.open_menu_over_the_fight(d.rig.player)
    d.button("south", Pad.SOUTH, "..########...###..")
    d.button("d-pad right", Pad.DPAD_RIGHT, ".###########......")
    d.rule()
    d.state(page.confirm)
    d.row("punch waits", lambda: is_waiting(d, page.punch))
    d.state(page.punch)
    d.state(page.move)
    return d.draw()


def cutscene(d, page):
    player, locks = d.rig.player, []
    d.rig.use(page.fight)
    d.button("south", Pad.SOUTH, ".#############..##..")
    lock, lift = lambda: locks.append(player.lock("cutscene")), lambda: locks.pop().lift()
    d.happenings("the game", {4: ("locks", lock), 8: ("lifts", lift)})
    d.rule()
    d.row("punch waits", lambda: is_waiting(d, page.punch))
    d.state(page.punch)
    d.events(page.punch)
    return d.draw()


def use(d, page):
    places = [1, 3, 4.9, 5.1, 4.9, 5.1, 4.9, 5.4, 6, 8]

    def x():
        return places[d.rig.system.now]

    d.given("hero's x", places)
    d.rule()
    d.row("the nearest", lambda: min(page.things, key=lambda name: abs(page.things[name] - x())))
    d.row("Chooser", lambda: page.thing_to_use(x()))
    return d.draw(6)


# Gestures


def chords(d, page):
    d.button("P", Pad.WEST, ".#####......#####....")
    d.button("K", Pad.SOUTH, "..............####...")
    d.rule()
    for strategy in page.ChordStrategy:
        context, actions = page.chord_context(strategy)
        player = d.rig.system.add_player()
        player.add_context(context)
        d.row(
            strategy.name,
            lambda p=player, its=actions: "+".join(a.name for a in its if p[a].triggered) or None,
        )
    return d.draw(3)


def mash(d, page):
    d.rig.use(page.dizzy)
    d.button("west", Pad.WEST, ".#....#...#..#.........")
    d.rule()
    d.state(page.struggle)
    d.changes("  value", lambda: f"{d.rig[page.struggle].value:g}")
    return d.draw()


def circle(d, page):
    d.rig.use(page.wrestling)
    reader = CommandReader({"circle": "360P"})  # only to show the angle

    def swept():
        reader.read(d.rig[page.move].direction)
        return reader.progress("circle").done

    d.dpad("56633221144775")
    d.button("P", Pad.WEST, "............#.")
    d.rule()
    d.row("degrees", swept)
    d.state(page.slam)
    return d.draw(4)


# Motions


def backwards(d, page):
    reader, digits, button = page.fireball_only, "54452222133556666", "...............#."
    for direction, down in zip(digits[: button.index("#") + 1], button, strict=False):
        reader.read(int(direction), ["P"] if down == "#" else [])
    found = [reader.history.spans[index] for index in reader.progress("fireball").spans]
    first_tick = reader.history.now - button.index("#")
    order = dict(zip([span.entered - first_tick for span in found], "321", strict=True))
    reader.reset()

    d.dpad(digits)
    d.button("P", Pad.WEST, button)
    d.rule()
    d.row("found", lambda: f"({order[now]})" if (now := d.rig.system.now) in order else "")

    def read():
        now = d.rig.system.now
        return "".join(reader.read(int(digits[now]), ["P"] if button[now] == "#" else []))

    d.row("matches", read)
    return d.draw()


def one_reader(d, page):
    d.rig.use(page.fighting)
    triggered = [
        Action(f"Gesture {text}", triggers=[Gesture(text, page.move, {"P": page.punch})])
        for text in ("236P", "623P", "P")
    ]
    gestures = MappingContext("gestures")
    for action in triggered:
        gestures.map(action)
    d.rig.use(gestures)
    d.dpad("6666666666662233666")
    d.button("P", Pad.WEST, ".................#.")
    d.rule()
    for action in triggered:
        d.row(action.name, lambda a=action: d.rig[a].triggered)
    d.row("CommandReader", lambda: page.next_move(d.rig.player) or "")
    return d.draw()


def buffer(d, page):
    d.rig.use(page.fighting)
    busy = "#######...###########..."
    d.button("P", Pad.WEST, "....#.......#...........")
    d.row("cannot act", lambda: busy[d.rig.system.now] == "#")
    d.rule()
    d.row("starts", lambda: page.next_move(d.rig.player, busy[d.rig.system.now] == ".") or "")
    d.row("in the buffer", lambda: page.reader.waiting)
    return d.draw()


# Players


def seats(d, page):
    table = page.two_seats(d.rig.system)
    pads = [d.rig.add_pad(f"pad{number}") for number in (1, 2, 3)]
    d.button("pad1 south", Pad.SOUTH, "......#..............", pads[0])
    d.button("pad2 south", Pad.SOUTH, "..#......#...........", pads[1])
    d.button("pad3 south", Pad.SOUTH, "................#..#.", pads[2])
    d.happenings("pad2 cable", {12: ("unplugged", pads[1].unplug)})
    d.rule()
    for index, seat in enumerate(table):
        d.changes(
            f"seat {index}",
            lambda s=seat: s.device.name if s.device else "reserved" if s.reserved else "empty",
        )
    d.row("can_play(0)", lambda: table.can_play(0))
    d.state(page.jump, "seat 0 jump", table[0].player)
    return d.draw()


def rebinding(d, page):
    player = d.rig.player
    remapper = page.set_up(player)
    d.button("south", Pad.SOUTH, ".##..........##.....")
    d.button("north", Pad.NORTH, ".....######.....##..")
    d.happenings("the game", {4: ("asks", lambda: remapper.rebind("jump"))})
    d.rule()
    d.state(page.jump)
    d.changes("prompt", lambda: player.prompt(page.jump).label)
    return d.draw()


# Lag


def frame_delay(d, page):
    def row(label, driver, low_lag):
        frames = Machine(59.94, driver, work=(0.004, 0.004), low_lag=low_lag).play(60).frames
        frame = frames[-1]
        origin, cells = ceil(frame.polled_at * 59.94 - 0.9) / 59.94, [" "] * 52
        moments = frame.polled_at, frame.drawn_at, frame.refresh / 59.94
        polled, drawn, shown = (max(0, int((each - origin) * 1000 + 0.4)) for each in moments)
        cells[polled:shown] = "░" * (shown - polled)
        cells[drawn - 4 : drawn], cells[polled] = "█" * 4, "P"
        return f"{label:18}{''.join(cells)}{(moments[2] - moments[0]) * 1000:.0f} ms\n"

    refreshes = "".join("|" if ms in (0, 17, 33, 50) else "·" for ms in range(51))
    rows = [("frames queue", MESA, False), ("start at once", WAITS, False)]
    rows.append(("start late", WAITS, True))
    return f"{'refreshes':18}{refreshes}\n" + "".join(row(*each) for each in rows)
