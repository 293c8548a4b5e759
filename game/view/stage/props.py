"""Props, projectiles, and what a fighter holds."""

from math import atan2, cos, degrees, radians, sin

from game.fight.fight import Fight
from game.fight.fighter import Fighter, FighterState
from game.fight.prop_kinds import KINDS, trips_left
from game.fight.world import Projectile, Prop
from game.view.kit.canvas import Canvas
from game.view.kit.style import MIDDLE, PLAYER_DYES, Point, ramp
from game.view.puppets.figure import StaffGrip
from game.view.stage.lens import FLOOR, Lens

_BARREL_HEIGHT = 120
_TRIP_HEIGHT, _TRIP_GAP, _TRIP_SIZE = 462, 32, 0.55  # of the tokens on a gate's roof
_PEACH_SIZE, _PEACH_MIDDLE = 1.25, 62
_STAFF_MIDDLE = 25  # from the grip
_COVERED, _CLEAR = 150, 340  # from the nearer fighter
_RESTING_ALPHA = 0.45  # of a closed gate or a reloading cannon
_STRENGTHS = {"gate": (0.64, 1), "cannon": (0.4, 0.75), "staff": (0.65, 1), "peach": (0.8, 1)}
# The zoom at which each fits a medallion, and the height of its middle.
_EMBLEMS = {"gate": (0.12, 260), "cannon": (0.22, 100), "staff": (0.33, 146), "peach": (0.56, 60)}
_IN_REACH = 330, 480  # between the fighters; any nearer, and a prop in front would hide a blow


def draw_cannon(canvas: Canvas, cannon: Prop, lens: Lens, alpha: float = 1.0) -> None:
    pivot, foot = lens.place(cannon.x, _BARREL_HEIGHT), lens.place(cannon.x, 0)
    canvas.put("barrel", *pivot, lens.zoom, cannon.elevation, cannon.facing, alpha=alpha)
    canvas.put("carriage", *foot, lens.zoom, facing=cannon.facing, alpha=alpha)


def _draw_prop(canvas: Canvas, prop: Prop, lens: Lens, taken: bool, alpha: float) -> None:
    x, y = lens.place(prop.x, 0)
    if prop.cooldown:
        alpha *= _RESTING_ALPHA
    if prop.kind == "peach":
        canvas.put("stool", x, y, lens.zoom * _PEACH_SIZE, alpha=alpha)
        if not taken:
            canvas.put("peach", x, y, lens.zoom * _PEACH_SIZE, alpha=alpha)
    elif prop.kind == "staff":
        canvas.put("staff", *lens.place(prop.x, 146), lens.zoom, 84, alpha=alpha)
    elif prop.kind != "cannon":
        picture = KINDS[prop.kind].picture
        canvas.put(picture, x, y + _lift(canvas, prop) * lens.zoom, lens.zoom, alpha=alpha)
    elif not taken:
        draw_cannon(canvas, prop, lens, alpha)


def _lift(canvas: Canvas, prop: Prop) -> float:
    """What stands a picture on the floor, wherever its pivot is. A gate's is at its foot."""
    picture = KINDS[prop.kind].picture
    if prop.kind == "gate" or picture not in canvas.pictures:
        return 0
    return -canvas.pictures[picture].whole.bottom


def draw_props(canvas: Canvas, fight: Fight, lens: Lens, gloom: float) -> None:
    """A prop is drawn back from the cloth as a fighter comes in front of it."""
    taken = [fighter.prop for fighter in fight.fighters]
    for index, prop in sorted(enumerate(fight.props), key=lambda item: item[1].kind != "gate"):
        if prop.present:
            gap = min(abs(fighter.x - prop.x) for fighter in fight.fighters)
            covered, clear = _STRENGTHS.get(prop.kind, (0.8, 1))
            strength = covered + (clear - covered) * ramp(gap, _COVERED, _CLEAR)
            _draw_prop(canvas, prop, lens, index in taken, strength * (1 - 0.8 * gloom))
            if prop.kind == "gate":
                _draw_trips(canvas, fight, prop, lens, 1 - 0.8 * gloom)


def draw_prompted(canvas: Canvas, fight: Fight, prop: Prop, lens: Lens, emblem_at: Point) -> None:
    """A prop that a prompt names: in front of its fighter, and small beside the prompt."""
    first, second = fight.fighters
    if prop.kind != "gate":  # nobody is large enough to hide one
        _draw_prop(canvas, prop, lens, False, ramp(abs(first.x - second.x), *_IN_REACH))
    (x, y), (zoom, middle) = emblem_at, _EMBLEMS.get(prop.kind, (0.3, 110))
    canvas.put("medallion_ochre", x, y, 0.95)
    emblem = Lens(prop.x, zoom, shake=(x - MIDDLE, y - FLOOR - middle * zoom))
    _draw_prop(canvas, prop, emblem, False, 1)


def _draw_trips(canvas: Canvas, fight: Fight, gate: Prop, lens: Lens, alpha: float) -> None:
    """A token on the gate, in a player's colour, for each trip that they have left."""
    for fighter, outwards in zip(fight.fighters, (-1, 1), strict=True):
        for trip in range(trips_left(fight.setup, fighter) or 0):
            x, y = lens.place(gate.x + outwards * _TRIP_GAP * (1 + 2 * trip), _TRIP_HEIGHT)
            picture = f"medallion_{PLAYER_DYES[fighter.player]}"
            canvas.put(picture, x, y, lens.zoom * _TRIP_SIZE, alpha=alpha)


def draw_projectile(canvas: Canvas, fight: Fight, shot: Projectile, lens: Lens) -> None:
    x, y = lens.place(shot.x, shot.y)
    size = lens.zoom * min(1.0, 0.6 + shot.age / 12)
    move = fight.fighters[shot.owner].data.moves.get(shot.name)
    if shot.staff is not None:
        canvas.put("staff", x, y, lens.zoom, -24 * shot.age, shot.facing)
    elif shot.name == "cannon_fire":
        climb = degrees(atan2(shot.speed_y, abs(shot.speed_x)))
        canvas.put("firework", x, y, size * 1.2, climb, shot.facing)
    elif move and move.kind == "super":
        canvas.put("phoenix", x, y, size * 1.1, 4 * sin(shot.age / 4), shot.facing)
    else:
        picture = f"fireball_{PLAYER_DYES[shot.owner]}"
        canvas.put(picture, x, y, size * 1.05, 5 * sin(shot.age / 2.5), shot.facing)


def draw_in_hand(canvas: Canvas, fighter: Fighter, grip: StaffGrip, lens: Lens) -> None:
    x, y, angle = grip
    if fighter.state is FighterState.EATING:
        canvas.put("peach", *lens.place(x, y - _PEACH_MIDDLE), lens.zoom)
    elif fighter.holding:
        x, y = x + _STAFF_MIDDLE * cos(radians(angle)), y + _STAFF_MIDDLE * sin(radians(angle))
        canvas.put("staff", *lens.place(x, y), lens.zoom, angle)
