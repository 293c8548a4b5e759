"""Buttons for reset, slow motion and the like, taken from those that the player has left free."""

from functools import lru_cache

from game.flow.input.seating import Seating
from input_core import Action, AsButton, Control, Key, MappingContext, Pad, Pressed, Prompt, Pulse

RESET, SPEED, RECORD, SHOW = (
    Action(name, triggers=[Pressed()]) for name in ("reset", "speed", "record", "show me")
)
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
    """The practice buttons of seat 0. The keys work too for a player who is on a pad."""

    def __init__(self, seating: Seating, *actions: Action) -> None:
        self._seating, self._actions = seating, actions

    @property
    def context(self) -> MappingContext:
        return _context(self._actions, frozenset(self._seating.player(0).bindings.values()))

    def used(self) -> list[Action]:
        """The tools that fired on this tick."""
        return [
            state.action
            for seat in (0, None)
            for state in self._seating.player(seat).active
            if state.action in self._actions and state.triggered
        ]

    def prompt(self, action: Action) -> Prompt | None:
        return self._seating.action_prompt(0, action, self.context)


@lru_cache
def _context(actions: tuple[Action, ...], bound: frozenset[Control]) -> MappingContext:
    """Gives each action the first pad button, and the first key, that the player has left free."""
    context = MappingContext("practice tools")
    for controls in (_PAD_BUTTONS, _KEYS):
        free = [control for control in controls if control not in bound]
        for action, control in zip(actions, free, strict=False):
            context.map(action, AsButton(control))
    return context
