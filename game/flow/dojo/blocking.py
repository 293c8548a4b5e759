"""Blocks every strike without walking away: back is held only as one is about to land."""

from game.fight.data import Hit, Shot
from game.fight.fight import Fight
from game.fight.fighter import Fighter, FighterState
from game.fight.world import Projectile
from input_core.directions import digit


def guarding_direction(fight: Fight, defender: Fighter) -> int | None:
    """The direction on screen that blocks on the next step. None when nothing threatens."""
    attacker = fight.fighters[1 - defender.player]
    threats = _limbs(attacker) + [
        each.shot
        for each in fight.projectiles
        if each.owner == attacker.player and _is_near(each, defender)
    ]
    if not threats:
        return None
    gap = defender.x - (attacker.x + (0 if attacker.hitstop else attacker.speed_x))
    away = (gap > 0) - (gap < 0) or -defender.facing
    return digit(away, -1 if threats[0].level == "low" else 0)


def _limbs(attacker: Fighter) -> list[Hit]:
    move, tick = attacker.move, attacker.state_ticks + 1
    if move is None or attacker.state is not FighterState.MOVE:
        return []
    return [hit for hit in (*move.hits, move.shot) if hit and hit.at <= tick <= _last_tick(hit)]


def _last_tick(hit: Hit) -> int:
    """A shot may be let go inside the defender. After that tick it is a projectile."""
    return hit.at if isinstance(hit, Shot) else hit.end


def _is_near(projectile: Projectile, defender: Fighter) -> bool:
    box, body, reach = projectile.box(), defender.body_box(), 2 * abs(projectile.speed_x)
    return box.left - reach < body.right and body.left < box.right + reach
