"""The cannon: how the computer rides it, and what it does when the foe rides it."""

from game.cpu.combos import alone, plan_of
from game.cpu.footwork import is_in_jumping_range, jump_in
from game.cpu.pad import AIM_DOWN, AIM_UP, USE
from game.cpu.plan import CROUCH_GUARD, FORWARD, Plan, hold, tap
from game.cpu.world_model import WorldModel
from game.fight import cannon
from game.fight.fighter import Fighter
from game.fight.world import Prop
from input_core.gestures import InputFrame

_TOO_NEAR_TO_FIRE = 560  # with the foe this near, it gets off while it still has time
_STAYS_MOUNTED = 0.85  # the chance, before each shot
_FLAT_RANGE, _FLAT_ELEVATION, _RANGE_A_DEGREE = 900, 12, 40
_PATIENCE = 25  # ticks that a rider may sit without firing, before it stops waiting for the shot
_STEP = (11, 18)  # ticks of walking towards a loaded cannon, from the fewest to the most


def ride(model: WorldModel) -> Plan:
    """Aim and fire once, or get off. It waits to see the result, or it would mount again."""
    me, wait = model.me.seen, [InputFrame()] * max(model.level.delay, cannon.FIRE.ticks)
    if model.me.busy and me.move:
        return Plan([InputFrame()])
    gun = _ridden_by(model, me)
    useless = gun.cooldown or me.facing != model.facing or model.distance < _TOO_NEAR_TO_FIRE
    if useless or model.chance.random() > _STAYS_MOUNTED:
        return Plan(tap(USE) + [InputFrame(CROUCH_GUARD)] * model.level.delay, firm=True)
    wanted = _FLAT_ELEVATION + max(0, model.distance - _FLAT_RANGE) // _RANGE_A_DEGREE
    turn = wanted - gun.elevation
    aim = InputFrame(buttons=(AIM_UP if turn > 0 else AIM_DOWN,))
    return Plan([aim] * (abs(turn) // cannon.AIM_SPEED) + tap("P") + wait, firm=True)


def is_under_fire(model: WorldModel) -> bool:
    """Whether the other rides a cannon that points this way, and is loaded or nearly so."""
    foe = model.foe.seen
    if not foe.mounted or foe.facing == model.facing:
        return False
    return _ridden_by(model, foe).cooldown <= model.level.delay


def answer(model: WorldModel) -> Plan:
    """The plan under fire. A shot is too quick to block on sight, so it guards in advance.

    A rider who is firing will soon be empty, and it waits for that. One who holds their fire
    cannot block, so it attacks them with whatever reaches.
    """
    foe, repertoire = model.foe.seen, model.repertoire
    if foe.move or foe.state_ticks < _PATIENCE or model.me.busy:
        return hold(CROUCH_GUARD)
    for skill in (*repertoire.piercers, *repertoire.shots):
        if model.can(skill) and skill.frame_data.contact(model.distance) is not None:
            return plan_of(model, alone(skill, model.distance))
    if is_in_jumping_range(model):
        return jump_in(model)
    step = hold(FORWARD, model.chance.randint(*_STEP))
    return Plan(step.hands + hold(CROUCH_GUARD, model.level.delay).hands, firm=True)


def _ridden_by(model: WorldModel, rider: Fighter) -> Prop:
    assert rider.prop is not None
    return model.observation.props[rider.prop]
