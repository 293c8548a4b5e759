"""`--explain`: each input's way from its control to an action, a record and a fighter."""

from collections.abc import Iterator

from game.fight.record import BUTTONS, InputRecord
from game.scripting.play.run import Run
from game.storage.settings import PLAYERS
from input_core import Inspector
from input_core.testing.trace import TraceEntry


class Explainer:
    """Explains one tick. Make it just before the tick, and call `finish` just after."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._inspector = Inspector(run.app.input)

    def finish(self) -> list[TraceEntry]:
        run = self._run
        journeys = self._inspector.at(run.app.input.now)
        self._inspector.detach()
        said = [(journey.device, str(journey).partition(" ")[2]) for journey in journeys]
        said = said or [("game", "no control is in use on this tick")]
        return [
            TraceEntry(run.tick, who, "explain", text) for who, text in (*said, *self._in_fight())
        ]

    def _in_fight(self) -> Iterator[tuple[str, str]]:
        app = self._run.app
        if app.match is None:
            return
        if not app.happened.stepped:
            yield "game", f"the fight stands still under the screen '{app.screen.name}'"
            return
        for seat, record in enumerate(app.match.records):
            yield PLAYERS[seat], f"record: {_described(record)} -> {self._outcome(seat)}"
        for press in self._run.dead_presses(self._run.tick, self._run.tick):
            yield PLAYERS[press.seat], str(press).partition(" ")[2]

    def _outcome(self, seat: int) -> str:
        app = self._run.app
        assert app.fight
        own = [event for event in app.happened.fight_events if event.player == seat]
        told = [f"starts {event.value}" for event in own if event.kind == "move"]
        told += [event.text for event in own if event.kind == "missed"]
        fighter = app.fight.fighters[seat]
        if told:
            return "; ".join(told)
        if app.fight.phase != "fight":
            return f"locked by the cutscene '{app.fight.phase}'"
        doing = f"the move {fighter.move.name}" if fighter.move else f"the state {fighter.state}"
        frozen = f", frozen by a hit for {fighter.hitstop} more" if fighter.hitstop else ""
        return f"no move starts: tick {fighter.state_ticks} of {doing}{frozen}"


def _described(record: InputRecord) -> str:
    parts = [f"direction {record.direction} on screen"]
    for edge in ("pressed", "held", "released", "canceled"):
        if slots := [slot for slot, bit in BUTTONS.values() if getattr(record, edge) & bit]:
            parts.append(f"{edge} {'+'.join(slots)}")
    return ", ".join(parts)
