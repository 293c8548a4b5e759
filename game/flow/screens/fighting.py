"""A match, from its intro to its last KO."""

from __future__ import annotations

from collections.abc import Mapping

from game.cpu.opponent import Opponent
from game.fight.setup import Setup
from game.flow.app_state import AppState
from game.flow.input import virtual_player
from game.flow.match import Match
from game.flow.recorder import ReplayRecorder
from game.flow.screens.playing import Playing
from game.flow.screens.results import Results
from game.storage.replay_store import ReplayStore

_RESTS_EVERY = {"slower": 4, "half": 2}  # ticks
_WORTH_KEEPING = 600  # ticks; a match that is left sooner would only push out a better one


class Fighting(Playing):
    """A match. `cpus` has each CPU side's level, and `score` each side's matches won.

    The score is the caller's own list, so that it outlasts the match.
    """

    def __init__(
        self,
        app: AppState,
        setup: Setup,
        cpus: Mapping[int, str] | None = None,
        score: list[int] | None = None,
    ) -> None:
        super().__init__(app)
        self.cpus, self.score = cpus or {}, score or [0, 0]
        opponents = {
            side: Opponent(level, side, virtual_player.PAD, setup.seed + side)
            for side, level in self.cpus.items()
        }
        self.match = Match(setup, opponents, app.seating, app.note_step)
        self.match.recorder = ReplayRecorder(self.match.fight, self.cpus)
        self.name = setup.start

    def again(self) -> Fighting:
        before = self.match.fight.setup
        setup = Setup(
            fighters=before.fighters,
            stage=before.stage,
            seed=self.app.random.getrandbits(31),
            sides_swapped=before.sides_swapped,
            props=self.app.settings.props,
            rounds_to_win=before.rounds_to_win,
            round_seconds=before.round_seconds,
            handicap=before.handicap,
        )
        return type(self)(self.app, setup, self.cpus, self.score)

    def advance(self) -> None:
        fight = self.match.fight
        every = _RESTS_EVERY.get(self.app.settings.game_speed)
        rests = every is not None and fight.phase == "fight" and self.age % every == 0
        self.match.step(rests=rests)
        if fight.phase != "over":
            self.name = fight.phase
            return
        if fight.winner is not None:
            self.count(fight.winner)
        self._keep_replay()
        self.show_result()

    def count(self, winner: int) -> None:
        self.score[winner] += 1

    def show_result(self) -> None:
        self.app.open(Results(self.app, self.match, self.score, self.restart, self.leave))

    def closed(self) -> None:
        if self.match.recorder and self.match.recorder.ticks >= _WORTH_KEEPING:
            self._keep_replay()

    def _keep_replay(self) -> None:
        recorder, self.match.recorder = self.match.recorder, None
        if recorder:
            ReplayStore(self.app.home).add(recorder.replay())
