"""`duel.p1` and `duel.p2`."""

from collections.abc import Callable
from typing import Protocol

from game.scripting import facts
from game.scripting.parse.tokens import LAST_TICK
from game.scripting.plain_errors import plain_errors
from game.scripting.play.combo import ComboResult, lines_of, plan
from game.scripting.play.run import Run
from game.scripting.trace import PlayerState
from game.storage.settings import PLAYERS


class Clock(Protocol):
    """What a player needs of the `duel` fixture."""

    def send(self, *lines: str) -> None: ...

    def step(self, ticks: int = 1) -> None: ...


class Duellist:
    """One player: their hands, and their fighter as it is on the latest tick."""

    def __init__(self, duel: Clock, run: Callable[[], Run], seat: int) -> None:
        self._duel, self._run, self._seat = duel, run, seat

    def __repr__(self) -> str:
        return f"duel.{PLAYERS[self._seat]}"

    @plain_errors
    def do(self, notation: str, *, pace: int = 2) -> None:
        """Play notation such as "236P", at `pace` ticks a step. The next tick releases it."""
        self._perform(f"do pace {pace} {notation}")

    @plain_errors
    def hold(self, held: str, ticks: int) -> None:
        """Hold one direction and any buttons, such as "6" or "2K". 6 is forward."""
        self._perform(f"hold {held.replace(' ', '')} {ticks}")

    @plain_errors
    def combo(self, notation: str) -> ComboResult:
        """Find the timing of a combo such as "H then P > 623P", and play it to its last hit.

        Raises AssertionError if no timing makes it a true combo.
        """
        __tracebackhide__ = True
        place = f"{self!r}.combo({notation!r})"
        if self._run().devices.players[self._seat].busy:
            self._duel.send(f"{PLAYERS[self._seat]} hold 5 1")  # let go of the last input
        timed = plan(self._run(), self._seat, notation, place)
        for line in lines_of(timed):
            self._perform(line)
        fight = self._run().app.fight
        fighter = fight.fighters[self._seat] if fight else None
        result = ComboResult(fighter.combo_hits, fighter.combo_damage) if fighter else None
        if result is None or result != (timed.hits, timed.damage):
            cause = f"the timing for {timed.hits} hits was played, but something else interfered"
            raise AssertionError(f"{place}: {cause}")
        return result

    @property
    def state(self) -> str | None:
        """What the fighter is doing: one of `facts.STATES`."""
        return facts.state(fight, self._seat) if (fight := self._run().app.fight) else None

    @property
    def x(self) -> int | None:
        """The fighter's place: 0 is the stage's centre, and right is positive."""
        return self._number("x")

    @property
    def combo_hits(self) -> int | None:
        """The hits of the latest combo that this fighter made."""
        return self._number("combo_hits")

    @property
    def advantage(self) -> int | None:
        """Frame advantage after this fighter's latest hit or blocked attack, once both are free."""
        return self._number("advantage")

    @property
    def rounds_won(self) -> int | None:
        return self._number("rounds_won")

    @property
    def move(self) -> str | None:
        """The name of the move that is under way, or None."""
        fight = self._run().app.fight
        move = fight.fighters[self._seat].move if fight else None
        return move.name if move else None

    @property
    def moves(self) -> list[str]:
        """The names of all the moves that have started, in order."""
        started = self._run().trace.find(0, LAST_TICK, PLAYERS[self._seat], "move")
        return [entry.value for entry in started]

    @property
    def meter(self) -> int | None:
        return self._number("meter")

    @property
    def health(self) -> int | None:
        return self._state.health

    @property
    def direction(self) -> int:
        return self._state.direction

    @property
    def device(self) -> str | None:
        return self._state.device

    @property
    def holding(self) -> str | None:
        return self._state.holding

    @property
    def context(self) -> str:
        return self._state.context

    @property
    def aim(self) -> str:
        return self._state.aim

    @property
    def _state(self) -> PlayerState:
        return self._run().tracer.player(self._seat)

    def _number(self, name: str) -> int | None:
        fight = self._run().app.fight
        return facts.NUMBERS[name](fight, self._seat) if fight else None

    def _perform(self, line: str) -> None:
        self._duel.send(f"{PLAYERS[self._seat]} {line}")
        while not self._run().devices.players[self._seat].is_on_last_tick:
            self._duel.step()
