"""Looks at the game after each tick, and makes the entries of its trace."""

from collections.abc import Iterable
from typing import NamedTuple

from game.fight.record import FULL_AIM
from game.flow.app import App
from game.flow.app_state import TickResult
from game.scripting import facts
from game.storage.settings import PLAYERS
from input_core.directions import NEUTRAL, relative
from input_core.testing.trace import TraceEntry

FIGHT_EVENTS = frozenset({"move", "hit", "blocked", "throw_break", "repel", "use", "missed"})
_STEERING = FULL_AIM // 4  # any less is a stick at rest


class PlayerState(NamedTuple):
    """The states that are traced for one player. The trace writes None as `none`."""

    direction: int = NEUTRAL
    device: str | None = None
    health: int | None = None
    holding: str | None = None
    context: str = "fight"
    aim: str = "level"


PLAYER_STATES = PlayerState._fields


class Tracer:
    """Makes trace entries, by comparing the game with how it was on the tick before."""

    def __init__(self, app: App, asked: Iterable[tuple[str, str]] = ()) -> None:
        self._app = app
        self._facts = dict.fromkeys(asked, "")  # the latest value of each that was asked for
        self._screen = ""
        self._players: list[PlayerState | None] = [None, None]
        self._rumbling: dict[str, bool] = {}

    def look(self, tick: int, happened: TickResult, pads: Iterable[str]) -> list[TraceEntry]:
        app = self._app
        entries = []
        for event in happened.fight_events:
            if event.kind in FIGHT_EVENTS and event.player is not None:
                entries.append(TraceEntry(tick, PLAYERS[event.player], event.kind, event.value))
        for seat in happened.low_batteries:
            entries.append(TraceEntry(tick, PLAYERS[seat], "warning", "battery"))
        if (screen := app.screen.name) != self._screen:
            self._screen = screen
            entries.append(TraceEntry(tick, "game", "screen", screen))
        for seat, before in enumerate(self._players):
            if (now := self.player(seat)) != before:
                self._players[seat] = now
                for place, value in enumerate(now):
                    if before is None or value != before[place]:
                        kind, text = PLAYER_STATES[place], str(value).lower()
                        entries.append(TraceEntry(tick, PLAYERS[seat], kind, text))
        for pad in pads:
            if (on := app.input.rumble.is_on(pad)) != self._rumbling.get(pad):
                self._rumbling[pad] = on
                entries.append(TraceEntry(tick, pad, "rumble", "on" if on else "off"))
        for about, was in self._facts.items():
            if (fact := facts.as_traced(app, *about)) != was:
                self._facts[about] = fact
                entries.append(TraceEntry(tick, *about, fact))
        return entries

    def player(self, seat: int) -> PlayerState:
        app = self._app
        seated = app.seating.seats[seat].device
        device = seated.name if seated else None
        if app.match is None:
            return PlayerState(device=device)
        fight = app.match.fight
        fighter = fight.fighters[seat]
        direction = NEUTRAL
        if fight.phase == "fight" and app.happened.stepped:
            direction = relative(fighter.direction, fighter.facing)
        elif fight.phase == "fight" and not app.screen.is_menu and (before := self._players[seat]):
            direction = before.direction  # between the steps of slow motion
        context, aim = "fight", "level"
        if fighter.mounted:
            context = "cannon"
            if abs(fighter.aim) >= _STEERING:
                aim = "up" if fighter.aim > 0 else "down"
        return PlayerState(direction, device, fighter.health, fighter.holding, context, aim)
