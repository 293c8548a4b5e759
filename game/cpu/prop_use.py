"""Ideas for using the props: which one is worth the walk, and how to fetch it."""

from functools import partial

from game.cpu.pad import USE
from game.cpu.plan import BACK, FORWARD, STEP_TICKS, Idea, Plan, tap
from game.cpu.world_model import WorldModel
from game.fight import props
from game.fight.data import FULL_HEALTH
from game.fight.prop_kinds import KINDS, PEACH_HEALTH
from game.fight.world import Prop
from input_core.gestures import InputFrame

_NEAR_ENOUGH = props.REACH * 2 // 3
_LONGEST_WALK = 70  # ticks
_THROWING_RANGE = 520
_CORNERED = 400
_TAP = tap(USE)


def ideas(model: WorldModel) -> list[Idea]:
    if model.me.seen.staff is not None:
        throw = Plan(_TAP + [InputFrame()] * props.STAFF_THROW.ticks, firm=True)
        far = model.distance > _THROWING_RANGE
        return [Idea(props.STAFF_THROW.name, 0.5, lambda: throw)] if far else []
    return [
        Idea(prop.kind, weight, partial(_fetch, model, prop))
        for prop in model.observation.props
        if prop.present and not prop.cooldown and (weight := _worth(model, prop))
    ]


def _worth(model: WorldModel, prop: Prop) -> float:
    me, foe, kind = model.me, model.foe, KINDS[prop.kind]
    _, ticks = _way_to(model, prop)
    room = (foe.x - prop.x) * model.facing
    if prop.kind != "cannon":  # a firework cannot hit someone who is down
        room += foe.busy * foe.seen.data.walk
    if ticks > _LONGEST_WALK or (foe.x - prop.x) * model.facing < 0 or room < kind.cpu_room:
        return 0
    is_of_use = True
    match prop.kind:
        case "peach":
            is_of_use = me.seen.health <= FULL_HEALTH - PEACH_HEALTH
        case "gate":
            trapped = model.distance < _CORNERED and prop.x * model.facing < 0
            is_of_use = trapped and model.observation.trips_left[model.player] != 0 and not ticks
        case "cannon":
            is_of_use = prop.facing == model.facing
    return kind.cpu_worth if is_of_use else 0


def _way_to(model: WorldModel, prop: Prop) -> tuple[int, int]:
    """The direction to walk, and for how many ticks."""
    data, ahead = model.repertoire.data, (prop.x - model.me.x) * model.facing
    direction, pace = (FORWARD, data.walk) if ahead > 0 else (BACK, data.walk_back)
    return direction, max(0, abs(ahead) - _NEAR_ENOUGH) // pace


def _fetch(model: WorldModel, prop: Prop) -> Plan:
    direction, ticks = _way_to(model, prop)
    walk = [InputFrame(direction)] * (model.me.busy + ticks)
    if prop.kind == "peach":
        return Plan(walk + _TAP[:1] * (model.repertoire.windows.hold + STEP_TICKS))
    return Plan(walk + _TAP + [InputFrame()] * model.level.delay)
