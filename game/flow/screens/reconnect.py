"""A device was lost in a match: wait for its seat to be claimed, then count down."""

from collections.abc import Callable

from game.flow import layout
from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from game.flow.menu import MenuScreen, Row

COUNTDOWN_TICKS = 90
COUNTS = 3

_Pause = Callable[[int | None], None]  # opens the pause menu for a seat


class Reconnect(MenuScreen):
    name = "reconnect"
    column = layout.RECONNECT

    def __init__(self, app: AppState, lost: int, quit_label: str, pause: _Pause) -> None:
        super().__init__(app)
        self._quit_label, self._pause = quit_label, pause
        self._lost = sorted({lost, *self.missing})  # a press on the same tick may have claimed it

    @property
    def missing(self) -> list[int]:
        return [index for index, seat in enumerate(self.app.seating.seats) if seat.reserved]

    def rows(self) -> list[Row]:
        return [Row("Keep waiting", lambda: None), Row(self._quit_label, self._quit)]

    def update(self) -> None:
        if any(map(self.app.seating.seats.can_play, (0, 1))):  # nobody can while a seat is lost
            self.app.open(Countdown(self.app, self._lost, self._pause))
        else:
            super().update()

    def back(self) -> None:
        self.menu.chosen = len(self.rows()) - 1

    def _quit(self) -> None:
        for index in self.missing:
            self.app.seating.leave(index)
        self.app.back_to("menu")


class Countdown(Screen):
    """The count before play resumes. Start pauses, and Esc frees the seat for another device."""

    name = "countdown"

    def __init__(self, app: AppState, claimed: list[int], pause: _Pause) -> None:
        super().__init__(app)
        self.claimed, self._pause = claimed, pause
        app.cue("countdown")
        app.seating.guard.raise_over_play()  # whoever took the seat is trying their buttons

    @property
    def count(self) -> int:
        return COUNTS - self.age * COUNTS // COUNTDOWN_TICKS

    def update(self) -> None:
        for seat, action in self.app.seating.intents():
            if action is actions.BACK and seat is None:
                self.app.seating.leave(self.claimed[-1], reserve=True)
                self.app.cue("menu_back")
                self.app.close()
                return
            if action is actions.START:
                self._pause(seat)
                return
        if self.age >= COUNTDOWN_TICKS:
            self.app.close()
            self.app.close()  # `Reconnect` too, which lies beneath
        elif self.age % (COUNTDOWN_TICKS // COUNTS) == 0:
            self.app.cue("countdown")
