"""One control's way to one action, for one player."""

from __future__ import annotations

from typing import TYPE_CHECKING

from input_core.actions.chain import Chain
from input_core.actions.context import Entry
from input_core.actions.merging import Push
from input_core.actions.sources import Wire
from input_core.actions.states import NONE, TRIGGERED, State
from input_core.actions.triggers.chords import Chorded
from input_core.actions.triggers.gesture import Gesture
from input_core.actions.values import ON, ZERO, Vector
from input_core.devices.controls import Mouse
from input_core.devices.device import AT_REST
from input_core.devices.reading import Reading

if TYPE_CHECKING:
    from input_core.actions.action_state import ActionState
    from input_core.players.player import Player

NOT_YET_ROUTED = "not yet routed"
IN_A_CHORD = "silenced by a chord on the same control"
FROZEN = "its context is frozen"


class Route:
    """Reads the control, then runs the mapping's modifiers and triggers.

    Every way of losing a control (a higher context, a lock, a mask, lost focus, an unplug) sets
    `closed_by`, and every way of getting it back goes through `open`. That is why none of them
    can make a false press.
    """

    def __init__(self, entry: Entry, wire: Wire | None, context: str, player: Player) -> None:
        self.entry, self.wire, self.context = entry, wire, context
        self.target: ActionState = player[entry.action]
        self.bit = wire.control.bit if wire else 0
        self._plain_push = wire.push if wire and not wire.adapter else None
        has_chain = entry.modifiers or entry.triggers
        self.chain = Chain(entry.modifiers, entry.triggers, player) if has_chain else None
        chains = (self.chain, self.target._chain)
        triggers = [trigger for chain in chains if chain for trigger in chain.triggers]
        self.chorded_with = [each.needs[0] for each in triggers if isinstance(each, Chorded)]
        self.gestures = [each for each in triggers if isinstance(each, Gesture)]
        # The actions whose every update wakes it. A gesture's wake its move list instead.
        self.follows = [a for each in triggers if each not in self.gestures for a in each.needs]
        self.reads_actions = any(trigger.needs for trigger in entry.triggers)
        self.closed_by: str | None = NOT_YET_ROUTED
        self.yields_to: str | None = None  # a higher context, which waits for this press to end
        self.silenced_by: list[Route] = []  # the open chords on its control
        self.raw = self.value = ZERO
        self._last_value = ON
        self.push = Push(ZERO, (0, 0))
        self._notches = 0.0
        self.awake = self.stale = self.fresh = self.carried = False

    @property
    def is_open(self) -> bool:
        """Chords come and go from tick to tick, so a route that one silences counts as open."""
        return self.closed_by is None or self.closed_by == IN_A_CHORD

    @property
    def matters(self) -> bool:
        """It is held, or it set off something that runs on by itself, such as a toggle."""
        return self.raw != ZERO or (self.target._driver is self and self.target.state is not NONE)

    def open(self, reading: Reading) -> None:
        """A control that is already held is no press: it carries over, or waits to be let go."""
        already_held = self._is_kept(reading)
        self.carried = already_held and bool(self.entry.action.carries_over)
        self.stale = already_held and not self.carried
        self.awake = True

    def clear(self) -> None:
        self.fresh, self._notches = False, 0.0
        self.raw = self.value = ZERO
        self.push = Push(ZERO, (0, 0))
        if self.chain:
            self.chain.reset()

    def update(self, reading: Reading) -> State:
        """Leaves what it gives to the action in `value`."""
        if (self.stale or self.yields_to) and not self._is_kept(reading):
            self.stale = False
            self.closed_by, self.yields_to = self.yields_to, None
        if self.stale or self.closed_by:
            raw = ZERO
        elif self._plain_push:
            raw = self._plain_push if self.bit & reading.down else ZERO
            self.fresh = self.bit & reading.pressed != 0
        else:
            raw = self._read_axis(reading)
        self.raw = self.value = raw
        self.awake = raw != ZERO
        if self.chain is None:
            return TRIGGERED if self.awake else NONE

        state = self.chain.run(raw, self.fresh, self.carried)
        self.awake |= self.chain.busy
        if self.chain.value != ZERO:
            self._last_value = self.chain.value
        # A trigger that fires on release has only the value from before it to give.
        self.value = self._last_value if state is TRIGGERED else ZERO
        return state

    def note_push(self, now: int) -> None:
        (x, y, _), (x_since, y_since) = self.push
        if self.fresh or self.value != self.push.value:
            x_since = now if self.fresh or self.value[0] != x else x_since
            y_since = now if self.fresh or self.value[1] != y else y_since
            self.push = Push(self.value, (x_since, y_since))

    def _is_kept(self, reading: Reading) -> bool:
        if self.wire and (adapter := self.wire.adapter) and adapter.off <= AT_REST:
            # A hair trigger is down well before the device itself calls it held.
            return reading.value(self.wire.control) * adapter.sign >= adapter.off
        return self.bit & reading.kept != 0

    def _read_axis(self, reading: Reading) -> Vector:
        if self.wire is None:
            return ZERO
        control, push, adapter = self.wire
        if control.axes:
            return reading.value(control.axes[0]), reading.value(control.axes[1]), 0.0
        position = reading.value(control)
        if adapter is None or push is None:
            return position, 0.0, 0.0
        if control is Mouse.WHEEL:
            turned = position * adapter.sign
            self._notches = 0.0 if turned < 0 else self._notches + turned
            self.fresh = self._notches >= adapter.on - 1e-9
            self._notches -= self.fresh
            return push if self.fresh else ZERO
        self.fresh = self.bit & reading.pressed != 0 and adapter.off > AT_REST
        was_down = self.raw != ZERO and not self.fresh
        return (
            push if position * adapter.sign >= (adapter.off if was_down else adapter.on) else ZERO
        )
