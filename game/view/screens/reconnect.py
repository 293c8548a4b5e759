"""A match that waits for a lost device, and then counts down."""

from game.flow.screens.reconnect import COUNTDOWN_TICKS, COUNTS, Countdown, Reconnect
from game.view import prompts, seat_cards
from game.view.kit import widgets
from game.view.kit.glyphs import Phrase
from game.view.kit.style import GOLD, INK, MIDDLE, PLAYER_DYES, Rect, ease_out, ramp
from game.view.painter import Painter, painter_for


@painter_for.register(Reconnect)
class ReconnectPainter(Painter[Reconnect]):
    def draw(self) -> None:
        canvas, missing = self.canvas, self.app.missing or [0]
        name, dye = f"Player {missing[0] + 1}", PLAYER_DYES[missing[0]]
        widgets.veil(canvas)
        widgets.panel(canvas, Rect(290, 210, 700, 310), self.screen.notice, dye)
        canvas.text(f"{name}: press to take your seat again", MIDDLE, 454, 32)
        canvas.text("The game will go on exactly where it was.", MIDDLE, 414, 24)
        seat_cards.draw_ways_to_join(canvas, self.app, Rect.around(MIDDLE, 312, 440, 0))

    def hints(self) -> list[Phrase]:
        escape = prompts.glyph(self.app, None, "back")
        return [[*prompts.start_buttons(self.app), escape, "Pause menu, to give up waiting"]]


@painter_for.register(Countdown)
class CountdownPainter(Painter[Countdown]):
    """No veil: the players need to see where they stand."""

    def draw(self) -> None:
        canvas, screen = self.canvas, self.screen
        landed = ease_out(ramp(screen.age % (COUNTDOWN_TICKS // COUNTS), 0, 8))
        canvas.put("peony", MIDDLE, 460, 1.35, screen.age * 0.6)
        canvas.text(str(max(1, screen.count)), MIDDLE, 460, 170 - 30 * landed, GOLD, outline=INK)
        for seat in screen.claimed:
            self._draw_controls(seat)

    def hints(self) -> list[Phrase]:
        starts = prompts.start_buttons(self.app)
        pause: list[Phrase] = [[*starts, "Pause"]] if starts else []
        return [["Get ready"], *pause, [prompts.glyph(self.app, None, "back"), "Change device"]]

    def _draw_controls(self, seat: int) -> None:
        """On that player's side of the screen, above the fighters' feet."""
        canvas, dye = self.canvas, PLAYER_DYES[seat]
        card = Rect.around(MIDDLE + (2 * seat - 1) * 372, 442, 360, 232)
        widgets.panel(canvas, card, dye=dye)
        words = f"Player {seat + 1}: {seat_cards.device_name(self.app, seat)}"
        widgets.tag(canvas, words, card.x, card.top, dye, 24, width=card.width - 30)
        inside = Rect.around(card.x, card.y - 6, 300, 190)
        # Without Pause, because Esc means something else until the count ends.
        seat_cards.draw_controls(canvas, self.app, seat, inside, pause=False)
