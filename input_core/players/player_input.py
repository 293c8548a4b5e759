"""One player's part of a tick: their contexts, and which of their actions need working out.

Most actions are idle on most ticks. An action is skipped unless one of its controls moved, it is
`awake` from the tick before, or an action that it reads was just worked out. Most of the
rest are simply being held: while their controls keep still, they repeat the tick before.
"""

from collections.abc import Iterator

from input_core.actions.action import Action
from input_core.actions.action_state import ActionState
from input_core.actions.context_stack import ContextStack
from input_core.actions.gate import Gate
from input_core.actions.gesture_group import GestureGroup, GestureGroups
from input_core.actions.handlers import Dispatcher
from input_core.actions.host import Host
from input_core.actions.instance import ActionInstance, Instances
from input_core.actions.values import Vector
from input_core.devices.controls import EVERY_CONTROL
from input_core.devices.manager import DeviceManager
from input_core.devices.player_devices import PlayerDevices


class PlayerInput:
    """Everything that the pipeline keeps for one player. `Player` is its public face."""

    def __init__(self, manager: DeviceManager) -> None:
        self.devices = PlayerDevices(manager)
        self.host = Host(manager.clock, self.devices)
        self.instances = Instances(self.host)
        self.contexts = ContextStack(self.instances)
        self.dispatcher: Dispatcher | None = None  # made on first use
        self.active: list[ActionState] = []  # the actions that have events on this tick
        self._gesture_groups = GestureGroups(self.instances)
        self._order: list[ActionInstance | GestureGroup] = []
        self._injections: dict[ActionInstance, Vector] = {}
        self._device_revision = -1
        self._anything_awake = False

    def update_contexts(self) -> None:
        """Begin the tick: read the devices, and hand out the controls again if anything changed."""
        if self.active:
            for state in self.active:
                state.events = ()
            self.active = []
        devices = self.devices
        manager = devices.manager
        handlers_changed = self.dispatcher is not None and self.dispatcher.take_change()
        if self.contexts.changed or handlers_changed or manager.revision != self._device_revision:
            self._device_revision = manager.revision
            devices.refresh()
            devices.sample()
            self._cancel(self.contexts.set_gates(), handlers_changed)
            self._sort_actions()
        elif manager.changed or devices.changed:
            devices.sample()
        if devices.changed:
            for context in self.contexts.stack:
                if context.frozen:
                    context.disturbed |= devices.released | devices.pressed
        while self._injections:
            instance, value = self._injections.popitem()
            if not instance.frozen and not self.contexts.lock_on(instance.action):
                instance.injected, self._anything_awake = value, True
                instance.wake()

    def actions_due(self) -> Iterator[ActionInstance]:
        """Yields each action that must be worked out, after the actions that it reads."""
        changed = self.devices.changed
        if not (changed or self._anything_awake):
            return
        self._anything_awake = False
        # An echo's moves are not in `changed`, and an `Inspector` must see every stage run.
        stirred = changed | self.devices.echoed if self.host.clock.trace is None else EVERY_CONTROL
        for each in self._order:
            if not (each.awake or (changed and each.bits & changed)):
                continue
            if isinstance(each, ActionInstance):
                if each.frozen:
                    each.awake = False
                else:
                    if each.steady and not each.bits & stirred:
                        each.repeat()
                    else:
                        yield each
                    for reader in each.readers:
                        reader.awake = True
                if each.result.events:
                    self.active.append(each.result)
            else:
                each.update()
            if each.awake:
                self._anything_awake = True

    def inject(self, action: Action, value: Vector) -> None:
        instance = self.instances[action]
        self._injections[instance] = value
        self.contexts.changed |= instance not in self._order

    def _cancel(self, cut_short: set[ActionInstance], handlers_changed: bool) -> None:
        for action, instance in self.instances.items():
            if instance.result.state:
                if not instance.frozen and self.contexts.lock_on(action):
                    cut_short.add(instance)
                if (
                    handlers_changed
                    and self.dispatcher
                    and self.dispatcher.has_changed_hands(action)
                ):
                    cut_short.add(instance)
        for instance in cut_short:
            instance.cancel()
        for mapping in self.contexts.mappings:
            if mapping.gate is Gate.FROZEN and self.instances[mapping.action] in cut_short:
                mapping.reset()  # or it would take up the old press on thawing

    def _sort_actions(self) -> None:
        """Put the actions in order, note which of them read which, and wake them all."""
        mapped = dict.fromkeys(self.instances[action] for action in self.contexts.order)
        # Those that are no longer mapped come first, so an ending is heard before a beginning.
        order = [*(each for each in self.instances.values() if each not in mapped), *mapped]
        for instance in order:
            instance.wake()
            instance.readers = []
        for instance in mapped:
            for mapping in instance.mappings:
                for action in mapping.follows():
                    self.instances[action].readers.append(instance)
        self._order, self._anything_awake = [*order], True
        for group in self._gesture_groups.regroup(self.contexts.stack):
            self._order.insert(min(map(self._order.index, group.live.values())), group)
            for instance in group.inputs:
                instance.readers.append(group)
