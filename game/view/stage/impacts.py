"""How each thing that happens in a fight looks: no two kinds of blow share a shape or a shake.

A mark is bare lamplight, which no costume has, in a band of the attacker's colour.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.fight.events import FightEvent
from game.fight.fighter import Fighter, FighterState
from game.storage.puppet_data import Effect
from game.view.kit.style import GOLD, INK, PLAYER_DYES, WHITE
from game.view.puppets.reactions import Place, Reaction, place_struck, reaction_to
from game.view.stage.effects import colour_of
from game.view.stage.sparks import Burst, Impact

_HITS = {
    "light": Burst("hit_light", 1.0, specks=3, shake=(3, 0), ticks=12),
    "medium": Burst("hit_medium", 1.25, specks=7, shake=(7, 3), ticks=15),
    "heavy": Burst("hit_heavy", 1.15, specks=12, shake=(12, 6), ticks=17),
}
_COUNTER = Burst("hit_counter", 1.1, 0, 14, "ember", GOLD, 180, (16, 4), 20)
_SHOT = Burst("hit_shot", 1.0, 4, 8, "ember", GOLD, 180, (7, 3), 14)
_VOLLEY = Burst("hit_medium", 1.0, specks=7, shake=(6, 2), ticks=14)
_SLAM = Burst("hit_floor", 1.1, specks=12, spray=70, shake=(2, 16), ticks=20, dust=1.3)
FOOTFALL = Burst(shake=(0, 7), dust=1.5)  # the giant's
_GUARDS = {
    "light": Burst("guard", 1.0, 0, 3, "ember", WHITE, 70, (1.5, 0), 13),
    "medium": Burst("guard", 1.15, 0, 5, "ember", WHITE, 70, (2, 0), 14),
    "heavy": Burst("guard", 1.4, 0, 8, "ember", WHITE, 70, (4, 0), 16, dust=0.7),
}
_OTHERS = {
    "grab": Burst("grip", 1.0, -3, ticks=12),
    "throw_break": Burst("grip", 1.5, 6, 10, "ember", WHITE, 180, (5, 0)),
    "repel": Burst("thunder", 1.3, 6, 14, "ember", WHITE, 180, (6, 2), 18),
    "clash": Burst("thunder", 0.9, 4, 10, "ember", GOLD, 180, (4, 4)),
    "burst": Burst("peony", 1.1, 4, 18, "ember", GOLD, 180, (3, 5)),
    "heal": Burst("blossom", 1.2, 2, 16, "petal", (255, 150, 140), 180, ticks=22),
    "knockdown": Burst(shake=(0, 8), dust=1.3),
    "land": Burst(dust=0.6),
    "ko": Burst(size=1.7, specks=36, speck="petal", colour=GOLD, spray=180, shake=(18, 12)),
}
# These events give the place of the feet. Each is shown at the chest, and so far ahead of it.
_AHEAD = {"heal": 0, "ko": 0, "grab": 130, "throw_break": 90}
_CHEST = 230
_PAST_THE_LIMB, _PAST_THE_SHOT, _BELOW_THE_CROWN = 14, 50, 50
_RIGHT_THROUGH = 60  # a long staff may end this far behind its victim; the mark stays on them
_LOWEST_GUARD = 70  # any lower, and half of its mark would be under the floor
_ANGLES: dict[Place, float] = {"head": 20, "body": 0, "legs": 6, "overhead": -48}
_RISING = 55  # the angle of a blow that lifts its victim straight up


class Blow(NamedTuple):
    """A hit or a block, as it is shown."""

    impact: Impact
    reaction: Reaction


def blow(
    event: FightEvent,
    events: Sequence[FightEvent],
    fighters: Sequence[Fighter],
    tip: complex | None,
) -> Blow:
    """For a `hit` or `blocked` event. `tip` is the end of the attacker's limb, as it is drawn."""
    side = event.player or 0
    attacker, victim = fighters[side], fighters[1 - side]
    if attacker.state is FighterState.THROWING and event.kind == "hit":
        return Blow(slam(attacker, victim), Reaction(victim.state, victim.state))
    also = {each.kind for each in events if each.player == side}
    named = attacker.data.moves.get(event.value)
    shot = named is None or not named.hits or (named.shot is not None and not attacker.hitstop)
    facing = 1 if victim.x > attacker.x else -1 if victim.x < attacker.x else attacker.facing
    at = complex(event.x, event.y)
    if tip is not None and not shot:
        at = tip + _PAST_THE_LIMB * facing
        if (at.real - victim.x) * facing > _RIGHT_THROUGH:
            at = complex(victim.x, at.imag)
    # On the victim, even when the limb has swung on over their head.
    top = victim.y + victim.data.body.stand.top - _BELOW_THE_CROWN
    at = complex(at.real + _PAST_THE_SHOT * facing * shot, min(at.imag, max(top, event.y)))
    from_above = named is not None and any(hit.level == "overhead" for hit in named.hits)
    place = place_struck(victim, at.imag, from_above)
    reaction = reaction_to(victim, place, event.weight, "counter" in also, shot)
    if event.kind == "blocked" or "armour" in also:
        guard = Impact(_GUARDS[event.weight], at.real, max(at.imag, _LOWEST_GUARD), facing)
        return Blow(guard, reaction)
    burst = _HITS[event.weight]
    if "counter" in also:
        burst = _COUNTER
    elif shot and not (named and named.kind == "super"):
        burst = _SHOT
    elif shot and victim.state is not FighterState.JUGGLED:  # the last of a volley is the largest
        burst = _VOLLEY
    lifted = victim.speed_y > 4 * abs(victim.speed_x) and place != "legs"
    angle = _RISING if lifted else _ANGLES[place]
    return Blow(Impact(_dyed(burst, side), at.real, at.imag, facing, angle), reaction)


def slam(thrower: Fighter, victim: Fighter) -> Impact:
    """The end of a throw: on the floor, or a blow where the victim is let go."""
    if victim.y > 30:
        burst = _dyed(_HITS["heavy"]._replace(shake=_SLAM.shake), thrower.player)
        return Impact(burst, victim.x, victim.y + 90, thrower.facing, -30)
    is_super = thrower.move is not None and thrower.move.kind == "super"
    burst = _dyed(_SLAM._replace(size=1.5) if is_super else _SLAM, thrower.player)
    return Impact(burst, victim.x + 50 * thrower.facing, 0, thrower.facing, 90)


def scattered(effect: Effect, side: int, at: complex, facing: int, count: int) -> Impact:
    """A few of an effect's feathers, embers or leaves, left behind by what moves through `at`."""
    colour = colour_of(effect, side)
    colour = WHITE if effect.scatter == "stone" or colour == INK else colour
    burst = Burst(size=0.35 + count / 14, specks=count, speck=effect.scatter, colour=colour)
    return Impact(burst._replace(spray=110), at.real, at.imag, -facing, 40)


def other_impacts(events: Sequence[FightEvent], fighters: Sequence[Fighter]) -> Iterator[Impact]:
    """What a tick's events throw off, apart from its hits and blocks."""
    for event in events:
        facing = fighters[event.player or 0].facing
        if event.kind in _AHEAD:
            x = event.x + _AHEAD[event.kind] * facing
            yield Impact(_OTHERS[event.kind], x, event.y + _CHEST, facing)
        elif event.kind in _OTHERS:
            yield Impact(_OTHERS[event.kind], event.x, event.y, facing)


def _dyed(burst: Burst, side: int) -> Burst:
    return burst._replace(mark=f"{burst.mark}_{PLAYER_DYES[side]}")
