"""Lays an attack's poses out along its frame data, so that retuning a move needs no new art."""

from typing import NamedTuple

from msgspec.structs import replace

from game.fight.data import RELEASE, Box, Grab, Move
from game.fight.fighter import STAFF_REACH
from game.storage.puppet_data import Attack, Pose, PuppetData
from game.view.puppets.aiming import aim
from game.view.puppets.rig import STANDARD_HEIGHT, Rig
from game.view.puppets.timeline import TimedPose, Timeline, blend, shifted, smooth, snap, whip

_HEAD_START = 2  # ticks of wind-up that are already done on tick 0, so that a press shows at once
_SWING = 3  # ticks from the end of the wind-up to the blow, at most
_RELEASE = 8  # ticks for which the hands stay behind a projectile
_BEAT = 4  # ticks from a pose to its `alternate`
_GRASP = 50  # fingers close on a body that only has to touch the grab box
_LINGER = 0.3  # the share of the recovery for which the limb stays out
_LOW, _HIGH = 90, 300  # a box whose middle is under or over these needs a sweep or an uppercut
_OVERHEAD = 100  # a thrown fighter whose feet are higher than this is being lifted
_RESTING = {"stand": "stand", "crouch": "crouch", "air": "fall"}


class TimedBlow(NamedTuple):
    first: int
    last: int
    box: Box
    far_edge: bool = True  # false for a projectile, which only has to leave from the hand


def blows(move: Move, with_staff: bool = False) -> list[TimedBlow]:
    """Each time that a move strikes, grabs or lets something go, in order."""
    found = []
    for hit in move.hits:
        box = hit.box._replace(right=hit.box.right + STAFF_REACH) if with_staff else hit.box
        for repeat in range(hit.times):
            first = hit.at + repeat * hit.every
            found.append(TimedBlow(first, first + hit.active - 1, box))
    if grab := move.grab:
        found.append(TimedBlow(grab.at, grab.at + grab.active - 1, _grasping(grab), far_edge=False))
    if shot := move.shot:
        last = max(shot.at, min(shot.at + _RELEASE, move.ticks - 2))
        found.append(TimedBlow(shot.at, last, shot.box, far_edge=False))
    return sorted(found)


def attack_for(puppet: PuppetData, move: Move, with_staff: bool) -> Attack:
    """The move's own animation or, for a move with none, the common one that suits its box."""
    if move.name in puppet.attacks and not with_staff:
        return puppet.attacks[move.name]
    box = blows(move)[0].box
    middle = (box.bottom + box.top) / 2
    prefix = {"stand": "", "crouch": "crouch_", "air": "jump_"}[move.common_stance]
    if with_staff:
        name = "staff_rising" if middle > 0.9 * _HIGH else f"staff_{prefix}heavy"
    elif move.grab:
        name = "throw"
    elif move.shot and move.stance == "stand":
        name = "fireball"
    elif middle > _HIGH:
        name = "uppercut"
    elif middle < _LOW:
        name = "jump_kick" if move.stance == "air" else "crouch_kick"
    elif move.command.upper().endswith("K") and move.stance != "crouch":
        name = f"{prefix}kick"
    elif len(blows(move)) > 1 and move.stance == "stand":
        name = "flurry"
    else:
        name = "heavy" if move.stance == "stand" else f"{prefix}punch"
    return puppet.attacks[name]


def attack_timeline(puppet: PuppetData, rig: Rig, move: Move, with_staff: bool) -> Timeline:
    """Wind-up, blows and recovery, in the move's own ticks."""
    poses, attack = puppet.poses, attack_for(puppet, move, with_staff)
    common = _RESTING[move.common_stance]
    before, after = (
        name if name in poses else common for name in (move.own_stance, move.enters or "")
    )
    if move.command.lower() == RELEASE:  # it was wound up while the button was held
        before = attack.wind_up[0]
    strikes = blows(move, with_staff)

    coiled = strikes[0].first - min(_SWING, max(1, strikes[0].first / 2))
    timeline = [TimedPose(-_HEAD_START, poses[before])]
    for number, name in enumerate(attack.wind_up, 1):
        at = (coiled + _HEAD_START) * number / len(attack.wind_up) - _HEAD_START
        timeline.append(TimedPose(at, poses[name], snap if number == 1 else smooth))

    for number, blow in enumerate(strikes):
        following = strikes[number + 1] if number + 1 < len(strikes) else None
        name = attack.strike[number % len(attack.strike)]
        pose = poses[name if following else attack.finish or name]
        last = min(blow.last, following.first - 1) if following else blow.last
        if (attack.follow or attack.alternate) and not following:
            timeline += _moving_blow(puppet, rig, attack, pose, blow)
        else:
            aimed = aim(rig, pose, blow.box, blow.far_edge)
            timeline += [
                TimedPose(blow.first, aimed, whip),
                TimedPose(max(blow.first, last), aimed),
            ]
        if following and following.first > last + 1:
            drawn_back = poses[attack.between or attack.wind_up[-1]]
            timeline.append(TimedPose((last + following.first) / 2, drawn_back))

    return timeline + _recovery(puppet, attack, timeline[-1], move.ticks, after)


def carry_timeline(puppet: PuppetData, rig: Rig, grab: Grab) -> Timeline:
    """The thrower, from the catch: their hands go where the fight carries the other."""
    poses = puppet.poses
    timeline = [TimedPose(0, aim(rig, poses["seize"], _grasping(grab), far_edge=False))]
    for number, (at, forward, up) in enumerate(grab.carry):
        if up > _OVERHEAD and at != grab.carry[-1].at:
            belt = up + STANDARD_HEIGHT - 40
            held = Box(forward - 50, belt - 30, forward + 50, belt + 30)
            timeline.append(TimedPose(at, aim(rig, poses["hoist"], held, far_edge=False)))
        elif number == 0 and len(grab.carry) > 1:
            timeline.append(TimedPose(at, poses["heave"]))
        else:
            timeline.append(TimedPose(at, poses["hurl"], whip))
    released = timeline[-1]
    end = released.at + grab.recovery
    return timeline + _recovery(puppet, puppet.attacks["throw"], released, end, "stand")


def _grasping(grab: Grab) -> Box:
    return grab.box._replace(right=grab.box.right + _GRASP)


def _moving_blow(
    puppet: PuppetData, rig: Rig, attack: Attack, pose: Pose, blow: TimedBlow
) -> Timeline:
    """Aimed afresh on each tick, because a blend of two aimed poses can leave the box."""
    timeline = []
    length = blow.last - blow.first
    for tick in range(length + 1):
        now = pose
        if attack.follow:
            now = blend(now, puppet.poses[attack.follow], tick / max(1, length))
        if attack.alternate:
            now = blend(now, puppet.poses[attack.alternate], 1 - abs(tick / _BEAT % 2 - 1))
        now = aim(rig, replace(now, strikes=pose.strikes), blow.box, blow.far_edge)
        timeline.append(TimedPose(blow.first + tick, now, whip))
    return timeline


def _recovery(
    puppet: PuppetData, attack: Attack, struck: TimedPose, end: float, resting: str
) -> Timeline:
    length = max(1, end - struck.at)
    start = struck.at + length * _LINGER
    names = (*attack.recover, resting)
    sagging = shifted(struck.pose, -4)  # even a held pose must not look frozen
    return [TimedPose(start, sagging)] + [
        TimedPose(start + length * (1 - _LINGER) * number / len(names), puppet.poses[name])
        for number, name in enumerate(names, 1)
    ]
