"""A program written against input_core 1.0.0, using only what that release promised.

Each seed is one unruly run, and `digest` sums up all that the program was told in it. Never edit
it. It stays clear of results that were later corrected: two pads that press alike, a stick on the
edge between directions, opposite directions by order, the wheel, and a very fast mouse.
"""

import hashlib
import random

import input_core as ic
from input_core import Action, Key, MappingContext, Mouse, Pad, ValueType
from input_core.backends.virtual import VirtualBackend
from input_core.gestures import Buffer, CommandDetector, History

BUTTONS = [Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.NORTH]
KEYS = [Key.SPACE, Key.A, Key.D, Key.S, Key.LEFT_CTRL, Key.LEFT_SHIFT]
STICK = [(0, 0), (0, 0), (0.1, 0.1), (0.25, 0), (0.45, 0), (1, 0), (-1, 0), (0, -1), (0.7, -0.7)]
ROLLS = ["236", "623", "6236", "41236", "252", "656", "632147", "4" * 25 + "6", "26", "5"]
NOTATIONS = ["236P", "623P", "22K", "[4]6K", "P,K,P", "2,P,6", "66", "360P", "360", "2P+K", "P+K"]


class CountsPresses(ic.Trigger):
    def reset(self):
        self.presses = 0

    def update(self, sample):
        self.presses += sample.pressed
        self.busy = self.presses % 3 != 0
        return ic.State.TRIGGERED if sample.pressed and not self.busy else ic.State.NONE


JUMP, FIRE, CONFIRM, CTRL, SHIFT = map(Action, ("jump", "fire", "confirm", "ctrl", "shift"))
SPRINT, CHARGE, SAVE, SAVE_AS = map(Action, ("sprint", "charge", "save", "save as"))
GUARD = Action("guard", carries_over=True)
MOVE = Action("move", ValueType.AXIS_2D)
LOOK = Action("look", ValueType.AXIS_2D, modifiers=[ic.DeadZone(), ic.Smooth(0.02)])
THROTTLE = Action("throttle", ValueType.AXIS_1D, merge=ic.Merge.SUM)
TIMED = [
    Action(type(trigger).__name__, triggers=[trigger])
    for trigger in (
        *(ic.Down(), ic.Pressed(), ic.Released(), ic.Tap(), ic.RepeatedTap(), ic.Mash()),
        *(ic.Hold(0.1, repeat=True), ic.HoldAndRelease(0.05), ic.Pulse(0.05), ic.Cooldown(0.1)),
        *(ic.Toggle(), CountsPresses()),
    )
]
CHORDS = [
    Action(f"{strategy.value} {name}", triggers=[trigger])
    for strategy in ic.ChordStrategy
    for chord in [ic.Chord(JUMP, FIRE, strategy=strategy)]
    for name, trigger in (("chord", chord), ("single", chord.alone(JUMP)))
]
GESTURES = [
    Action(text, triggers=[ic.Gesture(text, MOVE, {"P": JUMP, "K": FIRE})]) for text in NOTATIONS
]
SPECIAL = Action("special")
ACTIONS = [JUMP, FIRE, CONFIRM, CTRL, SHIFT, SPRINT, CHARGE, SAVE, SAVE_AS, GUARD, MOVE, LOOK]
ACTIONS += [THROTTLE, SPECIAL, *TIMED, *CHORDS, *GESTURES]


def contexts():
    on_foot = (
        MappingContext("on foot")
        .map(JUMP, ic.Slot("jump"), Key.SPACE)
        .map(FIRE, ic.Slot("fire"), ic.AsButton(Pad.RIGHT_TRIGGER))
        .map(MOVE, ic.DPAD, ic.WASD)
        .map(MOVE, Pad.LEFT_STICK, modifiers=[ic.EightWay()])
        .map(SPRINT, Pad.WEST, triggers=[ic.Chorded(FIRE)])
        .map(CHARGE, Pad.EAST, Key.SPACE, triggers=[ic.HoldAndRelease(0.05)])
        .map(GUARD, Pad.NORTH, ic.AsButton(Pad.RIGHT_TRIGGER, on=0.2, off=0.1))
        .map(CTRL, Key.LEFT_CTRL)
        .map(SHIFT, Key.LEFT_SHIFT)
        .map(SAVE, Key.S, triggers=[ic.Chorded(CTRL)])
        .map(SAVE_AS, Key.S, triggers=[ic.Chorded(CTRL), ic.Chorded(SHIFT)])
        .map(SPECIAL, triggers=[ic.Gesture("26P", MOVE, {"P": JUMP})])
    )
    for action in TIMED:
        on_foot.map(action, Pad.WEST, Key.SPACE)
    for action in CHORDS + GESTURES:
        on_foot.map(action)
    in_a_car = (
        MappingContext("in a car")
        .map(THROTTLE, Pad.RIGHT_TRIGGER, ic.TwoButtons(Key.A, Key.D))
        .map(LOOK, Pad.LEFT_STICK, Mouse.MOTION, passes=True)
        .map(CHARGE, Pad.NORTH, triggers=[ic.Toggle()])
        .map(JUMP, Pad.WEST)
    )
    menu = MappingContext("menu").map(CONFIRM, Pad.SOUTH, Key.SPACE).map(MOVE, ic.DPAD)
    return [on_foot, in_a_car, menu]


class Run:
    def __init__(self, seed):
        self.chance, self.told, self.roll = random.Random(seed), [], []
        self.trouble = (0.01, 0.05, 0.3)[seed % 3]
        self.backend, self.system, self.contexts = VirtualBackend(), ic.InputSystem(), contexts()
        self.pad = self.backend.add_pad("pad1")
        self.player = player = self.system.add_player()
        player.bindings = ic.Bindings({"jump": Pad.SOUTH, "fire": Pad.EAST})
        player.add_context(self.contexts[0])
        self.inspector = ic.Inspector(self.system)
        self.handlers = [ic.Handler("widget"), ic.Handler("dialog", blocks=True)]
        for handler in (*self.handlers, player.handlers.pawn):
            for action in self.some(ACTIONS, 15):
                consume = self.chance.random() < 0.5
                for event in ic.Event:
                    handler.on(action, event, self.hearing(handler, event), consume=consume)
        self.history, self.buffer = History(), Buffer()
        self.detectors = [CommandDetector(text, {"P": 1, "K": 2}) for text in NOTATIONS]

    def pick(self, choices):
        """By `random` alone, which is the same in every Python."""
        return choices[int(self.chance.random() * len(choices))]

    def some(self, choices, most):
        return list(dict.fromkeys(self.pick(choices) for _ in range(most)))

    def hearing(self, handler, event):
        return lambda state: self.told.append((handler.name, state.action.name, event.value))

    def move_hands(self):
        pick, chance = self.pick, self.chance.random
        if not self.roll and chance() < 0.15:
            self.roll = [int(digit) for digit in pick(ROLLS) + "5" for _ in range(pick([2, 2, 5]))]
        if self.roll:
            self.pad.dpad(self.roll.pop(0))
        for _ in range(pick([0, 0, 0, 1, 1, 3])):
            self.pad.move(pick(BUTTONS), pick([0, 1]))
        if chance() < 0.04:
            self.pad.move(Pad.LEFT_STICK, *pick(STICK))
        elif chance() < 0.05:
            self.pad.move(Pad.LEFT_STICK, 0, 0)
        if chance() < 0.08:
            self.pad.move(Pad.RIGHT_TRIGGER, pick([0, 0, 0, 0.15, 0.25, 0.45, 1]))
        if chance() < 0.2:
            self.backend.keyboard.move(pick(KEYS), pick([0, 0, 1]))
            self.backend.mouse.move(Mouse.X, pick([0, 30]))

    def meddle(self):
        pick, player, system = self.pick, self.player, self.system
        pick(
            [
                self.pad.unplug,
                *[self.pad.plug] * 3,
                lambda: self.backend.focus(pick([True, True, False])),
                lambda: system.mask("test", pick(["pad1", "keyboard"]), pick(BUTTONS + KEYS)),
                lambda: player.lock("test", *self.some(ACTIONS, pick([0, 5, 5, 9]))),
                lambda: system.restrictions and pick(system.restrictions).lift(),
                system.lift_all,
                lambda: player.add_context(pick(self.contexts), pick([0, 1, 2])),
                lambda: player.add_context(self.contexts[0]),
                lambda: player.remove_context(pick(self.contexts)),
                lambda: player.contexts and player.freeze(pick(player.contexts)),
                lambda: [player.freeze(each, False) for each in player.contexts],
                lambda: setattr(player, "bindings", player.bindings.rebound("jump", pick(BUTTONS))),
                lambda: setattr(player, "facing", -player.facing),
                lambda: player.handlers.push(pick(self.handlers)),
                lambda: player.handlers.pop(pick(self.handlers)),
                lambda: player.inject(pick([JUMP, MOVE, CONFIRM, *TIMED]), 1.0),
            ]
        )()

    def tick(self):
        self.move_hands()
        while self.chance.random() < self.trouble:
            self.meddle()
        self.system.tick(self.backend.poll())
        self.told.append([state.action.name for state in self.player.active])
        for action in ACTIONS:
            self.note(self.player[action])
        for each in self.inspector.at(self.system.now):
            stopped = bool(each.stopped_by)
            self.told.append((each.control.id, each.context, each.action, stopped, each.handlers))
        self.read_commands()

    def note(self, state):
        events = [event.value for event in state.events]
        figures = [round(figure, 6) + 0.0 for figure in (state.x, state.y, state.progress)]
        miss = state.near_miss and tuple(state.near_miss)
        flags = state.triggered, state.pressed
        self.told.append((int(state.state), events, figures, state.elapsed_ticks, flags, miss))

    def read_commands(self):
        move = self.player[MOVE]
        pressed = self.player[JUMP].pressed | self.player[FIRE].pressed << 1
        self.history.record(move.direction, self.player.facing, move.carried)
        self.buffer.age()
        self.buffer.add(
            each.notation.text for each in self.detectors if each.update(self.history, pressed)
        )
        self.told.append(self.buffer.take(lambda _: self.system.now % 4 == 0))


def digest(seed, ticks=500):
    run = Run(seed)
    for _ in range(ticks):
        run.tick()
    return hashlib.sha256(repr(run.told).encode()).hexdigest()[:16]
