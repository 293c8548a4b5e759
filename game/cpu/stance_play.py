"""A stance of the fighter's own: when the computer enters it, and what it does there.

Down leaves a stance, so these plans wait with the stick at neutral where others would guard.
"""

from collections.abc import Iterator
from functools import partial

from game.cpu import reflexes
from game.cpu.combos import alone, combos
from game.cpu.plan import CROUCH_GUARD, FORWARD, Idea, Plan, hold
from game.cpu.repertoire import Skill
from game.cpu.world_model import WorldModel
from game.fight.fighter import FighterState
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame

_ROOM = 90  # beyond the other's reach, to enter a stance in safety
_STEP = (8, 16)  # ticks
_READY_TICKS = 2  # before it is free; the buffer keeps a press until then


def ideas(model: WorldModel) -> Iterator[Idea]:
    """Each way into a stance, if there is time, and a move there would reach."""
    repertoire = model.repertoire
    for skill in () if model.rest else repertoire.ways_into_a_stance:
        move = skill.frame_data.move
        reach = max((each.frame_data.reach for each in _attacks(model, move.enters)), default=0)
        is_safe = model.distance > model.foe_reach + _ROOM or model.foe.busy > move.ticks
        if is_safe and model.distance < reach and model.can(skill):
            yield Idea(move.name, repertoire.style.trick / 2, partial(_enter, model, skill))


def play(model: WorldModel) -> Plan:
    """Its next plan, when it is in a stance or on its way into one."""
    me, foe = model.me, model.foe
    if me.busy > _READY_TICKS:
        return hold(NEUTRAL)
    attacks = [skill for skill in _attacks(model, me.stance) if model.can(skill)]
    if foe.y and foe.seen.state is not FighterState.JUGGLED:
        for skill in attacks if model.answers else ():
            if reflexes.swats(model, skill):
                return _strike(model, skill)
    if reflexes.is_under_attack(model) and model.guards:
        return _leave(model)
    found = [
        Idea(skill.frame_data.move.name, _worth(model, skill), partial(_strike, model, skill))
        for skill in attacks
        if skill.frame_data.contact(model.distance) is not None
    ]
    approach = partial(hold, FORWARD, model.chance.randint(*_STEP))
    found += [Idea("approach", 3, approach), Idea("leave", 1, partial(_leave, model))]
    return model.experience.pick(found, model.threatened).plan()


def _attacks(model: WorldModel, stance: str | None) -> list[Skill]:
    attacks = model.repertoire.attacks
    return [
        skill
        for skill in attacks
        if skill.frame_data.move.stance == stance and not skill.frame_data.move.follow_up
    ]


def _worth(model: WorldModel, skill: Skill) -> float:
    """A move's weight. It cannot block in a stance, so near the foe it prefers quick moves."""
    contact = skill.frame_data.contact(model.distance) or 0
    if skill.frame_data.move.shot:
        return 1 if model.threatened else 4
    return 200 / (max(0, contact - model.foe.busy) + 8)


def _enter(model: WorldModel, skill: Skill) -> Plan:
    return _until_seen(model, model.when_free(skill, skill.hands))


def _strike(model: WorldModel, skill: Skill) -> Plan:
    best = max(combos(model, alone(skill, model.distance)), key=lambda each: each.damage)
    return _until_seen(model, best.hands)


def _leave(model: WorldModel) -> Plan:
    return hold(CROUCH_GUARD, model.level.delay + _READY_TICKS)._replace(firm=True)


def _until_seen(model: WorldModel, hands: list[InputFrame]) -> Plan:
    """Waits after the last press until it can see what came of it."""
    return Plan(hands + [InputFrame()] * (model.level.delay + _READY_TICKS), firm=True)
