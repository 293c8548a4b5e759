"""Leave room for the slowest recent frame, and sleep for the rest.

The mean would miss a refresh on every slow frame. The slowest of all time would never recover
from one pause for loading.
"""

FRAME, MARGIN, REMEMBERED = 16.0, 2.0, 10  # milliseconds, milliseconds, and frames


def sleep_before_polling(work: list[float]) -> float:
    """Milliseconds to sleep after a refresh. `work` is each past frame's time, oldest first."""
    slowest = max(work[-REMEMBERED:], default=FRAME)
    return max(0, FRAME - slowest - MARGIN)
