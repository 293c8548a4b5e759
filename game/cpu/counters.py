"""Counters: what to do about an attack that it expects, but has not yet seen begin."""

from functools import partial
from math import inf

from game.cpu import follow_ups
from game.cpu.combos import strike
from game.cpu.footwork import is_in_jumping_range, jump_in
from game.cpu.frame_data import FrameData
from game.cpu.plan import BACK, CROUCH_GUARD, Idea, Plan, hold
from game.cpu.world_model import WorldModel

_MARGIN = 90  # how far the other may have walked, unseen
_GUARD_TICKS = 8


def ideas(model: WorldModel) -> list[Idea]:
    """Its counters to the likeliest attack that would reach it. Empty if it expects none."""
    for attack in model.expected_attacks():
        if model.distance <= attack.reach + _MARGIN:
            if attack.move.grab:
                return _against_a_grab(model)
            return _against_a_shot(model) if attack.move.shot else _against_a_strike(model, attack)
    return []


def _against_a_strike(model: WorldModel, attack: FrameData) -> list[Idea]:
    """Block it, strike in the gap before it, or jump it. A slow overhead is blocked on sight."""
    first = attack.blows[0]
    stands = first.level == "overhead" and first.at <= model.level.delay + 1
    guard = partial(hold, BACK if stands else CROUCH_GUARD, _GUARD_TICKS)
    found = [Idea("expect a strike", 10, guard)]
    if model.foe.busy:  # so it knows how soon the next one can come
        gap = model.foe.busy + (attack.contact(model.distance) or first.at)
        found += _first_strike(model, "interrupt", 30, model.distance, before=gap)
    # Blocking a special for ever would lose to its chip damage.
    if len(found) == 1 and first.chip and is_in_jumping_range(model):
        found.append(Idea("jump a strike", 10, partial(_jump_when_free, model)))
    return found


def _against_a_grab(model: WorldModel) -> list[Idea]:
    """Strike first, because a grab cannot be blocked."""
    return _first_strike(model, "expect a grab", 10, model.distance - _MARGIN // 2, before=inf)


def _first_strike(
    model: WorldModel, name: str, weight: int, distance: int, before: float
) -> list[Idea]:
    """The idea of its quickest strike that reaches so far, if one lands before that tick."""
    strikes = [
        (model.delay_of(skill) + contact, skill)
        for skill in model.repertoire.openers
        if skill.is_direct and skill.frame_data.move.hits and model.can(skill)
        if (contact := skill.frame_data.contact(distance)) is not None
    ]
    in_time = [each for each in strikes if each[0] < before]
    if not in_time:
        return []
    _, quickest = min(in_time, key=lambda each: each[0])
    return [Idea(name, weight, partial(strike, model, quickest))]


def _against_a_shot(model: WorldModel) -> list[Idea]:
    """Go through it or over it. From too far for either, there is time to see it coming."""
    found = [
        Idea("pierce a shot", 8, partial(strike, model, skill))
        for skill in model.repertoire.piercers
        if model.can(skill) and skill.frame_data.contact(model.distance) is not None
    ]
    if passing := follow_ups.against_an_expected_shot(model):
        found += passing
    elif is_in_jumping_range(model):
        found.append(Idea("jump a shot", 8, partial(_jump_when_free, model)))
    if found or model.threatened:
        found.append(Idea("expect a shot", 4, partial(hold, CROUCH_GUARD, _GUARD_TICKS)))
    return found


def _jump_when_free(model: WorldModel) -> Plan:
    return Plan(hold(CROUCH_GUARD, model.me.busy).hands + jump_in(model).hands, firm=True)
