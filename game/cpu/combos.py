"""Combos: strings of moves that really connect, worked out from the cancels and the frame data."""

from heapq import nlargest
from typing import NamedTuple

from game.cpu.plan import CROUCH_GUARD, STEP_TICKS, Plan
from game.cpu.repertoire import Skill
from game.cpu.world_model import WorldModel
from game.fight.move_selection import CANCEL_TICKS
from input_core.gestures import InputFrame

_EARLY = 2  # ticks before a freeze ends; the buffer keeps the press until then
_SPARE_REACH = 10
_BEAM_WIDTH = 12  # more than any built-in fighter needs


class Combo(NamedTuple):
    skills: tuple[Skill, ...]
    hands: list[InputFrame]
    start: int  # the tick on which the last move starts
    distance: int  # between the fighters then
    damage: int

    @property
    def last(self) -> Skill:
        return self.skills[-1]


def alone(skill: Skill, distance: int) -> Combo:
    damage = skill.frame_data.damage + (0 if skill.is_direct else skill.opener.damage)
    return Combo((skill,), skill.hands, skill.lead, distance, damage)


def combos(model: WorldModel, *openers: Combo) -> list[Combo]:
    """The openers, and ways to go on from them that the level allows.

    A fighter with many cancels has millions of combos. So this is a beam search: of each length,
    only the most damaging few are made longer.
    """
    found, longest = list(openers), list(openers)
    for _ in range(model.level.combo - 1):
        unfinished = [each for each in longest if _cancels(model, each)]
        longest = [
            longer
            for combo in nlargest(_BEAM_WIDTH, unfinished, key=lambda each: each.damage)
            for skill in _cancels(model, combo)
            if model.can(skill) and (longer := _canceled(combo, skill))
        ]
        found += longest
    return found


def plan_of(model: WorldModel, combo: Combo, confirm: bool = False) -> Plan:
    """Enters the combo and guards through its recovery."""
    first = combo.skills[0]
    recovery = combo.start + combo.last.frame_data.ticks - len(combo.hands)
    hands = model.when_free(first, combo.hands + [InputFrame(CROUCH_GUARD)] * (recovery - _EARLY))
    contact = first.opener.contact(model.distance)
    if not confirm or contact is None or (len(combo.skills) == 1 and first.is_direct):
        return Plan(hands, firm=True)
    return Plan(hands, firm=True, confirm=model.delay_of(first) + contact + _EARLY)


def strike(model: WorldModel, skill: Skill) -> Plan:
    """The best combo that is safe if blocked, or slow enough to drop when it is."""
    opener = alone(skill, model.distance)
    contact = skill.opener.contact(model.distance) or 0
    seen_by = skill.lead + contact + model.level.delay + 2 * STEP_TICKS
    sound = [
        combo
        for combo in combos(model, opener)
        if combo is opener
        or combo.last.frame_data.is_safe
        or len(combo.hands) - STEP_TICKS > seen_by
    ]
    return plan_of(model, max(sound, key=lambda each: each.damage), confirm=True)


def _cancels(model: WorldModel, combo: Combo) -> list[Skill]:
    last = combo.last
    return model.repertoire.cancels[last.frame_data.move.name] if last.is_direct else []


def _canceled(combo: Combo, skill: Skill) -> Combo | None:
    """The combo with its last move canceled into another, if that one would hit in time."""
    frame_data, move = combo.last.frame_data, skill.frame_data.move
    contact, blows = frame_data.contact(combo.distance), frame_data.blows
    if contact is None or not blows or frame_data.move.shot or any(each.launch for each in blows):
        return None
    crouching = all(each.frame_data.move.stance == "crouch" for each in combo.skills)
    if (move.grab and move.kind != "super") or (skill.charge and not crouching):
        return None

    last, window = blows[-1], frame_data.move.cancel_window
    struck = max(contact, last.end - last.active)
    thawed = combo.start + struck + sum(each.freeze for each in blows)
    earliest, latest = (
        (window.first - struck, window.last - struck) if window else (1, CANCEL_TICKS)
    )
    wanted = thawed + earliest if earliest > 1 else thawed - _EARLY
    press = max(wanted, len(combo.hands) + 1 + skill.lead)
    wait = max(1, press - thawed)
    distance = combo.distance + sum(each.push for each in blows)
    closed = min(frame_data.feet(struck)[0], max(0, distance - frame_data.reach // 2))
    reached = skill.frame_data.contact(distance - closed + _SPARE_REACH)
    if reached is None or wait > latest or wait + reached >= last.stun.hit:
        return None

    rest = InputFrame(CROUCH_GUARD) if crouching else InputFrame()
    hands = combo.hands + [rest] * (press - skill.lead - len(combo.hands)) + skill.hands
    damage = combo.damage + skill.frame_data.damage
    return Combo((*combo.skills, skill), hands, thawed + wait, distance - closed, damage)
