"""The props: when one is worth the walk, and what to do on the cannon."""

from functools import partial

from game.cpu.fingers import AIM_DOWN, AIM_UP, USE
from game.cpu.outlook import Outlook
from game.cpu.plan import BACK, FORWARD, STEP_TICKS, Idea, Plan, tap
from game.fight import props
from game.fight.data import FULL_HEALTH
from game.fight.world import Prop
from input_core.gestures.playback import InputFrame

_NEAR_ENOUGH = props.REACH * 2 // 3
_LONGEST_WALK = 70  # ticks
_ROOM = {"staff": 240, "peach": 520, "cannon": 760, "gate": 0}  # to the other, on arriving
_CORNERED = 400
_TOO_NEAR_TO_FIRE = 480
_STAYS_MOUNTED = 0.85  # before each shot
_FLAT_RANGE, _FLAT_ELEVATION, _RANGE_A_DEGREE = 900, 12, 40
_TAP = tap(USE)


def ideas(outlook: Outlook) -> list[Idea]:
    if outlook.me.seen.staff is not None:
        throw = Plan(_TAP + [InputFrame()] * props.STAFF_THROW.ticks, firm=True)
        far = outlook.distance > _ROOM["peach"]
        return [Idea(props.STAFF_THROW.name, 0.5, lambda: throw)] if far else []
    return [
        Idea(prop.kind, weight, partial(_fetch, outlook, prop))
        for prop in outlook.scene.props
        if prop.present and not prop.cooldown and (weight := _worth(outlook, prop))
    ]


def ride(outlook: Outlook) -> Plan:
    """Aims and fires once, or gets off. It waits to see the result, or it would mount again."""
    me, wait = outlook.me.seen, [InputFrame()] * max(outlook.level.delay, props.CANNON_FIRE.ticks)
    if outlook.me.busy and me.move:
        return Plan([InputFrame()])
    if outlook.distance < _TOO_NEAR_TO_FIRE or outlook.chance.random() > _STAYS_MOUNTED:
        return Plan(_TAP + wait[: outlook.level.delay], firm=True)
    assert me.prop is not None
    wanted = _FLAT_ELEVATION + max(0, outlook.distance - _FLAT_RANGE) // _RANGE_A_DEGREE
    turn = wanted - outlook.scene.props[me.prop].elevation
    aim = [InputFrame(buttons=(AIM_UP if turn > 0 else AIM_DOWN,))] * (abs(turn) // props.AIM_SPEED)
    return Plan(aim + tap("P") + wait, firm=True)


def _worth(outlook: Outlook, prop: Prop) -> float:
    me, foe = outlook.me, outlook.foe
    _, ticks = _way_to(outlook, prop)
    room = (foe.x - prop.x) * outlook.facing
    if prop.kind != "cannon":  # a firework cannot hit someone who is down
        room += foe.busy * foe.seen.data.walk
    if ticks > _LONGEST_WALK or (foe.x - prop.x) * outlook.facing < 0 or room < _ROOM[prop.kind]:
        return 0
    match prop.kind:
        case "peach":
            return 4 if me.seen.health <= FULL_HEALTH - props.PEACH_HEALTH else 0
        case "gate":
            trapped = outlook.distance < _CORNERED and prop.x * outlook.facing < 0
            return 3 if trapped and not ticks else 0
        case "cannon":
            return 1.5
        case "staff":
            return 1


def _way_to(outlook: Outlook, prop: Prop) -> tuple[int, int]:
    """The direction to walk, and for how many ticks."""
    data, ahead = outlook.repertoire.data, (prop.x - outlook.me.x) * outlook.facing
    direction, pace = (FORWARD, data.walk) if ahead > 0 else (BACK, data.walk_back)
    return direction, max(0, abs(ahead) - _NEAR_ENOUGH) // pace


def _fetch(outlook: Outlook, prop: Prop) -> Plan:
    direction, ticks = _way_to(outlook, prop)
    walk = [InputFrame(direction)] * (outlook.me.busy + ticks)
    if prop.kind == "peach":
        return Plan(walk + _TAP[:1] * (outlook.repertoire.windows.hold + STEP_TICKS))
    return Plan(walk + _TAP + [InputFrame()] * outlook.level.delay)
