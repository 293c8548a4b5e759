"""What a fighter can do now, and starting it: moves, cancels, walking, crouching and jumping."""

from functools import partial

from game.fight import cannon, props, stances, states
from game.fight.command_input import Buffered, CommandInput
from game.fight.commands import MoveCommand, command_of
from game.fight.data import FULL_METER, Move
from game.fight.fighter import BLOCKING, FREE, Fighter, FighterState
from game.fight.record import HEAVY
from game.fight.world import World
from input_core.directions import axes
from input_core.gestures import Priority

CANCEL_TICKS = 8  # after a hit or block, not counting its freeze
SUPER_FLASH_TICKS = 30
SPECIAL_METER = 3  # earned by starting a special

_READY = FREE | {FighterState.AIR, FighterState.EATING}
_TAKES_COMMANDS = (
    _READY | BLOCKING | {FighterState.MOVE, FighterState.JUMP_SQUAT, FighterState.CANNON}
)
_UP_DIAGONALS = (7, 9)
_SPECIALS = ("special", "super")


def start_next_move(world: World, fighter: Fighter, commands: CommandInput) -> None:
    """Start the best command that is waiting; failing that, follow the direction held."""
    if fighter.state not in _TAKES_COMMANDS:
        return
    if (
        fighter.state is FighterState.JUMP_SQUAT
        and fighter.state_ticks >= states.JUMP_SQUAT_TICKS
        and not (fighter.meter == FULL_METER and commands.reader.circling)
    ):
        states.take_off(fighter)
    if commands.reader.waiting and (taken := commands.take(partial(can_do, world, fighter))):
        command, entered = taken
        if command.move is props.USE:
            props.use(world, fighter)
        else:
            _start_command(world, fighter, command, entered)
    if fighter.state in FREE:
        _steer(world, fighter)
    elif fighter.direction in _UP_DIAGONALS and fighter.state is FighterState.JUMP_SQUAT:
        # Up often lands a tick before the side that was meant to go with it.
        fighter.jump_direction = axes(fighter.direction)[0]


def can_do(world: World, fighter: Fighter, command: MoveCommand) -> bool:
    """Whether the fighter can start this command's move now."""
    move = command.move
    if move is props.USE:
        return props.can_use(fighter)
    if fighter.mounted != (move is cannon.FIRE) or not _is_open_to(world, fighter, command):
        return False
    if fighter.mounted and cannon.ridden_by(world, fighter).cooldown:
        return False
    if not stances.allows(fighter, move) or (move.stance == "air") != fighter.airborne:
        return False
    if move.cost:
        return fighter.meter >= move.cost
    return not move.shot or not any(
        each.owner == fighter.player and each.name == move.name for each in world.projectiles
    )


def _is_open_to(world: World, fighter: Fighter, command: MoveCommand) -> bool:
    """Whether what the fighter is doing gives way to this command."""
    move, state, current = command.move, fighter.state, fighter.move
    if state is FighterState.MOVE and current:
        return _cancels(fighter, current, move) or _overrides(world, fighter, current, command)
    if move.follow_up:
        return False
    if state in BLOCKING:
        return move.kind == "defence"
    if state is FighterState.JUMP_SQUAT:
        return move.kind in _SPECIALS
    return state in _READY or state is FighterState.CANNON


def _cancels(fighter: Fighter, current: Move, move: Move) -> bool:
    """Whether the fighter's file lets `move` cancel `current` on this tick."""
    if not current.cancels_into(move):
        return False
    if current.cancel_window:
        return fighter.during(current.cancel_window)
    return fighter.contact_tick >= 0 and fighter.state_ticks - fighter.contact_tick <= CANCEL_TICKS


def _overrides(world: World, fighter: Fighter, current: Move, command: MoveCommand) -> bool:
    """Whether the command replaces an attack that one of its own earlier presses started."""
    if command.move.follow_up:
        return False
    if command.move.kind in ("throw", "defence"):
        return _is_unsettled(world, fighter)
    begun = command_of(current).notation.sequence if command.move.sequence_ticks else ()
    if begun and current is not command.move and command.notation.sequence[: len(begun)] == begun:
        return True  # as P,K,P is the beginning of P,K,P,4,6,4
    if current.kind != "normal":
        return False
    if command.priority <= Priority.MOTION:  # fingers drummed across the buttons
        return _is_unsettled(world, fighter)
    if command.priority is Priority.HOLD:
        return command_of(current).button == command.button
    return command.priority in (Priority.MASH, Priority.SEQUENCE)


def _is_unsettled(world: World, fighter: Fighter) -> bool:
    """Whether the attack is so new that a second button may still change what it meant."""
    early = fighter.state_ticks <= world.setup.windows.chord and fighter.contact_tick < 0
    return fighter.replaceable and early


def _start_command(world: World, fighter: Fighter, command: MoveCommand, entered: Buffered) -> None:
    move, from_neutral = command.move, fighter.state in _READY
    if fighter.state is FighterState.EATING:
        fighter.prop = None
    if fighter.swinging and _is_unsettled(world, fighter):
        props.take_back_swing(fighter)
    world.start_move(fighter, move)
    fighter.by_shortcut = entered.by_shortcut and move.kind in _SPECIALS  # only they are weakened
    fighter.meter -= move.cost
    fighter.replaceable = from_neutral and Priority.CHORD < command.priority < Priority.LAST
    side, _ = axes(entered.direction or fighter.direction)
    fighter.backward = move.kind == "throw" and side == -fighter.facing
    if move.kind == "normal" and command.button == HEAVY and not move.own_stance:
        props.swing_staff(fighter)
    elif move.kind == "special":
        fighter.gain_meter(SPECIAL_METER)
    elif move.kind == "super":
        world.flash = SUPER_FLASH_TICKS
        world.report("super_flash", fighter, move.name, "heavy")


def _steer(world: World, fighter: Fighter) -> None:
    side, height = axes(fighter.direction)
    fighter.speed_x = 0
    if height > 0:
        fighter.enter(FighterState.JUMP_SQUAT, states.JUMP_SQUAT_TICKS)
        fighter.jump_direction = side
        world.report("move", fighter, "jump")
        return
    if fighter.stance:
        stances.steer(fighter, side, height)
        return
    if height < 0:
        state = FighterState.CROUCH
    elif side == 0:
        state = FighterState.IDLE
    elif side == fighter.facing:
        state, fighter.speed_x = FighterState.WALK, side * fighter.data.walk
    else:
        state, fighter.speed_x = FighterState.WALK_BACK, side * fighter.data.walk_back
    if state is not fighter.state:
        fighter.enter(state)
