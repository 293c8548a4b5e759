"""One tick of fighting. Each stage runs for both fighters before the next: neither goes first."""

from collections.abc import Sequence

from game.fight import (
    charging,
    defence,
    lock_limit,
    move_selection,
    physics,
    projectiles,
    props,
    states,
    strikes,
    throws,
)
from game.fight.command_input import CommandInput
from game.fight.data import FULL_METER
from game.fight.fighter import FREE, Fighter, FighterState
from game.fight.record import USE, InputRecord
from game.fight.world import World

STRUGGLE_TICKS = 8  # of dizziness shaken off by each press of a mash

_STEERING = FREE - {FighterState.IDLE} | {FighterState.JUMP_SQUAT}


def step(world: World, inputs: Sequence[CommandInput], records: Sequence[InputRecord]) -> None:
    """Advance the world by one tick, with each player's record."""
    flashing = world.flash > 0
    if flashing:
        world.flash -= 1
    moving = [] if flashing else _pass_time(world)
    if not flashing and (limit := world.setup.stage.longest_lock):  # only in an old replay
        for fighter in world.fighters:
            if lock_limit.advance(world, fighter, limit) and fighter not in moving:
                moving.append(fighter)  # their hitstop ends with the lock
    if world.last_attacker is not None and not flashing:
        _count_advantage(world, world.fighters[world.last_attacker])
    first, second = world.fighters
    in_hitstop = len(moving) < 2  # one of them, or both
    _read_input(world, first, inputs[0], records[0], in_hitstop and first not in moving)
    _read_input(world, second, inputs[1], records[1], in_hitstop and second not in moving)
    if flashing:
        return
    if world.props:
        _tend_props(world, moving, inputs)
    for fighter in moving:
        move_selection.start_next_move(world, fighter, inputs[fighter.player])
        if fighter.move and fighter.move.charge:
            charging.advance(world, fighter, fighter.move.charge, records[fighter.player])
    for fighter in moving:
        if fighter.gripped:
            throws.try_break(world, fighter, inputs[fighter.player])
    _move_everything(world, moving)
    defence.repel(world)
    if world.projectiles or first.threatens or second.threatens:
        _collide(world, moving)


def wind_down(world: World) -> None:
    """After the round is decided: bodies fall and moves finish, and nothing can hit."""
    moving = _pass_time(world)
    for fighter in moving:
        if fighter.state in _STEERING:
            states.stand(fighter)
    _move_everything(world, moving)
    projectiles.sweep(world)


def _pass_time(world: World) -> list[Fighter]:
    """Count down hitstop, and advance the fighters who are not in it. Returns those."""
    moving = []
    for fighter in world.fighters:
        if fighter.hitstop:
            fighter.hitstop -= 1
        else:
            states.advance(fighter)
            if not fighter.mounted or world.setup.stage.cannon.turns:
                states.face(fighter, world.other(fighter))
            moving.append(fighter)
    return moving


def _read_input(
    world: World, fighter: Fighter, commands: CommandInput, record: InputRecord, frozen: bool
) -> None:
    fighter.direction = record.direction
    fighter.aim = record.aim if fighter.mounted else 0
    commands.read(record, fighter.facing, frozen)
    if fighter.charge_button:
        charging.watch_button(fighter, record)
    if record.pressed and not fighter.mounted:
        has_meter = fighter.meter == FULL_METER
        if missed := commands.near_miss(fighter.player, has_meter):
            world.events.append(missed)
        if wanted := commands.too_costly(record, fighter.facing, fighter.meter):
            world.report("no_meter", fighter, wanted.name)
        if record.pressed & USE and props.is_refused_by_a_gate(world, fighter):
            world.report("no_trip", fighter)
    if fighter.state is FighterState.DIZZY and commands.struggles(record):
        fighter.state_length = max(1, fighter.state_length - STRUGGLE_TICKS)


def _tend_props(world: World, moving: list[Fighter], inputs: Sequence[CommandInput]) -> None:
    for prop in world.props:
        if prop.cooldown:
            prop.cooldown -= 1
    for fighter in moving:
        if fighter.prop is not None:
            props.tend(world, fighter, fighter.prop, inputs[fighter.player].use_hold)
    props.choose(world)


def _move_everything(world: World, moving: list[Fighter]) -> None:
    recoils = []
    for fighter in moving:
        if stopped := physics.move(world, fighter):
            recoils.append((world.other(fighter), stopped))
    for attacker, stopped in recoils:
        attacker.x = world.inside(attacker.x - stopped)
    for fighter in moving:
        if (move := fighter.move) is None:
            continue
        if move.grab and fighter.state is FighterState.THROWING:
            throws.carry(world, fighter)
        elif move.shot and move.shot.at == fighter.state_ticks:
            projectiles.release(world, fighter, move, move.shot)
    physics.separate(world)
    if world.projectiles:
        projectiles.fly(world)


def _collide(world: World, moving: list[Fighter]) -> None:
    contacts = [strikes.limb_contact(world, fighter) for fighter in moving if fighter.move]
    if world.projectiles:
        projectiles.clash(world)
        # One blow each a tick: a projectile waits for the tick after its owner's limb.
        struck = [contact.blow.attacker.player for contact in contacts if contact]
        contacts += [
            projectiles.contact(world, each) for each in world.fighters if each.player not in struck
        ]
    for contact in contacts:
        if contact:
            strikes.land(world, contact)
    throws.grab(world)
    if world.projectiles:
        projectiles.sweep(world)


def _count_advantage(world: World, attacker: Fighter) -> None:
    """Counts the ticks between one fighter's coming free and the other's."""
    attacker_free = world.lead > 0 or attacker.state in FREE
    victim_free = world.lead < 0 or world.other(attacker).state in FREE
    world.lead += attacker_free - victim_free
    if attacker_free and victim_free:
        attacker.advantage, world.last_attacker = world.lead, None
