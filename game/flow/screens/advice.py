"""After a loss to the CPU: what did the most damage, and how to answer it."""

from typing import NamedTuple

from game.fight.data import Move
from game.fight.props import move_named
from game.flow.match import Match


class Advice(NamedTuple):
    cause: str
    answer: str
    lesson: str  # the name of the one that teaches it


def advice_for(match: Match) -> Advice | None:
    """None unless a person has lost to the CPU, and been hit."""
    winner = match.fight.winner
    if winner is None or winner in match.sides or not match.sides:
        return None
    for name, damage in match.tallies[winner].damage.most_common(1):
        move = move_named(match.fight.setup.fighters[winner], name)
        share = damage / match.tallies[winner].damage.total()
        return Advice(f"{move.title} did {share:.0%} of the damage.", *_answer_to(move))
    return None


def _answer_to(move: Move) -> tuple[str, str]:
    if move.grab and move.kind == "throw":
        return "Press Throw as you are caught.", "throw_break"
    if move.grab:
        return "No block stops it: jump, or back away.", "move"
    if move.shot:
        return "Block it, jump over it, or turn it back.", "first_steps"
    if move.stance == "air":
        return "Block standing, or hit them as they fall.", "anti_air"
    if any(hit.level == "low" for hit in move.hits):
        return "It is low: hold down and back.", "block"
    return "Hold back to block it, and then hit them.", "block"
