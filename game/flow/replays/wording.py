"""A replay in words, for its menu, its viewer and the command line."""

from game.fight.fight import RULES_VERSION, TICKS_PER_SECOND
from game.storage.replay import Summary


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_PER_SECOND, 60)
    return f"{minutes}:{seconds:02}"


def pairing(summary: Summary) -> str:
    sides = zip(summary.fighters, summary.cpus, strict=True)
    return " vs ".join(f"{name} ({level} CPU)" if level else name for name, level in sides)


def outcome(summary: Summary) -> str:
    first, second = summary.wins
    if not summary.finished:
        return f"Left at {first}-{second}"
    if first == second:
        return f"Drawn {first}-{second}"
    side, names = int(second > first), summary.fighters
    winner = f"P{side + 1}" if names[0] == names[1] else names[side]
    return f"{winner} won {max(summary.wins)}-{min(summary.wins)}"


def rules_warning(summary: Summary) -> str:
    """A warning if the replay was recorded under other rules; otherwise empty."""
    if summary.rules == RULES_VERSION:
        return ""
    return (
        f"Recorded under version {summary.rules} of the rules. This game has version "
        f"{RULES_VERSION}, so the match may go differently."
    )
