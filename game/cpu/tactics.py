"""Tactics: what to do when nothing needs an answer. It is a weighted guess, in its own style."""

from functools import partial

from game.cpu import charges, counters, follow_ups, footwork, prop_use, stance_play
from game.cpu.combos import alone, plan_of, strike
from game.cpu.plan import BACK, CROUCH_GUARD, FORWARD, Idea, Plan, hold
from game.cpu.world_model import WorldModel
from game.fight.fighter import BLOCKING, STAFF_REACH, FighterState
from game.fight.record import HEAVY
from game.fight.states import THROW_PROOF_TICKS
from input_core.gestures import InputFrame

_DOWN = (FighterState.JUGGLED, FighterState.KNOCKED_DOWN, FighterState.WAKE_UP, FighterState.THROWN)
_RISING = (FighterState.KNOCKED_DOWN, FighterState.WAKE_UP)
_COWERING_TICKS = 20
_READY_TICKS = 10  # before it is free, when it begins to choose
_SHOOTING_DISTANCE = 430
_RISKY = 0.15  # the low weight, or share of a weight, for a move that the foe could punish


def choose(model: WorldModel) -> Plan:
    if model.me.busy > _READY_TICKS:
        return hold(CROUCH_GUARD)
    if model.me.seen.state in _RISING and (habit := _habit_on_rising(model)):
        return habit
    if model.foe.seen.state not in _DOWN and (ideas := counters.ideas(model)):
        ideas.append(
            Idea("carry on", 1, partial(_choose_freely, model))
        )  # or it could be read in turn
        return model.experience.pick(ideas, model.threatened).plan()
    return _choose_freely(model)


def _choose_freely(model: WorldModel) -> Plan:
    """Its choice when it expects nothing in particular."""
    me, foe = model.me, model.foe
    if me.seen.state in _DOWN or me.seen.state in BLOCKING:
        ideas = _defences(model)
    elif foe.seen.state in _DOWN and foe.busy > _READY_TICKS:
        ideas = [Idea("position", 4, partial(_take_position, model)), *prop_use.ideas(model)]
        ideas += [*charges.ideas(model), *stance_play.ideas(model)]
    else:
        ideas = [*_attacks(model), *footwork.ideas(model), *prop_use.ideas(model)]
        ideas += [*charges.ideas(model), *follow_ups.ideas(model), *stance_play.ideas(model)]
    return model.experience.pick(ideas, model.threatened).plan()


def _habit_on_rising(model: WorldModel) -> Plan | None:
    """Below the top level it always gets up in the same way, if the other stands over it."""
    if not (model.level.rises and model.threatened):
        return None
    if model.level.rises == "swinging" and (heavy := model.repertoire.skills.get("heavy")):
        return plan_of(model, alone(heavy, model.distance))
    return Plan(hold(CROUCH_GUARD, model.me.busy + _COWERING_TICKS).hands, firm=True)


def _take_position(model: WorldModel) -> Plan:
    """Its plan while the foe is knocked down."""
    wanted, ticks = model.repertoire.style.distance, min(12, model.foe.busy - _READY_TICKS)
    if model.distance < wanted:
        return hold(BACK, ticks)
    near = model.repertoire.close
    return hold(FORWARD if model.distance > max(wanted, near) else CROUCH_GUARD, ticks)


def _defences(model: WorldModel) -> list[Idea]:
    """Ideas for after a fall or a block. A throw is too quick to see, so a break is a guess."""
    chance, busy, repertoire = model.chance, model.me.busy, model.repertoire
    guard = footwork.guard(model)
    ideas = [Idea("guard", 5, lambda: hold(guard, busy + chance.randint(4, 14)))]
    if repertoire.throws and model.distance <= repertoire.close + 40:
        late = [InputFrame(guard)] * (busy + THROW_PROOF_TICKS + chance.randint(1, 6))
        breaking = Plan(late + repertoire.throws[0].hands)
        ideas.append(Idea("break", 3 * model.level.answers, lambda: breaking))
    for skill in repertoire.reversals:
        if model.can(skill) and skill.frame_data.contact(model.distance) is not None:
            ideas.append(Idea("reversal", 1, partial(strike, model, skill)))
    if model.foe.busy >= busy:
        ideas += _attacks(model)
    return ideas


def _attacks(model: WorldModel) -> list[Idea]:
    style, foe, distance = model.repertoire.style, model.foe, model.distance
    if foe.seen.state is FighterState.WALK:  # they will have come some of the way
        distance -= foe.seen.data.walk * model.level.delay // 2
    strikes, others = list[Idea](), list[Idea]()
    for skill in model.repertoire.openers:
        frame_data, move = skill.opener, skill.frame_data.move
        staff = model.me.seen.staff is not None and frame_data.command.button == HEAVY
        contact = frame_data.contact(distance - STAFF_REACH if staff else distance)
        if contact is None or not model.can(skill) or (model.rest and move.kind == "special"):
            continue
        idea = partial(Idea, move.name, plan=partial(strike, model, skill))
        ticks = model.delay_of(skill) + contact
        if move.grab:
            if foe.busy + THROW_PROOF_TICKS <= ticks or not foe.busy:
                others.append(idea(style.grab * (2 if move.kind == "super" else 1)))
        elif move.shot and move.kind == "special":
            others.append(idea(style.shoot if distance > _SHOOTING_DISTANCE else _RISKY))
        elif skill.charge and move.kind == "special":  # it has waited for this
            others.append(idea(style.attack))
        elif move.kind != "super" and (foe.seen.state not in _DOWN or ticks >= foe.busy):
            weight = 100 / (ticks + 2) ** 2 * (3 if staff else 1)  # the quicker, the likelier
            strikes.append(idea(weight if skill.frame_data.is_safe else weight * _RISKY))
    total = sum(each.weight for each in strikes)
    share = style.attack / max(total, 0.5)  # one slow move in range is no reason to use it
    return [*(each._replace(weight=each.weight * share) for each in strikes), *others]
