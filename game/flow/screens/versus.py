"""A match between two of the evening's guests. With a queue, the winner stays on."""

from functools import partial

from game.flow.evening import Guest, pad_title
from game.flow.menu import Row
from game.flow.screens.fighting import Fighting
from game.flow.screens.results import Results
from game.storage.settings import HALVES


class Versus(Fighting):
    def count(self, winner: int) -> None:
        self.app.evening.count(winner)

    def show_result(self) -> None:
        app = self.app
        app.open(Results(app, self.match, app.evening.score, self.restart, self.leave, self._rows))

    def _rows(self) -> list[Row]:
        """A guest whose pad is unplugged keeps their place, and is passed over until it is back."""
        winner, app = self.match.fight.winner, self.app
        here = (*app.input.devices, *HALVES)
        present = [each for each in app.evening.queue if each.pad in here]
        if winner is None or not present:
            return []
        take_turn = partial(self._give_up_seat, 1 - winner, present[0])
        about = f"{pad_title(present[0].pad)} takes player {2 - winner}'s seat."
        return [Row("Next challenger", take_turn, help=about)]

    def _give_up_seat(self, seat: int, guest: Guest) -> None:
        app = self.app
        loser, device = app.evening.seated[seat], app.seating.device(seat)
        app.seat_from_the_queue(seat, guest)
        if device:
            loser.pad = device
            app.evening.queue.append(loser)
        self.leave()
        app.seating.player(seat).rumble(0.6, 0.6, 20)  # so that they know whose turn it is
