"""What any blow does once it has landed: health, scaling, meter, dizziness and the fall."""

from game.fight import props
from game.fight.data import Kind, Velocity
from game.fight.fighter import Fighter, FighterState
from game.fight.world import World

COMBO_LIMIT = 20  # hits; the last one drops the victim out of reach
JUGGLE_LIMIT = 3  # moves that may strike one flight, the launcher included; a super always may
SCALING = (100, 100, 80, 70, 60, 50, 40)  # percent, for each move of a combo in turn
SHORTCUT_PERCENT = 80
STUN_REST_TICKS = 100
ATTACKER_METER, VICTIM_METER = 10, 20  # damage for each point earned
COLLAPSE = Velocity(7, 24)


def scaled(victim: Fighter, damage: int, by_shortcut: bool) -> int:
    percent = SCALING[min(max(victim.moves_taken, 1), len(SCALING)) - 1]
    if by_shortcut:
        percent = percent * SHORTCUT_PERCENT // 100
    return damage * percent // 100


def wound(world: World, victim: Fighter, damage: int, kind: Kind) -> None:
    victim.health = max(1 if world.setup.training else 0, victim.health - damage)
    victim.stun_rest = STUN_REST_TICKS
    victim.gain_meter(damage // VICTIM_METER)
    if kind != "super":
        world.other(victim).gain_meter(1 + damage // ATTACKER_METER)


def count_hit(world: World, victim: Fighter, damage: int) -> None:
    attacker = world.other(victim)
    victim.damage_taken = damage + (victim.damage_taken if victim.hits_taken else 0)
    victim.hits_taken += 1
    attacker.combo_hits, attacker.combo_damage = victim.hits_taken, victim.damage_taken


def add_stun(world: World, victim: Fighter, damage: int) -> None:
    if victim.was_dizzy or victim.dizzy_due or not victim.health:
        return
    victim.stun_meter = min(victim.data.poise, victim.stun_meter + damage)
    if victim.stun_meter == victim.data.poise:
        victim.dizzy_due = True
        world.report("dizzy", victim)


def must_fall(victim: Fighter) -> bool:
    return not victim.health or victim.dizzy_due or victim.hits_taken >= COMBO_LIMIT


def launch(world: World, victim: Fighter, velocity: Velocity, direction: int) -> None:
    props.drop_staff(world, victim)
    victim.enter(FighterState.JUGGLED)
    victim.speed_x, victim.speed_y = velocity.forward * direction, velocity.up
    victim.y = max(victim.y, 1)  # even a downward blow has a fall to end
    victim.pushback = 0
