"""Makes a layout for a joystick that nobody knows, by asking for each control in turn.

The hard part is that an axis does not say where it rests. A stick rests in the middle, a trigger
at one end, and a throttle wherever it was left. So an axis answers by moving, never by being
somewhere. A tilt sensor moves too, but unlike a stick it does not leave its rest briskly and then
come back to lie still.
"""

from collections.abc import Iterable
from typing import NamedTuple

from input_core.devices.controls import Kind, Pad
from input_core.devices.events import DeviceEvent, RawChanged
from input_core.devices.joystick import SDL_CONTROLS, Y_AXES
from input_core.errors import check_counts


class Question(NamedTuple):
    """A control that the `Learner` asks for, and the words to ask in."""

    control: Pad
    words: str
    needs: Pad | None = None  # not asked of a joystick that turned out to lack this


# The most needed come first, so that a stick with two buttons spends them well.
_QUESTIONS = (
    Question(Pad.DPAD_UP, "up on the d-pad or lever"),
    Question(Pad.DPAD_DOWN, "down on the d-pad or lever", Pad.DPAD_UP),
    Question(Pad.DPAD_LEFT, "left on the d-pad or lever", Pad.DPAD_UP),
    Question(Pad.DPAD_RIGHT, "right on the d-pad or lever", Pad.DPAD_UP),
    Question(Pad.SOUTH, "the bottom face button"),
    Question(Pad.WEST, "the left face button"),
    Question(Pad.EAST, "the right face button"),
    Question(Pad.NORTH, "the top face button"),
    Question(Pad.START, "Start"),
    Question(Pad.BACK, "Back or Select"),
    Question(Pad.RIGHT_SHOULDER, "the right shoulder button"),
    Question(Pad.LEFT_SHOULDER, "the left shoulder button", Pad.RIGHT_SHOULDER),
    Question(Pad.RIGHT_TRIGGER, "the right trigger"),
    Question(Pad.LEFT_TRIGGER, "the left trigger", Pad.RIGHT_TRIGGER),
    Question(Pad.LEFT_X, "right on the left stick"),
    Question(Pad.LEFT_Y, "up on the left stick", Pad.LEFT_X),
    Question(Pad.RIGHT_X, "right on the right stick"),
    Question(Pad.RIGHT_Y, "up on the right stick", Pad.RIGHT_X),
)
_DPAD = {Pad.DPAD_UP, Pad.DPAD_DOWN, Pad.DPAD_LEFT, Pad.DPAD_RIGHT}
_SDL_NAMES = {control: name for name, control in SDL_CONTROLS.items()}

_NEAR = 0.3  # this close to the middle, or to an end, counts as there
_PUSHED = 0.6
_SETTLE_TICKS = 10  # long enough for a stick that was let go to stop swinging
_BRISK_TICKS = 30  # the longest that a hand takes to push an axis, or a spring to bring it to rest
_JITTER = 0.05  # an axis that wanders no further than this is still


class _Push(NamedTuple):
    element: str
    toward: int = 0  # the end that an axis went to
    from_end: bool = False  # it came from the other end, as a trigger does


class _Axis:
    """Watches one axis for a push."""

    def __init__(self, element: str, position: float) -> None:
        self._element = element
        self._position = self._rest = self._furthest = self._anchor = position
        self._rest_is_guess = True  # a first report may come from an axis that is already pushed
        self._ticks_still = 0  # for which it has stayed by `_anchor`
        self._ticks_since_rest = self._ticks_since_pushed = 0

    @property
    def is_still(self) -> bool:
        return self._ticks_still >= _SETTLE_TICKS

    def rest_here(self) -> None:
        self._rest = self._position if abs(self._position) >= _NEAR else 0.0
        self._rest_is_guess = False

    def move(self, position: float) -> _Push | None:
        self._position = position
        self._furthest = max(self._furthest, position, key=abs)
        if abs(position - self._anchor) > _JITTER:
            self._anchor, self._ticks_still = position, 0
        if abs(position) < _PUSHED or self._ticks_since_rest > _BRISK_TICKS:
            return None
        toward = 1 if position > 0 else -1
        if abs(self._rest) < _NEAR:
            return _Push(self._element, toward)
        return _Push(self._element, toward, True) if self._rest * toward < _NEAR - 1 else None

    def tick(self) -> _Push | None:
        """An axis that lies still in the middle rests there. If we thought not, we saw a push."""
        self._ticks_still += 1
        self._ticks_since_rest += 1
        self._ticks_since_pushed += 1
        if abs(self._position) >= _PUSHED:
            self._ticks_since_pushed = 0
        push = None
        if self.is_still and abs(self._position) < _NEAR:
            sprang_back = abs(self._furthest) > _PUSHED and self._ticks_since_pushed <= _BRISK_TICKS
            if self._rest_is_guess and abs(self._rest) >= _NEAR and sprang_back:
                push = _Push(self._element, 1 if self._furthest > 0 else -1)
            self.rest_here()
        if self.is_still and abs(self._position - self._rest) < _NEAR:
            self._ticks_since_rest = 0
        return push


class Learner:
    """A joystick mapper: it asks for each control in turn, and makes a layout of the answers.

    Give it every tick's events, and show `asking` until it is `done`.
    A control is skipped after `wait_ticks`, or by twice pressing one that is already `taken`.
    """

    def __init__(self, device: str, *, wait_ticks: int = 240) -> None:
        check_counts(self, 1, wait_ticks=wait_ticks)
        self.device = device
        self.number, self.count = 1, len(_QUESTIONS)
        self.taken = False
        self._wait_ticks = wait_ticks
        self._ticks = self._ticks_released = 0
        self._fields: dict[Pad, str] = {}
        self._raw: dict[str, float] = {}
        self._axes: dict[str, _Axis] = {}
        self._held: _Push | None = None
        self._field: str | None = None  # what the held push will add, once it is let go
        self._skipping = False

    @property
    def done(self) -> bool:
        """Whether every question has been answered or skipped."""
        return self.asking is None

    @property
    def asking(self) -> Question | None:
        """The question to show."""
        return _QUESTIONS[self.number - 1] if self.number <= self.count else None

    @property
    def waiting_for_release(self) -> bool:
        """Whether an answer has been given, and must now be let go."""
        return self._held is not None

    @property
    def time_left(self) -> float:
        """The share of this question's time that is left, from 1 down to 0."""
        return 1 - self._ticks / self._wait_ticks

    @property
    def layout(self) -> str:
        """The answers as a layout. It is empty until they can work a menu: steering, and south."""
        known = self._fields.keys()
        steers = known >= _DPAD or Pad.LEFT_Y in known
        return ",".join(self._fields.values()) if steers and Pad.SOUTH in known else ""

    def tick(self, events: Iterable[DeviceEvent]) -> None:
        """Advance one tick."""
        if (question := self.asking) is None:
            return
        pushes = [
            self._record(event)
            for event in events
            if isinstance(event, RawChanged) and event.device == self.device
        ]
        pushes += [axis.tick() for axis in self._axes.values()]
        self._ticks += 1
        for push in pushes:
            if push and not self._held:
                self._consider(push, question.control)
        if self._held:
            self._await_release(self._held, question.control)
        elif self._ticks >= self._wait_ticks:
            self._ask_next()

    def _record(self, event: RawChanged) -> _Push | None:
        element, value = event.element, event.value
        self._raw[element] = value
        if not element.startswith("a"):
            return _Push(element) if value else None
        if element not in self._axes:
            self._axes[element] = _Axis(element, value)
        return self._axes[element].move(value)

    def _consider(self, push: _Push, control: Pad) -> None:
        if control.kind is Kind.TWO_WAY and (push.from_end or not push.toward):
            field = None  # only an axis that rests in the middle can be a stick's
        else:
            field = f"{_SDL_NAMES[control]}:{_spell(push, control)}"
        if self._is_used(push, whole=control.kind is Kind.TWO_WAY):
            field, self._skipping, self.taken = None, self.taken, True
        elif field is None:
            return
        else:
            self.taken = False
        self._held, self._field, self._ticks, self._ticks_released = push, field, 0, 0

    def _is_used(self, push: _Push, whole: bool) -> bool:
        """The two halves of an axis can serve two controls."""
        sources = [field.partition(":")[2] for field in self._fields.values()]
        used = {source for source in sources if source.strip("+-~") == push.element}
        if push.toward and not (whole or push.from_end):
            used.discard(("-" if push.toward > 0 else "+") + push.element)
        return bool(used)

    def _await_release(self, push: _Push, control: Pad) -> None:
        along = self._raw[push.element] * (push.toward or 1)
        released = along < (_NEAR - 1 if push.from_end else _NEAR)
        self._ticks_released = self._ticks_released + 1 if released else 0
        axis = self._axes.get(push.element)
        if self._ticks_released >= _SETTLE_TICKS and (axis is None or axis.is_still):
            if self._field:
                self._fields[control] = self._field
            if self._field or self._skipping:
                self._ask_next()
            else:
                self._listen()
        elif self._ticks >= self._wait_ticks or self._ticks_released > _BRISK_TICKS:
            self._listen()  # it never came to rest: a switch, a throttle or a sensor, so ask again

    def _ask_next(self) -> None:
        self.number += 1
        while self.asking and self.asking.needs and self.asking.needs not in self._fields:
            self.number += 1
        self.taken = False
        self._listen()

    def _listen(self) -> None:
        self._held, self._ticks, self._skipping = None, 0, False
        for axis in self._axes.values():
            axis.rest_here()


def _spell(push: _Push, control: Pad) -> str:
    if not push.toward:
        return push.element
    if push.from_end or control.kind is Kind.TWO_WAY:
        usual = -1 if control in Y_AXES else 1
        return push.element + ("" if push.toward == usual else "~")
    return ("+" if push.toward > 0 else "-") + push.element
