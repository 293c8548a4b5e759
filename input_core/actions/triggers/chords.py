"""Two kinds of chord: a key that changes another's meaning, and buttons struck together."""

from input_core.actions.action import Action
from input_core.actions.states import State
from input_core.actions.triggers.base import Sample, Trigger, TriggerKind
from input_core.errors import MappingError, check_counts, check_types
from input_core.gestures.chord import ChordDetector, ChordStrategy


class Chorded(Trigger):
    """An implicit trigger that needs another action to be firing, as Ctrl+S needs Ctrl.

    While that one is, it also silences the plain mappings of the same control.
    """

    kind = TriggerKind.IMPLICIT

    def __init__(self, action: Action) -> None:
        self.needs = (action,)

    def update(self, sample: Sample) -> State:
        return State.TRIGGERED if sample.player[self.needs[0]].triggered else State.NONE


class Chord(Trigger):
    """A trigger that fires when the `buttons` are pressed within `window_ticks` of each other.

    The buttons are plain bool actions. What each does by itself is a third action, with the
    trigger that `alone` gives, which obeys the strategy.
    """

    def __init__(
        self,
        *buttons: Action,
        window_ticks: int = 3,
        strategy: ChordStrategy = ChordStrategy.PRE_EMPT,
    ) -> None:
        check_counts(self, window_ticks=window_ticks)
        check_types(self, ChordStrategy, strategy=strategy)
        for button in buttons:
            check_types(self, Action, buttons=button)
        if len(set(buttons)) < max(2, len(buttons)):
            raise MappingError("a chord needs two different actions or more")
        self.needs = buttons
        self._window_ticks, self._strategy = window_ticks, strategy
        self._single = 0  # the bit of the button that `alone` made it for

    def alone(self, button: Action) -> "Chord":
        """The trigger for one of the buttons, pressed without the rest."""
        if button not in self.needs:
            raise MappingError(f"'{button.name}' is not part of this chord")
        return Alone(button, *self.needs, window_ticks=self._window_ticks, strategy=self._strategy)

    def reset(self) -> None:
        all_buttons = (1 << len(self.needs)) - 1
        self._chord = ChordDetector(all_buttons, self._window_ticks, self._strategy)
        self._held = 0

    def update(self, sample: Sample) -> State:
        held = pressed = released = canceled = 0
        for place, action in enumerate(self.needs):
            button, bit = sample.player[action], 1 << place
            held |= bit if button.state else 0
            pressed |= bit if button.pressed else 0
            released |= bit if button.completed else 0
            canceled |= bit if button.canceled else 0
        canceled |= self._held & ~held & ~released  # it ended while this chord was frozen
        self._held = held
        self._chord.window_ticks = sample.limit(self._window_ticks)
        result = self._chord.update(pressed, released, canceled, sample.ticks_passed)
        if self._single:
            return State.TRIGGERED if result.singles & self._single else State.NONE
        if result.chord:
            return State.TRIGGERED
        return State.ONGOING if self._chord.pending else State.NONE


class Alone(Chord):
    """The same chord, firing for one of its buttons instead."""

    def __init__(
        self, button: Action, *buttons: Action, window_ticks: int, strategy: ChordStrategy
    ) -> None:
        super().__init__(*buttons, window_ticks=window_ticks, strategy=strategy)
        self.button = button
        self._single = 1 << buttons.index(button)
