"""What is on the stage: the two fighters, their projectiles and the props."""

from typing import NamedTuple

from msgspec import Struct, field

from game.fight.data import Box, Move, Shot, Weight
from game.fight.events import EventKind, FightEvent
from game.fight.fighter import FREE, Fighter, FighterState
from game.fight.setup import Setup

WALL_MARGIN = 80  # the same for every body, or a thin one could slip behind a broad one


class Projectile(Struct, kw_only=True):
    """A shot in flight."""

    shot: Shot
    name: str  # of its move: fireball, super, staff_throw, cannon_fire...
    owner: int
    x: int  # of its centre
    y: int
    facing: int
    speed_x: int
    speed_y: int
    hits_left: int
    by_shortcut: bool
    staff: int | None = None  # which of the fight's props it is, when it is a thrown staff
    connected: bool = False
    age: int = 0
    rest: int = 0  # ticks for which it hangs still between two of its hits

    def box(self) -> Box:
        left, bottom, right, top = self.shot.box
        half_width, half_height = (right - left + 1) // 2, (top - bottom + 1) // 2
        return Box(
            self.x - half_width, self.y - half_height, self.x + half_width, self.y + half_height
        )


class Prop(Struct, kw_only=True):
    """A prop as it is on this tick."""

    kind: str  # a name in `prop_kinds.KINDS`
    x: int
    facing: int = 1
    present: bool = True  # not eaten, carried, in flight or turned off
    cooldown: int = 0  # ticks until a gate opens again, or a cannon is reloaded
    elevation: int = 15  # of a cannon's barrel, in degrees
    swings: int = 3  # left in a staff
    fired: int = 0  # shots since a cannon was last loaded


class PropPrompt(NamedTuple):
    """What Use would do for a player now, shown over the prop."""

    prop: str
    action: str  # Take, Throw, Eat, Enter, Mount or Leave
    x: int
    held: int = 0  # ticks, of those `needed`
    needed: int = 0  # 0 when a press is enough
    shots: int | None = None  # left in a cannon; None if they are endless
    trips: int | None = None  # left to this fighter, through the gates
    reloaded: float = 1.0  # how far an empty cannon's reload has come, from 0 to 1


class World(Struct, kw_only=True):
    """The state of one round."""

    setup: Setup
    fighters: tuple[Fighter, Fighter]
    projectiles: list[Projectile] = []
    props: list[Prop] = []
    events: list[FightEvent] = []  # of the tick being computed
    flash: int = 0  # ticks left of a super's flash, in which everything stands still
    last_attacker: int | None = None  # whose frame advantage is still being counted
    lead: int = 0  # that count so far
    locked_ticks: list[int] = field(default_factory=lambda: [0, 0])  # see `lock_limit`

    def other(self, fighter: Fighter) -> Fighter:
        return self.fighters[1 - fighter.player]

    @property
    def wall(self) -> int:
        """The furthest that a fighter can stand from the centre."""
        return self.setup.stage.half_width - WALL_MARGIN

    def inside(self, x: int) -> int:
        wall = self.wall
        return x if -wall <= x <= wall else wall if x > 0 else -wall

    def start_move(self, fighter: Fighter, move: Move) -> None:
        fighter.enter(FighterState.MOVE, move.ticks)
        fighter.move, fighter.landing = move, move.landing
        fighter.stance = move.own_stance
        fighter.spent, fighter.contact_tick = 0, -1
        fighter.by_shortcut = fighter.replaceable = fighter.armour_spent = False
        if not fighter.airborne:
            fighter.speed_x = 0
        self.report("move", fighter, move.name)

    def count_advantage(self, attacker: Fighter) -> None:
        """Start to count frame advantage, on the tick on which the attacker's blow lands."""
        self.last_attacker = attacker.player
        self.lead = 1 if attacker.state in FREE else 0  # a projectile's owner may be free already
        attacker.advantage = None  # until this blow's has been counted

    def report(
        self, kind: EventKind, fighter: Fighter, value: str = "", weight: Weight = "light"
    ) -> None:
        self.events.append(FightEvent(kind, fighter.player, value, fighter.x, fighter.y, weight))
