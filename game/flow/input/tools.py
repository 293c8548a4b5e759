"""Buttons for reset, slow motion and the like, taken from those that the player has left free."""

from collections.abc import Iterable
from functools import lru_cache

from game.flow.input.seating import Seating
from game.storage.settings import HALVES
from input_core import Action, AsButton, Control, Family, Key, MappingContext, Pad, Prompt, Pulse

RESET, SPEED, RECORD, SHOW = Action("reset"), Action("speed"), Action("record"), Action("show me")
STEP = Action("step", triggers=[Pulse(0.1, delay_seconds=0.35)])

# A pad has sixteen buttons and the fight binds twelve. Those that every pad has come first.
_PAD_BUTTONS = (
    *(Pad.LEFT_SHOULDER, Pad.RIGHT_SHOULDER, Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER),
    *(Pad.SOUTH, Pad.EAST, Pad.WEST, Pad.NORTH, Pad.BACK, Pad.START),
    *(Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT),
    *(Pad.LEFT_CLICK, Pad.RIGHT_CLICK),
)
_KEYS = tuple(Key[name] for name in [f"DIGIT_{n}" for n in "1234567890"] + ["F1", "F2", "F3", "F4"])


class Tools:
    """The first seat's. The keys work too for a player who is on a pad."""

    def __init__(self, seating: Seating, *actions: Action) -> None:
        self._seating, self._actions = seating, actions

    @property
    def context(self) -> MappingContext:
        return _context(self._actions, self._free(_PAD_BUTTONS), self._free(_KEYS))

    def used(self) -> list[Action]:
        """On this tick."""
        return [
            state.action
            for seat in (0, None)
            for state in self._seating.player(seat).active
            if state.action in self._actions
            and (state.triggered if state.action is STEP else state.pressed)
        ]

    def prompt(self, action: Action) -> Prompt | None:
        on_keys = self._seating.device(0) in HALVES
        free = self._free(_KEYS if on_keys else _PAD_BUTTONS)
        control = dict(zip(self._actions, free, strict=False)).get(action)
        family = Family.KEYBOARD if on_keys else self._seating.seats[0].family
        return control and self._seating.prompt_for(control, family)

    def _free(self, controls: Iterable[Control]) -> tuple[Control, ...]:
        """With the player on keys no pad is read, so it does not matter what a pad has free."""
        bound = set(self._seating.player(0).bindings.values())
        return tuple([control for control in controls if control not in bound])


@lru_cache
def _context(actions: tuple[Action, ...], *devices: tuple[Control, ...]) -> MappingContext:
    context = MappingContext("practice tools")
    for free in devices:
        for action, control in zip(actions, free, strict=False):
            context.map(action, AsButton(control))
    return context
