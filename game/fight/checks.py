"""What must hold between a fighter's fields, beyond the type and range of each."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from game.fight.commands import command_of
from game.fight.data import Box, FighterData, Grab, Move, TickRange
from game.fight.record import KICK, PUNCH
from input_core import NotationError

_NORMALS = ("punch", "kick", "heavy")
REQUIRED_MOVES = (
    *(f"{prefix}{name}" for prefix in ("", "crouch_", "jump_") for name in _NORMALS),
    *("throw", "triple", "smash", "taunt", "dash", "backdash", "super"),
)
_RESERVED_NAMES = ("jump", "use", "staff_throw", "cannon_fire")
_CANCEL_KINDS = ("normal", "throw", "combo", "special", "super", "dash", "taunt")
_EARLIEST_NORMAL = 4  # until then, a throw's second button may still replace it
_EARLIEST_CARRY = 9  # until then, a throw may still be broken

Fault = tuple[str, str]  # a field, and what is wrong with it


class BadFighter(ValueError):
    """The message names the move, the field and the cause."""


def check_fighter(fighter: FighterData) -> None:
    for field, cause in _fighter_faults(fighter):
        raise BadFighter(f"field '{field}': {cause}")
    for name, move in fighter.moves.items():
        for field, cause in _move_faults(fighter, name, move):
            raise BadFighter(f"move '{name}': field '{field}': {cause}")
    _check_commands_differ(fighter.moves.values())
    _check_cancels_end(fighter.moves.values())


def _fighter_faults(fighter: FighterData) -> Iterator[Fault]:
    for stance in ("stand", "crouch", "air"):
        yield from _box_faults(f"body.{stance}", getattr(fighter.body, stance))
    if fighter.jump.forward < 0 or fighter.jump.up < 1:
        yield "jump", "must be [forward, up], with forward 0 or more and up 1 or more"
    for name in REQUIRED_MOVES:
        if name not in fighter.moves:
            others = [each for each in fighter.moves if each not in REQUIRED_MOVES]
            close = get_close_matches(name, others, n=1)
            hint = f"; is '{close[0]}' meant to be it?" if close else ""
            yield "moves", f"every fighter needs a move called '{name}'{hint}"


def _move_faults(fighter: FighterData, name: str, move: Move) -> Iterator[Fault]:
    if name != move.name or name in _RESERVED_NAMES:
        yield "name", "belongs to another move, or to one that the game gives every fighter"
    if move.kind == "prop":
        yield "kind", f"must be one of {', '.join(_CANCEL_KINDS)}"
    if move.shortcut and move.kind not in ("special", "super"):
        yield "shortcut", "only a special or a super can have one"
    yield from _command_faults(move)
    yield from _timeline_faults(move)
    if move.grab:
        yield from _carry_faults(move, move.grab)
    known = sorted({*fighter.moves, *_CANCEL_KINDS})
    for target in move.cancel:
        if target not in known:
            close = get_close_matches(target, known, n=1)
            kinds = f"the kinds are {', '.join(_CANCEL_KINDS)}"
            hint = f"the nearest is '{close[0]}'" if close else kinds
            yield "cancel", f"no move or kind is called '{target}'; {hint}"
    if move.follow_up and not any(name in other.cancel for other in fighter.moves.values()):
        yield "follow_up", "no move names this one in its `cancel`, so it could never come out"


def _command_faults(move: Move) -> Iterator[Fault]:
    try:
        command = command_of(move)
    except NotationError as error:
        yield "command", str(error) if move.command else "is missing"
        return
    if command.own_button == "use":
        yield "command", "Use belongs to the props"
    if move.kind == "normal" and move.stance != "air" and command.button in (PUNCH, KICK):
        for index, hit in enumerate(move.hits):
            if hit.at < _EARLIEST_NORMAL:
                cause = f"must be {_EARLIEST_NORMAL} or more, to leave time for a throw's chord"
                yield f"hits[{index}].at", cause


def _timeline_faults(move: Move) -> Iterator[Fault]:
    last_ticks = {f"travel[{index}]": thrust.at for index, thrust in enumerate(move.travel)}
    boxes = {"hurt": move.hurt} if move.hurt else {}
    for index, hit in enumerate(move.hits):
        last_ticks[f"hits[{index}].at"], boxes[f"hits[{index}].box"] = hit.end - 1, hit.box
    if shot := move.shot:
        last_ticks["shot.at"], boxes["shot.box"] = shot.at, shot.box
    if grab := move.grab:
        last_ticks["grab.at"], boxes["grab.box"] = grab.at + grab.active - 1, grab.box
    for field in move.__struct_fields__:
        if isinstance(span := getattr(move, field), TickRange):
            last_ticks[field] = span.last
            if span.first > span.last:
                yield field, "must be [first, last], with the earlier tick first"
    for field, tick in last_ticks.items():
        if tick >= move.ticks:
            yield field, f"reaches tick {tick}, but the move's last tick is {move.ticks - 1}"
    for field, box in boxes.items():
        yield from _box_faults(field, box)


def _carry_faults(move: Move, grab: Grab) -> Iterator[Fault]:
    if any(earlier.at >= later.at for earlier, later in pairwise(grab.carry)):
        yield "grab.carry", "each waypoint's tick must be later than the one before"
    if move.kind == "throw" and grab.carry[0].at < _EARLIEST_CARRY:
        yield "grab.carry", f"must begin on tick {_EARLIEST_CARRY} or later, to allow a break"


def _box_faults(field: str, box: Box) -> Iterator[Fault]:
    if box.left >= box.right or box.bottom >= box.top:
        yield field, "must be [left, bottom, right, top], with left < right and bottom < top"


def _check_commands_differ(moves: Iterable[Move]) -> None:
    """Of two moves with one input, the second could never come out."""
    owners: dict[tuple[object, ...], str] = {}
    for move in moves:
        if move.follow_up:
            continue
        command = command_of(move)
        stance = move.stance if move.kind == "normal" else move.stance == "air"
        inputs = {"command": (command.form, command.notation.text, move.kind == "super")}
        for field, value in {**inputs, "shortcut": move.shortcut}.items():
            owner = owners.setdefault((value, stance), move.name)
            if value and owner != move.name:
                raise BadFighter(f"move '{move.name}': field '{field}': '{owner}' has the same")


def _check_cancels_end(moves: Collection[Move]) -> None:
    sources = {to.name: [move.name for move in moves if move.cancels_into(to)] for to in moves}
    try:
        TopologicalSorter(sources).prepare()
    except CycleError as error:
        loop = error.args[1]
        cause = f"the cancels loop for ever: {' > '.join(loop)}"
        raise BadFighter(f"move '{loop[0]}': field 'cancel': {cause}") from error
