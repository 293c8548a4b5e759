"""Start each frame as late as is safe, so that its input is fresh when it is shown.

A frame as slow as any of the last REMEMBERED must end MARGIN before the next refresh.
With no past frames to judge by, start at once.

Read docs/input/lag.md first.
"""

FRAME, MARGIN, REMEMBERED = 16.0, 2.0, 10  # milliseconds, milliseconds, and frames


def sleep_before_polling(work: list[float]) -> float:
    """Milliseconds to sleep after a refresh. `work` is each past frame's time, oldest first."""
    return 0  # TODO: this is safe, but the finished frame waits while its input grows old
