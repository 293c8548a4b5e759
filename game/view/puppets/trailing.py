"""Plumes, sleeves, flags and tails: chains that lag behind the bone they hang from.

Linked weights would buckle when a puppet lunges. Instead, the root's movement is felt as a wind
that reaches each link a little after the one before, so the chain is always a smooth curve.
"""

from cmath import rect
from itertools import pairwise
from math import radians, sin

from game.storage.puppet_data import Trailer
from game.view.puppets.rig import Joint, along_floor, hanging, spin

_LINK, _KINK = 22, 11  # the length and bend of a link, at which a piece still looks curved
_SPRING, _MOMENTUM = 0.16, 0.72  # of the wind at the root: it swings back once or twice
_PASSED_ON = 0.7  # how far a link catches up with the one before in a tick
_CURL = 1.5  # radians that a limp tip gives way in a gale
_ROOT_CURL = 0.35  # and its root, as a share of that
_BREEZE = 7  # the speed that gives half as much
_SPILL = 0.5  # wind from straight above or below slips off backwards
_DRAUGHT, _DRAUGHT_PACE = 0.6, 0.06  # so that nothing hangs dead still
_THICKNESS = 8  # how far above the floor it lies


class TrailingChain:
    def __init__(self, trailer: Trailer, length: float) -> None:
        self.trailer = trailer
        self._root = complex(*trailer.at)
        bending = sum(abs(after - before) for before, after in pairwise(trailer.curve))
        links = round(max(2, length / _LINK, min(bending, 360) / _KINK)) if trailer.curve[1:] else 1
        self._link = length / links
        shares = [link / (links - 1) for link in range(links)] if links > 1 else [1.0]
        self._resting = [hanging(1, _along(trailer.curve, share)) for share in shares]
        curl = _CURL * (1 - trailer.stiffness)
        self._curls = [curl * (_ROOT_CURL + (1 - _ROOT_CURL) * share) for share in shares]
        self._winds = [0j] * links
        self._turns = [1 + 0j] * links
        self._wind = self._gust = 0j

    def root(self, bone: Joint) -> complex:
        return bone.carry(self._root)

    def settle(self, bone: Joint) -> None:
        self._wind = self._gust = 0j
        self._winds = [0j] * len(self._winds)
        self._turns = [self._turn(bone)] * len(self._turns)

    def tick(self, bone: Joint, speed: complex, clock: int) -> None:
        """One tick in which the root moves at `speed`."""
        draught = _DRAUGHT * sin(clock * _DRAUGHT_PACE + radians(self.trailer.curve[-1]))
        felt = draught - speed - _SPILL * abs(speed.imag)
        self._gust = self._gust * _MOMENTUM + (felt - self._wind) * _SPRING
        self._wind += self._gust
        wind, turn = self._wind, self._turn(bone)
        winds, turns = self._winds, self._turns
        for link in range(len(winds)):
            wind = winds[link] = winds[link] + (wind - winds[link]) * _PASSED_ON
            turn = turns[link] = turns[link] + (turn - turns[link]) * _PASSED_ON

    def points(self, bone: Joint, floor: float) -> list[complex]:
        """From root to tip, in the puppet's own space."""
        here = self.root(bone)
        points = [here]
        lowest = floor + _THICKNESS
        side = 0.0  # the way it was going when it met the floor
        links = zip(self._resting, self._turns, self._winds, self._curls, strict=True)
        for resting, turn, wind, curl in links:
            direction = resting * turn / (abs(turn) or 1)
            crosswind = (wind * direction.conjugate()).imag / (abs(wind) + _BREEZE)
            line = direction * rect(self._link, curl * crosswind)
            if here.imag + line.imag < lowest:
                side = side or line.real
                line = along_floor(line, lowest - here.imag, side)
            here += line
            points.append(here)
        return points

    def _turn(self, bone: Joint) -> complex:
        return 1 + (spin(bone.angle) - 1) * self.trailer.follow


def _along(angles: tuple[float, ...], share: float) -> float:
    position = share * (len(angles) - 1)
    before, after = angles[int(position)], angles[min(int(position) + 1, len(angles) - 1)]
    return before + (after - before) * (position % 1)
