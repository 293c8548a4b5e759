"""Keep every try that is still alive, and begin a new one on each press.

Trying only the wrong press again mends A, A, B, A. But it still misses A, A, B in A, A, A, B, where
the new try began one press earlier. The library compares the latest presses, to the same effect.
"""


class SequenceMachine:
    def __init__(self, steps: str, limit: int) -> None:
        self.steps, self.limit = steps, limit
        self.tries: list[tuple[int, int]] = []  # each one's place, and the tick that it began

    def press(self, button: str, tick: int) -> bool:
        self.tries = [
            (place + 1, began)
            for place, began in [*self.tries, (0, tick)]
            if button == self.steps[place] and tick - began <= self.limit
        ]
        done = any(place == len(self.steps) for place, _ in self.tries)
        if done:
            self.tries = []
        return done
