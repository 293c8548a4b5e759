"""Reflexes: answers to what the other is seen doing. Each gives a plan, or None."""

from collections.abc import Iterator

from game.cpu import charges, follow_ups, gunnery
from game.cpu.combos import alone, combos, plan_of
from game.cpu.footwork import jump_in
from game.cpu.frame_data import FrameData
from game.cpu.plan import BACK, CROUCH_GUARD, FORWARD, STEP_TICKS, Plan, hold, tap
from game.cpu.repertoire import Skill
from game.cpu.world_model import DISTANCE_MARGIN, WorldModel
from game.fight import defence
from game.fight.data import HitLevel
from game.fight.fighter import BLOCKING, Fighter, FighterState
from game.fight.world import Projectile
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame

_JUMP_NEARNESS = 420
_EARLY_TICKS = 4  # of an anti-air: later ones are out too long to win
_GUARD_TICKS = 8  # before a projectile arrives
_CLEARS_A_SHOT = range(13, 20)  # ticks until it arrives
_TURNS_A_SHOT = range(3, 13)
_STUNNED = (FighterState.HIT_HIGH, FighterState.HIT_LOW)
_HELPLESS = frozenset(
    {
        *_STUNNED,
        FighterState.MOVE,
        FighterState.LAND,
        FighterState.FALL,
        FighterState.DIZZY,
        FighterState.EATING,
        FighterState.CANNON,
    }
)


def react(model: WorldModel) -> Plan | None:
    return (
        _struggle(model)
        or _meet_cannon(model)
        or _meet_projectile(model)
        or _meet_jump(model)
        or _push_off(model)
        or charges.answer(model)
        or follow_ups.answer(model)
        or _block(model)
        or _punish(model)
    )


def is_under_attack(model: WorldModel) -> bool:
    """Whether it sees something coming that it would have to block."""
    return any(_projectiles(model)) or bool(_meet_jump(model) or _block(model))


def _struggle(model: WorldModel) -> Plan | None:
    if model.me.seen.state is not FighterState.DIZZY or model.me.busy < model.level.delay:
        return None
    return Plan(tap("K") + [InputFrame()] * (model.level.mash_gap - STEP_TICKS), firm=True)


def _repel(model: WorldModel) -> Plan | None:
    """Its defence, if it has the meter and is good enough to think of it now."""
    skill = model.repertoire.defence
    if not (skill and model.luck < model.level.repels and model.can(skill)):
        return None
    guard = hold(CROUCH_GUARD, skill.frame_data.ticks).hands
    return Plan([each._replace(direction=CROUCH_GUARD) for each in skill.hands] + guard, firm=True)


def _push_off(model: WorldModel) -> Plan | None:
    """Repel an attacker who keeps it blocking, unless there will be a punish."""
    attack = model.foe.frame_data
    if model.me.seen.state not in BLOCKING or model.distance > defence.BOX.right:
        return None
    return _repel(model) if attack and attack.move.hits and attack.is_safe else None


def _meet_cannon(model: WorldModel) -> Plan | None:
    if not (model.foe.seen.mounted and model.guards):
        return None
    if any(ticks <= model.level.delay for ticks, _ in _projectiles(model)):
        return hold(CROUCH_GUARD)
    if gunnery.is_under_fire(model):
        return _best_punish(model) or gunnery.answer(model)
    return _best_punish(model) or hold(FORWARD)


def _block(model: WorldModel) -> Plan | None:
    foe, frame_data = model.foe, model.foe.frame_data
    if not (frame_data and frame_data.move.hits):
        return None
    if foe.tick <= frame_data.move.threat_end:
        to_come = frame_data.reach - frame_data.feet(max(0, foe.tick))[0]
        if model.distance > to_come + DISTANCE_MARGIN:
            return None
    elif not _landed_unseen(model, frame_data):
        return None
    if not (model.guards or model.me.seen.state in BLOCKING):
        return None
    coming = next((hit for hit in frame_data.blows if hit.end >= foe.tick), frame_data.blows[-1])
    return _guard_against(coming.level)


def _landed_unseen(model: WorldModel, attack: FrameData) -> bool:
    """Whether a hit of this attack has most likely connected since the old picture."""
    me, foe = model.me, model.foe.seen
    if foe.state_ticks >= attack.move.threat_end:
        return False
    if foe.contact_tick >= 0:  # there may be more hits in the string
        last = attack.move.hits[-1]
        return me.seen.state in BLOCKING and foe.contact_tick < last.end - last.active
    return abs(foe.x - me.x) + attack.feet(foe.state_ticks)[0] <= attack.reach


def _guard_against(level: HitLevel) -> Plan:
    return hold(BACK if level == "overhead" else CROUCH_GUARD, 2)


def _meet_jump(model: WorldModel) -> Plan | None:
    foe = model.foe
    if foe.seen.state is FighterState.JUMP_SQUAT and model.guards:
        return hold(CROUCH_GUARD)  # start nothing until it is plain where they are going
    jumping = foe.seen.state is FighterState.AIR or (
        foe.seen.move and foe.seen.move.stance == "air"
    )
    if not (jumping and foe.y and model.guards):
        return None
    landing, _ = foe.feet(foe.busy)
    if min(model.distance, abs(landing - model.me.x)) > _JUMP_NEARNESS:
        return None
    if model.answers and not model.me.busy:
        for skill in model.repertoire.anti_airs:
            if model.can(skill) and swats(model, skill):
                return plan_of(model, alone(skill, model.distance))
    return hold(BACK, 2)


def swats(model: WorldModel, skill: Skill) -> bool:
    """Whether the move, entered now, would strike the other out of the air."""
    for tick, box, _ in skill.frame_data.strikes[:_EARLY_TICKS]:
        x, y = model.foe.feet(skill.lead + tick)
        ahead = (x - model.me.x) * model.facing
        if y and ahead > 0 and box.overlaps(model.foe.seen.data.body.air.placed(ahead, y, -1)):
            return True
    return False


def _meet_projectile(model: WorldModel) -> Plan | None:
    coming = min(_projectiles(model), default=None)
    if coming is None or not model.guards:
        return None
    (ticks, level), repertoire = coming, model.repertoire
    is_super = model.foe.seen.move and model.foe.seen.move.kind == "super"
    if ticks in _TURNS_A_SHOT and not (model.me.busy or is_super) and (plan := _repel(model)):
        return plan
    if ticks <= _GUARD_TICKS or model.me.busy:
        return _guard_against(level)
    if model.answers and (plan := _outplay(model, ticks)):
        return plan
    charges = any(s.charge and s.frame_data.contact(model.distance) for s in repertoire.piercers)
    stays = charges or model.distance <= repertoire.style.distance
    return hold(CROUCH_GUARD if stays else FORWARD)


def _projectiles(model: WorldModel) -> Iterator[tuple[int, HitLevel]]:
    """When each projectile will arrive. One counts from its wind-up, before it is in flight."""
    foe, frame_data = model.foe, model.foe.frame_data
    for each in model.observation.projectiles:
        if each.owner != model.player and (ticks := _arrival(model, each)) is not None:
            yield ticks, each.shot.level
    shot = frame_data.move.shot if frame_data else None
    if frame_data and shot and foe.seen.state_ticks < shot.at:
        contact = frame_data.contact(model.distance)
        if contact is not None:
            yield contact - foe.tick, shot.level


def _arrival(model: WorldModel, projectile: Projectile) -> int | None:
    """Ticks until it arrives, below 0 while it may be passing; None once it has gone by."""
    box, speed = projectile.box(), max(1, abs(projectile.speed_x))
    gap = (model.me.x - projectile.x) * projectile.facing - (box.right - box.left) // 2
    gap -= model.me.seen.data.body.stand.right
    ticks = gap // speed - model.level.delay + model.observation.flash
    return ticks if ticks > -_GUARD_TICKS - projectile.hits_left * projectile.shot.every else None


def _outplay(model: WorldModel, ticks: int) -> Plan | None:
    """A plan against a projectile: go through it to its owner, jump it, or fire one back."""
    repertoire = model.repertoire
    for skill in repertoire.piercers:
        span = skill.frame_data.move.shot_proof or skill.frame_data.move.armour
        contact = skill.frame_data.contact(model.distance)
        in_time = span and span.first < ticks - skill.lead <= span.last
        if in_time and contact and skill.lead + contact < model.foe.busy and model.can(skill):
            return plan_of(model, alone(skill, model.distance))
    if plan := follow_ups.through_a_shot(model, ticks):
        return plan
    leaps = model.luck < model.level.answers / 2
    if leaps and ticks in _CLEARS_A_SHOT:
        return jump_in(model)
    for skill in () if leaps else repertoire.shots:
        if (
            model.can(skill)
            and skill.lead + skill.frame_data.strikes[0].tick + _GUARD_TICKS < ticks
        ):
            return plan_of(model, alone(skill, model.distance))
    return None


def _punish(model: WorldModel) -> Plan | None:
    """The most damage that lands before the other can block. After a hit, that is a link."""
    foe = model.foe
    if foe.seen.state not in _HELPLESS or foe.busy <= model.me.busy or not model.answers:
        return None
    if plan := _best_punish(model):
        return plan
    if foe.busy > model.level.delay and model.distance < model.foe_reach + _JUMP_NEARNESS:
        return hold(FORWARD if model.distance > model.foe_reach // 2 + DISTANCE_MARGIN else NEUTRAL)
    return None


def _best_punish(model: WorldModel) -> Plan | None:
    openers = [
        alone(skill, model.distance)
        for skill in model.repertoire.openers
        if _lands(model, skill, model.foe.seen)
    ]
    found = combos(model, *openers)
    if not found:
        return None
    return plan_of(model, max(found, key=lambda each: each.damage), confirm=True)


def _lands(model: WorldModel, skill: Skill, foe: Fighter) -> bool:
    contact = skill.opener.contact(model.distance + DISTANCE_MARGIN // 4)
    if contact is None or (not skill.is_direct and model.level.combo < 2):
        return False
    ticks = model.delay_of(skill) + contact
    if ticks >= model.foe.busy or (skill.frame_data.move.grab and foe.state in _STUNNED):
        return False
    return model.can(skill) and not model.foe.feet(ticks)[1]
