"""Charged moves: when the computer uses one, and how it answers the foe's."""

from collections.abc import Iterator
from functools import partial

from game.cpu.combos import alone, plan_of
from game.cpu.footwork import is_in_jumping_range, jump_in
from game.cpu.frame_data import FrameData
from game.cpu.plan import CROUCH_GUARD, FORWARD, Idea, Plan, hold
from game.cpu.repertoire import Skill
from game.cpu.world_model import DISTANCE_MARGIN, WorldModel
from input_core.gestures import InputFrame

_QUICK_TICKS = 12  # a strike that is no slower than this is worth trying on a charge
_JUMPS = 0.6  # the chance that it jumps when a charge could reach it; otherwise it blocks


def ideas(model: WorldModel) -> Iterator[Idea]:
    """Each level of a charge that would reach, and that the other could not walk up and stop."""
    foe = model.foe
    for skill in model.repertoire.openers:
        charge = skill.frame_data.move.charge
        if not charge or model.rest or not model.can(skill):
            continue
        for ticks, name in charge.levels:
            release = model.repertoire.move_data[name]
            wait = charge.at + ticks
            walked = foe.seen.data.walk * max(0, wait - foe.busy - model.level.delay)
            if model.foe_reach + walked < model.distance <= release.reach:
                # Someone who is down cannot be hit, so it waits for them to get up.
                wait = max(wait, foe.busy - model.delay_of(skill) - _start_up(release))
                yield Idea(name, model.repertoire.style.trick, partial(_charge, model, skill, wait))


def _start_up(attack: FrameData) -> int:
    return attack.strikes[0].tick


def _charge(model: WorldModel, skill: Skill, wait: int) -> Plan:
    """Hold the button for `wait` ticks. The plan is not firm, so a reflex can let go early."""
    held = [InputFrame(buttons=skill.hands[-1].buttons)] * wait
    return Plan(model.when_free(skill, skill.hands) + held + [InputFrame()] * model.level.delay)


def answer(model: WorldModel) -> Plan | None:
    """The plan against a charging foe, who cannot block: strike them, or jump towards them."""
    foe, repertoire = model.foe, model.repertoire
    if not (foe.seen.charge and model.guards):
        return None
    if model.me.busy or not model.answers:
        return hold(CROUCH_GUARD, 2)
    for skill in repertoire.openers:
        contact = skill.frame_data.contact(model.distance + DISTANCE_MARGIN // 4)
        quick = contact is not None and skill.lead + contact <= _QUICK_TICKS
        if quick and skill.is_direct and model.can(skill):
            return plan_of(model, alone(skill, model.distance))
    if is_in_jumping_range(model):
        return jump_in(model)
    if model.distance > _reach_of_a_release(model) + DISTANCE_MARGIN:
        shot = next(filter(model.can, repertoire.shots), None)
        return plan_of(model, alone(shot, model.distance)) if shot else hold(FORWARD)
    if model.chance.random() < _JUMPS:
        return jump_in(model)
    return Plan(hold(CROUCH_GUARD, model.level.delay).hands, firm=True)


def _reach_of_a_release(model: WorldModel) -> int:
    """How far the other would strike if they let go about now."""
    seen, known = model.foe.seen, model.foe_move_data
    assert seen.move and seen.move.charge
    charged = seen.charge + 2 * model.level.delay
    names = [name for ticks, name in seen.move.charge.levels if ticks <= charged]
    return max(known[name].reach for name in (seen.move.name, *names) if name in known)
