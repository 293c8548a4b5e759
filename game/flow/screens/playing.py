"""What every screen with a live match does: it steps, pauses, and waits for a lost device."""

from game.flow.app_state import Screen
from game.flow.match import Match
from game.flow.menu import Row
from game.flow.screens.pause import Pause
from game.flow.screens.reconnect import Reconnect


class Playing(Screen):
    match: Match
    is_menu = False
    quit_label = "Quit the match"
    restart_help = quit_help = ""  # what the player loses by it, where that is not plain

    def again(self) -> "Playing":
        """A new screen that plays the same thing from its beginning."""
        raise NotImplementedError

    def advance(self) -> None:
        """One tick of play."""
        self.match.step()

    def pause_rows(self) -> list[Row]:
        """This screen's own rows for the pause menu, below Resume."""
        return []

    def update(self) -> None:
        # The step comes first, so that a press on the same tick as Start is not lost.
        self.advance()
        for seat, controller in self.app.seating.controllers.items():
            if controller.pause.events and controller.pause.pressed and self.app.screen is self:
                self.pause(seat if seat in self.match.sides else None)

    def pause(self, seat: int | None) -> None:
        """Open the pause menu for the player who asked. Seat None is the shared keyboard."""
        self._open_pause(seat)
        self.app.seating.guard.trust(seat)

    def restart(self) -> None:
        self.leave()
        self.app.open(self.again())

    def leave(self) -> None:
        self.app.back_to(self)
        self.app.close()

    def lose_focus(self) -> None:
        self._interrupt()
        self._open_pause(None)

    def lose_device(self, seat: int) -> None:
        self._interrupt()
        self.app.back_to(self)
        self.app.open(Reconnect(self.app, seat, self.quit_label, self.pause))

    def _open_pause(self, seat: int | None) -> None:
        self.app.back_to(self)
        self.app.cue("menu_confirm")
        restart = Row("Restart", self.restart, help=self.restart_help)
        quit_row = Row(self.quit_label, lambda: self.app.back_to("menu"), help=self.quit_help)
        self.app.open(Pause(self.app, seat, self.pause_rows(), restart, quit_row))

    def _interrupt(self) -> None:
        if self.app.screen is self:
            self.match.interrupt()
