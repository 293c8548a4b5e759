"""A match that people play, the pause menu over it, and the demo that nobody plays."""

from typing import TypeVar

from game.flow.app import App
from game.flow.app_state import TickResult
from game.flow.input import actions
from game.flow.screens.demo import Demo
from game.flow.screens.pause import Pause
from game.flow.screens.playing import Playing
from game.flow.screens.reconnect import Countdown
from game.storage.settings import HALVES
from game.view import prompts, seat_cards
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import Canvas
from game.view.kit.glyphs import Phrase
from game.view.kit.style import MIDDLE, PLAYER_DYES
from game.view.move_cards import draw_specials
from game.view.painter import painter_for
from game.view.screens.match import MatchPainter
from game.view.screens.menu import MenuPainter

PlayingT = TypeVar("PlayingT", bound=Playing)
_REMINDER_TICKS = 360  # for which the controls are hinted at, in round 1 or on a new device
_KEYS_CARD_TICKS = 150


@painter_for.register(Playing)
class PlayingPainter(MatchPainter[PlayingT]):
    _newcomer, _reminder_left = 0, 0  # who last took a seat in mid-match, and for how long to help
    _keys_card_until = 0  # a tick

    def follow(self, happened: TickResult) -> None:
        super().follow(happened)
        if isinstance(top := self.app.screen, Countdown):
            self._newcomer, self._reminder_left = top.claimed[-1], _REMINDER_TICKS
        elif happened.stepped and self._reminder_left:
            self._reminder_left -= 1
        if self._is_a_stray_key_pressed():
            self._keys_card_until = self.app.now + _KEYS_CARD_TICKS

    def _is_a_stray_key_pressed(self) -> bool:
        """Whether a key of the free half went down, as when a WASD player tries the arrows."""
        seating, keyboard = self.app.seating, self.app.input.devices["keyboard"]
        free = (seating.half_bindings(half) for half in HALVES if not seating.is_seated(half))
        keys = (key for bindings in free for key in bindings.values())
        return bool(keyboard.pressed) and any(map(keyboard.value, keys))

    def draw(self) -> None:
        super().draw()
        app, match = self.app, self.match
        for seat in match.sides:
            if seat_cards.battery_is_low(app, seat):
                self.canvas.put("battery", MIDDLE + (2 * seat - 1) * 468, 578)
        if not self.is_on_top:
            return
        for seat in match.sides:
            if app.seating.player(seat)[actions.MOVE_LIST].triggered:
                draw_specials(self.canvas, app, match, seat)
            elif prompts.on_keys(app, seat) and self._shows_keys:
                seat_cards.draw_keys_card(self.canvas, app, seat)
        if match.fight.phase != "fight":
            draw_skipping(self.canvas, app)

    @property
    def _shows_keys(self) -> bool:
        """Menus take the arrows and Enter, so a keyboard player may not know their keys yet."""
        fight = self.match.fight
        is_opening = fight.round == 1 and fight.phase == "intro"
        return is_opening or self.app.now < self._keys_card_until

    def hints(self) -> list[Phrase]:
        fight = self.match.fight
        if not self.match.sides:
            return []
        if fight.phase != "fight":
            return [["Hold", *prompts.hint(self.app, "confirm", "to skip")]]
        if self._reminder_left:
            return seat_cards.main_controls(self.app, self._newcomer)
        if fight.round == 1 and fight.phase_ticks < _REMINDER_TICKS:
            return [
                ["Hold", *prompts.hint(self.app, "taunt", "for your moves")],
                prompts.hint(self.app, "pause", "Pause"),
            ]
        return []


def draw_skipping(canvas: Canvas, app: App) -> None:
    """A ring that fills while someone holds the button to skip."""
    for seat, controls in app.seating.controllers.items():
        skip = controls.player[actions.SKIP]
        if skip.progress and not skip.triggered:
            canvas.put("medallion_ochre", MIDDLE, 116)
            widgets.ring(canvas, MIDDLE, 116, 31, skip.progress)
            button = prompts.glyph(app, seat, "confirm")
            glyphs.phrase(canvas, [button], MIDDLE, 116, width=50)
            return


@painter_for.register(Pause)
class PausePainter(MenuPainter[Pause]):
    def draw(self) -> None:
        self.dye = PLAYER_DYES[min(self.screen.owners, default=0)]
        super().draw()

    def title(self) -> str:
        owners, two_play = self.screen.owners, self.app.match and len(self.app.match.sides) > 1
        is_one_of_two = two_play and len(owners) == 1
        return f"Player {owners[0] + 1} paused" if is_one_of_two else super().title()

    def menu_hints(self) -> list[Phrase]:
        *hints, _back = super().menu_hints()
        escape = prompts.glyph(self.app, None, "back")
        return [*hints, [*prompts.start_buttons(self.app), escape, "Resume"]]


@painter_for.register(Demo)
class DemoPainter(MatchPainter[Demo]):
    def hints(self) -> list[Phrase]:
        return [["A demonstration. Press any button to play."]]
