"""Answers to what the other is seen doing. Each gives a plan, or None if it does not apply."""

from collections.abc import Iterator

from game.cpu.combos import alone, combos, plan_of
from game.cpu.footwork import jump_in
from game.cpu.outlook import Outlook
from game.cpu.plan import BACK, CROUCH_GUARD, FORWARD, STEP_TICKS, Plan, hold, tap
from game.cpu.repertoire import Skill
from game.fight.data import Level
from game.fight.fighter import BLOCKING, Fighter, State
from game.fight.world import Projectile
from input_core.directions import NEUTRAL
from input_core.gestures.playback import InputFrame

_MARGIN = 60  # for what it may have misjudged of a distance
_JUMP_NEARNESS = 420
_EARLY_TICKS = 4  # of an anti-air: later ones are out too long to win
_GUARD_TICKS = 8  # before a projectile arrives
_CLEARS_A_SHOT = range(13, 20)  # ticks until it arrives
_STUNNED = (State.HIT_HIGH, State.HIT_LOW)
_HELPLESS = frozenset(
    {*_STUNNED, State.MOVE, State.LAND, State.FALL, State.DIZZY, State.EATING, State.CANNON}
)


def react(outlook: Outlook) -> Plan | None:
    return (
        _struggle(outlook)
        or _meet_projectile(outlook)
        or _meet_jump(outlook)
        or _block(outlook)
        or _punish(outlook)
    )


def _struggle(outlook: Outlook) -> Plan | None:
    if outlook.me.seen.state is not State.DIZZY or outlook.me.busy < outlook.level.delay:
        return None
    return Plan(tap("K") + [InputFrame()] * (outlook.level.mash_gap - STEP_TICKS), firm=True)


def _block(outlook: Outlook) -> Plan | None:
    foe, study = outlook.foe, outlook.foe.study
    if not (study and study.move.hits and foe.tick <= study.move.threat_end):
        return None
    to_come = study.reach - study.feet(max(0, foe.tick))[0]
    if outlook.distance > to_come + _MARGIN:
        return None
    if not (outlook.guards or outlook.me.seen.state in BLOCKING):
        return None
    coming = next((hit for hit in study.blows if hit.end >= foe.tick), study.blows[-1])
    return _guard_against(coming.level)


def _guard_against(level: Level) -> Plan:
    return hold(BACK if level == "overhead" else CROUCH_GUARD, 2)


def _meet_jump(outlook: Outlook) -> Plan | None:
    foe = outlook.foe
    if foe.seen.state is State.JUMP_SQUAT and outlook.guards:
        return hold(CROUCH_GUARD)  # start nothing until it is plain where they are going
    jumping = foe.seen.state is State.AIR or (foe.seen.move and foe.seen.move.stance == "air")
    if not (jumping and foe.y and outlook.guards):
        return None
    landing, _ = foe.feet(foe.busy)
    if min(outlook.distance, abs(landing - outlook.me.x)) > _JUMP_NEARNESS:
        return None
    if outlook.answers and not outlook.me.busy:
        for skill in outlook.repertoire.anti_airs:
            if outlook.can(skill) and _swats(outlook, skill):
                return plan_of(outlook, alone(skill, outlook.distance))
    return hold(BACK, 2)


def _swats(outlook: Outlook, skill: Skill) -> bool:
    for tick, box, _ in skill.study.strikes[:_EARLY_TICKS]:
        x, y = outlook.foe.feet(skill.lead + tick)
        ahead = (x - outlook.me.x) * outlook.facing
        if y and ahead > 0 and box.overlaps(outlook.foe.seen.data.body.air.placed(ahead, y, -1)):
            return True
    return False


def _meet_projectile(outlook: Outlook) -> Plan | None:
    coming = min(_projectiles(outlook), default=None)
    if coming is None or not outlook.guards:
        return None
    (ticks, level), repertoire = coming, outlook.repertoire
    if ticks <= _GUARD_TICKS or outlook.me.busy:
        return _guard_against(level)
    if outlook.answers and (plan := _outplay(outlook, ticks)):
        return plan
    charges = any(s.charge and s.study.contact(outlook.distance) for s in repertoire.piercers)
    stays = charges or outlook.distance <= repertoire.style.distance
    return hold(CROUCH_GUARD if stays else FORWARD)


def _projectiles(outlook: Outlook) -> Iterator[tuple[int, Level]]:
    """When each will arrive. A wind-up gives one away before it is seen in flight."""
    foe, study = outlook.foe, outlook.foe.study
    for each in outlook.scene.projectiles:
        if each.owner != outlook.player and (ticks := _arrival(outlook, each)) is not None:
            yield ticks, each.shot.level
    shot = study.move.shot if study else None
    if study and shot and foe.seen.state_ticks < shot.at:
        contact = study.contact(outlook.distance)
        if contact is not None:
            yield contact - foe.tick, shot.level


def _arrival(outlook: Outlook, projectile: Projectile) -> int | None:
    """Ticks until it arrives, below 0 while it may be passing; None once it has gone by."""
    box, speed = projectile.box(), max(1, abs(projectile.speed_x))
    gap = (outlook.me.x - projectile.x) * projectile.facing - (box.right - box.left) // 2
    gap -= outlook.me.seen.data.body.stand.right
    ticks = gap // speed - outlook.level.delay + outlook.scene.flash
    return ticks if ticks > -_GUARD_TICKS - projectile.hits_left * projectile.shot.every else None


def _outplay(outlook: Outlook, ticks: int) -> Plan | None:
    """Goes through it to its owner, jumps it, or meets it with another."""
    repertoire = outlook.repertoire
    for skill in repertoire.piercers:
        span = skill.study.move.shot_proof or skill.study.move.armour
        contact = skill.study.contact(outlook.distance)
        in_time = span and span.first < ticks - skill.lead <= span.last
        if in_time and contact and skill.lead + contact < outlook.foe.busy and outlook.can(skill):
            return plan_of(outlook, alone(skill, outlook.distance))
    leaps = outlook.luck < outlook.level.answers / 2
    if leaps and ticks in _CLEARS_A_SHOT:
        return jump_in(outlook)
    for skill in () if leaps else repertoire.shots:
        if outlook.can(skill) and skill.lead + skill.study.strikes[0].tick + _GUARD_TICKS < ticks:
            return plan_of(outlook, alone(skill, outlook.distance))
    return None


def _punish(outlook: Outlook) -> Plan | None:
    """The most damage that lands before the other can block. After a hit, that is a link."""
    foe = outlook.foe
    if foe.seen.state not in _HELPLESS or foe.busy <= outlook.me.busy or not outlook.answers:
        return None
    openers = [
        alone(skill, outlook.distance)
        for skill in outlook.repertoire.openers
        if _lands(outlook, skill, foe.seen)
    ]
    if openers:
        found = (each for opener in openers for each in combos(outlook, opener))
        return plan_of(outlook, max(found, key=lambda each: each.damage))
    if foe.busy > outlook.level.delay and outlook.distance < outlook.foe_reach + _JUMP_NEARNESS:
        return hold(FORWARD if outlook.distance > outlook.foe_reach // 2 + _MARGIN else NEUTRAL)
    return None


def _lands(outlook: Outlook, skill: Skill, foe: Fighter) -> bool:
    contact = skill.opener.contact(outlook.distance + _MARGIN // 4)
    if contact is None or (not skill.is_direct and outlook.level.combo < 2):
        return False
    ticks = outlook.delay_of(skill) + contact
    if ticks >= outlook.foe.busy or (skill.study.move.grab and foe.state in _STUNNED):
        return False
    return outlook.can(skill) and not outlook.foe.feet(ticks)[1]
