"""What a fighter file holds. docs/fighter-format.md explains every field.

Times are ticks, counted from 0 on the tick a move starts. Lengths are world units from the point
between the fighter's feet: x forward, y up. Speeds are units a tick.
"""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

FULL_HEALTH = 1000
FULL_METER = 100
DEFENCE_METER = 25
MOST_MOVES = 100  # in a file; the defence is one more
COMMON_STANCES = ("stand", "crouch", "air")  # a fighter's file may add stances of its own
RELEASE = "release"  # the command of a move that only a charge gives

NAME_PATTERN = r"^[a-z][a-z0-9_]{0,31}\Z"

Name = Annotated[str, Meta(pattern=NAME_PATTERN)]
Title = Annotated[str, Meta(max_length=60)]
Tick = Annotated[int, Meta(ge=0, le=600)]
Duration = Annotated[int, Meta(ge=1, le=600)]
Offset = Annotated[int, Meta(ge=-2000, le=2000)]
Length = Annotated[int, Meta(ge=0, le=2000)]
Speed = Annotated[int, Meta(ge=-100, le=100)]
Pace = Annotated[int, Meta(ge=1, le=100)]
Damage = Annotated[int, Meta(ge=0, le=FULL_HEALTH)]

Kind = Literal["normal", "throw", "combo", "special", "super", "dash", "taunt", "defence", "prop"]
HitLevel = Literal["mid", "low", "overhead"]
Weight = Literal["light", "medium", "heavy"]

_COSTS = {"super": FULL_METER, "defence": DEFENCE_METER}


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Never changes during a fight, so a snapshot leaves it out."""


class Box(NamedTuple):
    left: Offset
    bottom: Offset
    right: Offset
    top: Offset

    def placed(self, x: int, y: int, facing: int) -> "Box":
        """This box in the world, for an owner at (x, y) who faces right (1) or left (-1)."""
        left, bottom, right, top = self
        if facing > 0:
            return Box(x + left, y + bottom, x + right, y + top)
        return Box(x - right, y + bottom, x - left, y + top)

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.bottom < other.top
            and other.bottom < self.top
        )


class TickRange(NamedTuple):
    """Some ticks of a move, both ends included."""

    first: Tick
    last: Tick

    def covers(self, tick: int) -> bool:
        return self.first <= tick <= self.last


class Velocity(NamedTuple):
    forward: Speed
    up: Speed


class Thrust(NamedTuple):
    """On tick `at` the move sets the fighter's speed."""

    at: Tick
    forward: Speed
    up: Speed


class Waypoint(NamedTuple):
    """Where a thrown fighter's feet are, `at` ticks after the grab."""

    at: Duration
    forward: Offset
    up: Length


class Stun(NamedTuple):
    """The victim acts again this many ticks after the freeze."""

    hit: Duration
    block: Duration


class Hit(Data, frozen=True, kw_only=True):
    at: Tick
    active: Duration = 3
    box: Box
    damage: Damage
    chip: Damage = 0
    weight: Weight = "light"
    level: HitLevel = "mid"
    stun: Stun = Stun(18, 14)
    freeze: Tick = 10
    push: Length = 40
    launch: Velocity | None = None  # knocks the victim down; with `times`, the last one does
    times: Annotated[int, Meta(ge=1, le=12)] = 1
    every: Duration = 6
    exposed: Tick = 6  # the limb can be hit while it strikes and this much longer; 0 for never

    @property
    def end(self) -> int:
        """The first tick on which it no longer strikes."""
        return self.at + (self.times - 1) * self.every + self.active


class Shot(Hit, frozen=True, kw_only=True):
    """A projectile, let go on tick `at` with its box where `box` says."""

    speed: Velocity
    gravity: Annotated[int, Meta(ge=0, le=10)] = 0
    active: Duration = 240


class Grab(Data, frozen=True, kw_only=True):
    at: Tick
    active: Duration = 3
    box: Box
    damage: Damage
    carry: Annotated[tuple[Waypoint, ...], Meta(min_length=1, max_length=32)]  # damage at the last
    launch: Velocity
    recovery: Duration = 18  # the thrower's, after the damage


class ChargeLevel(NamedTuple):
    """After a charge of this many ticks, letting go gives this move."""

    ticks: Duration
    move: Name


class Charge(Data, frozen=True, kw_only=True):
    """A move waits on tick `at` for as long as its button is held."""

    at: Duration
    levels: Annotated[tuple[ChargeLevel, ...], Meta(max_length=8)] = ()


class Move(Data, frozen=True, kw_only=True):
    name: Name  # the loader takes it from the table's heading
    kind: Kind = "normal"
    command: Title = ""
    shortcut: Literal[1, 2, 3, 4, 5, 6] | None = None  # the direction held with Special
    sequence_ticks: Duration | None = None  # for the whole of a long sequence
    stance: Name = "stand"
    enters: Name | None = None  # the stance of their own that the fighter is in when it ends
    ticks: Duration
    landing: Tick = 3  # recovery on the ground, if it ends in the air
    hits: Annotated[tuple[Hit, ...], Meta(max_length=16)] = ()
    shot: Shot | None = None
    grab: Grab | None = None
    charge: Charge | None = None
    travel: Annotated[tuple[Thrust, ...], Meta(max_length=32)] = ()
    stops: bool = False  # its forward travel ends when it connects
    hurt: Box | None = None  # in place of the stance's body
    cancel: tuple[Name, ...] = ()  # moves, or kinds of move, that may cut it short
    cancel_window: TickRange | None = None  # when; without one, just after it hits or is blocked
    follow_up: bool = False  # comes only as a cancel of a move that names it
    invulnerable: TickRange | None = None
    throw_proof: TickRange | None = None
    shot_proof: TickRange | None = None
    armour: TickRange | None = None  # takes one hit without flinching
    passes: TickRange | None = None  # goes through the other's body
    weightless: TickRange | None = None

    def cancels_into(self, other: "Move") -> bool:
        return other.name in self.cancel or (other.kind in self.cancel and not other.follow_up)

    @property
    def cost(self) -> int:
        """The meter that it spends."""
        return _COSTS.get(self.kind, 0)

    @property
    def own_stance(self) -> str:
        """The stance of the fighter's own that it needs; "" if it needs a common one."""
        return "" if self.stance in COMMON_STANCES else self.stance

    @property
    def common_stance(self) -> str:
        """Stand, crouch or air. A stance of the fighter's own counts as standing."""
        return "stand" if self.own_stance else self.stance

    @property
    def threat_end(self) -> int:
        """The first tick of its recovery; 0 if it is no attack."""
        ends = [hit.end for hit in self.hits]
        if self.shot:
            ends.append(self.shot.at + 1)
        if self.grab:
            ends.append(self.grab.at + self.grab.active)
        return max(ends, default=0)

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


class Body(Data, frozen=True, kw_only=True):
    half_width: Annotated[int, Meta(ge=20, le=200)]  # two bodies come no closer than their sum
    stand: Box
    crouch: Box
    air: Box


class Stance(Data, frozen=True, kw_only=True):
    """A stance of a fighter's own. Its moves take the place of the normals, and it cannot block."""

    name: Name  # the loader takes it from the table's heading
    body: Box
    walk: Annotated[int, Meta(ge=0, le=100)] = 0
    leave: Duration = 8  # the recovery after leaving it with down


class FighterData(Data, frozen=True, kw_only=True):
    name: Name  # the loader takes it from the folder
    title: Annotated[str, Meta(min_length=1, max_length=60)]
    style: Title = ""
    walk: Pace
    walk_back: Pace
    jump: Velocity
    gravity: Annotated[int, Meta(ge=1, le=10)] = 2
    poise: Annotated[int, Meta(ge=100, le=FULL_HEALTH)]  # damage in a row that makes them dizzy
    body: Body
    stances: Annotated[dict[str, Stance], Meta(max_length=8)] = {}
    moves: Annotated[dict[str, Move], Meta(max_length=MOST_MOVES + 1)]

    @property
    def defence(self) -> Move | None:
        """None only in a replay that was recorded before fighters had one."""
        return next((move for move in self.moves.values() if move.kind == "defence"), None)
