"""Footwork: walking, waiting, dashing and jumping in, to reach the distance that it likes."""

from collections.abc import Iterator
from functools import partial

from game.cpu.plan import BACK, CROUCH_GUARD, DOWN, FORWARD, STEP_TICKS, Idea, Plan, hold, tap
from game.cpu.repertoire import Skill
from game.cpu.world_model import WorldModel
from game.fight.commands import command_of
from game.fight.fighter import FighterState
from game.fight.states import JUMP_SQUAT_TICKS
from input_core.directions import NEUTRAL
from input_core.gestures import InputFrame

_DEEP = 110  # below the other's head, where a jumping attack should land
_LONGEST_SNEAK = 70  # ticks
_BOB_TICKS = 9
_GUARDING = (FighterState.CROUCH, FighterState.WALK_BACK)
# Ticks, from the shortest to the longest. Two steps must not make a dash, nor a step a 623.
_WAIT, _STEP = (8, 24), (11, 18)


def ideas(model: WorldModel) -> Iterator[Idea]:
    repertoire, distance = model.repertoire, model.distance
    style, data = repertoire.style, repertoire.data
    dash, backdash = repertoire.skills.get("dash"), repertoire.skills.get("backdash")
    advance, retreat = (partial(_keep, model, way, _STEP) for way in (FORWARD, BACK))
    wait = partial(_keep, model, guard(model), _WAIT)

    yield Idea("guard", style.guard if model.threatened else 0.5, wait)
    if any(skill.charge and not model.can(skill) for skill in repertoire.openers):
        yield Idea("charge", 0.4, partial(hold, CROUCH_GUARD, repertoire.windows.charge + 1))
    if distance > style.distance:
        yield Idea("advance", 4 if distance > repertoire.close else 0, advance)
        yield Idea("retreat", 0.5, retreat)
        if dash and (not model.threatened or distance > dash.frame_data.path[-1][0] + 100):
            yield Idea("dash", style.dash, partial(_dash, model, dash))
    else:
        yield Idea("retreat", 3, retreat)
        yield Idea("advance", 0.7, advance)
        if backdash:
            yield Idea("backdash", 0.7, partial(_dash, model, backdash))
    if is_in_jumping_range(model):
        yield Idea("jump", style.jump, partial(_choose_to_jump, model))
    sneak = (distance - repertoire.close) // data.walk + STEP_TICKS
    if repertoire.throws and model.foe.seen.state in _GUARDING and 0 < sneak < _LONGEST_SNEAK:
        yield Idea("sneak", style.grab / 4, partial(_sneak_up_and_throw, model, sneak))


def is_in_jumping_range(model: WorldModel) -> bool:
    """Whether a forward jump would end near enough to the other to strike them."""
    data = model.repertoire.data
    leap = data.jump.forward * 2 * data.jump.up // data.gravity
    return leap * 3 // 4 < model.distance < leap + 180


def guard(model: WorldModel) -> int:
    """The direction to wait in. A poor player forgets to block."""
    return CROUCH_GUARD if model.chance.random() < model.level.guards else NEUTRAL


def jump_in(model: WorldModel) -> Plan:
    """A forward jump, with an attack timed to land deep on the way down."""
    data, moves = model.repertoire.data, model.repertoire.jump_ins
    flight = 2 * data.jump.up // data.gravity + 1
    hands = [InputFrame(9)] * JUMP_SQUAT_TICKS + [InputFrame()] * flight
    if moves:
        [move] = model.chance.choices(moves, [move.hits[0].damage ** 2 + 1 for move in moves])
        hit, buttons = move.hits[0], command_of(move).notation.buttons
        wanted = model.foe.seen.data.body.stand.top - _DEEP - hit.box.bottom
        falling = range(flight // 2, flight)
        heights = ((t, data.jump.up * t - data.gravity * t * (t - 1) // 2) for t in falling)
        tick = next((t for t, height in heights if height <= wanted), flight - 1)
        press = JUMP_SQUAT_TICKS + max(0, tick - hit.at - 1)
        hands[press : press + STEP_TICKS] = tap(*buttons)
    return Plan(hands, firm=True)


def _choose_to_jump(model: WorldModel) -> Plan:
    """A habit: below the top level, it stands still and bobs down twice before it jumps in."""
    bob = hold(DOWN, _BOB_TICKS).hands + hold(NEUTRAL, _BOB_TICKS).hands
    tell = hold(CROUCH_GUARD, model.me.busy).hands + 2 * bob if model.level.bobs else []
    return Plan(tell + jump_in(model).hands, firm=True)


def _keep(model: WorldModel, direction: int, ticks: tuple[int, int]) -> Plan:
    return hold(direction, model.chance.randint(*ticks))


def _dash(model: WorldModel, skill: Skill) -> Plan:
    rest = [InputFrame(CROUCH_GUARD)] * (skill.frame_data.ticks - STEP_TICKS)
    return Plan([InputFrame()] * STEP_TICKS + model.when_free(skill, skill.hands) + rest, firm=True)


def _sneak_up_and_throw(model: WorldModel, ticks: int) -> Plan:
    throw = model.repertoire.throws[0]
    walk = [InputFrame(FORWARD)] * (model.me.busy + ticks)
    return Plan(walk + throw.hands + [InputFrame()] * model.level.delay)
