"""`duel.p1` and `duel.p2`."""

from collections.abc import Callable
from operator import methodcaller
from typing import Any

from game.scripting import facts
from game.scripting.parse.expectations import VALUES
from game.scripting.play.combo import ComboResult, lines_of, plan
from game.scripting.play.run import Run
from game.storage.settings import PLAYERS
from input_core.recording.words import LAST_TICK
from input_core.testing.names import Name, Names
from input_core.testing.plain_errors import plain_errors
from input_core.testing.stepping import Rig


def _fact(kind: str, about: str) -> Any:
    """A property of `Duellist` that reads this state. `about` is its docstring."""
    return property(methodcaller("_look", kind), doc=about)


class Duellist:
    """One player: their hands, and their fighter as it is on the latest tick."""

    def __init__(
        self,
        duel: Rig,
        run: Callable[[], Run],
        note_read: Callable[[str, str, Any], None],
        seat: int,
    ) -> None:
        self._duel, self._run, self._note_read, self._seat = duel, run, note_read, seat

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

    state = _fact("state", "What the fighter is doing: one of `facts.STATES`.")
    x = _fact("x", "The fighter's place: 0 is the stage's centre, and right is positive.")
    combo_hits = _fact("combo_hits", "The hits of the latest combo that this fighter made.")
    advantage = _fact("advantage", "Frame advantage after their latest hit or blocked attack.")
    rounds_won = _fact("rounds_won", "In this match.")
    meter = _fact("meter", "From 0 to 100.")
    health = _fact("health", "From 0 to 1000.")
    direction = _fact("direction", "The numpad digit that the fighter gets, 6 being forward.")
    device = _fact("device", "The name of the device in this seat.")
    holding = _fact("holding", "The prop in the fighter's hands.")
    context = _fact("context", "Whether they fight or work the cannon.")
    aim = _fact("aim", "Where the cannon is being steered.")

    @property
    def move(self) -> str | None:
        """The name of the move that is under way, or None."""
        fight, who = self._run().app.fight, PLAYERS[self._seat]
        move = fight.fighters[self._seat].move if fight else None
        self._note_read(who, "move", move and move.name)
        return Name(move.name, self._run().moves_of[who], f"a move of {who}") if move else None

    @property
    def moves(self) -> list[str]:
        """The names of all the moves that have started, in order."""
        who = PLAYERS[self._seat]
        started = [entry.value for entry in self._run().trace.find(0, LAST_TICK, who, "move")]
        self._note_read(who, "moves", started)
        return Names(started, self._run().moves_of[who], f"a move of {who}")

    @property
    def prompts(self) -> dict[str, str]:
        """The label that this player is shown for each slot, and for `confirm` and `back`."""
        seating = self._run().app.seating
        slots = (*seating.bindings(self._seat), "confirm", "back", "pause")
        return {slot: each.label for slot in slots if (each := seating.prompt(self._seat, slot))}

    def _look(self, kind: str) -> Any:
        """A state as the trace has it, with None for `none`."""
        run, seat = self._run(), self._seat
        if kind in facts.OF_A_PLAYER:
            value = facts.OF_A_PLAYER[kind](run.app.fight, seat) if run.app.fight else None
        else:
            value = getattr(run.tracer.player(seat), kind)
        self._note_read(PLAYERS[seat], kind, value)
        return Name(value, VALUES[kind], f"a value of '{kind}'") if type(value) is str else value

    def _perform(self, line: str) -> None:
        self._duel.send(f"{PLAYERS[self._seat]} {line}")
        while not self._run().devices.players[self._seat].is_on_last_tick:
            self._duel.step()
