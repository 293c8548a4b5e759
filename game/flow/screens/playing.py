"""What every screen with a live match does: it steps, pauses, and waits for a lost device."""

from game.flow.app_state import Screen
from game.flow.input import actions
from game.flow.match import Match
from game.flow.menu import Row
from game.flow.screens.pause import Pause
from game.flow.screens.reconnect import Reconnect
from game.storage.settings import HALVES


class Playing(Screen):
    match: Match
    is_menu = False
    is_costly_to_leave = True  # so the pause menu's ways out must be held
    needs_countdown = True  # before it goes on after a lost pad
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
            if controller.player[actions.PAUSE].pressed and self.app.screen is self:
                self.pause(seat if seat in self.match.sides else None)

    def pause(self, seat: int | None) -> None:
        """Open the pause menu for the player who asked. Seat None is the shared keyboard."""
        sides = self.match.sides
        if seat is not None:
            sides = (seat,)
        elif len(sides) > 1:  # Esc is both halves' pause button
            sides = tuple(side for side in sides if self.app.seating.device(side) in HALVES)
        self._open_pause(sides)

    def restart(self) -> None:
        self.leave()
        self.app.open(self.again())

    def leave(self) -> None:
        self.app.back_to(self)
        self.app.close()

    def lose_focus(self) -> None:
        """Nobody asked for this pause, so it is everyone's."""
        self._interrupt()
        self._open_pause(self.match.sides)

    def lose_device(self, seat: int) -> None:
        self._interrupt()
        self.wait_for(seat)

    def wait_for(self, seat: int) -> None:
        """Stand still until every player has a device. `seat` is then shown their controls."""
        self.app.back_to(self)
        self.app.open(reconnect := Reconnect(self.app, self, seat))
        reconnect.go_on_if_ready()

    def _open_pause(self, owners: tuple[int, ...]) -> None:
        app = self.app
        app.back_to(self)
        app.cue("menu_confirm")
        ways_out = [Row("Restart", self.restart, help=self.restart_help)]
        if app.screens[-2].name == "select":
            ways_out.append(Row("Change fighters", self.leave))
        ways_out.append(Row(self.quit_label, lambda: app.back_to("menu"), help=self.quit_help))
        ways_out = [row._replace(is_costly=self.is_costly_to_leave) for row in ways_out]
        app.open(Pause(app, owners, self.pause_rows(), ways_out))

    def _interrupt(self) -> None:
        if self.app.screen is self:
            self.match.interrupt()
