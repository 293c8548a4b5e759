"""Hit boxes against hurt boxes: blocks, hits, counters, armour and juggles.

Every contact of a tick is judged before any takes effect, so a trade treats both sides alike.
"""

from typing import Literal, NamedTuple

from game.fight import damage, props
from game.fight.data import Box, Hit, Move, Velocity
from game.fight.events import FightEvent
from game.fight.fighter import BLOCKING, FREE, Fighter, FighterState
from game.fight.world import World
from input_core.directions import axes

COUNTER_PERCENT = 125
COUNTER_STUN = 3  # extra ticks
BLOCK_METER = 5  # for each move blocked, so that blocking pays for the defence
_AIR_HIT = Velocity(5, 18)
_KEPT_ALOFT = Velocity(4, 10)  # by a move that has more hits to come

Outcome = Literal["hit", "counter", "armour", "blocked"]


class Blow(NamedTuple):
    """A hit box that is out on this tick, from a limb or a projectile."""

    attacker: Fighter
    move: Move
    hit: Hit
    box: Box
    direction: int  # in which it pushes
    first: bool  # nothing of this move has connected yet
    last: bool  # of the hit's repeats
    by_shortcut: bool
    ranged: bool = False


class Contact(NamedTuple):
    blow: Blow
    outcome: Outcome
    x: int
    y: int


def limb_contact(world: World, attacker: Fighter) -> Contact | None:
    move = attacker.move
    if move is None:
        return None
    for hit, repeat, bit in attacker.active_hits():
        if attacker.spent & bit:
            continue
        gap = world.other(attacker).x - attacker.x
        direction = attacker.facing if gap * attacker.facing >= 0 else -attacker.facing
        first, last = not attacker.spent, repeat == hit.times - 1
        box = attacker.hit_box(hit)
        blow = Blow(attacker, move, hit, box, direction, first, last, attacker.by_shortcut)
        if contact := judge(world, blow):
            attacker.spent |= bit
            attacker.contact_tick = attacker.state_ticks
            if move.stops:
                attacker.speed_x = 0
            return contact
    return None


def judge(world: World, blow: Blow) -> Contact | None:
    """What the blow would do to the other fighter, changing nothing."""
    victim, box = world.other(blow.attacker), blow.box
    touched = next((hurt for hurt in victim.hurt_boxes() if hurt.overlaps(box)), None)
    if touched is None or _is_spared(victim, blow):
        return None
    middle = (max(box.left, touched.left) + min(box.right, touched.right)) * blow.direction // 2
    height = (max(box.bottom, touched.bottom) + min(box.top, touched.top)) // 2
    return Contact(blow, _outcome(victim, blow), middle * blow.direction, height)


def land(world: World, contact: Contact) -> None:
    blow, outcome = contact.blow, contact.outcome
    attacker, victim, hit = blow.attacker, world.other(blow.attacker), blow.hit
    victim.hitstop = max(victim.hitstop, hit.freeze)
    if not blow.ranged:
        attacker.hitstop = max(attacker.hitstop, hit.freeze)
    if outcome == "blocked":
        lost = _block(world, victim, blow)
    elif outcome == "armour":
        lost = damage.scaled(victim, hit.damage, blow.by_shortcut)
        victim.armour_spent = True
        damage.wound(world, victim, lost, blow.move.kind)
    else:
        lost = _hit(world, victim, blow, outcome == "counter")
    if not victim.health and victim.state is not FighterState.JUGGLED:  # through a block or armour
        damage.launch(world, victim, damage.COLLAPSE, blow.direction)
    world.count_advantage(attacker)
    event = FightEvent(
        outcome, attacker.player, blow.move.name, contact.x, contact.y, hit.weight, lost
    )
    if outcome in ("counter", "armour"):
        world.events.append(event._replace(kind="hit"))
    world.events.append(event)


def _is_spared(victim: Fighter, blow: Blow) -> bool:
    if victim.hits_taken >= damage.COMBO_LIMIT:
        return True
    if blow.ranged and victim.move and victim.during(victim.move.shot_proof):
        return True
    return victim.juggles >= damage.JUGGLE_LIMIT and blow.first and blow.move.kind != "super"


def _outcome(victim: Fighter, blow: Blow) -> Outcome:
    if _guards(victim, blow):
        return "blocked"
    move = victim.move
    if move is None:
        return "hit"
    if victim.during(move.armour) and not victim.armour_spent and blow.move.kind != "super":
        return "armour"
    return "counter" if victim.state_ticks < move.threat_end else "hit"


def _guards(victim: Fighter, blow: Blow) -> bool:
    """Back is away from the attacker, not behind the victim: that is what a cross-up changes."""
    if victim.stance:
        return False
    side, height = axes(victim.direction)
    gap = victim.x - blow.attacker.x
    holds_back = side * gap > 0 if gap else side == -victim.facing
    is_defending = victim.move is not None and victim.move.kind == "defence"
    if not (victim.state in BLOCKING or is_defending or (holds_back and victim.state in FREE)):
        return False
    return blow.hit.level != ("overhead" if height < 0 else "low")


def _block(world: World, victim: Fighter, blow: Blow) -> int:
    low = axes(victim.direction)[1] < 0
    victim.enter(FighterState.BLOCK_LOW if low else FighterState.BLOCK_HIGH, blow.hit.stun.block)
    _push(victim, blow)
    if blow.first and victim.data.defence:
        victim.gain_meter(BLOCK_METER)
    chip = damage.scaled(victim, blow.hit.chip, blow.by_shortcut)
    damage.wound(world, victim, chip, blow.move.kind)
    return chip


def _hit(world: World, victim: Fighter, blow: Blow, counter: bool) -> int:
    hit = blow.hit
    victim.moves_taken += blow.first
    lost = damage.scaled(victim, hit.damage, blow.by_shortcut)
    if counter:
        lost = lost * COUNTER_PERCENT // 100
    damage.wound(world, victim, lost, blow.move.kind)
    damage.count_hit(world, victim, lost)
    if blow.move.kind != "super":
        damage.add_stun(world, victim, lost)
    props.let_go(victim)
    victim.facing = -blow.direction
    if velocity := _flight(victim, blow):
        victim.juggles += blow.first or victim.state is not FighterState.JUGGLED
        damage.launch(world, victim, velocity, blow.direction)
    else:
        stun = hit.stun.hit + (COUNTER_STUN if counter else 0)
        victim.enter(FighterState.HIT_LOW if victim.crouched else FighterState.HIT_HIGH, stun)
        _push(victim, blow)
    return lost


def _flight(victim: Fighter, blow: Blow) -> Velocity | None:
    if not victim.health:
        return damage.COLLAPSE
    if blow.hit.launch and blow.last:
        return blow.hit.launch
    if victim.airborne:
        return _AIR_HIT if blow.last else _KEPT_ALOFT
    return damage.COLLAPSE if damage.must_fall(victim) else None


def _push(victim: Fighter, blow: Blow) -> None:
    victim.speed_x = 0
    victim.pushback = blow.hit.push * blow.direction
    victim.recoils = not blow.ranged
