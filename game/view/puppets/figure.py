"""A puppet as it stands on this frame: its place, its bones, and the strips that show it."""

from math import cos, radians
from typing import NamedTuple

from msgspec.structs import replace

from game.fight.fighter import BLOCKING, IN_HITSTUN, Fighter, FighterState
from game.storage.puppet_data import Limb, Pose, PuppetData
from game.view.puppets.choreography import Choreography
from game.view.puppets.reactions import Reaction
from game.view.puppets.rig import Joint, Rig, hanging, heading
from game.view.puppets.staff import is_out, staff_strips
from game.view.puppets.strips import Cutting, Strip
from game.view.puppets.timeline import blend, snap
from game.view.puppets.trailing import TrailingChain

# Back to front. The head is last, so that no arm can hide it.
_LAYERS = (
    "lead_arm", "lead_forearm", "lead_hand",
    "lead_thigh", "lead_shin", "lead_foot", "rear_thigh", "rear_shin", "rear_foot",
    "torso", "rear_arm", "rear_forearm", "rear_hand", "head",
)  # fmt: skip
# A puppet's own staff is in front of the body, and in front of the staff is the fist that holds it.
_LAYERS_WITH_STAFF = (
    "lead_arm", "lead_forearm",
    "lead_thigh", "lead_shin", "lead_foot", "rear_thigh", "rear_shin", "rear_foot",
    "torso", "staff", "lead_hand", "rear_arm", "rear_forearm", "rear_hand", "head",
)  # fmt: skip
_SLUNG = Joint(-44 + 40j, 220)  # on the torso: where the prop goes when the hand has a staff in it
# What each rod is tied to, and how far forward of the waist the puppeteer holds it.
_RODS = (("head", -110), ("lead_hand", 40), ("rear_hand", -190))
_ROD_DEPTH = 150  # how far under the floor the rods end
_STRUCK = IN_HITSTUN | BLOCKING
_ABRUPT = _STRUCK | {FighterState.MOVE, FighterState.THROWING}  # these show at once
_EASING_TICKS = 5  # any other state is eased into
_CATCH_UP = 3  # the most ticks that the trailers are moved in one frame
_CUT_TICKS, _CUT_DISTANCE = 20, 250  # past either, the scene has changed and nothing lags
_SHUDDER = 5
_THINNEST = 0.06  # edge-on, as a share of the full width


class StaffGrip(NamedTuple):
    """Where the staff is held, and where its long end points: degrees anticlockwise from +x."""

    x: float
    y: float
    angle: float


def _twirled(pose: Pose, tick: int) -> Pose:
    return replace(pose, staff=pose.staff + pose.twirl * tick % 360) if pose.twirl else pose


class Figure:
    """`clock` is any count of ticks that stands still when the game does."""

    def __init__(self, data: PuppetData, cuttings: dict[str, Cutting]) -> None:
        self.data = data
        self._rig = Rig(data.build.skeleton)
        self._choreography = Choreography(data, self._rig)
        self._cuttings = cuttings
        self._chains = [
            TrailingChain(trailer, self._cuttings[trailer.piece].length)
            for trailer in data.build.trailers
        ]
        self._lines: dict[TrailingChain, list[complex]] = {}  # where each chain lies, in this pose
        self._layers: list[str | TrailingChain] = []
        for bone in (None, *(_LAYERS_WITH_STAFF if "staff" in cuttings else _LAYERS)):
            self._layers += [bone] if bone else []
            self._layers += [chain for chain in self._chains if chain.trailer.over == bone]
        self.pose = self._eased_from = data.poses["stand"]
        self.bones = self._rig.bones(self.pose)
        self._doing, self._began = "", 0
        self._clock: int | None = None
        self._origin, self._facing, self._scale, self._floor = 0j, 1, 1.0, 0.0

    def follow(
        self,
        fighter: Fighter,
        clock: int,
        shudder: bool = True,
        ahead: float = 0,
        reaction: Reaction | None = None,
        aside: float = 0,
        scale: float = 1,
    ) -> None:
        """Takes the fighter's place and pose. With `shudder`, they tremble in a hitstop.

        In slow motion, `ahead` is the share of the fighter's next tick that has gone by. The
        figure stands `aside` from the fighter's true place by so many units.
        """
        ahead = 0 if fighter.hitstop else ahead
        self._rig.scale = scale
        pose = _twirled(self._choreography.pose(fighter, ahead, reaction), fighter.state_ticks)
        age = _EASING_TICKS if fighter.state in _ABRUPT else fighter.state_ticks
        pose = self._eased(pose, fighter.state, age, clock)
        if fighter.holding:
            pose = replace(pose, hands=pose.hands._replace(lead="fist"))
        height = max(0, fighter.y + fighter.speed_y * ahead)
        origin = complex(fighter.x + aside + fighter.speed_x * ahead, height)
        if shudder and fighter.state in _STRUCK:
            way = fighter.facing if fighter.hitstop % 2 else -fighter.facing
            origin += way * min(_SHUDDER, fighter.hitstop)
        self._stand(pose, origin, fighter.facing, scale, -height / scale, clock)

    def perform(
        self,
        name: str,
        tick: int,
        x: float,
        y: float,
        facing: int = 1,
        scale: float = 1,
        clock: int | None = None,
    ) -> None:
        """Plays an animation, or holds a pose, with no fight. The floor is at `y`.

        With a `clock` that runs on from one animation to the next, each is eased into.
        """
        clock = tick if clock is None else clock
        if self._ticks_since_last(clock) is None:
            self._began = clock - _EASING_TICKS
        elif name != self._doing:
            self._began = clock
        pose = _twirled(self._choreography.named(name, tick), tick)
        pose = self._eased(pose, name, clock - self._began, clock)
        self._stand(pose, complex(x, y), facing, scale, 0, clock)

    def cut(self) -> None:
        """The next pose begins a new scene: nothing eases or trails into it."""
        self._clock = None

    @property
    def placement(self) -> tuple[float, float, float, float]:
        """From the puppet's own space to the world: add (x, y) after scaling by (across, up)."""
        width = cos(radians(self.pose.turn))
        if abs(width) < _THINNEST:
            width = _THINNEST
        across = self._facing * self._scale * width
        return self._origin.real, self._origin.imag, across, self._scale

    def in_world(self, point: complex) -> complex:
        x, y, across, up = self.placement
        return complex(x + point.real * across, y + point.imag * up)

    def striking_limb(self, fighter: Fighter) -> Limb | None:
        return self._choreography.striking_limb(fighter)

    def tip(self, limb: Limb) -> complex:
        """Where the end of a limb is, in the world."""
        return self.in_world(self._rig.tip(self.bones, limb))

    @property
    def wields_own_staff(self) -> bool:
        return "staff" in self._cuttings and is_out(self.pose.staff_size)

    @property
    def grip(self) -> StaffGrip:
        """Where a prop is carried."""
        staff, torso = self.bones["staff"], self.bones["torso"]
        if self.wields_own_staff:
            staff = Joint(torso.carry(_SLUNG.at), torso.angle + _SLUNG.angle)
        held = self.in_world(staff.at)
        ahead = self.in_world(staff.at + hanging(1, staff.angle))
        return StaffGrip(held.real, held.imag, heading(ahead - held) - 90)

    def _piece_on(self, bone: str) -> str:
        """The name of the piece that a bone shows now."""
        if bone == "head":
            face = f"head_{self.pose.face}"
            return face if face in self._cuttings else "head"
        if bone == "lead_hand" and self.wields_own_staff:
            return "fist"
        if bone.endswith("hand"):
            return self.pose.hands.lead if bone == "lead_hand" else self.pose.hands.rear
        return bone.removeprefix("lead_").removeprefix("rear_")

    def strips(self) -> list[Strip]:
        """Everything to draw, back to front from the rods, in the puppet's own space."""
        waist = self.bones["torso"].at.real
        rod = self._cuttings["rod"]
        rods = [
            rod.bent([self.bones[bone].at, complex(waist + held, self._floor - _ROD_DEPTH)])
            for bone, held in _RODS
        ]
        return rods + self.body_strips(self._cuttings)

    def body_strips(self, cuttings: dict[str, Cutting], trailers: bool = True) -> list[Strip]:
        """All but the rods, cut to these outlines. Trailers are plumes, sleeves and the like."""
        strips = []
        for layer in self._layers:
            if isinstance(layer, TrailingChain):
                if not trailers:
                    continue
                if layer not in self._lines:
                    self._lines[layer] = layer.points(self.bones[layer.trailer.on], self._floor)
                strips.append(cuttings[layer.trailer.piece].bent(self._lines[layer]))
            elif layer == "staff":
                strips += self.staff_strips(cuttings)
            else:
                strips.append(cuttings[self._piece_on(layer)].pinned(self.bones[layer]))
        return strips

    def staff_strips(self, cuttings: dict[str, Cutting] | None = None) -> list[Strip]:
        """Their own staff, if it is out: the shaft, and then its caps."""
        if not self.wields_own_staff:
            return []
        grip, size = self.bones["staff"], self.pose.staff_size
        return staff_strips(cuttings or self._cuttings, grip, size, self._floor)

    def _ticks_since_last(self, clock: int) -> int | None:
        if self._clock is None or not 0 <= clock - self._clock <= _CUT_TICKS:
            return None
        return clock - self._clock

    def _eased(self, pose: Pose, doing: str, age: int, clock: int) -> Pose:
        """Part of the way from what they did before, when they have done this for `age` ticks."""
        if self._ticks_since_last(clock) is None:
            self._eased_from = pose
        elif doing != self._doing:
            self._eased_from = self.pose
        self._doing = doing
        share = (age + 1) / _EASING_TICKS
        return pose if share >= 1 else blend(self._eased_from, pose, snap(share))

    def _stand(
        self, pose: Pose, origin: complex, facing: int, scale: float, floor: float, clock: int
    ) -> None:
        ticks = self._ticks_since_last(clock)
        moved = (origin - self._origin) / scale
        before, self.pose, self.bones = self.bones, pose, self._rig.bones(pose)
        for chain in self._chains:
            bone = self.bones[chain.trailer.on]
            if ticks is None or abs(moved) > _CUT_DISTANCE:
                chain.settle(bone)
                continue
            swung = chain.root(bone) - chain.root(before[chain.trailer.on])
            travel = swung + complex(moved.real * facing, moved.imag)
            for _ in range(min(ticks, _CATCH_UP)):
                chain.tick(bone, travel / ticks, clock)
        self._origin, self._facing, self._scale = origin, facing, scale
        self._floor, self._clock = floor, clock
        self._lines.clear()
