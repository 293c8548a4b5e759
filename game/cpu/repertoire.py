"""A fighter's moves sorted by what they are for, and the way of fighting that they suggest.

Nothing here knows a fighter by name, so a player's own gets a computer player too.
"""

from typing import NamedTuple

from game.cpu.frame_data import FrameData
from game.cpu.plan import CROUCH_GUARD, STEP_TICKS
from game.fight.data import FighterData, TickRange
from game.fight.setup import MASH_PRESSES, Windows
from input_core.gestures import Form, InputFrame, Notation, to_frames

_MASH_TICKS, _SEQUENCE_TICKS = 3, 7  # down, and as long up; a sequence lets each blow land


class Style(NamedTuple):
    """Where it likes to stand, and how often it picks each kind of idea."""

    distance: int
    attack: float
    grab: float
    shoot: float
    dash: float
    jump: float
    guard: float
    trick: float = 2  # a charge, a follow-up or a stance, for a fighter who has one


ZONER = Style(distance=560, attack=5, grab=2, shoot=6, dash=0.3, jump=0.4, guard=2.5)
GRAPPLER = Style(distance=0, attack=4, grab=5, shoot=1, dash=0.6, jump=0.6, guard=2.5)
RUSHER = Style(distance=0, attack=7, grab=3, shoot=1, dash=3, jump=0.4, guard=2.5)
TRICKSTER = Style(distance=330, attack=6, grab=3, shoot=1, dash=1, jump=0.7, guard=2, trick=5)


class Skill(NamedTuple):
    """A move, and how to enter it."""

    frame_data: FrameData
    hands: list[InputFrame]
    lead: int  # ticks of `hands` before the move starts
    charge: int  # the direction that must be charged first; 0 for none
    opener: FrameData  # what comes out first: the normal that begins a mash, a hold or a sequence

    @property
    def is_direct(self) -> bool:
        return self.opener is self.frame_data


class Approach(NamedTuple):
    """A move that strikes nothing itself, and the follow-ups that can end it."""

    skill: Skill
    window: TickRange
    endings: list[Skill]


class Repertoire:
    def __init__(
        self, data: FighterData, move_data: dict[str, FrameData], windows: Windows
    ) -> None:
        self.data, self.move_data, self.windows = data, move_data, windows
        self.skills = {
            name: self._skill(frame_data)
            for name, frame_data in self.move_data.items()
            if not frame_data.command.own_button
        }
        self.attacks = [skill for skill in self.skills.values() if skill.frame_data.strikes]
        self.openers = list(filter(_is_always_there, self.attacks))
        harmless = [s for s in self.skills.values() if s.is_direct and not s.frame_data.strikes]
        harmless = list(filter(_is_always_there, harmless))
        self.ways_into_a_stance = [skill for skill in harmless if skill.frame_data.move.enters]
        self.approaches = [found for skill in harmless if (found := self._approach(skill))]
        self.cancels = {
            skill.frame_data.move.name: [
                other
                for other in self.attacks
                if other.is_direct and skill.frame_data.move.cancels_into(other.frame_data.move)
                if other.frame_data.move.own_stance in ("", skill.frame_data.move.own_stance)
            ]
            for skill in self.attacks
        }
        direct = [skill for skill in self.openers if skill.is_direct]
        specials = [skill for skill in direct if skill.frame_data.move.kind == "special"]
        self.shots = [skill for skill in specials if skill.frame_data.move.shot]
        self.reversals = [skill for skill in direct if skill.frame_data.move.invulnerable]
        self.piercers = [
            s for s in direct if s.frame_data.move.shot_proof or s.frame_data.move.armour
        ]
        self.throws = [skill for skill in direct if skill.frame_data.move.kind == "throw"]
        self.defence = self.skills[data.defence.name] if data.defence else None
        self.close = max(
            (s.frame_data.reach for s in self.throws), default=2 * data.body.half_width
        )
        self.anti_airs = self._anti_airs(direct)
        self.jump_ins = [
            move
            for move in self.data.moves.values()
            if move.name in ("jump_punch", "jump_kick", "jump_heavy") and move.hits
        ]
        grapples = any(skill.frame_data.move.grab for skill in specials)
        self.style = ZONER if self.shots else GRAPPLER if grapples else RUSHER
        if self.style is RUSHER and any(skill.frame_data.move.charge for skill in specials):
            self.style = TRICKSTER

    def _approach(self, skill: Skill) -> Approach | None:
        move = skill.frame_data.move
        named = [self.skills[name] for name in move.cancel if name in self.skills]
        endings = [each for each in named if each.frame_data.move.follow_up and each.is_direct]
        if not (endings and move.cancel_window):
            return None
        return Approach(skill, move.cancel_window, endings)

    def _anti_airs(self, skills: list[Skill]) -> list[Skill]:
        """Those that strike above the head; failing those, whichever strikes highest."""

        def top(skill: Skill) -> int:
            return skill.frame_data.strikes[0].box.top

        strikes = [
            s for s in skills if s.frame_data.move.hits and s.frame_data.move.kind != "super"
        ]
        strikes = [s for s in strikes if s.frame_data.blows[0].level != "overhead"]
        high = [skill for skill in strikes if top(skill) > self.data.body.stand.top]
        return high or sorted(strikes, key=top)[-1:]

    def _skill(self, frame_data: FrameData) -> Skill:
        form, notation = frame_data.command.form, frame_data.command.notation
        timing, first = self.windows.timing(), notation.sequence[:1] or notation.buttons[:1]
        if form is Form.MASH:
            press = [InputFrame(buttons=notation.buttons)] * _MASH_TICKS
            hands = (press + [InputFrame()] * _MASH_TICKS) * (MASH_PRESSES - 1) + press
            return Skill(
                frame_data, hands, len(hands) - _MASH_TICKS, 0, self._normal(first, frame_data)
            )
        if form is Form.HOLD:
            hands = [InputFrame(buttons=notation.buttons)] * self.windows.hold + [InputFrame()]
            return Skill(frame_data, hands, self.windows.hold, 0, self._normal(first, frame_data))
        if notation.sequence:
            ticks = min(
                _SEQUENCE_TICKS, max(1, self.windows.sequence // len(notation.sequence) // 2)
            )
            hands = to_frames(notation, ticks, timing)
            return Skill(frame_data, hands, len(hands) - ticks, 0, self._normal(first, frame_data))
        hands, charge = to_frames(notation, STEP_TICKS, timing), 0
        if len(notation.steps) > 1 and notation.steps[0].charged:
            hands, charge = hands[timing.charge_ticks :], notation.steps[0].direction
        elif form is Form.MOTION and _begins_with_a_tap(notation):
            hands = [InputFrame(), *hands]  # or the first down would run on from a low guard
        elif frame_data.move.stance == "crouch" and form is Form.BUTTON and not notation.steps:
            hands = [InputFrame(CROUCH_GUARD, notation.buttons)] * STEP_TICKS
        return Skill(frame_data, hands, len(hands) - STEP_TICKS, charge, frame_data)

    def _normal(self, button: tuple[str | int, ...], otherwise: FrameData) -> FrameData:
        for frame_data in self.move_data.values():
            command = frame_data.command
            plain = command.form is Form.BUTTON and not command.notation.steps
            standing = frame_data.move.stance == "stand" and bool(frame_data.strikes)
            if plain and standing and command.notation.buttons == button:
                return frame_data
        return otherwise


def _is_always_there(skill: Skill) -> bool:
    """Whether it needs no other move first."""
    return not (skill.frame_data.move.follow_up or skill.frame_data.move.own_stance)


def _begins_with_a_tap(notation: Notation) -> bool:
    """Whether its first direction comes twice, as in 22, so that the first must be brief."""
    steps = notation.steps
    return len(steps) > 1 and steps[0] == steps[1] and not any(step.charged for step in steps)
