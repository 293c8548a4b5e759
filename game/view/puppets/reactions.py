"""How a blow is taken: which animation shows where it landed, and how hard."""

from typing import Literal, NamedTuple

from game.fight.data import Weight
from game.fight.fighter import BLOCKING, Fighter, FighterState

Place = Literal["head", "body", "legs", "overhead"]

_LEGS, _HEAD = 0.28, 0.63  # shares of the victim's standing height
_FORCES = {"light": 0.0, "medium": 0.55, "heavy": 1.0}


class Reaction(NamedTuple):
    """An animation that is played in place of a state's own, for as long as the state lasts."""

    state: FighterState
    animation: str
    force: float = 1.0  # 0 plays the animation's `_light` twin, and a share blends the two


def place_struck(victim: Fighter, height: float, from_above: bool) -> Place:
    share = (height - victim.y) / max(1, victim.data.body.stand.top)
    if share < _LEGS:
        return "legs"
    return "overhead" if from_above else "head" if share >= _HEAD else "body"


def reaction_to(
    victim: Fighter, place: Place, weight: Weight, counter: bool = False, shot: bool = False
) -> Reaction:
    """For a victim who has just been hit, or has just blocked."""
    state = victim.state
    animation: str = state  # a state's own animation is that of a blow to the head
    if state in BLOCKING and weight == "heavy":
        animation = f"{state}_heavy"
    elif state is FighterState.JUGGLED and place != "head":
        animation = f"juggled_{place}"
    elif state is FighterState.HIT_HIGH:
        if counter or shot:
            animation = "hit_counter" if counter else "hit_shot"
        elif place != "head":
            animation = f"hit_{place}"
    return Reaction(state, animation, _FORCES[weight])
