"""Finds the commands that never come out, by entering each in a fight."""

from collections.abc import Iterator

from game.combos import hands
from game.combos.notation import Link
from game.combos.rehearsal import Rehearsal
from game.fight.commands import command_of
from game.fight.data import Move
from game.fight.fight import Fight
from game.fight.record import IDLE
from game.fight.setup import Setup
from input_core.gestures import Form, InputFrame

_PACES = (3, 2, 1, 5, 8)  # ticks for each step


def hidden_moves(setup: Setup) -> Iterator[str]:
    """A message for each of the first fighter's moves from the ground that cannot be entered."""
    for move in setup.fighters[0].moves.values():
        needs_more = move.follow_up or move.stance != "stand" or move.kind == "defence"
        if needs_more or command_of(move).own_button:
            continue
        tries = [_started(setup, move, pace) for pace in _PACES]
        if not any(move in started for started in tries):
            instead = f"; '{tries[0][-1].name}' comes out first" if tries[0] else ""
            yield f"move '{move.name}': field 'command': it never comes out{instead}"


def _started(setup: Setup, move: Move, pace: int) -> list[Move]:
    rehearsal, timing = Rehearsal(Fight(setup), 0, lambda _: IDLE), setup.windows.timing()
    link = Link(move.command, "first", False, command_of(move).entry, (move,))
    if link.command.form is Form.MOTION:
        rehearsal.play([hands.resting([link])] * timing.charge_ticks)
    rehearsal.play(hands.entering([link], pace, timing) + [InputFrame()] * timing.buffer_ticks)
    return [each.move for each in rehearsal.log.started]
