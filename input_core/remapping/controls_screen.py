"""A controls screen with no drawing in it. A game draws its `rows` and its `message`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from os import PathLike

from input_core.actions.action import Action
from input_core.actions.bindings import Bindings
from input_core.actions.context import MappingContext
from input_core.actions.options import Option
from input_core.actions.sources import AsButton
from input_core.actions.triggers.holds import Hold, Pulse
from input_core.devices.controls import Control, Pad
from input_core.devices.keys import Key
from input_core.prompts.prompt import Prompt
from input_core.remapping.capture import Capture, CaptureStatus
from input_core.remapping.remapper import Remapper

_PRIORITY = 1000
_SIGNS = {"negative": "(-)", "positive": "(+)"}
UP, DOWN, LEFT, RIGHT = (
    Action(name, triggers=[Pulse(0.1, delay_seconds=0.35)])
    for name in ("up", "down", "left", "right")
)
CHOOSE, RESET, BACK = Action("choose"), Action("reset"), Action("back")
INSIST = Action("insist", triggers=[Hold(0.7)])
NAVIGATION = (
    MappingContext("controls screen")
    .map(UP, Key.UP, Pad.DPAD_UP, AsButton(Pad.LEFT_Y, 1, on=0.7))
    .map(DOWN, Key.DOWN, Pad.DPAD_DOWN, AsButton(Pad.LEFT_Y, -1, on=0.7))
    .map(LEFT, Key.LEFT, Pad.DPAD_LEFT, AsButton(Pad.LEFT_X, -1, on=0.7))
    .map(RIGHT, Key.RIGHT, Pad.DPAD_RIGHT, AsButton(Pad.LEFT_X, 1, on=0.7))
    .map(CHOOSE, Key.ENTER, Pad.SOUTH)
    .map(INSIST, Key.ENTER, Pad.SOUTH)
    .map(RESET, Key.BACKSPACE, Key.DELETE, Pad.NORTH)
    .map(BACK, Key.ESCAPE, Pad.EAST, Pad.START)
)


@dataclass(frozen=True)
class ControlsRow:
    """One row: a slot with its prompts in two columns, or a preset or an option with its value."""

    title: str
    keyboard: Sequence[Prompt] = ()  # with the mouse
    pad: Sequence[Prompt] = ()
    value: str = ""
    share: float | None = None  # how far along a slider is, from 0 to 1
    warning: str = ""  # such as a control that another row has too
    choose: Callable[[], None] | None = None
    change: Callable[[int], None] | None = None  # by -1 or 1
    reset: Callable[[], None] | None = None

    @property
    def texts(self) -> tuple[str, str, str]:
        """The title and the two columns, for a game that draws no pictures."""
        keyboard, pad = (", ".join(p.label for p in each) for each in (self.keyboard, self.pad))
        return self.title, self.value or keyboard, pad


@dataclass(frozen=True)
class Query:
    """A change that waits for a yes."""

    text: str
    answer: str  # the words for yes
    then: Callable[[], None]
    is_costly: bool = False  # it throws the player's changes away, so the yes must be held


class ControlsScreen:
    """One player's presets, options and slots, as rows with a cursor.

    Call `update` after each tick. It loads `path` at once, and saves each change there. `titles`
    gives the words for a slot, a preset or an option, and `slots` those to show, in order. A
    control in `cancel` ends a capture, so it cannot be bound.
    """

    def __init__(
        self,
        remapper: Remapper,
        path: str | PathLike[str] | None = None,
        *,
        titles: Mapping[str, str] | None = None,
        slots: Sequence[str] | None = None,
        cancel: Sequence[Control] = (Key.ESCAPE, Pad.START),
    ) -> None:
        self.remapper, self._player, self._path = remapper, remapper.player, path
        self.cursor = 0  # an index into `rows`
        self.capture: Capture | None = None
        self.question: Query | None = None
        self.news = ""  # what has just happened, or gone wrong
        self._titles, self._slots, self._cancel = titles or {}, slots, cancel
        self._request = ""  # the words that ask for the capture
        self._rows: list[ControlsRow] = []
        self._rows_bindings: Bindings | None = None
        self._rows_made_for: object = None
        self._may_insist = False  # confirm has been pressed again since the question
        self._load()
        for slot in slots or ():
            remapper.sources(slot)  # so that a mistyped one is an error now

    @property
    def is_open(self) -> bool:
        return NAVIGATION in self._player.contexts

    def open(self) -> None:
        """Take over the player's input, until they go back."""
        self.cursor = 0
        self._player.add_context(NAVIGATION, _PRIORITY, blocks=True)

    def close(self) -> None:
        if self.capture:
            self.capture.cancel()
        self.capture = self.question = None
        self._player.remove_context(NAVIGATION)

    def update(self) -> None:
        """Obey the player. While the screen is closed, this does nothing."""
        player = self._player
        if self.capture:
            self._follow(self.capture)
        elif self.question:
            self._may_insist |= player[CHOOSE].pressed
            is_held = self._may_insist and player[INSIST].triggered
            agrees = is_held if self.question.is_costly else player[CHOOSE].pressed
            if agrees:
                self.answer(yes=True)
            elif player[BACK].pressed:
                self.answer(yes=False)
        elif self.is_open:
            self._navigate()

    def answer(self, *, yes: bool) -> None:
        """Answer the `question`."""
        question, self.question = self.question, None
        if question and yes:
            question.then()

    @property
    def message(self) -> str:
        """The words for the foot of the screen: a question, the news, or what to press."""
        if self.capture:
            cause = self._with_titles(self.capture.refusal)
            return f"{cause}. {self._request}" if cause else self._request
        choose, reset, back = (self._label(each) for each in (CHOOSE, RESET, BACK))
        if question := self.question:
            yes = f"Hold {choose}" if question.is_costly else choose
            return f"{question.text} {yes}: {question.answer.lower()}. {back}: cancel."
        row = self.rows[min(self.cursor, len(self.rows) - 1)]
        change = choose if row.choose else f"{self._label(LEFT)} or {self._label(RIGHT)}"
        return self.news or row.warning or f"{change}: change. {reset}: reset. {back}: back."

    @property
    def rows(self) -> list[ControlsRow]:
        player = self._player
        # They are slow to make, and are drawn on every frame.
        made_for = player.options.copy(), player.layout, player.in_hand.device
        if player.bindings is not self._rows_bindings or made_for != self._rows_made_for:
            self._rows = self._make_rows()
            self._rows_bindings, self._rows_made_for = player.bindings, made_for
        return self._rows

    def title(self, name: str) -> str:
        """The words for a slot, an option or a preset."""
        return self._titles.get(name) or name.replace("_", " ").capitalize()

    def _navigate(self) -> None:
        player, rows = self._player, self.rows
        if step := player[DOWN].triggered - player[UP].triggered:
            self.cursor, self.news = self.cursor + step, ""
        self.cursor %= len(rows)
        row = rows[self.cursor]
        sideways = [each for each in (LEFT, RIGHT) if player[each].triggered]
        if player[BACK].pressed:
            self.close()
        elif player[CHOOSE].pressed and row.choose:
            row.choose()
        elif player[RESET].pressed and row.reset:
            row.reset()
        # Only a slider repeats: a switch would flip to and fro.
        elif sideways and row.change and (row.share is not None or player[sideways[0]].started):
            row.change(1 if sideways[0] is RIGHT else -1)

    def _make_rows(self) -> list[ControlsRow]:
        remapper, rows = self.remapper, []
        if len(remapper.presets) > 1:
            title, name = self._titles.get("preset", "Preset"), self.title(remapper.preset or "")
            choose = partial(self._change_preset, 1)
            rows.append(ControlsRow(title, value=name, choose=choose, change=self._change_preset))
        rows += map(self._option_row, remapper.options.values())
        clashes = remapper.clashes()
        for slot in self._slots or remapper.slots:
            others = [self.title(n) for pair in clashes if slot in pair for n in pair if n != slot]
            warning = f"{others[0]} has one of these controls too." if others else ""
            rows += [self._slot_row(slot, part, warning) for part in (None, *remapper.parts(slot))]
        reset_all = Query("Undo all your changes here?", "Reset", self._reset_all, is_costly=True)
        return [*rows, ControlsRow("Reset all", choose=partial(self._ask, reset_all))]

    def _option_row(self, option: Option) -> ControlsRow:
        def set_to(value: bool | float) -> None:
            self.remapper.set_option(option.name, value)
            self._save()

        def change(step: int) -> None:
            if limits := option.range:
                moved = round(option.value + step * limits.step, 6)
                set_to(max(limits.least, min(limits.most, moved)))
            else:
                set_to(not option.value)

        title, reset = self.title(option.name), partial(set_to, option.default)
        if limits := option.range:
            value, share = f"{option.value:.0%}", (option.value - limits.least) / limits.length
            return ControlsRow(title, value=value, share=share, change=change, reset=reset)
        value, choose = option.words[bool(option.value)], partial(change, 1)
        return ControlsRow(title, value=value, choose=choose, change=change, reset=reset)

    def _slot_row(self, slot: str, part: str | None, warning: str) -> ControlsRow:
        title = self.title(f"{slot} {part}" if part else slot)
        if part and f"{slot} {part}" not in self._titles:
            title = f"{self.title(slot)} {_SIGNS.get(part, part)}"
        prompts = self.remapper.prompts(slot, part)
        return ControlsRow(
            title,
            keyboard=[each for each in prompts if not isinstance(each.control, Pad)],
            pad=[each for each in prompts if isinstance(each.control, Pad)],
            warning=warning if prompts else "It has no control.",
            choose=partial(self._rebind, slot, part, title),
            reset=partial(self._reset, slot),
        )

    def _rebind(self, slot: str, part: str | None, title: str) -> None:
        self._request, self.news, self.question = f"Press the new control for {title}.", "", None
        if not part and self.remapper.parts(slot):
            self._request = f"Move a stick for {title}. Its buttons are in the rows below."
        self.capture = self.remapper.rebind(slot, part=part, cancel=self._cancel, swap=False)

    def _follow(self, capture: Capture) -> None:
        if capture.status is CaptureStatus.WAITING:
            return
        self.capture = None
        if capture.status is CaptureStatus.CAPTURED:
            self._save()
        elif capture.status is CaptureStatus.TIMED_OUT:
            self.news = "Nothing was pressed, so nothing has changed."
        elif other := capture.conflict:
            had = self.remapper.prompts(other)
            will_have = self.remapper.prompts_of(other, capture.result.sources(other) or ())
            lost = ", ".join(each.label for each in had if each not in will_have)
            text = f"{lost} is already {self.title(other)}."
            answer = "Swap them" if len(will_have) == len(had) else "Take it"
            self._ask(Query(text, answer, partial(self._use, capture.result)))

    def _use(self, bindings: Bindings) -> None:
        self._player.bindings = bindings
        self._save()

    def _change_preset(self, step: int) -> None:
        names = list(self.remapper.presets)
        now = names.index(self.remapper.preset or names[0])

        def change() -> None:
            self.remapper.choose_preset(names[(now + step) % len(names)])
            self._save()

        if self.remapper.is_changed:
            text = "Replace the controls that you changed?"
            self._ask(Query(text, "Replace", change, is_costly=True))
        else:
            change()

    def _reset(self, slot: str) -> None:
        changed = self.remapper.reset(slot)
        self._save()
        if changed:  # a row for one key of a stick resets the whole stick, and may reset a rival
            self.news = f"Reset: {', '.join(map(self.title, changed))}."

    def _reset_all(self) -> None:
        for slot in self._slots or self.remapper.slots:
            self.remapper.reset(slot)
        for name, option in self.remapper.options.items():
            self.remapper.set_option(name, option.default)
        self._save()

    def _ask(self, question: Query) -> None:
        self.question, self._may_insist = question, False

    def _save(self) -> None:
        self.news = ""
        if self._path is not None:
            try:
                self.remapper.save(self._path)
            except OSError as error:
                self.news = f"Not saved: {self._path}: {error.strerror}."
            else:
                self._load()  # so that an edit by hand shows now, and not at the next launch

    def _load(self) -> None:
        if self._path is not None:
            self.news = self._with_titles("; ".join(self.remapper.load(self._path)))

    def _with_titles(self, text: str) -> str:
        slots = self.remapper.slots
        return re.sub(r"'([^']*)'", lambda m: self.title(m[1]) if m[1] in slots else m[0], text)

    def _label(self, action: Action) -> str:
        prompt = self._player.prompt(action, None if self.is_open else NAVIGATION)
        return prompt.label if prompt else action.name.capitalize()
