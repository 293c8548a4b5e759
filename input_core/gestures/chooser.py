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

    The nearest wins, what is behind counts as further off, and weight breaks a tie.

    A prompt that flickered between two things would make the button a gamble, so the current
    choice stays until another is better by `margin`. All three figures are in distance's units.
    """

    _STATE = ("choice",)

    def __init__(self, reach: float, behind_penalty: float = 0, margin: float = 0) -> None:
        self._reach = reach
        self._behind_penalty = behind_penalty
        self._margin = margin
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
        return candidate.distance + (self._behind_penalty if candidate.behind else 0)
