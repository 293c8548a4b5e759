"""One action of one player, worked out tick by tick: its mappings, the merge, and its events."""

from typing import Protocol

from input_core.actions.action import Action
from input_core.actions.action_state import ActionState
from input_core.actions.chain import Chain
from input_core.actions.gate import Cause, Gate
from input_core.actions.host import Host
from input_core.actions.mapping import ActiveMapping
from input_core.actions.merging import SILENCE, Signal, merge
from input_core.actions.states import EVENTS, NONE, ONGOING, PRESSED_AGAIN, TRIGGERED, Event, State
from input_core.actions.triggers.base import Trigger
from input_core.actions.triggers.gesture import Gesture, link_of
from input_core.actions.values import ON, ZERO, ValueType, Vector
from input_core.gestures import NearMiss

_STILL_TRIGGERED = EVENTS[TRIGGERED][TRIGGERED]


class Sleeper(Protocol):
    awake: bool


class ActionInstance:
    """A player's copy of an action. It leaves what the game polls in `result`."""

    def __init__(self, action: Action, host: Host) -> None:
        self.action, self._host = action, host
        self.result = ActionState(action, self)
        self.vector = ZERO
        self.injected: Vector | None = None  # stands in for the controls, for one tick
        self.awake = False  # it must be worked out even if none of its controls moves
        self.steady = False  # it is held, and only a move of its controls can change that
        self.readers: list[Sleeper] = []  # what must be worked out whenever it has been
        self._driver: ActiveMapping | None = None  # the latest mapping to have given a signal
        self._mapping_ongoing = False
        self._definition: dict[str, object] = {}
        self.redefine()
        self.connect([], frozen=False)

    def redefine(self) -> None:
        """Follow the action's settings, which a reloaded controls file may have changed."""
        action = self.action
        if self._definition != vars(action):
            self._definition = dict(vars(action))
            self.chain = Chain.of(action.modifiers, action.triggers, self._host)
            self._is_button = action.type is ValueType.BOOL
            self._is_plain_button = self._is_button and not action.triggers

    def connect(self, mappings: list[ActiveMapping], frozen: bool) -> None:
        """Take the mappings that feed it. It is `frozen` if it has only frozen ones."""
        self.mappings, self.frozen = mappings, frozen
        self.bits = 0  # the controls that they read
        for mapping in mappings:
            self.bits |= mapping.bits
        self._chord_rivals = [m for m in mappings if m.blocked_by or m.gate is Gate.CHORD_BLOCKED]
        self._can_be_steady = not self._chord_rivals and all(m.can_be_steady for m in mappings)

    def wake(self) -> None:
        """Have it worked out in full on this tick, whatever its controls do."""
        self.awake, self.steady = True, False

    def run_mappings(self) -> list[Signal]:
        """Update each mapping that may have something to say, and collect the signals that fire."""
        for mapping in self._chord_rivals:
            self._give_way_to_chords(mapping)
        signals, self.awake, self._mapping_ongoing = [], False, False
        changed, self.steady = self._host.devices.changed, self._can_be_steady
        for mapping in self.mappings:
            if mapping.awake or mapping.bits & changed or mapping.reads_actions:
                state = mapping.update()
                if mapping.awake:
                    self.awake = True
                if state is TRIGGERED:
                    signals.append(mapping.signal)
                    self._driver = mapping
                elif state is ONGOING:
                    self._driver, self._mapping_ongoing = mapping, True
                elif mapping.awake:
                    self.steady = False  # such as a stick that is springing back
        if self.injected is not None:
            signals = [Signal(self.injected)]
            self.injected = self._driver = None
            self.wake()
        return signals

    def merge(self, signals: list[Signal]) -> Signal:
        if len(signals) <= 1:
            return signals[0] if signals else SILENCE
        return merge(signals, None if self._is_button else self.action.merge, self._host.opposites)

    def advance(self, signal: Signal) -> None:
        """Run the action's own chain, and turn the change of state into events."""
        if self.chain:
            state, vector = self._run_chain(self.chain, signal)
            self.steady = False
        else:
            vector = signal.value
            state = NONE if signal is SILENCE or vector == ZERO else TRIGGERED
        if state is NONE:
            state, vector = ONGOING if self._mapping_ongoing else NONE, ZERO
            self.steady = False

        result = self.result
        before = result.state
        if signal.just_pressed and before is state is TRIGGERED and self._is_plain_button:
            result.events, result.elapsed_ticks = PRESSED_AGAIN, 0
        else:
            result.events += EVENTS[before][state]
            if before is NONE:
                result.elapsed_ticks = 0
            else:
                result.elapsed_ticks += self._host.clock.ticks_passed
        result.state, result.carried, self.vector = state, signal.carried, vector
        if state is not NONE:
            self.awake = True

    def repeat(self) -> None:
        """One more tick of a `steady` hold. Working it out in full would give the same."""
        result = self.result
        result.events, result.carried = _STILL_TRIGGERED, False
        result.elapsed_ticks += self._host.clock.ticks_passed

    def cancel(self) -> None:
        """End it without running the triggers, so that nothing takes this for a release."""
        if self.result.state:
            self.result.events += (Event.CANCELED,)
        self.result.state, self.result.elapsed_ticks, self.vector = NONE, 0, ZERO
        self.steady = False
        if self.chain:
            self.chain.reset()
        for mapping in self.mappings:
            mapping.reset()
            mapping.move_gate(Cause.INTERRUPTED)

    def relies_on(self, mapping: ActiveMapping) -> bool:
        """Whether the mapping is held, or set off something that runs on, such as a toggle."""
        return mapping.in_use or (self._driver is mapping and bool(self.result.state))

    def triggers(self, mappings: list[ActiveMapping]) -> list[Trigger]:
        """This player's copies of its own triggers, and of those of these mappings."""
        chains = (self.chain, *(mapping.chain for mapping in mappings))
        return [trigger for chain in chains if chain for trigger in chain.triggers]

    def progress(self) -> float:
        return max((trigger.progress for trigger in self.triggers(self.mappings)), default=0.0)

    def near_miss(self) -> NearMiss | None:
        gestures = (each for each in self.triggers(self.mappings) if isinstance(each, Gesture))
        return next(filter(None, (link_of(gesture).near_miss() for gesture in gestures)), None)

    def _run_chain(self, chain: Chain, signal: Signal) -> tuple[State, Vector]:
        if not self.mappings and signal is SILENCE and not chain.busy:
            return NONE, ZERO  # it is locked or unmapped, so a `Chord` must not read its buttons
        state = chain.run(signal.value, signal.just_pressed, signal.carried)
        self.awake |= chain.busy
        self._mapping_ongoing &= not chain.blocked
        return state, ON if self._is_button and state is TRIGGERED else chain.value

    def _give_way_to_chords(self, mapping: ActiveMapping) -> None:
        """While Ctrl is down, Ctrl+S has the S key, and a plain mapping of S does not."""
        player = self._host.player
        blocked = any(
            all(player[modifier_key].triggered for modifier_key in chord.chorded_with)
            # A shortcut takes only new presses: Ctrl must come first.
            and (not chord.modifiers or (chord.modifiers_are_down() and not mapping.in_use))
            for chord in mapping.blocked_by
        )
        if blocked and mapping.in_use:
            self.cancel()
        mapping.move_gate(Cause.CHORD_BEGAN if blocked else Cause.CHORD_ENDED)


class Instances(dict[Action, ActionInstance]):
    """A player's action instances. Each is made when it is first asked for."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host

    def __missing__(self, action: Action) -> ActionInstance:
        return self.setdefault(action, ActionInstance(action, self.host))
