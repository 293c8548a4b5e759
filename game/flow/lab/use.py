"""One Use button in a street of things, and why a `Chooser` picks the one that it does."""

from game.flow.lab import layout
from game.flow.lab.bench import FIRST, Bench, Grip
from game.flow.lab.experiment import Experiment, presses
from game.flow.lab.knobs import Knob, part
from input_core import WASD, Action, DeadZone, MappingContext, Pad, ValueType
from input_core.gestures import Candidate, Chooser

LENGTH = 100  # of the street
THINGS = {"door": (12, 0), "lever": (36, 0), "sword": (72, 0), "health pack": (76, 3)}  # x, weight
_SPEED = 0.25  # in a tick
_WALK, _USE = Action("walk", ValueType.AXIS_2D, modifiers=[DeadZone()]), Action("use")
_LENGTHS = {str(length): length for length in range(41)}


class Use(Experiment):
    title, guide = "Use", "contexts.md"
    about = "One button, and several things that it could mean. The lowest cost in reach wins."
    demonstration_help = "The virtual pad walks past the door and the lever, and presses Use."
    handles = (layout.STREET,)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.reach = Knob("Reach", _LENGTHS, "20", "A thing further off than this is left out.")
        self.penalty = Knob("Behind", _LENGTHS, "10", "What is behind costs this much more.")
        self.bonus = Knob("Weight", _LENGTHS, "2", "Each point of weight costs this much less.")
        self.margin = Knob(
            "Margin", _LENGTHS, "2",
            "The choice stays until another is better by this much, so a prompt does not flicker.",
        )  # fmt: skip
        self.knobs = (self.reach, self.penalty, self.bonus, self.margin)
        self.x, self.facing = 22.0, 1
        self.used = ""  # what the latest press took

    def set_up(self) -> None:
        self._use(MappingContext("use").map(_WALK, Pad.LEFT_STICK, WASD).map(_USE, FIRST))
        self.chooser: Chooser[str]
        self.chooser, code = part(
            Chooser,
            reach=self.reach.value,
            behind_penalty=self.penalty.value,
            margin=self.margin.value,
            weight_bonus=self.bonus.value,
        )
        self.code = [code]
        self.record()

    def demonstrate(self) -> None:
        self.x, self.used = 2.0, ""
        self.bench.demonstrate([*[Grip(x=1)] * 240, *presses(0, 20, 4)])

    def record(self) -> None:
        if push := self.bench.player[_WALK].x:
            self.x = max(0, min(LENGTH, self.x + push * _SPEED))
            self.facing = 1 if push > 0 else -1
        self.candidates = [
            Candidate(name, abs(x - self.x), (x - self.x) * self.facing < 0, weight)
            for name, (x, weight) in THINGS.items()
        ]
        choice = self.chooser.update(self.candidates)
        if self.bench.player[_USE].pressed:
            self.used = f"the {choice}" if choice else "nothing"

    def terms(self, thing: Candidate[str]) -> tuple[float, int, int]:
        """What adds up to its cost: its distance, its being behind, and its weight."""
        penalty = self.penalty.value if thing.behind else 0
        return thing.distance, penalty, -thing.weight * self.bonus.value

    def is_in_reach(self, thing: Candidate[str]) -> bool:
        return thing.distance <= self.reach.value or thing.key == self.chooser.choice

    def reason(self) -> str:
        """Why the chooser chose as it did."""
        choice, near = self.chooser.choice, list(filter(self.is_in_reach, self.candidates))
        if not near:
            return "Nothing is in reach."
        nearest = min(near, key=lambda thing: (thing.distance, thing.key != choice))
        cheapest = min(near, key=lambda thing: (sum(self.terms(thing)), thing.key != choice))
        if cheapest.key != choice:
            return f"The {choice} stays: the {cheapest.key} does not beat it by the margin."
        if nearest.key != choice:
            why = "is behind" if self.terms(nearest)[1] > self.terms(cheapest)[1] else "weighs less"
            return f"The {choice} wins: the {nearest.key} is nearer, but {why}."
        return f"The {choice} wins: it is the nearest."
