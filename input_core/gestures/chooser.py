"""One Use button, and several things in reach that it could mean."""

from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from input_core.gestures.detector import Detector

Key = TypeVar("Key")


class Candidate(NamedTuple, Generic[Key]):
    """One thing that a `Chooser` may pick."""

    key: Key
    distance: float
    behind: bool = False  # the user faces away from it
    weight: int = 0


class Chooser(Detector, Generic[Key]):
    """Picks which of the things in reach a Use button means.

    The nearest wins. What is behind counts as `behind_penalty` further off, and each point of
    weight as `weight_bonus` nearer. A prompt that flickered between two things would make the
    button a gamble, so the choice stays until another is better by `margin`, or better and heavier.

    By default the penalty is half of `reach`, and the other two are a tenth of it.
    """

    _STATE = ("choice",)

    def __init__(
        self,
        reach: float,
        behind_penalty: float | None = None,
        margin: float | None = None,
        weight_bonus: float | None = None,
    ) -> None:
        self._reach = reach
        self._behind_penalty = reach / 2 if behind_penalty is None else behind_penalty
        self._margin = reach / 10 if margin is None else margin
        self._weight_bonus = reach / 10 if weight_bonus is None else weight_bonus
        self.choice: Key | None = None

    def update(self, candidates: Iterable[Candidate[Key]]) -> Key | None:
        """Choose again. Returns the new `choice`, or None if nothing is in reach."""
        near = [each for each in candidates if each.distance <= self._reach_for(each)]
        best = min(near, key=lambda each: (self._cost(each), -each.weight), default=None)
        current = next((each for each in near if each.key == self.choice), None)
        if best and current:
            clearly_better = self._cost(best) + self._margin < self._cost(current)
            if not clearly_better and best.weight <= current.weight:
                best = current
        self.choice = best.key if best else None
        return self.choice

    def _reach_for(self, candidate: Candidate[Key]) -> float:
        return self._reach + (self._margin if candidate.key == self.choice else 0)

    def _cost(self, candidate: Candidate[Key]) -> float:
        penalty = self._behind_penalty if candidate.behind else 0
        return candidate.distance + penalty - candidate.weight * self._weight_bonus
