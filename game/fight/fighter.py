"""One fighter as they are on this tick, and the boxes that follow from it."""

from enum import StrEnum

from msgspec import Struct

from game.fight.data import FULL_HEALTH, FULL_METER, Box, FighterData, Hit, Move, TickRange

STAFF_REACH = 130  # what the staff adds to a Heavy
LIMB_TIP = 25  # the end of a striking limb cannot be hit, so the longer poke wins
PUSH_HEIGHT = 230  # lower than a head, so that a jump can cross over
TUCKED_LEGS = 70
LYING_HEIGHT = 60


class FighterState(StrEnum):
    IDLE = "idle"
    WALK = "walk"
    WALK_BACK = "walk_back"
    CROUCH = "crouch"
    JUMP_SQUAT = "jump_squat"
    AIR = "air"
    FALL = "fall"  # in the air after a move, unable to start another
    LAND = "land"
    MOVE = "move"
    THROWING = "throwing"  # the move's grab has caught the other
    THROWN = "thrown"
    THROW_BREAK = "throw_break"
    BLOCK_HIGH = "block_high"
    BLOCK_LOW = "block_low"
    HIT_HIGH = "hit_high"
    HIT_LOW = "hit_low"  # hit while crouching
    JUGGLED = "juggled"
    KNOCKED_DOWN = "knocked_down"
    WAKE_UP = "wake_up"
    DIZZY = "dizzy"
    PICK_UP = "pick_up"
    EATING = "eating"
    CANNON = "cannon"
    GATE = "gate"  # steps in during the first half, and out of the other gate in the second
    KO = "ko"
    WON = "won"
    LOST = "lost"  # on time, so still standing


FREE = frozenset(
    {FighterState.IDLE, FighterState.WALK, FighterState.WALK_BACK, FighterState.CROUCH}
)
BLOCKING = frozenset({FighterState.BLOCK_HIGH, FighterState.BLOCK_LOW})
IN_HITSTUN = frozenset(
    {FighterState.HIT_HIGH, FighterState.HIT_LOW, FighterState.JUGGLED, FighterState.THROWN}
)
_CROUCHED = frozenset(
    {FighterState.CROUCH, FighterState.BLOCK_LOW, FighterState.HIT_LOW, FighterState.PICK_UP}
)
_KEEPS_A_STANCE = frozenset({FighterState.IDLE, FighterState.WALK, FighterState.WALK_BACK})
_LYING = frozenset({FighterState.KNOCKED_DOWN, FighterState.KO})
_UNTOUCHABLE = _LYING | {
    FighterState.WAKE_UP,
    FighterState.THROWN,
    FighterState.THROWING,
    FighterState.THROW_BREAK,
}


class Fighter(Struct, kw_only=True):
    """A fighter's changing state."""

    data: FighterData
    move: Move | None = None  # in the states MOVE and THROWING
    # A snapshot stores the fields from here on as they are, so each must be immutable.
    player: int
    x: int
    y: int = 0
    facing: int  # 1 is right, -1 is left
    speed_x: int = 0
    speed_y: int = 0
    pushback: int = 0  # still to travel, signed
    recoils: bool = False  # what a wall stops of the pushback pushes the attacker back instead
    direction: int = 5  # the numpad digit held, on screen
    health: int = FULL_HEALTH
    meter: int = 0

    state: FighterState = FighterState.IDLE
    state_ticks: int = 0  # 0 on the tick it began; hitstop does not count
    state_length: int = 0  # 0 when it has no set length
    hitstop: int = 0  # ticks left of the freeze after a hit
    landing: int = 0  # the recovery that waits on the ground
    throw_proof: int = 0  # ticks left in which a throw misses
    jump_direction: int = 0  # 1 right, -1 left, 0 straight up

    # About the current move.
    spent: int = 0  # one bit for each of its hits that has connected
    contact_tick: int = -1  # when it last hit or was blocked
    by_shortcut: bool = False
    replaceable: bool = False  # a throw or a motion on a second button may still take its place
    armour_spent: bool = False
    backward: bool = False  # the throw goes behind
    swinging: bool = False  # it is a Heavy made with the staff
    swung_staff: int | None = None  # which prop that was, in case it broke

    # What this fighter is suffering.
    hits_taken: int = 0  # in the current combo
    moves_taken: int = 0
    damage_taken: int = 0
    juggles: int = 0
    stun_meter: int = 0  # dizzy when it reaches the fighter's poise
    stun_rest: int = 0  # ticks until it starts to fade
    dizzy_due: bool = False  # will get up dizzy
    was_dizzy: bool = False  # in this combo, so it cannot happen again

    # What this fighter has done: the latest combo stays until the next begins.
    combo_hits: int = 0
    combo_damage: int = 0
    advantage: int | None = None  # ticks free before the other, after their latest attack landed

    staff: int | None = None  # which of the fight's props is in their hands
    staff_swings: int = 0
    prop: int | None = None  # which of the fight's props they are riding, eating or passing
    chosen_prop: int | None = None  # which one Use would take
    aim: int = 0  # where the cannon is being steered, as in the record
    mounted: bool = False
    gate_trips: int = 0  # made in this round

    stance: str = ""  # which of their own they are in
    charge_button: int = 0  # the bit of the button that holds their move back, until it is let go
    charge: int = 0  # ticks for which the move has waited

    def enter(self, state: FighterState, length: int = 0) -> None:
        self.state = state
        self.state_ticks = 0
        self.state_length = length
        self.move = None
        self.swinging = False
        self.charge_button = self.charge = 0
        if state not in _KEEPS_A_STANCE:
            self.stance = ""

    def gain_meter(self, points: int) -> None:
        self.meter = min(FULL_METER, self.meter + points)

    def during(self, span: TickRange | None) -> bool:
        return (
            span is not None and self.state is FighterState.MOVE and span.covers(self.state_ticks)
        )

    @property
    def holding(self) -> str | None:
        return "staff" if self.staff_swings or self.swinging else None

    @property
    def charge_level(self) -> int:
        """How many of the levels of their move's charge they have reached."""
        levels = self.move.charge.levels if self.move and self.move.charge else ()
        return sum(self.charge >= level.ticks for level in levels)

    @property
    def in_gate(self) -> bool:
        return self.state is FighterState.GATE

    @property
    def gripped(self) -> bool:
        """In the other's grip, so that the throw moves them and gravity does not."""
        return self.state is FighterState.THROWN

    @property
    def airborne(self) -> bool:
        return self.y > 0 or self.speed_y > 0

    @property
    def crouched(self) -> bool:
        return self.move.stance == "crouch" if self.move else self.state in _CROUCHED

    @property
    def threatens(self) -> bool:
        """Whether a limb or a grab may be out on this tick."""
        if self.move is None:
            return False
        for hit in self.move.hits:
            if hit.at <= self.state_ticks < hit.end:
                return True
        return self.move.grab is not None

    def push_box(self) -> Box:
        half = self.data.body.half_width
        bottom = self.y + TUCKED_LEGS if self.y else 0
        top = self.y + (LYING_HEIGHT if self.state in _LYING else PUSH_HEIGHT)
        return Box(self.x - half, bottom, self.x + half, top)

    def body_box(self) -> Box:
        body = self.data.body
        if self.move and self.move.hurt:
            box = self.move.hurt
        elif self.stance:
            box = self.data.stances[self.stance].body
        elif self.y:
            box = body.air
        else:
            box = body.crouch if self.crouched else body.stand
        return box.placed(self.x, self.y, self.facing)

    def hurt_boxes(self) -> list[Box]:
        """Where they can be hit: the body, and any limb that is stretched out."""
        move = self.move
        if self.state in _UNTOUCHABLE or (move and self.during(move.invulnerable)):
            return []
        if self.in_gate and self.state_length < 4 * self.state_ticks < 3 * self.state_length:
            return []
        boxes = [self.body_box()]
        for hit in move.hits if move else ():
            if hit.exposed and hit.at <= self.state_ticks < hit.end + hit.exposed:
                left, bottom, right, top = hit.box
                limb = Box(left, bottom, max(left, right - LIMB_TIP), top)
                boxes.append(limb.placed(self.x, self.y, self.facing))
        return boxes

    def hit_box(self, hit: Hit) -> Box:
        box = hit.box._replace(right=hit.box.right + STAFF_REACH) if self.swinging else hit.box
        return box.placed(self.x, self.y, self.facing)

    def active_hits(self) -> list[tuple[Hit, int, int]]:
        """Each hit that strikes on this tick, which repeat of it this is, and its `spent` bit."""
        active = []
        if self.move and self.state is FighterState.MOVE:
            earlier = 0
            for hit in self.move.hits:
                elapsed = self.state_ticks - hit.at
                if elapsed >= 0:
                    repeat = min(elapsed // hit.every, hit.times - 1)
                    if elapsed - repeat * hit.every < hit.active:
                        active.append((hit, repeat, 1 << (earlier + repeat)))
                earlier += hit.times
        return active

    def hit_boxes(self) -> list[Box]:
        return [self.hit_box(hit) for hit, _, _ in self.active_hits()]

    def grab_box(self) -> Box | None:
        grab = self.move.grab if self.move and self.state is FighterState.MOVE else None
        if grab and grab.at <= self.state_ticks < grab.at + grab.active:
            return grab.box.placed(self.x, self.y, self.facing)
        return None
