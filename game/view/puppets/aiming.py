"""Puts a striking limb onto its box, so that the picture tells the truth about reach."""

from math import sqrt

from msgspec.structs import replace

from game.fight.data import Box
from game.storage.puppet_data import Arm, Limb, Pose
from game.view.puppets.rig import Bones, Rig, bend, heading, spin
from game.view.puppets.timeline import shifted

LUNGE = 130  # the furthest that the body leaves its place to reach a box
RETREAT = 55  # and to keep a limb straight when the box is close
_MARGIN = 20  # keeps the thickness of the limb inside the box
_ROOTS = {
    "lead_hand": "lead_arm",
    "rear_hand": "rear_arm",
    "staff": "lead_arm",
    "lead_foot": "lead_thigh",
    "rear_foot": "rear_thigh",
}


def aim(rig: Rig, pose: Pose, box: Box, far_edge: bool = True) -> Pose:
    """The pose with all that it `strikes` with in the box. The body follows the first limb.

    With `far_edge`, a limb that points forward ends where the box does.
    """
    pose = replace(pose, roll=0, turn=0)
    box = Box(*(round(edge / rig.scale) for edge in box))
    for number, limb in enumerate(pose.strikes):
        bones = rig.bones(pose)
        tip = rig.tip(bones, limb)
        line = tip - bones[_ROOTS.get(limb, "torso")].at
        target = _nearest_inside(box, tip)
        if number == 0:
            if far_edge and line.real > abs(line.imag) / 2:
                target = complex(box.right - min(_MARGIN, box.right - box.left) / 4, target.imag)
            step = _step(line, target - tip) if limb in _ROOTS else target - tip
            step = complex(_clamp(step.real, -RETREAT, LUNGE), _clamp(step.imag, -LUNGE, LUNGE))
            pose = _stepped(pose, step / rig.size)
            bones = rig.bones(pose)
        if limb in _ROOTS:
            pose = _reach(rig, pose, bones, limb, target)
    return pose


def _clamp(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def _nearest_inside(box: Box, point: complex) -> complex:
    across = min(_MARGIN, (box.right - box.left) / 2)
    up = min(_MARGIN, (box.top - box.bottom) / 2)
    return complex(
        _clamp(point.real, box.left + across, box.right - across),
        _clamp(point.imag, box.bottom + up, box.top - up),
    )


def _step(limb: complex, miss: complex) -> complex:
    """How the body must move for a limb of this length, swung on its joint, to make up a miss."""
    wanted = limb + miss
    if limb.real > abs(limb.imag) / 2 and abs(wanted.imag) < 0.9 * abs(limb):
        return wanted.real - sqrt(abs(limb) ** 2 - wanted.imag**2)
    return wanted * (1 - abs(limb) / abs(wanted)) if abs(wanted) > abs(limb) else 0


def _stepped(pose: Pose, step: complex) -> Pose:
    """A body that must go lower bends its knees, and does not sink through the floor."""
    moved = shifted(pose, step)
    return replace(
        moved,
        lead_foot=moved.lead_foot._replace(up=max(0, moved.lead_foot.up)),
        rear_foot=moved.rear_foot._replace(up=max(0, moved.rear_foot.up)),
    )


def _reach(rig: Rig, pose: Pose, bones: Bones, limb: Limb, target: complex) -> Pose:
    """Swings the limb towards the target, and bends it if the target is near."""
    skeleton = rig.skeleton
    root, tip = bones[_ROOTS[limb]].at, rig.tip(bones, limb)
    end = bones["lead_hand" if limb == "staff" else limb]
    swing = heading(target - root) - heading(tip - root)
    joint = target - (tip - end.at) * spin(swing)  # the wrist or the ankle
    if limb == "lead_foot":
        return replace(pose, lead_foot=rig.foot_at(joint, skeleton.lead_hip, end.angle + swing))
    if limb == "rear_foot":
        return replace(pose, rear_foot=rig.foot_at(joint, skeleton.rear_hip, end.angle + swing))
    arm = Arm(*bend(joint - root, skeleton.arm, skeleton.forearm, -1), end.angle + swing)
    if limb == "rear_hand":
        return replace(pose, rear_arm=arm)
    return replace(pose, lead_arm=arm, staff=pose.staff + swing)
