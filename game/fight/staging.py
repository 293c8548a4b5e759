"""Sets the stage for a round: the fighters on their marks, and the props."""

from game.fight.fighter import Fighter
from game.fight.setup import Setup
from game.fight.world import Prop, World

FAR = 960  # no normal reaches, even after both have walked for a second
_GATE_INSET = 120  # from the wall, for the twin of a gate that was put at someone's feet


def new_round(setup: Setup, number: int, meters: tuple[int, int]) -> World:
    first, second = (_fighter(setup, player, number, meters[player]) for player in (0, 1))
    world = World(setup=setup, fighters=(first, second))
    if number == 1 and setup.cornered is not None:
        cornered = world.fighters[setup.cornered]
        shift = -cornered.facing * world.wall - cornered.x
        first.x, second.x = first.x + shift, second.x + shift
    return world


def stage_props(setup: Setup, number: int, is_decider: bool) -> list[Prop]:
    """The stage's props for a round. The seed picks their sides, and each round swaps them."""
    stage = setup.stage
    placements = stage.props
    if is_decider and stage.decider_props is not None:
        placements = stage.decider_props
    side = _side(setup, 0) * (1 if (_scramble(setup.seed) + number) % 2 else -1)
    return [_prop(each.kind, each.x * side) for each in placements]


def props_at_feet(world: World) -> list[Prop]:
    props = [_prop(kind, world.fighters[player].x) for kind, player in world.setup.props_at_feet]
    gates = [prop for prop in props if prop.kind == "gate"]
    if len(gates) == 1:
        corner = world.setup.stage.half_width - _GATE_INSET
        props.append(_prop("gate", corner * gates[0].facing))
    return props


def _prop(kind: str, x: int) -> Prop:
    return Prop(kind=kind, x=x, facing=-1 if x > 0 else 1)


def _side(setup: Setup, player: int) -> int:
    return 1 if bool(player) != setup.sides_swapped else -1


def _fighter(setup: Setup, player: int, number: int, meter: int) -> Fighter:
    data, side = setup.fighters[player], _side(setup, player)
    distance = setup.distance if number == 1 else "marks"
    if isinstance(distance, int):
        x = side * ((distance + player) // 2)  # the second player takes an odd unit
    else:
        named = {"marks": setup.stage.marks, "close": data.body.half_width, "far": FAR // 2}
        x = side * named[distance]
    fighter = Fighter(data=data, player=player, x=x, facing=-side, meter=meter)
    if number == 1:
        fighter.health = setup.health[player]
    fighter.health = min(fighter.health, setup.handicap[player])
    return fighter


def _scramble(seed: int) -> int:
    """One step of a linear congruential generator. Its high bits are the random ones."""
    return (seed * 1103515245 + 12345) % 2**31 >> 16
