"""Why an input that was nearly right did not count."""

from typing import Literal, NamedTuple

from input_core.wording import counted

Reason = Literal["late_button", "slow_motion", "skipped_direction", "short_charge", "early_button"]

LENIENCY = 2  # an attempt is recognised at up to this many times its limits


class NearMiss(NamedTuple):
    """Why an input that was nearly right did not count."""

    reason: Reason
    ticks: int = 0  # what it took, how long the charge was held, or how early the button was
    limit: int = 0  # what was allowed, or needed
    direction: int = 0  # the slow, skipped or charged one, 6 being forward; 0 for a whole circle

    def explain(self, button: str = "button") -> str:
        """The reason in a few words, for a player. `button` is what to call the button."""
        lateness = counted(self.ticks - self.limit, "tick")
        match self.reason:
            case "late_button":
                return f"{button} came {lateness} late"
            case "early_button":
                return f"{button} came {counted(self.ticks, 'tick')} early"
            case "slow_motion" if self.direction:
                return f"{_NAMES[self.direction - 1]} came {lateness} late"
            case "slow_motion":
                return f"the circle took {lateness} too long"
            case "skipped_direction":
                return f"{_NAMES[self.direction - 1]} was skipped"
            case "short_charge":
                return f"charged {self.ticks} of {self.limit}"


_NAMES = (
    *("down-back", "down", "down-forward"),
    *("back", "neutral", "forward"),
    *("up-back", "up", "up-forward"),
)
