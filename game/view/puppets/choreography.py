"""Which pose a fighter is in. Their state is enough to tell, so a replay can seek."""

from game.fight.damage import JUGGLE_LIMIT
from game.fight.data import Move
from game.fight.fighter import Fighter, FighterState
from game.storage.puppet_data import Limb, Pose, PuppetData
from game.view.puppets.attacks import attack_timeline, blows, carry_timeline
from game.view.puppets.reactions import Reaction
from game.view.puppets.rig import Rig
from game.view.puppets.timeline import Timeline, animation_timeline, blend, pose_at, shifted
from input_core.wording import nearest

_STRIDE = 160  # the ground that one round of a walk covers; the feet then do not slide
_LAUNCH_SPEED = 30  # a juggle's animation runs from rising this fast to falling this fast
_STRUGGLE, _TIPPING = 14, 5  # ticks for which someone grabbed keeps, then loses, their feet
_CLEAR_OF_FLOOR = 130
_CROWN_WIDTH = 0.6  # of the head's piece, whose corners are mostly empty


class Choreography:
    def __init__(self, puppet: PuppetData, rig: Rig) -> None:
        self._puppet = puppet
        self._rig = rig
        self._animations = {
            name: animation_timeline(animation, puppet.poses)
            for name, animation in puppet.animations.items()
        }
        self._attacks: dict[tuple[Move, FighterState, bool], Timeline] = {}
        head = puppet.pieces["head"]
        self._crown = [
            complex(side * _CROWN_WIDTH, head.pivot_y) / puppet.detail
            for side in (-head.pivot_x, head.width - head.pivot_x)
        ]

    def named(self, name: str, tick: float) -> Pose:
        """An animation at its own pace, or a single pose, for a puppet on the floor."""
        return self._above_floor(self._played(name, tick), 0)

    def _played(self, name: str, tick: float) -> Pose:
        if animation := self._puppet.animations.get(name):
            return self._partway(name, tick / animation.ticks)
        if name not in self._puppet.poses:
            known = [*self._animations, *self._puppet.poses]
            raise ValueError(f"no animation or pose is called '{name}'{nearest(name, known)}")
        return self._puppet.poses[name]

    def pose(self, fighter: Fighter, ahead: float, reaction: Reaction | None = None) -> Pose:
        """The pose a share of a tick `ahead` of the fighter."""
        state, ticks = fighter.state, fighter.state_ticks + ahead
        rising = fighter.speed_y - fighter.data.gravity * ahead
        if own := self._own_animation(fighter):
            return self._played(own, fighter.charge or ticks)
        if fighter.move:
            return self._moving(fighter, fighter.move, ticks)
        if reaction is None or reaction.state is not state:
            reaction = Reaction(state, state)
        if state in (FighterState.WALK, FighterState.WALK_BACK):
            pace = fighter.data.walk if state is FighterState.WALK else fighter.data.walk_back
            stride = _STRIDE * self._rig.size * self._rig.scale
            return self._partway(state, (ticks + 1) * pace / stride)
        if state is FighterState.AIR:
            way = fighter.jump_direction * fighter.facing
            name = "air_forward" if way > 0 else "air_back" if way < 0 else "air"
            return self._partway(name, _through_arc(rising, fighter.data.jump.up))
        if state is FighterState.JUGGLED:
            pose = self._juggled(fighter, reaction, _through_arc(rising, _LAUNCH_SPEED))
            return self._above_floor(pose, fighter.y)
        if state is FighterState.THROWN:
            swept = min(1, max(0, ticks - _STRUGGLE) / _TIPPING)
            pose = self._flattened(self._played(reaction.animation, ticks), fighter.y, swept)
            return self._above_floor(pose, fighter.y)
        if fighter.state_length and not self._puppet.animations[reaction.animation].loop:
            return self._reacting(reaction, ticks / fighter.state_length)
        return self._played(reaction.animation, ticks)

    def striking_limb(self, fighter: Fighter) -> Limb | None:
        """What lands their next blow or, when there is none to come, what landed the last."""
        move, limb = fighter.move, None
        if move and move.kind != "prop" and blows(move):
            for moment in self._timeline(fighter, move):
                if moment.pose.strikes:
                    limb = moment.pose.strikes[0]
                    if moment.at >= fighter.state_ticks:
                        break
        return limb

    def _own_animation(self, fighter: Fighter) -> str | None:
        """For a charge that is being held, or a stance of the fighter's own, if there is one."""
        names = []
        if (move := fighter.move) and move.charge and fighter.charge:
            moves = [move.name, *(level.move for level in move.charge.levels)]
            names = [f"{moves[fighter.charge_level]}_held"]
        elif fighter.stance and not move:
            walking = [] if fighter.state is FighterState.IDLE else [f"{fighter.stance}_walk"]
            names = [*walking, fighter.stance]
        return next((name for name in names if name in self._animations), None)

    def _reacting(self, reaction: Reaction, share: float) -> Pose:
        pose, light = self._partway(reaction.animation, share), f"{reaction.animation}_light"
        if reaction.force < 1 and light in self._animations:
            return blend(self._partway(light, share), pose, reaction.force)
        return pose

    def _partway(self, name: str, share: float) -> Pose:
        looping = self._puppet.animations[name].loop
        return pose_at(self._animations[name], share % 1 if looping else share)

    def _juggled(self, fighter: Fighter, reaction: Reaction, share: float) -> Pose:
        if fighter.juggles < JUGGLE_LIMIT:
            return self._partway(reaction.animation, share)
        # Thrown down, or hit as often as they can be: they are already on their back.
        return self._flattened(self._partway(FighterState.JUGGLED, max(0.5, share)), fighter.y)

    def _flattened(self, pose: Pose, height: int, share: float = 1) -> Pose:
        """The nearer the floor, the flatter they lie."""
        low = max(0, 1 - height / _CLEAR_OF_FLOOR)
        return blend(pose, self._partway(FighterState.KNOCKED_DOWN, 0), low * share)

    def _above_floor(self, pose: Pose, height: int) -> Pose:
        """Lifts a pose that rolls until its head and feet clear the floor, `height` below.

        Puppets share their poses but not their build: upside down, a tall head needs more room.
        """
        if not pose.roll:
            return pose
        bones = self._rig.bones(pose)
        ends = [bones["head"].carry(corner) for corner in self._crown]
        for foot in ("lead_foot", "rear_foot"):
            ends += [bones[foot].at, self._rig.tip(bones, foot)]
        depth = -height / self._rig.scale - min(end.imag for end in ends)
        return shifted(pose, 1j * depth / self._rig.size) if depth > 0 else pose

    def _moving(self, fighter: Fighter, move: Move, tick: float) -> Pose:
        if move.kind == "prop" or not blows(move):
            name = move.name if move.name in self._animations else _stand_in(move)
            return self._partway(name, (tick + 1) / move.ticks)
        return pose_at(self._timeline(fighter, move), tick)

    def _timeline(self, fighter: Fighter, move: Move) -> Timeline:
        key = move, fighter.state, fighter.swinging
        if key not in self._attacks:
            if move.grab and fighter.state is FighterState.THROWING:
                timeline = carry_timeline(self._puppet, self._rig, move.grab)
            else:
                timeline = attack_timeline(self._puppet, self._rig, move, fighter.swinging)
            self._attacks[key] = timeline
        return self._attacks[key]


def _through_arc(speed: float, launch_speed: int) -> float:
    """0 on leaving the floor, a half at the top and 1 on coming down."""
    return 0.5 - speed / (2 * max(1, launch_speed))


def _stand_in(move: Move) -> str:
    """The animation for a new move that strikes nothing."""
    if move.kind == "defence":
        return "repel"
    if move.stance == "air" or any(thrust.up > 0 for thrust in move.travel):
        return "air"
    forward = sum(thrust.forward for thrust in move.travel)
    return "dash" if forward > 0 else "backdash" if forward < 0 else "taunt"
