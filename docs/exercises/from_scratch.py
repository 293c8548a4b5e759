"""Mend the textbook's sequence machine, so that a wrong or late press may begin a new try.

It must find A, B, A in A, A, B, A. It must work for other sequences too.

Read docs/input/from-scratch.md first.
"""


class SequenceMachine:
    def __init__(self, steps: str, limit: int) -> None:
        self.steps, self.limit = steps, limit  # ticks from the first press to the last
        self.place = self.began = 0

    def press(self, button: str, tick: int) -> bool:
        """Whether this press completes the sequence."""
        if self.place == 0:
            self.began = tick
        if button == self.steps[self.place] and tick - self.began <= self.limit:
            self.place += 1
        else:
            self.place = 0  # TODO: this forgets presses that could still be of use
        done = self.place == len(self.steps)
        if done:
            self.place = 0
        return done
