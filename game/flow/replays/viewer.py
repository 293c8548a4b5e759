"""Shows a replay: it plays, pauses, steps and seeks."""

from game.fight.fight import TICKS_PER_SECOND
from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.input.history import InputHistory
from game.flow.match import Match
from game.flow.replays import wording
from game.flow.replays.playback import Playback
from game.storage.replay import Replay
from input_core import Action

SKIP_SECONDS = 3
SLOWDOWNS = (1, 2, 4, 8)
BAR_LEFT, BAR_RIGHT, BAR_Y, _BAR_REACH = 70, 1210, 68, 26  # the mouse needs to know

_MOST_STEPS = 180  # in one tick, over new ground, so that a long seek does not freeze the window
_HISTORY_TICKS = 1800  # read back after a seek; enough to fill the history
_WARNING_TICKS = 600


class Viewer(Screen):
    name = "replay"
    match: Match

    def __init__(self, app: AppState, replay: Replay) -> None:
        super().__init__(app)
        self.replay = replay
        self.match = Match(replay.tape.setup, {}, app.seating, app.note_step)
        self.match.sides = ()  # no seat plays it
        self.playback = Playback(replay, self.match.fight)
        self.histories = InputHistory(), InputHistory()
        self.paused = False
        self.slowdown = 1
        self._sought: int | None = None  # where a seek is still going
        self._dragging = False
        if warning := wording.rules_warning(replay.summary):
            app.notify(warning, _WARNING_TICKS)

    @property
    def position(self) -> int:
        """Where it is, or is about to be."""
        return self.playback.position if self._sought is None else self._sought

    @property
    def at_end(self) -> bool:
        return self.position == self.playback.length

    def update(self) -> None:
        for intent in self.app.intents():
            if intent.action is actions.BACK:
                self.app.cue("menu_back")
                self.app.close()
                return
            self._obey(intent.action)
        if self._dragging:
            self._drag()
        if self._sought is not None:
            self._go_towards(self._sought)
        elif not (self.paused or self._dragging or self.age % self.slowdown):
            self._step()

    def lose_focus(self) -> None:
        self.paused = True

    def seek(self, position: int) -> None:
        position = max(0, min(self.playback.length, position))
        if position != self.position:
            self._sought = position

    def _obey(self, action: Action) -> None:
        if action in (actions.LEFT, actions.RIGHT):
            self._move(1 if action is actions.RIGHT else -1)
        elif action in (actions.UP, actions.DOWN):
            slower = SLOWDOWNS.index(self.slowdown) + (1 if action is actions.DOWN else -1)
            self.slowdown = SLOWDOWNS[max(0, min(len(SLOWDOWNS) - 1, slower))]
        elif action is actions.CLICK and self._points_at_the_bar():
            self._dragging = True
        elif self.at_end:
            self.seek(0)
            self.paused = False
        else:
            self.paused = not self.paused

    def _move(self, way: int) -> None:
        if not self.paused:
            self.seek(self.position + way * SKIP_SECONDS * TICKS_PER_SECOND)
        elif way > 0 and self._sought is None:
            self._step()
        else:
            self.seek(self.position + way)

    def _points_at_the_bar(self) -> bool:
        x, y = self.app.input.pointer
        return abs(y - BAR_Y) <= _BAR_REACH and BAR_LEFT - _BAR_REACH <= x <= BAR_RIGHT + _BAR_REACH

    def _drag(self) -> None:
        share = (self.app.input.pointer[0] - BAR_LEFT) / (BAR_RIGHT - BAR_LEFT)
        self.seek(round(share * self.playback.length))
        self._dragging = self.app.seating.player(None)[actions.DRAG].triggered

    def _step(self) -> None:
        if self.at_end or self.app.happened.stepped:  # two people may ask on one tick
            return
        self.playback.step(self.match.play)
        for history, record in zip(self.histories, self.match.records, strict=True):
            history.add(record)

    def _go_towards(self, position: int) -> None:
        playback = self.playback
        playback.seek(min(position, playback.reached + _MOST_STEPS))
        self.match.cut()
        if playback.position == position:
            self._sought = None
            self.histories = self._history(0), self._history(1)

    def _history(self, side: int) -> InputHistory:
        history, now = InputHistory(), self.playback.position
        for records in self.playback.records[max(0, now - _HISTORY_TICKS) : now]:
            history.add(records[side])
        return history
