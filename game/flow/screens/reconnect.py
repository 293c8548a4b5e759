"""A device was lost in a match: wait for its seat to be claimed, then count down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.flow.app_state import AppState, Screen
from game.flow.input import actions

if TYPE_CHECKING:
    from game.flow.screens.playing import Playing

COUNTDOWN_TICKS = 90
COUNTS = 3


class Reconnect(Screen):
    """It has no rows, so a player who fights on changes nothing. Start or Esc pauses."""

    name = "reconnect"
    owners = ()

    def __init__(self, app: AppState, playing: Playing, lost: int) -> None:
        super().__init__(app)
        self._playing = playing
        self._lost = {lost, *app.missing}  # a press on the same tick may have claimed it
        for seat in app.missing:
            app.seating.leave(seat, reserve=True)  # a match takes no new player otherwise

    def lose_device(self, seat: int) -> None:
        self._lost.add(seat)

    def update(self) -> None:
        for seat, action, _ in self.app.seating.intents():
            if action is actions.START or (action is actions.BACK and seat is None):
                self._playing.pause(seat)
                return
        self.go_on_if_ready()

    def go_on_if_ready(self) -> None:
        if missing := self.app.missing:
            whose = "Both pads are" if len(missing) > 1 else f"Player {missing[0] + 1}'s pad is"
            self.notice = f"{whose} gone"
            return
        self.app.close()
        if self._playing.needs_countdown:
            self.app.open(Countdown(self.app, self._playing, sorted(self._lost)))


class Countdown(Screen):
    """The count before play resumes. Start pauses, and Esc frees the seat for another device."""

    name = "countdown"
    owners = ()

    def __init__(self, app: AppState, playing: Playing, claimed: list[int]) -> None:
        super().__init__(app)
        self.claimed, self._playing = claimed, playing
        app.cue("countdown")

    @property
    def count(self) -> int:
        return COUNTS - self.age * COUNTS // COUNTDOWN_TICKS

    def lose_focus(self) -> None:
        self._playing.lose_focus()

    def lose_device(self, seat: int) -> None:
        self._playing.lose_device(seat)

    def update(self) -> None:
        for seat, action, _ in self.app.seating.intents():
            if action is actions.BACK and seat is None:
                self.app.cue("menu_back")
                self.app.seating.leave(self.claimed[-1])
                self.lose_device(self.claimed[-1])
                return
            if action is actions.START:
                self._playing.pause(seat)
                return
        if self.age >= COUNTDOWN_TICKS:
            self.app.close()
        elif self.age % (COUNTDOWN_TICKS // COUNTS) == 0:
            self.app.cue("countdown")
