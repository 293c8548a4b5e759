"""Follow-ups: how the computer chooses the ending of a move, and guards against the other's."""

from collections.abc import Iterator
from functools import partial

from game.cpu.combos import alone, plan_of
from game.cpu.plan import CROUCH_GUARD, Idea, Plan, hold
from game.cpu.repertoire import Skill
from game.cpu.world_model import DISTANCE_MARGIN, WorldModel
from game.fight.data import TickRange
from input_core.gestures import InputFrame

_SPARE_TICKS = 3  # for a projectile that comes sooner than it thought
_TOO_NEAR = 220  # nearer than this, a plain strike is quicker than any approach


def ideas(model: WorldModel) -> Iterator[Idea]:
    """Each ending that would reach. It prefers the one that beats the guard that it sees."""
    if model.rest or model.distance < _TOO_NEAR:
        return
    beats_the_guard = "overhead" if model.foe.seen.crouched else "low"
    for first, ending, tick in _endings(model):
        blows = ending.frame_data.blows
        share = 0.6 if blows and blows[0].level == beats_the_guard else 0.2
        plan = partial(_enter, model, first, ending, tick)
        yield Idea(ending.frame_data.move.name, model.repertoire.style.trick * share, plan)


def through_a_shot(model: WorldModel, arrival: int) -> Plan | None:
    """Pass through a projectile that arrives in so many ticks, to strike or to gain ground."""
    for first, ending, tick in _endings(model, earliest=arrival):
        strikes = ending.frame_data.strikes
        if strikes and _passes(first, arrival) and tick + strikes[0].tick < model.foe.busy:
            return _enter(model, first, ending, tick)
    for first, _, _ in model.repertoire.approaches:
        room = model.distance - first.frame_data.path[-1][0]
        if _passes(first, arrival) and room > model.foe_reach and model.can(first):
            return plan_of(model, alone(first, model.distance))
    return None


def against_an_expected_shot(model: WorldModel) -> list[Idea]:
    """The quickest strike that begins by passing through projectiles, if one would reach."""
    options = [
        (tick + ending.frame_data.strikes[0].tick, partial(_enter, model, first, ending, tick))
        for first, ending, tick in _endings(model)
        if first.frame_data.move.shot_proof and ending.frame_data.strikes
    ]
    if not options:
        return []
    _, plan = min(options, key=lambda each: each[0])
    return [Idea("pass through a shot", 8, plan)]


def _passes(skill: Skill, arrival: int) -> bool:
    span = skill.frame_data.move.shot_proof
    return span is not None and span.first + _SPARE_TICKS < arrival - skill.lead <= span.last


def answer(model: WorldModel) -> Plan | None:
    """While the other can still choose an ending, guard low. A slow overhead is seen in time."""
    foe, frame_data = model.foe, model.foe.frame_data
    if not (frame_data and model.guards) or frame_data.strikes:
        return None
    move, known = frame_data.move, model.foe_move_data
    endings = [known[name] for name in move.cancel if name in known and known[name].move.follow_up]
    if not (endings and move.cancel_window and foe.seen.state_ticks <= move.cancel_window.last):
        return None
    to_come = frame_data.path[-1][0] - frame_data.feet(max(0, foe.tick))[0]
    reach = to_come + max(each.reach for each in endings)
    return hold(CROUCH_GUARD, 2) if model.distance <= reach + DISTANCE_MARGIN else None


def _endings(model: WorldModel, earliest: int = 0) -> Iterator[tuple[Skill, Skill, int]]:
    """Each approach and ending that would reach, with the tick of the approach to end it on."""
    for first, window, endings in model.repertoire.approaches:
        for ending in endings if model.can(first) else ():
            tick = _tick_to_end(model, first, window, ending, earliest - first.lead)
            if tick is not None and model.can(ending):
                yield first, ending, tick


def _tick_to_end(
    model: WorldModel, first: Skill, window: TickRange, ending: Skill, earliest: int
) -> int | None:
    # An ending that strikes nothing is for getting behind the other.
    reach = ending.frame_data.reach or ending.frame_data.path[-1][0] - DISTANCE_MARGIN
    for tick in range(max(window.first, earliest, ending.lead + 3), window.last + 1):
        if model.distance - first.frame_data.feet(tick)[0] + DISTANCE_MARGIN <= reach:
            return tick
    return None


def _enter(model: WorldModel, first: Skill, ending: Skill, tick: int) -> Plan:
    wait = first.lead + tick - ending.lead - len(first.hands)
    hands = first.hands + [InputFrame()] * wait + ending.hands
    recovery = [InputFrame(CROUCH_GUARD)] * (ending.frame_data.ticks - len(ending.hands))
    return Plan(model.when_free(first, hands) + recovery, firm=True)
