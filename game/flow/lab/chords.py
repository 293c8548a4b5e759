"""The four chord strategies, side by side on the same two presses."""

from game.flow.lab.bench import FIRST, SECOND, Bench, Grip
from game.flow.lab.experiment import PATIENCE, ButtonExperiment, Lane
from game.flow.lab.knobs import Knob, part, ticks
from input_core import Action, Chord, ChordStrategy, MappingContext

_ONE, _TWO = Action("button 1"), Action("button 2")
_HELD = 8  # ticks for which the demonstration holds each button


class Chords(ButtonExperiment):
    """Its timeline starts at a press, and stands still once all is let go and decided."""

    title, guide = "Chords", "gestures.md"
    about = (
        "Two fingers seldom land on one tick. So nobody knows yet whether a first press is alone, "
        "and each strategy pays for that. This game's throw uses Pre-empt, so no punch is late."
    )
    demonstration_help = "The virtual pad presses button 1 and then button 2. Try it yourself too."

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.late = Knob(
            "2 is late by", ticks(0, 12), "2 ticks",
            "For Show me. No hand can choose its gap to a tick, so try each side of the window.",
        )  # fmt: skip
        self.window = Knob(
            "Window", ticks(0, 10), "3 ticks",
            "How late the second button may be. A wider window forgives more, and makes Delay "
            "slower for every single press.",
        )  # fmt: skip
        self.knobs = (self.late, self.window)
        self.strategies = {
            strategy: (Lane("1"), Lane("2"), Lane("1+2")) for strategy in ChordStrategy
        }
        self.lanes = [lane for lanes in self.strategies.values() for lane in lanes]
        self.elapsed = -1  # ticks from the first press to the newest on the timeline
        self.window_shown = self.window.value  # as it was at that press

    def set_up(self) -> None:
        self.demonstrate()  # so that a knob's effect shows at once

    def demonstrate(self) -> None:
        """On new actions, so that no press of an earlier take is still waiting in them."""
        context = MappingContext("chords").map(_ONE, FIRST).map(_TWO, SECOND)
        self.code = []
        for strategy, lanes in self.strategies.items():
            chord, code = part(Chord, _ONE, _TWO, window_ticks=self.window.value, strategy=strategy)
            self.code.append(code)
            triggers = chord.alone(_ONE), chord.alone(_TWO), chord
            for lane, trigger in zip(lanes, triggers, strict=True):
                lane.action = Action(f"{strategy.value} {lane.label}", triggers=[trigger])
                context.map(lane.action)
        self._use(context)
        late = self.late.value
        take = [Grip(tick < _HELD, tick >= late) for tick in range(late + _HELD)]
        self.bench.demonstrate([Grip(), *take])
        self.still_ticks = PATIENCE

    def update(self) -> None:
        player = self.bench.player
        if self.still_ticks >= PATIENCE:
            if not (player[_ONE].pressed or player[_TWO].pressed):
                return
            for track in self.tracks():
                track.clear()
            self.elapsed, self.window_shown = -1, self.window.value
        self.record()
        self.elapsed += 1
        self.still_ticks = 0 if self.is_stirring() else self.still_ticks + 1
