"""A fight in play: who moves each fighter, and the camera and rumble that follow it."""

from collections.abc import Callable, Mapping

from game.fight.events import FightEvent
from game.fight.fight import Fight, Snapshot
from game.fight.record import IDLE, SKIP, InputRecord
from game.fight.setup import Setup
from game.flow.camera import Camera
from game.flow.input import actions
from game.flow.input.backlog import Backlog
from game.flow.input.seating import Seating
from game.flow.input.virtual_player import Bot, VirtualPlayer
from game.flow.recorder import ReplayRecorder, apply_change
from game.flow.tally import Tally
from game.storage.replay import Change

# The heavy motor, the light one, and ticks.
_RUMBLE = {"light": (0.3, 0.6, 7), "medium": (0.6, 0.6, 10), "heavy": (1.0, 0.7, 16)}


class Match:
    """A fight and its players. A side with no bot is played by the seat of the same number."""

    def __init__(
        self,
        setup: Setup,
        bots: Mapping[int, Bot],
        seating: Seating,
        on_step: Callable[[list[FightEvent]], None],
    ) -> None:
        self.fight = Fight(setup)
        self.camera = Camera(self.fight)
        self.is_watched = True  # the camera moves only if it is
        self.virtual_players = {side: VirtualPlayer(each, side) for side, each in bots.items()}
        self.sides = tuple(side for side in (0, 1) if side not in bots)  # those that people play
        self.records = (IDLE, IDLE)  # those of the latest step
        self.cuts = 0  # jumps so far; the view starts afresh when it changes
        self.tallies = Tally(), Tally()
        self.recorder: ReplayRecorder | None = None
        self._backlogs = Backlog(), Backlog()
        self._seating, self._on_step = seating, on_step
        self._skips = [seating.player(seat)[actions.SKIP] for seat in (0, 1, None)]
        self._canceled: dict[int, int] = {}  # for each side, the buttons that `interrupt` ended

    @property
    def is_live(self) -> bool:
        """Whether people are playing it, and it is not over."""
        return bool(self.sides) and self.fight.phase != "over"

    def step(self, *, rests: bool = False) -> None:
        """One step of the fight, on this tick's input. If it `rests`, that input is kept."""
        records = {}
        for side in self.sides:
            records[side], backlog = self.record(side), self._backlogs[side]
            if rests or len(backlog):
                backlog.add(records[side])
                records[side] = IDLE if rests else backlog.take()
            else:
                backlog.follow(records[side])
        if rests:
            return
        first, second = (records.get(side) or self.record(side) for side in (0, 1))
        if self.fight.phase != "fight" and self.anyone_skips():
            first = first._replace(pressed=first.pressed | SKIP)
        self.play((first, second))

    def play(self, records: tuple[InputRecord, InputRecord]) -> None:
        """One step of the fight, on these records."""
        self.records = records
        if self.recorder:
            self.recorder.add(records)
        events = self.fight.step(records)
        self._on_step(events)
        if self.is_watched:
            looks = [self._seating.player(side)[actions.LOOK] for side in self.sides]
            self.camera.follow(self.fight, (sum(e.x for e in looks), sum(e.y for e in looks)))
        for event in events:
            self._rumble(event)
            for tally, fighter in zip(self.tallies, self.fight.fighters, strict=True):
                tally.add(event, fighter)

    def interrupt(self) -> None:
        """Skip this tick's step, as a device or the focus is lost. Its releases become cancels."""
        for side in self.sides:
            record = self.record(side)
            self._canceled[side] = record.released | record.canceled

    def restore(self, snapshot: Snapshot) -> None:
        self.fight.restore(snapshot)
        self.cut()

    def cut(self) -> None:
        """Start the camera and the view afresh, after the fight has jumped to another moment."""
        self.cuts += 1
        self.camera = Camera(self.fight)
        self.records = (IDLE, IDLE)

    def swap_sides(self) -> None:
        self._change("swap_sides")

    def set_props(self, on: bool) -> None:
        self._change("props_on" if on else "props_off")

    def _change(self, change: Change) -> None:
        apply_change(self.fight, change)
        if self.recorder:
            self.recorder.note(change)

    def record(self, side: int) -> InputRecord:
        """One side's input on this tick. Ask only once a tick."""
        if side in self.virtual_players:
            return self.virtual_players[side].record(self.fight)
        record = self._seating.controllers[side].record()
        if self._canceled and (canceled := self._canceled.pop(side, 0)):
            return record._replace(canceled=record.canceled | canceled)
        return record

    def anyone_skips(self) -> bool:
        return any(skip.triggered for skip in self._skips)

    def anyone_confirms(self) -> bool:
        """Whether the button that skips, if it is held, went down on this tick."""
        return any(skip.pressed for skip in self._skips)

    def _rumble(self, event: FightEvent) -> None:
        if event.kind == "hit" and (victim := 1 - (event.player or 0)) in self.sides:
            self._seating.player(victim).rumble(*_RUMBLE[event.weight])
