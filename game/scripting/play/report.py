"""What the pytest plugin's options are told of a run: `input_core/testing/reports/source.py`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from game.fight.props import SHARED_MOVES
from game.flow.app import App
from game.scripting.parse.expectations import Expectation
from game.scripting.parse.names import SCREENS
from game.scripting.parse.script import RULES
from game.scripting.play.rules import Rules
from game.scripting.play.run import Run
from game.scripting.trace import PLAYER_STATES, TraceEntry
from game.storage.fighters import fighter_names, load_fighter
from game.storage.settings import PLAYERS
from input_core import DeviceEvent, InputSystem

_STATES = (*PLAYER_STATES, "screen", "rumble")
_ALWAYS_SHOWN = ("screen", "health")


class RunReport:
    """A run that is over, with what was expected of it."""

    suffix = ".script"

    def __init__(
        self, run: Run, expected: Sequence[Expectation], rules: Rules | None = None
    ) -> None:
        self._run = run
        self._expected = [f"expect {each.text.removeprefix('expect ')}" for each in expected]
        self._expected += [f"expect {RULES}"] if rules else []
        self._end = max([0, run.tick, *(each.last for each in expected)])
        failures = [each.failure(run.trace) for each in expected if each.last <= run.tick]
        failures.append(rules.broken if rules else None)
        self.marked_tick = min((each[0] for each in failures if each), default=max(0, run.tick))

    def script(self) -> str:
        run = self._run
        events = [f"{tick} {line.text}" for tick, line in run.played]
        parts = run.setup.lines, events, [*self._expected, f"end {self._end}"]
        return "\n\n".join("\n".join(part) for part in parts if part) + "\n"

    def replay(
        self,
    ) -> Iterator[tuple[InputSystem, list[DeviceEvent], list[tuple[str, str, bool]]]]:
        # A state that never changes would only fill the page.
        changing = {entry[1:3] for entry in self._run.trace.between(1, self._run.tick)}
        for app, events, entries in self._played_again():
            facts = [
                (f"{who} {kind}", value, kind in _STATES)
                for _, who, kind, value in entries
                if kind not in _STATES or kind in _ALWAYS_SHOWN or (who, kind) in changing
            ]
            yield app.input, events, facts

    def coverage(self) -> dict[str, dict[str, bool]]:
        moves, screens = dict.fromkeys(_every_move(), False), dict.fromkeys(SCREENS, False)
        for app, _, entries in self._played_again():
            screens[app.screen.name] = True
            for entry in entries:
                if entry.kind == "move" and app.fight:
                    fighter = app.fight.setup.fighters[PLAYERS.index(entry.who)]
                    moves[_move_name(fighter.name, entry.value)] = True
        return {"moves": moves, "screens": screens}

    def _played_again(self) -> Iterator[tuple[App, list[DeviceEvent], list[TraceEntry]]]:
        """So a run need keep only its lines, and tests pay nothing unless a report is wanted."""
        again, lines = Run(self._run.setup), defaultdict(list)
        for tick, line in self._run.played:
            lines[tick].append(line)
        with suppress(Exception):  # a run that crashed does so again, on its last tick
            while again.tick < self._run.tick:
                events = again.prepare(lines[again.tick + 1])
                yield again.app, events, again.observe(again.app.tick(events))


@cache
def _every_move() -> list[str]:
    fighters = {name: load_fighter(name).moves for name in fighter_names()}
    return [
        _move_name(name, move) for name in fighters for move in (*fighters[name], *SHARED_MOVES)
    ]


def _move_name(fighter: str, move: str) -> str:
    return move if move in SHARED_MOVES else f"{fighter}.{move}"
