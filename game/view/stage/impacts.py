"""How each thing that happens in a fight looks: no two kinds of blow share a shape or a shake."""

from collections.abc import Iterator, Sequence

from game.fight.events import FightEvent
from game.fight.fighter import Fighter, FighterState
from game.view.stage.sparks import Burst

_HITS = {
    "light": Burst("blossom", 1.0, 3, 5, ("rose", "ochre"), (3, 0), 13),
    "medium": Burst("peony", 0.85, 2, 9, shake=(6, 2), ticks=15),
    "heavy": Burst("peony", 1.2, 2, 18, shake=(12, 6), ticks=19),
}
_COUNTER = Burst("thunder", 1.35, -1, 20, ("vermilion", "sky"), (16, 4), 21)
_SLAM = Burst("whirl", 1.4, -7, 16, ("jade", "ochre"), (2, 16), 20)
_OTHERS = {
    "blocked": Burst("shield", 1.15, 0, 4, ("sky",), (1.5, 0), 14),
    "armour": Burst("shield", 1.5, 0, 6, ("ochre",), ticks=14),
    "grab": Burst("whirl", 0.7, -9, ticks=12),
    "throw_break": Burst("whirl", 1.1, 9, 10, ("sky", "jade"), (5, 0)),
    "clash": Burst("thunder", 0.9, 4, 14, ("ochre", "jade"), (4, 4)),
    "burst": Burst("peony", 1.1, 4, 22, ("ochre", "jade", "vermilion"), (3, 5)),
    "super_flash": Burst(size=1.7, petals=26, dyes=("ochre", "jade")),
    "heal": Burst("blossom", 1.2, 2, 16, ("rose", "jade"), ticks=22),
    "knockdown": Burst(shake=(0, 8), dust=1.3),
    "land": Burst(dust=0.6),
    "ko": Burst(size=1.8, petals=40, shake=(18, 12)),
}
# These events give the place of the feet. Each is shown at the chest, and so far ahead of it.
_AHEAD = {"super_flash": 0, "heal": 0, "ko": 0, "grab": 130, "throw_break": 90}
_CHEST = 230
_FOLLOW_THROUGH = 45  # a mark opens past the blow, or it would hide the limb that struck


def bursts(
    events: list[FightEvent], fighters: Sequence[Fighter]
) -> Iterator[tuple[Burst, float, float, int]]:
    """What a tick's events throw off, with its place and the way it faces."""
    countered = {event.player for event in events if event.kind == "counter"}
    for event in events:
        doer = fighters[event.player or 0]
        place = event.x, event.y, doer.facing
        if event.kind == "hit" and doer.state is FighterState.THROWING:
            yield _SLAM, *place
        elif event.kind == "hit":
            burst = _COUNTER if event.player in countered else _HITS[event.weight]
            yield burst, event.x + _FOLLOW_THROUGH * doer.facing, event.y, doer.facing
        elif event.kind in _AHEAD:
            ahead = _AHEAD[event.kind] * doer.facing
            yield _OTHERS[event.kind], event.x + ahead, event.y + _CHEST, doer.facing
        elif event.kind in _OTHERS:
            yield _OTHERS[event.kind], *place
