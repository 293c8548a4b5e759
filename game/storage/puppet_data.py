"""What a puppet's files hold. docs/puppet-format.md explains every field.

Lengths are world units, x forward and y up. Angles are degrees: for a limb, 0 hangs down, 90
points forward and 180 up; for the torso, head and feet, 0 is as cut and more tips backwards.
"""

from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.fight.data import Data, Name, Title

Angle = Annotated[float, Meta(ge=-1440, le=1440)]
Offset = Annotated[float, Meta(ge=-2000, le=2000)]
Length = Annotated[float, Meta(ge=1, le=1000)]
Share = Annotated[float, Meta(ge=0, le=1)]
Texels = Annotated[int, Meta(ge=0, le=4096)]
Names = Annotated[tuple[Name, ...], Meta(max_length=16)]

Limb = Literal["lead_hand", "rear_hand", "lead_foot", "rear_foot", "head", "torso", "staff"]
Bone = Literal[
    "torso", "head",
    "lead_arm", "lead_forearm", "lead_hand", "lead_thigh", "lead_shin", "lead_foot",
    "rear_arm", "rear_forearm", "rear_hand", "rear_thigh", "rear_shin", "rear_foot",
]  # fmt: skip

BODY_PIECES = ("head", "torso", "arm", "forearm", "hand", "fist", "thigh", "shin", "foot", "rod")

# What an effect may be made of.
Dye = Literal["side", "vermilion", "jade", "ochre", "indigo", "sky", "rose", "ink", "white"]
Trail = Literal["none", "streak", "brush", "claws"]
Aura = Literal["none", "ring", "wing", "gust", "wave", "fists", "roar", "claws", "quake", "cloud"]
Scatter = Literal["none", "feather", "ember", "leaf", "stone", "petal"]
Backdrop = Literal["halo", "moon", "mountain", "slashes", "clouds"]
Light = Literal["gold", "moon", "ember", "jade", "violet"]
Sound = Literal[
    "gather", "rise", "whirl", "heave", "rush", "flurry", "pounce", "claws", "roar", "chime",
    "flock", "quake", "storm",
    "draw", "stretch", "pillar", "tumble", "rap", "sweep", "vault", "climb", "topple", "havoc",
]  # fmt: skip


class Point(NamedTuple):
    """A position on the puppet."""

    forward: Offset
    up: Offset


class Arm(NamedTuple):
    upper: Angle
    forearm: Angle
    hand: Angle


class Foot(NamedTuple):
    forward: Offset
    up: Offset
    angle: Angle


class Hands(NamedTuple):
    lead: Literal["hand", "fist"]
    rear: Literal["hand", "fist"]


class StaffSize(NamedTuple):
    """How far a puppet's own staff reaches each way from the grip. A thickness of 0 hides it."""

    butt: Length
    tip: Length
    thickness: Annotated[float, Meta(ge=0, le=8)]


class Pose(Data, frozen=True, kw_only=True):
    name: Name
    like: Name | None = None  # the pose that supplies every field left out here
    waist: Point = Point(0, 180)
    lean: Angle = 0
    head: Angle = 0
    lead_arm: Arm = Arm(0, 0, 0)
    rear_arm: Arm = Arm(0, 0, 0)
    lead_foot: Foot = Foot(0, 0, 0)
    rear_foot: Foot = Foot(0, 0, 0)
    twist: Share = 0  # brings the rear shoulder forward
    roll: Angle = 0  # of the whole puppet about its waist
    turn: Angle = 0  # on its rod: 90 is edge-on to the cloth
    staff: Angle = 170
    staff_size: StaffSize = StaffSize(125, 175, 1)
    twirl: Angle = 0  # of the staff, each tick
    hands: Hands = Hands("hand", "hand")
    face: Literal["calm", "hurt", "shout"] = "calm"
    strikes: Annotated[tuple[Limb, ...], Meta(max_length=4)] = ()


class Keyframe(NamedTuple):
    """A pose, and the share of the animation at which it is reached."""

    at: Share
    pose: Name
    forward: Offset = 0
    up: Offset = 0


class Animation(Data, frozen=True, kw_only=True):
    name: Name
    keys: Annotated[tuple[Keyframe, ...], Meta(min_length=1, max_length=64)]
    ticks: Annotated[int, Meta(ge=1, le=600)] = 30  # where the fight does not set the pace
    loop: bool = False
    steady: bool = False  # does not slow down at each key


class Attack(Data, frozen=True, kw_only=True):
    """Poses in order. The move's frame data says when each is reached."""

    name: Name
    wind_up: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=16)]
    strike: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=16)]  # one a blow, in turn
    finish: Name | None = None  # for the last blow
    between: Name | None = None
    follow: Name | None = None  # where the last blow has got to when it stops striking
    alternate: Name | None = None  # a long last blow goes to and fro between its pose and this
    recover: Names = ()


class Effect(Data, frozen=True, kw_only=True):
    """What is seen and heard with a move, apart from the puppet itself."""

    name: Name
    dye: Dye = "side"
    trail: Trail = "streak"  # left by the striking limb
    aura: Aura = "none"  # shown while it strikes
    scatter: Scatter = "none"
    after_images: bool = False
    sound: Sound | None = None
    flock: bool = False  # its projectile is a flock of cranes
    stone: bool = False  # its projectile is a peach stone
    whirls: bool = False  # whoever it lifts is whirled round
    # For a super.
    title: Title = ""
    backdrop: Backdrop = "halo"
    light: Light = "gold"


class Skeleton(Data, frozen=True, kw_only=True):
    """Where things join the torso, from the waist, and the length of each bone."""

    neck: Point
    lead_shoulder: Point
    rear_shoulder: Point
    lead_hip: Point
    rear_hip: Point
    arm: Length
    forearm: Length
    hand: Length
    thigh: Length
    shin: Length
    sole: Length  # from the ankle down to the floor
    toe: Length  # from the ankle forward
    brow: Point  # from the neck: what a head-butt lands with


class Trailer(Data, frozen=True, kw_only=True):
    """A plume, sleeve, flag or tail: a piece that hangs from a bone and lags behind it."""

    piece: Name
    on: Bone
    at: Point = Point(0, 0)
    curve: Annotated[tuple[Angle, ...], Meta(min_length=1, max_length=16)]  # one angle: rigid
    follow: Share = 1  # how much of the bone's turning it takes on
    stiffness: Share = 0.3  # 1 does not give way at all
    over: Bone | None = None  # drawn just after this bone; left out, behind the whole puppet


class Portrait(NamedTuple):
    """A square on the head piece, by its centre."""

    forward: Offset
    up: Offset
    size: Length


class Build(Data, frozen=True, kw_only=True):
    name: Name
    pictures: Annotated[tuple[str, ...], Meta(min_length=1, max_length=2)]
    red_dye: Literal[0, 1] | None = None  # the picture for player 1; player 2 wears the other
    portrait: Portrait
    skeleton: Skeleton
    trailers: Annotated[tuple[Trailer, ...], Meta(max_length=16)] = ()


class Piece(NamedTuple):
    """Where a piece is in the picture, and its pivot from the piece's own top left."""

    left: Texels
    top: Texels
    width: Annotated[int, Meta(ge=1, le=4096)]
    height: Annotated[int, Meta(ge=1, le=4096)]
    pivot_x: Texels
    pivot_y: Texels


class PuppetData(Struct, frozen=True, kw_only=True):
    """A puppet's own files, laid over those of any puppet it borrows and the common poses."""

    build: Build
    pictures: tuple[Path, ...]
    detail: int  # texels to the unit
    pieces: dict[str, Piece]
    poses: dict[str, Pose]
    animations: dict[str, Animation]
    attacks: dict[str, Attack]
    effects: dict[str, Effect]
