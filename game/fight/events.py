"""What happened on a tick. The trace, sound, sparks, shake and rumble all follow from these."""

from typing import Literal, NamedTuple

from game.fight.data import Weight

EventKind = Literal[
    # The player is the one who did it, and the value is the move's name.
    "move",
    "hit",  # the other player is the victim
    "blocked",
    "counter",  # comes with a hit that caught the victim starting an attack
    "armour",  # comes with a hit that the victim took without flinching
    "grab",
    "shot",
    "burst",  # their projectile met the floor
    "super_flash",
    "charged",  # their charge reached a level; the move is the one that letting go now gives
    "no_meter",  # they asked for a move with the Special button, and have too little meter
    "no_trip",  # they pressed Use at a gate, and have no trip left; no value
    "missed",  # the value is MOVE:REASON
    "throw_break",  # the player broke it; no value
    "repel",  # their defence turned a projectile, or pushed the other off; no value
    "use",  # the value is the prop
    # The player is the one it happened to.
    "land",
    "knockdown",  # their back met the floor
    "dizzy",
    "break_free",  # only in a replay from release 1.1.0: see `lock_limit`
    "heal",
    "ko",
    # No player.
    "clash",  # two projectiles met
    "round",  # the intro began; the value is the round's number
    "fight",  # the fighters are free
    "time_out",
    # The player is the winner, or None after a draw.
    "round_over",
    "match_over",
]


class FightEvent(NamedTuple):
    kind: EventKind
    player: int | None = None  # 0 or 1
    value: str = ""
    x: int = 0
    y: int = 0
    weight: Weight = "light"
    amount: int = 0  # health lost or healed; for `missed`, the ticks that the player took
    limit: int = 0  # for `missed`, the ticks allowed or needed
    text: str = ""  # for `missed`, a sentence for the player
