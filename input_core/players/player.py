"""What a game holds for each person, or for a camera or a menu that reads input apart from them."""

from collections.abc import Iterable, Mapping

from input_core.actions.action import Action
from input_core.actions.action_state import ActionState
from input_core.actions.bindings import Bindings
from input_core.actions.context import MappingContext
from input_core.actions.handlers import Dispatcher, HandlerStack
from input_core.actions.locks import Lock
from input_core.actions.merging import Opposites
from input_core.actions.values import Value, to_vector
from input_core.devices.controls import Control
from input_core.devices.device import Device
from input_core.devices.events import Family
from input_core.devices.labels import US_LAYOUT
from input_core.devices.logical import LogicalDevice
from input_core.directions import LEFT, RIGHT
from input_core.errors import MappingError, check_types
from input_core.players.player_input import PlayerInput
from input_core.prompts.finding import PromptFinder
from input_core.prompts.prompt import Prompt


class Player:
    """One reader of input, with devices, contexts and actions of their own.

    `InputSystem.add_player` makes one. Every change to it takes effect on the next tick.
    """

    def __init__(
        self, name: str, player_input: PlayerInput, devices: Iterable[LogicalDevice] | None
    ) -> None:
        self.name = name
        self.rumble_strength = 1.0
        self.layout: Mapping[Control, str] = US_LAYOUT  # what is printed on their keys
        self._input, self._contexts = player_input, player_input.contexts
        player_input.host.player = self
        self.devices = None if devices is None else tuple(devices)

    def __getitem__(self, action: Action) -> ActionState:
        """The state of an action on the latest tick."""
        if action not in self._input.instances:
            check_types(self, Action, action=action)
        return self._input.instances[action].result

    @property
    def active(self) -> list[ActionState]:
        """The actions that had events on the latest tick."""
        return self._input.active

    @property
    def handlers(self) -> HandlerStack:
        """The callbacks that hear this player's actions."""
        self._input.dispatcher = self._input.dispatcher or Dispatcher()
        return self._input.dispatcher

    @property
    def contexts(self) -> list[MappingContext]:
        """The contexts in use: highest priority first, and the newest first among equals."""
        return [each.template for each in self._contexts.stack]

    def add_context(
        self, context: MappingContext, priority: int = 0, *, blocks: bool = False
    ) -> None:
        """Start using a context, or change its priority. With `blocks`, all below it are deaf."""
        check_types(self, MappingContext, context=context)
        self._contexts.add(context, priority, blocks)

    def remove_context(self, context: MappingContext) -> None:
        """Stop using a context. This is harmless if the player does not have it."""
        if active := self._contexts.find(context):
            self._contexts.remove(active)

    def freeze(self, context: MappingContext, frozen: bool = True) -> None:
        """Pause a context. On thawing, what is still held goes on and the rest is canceled."""
        if not (active := self._contexts.find(context)):
            raise ValueError(f"{self.name} does not have the context '{context.name}'")
        self._contexts.changed |= active.frozen != frozen
        active.frozen = frozen

    def lock(self, owner: str, *actions: Action) -> Lock:
        """Turn these actions off, or all of them, for this player only."""
        for action in actions:
            check_types(self, Action, actions=action)
        return self._contexts.lock(owner, actions)

    def inject(self, action: Action, value: Value) -> None:
        """Give an action a value for the next tick, in place of its controls'. Its triggers run."""
        check_types(self, Action, action=action)
        self._input.inject(action, to_vector(value))

    @property
    def devices(self) -> tuple[LogicalDevice, ...] | None:
        """The devices that this player reads. None is all of them, which suits a game for one."""
        return self._input.devices.logical

    @devices.setter
    def devices(self, devices: tuple[LogicalDevice, ...] | None) -> None:
        for device in devices or ():
            check_types(self, LogicalDevice, devices=device)
        self._input.devices.assign(devices)
        self._contexts.changed = True

    @property
    def device_in_hand(self) -> Device | None:
        """The device that the player last pressed, or has just taken a seat with."""
        return None if self.has_lost_device else self._input.devices.in_hand

    @property
    def has_lost_device(self) -> bool:
        """Whether the pad in their hands was unplugged, and they have taken up nothing since."""
        devices = self._input.devices
        return bool(devices.in_hand) and devices.in_hand not in devices.manager.by_name.values()

    @property
    def bindings(self) -> Bindings:
        """The control for each `Slot`. A table that a context cannot use is refused whole."""
        return self._contexts.bindings

    @bindings.setter
    def bindings(self, bindings: Bindings) -> None:
        check_types(self, Bindings, bindings=bindings)
        self._contexts.rebind(bindings)

    @property
    def facing(self) -> int:
        """The way that the player faces, which is a gesture's 6: 1 for right and -1 for left."""
        return self._input.host.facing

    @facing.setter
    def facing(self, facing: int) -> None:
        if facing not in (RIGHT, LEFT):
            raise MappingError(f"`facing` is 1 for right or -1 for left, not {facing!r}")
        self._input.host.facing = facing

    @property
    def opposites(self) -> tuple[Opposites, Opposites]:
        """The SOCD rules: one for left with right, and one for up with down."""
        return self._input.host.opposites

    @opposites.setter
    def opposites(self, rules: tuple[Opposites, Opposites]) -> None:
        match rules:
            case (Opposites() as horizontal, Opposites() as vertical):
                self._input.host.opposites = horizontal, vertical
            case _:
                raise MappingError(f"`opposites` is a pair of Opposites, not {rules!r}")

    def rumble(self, low: float, high: float, ticks: int) -> None:
        """Shake this player's pads. `low` and `high` are the heavy and light motors, 0 to 1."""
        manager, strength = self._input.devices.manager, self.rumble_strength
        for device in self._input.devices.owned():
            if device.family is not Family.KEYBOARD and manager.focused:
                manager.rumble.start(device.name, low * strength, high * strength, ticks)

    def prompts(self, action: Action, context: MappingContext | None = None) -> list[Prompt]:
        """What to press for an action, on the device in hand if that has a way.

        It looks in the player's contexts, or else in `context`, which they need not have.
        """
        mappings = [each for active in self._contexts.stack for each in active.mappings]
        if context is not None:
            active = self._contexts.find(context)
            mappings = (
                active.mappings if active else self._contexts.activate(context, self.bindings)
            )
        finder = PromptFinder(self._input.devices, self.layout, mappings, self.facing)
        return finder.for_action(action)

    def prompt(self, action: Action, context: MappingContext | None = None) -> Prompt | None:
        """The first of `prompts`, which is enough for a button."""
        return next(iter(self.prompts(action, context)), None)


def input_of(player: Player) -> PlayerInput:
    """A player's insides, for the parts of this library that attach themselves to one."""
    return player._input  # noqa: SLF001
