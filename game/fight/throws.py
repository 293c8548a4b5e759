"""Grabs: who can be caught, breaking free, and the ride to the floor."""

from game.fight import damage, props
from game.fight.command_input import CommandInput
from game.fight.data import Grab, Move
from game.fight.events import FightEvent
from game.fight.fighter import BLOCKING, IN_HITSTUN, Fighter, FighterState
from game.fight.physics import share
from game.fight.states import JUMP_SQUAT_TICKS
from game.fight.world import World

BREAK_TICKS = 18
BREAK_PUSH = 110


def grab(world: World) -> None:
    """Let each grab catch. It runs after the strikes, so a strike on the same tick beats it."""
    catching = [
        (fighter, fighter.move)
        for fighter in world.fighters
        if fighter.move and fighter.move.grab and _catches(fighter, world.other(fighter))
    ]
    if not catching:
        return
    # A special's grab beats a plain throw; two of a kind cancel out.
    strongest = [each for each in catching if each[1].kind != "throw"] or catching
    if len(strongest) == 2:
        _part(world, *world.fighters)
    else:
        thrower, move = strongest[0]
        victim = world.other(thrower)
        if move.kind == "throw" and _is_starting_a_throw(victim):
            _part(world, victim)
        else:
            _seize(world, thrower, move)


def try_break(world: World, victim: Fighter, commands: CommandInput) -> None:
    """Break a plain throw, if the victim enters a throw of their own in time."""
    move = world.other(victim).move
    in_time = victim.state_ticks <= world.setup.windows.throw_break
    breakable = move is not None and move.kind == "throw" and in_time
    if breakable and commands.take(lambda command: command.move.kind == "throw"):
        _part(world, victim)


def carry(world: World, thrower: Fighter) -> None:
    """Moves the victim along the grab's waypoints, and hurts them at the last."""
    move, victim, tick = thrower.move, world.other(thrower), thrower.state_ticks
    if move is None or move.grab is None or not victim.gripped:
        return
    if thrower.backward and tick == move.grab.carry[0].at:
        thrower.facing, victim.facing = victim.facing, thrower.facing
    target = next(point for point in move.grab.carry if point.at >= tick)
    ticks_left = target.at - tick + 1
    wanted_x = thrower.x + target.forward * thrower.facing
    target_x = world.inside(wanted_x)
    # At a wall, the thrower makes the room.
    thrower.x = world.inside(thrower.x + share(target_x - wanted_x, ticks_left))
    victim.x += share(target_x - victim.x, ticks_left)
    victim.y += share(target.up - victim.y, ticks_left)
    if tick == move.grab.carry[-1].at:
        _slam(world, thrower, move, move.grab)


def _catches(thrower: Fighter, victim: Fighter) -> bool:
    box = thrower.grab_box()
    if box is None or not box.overlaps(victim.push_box()):
        return False
    if victim.airborne or victim.throw_proof or not victim.hurt_boxes():
        return False
    if victim.move and victim.during(victim.move.throw_proof):
        return False
    if victim.state is FighterState.JUMP_SQUAT:  # safe, except on its first tick or in a 720
        return not 0 < victim.state_ticks < JUMP_SQUAT_TICKS
    if victim.state in IN_HITSTUN:  # only a super's grab can be part of a combo
        return thrower.move is not None and thrower.move.kind == "super"
    return victim.state not in BLOCKING


def _is_starting_a_throw(fighter: Fighter) -> bool:
    move = fighter.move
    return move is not None and move.kind == "throw" and fighter.state_ticks < move.threat_end


def _seize(world: World, thrower: Fighter, move: Move) -> None:
    assert move.grab is not None
    victim, hold_ticks = world.other(thrower), move.grab.carry[-1].at
    props.let_go(victim)
    thrower.enter(FighterState.THROWING, hold_ticks + move.grab.recovery)
    thrower.move = move
    victim.enter(FighterState.THROWN)
    victim.facing = -thrower.facing
    for fighter in world.fighters:
        fighter.speed_x = fighter.pushback = fighter.hitstop = 0
    world.report("grab", thrower, move.name, "medium")


def _part(world: World, *breakers: Fighter) -> None:
    for fighter in world.fighters:
        fighter.enter(FighterState.THROW_BREAK, BREAK_TICKS)
        fighter.speed_x = fighter.hitstop = 0
        fighter.pushback, fighter.recoils = -BREAK_PUSH * fighter.facing, True
    for breaker in breakers:
        world.report("throw_break", breaker, weight="medium")


def _slam(world: World, thrower: Fighter, move: Move, grab: Grab) -> None:
    victim = world.other(thrower)
    victim.moves_taken += 1
    lost = damage.scaled(victim, grab.damage, thrower.by_shortcut)
    damage.wound(world, victim, lost, move.kind)
    damage.count_hit(world, victim, lost)
    damage.launch(world, victim, grab.launch, thrower.facing)
    victim.juggles = damage.JUGGLE_LIMIT
    world.count_advantage(thrower)
    height = victim.y + victim.data.body.crouch.top // 2
    world.events.append(
        FightEvent("hit", thrower.player, move.name, victim.x, height, "heavy", lost)
    )
