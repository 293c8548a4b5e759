"""All that a decision is made from."""

from random import Random

from game.cpu.fingers import Fingers
from game.cpu.habits import Habits
from game.cpu.levels import Level
from game.cpu.plan import CROUCH_GUARD
from game.cpu.repertoire import Repertoire, Skill
from game.cpu.sight import Guess, Scene
from game.cpu.study import Study
from game.fight.data import FULL_METER
from input_core.gestures.playback import InputFrame

_A_STEP = 100


class Outlook:
    """The fight as the computer takes it to be on the tick about to be played."""

    scene: Scene
    me: Guess
    foe: Guess
    distance: int

    def __init__(
        self,
        level: Level,
        player: int,
        repertoire: Repertoire,
        foe_studies: dict[str, Study],
        fingers: Fingers,
        chance: Random,
    ) -> None:
        self.level, self.player, self.repertoire, self.chance = level, player, repertoire, chance
        self._foe_studies, self._fingers = foe_studies, fingers
        near = [each for each in foe_studies.values() if each.move.kind == "normal"]
        self.foe_reach = max((each.reach for each in near), default=0)
        self.habits = Habits(level, chance)
        self.facing = 1
        self.luck = 0.0  # drawn once for each thing that the other does, so it never wavers
        self.rest = 0  # ticks until it feels like another special

    def update(self, scene: Scene) -> None:
        delay, flash = self.level.delay, scene.flash
        me, foe = scene.fighters[self.player], scene.fighters[1 - self.player]
        if foe.state_ticks == 0 and not (foe.freeze or flash) and (foe.move or foe.state_length):
            self.luck = self.chance.random()
        self.habits.learn(me, foe)
        special = me.move and me.move.kind == "special"
        self.rest = self.level.rest if special else max(0, self.rest - 1)
        self.scene = scene
        self.me = Guess(me, self.repertoire.studies, delay, flash)
        self.foe = Guess(foe, self._foe_studies, delay, flash)
        self.me.x += self._fingers.walked
        gap = self.foe.x - self.me.x
        touching = me.data.body.half_width + foe.data.body.half_width
        side = 1 if foe.x > me.x else -1
        if gap * side < touching and not (self.me.may_have_crossed or self.foe.may_have_crossed):
            gap = touching * side  # the bodies met, and stopped each other
        self.facing, self.distance = 1 if gap > 0 else -1, abs(gap)

    @property
    def threatened(self) -> bool:
        """Whether the other is within a step of striking it."""
        return self.distance < self.foe_reach + _A_STEP

    @property
    def guards(self) -> bool:
        return self.luck < self.level.guards

    @property
    def answers(self) -> bool:
        return self.luck < self.level.answers

    def can(self, skill: Skill) -> bool:
        """Whether it has the meter, the charge or the empty hands that the move needs."""
        move = skill.study.move
        if move.kind == "super":
            if self.me.seen.meter < FULL_METER:
                return False
        elif move.shot and any(each.owner == self.player for each in self.scene.projectiles):
            return False
        needed = self.repertoire.windows.charge
        return not skill.charge or self._fingers.charge(skill.charge, self.facing) >= needed

    def delay_of(self, skill: Skill) -> int:
        """Ticks until the skill's first move could start."""
        return max(self.me.busy, skill.lead if skill.is_direct else 0)

    def when_free(self, skill: Skill, hands: list[InputFrame]) -> list[InputFrame]:
        """Guards until `hands`, which begin with that skill, would start it just in time."""
        lead = skill.lead if skill.is_direct else 0
        return [InputFrame(CROUCH_GUARD)] * (self.me.busy - lead - 1) + hands
