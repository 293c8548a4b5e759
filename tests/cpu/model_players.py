"""Model players: stand-ins for players of three skills, to measure the CPU and the fighters by.

They share no code with the CPU. Each sees the other fighter late, misjudges time and distance,
and drops some presses. They know when their own fighter is free, and they leave the props alone.

A line of input is words such as `2K .8 6S`: a direction (6 is forward) with any buttons, held for
two ticks, or a dot and the ticks for which the stick then stays where it is.
"""

import re
from collections import deque
from random import Random
from typing import NamedTuple

from game.fight.fighter import BLOCKING, FREE, FighterState
from game.fight.record import IDLE, InputRecord
from input_core.directions import relative
from tests.fight.play import BITS


class Skill(NamedTuple):
    reaction: int  # ticks: 15 are 250 ms, and 27 are 450 ms
    drops: float  # the share of presses that are lost
    blocks: float  # the share of attacks and pauses in which it holds a block
    answers: float  # the share of jumps, projectiles and openings that it tries to answer
    combos: float  # the share of its strikes that it tries to follow up
    pause: int  # the longest between two ideas, in ticks
    error: int  # the standard deviation of its timing, in ticks
    motions: bool  # whether it enters easy motions, for full damage, or uses the Special button


SKILLS = {
    "newcomer": Skill(27, 0.15, 0.3, 0.15, 0.15, 26, 5, False),
    "middling": Skill(20, 0.08, 0.65, 0.5, 0.45, 18, 3, False),
    "practised": Skill(15, 0.03, 0.9, 0.8, 0.8, 10, 2, True),
}
MAIN, ADVANCE, ANTI_AIR, SUPER = 5, 6, 3, 2  # the directions of the Special button
_OPEN = (FighterState.MOVE, FighterState.FALL, FighterState.DIZZY, FighterState.EATING)
_DOWN = (FighterState.JUGGLED, FighterState.KNOCKED_DOWN, FighterState.THROWN)
_BODY = 65  # from a fighter's feet to their chest
_NEAR = 480  # from here on, it thinks of blocking


class Sight(NamedTuple):
    """The other fighter, and their nearest projectile, on one tick."""

    x: int
    speed: int
    rise: int
    state: FighterState
    move: object
    tick: int
    left: int  # ticks until they are free
    shot: tuple[int, int] | None  # its place and its speed


def reach_of(move):
    """About how far away the other may stand, and be hit by the move's first blow."""
    if move.shot:
        return 2000
    if not (blow := move.grab or next(iter(move.hits), None)):
        return 450 if move.travel else 0
    speeds = {thrust.at: thrust.forward for thrust in move.travel}
    travel = speed = 0
    for tick in range(blow.at + blow.active // 2):
        speed = speeds.get(tick, speed)
        travel += speed
    return blow.box.right + travel + _BODY


class ModelPlayer:
    def __init__(self, skill, side, seed):
        self._skill, self._side, self._chance = SKILLS[skill], side, Random(f"{seed} {side}")
        self._sights = deque(maxlen=self._skill.reaction)
        self._line = deque()  # a direction and buttons for each tick to come
        self._is_committed = False  # to the whole line; otherwise a reaction may cut it short
        self._held = 0
        self._attacks = deque(maxlen=6)  # the other's latest
        self._luck, self._error = 1.0, 0.0
        self._specials = self._reach = None

    def record(self, fight):
        if fight.phase != "fight":
            self._sights.clear()
            self._line.clear()
            return IDLE
        me = self._me = fight.fighters[self._side]
        if self._reach is None:
            self._specials = {move.shortcut: move for move in me.data.moves.values()}
            self._reach = {name: reach_of(move) for name, move in me.data.moves.items()}
        self._look(fight)
        if me.hits_taken:
            self._line.clear()
        if not (self._line and self._is_committed):
            self._decide(self._sights[0])
        direction, held = self._line.popleft()
        before, self._held = self._held, held
        direction = relative(direction, me.facing)
        return InputRecord(direction, False, held, held & ~before, before & ~held)

    def _look(self, fight):
        me, foe = self._me, fight.fighters[1 - self._side]
        shots = [(each.x, each.speed_x) for each in fight.projectiles if each.owner != self._side]
        left = foe.state_length - foe.state_ticks + foe.hitstop
        state = foe.state, foe.move, foe.state_ticks, left
        shot = min(shots, key=lambda each: abs(each[0] - me.x)) if shots else None
        self._sights.append(Sight(foe.x, foe.speed_x, foe.speed_y, *state, shot))
        seen = self._sights[0]
        if seen.tick == 1 and (seen.move or seen.state is FighterState.JUMP_SQUAT):
            self._luck = self._chance.random()  # once for each thing that the other does
            self._error = self._chance.gauss(0, self._skill.error)
            if seen.move and seen.move.threat_end:
                self._attacks.append(seen.move)

    def _decide(self, seen):
        me, skill = self._me, self._skill
        distance = abs(seen.x - me.x)
        if me.state is FighterState.DIZZY:
            self._play("5K 5 .5", committed=True)
        elif line := self._reaction(seen, distance):
            self._play(line, committed=not line.isdigit())
        elif self._line:
            return
        elif me.state not in FREE:
            guards = me.state in BLOCKING or self._will_block()
            self._play("5" if me.stance else f"{1 if guards else 5} .4")
        elif self._is_committed or self._chance.random() < 0.3:
            guards = distance < _NEAR and self._will_block()
            self._play(f"{1 if guards else 5} .{self._chance.randint(0, skill.pause)}")
        else:
            line = self._idea(seen, distance + self._chance.gauss(0, 8 * skill.error))
            self._play(line, committed=bool(re.search("[A-Z]", line)))

    def _will_block(self):
        return self._chance.random() < self._skill.blocks or self._repeated_reach() > 0

    def _reaction(self, seen, distance):
        """Its answer to what it sees, if it has one."""
        me, skill, move = self._me, self._skill, seen.move
        is_free, answers = me.state in FREE, self._luck < skill.answers
        guards = self._luck < skill.blocks
        if (arrival := self._arrival(seen, distance)) is not None and guards:
            return self._against_a_shot(arrival, distance) if is_free else "1"
        if seen.state is FighterState.AIR or (move and move.stance == "air"):
            if not guards or abs(seen.x + seen.speed * skill.reaction - me.x) > 380:
                return None
            falling = 2 * skill.reaction - seen.rise  # their speed by now, with a gravity of 2
            is_time = -4 < falling + 2 * self._error < 16
            return self._special(ANTI_AIR) if is_free and answers and is_time else "4"
        is_ending = (
            me.state in BLOCKING and not me.hitstop and me.state_length - me.state_ticks == 3
        )
        if is_ending and answers and distance < self._reach["kick"] + 30:  # it takes its turn
            return self._followed("5 5K", f"5 .9 {self._cancel()}")
        if move and seen.tick + skill.reaction < move.threat_end and move.hits:
            if not guards or distance > reach_of(move) + 150:
                return None
            if me.state in BLOCKING and self._luck < skill.answers / 3 and self._can_repel():
                return "1KH 1 .14"
            return "4" if move.hits[0].level == "overhead" else "1"
        opening = seen.left - skill.reaction + self._error
        if is_free and answers and seen.state in _OPEN and opening > 7:
            return self._punish(distance)
        return None

    def _arrival(self, seen, distance):
        """Ticks until a projectile arrives, from its flight or from the wind-up before it."""
        if seen.shot:
            x, speed = seen.shot
            ticks = (self._me.x - x) / (speed or 1) - 110 / max(1, abs(speed))
        elif seen.move and (shot := seen.move.shot) and seen.tick < shot.at:
            ticks = shot.at - seen.tick + (distance - reach_of_a_hand(shot)) / shot.speed.forward
        else:
            return None
        ticks += self._error - self._skill.reaction
        return ticks if ticks > -8 else None

    def _against_a_shot(self, arrival, distance):
        """The lesson's answers: turn it or jump it; failing those, walk up and block it."""
        if self._luck < self._skill.answers:
            if self._can_repel():
                if arrival < 14:
                    return "1KH 1 .14"
            elif distance < 460 and 6 < arrival < 14:
                return self._special(ADVANCE)
            elif distance < 700 and 12 < arrival < 20:
                return self._jump_in()
        return "6" if arrival > 14 else "1"

    def _punish(self, distance):
        if self._can_super(distance):
            return self._special(SUPER)
        if distance < self._reach["punch"]:
            return self._followed("5P", "5 .5 5K 5 .7 5P")
        if distance < self._reach["heavy"]:
            return self._followed("5H", f"5 .14 {self._cancel()}")
        return "6" if distance < _NEAR else None

    def _idea(self, seen, distance):
        """Something to do when nothing needs an answer: a weighted choice of what would reach."""
        reach, chance = self._reach, self._chance
        if seen.state in _DOWN:
            return "6 .8" if distance > 260 else "1 .8"
        if repeated := self._repeated_reach():
            return self._against_a_habit(distance, repeated)
        ideas = [("6 .10", 5 if distance > reach["kick"] else 1), ("4 .10", 1)]
        if distance > _NEAR:
            ideas.append(("6 5 6 .12", 2 * self._skill.combos))
        if 300 < distance < 580:
            ideas.append((self._jump_in(), 1.2))
        for name, weight, first, rest in (
            ("throw", 2, "5T", ""),
            ("punch", 2, "5P", "5 .5 5K 5 .7 5P"),
            ("crouch_kick", 2, "2K", f"2 .8 {self._cancel()}"),
            ("kick", 1.5, "5K", f"5 .9 {self._cancel()}"),
            ("heavy", 1.5, "5H", f"5 .14 {self._cancel()}"),
            ("crouch_heavy", 0.7, "2H", ""),
        ):
            if distance < reach[name]:
                ideas.append((self._followed(first, rest), weight))
        for direction, weight in ((MAIN, 2.5), (ADVANCE, 1)):
            move = self._specials.get(direction)
            if move and distance < reach[move.name]:
                is_rash = move.shot and distance < 350
                ideas.append((self._special(direction), weight / 4 if is_rash else weight))
        if self._can_super(distance):
            ideas.append((self._special(SUPER), 2))
        return chance.choices(*zip(*ideas, strict=True))[0]

    def _repeated_reach(self):
        """The reach of the other's latest strikes, if they were all one or two moves; else 0."""
        names = [move.name for move in self._attacks if move.hits]
        if len(names) < self._attacks.maxlen or len(set(names)) > 2:
            return 0
        return max(map(reach_of, self._attacks))

    def _against_a_habit(self, distance, reach):
        """The lesson's answers again: it stops walking into the strike, and blocks or jumps it."""
        if distance > 520:
            return "6 .4"
        if distance > min(reach, 380):
            return self._jump_in()
        return "4 .8" if distance > self._reach["kick"] else "1 .8"

    def _followed(self, first, rest):
        return f"{first} {rest}" if self._chance.random() < self._skill.combos else first

    def _cancel(self):
        """The special that ends its combos: the one whose strikes do the most damage."""

        def damage(direction):
            move = self._specials.get(direction)
            return sum(hit.damage * hit.times for hit in move.hits) if move else 0

        return self._special(max(MAIN, ADVANCE, key=damage))

    def _special(self, direction):
        move = self._specials.get(direction)
        motion = move and re.fullmatch(r"(236|214|623|41236)([PKH])", move.command)
        line = (
            " ".join(motion[1]) + motion[2] if motion and self._skill.motions else f"{direction}S"
        )
        if move and move.cancel_window and not move.threat_end:  # a second button ends it
            line += f" 5 .12 5{self._chance.choice('PKK')}"
        return line

    def _jump_in(self):
        wait = max(0, round(25 + self._chance.gauss(0, self._skill.error)))
        return self._followed(f"9 .2 5 .{wait} 5H", "5 .22 5P 5 .5 5K 5 .7 5P")

    def _can_repel(self):
        return self._me.meter >= self._me.data.defence.cost

    def _can_super(self, distance):
        move = self._me.data.moves["super"]
        return self._me.meter >= move.cost and distance < min(600, self._reach["super"])

    def _play(self, line, committed=False):
        self._line.clear()
        self._is_committed = committed
        for word in line.split():
            if word[0] == ".":
                self._line += [(self._line[-1][0], 0)] * int(word[1:])
                continue
            is_dropped = word[1:] and self._chance.random() < self._skill.drops
            buttons = 0 if is_dropped else sum(BITS[name] for name in word[1:])
            self._line += [(int(word[0]), buttons)] * 2


def reach_of_a_hand(shot):
    """How far away the other may stand, and be hit by a projectile as it is let go."""
    return shot.box.right + _BODY


class Tapper:
    """Taps one button five or six times a second, and does nothing else."""

    def __init__(self, button, seed):
        self._bit, self._chance, self._wait = BITS[button], Random(seed), 0

    def record(self, fight):
        self._wait -= 1
        if self._wait > 0:
            return IDLE
        self._wait = self._chance.randint(9, 13)
        return InputRecord(pressed=self._bit, released=self._bit)
