"""Every kind of trigger, on the same button."""

from game.flow.lab.bench import FIRST, SECOND, Bench
from game.flow.lab.experiment import ButtonExperiment, Lane, presses
from game.flow.lab.knobs import Knob, Part, figures, part, ticks
from input_core import (
    Action,
    Chorded,
    Cooldown,
    Down,
    Hold,
    HoldAndRelease,
    MappingContext,
    Mash,
    Pressed,
    Pulse,
    Released,
    RepeatedTap,
    Tap,
    Toggle,
    Trigger,
)

_SHIFT = Action("button 2")
_SECONDS = figures(0.05, 1.5, unit=" s")


class Triggers(ButtonExperiment):
    title, guide = "Triggers", "triggers.md"
    about = "Each lane is an action on button 1. Its trigger gives a state, and events follow."
    demonstration_help = (
        "The virtual pad taps button 1, holds it and mashes it. Last it taps it with button 2 "
        "down, and Chorded silences the rest."
    )

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.hold = Knob(
            "Hold for", _SECONDS, "0.50 s",
            "Hold fires when this time is up; HoldAndRelease, when you let go after it. Let go "
            "sooner, and both are Canceled.",
        )  # fmt: skip
        self.tap = Knob("Tap within", _SECONDS, "0.20 s", "A longer press than this is no tap.")
        self.pulse = Knob(
            "Pulse every", _SECONDS, "0.25 s", "Pulse fires again and again, as a held key does."
        )
        self.mash = Knob(
            "Mash gap", ticks(2, 30), "12 ticks",
            "A mash lasts while each press comes this soon after the last.",
        )  # fmt: skip
        self.cooldown = Knob(
            "Cooldown", _SECONDS, "0.50 s",
            "Pressed, with a Cooldown beside it, which blocks it for this long after it fires.",
        )  # fmt: skip
        self.knobs = (self.hold, self.tap, self.pulse, self.mash, self.cooldown)
        self.lanes = [Lane(type(parts[-1].made).__name__) for parts in self._triggers()]
        self.lanes[-1].label = "Chorded with 2"

    def set_up(self) -> None:
        context = MappingContext("triggers").map(_SHIFT, SECOND)
        lists = []
        for lane, parts in zip(self.lanes, self._triggers(), strict=True):
            lane.action = Action(lane.label, triggers=[each.made for each in parts])
            lists.append(f"[{', '.join(each.code for each in parts)}]")
            context.map(lane.action, FIRST)
        self._use(context)
        self.code = [", ".join(lists)]

    def demonstrate(self) -> None:
        alone = presses(5, 10, 36, 8, *[3, 7] * 4)
        self.bench.demonstrate(alone + presses(0, 4, 6, 3, second=True))

    def _triggers(self) -> list[list[Part[Trigger]]]:
        hold, tap = self.hold.value, self.tap.value
        return [
            *([part(kind)] for kind in (Down, Pressed, Released, Toggle)),
            [part(Hold, hold)],
            [part(HoldAndRelease, hold)],
            [part(Tap, tap)],
            [part(RepeatedTap, 2, seconds=tap)],
            [part(Pulse, self.pulse.value)],
            [part(Mash, self.mash.value)],
            [part(Pressed), part(Cooldown, self.cooldown.value)],
            [part(Chorded, _SHIFT)],
        ]
