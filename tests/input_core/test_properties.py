"""Whatever happens, in whatever order. Each seed is one unruly session."""

import random
from collections import Counter, defaultdict

import pytest

import input_core as ic
from input_core import Action, Key, MappingContext, Mouse, Pad
from input_core.actions.chain import Chain
from input_core.backends.virtual import VirtualBackend
from input_core.directions import LEFT, RIGHT, relative
from input_core.testing.rig import InputRig
from tests.input_core.vocabulary import (
    AXIS_1D,
    AXIS_2D,
    CANCELED,
    COMPLETED,
    CONFIRM,
    FIRE,
    JUMP,
    MOVE,
    STARTED,
    TRIGGERED,
)

SEEDS = [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 60))]
FEWER_SEEDS = SEEDS[5:20]
BUTTONS = [Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT]
AXES = [Pad.LEFT_X, Pad.LEFT_Y, Pad.RIGHT_TRIGGER]
KEYS = [Key.SPACE, Key.A, Key.D, Key.S]

TIMED = [
    Action(type(trigger).__name__, triggers=[trigger])
    for trigger in (
        *(ic.Down(), ic.Pressed(), ic.Released(), ic.Tap(), ic.RepeatedTap(), ic.Mash()),
        *(ic.Hold(0.1, repeat=True), ic.HoldAndRelease(0.05), ic.Pulse(0.05), ic.Cooldown(0.1)),
    )
]
CHORDS = [
    Action(each.value, triggers=[ic.Chord(JUMP, FIRE, strategy=each)]) for each in ic.ChordStrategy
]
GESTURES = [
    Action(text, triggers=[ic.Gesture(text, MOVE, {"P": JUMP, "K": FIRE})])
    for text in ("26P", "[4]6K", "P,K,P", "66", "360P", "2P+K")
]
LOOK = Action("look", AXIS_2D, modifiers=[ic.DeadZone(), ic.Smooth(0.02)])
THROTTLE = Action("throttle", AXIS_1D, merge=ic.Merge.SUM)
SPRINT, CHARGE = Action("sprint"), Action("charge")
ACTIONS = [JUMP, FIRE, MOVE, CONFIRM, LOOK, THROTTLE, SPRINT, CHARGE, *TIMED, *CHORDS, *GESTURES]

ON_FOOT = (
    MappingContext("on foot")
    .map(JUMP, ic.Slot("jump"), Key.SPACE)
    .map(FIRE, ic.Slot("fire"), ic.AsButton(Pad.RIGHT_TRIGGER))
    .map(MOVE, ic.DPAD, ic.WASD)
    .map(MOVE, Pad.LEFT_STICK, modifiers=[ic.EightWay()])
    .map(SPRINT, Pad.WEST, triggers=[ic.Chorded(FIRE)])
    .map(CONFIRM, ic.AsButton(Pad.LEFT_Y, on=0.2, off=0.1), ic.AsButton(Mouse.WHEEL), "a+s")
    .map(LOOK, Mouse.MOTION, modifiers=[ic.Smooth(samples=3), ic.DeadZone(0.3)])
    .map(CHARGE, Pad.EAST, Key.SPACE, triggers=[ic.HoldAndRelease(0.05)])
)
for each in TIMED:
    ON_FOOT.map(each, Pad.WEST, Key.SPACE)
for each in CHORDS + GESTURES:
    ON_FOOT.map(each)
IN_A_CAR = (
    MappingContext("in a car")
    .map(THROTTLE, Pad.RIGHT_TRIGGER, ic.TwoButtons(Key.A, Key.D))
    .map(LOOK, Pad.LEFT_STICK, Mouse.MOTION, passes=True)
    .map(JUMP, Pad.WEST)
)
MENU = MappingContext("menu").map(CONFIRM, Pad.SOUTH, Key.SPACE).map(MOVE, ic.DPAD)
CONTEXTS = [ON_FOOT, IN_A_CAR, MENU]
BINDINGS = ic.Bindings({"jump": Pad.SOUTH, "fire": Pad.EAST})


class Session:
    """One player who has every device, with a ledger of what polling and each handler were told."""

    def __init__(self, rig, seed):
        self.rig, self.player, self.random = rig, rig.player, random.Random(seed)
        self.pads = [rig.pad, rig.add_pad("pad2")]
        self.running = set()
        self.counts = Counter()
        self.player.bindings = BINDINGS
        rig.use(ON_FOOT)
        self.handlers = [ic.Handler("widget"), ic.Handler("dialog", blocks=True)]
        for handler in (*self.handlers, self.player.handlers.pawn):
            self.listen(handler)

    def listen(self, handler):
        for action in self.random.sample(ACTIONS, 15):
            consume = self.random.random() < 0.5
            for event in ic.Event:
                handler.on(action, event, self.hearing(handler.name, event), consume=consume)

    def hearing(self, who, event):
        def callback(state):
            self.note(who, state.action, event)
            if self.random.random() < 0.01:
                self.meddle()

        return callback

    def note(self, who, action, event):
        running = (who, action) in self.running
        assert running == (event is not STARTED), f"{who} was told {event} of {action}"
        if event in (STARTED, COMPLETED, CANCELED):
            self.running ^= {(who, action)}
        self.counts[event] += 1

    def step(self, ticks=1):
        for _ in range(ticks):
            self.rig.system.push(self.rig._devices.backend.poll())  # an unplugged pad's too
            self.rig.step()
            for action in ACTIONS:
                state = self.player[action]
                for event in state.events:
                    self.note("polling", action, event)
                assert bool(state.state) == (("polling", action) in self.running), action

    def meddle(self):
        pick, player, system = self.random.choice, self.player, self.rig.system
        pick(
            [
                lambda: pick(self.pads).unplug(),
                lambda: [pad.plug() for pad in self.pads],
                lambda: self.rig.focus(pick([True, True, False])),
                lambda: system.mask(
                    "test", pick(["pad1", "keyboard"]), pick(BUTTONS + AXES + KEYS)
                ),
                lambda: player.lock("test", *self.random.sample(ACTIONS, pick([0, 5, 5, 9]))),
                lambda: system.restrictions and pick(system.restrictions).lift(),
                system.lift_all,
                lambda: player.add_context(pick(CONTEXTS), pick([0, 1, 2])),
                lambda: player.add_context(ON_FOOT),
                lambda: player.remove_context(pick(CONTEXTS)),
                lambda: (
                    player.contexts and player.freeze(pick(player.contexts), pick([True, False]))
                ),
                lambda: setattr(player, "bindings", player.bindings.rebound("jump", pick(BUTTONS))),
                lambda: player.handlers.push(pick(self.handlers)),
                lambda: player.handlers.pop(pick(self.handlers)),
                lambda: player.inject(pick([JUMP, MOVE, *TIMED]), 1.0),
            ]
        )()


def fidget(chance, pad):
    if chance.random() < 0.7:
        pad.move(chance.choice(BUTTONS), chance.choice([0, 1]))
    else:
        pad.move(chance.choice(AXES), chance.choice([0, 0, 0.1, 0.25, 0.45, 1, -0.6, -1]))


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_sticks_and_each_start_has_exactly_one_end(rig, seed):
    session = Session(rig, seed)
    chance = session.random
    for _ in range(250):
        for _ in range(chance.choice([0, 1, 1, 4])):
            fidget(chance, chance.choice(session.pads))
        if chance.random() < 0.3:
            rig.keyboard.move(chance.choice(KEYS), chance.choice([0, 1]))
            rig.mouse.move(Mouse.X, chance.choice([0, 30]))
        for _ in range(chance.choice([0, 0, 0, 0, 1, 3])):
            session.meddle()
        session.step()

    session.meddle = lambda: None
    rig.keyboard.release(*KEYS)
    for pad in session.pads:
        pad.release(*BUTTONS, *AXES)
    for each in rig.player.contexts:
        rig.player.freeze(each, False)
    session.step(45)
    assert not session.running
    assert session.counts[COMPLETED] and session.counts[CANCELED]

    # And nothing is left deaf.
    rig.system.lift_all()
    rig.focus(True)
    rig.use(ON_FOOT, 9)
    session.step()
    rig.press(Key.SPACE)
    assert rig[JUMP].pressed


@pytest.mark.parametrize("seed", SEEDS)
def test_meddling_never_makes_a_press_or_a_release(rig, seed):
    """With the hands kept still, no plain button starts and nothing fires on release."""
    session = Session(rig, seed)
    session.pads = [rig.add_pad("pad3")]  # the one that is held is never unplugged
    rig.player.inject = lambda action, value: None
    rig.pad.press(*BUTTONS)
    session.step()
    for _ in range(150):
        session.meddle()
        session.step(session.random.choice([0, 1, 1]))
    for action in (JUMP, FIRE, CONFIRM):
        assert rig.when(action, STARTED) in ([], [0])
        assert rig.when(action, COMPLETED) == []
    on_release = [each for each in ACTIONS if each.name in ("Released", "Tap", "on release")]
    assert [rig.when(action) for action in (CHARGE, *on_release)] == [[]] * 4


def seated(system, name):
    player = system.add_player(name, [ic.LogicalDevice(name, of=name)])
    player.bindings = BINDINGS
    player.add_context(ON_FOOT)
    return player


def events_of(player):
    return [(state.action, state.events, state.value) for state in player.active]


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_one_players_input_never_moves_the_other(seed):
    def first_players_events(with_company):
        rig, hands = InputRig(), random.Random(seed)
        seated(rig.system, "pad2")  # the session meddles with this one
        other = Session(rig, seed)
        other.pads, rig.focus, rig.system.mask = other.pads[1:], lambda _: None, lambda *_: None
        first, seen = seated(rig.system, "pad1"), []
        for _ in range(120):
            fidget(hands, rig.pad)
            if with_company:
                fidget(other.random, other.pads[0])
                other.meddle()
            rig.system.push(rig._devices.backend.poll())  # an unplugged pad's too
            rig.step()
            seen.append(events_of(first))
        return seen

    alone = first_players_events(False)
    assert any(alone) and alone == first_players_events(True)


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_the_same_events_give_the_same_edges_at_any_frame_rate(seed):
    """A button is pressed, released or tapped about every 40 ms, for three seconds."""

    def edges_at(frames_per_second):
        chance, backend, system = random.Random(seed), VirtualBackend(), ic.InputSystem()
        player, clock, pad = seated(system, "pad1"), ic.FixedStep(), backend.add_pad("pad1")
        edges, presses, held, due = defaultdict(list), Counter(), set(), 0.0
        for frame in range(1, frames_per_second * 4):
            while due <= min(3.0, frame / frames_per_second):
                slot, button = chance.choice(list(BINDINGS.items()))
                held ^= {button}
                pad.move(button, button in held)
                presses[slot] += button in held
                if button in held and chance.random() < 0.3:
                    held.remove(button)
                    pad.release(button)
                due += chance.uniform(0.035, 0.05)
            system.push(backend.poll())
            for _ in range(clock.advance(1 / frames_per_second)):
                system.tick()
                for action in (JUMP, FIRE):
                    edges[action.name] += [e for e in player[action].events if e is not TRIGGERED]
        assert {name: each.count(STARTED) for name, each in edges.items()} == presses
        return edges

    assert edges_at(30) == edges_at(60) == edges_at(144)


@pytest.mark.parametrize("seed", FEWER_SEEDS)
def test_a_mirrored_motion_matches_the_mirrored_facing(seed):
    def matches(facing):
        rig, chance = InputRig(), random.Random(seed)
        rig.player.bindings, rig.player.facing = BINDINGS, facing
        rig.use(ON_FOOT)
        for _ in range(100):
            rig.pad.dpad(relative(chance.choice([1, 2, 2, 3, 4, 5, 6, 6, 8]), facing))
            rig.pad.move(chance.choice([Pad.SOUTH, Pad.EAST]), chance.choice([0, 1]))
            if chance.random() < 0.03:
                rig.player.facing *= -1
            rig.step(chance.choice([1, 2, 3]))
        return [rig.when(gesture) for gesture in GESTURES]

    rightwards = matches(RIGHT)
    assert rightwards[0] and rightwards == matches(LEFT)


@pytest.mark.parametrize("seed", SEEDS)
def test_skipping_an_action_at_rest_changes_nothing(seed, monkeypatch):
    def play():
        rig, seen, skips = InputRig(), [], 0
        session = Session(rig, seed)
        chance = session.random
        for _ in range(300):
            if chance.random() < 0.3:
                fidget(chance, chance.choice(session.pads))
            if chance.random() < 0.1:
                rig.keyboard.move(chance.choice(KEYS), chance.choice([0, 1]))
                rig.mouse.move(chance.choice([Mouse.X, Mouse.WHEEL]), chance.choice([0.4, 30]))
            if chance.random() < 0.15:
                session.meddle()
            skips += sum(state.is_at_rest for state in rig.player.states.values())
            session.step()
            seen.append((events_of(rig.player), [rig[each].progress for each in ACTIONS]))
        return seen, skips

    with_the_shortcut, skips = play()
    monkeypatch.setattr(Chain, "can_rest", lambda chain: False)
    assert skips and play() == (with_the_shortcut, 0)
