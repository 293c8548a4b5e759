"""What to do when nothing needs an answer: a weighted guess, in the fighter's own style."""

from functools import partial

from game.cpu import errands, footwork
from game.cpu.combos import alone, combos, plan_of
from game.cpu.outlook import Outlook
from game.cpu.plan import BACK, CROUCH_GUARD, FORWARD, STEP_TICKS, Idea, Plan, hold
from game.cpu.repertoire import Skill
from game.fight.fighter import BLOCKING, STAFF_REACH, State
from game.fight.record import HEAVY
from game.fight.states import THROW_PROOF_TICKS
from input_core.gestures.playback import InputFrame

_DOWN = (State.JUGGLED, State.KNOCKED_DOWN, State.WAKE_UP, State.THROWN)
_READY_TICKS = 10  # before it is free, when it begins to choose
_SHOOTING_DISTANCE = 430
_RISKY = 0.15  # how much rarer a move is when blocking it wins


def choose(outlook: Outlook) -> Plan:
    me, foe = outlook.me, outlook.foe
    if me.busy > _READY_TICKS:
        return hold(CROUCH_GUARD)
    if me.seen.state in _DOWN or me.seen.state in BLOCKING:
        ideas = _defences(outlook)
    elif foe.seen.state in _DOWN and foe.busy > _READY_TICKS:
        ideas = [Idea("position", 4, partial(_take_position, outlook)), *errands.ideas(outlook)]
    else:
        ideas = [*_attacks(outlook), *footwork.ideas(outlook), *errands.ideas(outlook)]
    return outlook.habits.pick(ideas, outlook.threatened).plan()


def _take_position(outlook: Outlook) -> Plan:
    """While the other is down."""
    wanted, ticks = outlook.repertoire.style.distance, min(12, outlook.foe.busy - _READY_TICKS)
    if outlook.distance < wanted:
        return hold(BACK, ticks)
    near = outlook.repertoire.close
    return hold(FORWARD if outlook.distance > max(wanted, near) else CROUCH_GUARD, ticks)


def _defences(outlook: Outlook) -> list[Idea]:
    """Getting up, or out of a block. A throw is too quick to see, so its break is a guess."""
    chance, busy, repertoire = outlook.chance, outlook.me.busy, outlook.repertoire
    guard = footwork.guard(outlook)
    ideas = [Idea("guard", 5, lambda: hold(guard, busy + chance.randint(4, 14)))]
    if repertoire.throws and outlook.distance <= repertoire.close + 40:
        late = [InputFrame(guard)] * (busy + THROW_PROOF_TICKS + chance.randint(1, 6))
        breaking = Plan(late + repertoire.throws[0].hands)
        ideas.append(Idea("break", 3 * outlook.level.answers, lambda: breaking))
    for skill in repertoire.reversals:
        if outlook.can(skill) and skill.study.contact(outlook.distance) is not None:
            ideas.append(Idea("reversal", 1, partial(_strike, outlook, skill)))
    if outlook.foe.busy >= busy:
        ideas += _attacks(outlook)
    return ideas


def _attacks(outlook: Outlook) -> list[Idea]:
    style, foe, distance = outlook.repertoire.style, outlook.foe, outlook.distance
    if foe.seen.state is State.WALK:  # they will have come some of the way
        distance -= foe.seen.data.walk * outlook.level.delay // 2
    strikes, others = list[Idea](), list[Idea]()
    for skill in outlook.repertoire.openers:
        study, move = skill.opener, skill.study.move
        staff = outlook.me.seen.staff is not None and study.command.button == HEAVY
        contact = study.contact(distance - STAFF_REACH if staff else distance)
        if contact is None or not outlook.can(skill) or (outlook.rest and move.kind == "special"):
            continue
        idea = partial(Idea, move.name, plan=partial(_strike, outlook, skill))
        ticks = outlook.delay_of(skill) + contact
        if move.grab:
            if foe.busy + THROW_PROOF_TICKS <= ticks or not foe.busy:
                others.append(idea(style.grab * (2 if move.kind == "super" else 1)))
        elif move.shot and move.kind == "special":
            others.append(idea(style.shoot if distance > _SHOOTING_DISTANCE else _RISKY))
        elif skill.charge and move.kind == "special":  # it has waited for this
            others.append(idea(style.attack))
        elif move.kind != "super" and (foe.seen.state not in _DOWN or ticks >= foe.busy):
            weight = 100 / (ticks + 2) ** 2 * (3 if staff else 1)  # the quicker, the likelier
            strikes.append(idea(weight if skill.study.is_safe else weight * _RISKY))
    total = sum(each.weight for each in strikes)
    share = style.attack / max(total, 0.5)  # one slow move in range is no reason to use it
    return [*(each._replace(weight=each.weight * share) for each in strikes), *others]


def _strike(outlook: Outlook, skill: Skill) -> Plan:
    """The best combo that is safe if blocked, or slow enough to drop when it is."""
    opener = alone(skill, outlook.distance)
    contact = skill.opener.contact(outlook.distance) or 0
    seen_by = skill.lead + contact + outlook.level.delay + 2 * STEP_TICKS
    sound = [
        combo
        for combo in combos(outlook, opener)
        if combo is opener or combo.last.study.is_safe or len(combo.hands) - STEP_TICKS > seen_by
    ]
    return plan_of(outlook, max(sound, key=lambda each: each.damage), confirm=True)
