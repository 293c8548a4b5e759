"""A computer player: it watches the fight, late, and works a pad.

On each tick `sight` gives an old picture, and `outlook` works out the present from it. `reflexes`
answer what the other is doing; failing that, `tactics` pick something. Either gives a plan, which
`fingers` play on the pad.
"""

from random import Random

from game.cpu import errands, levels, reflexes, tactics
from game.cpu.fingers import Fingers
from game.cpu.outlook import Outlook
from game.cpu.plan import BACK, CROUCH_GUARD, FORWARD, Plan, hold
from game.cpu.repertoire import Repertoire
from game.cpu.sight import Eyes
from game.cpu.study import Homework
from game.fight.fight import Fight
from game.fight.fighter import REELING
from input_core.devices.events import DeviceEvent
from input_core.directions import NEUTRAL
from input_core.gestures.playback import InputFrame

LEVELS: tuple[str, ...] = tuple(levels.BY_NAME)  # easiest first

_NO_PLAN = Plan([])


class Opponent:
    """For one match. The same seed and the same fight give the same presses."""

    def __init__(self, level: str, player: int, pad: str, seed: int) -> None:
        if level not in LEVELS:
            raise ValueError(f"no level is called '{level}'; the levels are {', '.join(LEVELS)}")
        self._level, self._player = levels.BY_NAME[level], player
        self._chance = Random(2 * seed + player)
        self._eyes, self._fingers = Eyes(self._level.delay), Fingers(pad, self._level.delay)
        self._homework = Homework()
        self._outlook: Outlook | None = None
        self._begin(_NO_PLAN)

    def act(self, fight: Fight) -> list[DeviceEvent]:
        """Call once before each step of the fight. Returns what changed on its pad."""
        scene = self._eyes.watch(fight)
        if scene is None:
            self._homework.advance(fight.setup)
            self._begin(_NO_PLAN)
            return self._fingers.let_go()
        outlook = self._outlook = self._outlook or self._first_outlook(fight)
        outlook.update(scene)
        if plan := self._think(outlook):
            self._begin(plan)
        hands = self._plan.hands[self._elapsed]
        self._elapsed += 1
        return self._fingers.hold(hands, outlook.facing, self._stride(outlook, hands))

    def _first_outlook(self, fight: Fight) -> Outlook:
        player, studies = self._player, self._homework.finish(fight.setup)
        own = Repertoire(fight.setup.fighters[player], studies[player], fight.setup.windows)
        return Outlook(self._level, player, own, studies[1 - player], self._fingers, self._chance)

    def _begin(self, plan: Plan) -> None:
        self._plan, self._elapsed = plan, 0

    def _think(self, outlook: Outlook) -> Plan | None:
        """A new plan, or None to go on with this one."""
        plan, done = self._plan, self._elapsed >= len(self._plan.hands)
        if plan.firm and not done:
            return hold(CROUCH_GUARD, self._level.delay // 2) if self._has_failed(outlook) else None
        if outlook.me.seen.mounted:
            return errands.ride(outlook)
        if (answer := reflexes.react(outlook)) or not done:
            return answer
        if plan.firm and self._level.dither:
            return hold(NEUTRAL, self._chance.randint(1, self._level.dither))
        return tactics.choose(outlook)

    def _has_failed(self, outlook: Outlook) -> bool:
        shown = self._elapsed - self._level.delay  # the tick of the plan that it sees now
        if shown >= 0 and outlook.me.seen.state in REELING:
            return True
        return shown == self._plan.confirm and outlook.foe.seen.state not in REELING

    def _stride(self, outlook: Outlook, hands: InputFrame) -> int:
        """How far forward these hands should take it on this tick."""
        if self._plan.firm or outlook.me.busy:
            return 0
        data = outlook.repertoire.data
        return {FORWARD: data.walk, BACK: -data.walk_back}.get(hands.direction, 0)
