"""Keeps both fighters in the frame."""

from game.fight.fight import SLOW_MOTION_TICKS, Fight
from game.fight.fighter import Fighter

_FRAME_WIDTH, _FRAME_HEIGHT = 1224, 510  # from the floor up to the HUD, on a screen of 1280x720
_MARGIN = 260  # of the world, kept in sight beyond each fighter
_PAST_THE_WALL = 250  # enough to see a cornered fighter reel
_HEADDRESS = 85  # how far a puppet's head rises above the fighter's body box
_NEAREST, _FURTHEST, _CLOSE_UP = 0.95, 0.59, 1.2
_PAN = 60  # how far a full look to the side moves the view
_EASING = 0.12  # of the way that is left, each tick


class Camera:
    def __init__(self, fight: Fight) -> None:
        self.x, self.zoom = _framing(fight)
        self.subject = _between(fight)  # the middle of the action, even in a corner
        self.tilt = 0.0  # -1 looks down, 1 looks up

    def follow(self, fight: Fight, look: tuple[float, float] = (0.0, 0.0)) -> None:
        pan, tilt = (max(-1.0, min(1.0, each)) for each in look)
        x, zoom = _framing(fight)
        x += pan * _PAN
        self.x += (x - self.x) * _EASING
        self.subject += (_between(fight) - self.subject) * _EASING
        # Slower to come back in, or the view would pump with every jump.
        hurried = zoom < self.zoom or _is_knock_out(fight)
        self.zoom += (zoom - self.zoom) * (_EASING if hurried else _EASING / 4)
        # Easing must not make it late: a head would pass behind the HUD.
        highest = max(_head(fighter, fighter.y) for fighter in fight.fighters)
        self.zoom = max(_FURTHEST, min(self.zoom, _FRAME_HEIGHT / highest))
        # Eased too, so that a lock on looking lets the view sink back and not jump.
        self.tilt += (tilt - self.tilt) * 2 * _EASING


def _between(fight: Fight) -> float:
    first, second = fight.fighters
    return (first.x + second.x) / 2


def _peak(fighter: Fighter) -> float:
    """How high they are going: the view must open before they get there."""
    return fighter.y + max(0, fighter.speed_y) ** 2 / (2 * fighter.data.gravity)


def _head(fighter: Fighter, feet: float) -> float:
    return feet + max(0, fighter.data.body.stand.top) + _HEADDRESS


def _is_knock_out(fight: Fight) -> bool:
    return fight.phase == "ko" and not fight.timed_out and fight.phase_ticks < SLOW_MOTION_TICKS


def _framing(fight: Fight) -> tuple[float, float]:
    first, second = fight.fighters
    # The last blow is seen close up, for as long as its hitstop lasts.
    frozen = _is_knock_out(fight) and (first.hitstop or second.hitstop)
    zoom = min(
        _CLOSE_UP if _is_knock_out(fight) else _NEAREST,
        _FRAME_WIDTH / (abs(first.x - second.x) + 2 * _MARGIN),
        _FRAME_HEIGHT
        / max(_head(each, each.y if frozen else _peak(each)) for each in fight.fighters),
    )
    zoom = max(_FURTHEST, zoom)
    reach = max(0.0, fight.setup.stage.half_width + _PAST_THE_WALL - _FRAME_WIDTH / zoom / 2)
    return max(-reach, min(reach, _between(fight))), zoom
