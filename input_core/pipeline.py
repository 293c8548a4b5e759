"""A tick from top to bottom. Each line of `Pipeline.tick` leads to the file for that stage."""

from collections.abc import Callable

from input_core.actions.handlers import Call
from input_core.devices.events import DeviceEvent
from input_core.devices.manager import DeviceManager
from input_core.players.player_input import PlayerInput


class Pipeline:
    """The stages that turn device events into actions. `InputSystem` is its public face."""

    def __init__(self, devices: DeviceManager) -> None:
        self.devices, self.clock = devices, devices.clock
        self.players: list[PlayerInput] = []
        self.observers: list[Callable[[list[DeviceEvent], float | None], None]] = []  # recorders
        self.inspectors: list[Callable[[], None]] = []

    def tick(self, events: list[DeviceEvent], seconds: float | None) -> None:
        for observe in self.observers.copy():
            observe(events, seconds)
        self.clock.advance(seconds, tracing=bool(self.inspectors))
        self.devices.update(events)  # devices: what is held, pressed and released
        for claim_presses in self.devices.claimants.copy():
            claim_presses()  # seats: who has which device

        calls: list[Call] = []
        for player in self.players:
            player.update_contexts()  # contexts: which mappings may read their controls
            for action in player.actions_due():
                signals = action.run_mappings()  # mappings, modifiers, triggers
                signal = action.merge(signals)  # merge: one value from many controls
                action.advance(signal)  # the action's own modifiers and triggers, then its events
            if player.dispatcher:
                calls += player.dispatcher.calls_for(player.active)

        for inspect in self.inspectors:
            inspect()
        for callback, state in calls:  # last, so that what they change applies on the next tick
            callback(state)
