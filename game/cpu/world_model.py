"""The world model: all that the computer knows when it makes a decision."""

from random import Random

from game.cpu.experience import Experience
from game.cpu.frame_data import FrameData
from game.cpu.levels import Difficulty
from game.cpu.pad import CpuPad
from game.cpu.perception import Estimate, Observation, gap_after_meeting
from game.cpu.plan import CROUCH_GUARD
from game.cpu.reads import Reads
from game.cpu.repertoire import Repertoire, Skill
from input_core.gestures import InputFrame

DISTANCE_MARGIN = 60  # world units, in case it has misjudged the distance
_A_STEP = 100  # world units


class WorldModel:
    """The fight as the computer takes it to be on the tick about to be played."""

    observation: Observation
    me: Estimate
    foe: Estimate
    distance: int

    def __init__(
        self,
        level: Difficulty,
        player: int,
        repertoire: Repertoire,
        foe_move_data: dict[str, FrameData],
        pad: CpuPad,
        chance: Random,
    ) -> None:
        self.level, self.player, self.repertoire, self.chance = level, player, repertoire, chance
        self.foe_move_data, self._pad = foe_move_data, pad
        near = [each for each in foe_move_data.values() if each.move.kind == "normal"]
        self.foe_reach = max((each.reach for each in near if not each.move.own_stance), default=0)
        self.experience = Experience(level, chance)
        self._reads = Reads(level.reads)
        self.facing = 1
        self.luck = 0.0  # drawn once for each thing the foe does, so its choice does not flicker
        self.rest = 0  # ticks until it may choose another special

    def update(self, observation: Observation) -> None:
        delay, flash = self.level.delay, observation.flash
        me, foe = observation.fighters[self.player], observation.fighters[1 - self.player]
        if foe.state_ticks == 0 and not (foe.hitstop or flash) and (foe.move or foe.state_length):
            self.luck = self.chance.random()
        self.experience.learn(me, foe)
        self._reads.watch(me, foe)
        special = me.move and me.move.kind == "special"
        self.rest = self.level.rest if special else max(0, self.rest - 1)
        self.observation = observation
        self.me = Estimate(me, self.repertoire.move_data, delay, flash)
        self.foe = Estimate(foe, self.foe_move_data, delay, flash)
        self.me.x += self._pad.walked
        gap = self.foe.x - self.me.x
        touching = me.data.body.half_width + foe.data.body.half_width
        side = 1 if foe.x > me.x else -1
        if gap * side < touching:
            gap = gap_after_meeting(self.me, self.foe, touching) or side
        self.facing, self.distance = 1 if gap > 0 else -1, abs(gap)

    @property
    def threatened(self) -> bool:
        """Whether the other is within a step of striking it."""
        return self.distance < self.foe_reach + _A_STEP

    @property
    def guards(self) -> bool:
        """Whether it will try to block what the foe is doing now."""
        return self.luck < self.level.guards

    @property
    def answers(self) -> bool:
        """Whether it will try to punish what the foe is doing now."""
        return self.luck < self.level.answers

    def expected_attacks(self) -> list[FrameData]:
        """The foe's ground attacks that it expects, the likeliest first."""
        known = self.foe_move_data
        return [known[name] for name in self._reads.expected() if name in known]

    def can(self, skill: Skill) -> bool:
        """Whether it can use the move now.

        A move may need meter, a charge, or no projectile of its own in flight. A strike
        that would pass under a foe in a raised stance is refused too.
        """
        move, foe = skill.frame_data.move, self.foe.seen
        if foe.stance and move.hits and move.hits[0].box.top <= foe.body_box().bottom:
            return False
        if move.cost:
            return self.me.seen.meter >= move.cost and self._is_charged(skill)
        if move.shot and any(each.owner == self.player for each in self.observation.projectiles):
            return False
        return self._is_charged(skill)

    def _is_charged(self, skill: Skill) -> bool:
        needed = self.repertoire.windows.charge
        return not skill.charge or self._pad.charge(skill.charge, self.facing) >= needed

    def delay_of(self, skill: Skill) -> int:
        """Ticks until the skill's first move could start."""
        return max(self.me.busy, skill.lead if skill.is_direct else 0)

    def when_free(self, skill: Skill, hands: list[InputFrame]) -> list[InputFrame]:
        """Guards until `hands`, which begin with that skill, would start it just in time."""
        lead = skill.lead if skill.is_direct else 0
        return [InputFrame(CROUCH_GUARD)] * (self.me.busy - lead - 1) + hands
