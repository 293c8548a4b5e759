"""What must hold between a fighter's fields, beyond the type and range of each."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from game.fight.commands import command_of
from game.fight.data import COMMON_STANCES, RELEASE, Box, Charge, FighterData, Grab, Move, TickRange
from game.fight.record import KICK, PUNCH
from input_core import NotationError
from input_core.gestures import Form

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
    for message in mistakes_in(fighter):
        raise BadFighter(message)


def mistakes_in(fighter: FighterData) -> Iterator[str]:
    """A message for each mistake, with the move, the field and the cause."""
    for field, cause in _fighter_faults(fighter):
        yield f"field '{field}': {cause}"
    yield from mistakes_in_moves(fighter.moves, fighter.moves)
    for name, move in fighter.moves.items():
        if _has_command(move):
            for field, cause in _link_faults(fighter, move):
                yield f"move '{name}': field '{field}': {cause}"


def mistakes_in_moves(moves: Mapping[str, Move], names: Collection[str]) -> Iterator[str]:
    """Those that can be found without a whole fighter. `names` includes any unreadable moves."""
    for name in REQUIRED_MOVES:
        if name not in names:
            others = [each for each in names if each not in REQUIRED_MOVES]
            close = get_close_matches(name, others, n=1)
            hint = f"; is '{close[0]}' meant to be it?" if close else ""
            yield f"field 'moves': every fighter needs a move called '{name}'{hint}"
    for name, move in moves.items():
        for field, cause in _move_faults(name, move, names):
            yield f"move '{name}': field '{field}': {cause}"
    commanded = list(filter(_has_command, moves.values()))
    yield from _shared_commands(commanded)
    yield from _endless_cancels(commanded)


def _has_command(move: Move) -> bool:
    try:
        command_of(move)
    except NotationError:
        return False
    return True


def _fighter_faults(fighter: FighterData) -> Iterator[Fault]:
    for stance in COMMON_STANCES:
        yield from _box_faults(f"body.{stance}", getattr(fighter.body, stance))
    for name, own in fighter.stances.items():
        yield from _box_faults(f"stances.{name}.body", own.body)
        if name in COMMON_STANCES:
            yield f"stances.{name}", "every fighter has this stance already; choose another name"
    if fighter.jump.forward < 0 or fighter.jump.up < 1:
        yield "jump", "must be [forward, up], with forward 0 or more and up 1 or more"


def _move_faults(name: str, move: Move, names: Collection[str]) -> Iterator[Fault]:
    if name != move.name or name in _RESERVED_NAMES:
        yield "name", "belongs to another move, or to one that the game gives every fighter"
    if move.kind == "prop":
        yield "kind", f"must be one of {', '.join(_CANCEL_KINDS)}"
    if move.shortcut == 1 and move.kind != "defence":
        yield "shortcut", "1 is the low block, so it belongs to the defence"
    if move.shortcut not in (None, 1, 3) and move.kind not in ("special", "super"):
        yield "shortcut", "only a special or a super can have one, except for the anti-air's 3"
    yield from _command_faults(move)
    yield from _timeline_faults(move)
    if move.grab:
        yield from _carry_faults(move, move.grab)
    known = sorted({*names, *_CANCEL_KINDS})
    for target in move.cancel:
        if target not in known:
            close = get_close_matches(target, known, n=1)
            kinds = f"the kinds are {', '.join(_CANCEL_KINDS)}"
            hint = f"the nearest is '{close[0]}'" if close else kinds
            yield "cancel", f"no move or kind is called '{target}'; {hint}"


def _link_faults(fighter: FighterData, move: Move) -> Iterator[Fault]:
    """In how a move is tied to the fighter's stances and other moves."""
    yield from _stance_faults(fighter, move)
    if move.charge:
        yield from _charge_faults(fighter, move, move.charge)
    if command_of(move).is_release:
        yield from _release_faults(fighter, move)
    if move.follow_up and not any(move.name in other.cancel for other in fighter.moves.values()):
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


def _stance_faults(fighter: FighterData, move: Move) -> Iterator[Fault]:
    stances = [*COMMON_STANCES, *fighter.stances]
    if move.stance not in stances:
        yield "stance", f"must be one of {', '.join(stances)}{_nearest(move.stance, stances)}"
    if move.enters and move.enters not in fighter.stances:
        hint = _nearest(move.enters, fighter.stances)
        yield "enters", f"the file has no [stances.{move.enters}]{hint}"
    if move.enters and move.stance == "air":
        yield "enters", "an air move cannot enter a stance"
    ways_in = (each for each in fighter.moves.values() if each.stance != move.stance)
    if move.own_stance and not any(each.enters == move.stance for each in ways_in):
        yield "stance", f"no move `enters` '{move.stance}', so this one could never come out"


def _charge_faults(fighter: FighterData, move: Move, charge: Charge) -> Iterator[Fault]:
    if command_of(move).form not in (Form.BUTTON, Form.MOTION) or not command_of(move).button:
        yield "charge", "the command must end with a press of one button: P, K or H"
    if move.stance == "air":
        yield "charge", "an air move cannot be charged"
    # Whatever happens on the tick that it waits on would go on for the whole charge.
    starts = [each.at for each in (*move.hits, move.shot, move.grab) if each]
    if charge.at >= (first := min([*starts, *(each.at for each in move.travel), move.ticks])):
        yield "charge.at", f"must be before tick {first}, when the move strikes, travels or ends"
    if move.invulnerable and move.invulnerable.covers(charge.at):
        yield "charge.at", "must be outside `invulnerable`, or the fighter could never be hit"
    if any(earlier.ticks >= later.ticks for earlier, later in pairwise(charge.levels)):
        yield "charge.levels", "each level must take more ticks than the one before"
    for _, name in charge.levels:
        if name not in fighter.moves:
            yield "charge.levels", f"no move is called '{name}'{_nearest(name, fighter.moves)}"
        elif fighter.moves[name].command.strip().lower() != RELEASE:
            yield "charge.levels", f"'{name}' must have `command = \"{RELEASE}\"`"


def _release_faults(fighter: FighterData, move: Move) -> Iterator[Fault]:
    charges = [each.charge for each in fighter.moves.values() if each.charge]
    if not any(level.move == move.name for charge in charges for level in charge.levels):
        yield "command", "no move names this one in its `charge`, so it could never come out"
    if move.shortcut:
        yield "shortcut", "belongs on the move that is charged"


def _nearest(typed: str, names: Iterable[str]) -> str:
    close = get_close_matches(typed, list(names), n=1)
    return f"; the nearest is '{close[0]}'" if close else ""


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


def _shared_commands(moves: Iterable[Move]) -> Iterator[str]:
    """Of two moves with one input, the second could never come out."""
    owners: dict[tuple[object, ...], str] = {}
    for move in moves:
        command = command_of(move)
        if move.follow_up or command.is_release or move.kind == "defence":
            continue
        stance = move.stance if move.kind == "normal" else move.own_stance or move.stance == "air"
        inputs = {"command": (command.form, command.notation.text, move.kind == "super")}
        for field, value in {**inputs, "shortcut": move.shortcut}.items():
            owner = owners.setdefault((value, stance), move.name)
            if value and owner != move.name:
                yield f"move '{move.name}': field '{field}': '{owner}' has the same"


def _endless_cancels(moves: Collection[Move]) -> Iterator[str]:
    sources = {to.name: [move.name for move in moves if move.cancels_into(to)] for to in moves}
    try:
        TopologicalSorter(sources).prepare()
    except CycleError as error:
        loop = error.args[1]
        cause = f"the cancels loop for ever: {' > '.join(loop)}"
        yield f"move '{loop[0]}': field 'cancel': {cause}"
