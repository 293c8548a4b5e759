"""A mash, a sequence, a circle and a motion, all read by one `CommandReader`."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.flow.lab import layout
from game.flow.lab.bench import BUTTONS, FIRST, SECOND, Bench, Grip
from game.flow.lab.experiment import ButtonExperiment, presses
from game.flow.lab.knobs import Knob, part, ticks
from input_core import WASD, Action, EightWay, MappingContext, Pad, ValueType, directions
from input_core.gestures import CommandReader, Progress, Span, Timing

SPAN = 300  # ticks on this page's timeline, which is long enough for the whole demonstration
COMMANDS = {"mash": "mash A", "sequence": "A,B,A", "circle": "360A", "motion": "236A"}
_STICK = Action("stick", ValueType.AXIS_2D, modifiers=[EightWay()])
_BUTTONS = {"A": Action("button 1"), "B": Action("button 2")}


class Sample(NamedTuple):
    """What the reader said of one command on one tick."""

    progress: Progress
    matched: bool = False


class Attempt(NamedTuple):
    """The latest try at a circle or a motion. It is kept, as it is over too soon to be read."""

    progress: Progress
    history: tuple[Span, ...]  # as it was then; `progress.spans` are indices into it
    tick: int
    matched: bool = False
    fault: str = ""  # why a press did not match


class Gestures(ButtonExperiment):
    title, guide = "Gestures", "gestures.md"
    about = "One CommandReader reads all four. In its notation, button 1 is A and button 2 is B."
    demonstration_help = (
        "The virtual pad mashes, lets A,B time out, and enters A,B,A. Then it makes the motion, "
        "with one stray direction, and last a circle."
    )
    handles = (*layout.BUTTONS, layout.DIAL)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.mash_gap = Knob(
            "Mash gap", ticks(4, 30), "12 ticks",
            "Each press must come this soon after the last. That sets the least frequency, "
            "which is the red line.",
        )  # fmt: skip
        self.mash_presses = Knob(
            "Mash presses", {str(n): n for n in range(2, 9)}, "4",
            "So many quick presses make a mash. One slow press starts the count again.",
        )  # fmt: skip
        self.time_out = Knob(
            "Time-out", ticks(10, 60), "36 ticks",
            "The time for all of A,B,A, from its first press. The lane shows what is left of it.",
        )  # fmt: skip
        self.degrees = Knob(
            "Circle needs", {f"{n}°": n for n in range(180, 361, 45)}, "225°",
            "The angle that the stick must sweep without turning back. It may start anywhere, "
            "and go either way round.",
        )  # fmt: skip
        self.step = Knob(
            "Step within", ticks(1, 30), "11 ticks",
            "The search starts at the button, and looks this far back for each earlier direction. "
            "It passes over stray ones.",
        )  # fmt: skip
        self.knobs = (self.mash_gap, self.mash_presses, self.time_out, self.degrees, self.step)

    def set_up(self) -> None:
        context = MappingContext("gestures").map(_STICK, Pad.LEFT_STICK, WASD)
        self._use(context.map(_BUTTONS["A"], FIRST).map(_BUTTONS["B"], SECOND))
        timing = part(
            Timing,
            mash_gap_ticks=self.mash_gap.value,
            mash_presses=self.mash_presses.value,
            sequence_ticks=self.time_out.value,
            circle_degrees=self.degrees.value,
            step_ticks=self.step.value,
        )
        self.reader, code = part(CommandReader, COMMANDS, timing)
        self.code, self.still_ticks = [code], 0
        self.buttons = [deque(maxlen=SPAN) for _ in BUTTONS]
        self.samples = {
            name: deque([Sample(self.reader.progress(name))], SPAN) for name in ("mash", "sequence")
        }
        self.attempts = {name: self._attempt(name) for name in ("circle", "motion")}

    def demonstrate(self) -> None:
        a, b, rest = presses(4, 5), presses(0, 4, second=True) + presses(0, 5), presses(0, 34)
        mash = presses(3, 8, 3, 7, 3, 5, 3, 4, 3, 3, 3, 3)
        motion, circle = _roll("2536", 4), _roll("8741236", 4)
        take = [*mash, *rest, *a, *b, *rest[:28], *a, *b, *a, *motion, *rest, *circle]
        self.bench.demonstrate([Grip(), *take])

    def is_stirring(self) -> bool:
        is_timing = any(samples[-1].progress.done for samples in self.samples.values())
        is_pushed = self.bench.player[_STICK].direction != directions.NEUTRAL
        return super().is_stirring() or is_timing or is_pushed

    def tracks(self) -> list[deque[Any]]:
        return [*self.buttons, *self.samples.values()]

    def record(self) -> None:
        super().record()
        player, reader = self.bench.player, self.reader
        pressed = [name for name, action in _BUTTONS.items() if player[action].pressed]
        matched = reader.read(player[_STICK].direction, pressed)
        for name, samples in self.samples.items():
            samples.append(Sample(reader.progress(name), name in matched))
        for name in self.attempts:
            if reader.history.entered not in (None, directions.NEUTRAL):
                self.attempts[name] = self._attempt(name)
            if name in matched:
                self.attempts[name] = self._attempt(name)._replace(matched=True)
            elif "A" in pressed and (miss := reader.near_miss([name])):
                self.attempts[name] = self._attempt(name)._replace(fault=miss[1].explain())

    def _attempt(self, name: str) -> Attempt:
        history = self.reader.history
        return Attempt(self.reader.progress(name), tuple(history.spans), history.now)


def _roll(digits: str, ticks_each: int) -> Iterator[Grip]:
    """The stick in each direction in turn, and then button 1."""
    for digit in digits:
        x, y = directions.axes(int(digit))
        yield from [Grip(x=x, y=y)] * ticks_each
    yield from presses(4)
