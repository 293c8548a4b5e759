"""Reads a combo, such as `jH then H then P > 623P`, as a list of links for one fighter."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.fight.commands import ATTACKS, command_of
from game.fight.data import FighterData, Move
from input_core import NotationError
from input_core.directions import axes
from input_core.gestures import Command, Form, Notation

MOST_LINKS = 20

Join = Literal["first", "cancel", "then"]  # how a link follows the one before

_JOIN = re.compile(r"(->|>|xx|~|\bthen\b)", re.IGNORECASE)
_JUMP = re.compile(r"j\.?\s*", re.IGNORECASE)


class BadCombo(ValueError):
    """A combo that is mistyped, or that names a move which the fighter does not have."""


class Link(NamedTuple):
    """One input of a combo."""

    text: str  # as it was written
    join: Join
    jumping: bool
    command: Command
    moves: tuple[Move, ...]  # those it could start; in `P > K > P`, the last P may finish P,K,P


def read_combo(text: str, fighter: FighterData) -> list[Link]:
    """The combo's links. `>`, `xx` and `~` cancel a move; `then` and a comma wait for its end."""
    links: list[Link] = []
    for join, written in _split(text, fighter):
        if len(links) == MOST_LINKS:
            raise BadCombo(f"a combo has at most {MOST_LINKS} links")
        place = f"link {len(links) + 1}"
        if not written:
            raise BadCombo(f"{place} is empty")
        jump = _JUMP.match(written)
        try:
            command = Command(written[jump.end() if jump else 0 :], buttons=ATTACKS)
        except NotationError as error:
            raise BadCombo(f"{place}: {error}") from None
        moves = _moves_for(command, bool(jump), links, fighter)
        if not moves:
            known = ", ".join(dict.fromkeys(move.command for move in fighter.moves.values()))
            raise BadCombo(f"{place}: {fighter.title} has no '{written}'; the moves are {known}")
        links.append(Link(written, join, bool(jump), command, moves))
    return links


def _split(text: str, fighter: FighterData) -> Iterator[tuple[Join, str]]:
    """Each link's text. Commas separate links, unless they spell a move's own sequence."""
    commands = {command_of(move).notation.text for move in fighter.moves.values()}
    words = ["", *_JOIN.split(text)]
    for word, part in zip(words[::2], words[1::2], strict=True):
        join: Join = "first" if not word else "then" if word.lower() == "then" else "cancel"
        is_one_move = "".join(part.split()).upper() in commands
        for written in [part] if is_one_move else part.split(","):
            yield join, written.strip()
            join = "then"


def _moves_for(
    command: Command, jumping: bool, earlier: list[Link], fighter: FighterData
) -> tuple[Move, ...]:
    notation, moves = command.notation, fighter.moves.values()
    found = [
        move
        for move in moves
        if (move.stance == "air") == jumping
        and command_of(move).form is command.form
        and _spelling(command_of(move).notation) == _spelling(notation)
        and (command.form is not Form.BUTTON or notation.steps)
    ]
    if not found and command.form is Form.BUTTON:
        # A normal's file gives a stance and a plain button. `2P` is P, crouching.
        is_down = bool(notation.steps) and axes(notation.steps[0].direction)[1] < 0
        stance = "air" if jumping else "crouch" if is_down else "stand"
        plain = Notation("", buttons=notation.buttons)
        found = [
            move
            for move in moves
            if (move.stance == stance or (earlier and (move.follow_up or move.own_stance)))
            and command_of(move).form is Form.BUTTON
            and _spelling(command_of(move).notation) == _spelling(plain)
        ]
    so_far = [*(link.command.notation for link in earlier), notation]
    return (*found, *(move for move in moves if _is_finished_by(move, so_far)))


def _spelling(notation: Notation) -> tuple[object, ...]:
    return notation.steps, notation.circles, frozenset(notation.buttons), notation.sequence


def _is_finished_by(move: Move, inputs: list[Notation]) -> bool:
    """Whether the last few links make the move's command between them, as 236P > 236P does."""
    wanted, last = command_of(move).notation, inputs[-1]
    if wanted.sequence:
        buttons = [each.buttons for each in inputs[-len(wanted.sequence) :]]
        return buttons == [(item,) for item in wanted.sequence]
    if not 0 < len(last.steps) < len(wanted.steps) or last.buttons != wanted.buttons:
        return False
    steps = tuple(step for each in inputs[-2:] for step in each.steps)
    return steps[-len(wanted.steps) :] == wanted.steps
