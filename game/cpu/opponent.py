"""A computer player: it watches the fight, late, and works a pad.

On each tick `perception` gives an old picture, and `world_model` works out the present from it.
`reflexes` answer what the other is doing; failing that, `tactics` pick something. Either gives a
plan, which is played on the `pad`.
"""

from random import Random

from game.cpu import gunnery, levels, reflexes, stance_play, tactics
from game.cpu.frame_data import FrameDataTable
from game.cpu.pad import CpuPad
from game.cpu.perception import Perception
from game.cpu.plan import BACK, CROUCH_GUARD, FORWARD, STEP_TICKS, Plan, hold
from game.cpu.repertoire import Repertoire
from game.cpu.world_model import WorldModel
from game.fight.fight import Fight
from game.fight.fighter import IN_HITSTUN
from input_core import DeviceEvent
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame

LEVELS: tuple[str, ...] = tuple(levels.BY_NAME)  # easiest first

_NO_PLAN = Plan([])


class Opponent:
    """The computer player of one match. The same seed and fight give the same presses."""

    def __init__(
        self, level: str, player: int, pad: str, seed: int, frame_data: FrameDataTable | None = None
    ) -> None:
        """Pass `frame_data` to share one table among many matches of the same two fighters."""
        if level not in LEVELS:
            raise ValueError(f"no level is called '{level}'; the levels are {', '.join(LEVELS)}")
        self._level, self._player = levels.BY_NAME[level], player
        self._chance = Random(2 * seed + player)
        self._perception, self._pad = Perception(self._level.delay), CpuPad(pad, self._level.delay)
        self._frame_data = frame_data or FrameDataTable()
        self._model: WorldModel | None = None
        self._begin(_NO_PLAN)

    def act(self, fight: Fight) -> list[DeviceEvent]:
        """Call once before each step of the fight. Returns what changed on its pad."""
        observation = self._perception.watch(fight)
        if observation is None:
            self._frame_data.advance(fight.setup)
            self._begin(_NO_PLAN)
            return self._pad.let_go()
        model = self._model = self._model or self._first_model(fight)
        model.update(observation)
        if plan := self._think(model):
            self._begin(self._fumbled(plan))
        hands = self._plan.hands[self._elapsed]
        self._elapsed += 1
        return self._pad.hold(hands, model.facing, self._stride(model, hands))

    def _first_model(self, fight: Fight) -> WorldModel:
        player, move_data = self._player, self._frame_data.finish(fight.setup)
        own = Repertoire(fight.setup.fighters[player], move_data[player], fight.setup.windows)
        return WorldModel(self._level, player, own, move_data[1 - player], self._pad, self._chance)

    def _begin(self, plan: Plan) -> None:
        self._plan, self._elapsed = plan, 0

    def _fumbled(self, plan: Plan) -> Plan:
        """The plan as its hands will play it. A fumble misses the last step of a motion."""
        hands = list(plan.hands)
        for tick in range(STEP_TICKS + 1, len(hands) if plan.firm else 0):
            before, step, press = (hands[tick - back] for back in (STEP_TICKS + 1, 1, 0))
            is_rolling = before.direction != step.direction != press.direction
            if is_rolling and press.buttons and self._chance.random() < self._level.fumbles:
                hands[tick : tick + STEP_TICKS] = [
                    step._replace(buttons=press.buttons)
                ] * STEP_TICKS
        return plan._replace(hands=hands)

    def _think(self, model: WorldModel) -> Plan | None:
        """A new plan, or None to go on with this one."""
        plan, done = self._plan, self._elapsed >= len(self._plan.hands)
        if plan.firm and not done:
            return hold(CROUCH_GUARD, self._level.delay // 2) if self._has_failed(model) else None
        if model.me.seen.mounted:
            return gunnery.ride(model)
        if model.me.stance:
            return stance_play.play(model) if done else None
        if (answer := reflexes.react(model)) or not done:
            return answer
        if plan.firm and self._level.dither:
            return hold(NEUTRAL, self._chance.randint(1, self._level.dither))
        return tactics.choose(model)

    def _has_failed(self, model: WorldModel) -> bool:
        shown = self._elapsed - self._level.delay  # the tick of the plan that it sees now
        if shown >= 0 and model.me.seen.state in IN_HITSTUN:
            return True
        return shown == self._plan.confirm and model.foe.seen.state not in IN_HITSTUN

    def _stride(self, model: WorldModel, hands: InputFrame) -> int:
        """How far forward these hands should take it on this tick."""
        if self._plan.firm or model.me.busy:
            return 0
        data = model.repertoire.data
        return {FORWARD: data.walk, BACK: -data.walk_back}.get(hands.direction, 0)
