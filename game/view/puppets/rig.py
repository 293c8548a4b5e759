"""Turns a pose into bones, for a puppet that faces right with its feet at 0.

Points are complex numbers, forward + up * 1j, so that multiplying by `spin(angle)` turns them.
"""

from cmath import phase, rect
from math import acos, copysign, degrees, radians, sqrt
from typing import NamedTuple

from game.storage.puppet_data import Arm, Foot, Limb, Point, Pose, Skeleton

STANDARD_HEIGHT = 197  # of the waist over straight legs; poses are written for it and scaled
STAFF_LENGTH = 175  # of the prop, from the grip to the striking end
_BALL = 0.7  # how far along the foot it bears weight
_GRIP = 0.45  # how far along the hand the staff lies


class Joint(NamedTuple):
    """Where a piece is pinned, and how far it is turned from the way it was cut."""

    at: complex
    angle: float

    def carry(self, offset: complex) -> complex:
        """Where a point of the piece is now."""
        return self.at + offset * rect(1, radians(self.angle))


Bones = dict[str, Joint]


def spin(angle: float) -> complex:
    return rect(1, radians(angle))


def hanging(length: float, angle: float) -> complex:
    return rect(length, radians(angle - 90))


def heading(line: complex) -> float:
    """The angle of a limb that lies along `line`."""
    return degrees(phase(line)) + 90


def bend(line: complex, upper: float, lower: float, side: int) -> tuple[float, float]:
    """Angles for two bones to span `line`, or to point along it if it is too long.

    By the law of cosines. `side` is 1 for a knee and -1 for an elbow.
    """
    span = min(max(abs(line), abs(upper - lower) + 0.01), upper + lower - 0.01)
    at_root = degrees(acos((upper**2 + span**2 - lower**2) / (2 * upper * span)))
    at_end = degrees(acos((lower**2 + span**2 - upper**2) / (2 * lower * span)))
    return heading(line) + side * at_root, heading(line) - side * at_end


def along_floor(line: complex, rise: float, side: float) -> complex:
    """A line of the same length that comes down only as far as the floor, on one side."""
    rise = min(rise, abs(line))
    return complex(copysign(sqrt(max(0, abs(line) ** 2 - rise**2)), side), rise)


class Rig:
    def __init__(self, skeleton: Skeleton) -> None:
        self.skeleton = skeleton
        self.scale = 1.0  # at which it is drawn in a fight; a move's boxes are in world units
        legs = skeleton.thigh + skeleton.shin + skeleton.sole
        self.size = max(1, legs - skeleton.lead_hip.up) / STANDARD_HEIGHT

    def bones(self, pose: Pose) -> Bones:
        skeleton = self.skeleton
        torso = Joint(complex(*pose.waist) * self.size, pose.lean)
        lead, rear = complex(*skeleton.lead_shoulder), complex(*skeleton.rear_shoulder)
        # The rear shoulder comes round first; past half-way the lead one gives way to it.
        lead_shoulder = lead + (rear - lead) * max(0, 2 * pose.twist - 1)
        rear_shoulder = rear + (lead - rear) * pose.twist
        bones = {
            "torso": torso,
            "head": Joint(torso.carry(complex(*skeleton.neck)), pose.head),
            **self._arm("lead", torso.carry(lead_shoulder), pose.lead_arm),
            **self._arm("rear", torso.carry(rear_shoulder), pose.rear_arm),
            **self._leg("lead", torso, skeleton.lead_hip, pose.lead_foot),
            **self._leg("rear", torso, skeleton.rear_hip, pose.rear_foot),
        }
        grip = bones["lead_hand"].carry(-1j * _GRIP * skeleton.hand)
        bones["staff"] = Joint(grip, pose.staff)
        bones["staff_tip"] = Joint(grip + hanging(pose.staff_size.tip, pose.staff), pose.staff)
        if not pose.roll:
            return bones
        roll = spin(pose.roll)
        return {
            name: Joint(torso.at + (joint.at - torso.at) * roll, joint.angle + pose.roll)
            for name, joint in bones.items()
        }

    def tip(self, bones: Bones, limb: Limb) -> complex:
        """The point of a limb that lands the blow."""
        skeleton = self.skeleton
        if limb == "head":
            offset = complex(*skeleton.brow)
        elif limb == "torso":
            offset = complex(*skeleton.lead_shoulder)
        elif limb == "staff":
            return bones["staff_tip"].at
        else:
            offset = skeleton.toe if limb.endswith("foot") else -1j * skeleton.hand
        return bones[limb].carry(offset)

    def foot_at(self, ankle: complex, hip: Point, angle: float) -> Foot:
        """How a pose says that an ankle is here."""
        written = (ankle - complex(hip.forward, self.skeleton.sole)) / self.size
        return Foot(written.real, written.imag, angle)

    def _arm(self, side: str, shoulder: complex, arm: Arm) -> Bones:
        elbow = shoulder + hanging(self.skeleton.arm, arm.upper)
        wrist = elbow + hanging(self.skeleton.forearm, arm.forearm)
        return {
            f"{side}_arm": Joint(shoulder, arm.upper),
            f"{side}_forearm": Joint(elbow, arm.forearm),
            f"{side}_hand": Joint(wrist, arm.hand),
        }

    def _leg(self, side: str, torso: Joint, hip: Point, foot: Foot) -> Bones:
        skeleton = self.skeleton
        root = torso.carry(complex(*hip))
        # Measured from under its own hip, so that a broad puppet stands wider in the same pose.
        ankle = complex(foot.forward, foot.up) * self.size + complex(hip.forward, skeleton.sole)
        ball_of_foot = ankle + complex(_BALL * skeleton.toe, -skeleton.sole) * spin(foot.angle)
        ankle -= 1j * min(0, ball_of_foot.imag)  # on tiptoe, not through the floor
        thigh, shin = bend(ankle - root, skeleton.thigh, skeleton.shin, 1)
        knee = root + hanging(skeleton.thigh, thigh)
        if knee.imag < skeleton.sole < root.imag:  # a knee rests on the floor, not under it
            knee = root + along_floor(knee - root, skeleton.sole - root.imag, (knee - root).real)
            lying = hanging(skeleton.shin, shin)
            lying = along_floor(lying, max(0, ankle.imag - knee.imag), lying.real)
            thigh, shin = heading(knee - root), heading(lying)
        return {
            f"{side}_thigh": Joint(root, thigh),
            f"{side}_shin": Joint(knee, shin),
            f"{side}_foot": Joint(knee + hanging(skeleton.shin, shin), foot.angle),
        }
