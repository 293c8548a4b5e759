"""The state hash: a short fingerprint of what a player can see of a fight.

Replays and scripts store hashes, to prove later that they give the same fight. Each hash begins
with its version. Raise `VERSION` after any change here: a stored hash of another version is not
compared. Releases 1.0.0 and 1.1.0 wrote version 1, which has no prefix.
"""

from hashlib import blake2b
from operator import attrgetter

import msgspec

from game.fight.world import World

VERSION = 2

_PREFIX = f"v{VERSION}-"
_PLACE = attrgetter("x", "y", "facing")
_GAUGES = attrgetter("health", "meter", "stun_meter")
_POSE = attrgetter("state", "state_ticks", "stance", "holding")
_PROJECTILE = attrgetter("name", "owner", "x", "y")
_PROP = attrgetter("kind", "x", "facing", "present", "cooldown", "elevation", "fired")


def of(world: World, phase: str, round_number: int, wins: tuple[int, int], clock: int) -> str:
    """The hash of a match that stands so. `clock` is in ticks."""
    fighters = [
        (_PLACE(each), _GAUGES(each), _POSE(each), each.move and each.move.name)
        for each in world.fighters
    ]
    projectiles = [_PROJECTILE(each) for each in world.projectiles]
    props = [_PROP(each) for each in world.props]
    seen = msgspec.json.encode([phase, round_number, wins, clock, fighters, projectiles, props])
    return _PREFIX + blake2b(seen, digest_size=8).hexdigest()


def can_check(stored: str) -> bool:
    """Whether a stored hash has the version that `of` gives."""
    return stored.startswith(_PREFIX)
