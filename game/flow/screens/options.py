"""Settings, a page for each player and one for both. Each change applies at once and is saved."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.flow import layout
from game.flow.app_state import AppState
from game.flow.menu import MenuScreen, Row
from game.flow.screens.confirmation import Confirmation
from game.flow.screens.controls import Controls
from game.flow.screens.option_rows import setting_row
from game.storage.settings import PLAYERS, PLAYERS_OPTIONS, SHARED_OPTIONS, Option, Settings

PAGES = ("Player 1", "Player 2", "Both players")
_ON_EVERY_PAGE = ("sound_volume", "music_volume", "full_screen")  # most people come for these


class Options(MenuScreen):
    name = "options"
    title = "Options"
    column = layout.OPTIONS

    def __init__(self, app: AppState, seat: int | None) -> None:
        super().__init__(app)
        self.page = seat or 0

    @property
    def seat(self) -> int | None:
        """The seat whose page is shown; None for the page of both."""
        return self.page if self.page < len(PLAYERS) else None

    def rows(self) -> list[Row]:
        return [
            Row("Settings for", change=self._turn, value=PAGES[self.page]),
            *(self._shared_rows() if self.seat is None else self._player_rows(self.seat)),
            Row("Back", self.back),
        ]

    def _turn(self, step: int) -> None:
        self.page = (self.page + step) % len(PAGES)

    def _player_rows(self, seat: int) -> list[Row]:
        app = self.app
        about = "The preset, each button, and the stick's inversion and dead zone."
        return [
            Row("Controls", lambda: app.open(Controls(app, seat)), help=about),
            *self._option_rows(PLAYERS_OPTIONS, f"{PLAYERS[seat]}."),
            *self._option_rows({name: SHARED_OPTIONS[name] for name in _ON_EVERY_PAGE}),
            self._set_up_row(app.seating.device(seat)),
        ]

    def _option_rows(self, options: Mapping[str, Option], prefix: str = "") -> list[Row]:
        return [
            setting_row(self.app, each.label, prefix + name, each.help)
            for name, each in options.items()
            if each.label
        ]

    def _set_up_row(self, device: str | None) -> Row:
        app, label = self.app, "Set up this pad again"
        if device not in app.input.devices or (app.match and app.match.is_live):
            return Row(label, help="For a pad whose buttons are mixed up. Not during a match.")
        set_up = partial(setattr, app, "pad_to_set_up", device)
        question = "Press each of this pad's controls in turn?"
        return Row(
            label,
            lambda: app.open(Confirmation(app, question, "Set up", set_up)),
            help="If its buttons are mixed up, the game asks where each one is.",
        )

    def _shared_rows(self) -> list[Row]:
        app = self.app
        forget = partial(app.use_settings, replace(app.settings, joysticks={}))
        reset = partial(app.use_settings, Settings(joysticks=app.settings.joysticks))
        return [
            *self._option_rows(SHARED_OPTIONS),
            Row(
                "Forget joysticks",
                forget if app.settings.joysticks else None,
                help="To set up a joystick that does nothing, press one of its buttons.",
                is_costly=True,
            ),
            Row("Reset all", reset, help="Every setting and every control.", is_costly=True),
        ]
