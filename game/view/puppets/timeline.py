"""Poses in time: blending two, and finding the pose between keys."""

from bisect import bisect_right
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from game.storage.puppet_data import Animation, Arm, Foot, Point, Pose, StaffSize

Easing = Callable[[float], float]


def steady(share: float) -> float:
    return share


def smooth(share: float) -> float:
    return share * share * (3 - 2 * share)


def snap(share: float) -> float:
    """Most of the way at once."""
    return 1 - (1 - share) ** 2


def whip(share: float) -> float:
    """Most of the way at the last moment."""
    return share * share


class TimedPose(NamedTuple):
    at: float
    pose: Pose
    easing: Easing = smooth  # on the way to this pose


Timeline = list[TimedPose]


def pose_at(timeline: Timeline, time: float) -> Pose:
    following = bisect_right(timeline, time, key=lambda moment: moment.at)
    if following == 0:
        return timeline[0].pose
    last = timeline[following - 1]
    if following == len(timeline) or last.at == time:
        return last.pose
    coming = timeline[following]
    return blend(last.pose, coming.pose, coming.easing((time - last.at) / (coming.at - last.at)))


def animation_timeline(animation: Animation, poses: dict[str, Pose]) -> Timeline:
    """Runs from 0 to 1."""
    easing = steady if animation.steady else smooth
    timeline = [
        TimedPose(key.at, shifted(poses[key.pose], complex(key.forward, key.up)), easing)
        for key in animation.keys
    ]
    if animation.loop:
        timeline.append(timeline[0]._replace(at=1))
    return timeline


def shifted(pose: Pose, offset: complex) -> Pose:
    def moved(foot: Foot) -> Foot:
        return Foot(foot.forward + offset.real, foot.up + offset.imag, foot.angle)

    return replace(
        pose,
        waist=Point(pose.waist.forward + offset.real, pose.waist.up + offset.imag),
        lead_foot=moved(pose.lead_foot),
        rear_foot=moved(pose.rear_foot),
    )


def blend(start: Pose, end: Pose, share: float) -> Pose:
    """A pose part of the way to another. Every angle takes the short way round."""

    def slide(first: float, second: float) -> float:
        return first + (second - first) * share

    def swing(first: float, second: float) -> float:
        return first + ((second - first + 180) % 360 - 180) * share

    def step(first: Foot, second: Foot) -> Foot:
        forward, up = slide(first.forward, second.forward), slide(first.up, second.up)
        return Foot(forward, up, swing(first.angle, second.angle))

    return replace(
        start if share < 0.5 else end,  # the nearer one gives the face and hands
        waist=Point(*map(slide, start.waist, end.waist)),
        lean=swing(start.lean, end.lean),
        head=swing(start.head, end.head),
        lead_arm=Arm(*map(swing, start.lead_arm, end.lead_arm)),
        rear_arm=Arm(*map(swing, start.rear_arm, end.rear_arm)),
        lead_foot=step(start.lead_foot, end.lead_foot),
        rear_foot=step(start.rear_foot, end.rear_foot),
        twist=slide(start.twist, end.twist),
        roll=swing(start.roll, end.roll),
        turn=swing(start.turn, end.turn),
        staff=swing(start.staff, end.staff),
        staff_size=StaffSize(*map(slide, start.staff_size, end.staff_size)),
        twirl=min(start.twirl, end.twirl, key=abs),  # only between two poses that both twirl
    )
