"""The interlude: the hero climbs with a small lantern, through rain and wind."""

from math import cos, radians, sin, tau

from game.fight.data import FULL_METER
from game.flow.app_state import TickResult
from game.flow.tale.interlude import FULL_FLAME, SHELTER_TICKS, Interlude
from game.view import prompts, seat_cards
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import RIGHT
from game.view.kit.glyphs import Phrase, Symbol
from game.view.kit.style import (
    GOLD,
    INK,
    LAMPLIGHT,
    MIDDLE,
    OCHRE,
    OPENING,
    VERMILION,
    Colour,
    Rect,
)
from game.view.painter import Painter, painter_for
from game.view.stage.lens import FLOOR, Lens
from game.view.tale.lighting import LIT_FROM_BEHIND, draw_glow, draw_night

_HERO_X, _HERO_SIZE, _LANTERN_SIZE = 470, 0.86, 0.42
_WAY = 1500  # how far the scenery goes by
_DROPS, _GUSTS = 70, 9
_RAIN = (190, 214, 255)
_EASING = 0.06  # of the way that is left, each tick; so no change of light is a flash
_ORDER = Rect.around(MIDDLE, 628, 760, 72)
_GAUGE = Rect(930, 96, 280, 18)


@painter_for.register(Interlude)
class InterludePainter(Painter[Interlude]):
    _rain = _wind = 0.0  # how strong each looks, from 0 to 1
    _glow = 1.0

    @property
    def lens(self) -> Lens:
        centre = (self.screen.climbed - 0.5) * _WAY
        return Lens(centre, subject=centre)

    def follow(self, happened: TickResult) -> None:
        screen = self.screen
        if self.app.screen is screen:
            self._rain += ((screen.weather in ("rain", "storm")) - self._rain) * _EASING
            self._wind += ((screen.weather in ("wind", "storm")) - self._wind) * _EASING
            self._glow += (screen.flame / FULL_FLAME - self._glow) * _EASING

    def draw(self) -> None:
        draw_night(self.canvas, 0.75 - 0.3 * self._glow)
        self._draw_hero()
        self._draw_rain()
        self._draw_wind()
        if self.app.screen is self.screen:
            self._draw_order()
            self._draw_gauges()

    def hints(self) -> list[Phrase]:
        return [["A bright flame fills your meter"], prompts.hint(self.app, "pause", "Pause")]

    def _draw_hero(self) -> None:
        canvas, screen, troupe = self.canvas, self.screen, self.context.troupe
        puppet, age = troupe.cast(screen.match.fight.setup.fighters)[0].puppet, screen.age
        act = "walk" if screen.weather else "idle"
        puppet.perform(act, age * 2 // 3, _HERO_X, FLOOR, 1, _HERO_SIZE, age)
        hand = puppet.in_world(puppet.bones["lead_hand"].at)
        blown = 0 if screen.shelter else self._wind
        swing = 5 * sin(age / 9) - blown * (26 + 10 * sin(age / 3))
        x, y = hand.real + 50 * sin(radians(swing)), hand.imag - 50 * cos(radians(swing))
        draw_glow(canvas, x, y, 0.15 + 0.85 * self._glow, self._glow)
        troupe.look_through(None)
        puppet.draw(1, LIT_FROM_BEHIND._replace(wash=0.25 + 0.6 * self._glow))
        lit = round(80 + 175 * self._glow)
        canvas.put("great_lantern", x, y, _LANTERN_SIZE, swing, tint=(lit, lit, lit))
        if screen.is_fanning:
            for spark in range(7):
                risen = (age * 4 + spark * 37) % 130
                place = x + (12 + risen * 0.3) * sin(spark * 2.4), y + 10 + risen
                canvas.dot(*place, 5 - risen / 40, GOLD, 1 - risen / 130)
        if screen.shelter:
            self._draw_shelter(x, y, min(1, 3 * screen.shelter / SHELTER_TICKS))

    def _draw_shelter(self, x: float, y: float, opacity: float) -> None:
        """Three strokes that wheel round the lantern."""
        for stroke in range(3):
            first = self.screen.age / 7 + stroke * tau / 3
            angles = [first + step * 0.13 for step in range(12)]
            points = [(x + 84 * cos(angle), y + 84 * sin(angle)) for angle in angles]
            self.canvas.line(points, INK, 11, opacity)
            self.canvas.line(points, LAMPLIGHT, 6, opacity)

    def _draw_rain(self) -> None:
        slant = 0.2 + 0.7 * self._wind
        for drop in range(round(_DROPS * self._rain)):
            fallen = (self.screen.age * (15 + drop % 5) + drop * 211) % (OPENING.height + 60)
            x = OPENING.left + (drop * 397 - fallen * slant) % OPENING.width
            y = OPENING.top - fallen
            self.canvas.line([(x, y), (x + 44 * slant, y + 44)], _RAIN, 2.5, 0.6)

    def _draw_wind(self) -> None:
        span = OPENING.width + 500
        for gust in range(_GUSTS):
            x = OPENING.right + 150 - (self.screen.age * (13 + gust % 4 * 2) + gust**2 * 613) % span
            y = 130 + gust * 52 + 14 * sin(x / 110 + gust)
            self.canvas.put("flourish", x, y, 0.8 + gust % 3 * 0.3, alpha=0.75 * self._wind)

    def _draw_order(self) -> None:
        """What to do now, in the player's own controls."""
        app, screen, canvas = self.app, self.screen, self.canvas
        verb = "Hold" if app.settings.player(0).hold_to_mash else "Mash"
        fan: Phrase = [verb, prompts.glyph(app, 0, "punch")]
        whirl: Phrase = ["Circle", Symbol("full_circle"), *seat_cards.movement(app, 0)]
        orders: dict[str | None, tuple[str, Phrase]] = {
            "rain": ("indigo", ["Rain!", *fan, "to fan the flame"]),
            "wind": ("jade", ["Wind!", *whirl]),
            # Not vermilion, on which the red picture of a circle would be lost.
            "storm": ("ochre", ["Storm!", *fan, "and", "circle", *whirl[1:]]),
        }
        if screen.climbed == 1:
            orders[None] = "wood", [_verdict(screen.meter)]
        elif not screen.weather:
            orders[None] = "wood", ["Rain is coming. Get ready to", verb.lower(), *fan[1:]]
        dye, words = orders[screen.weather]
        widgets.plate(canvas, _ORDER, dye)
        ink = widgets.ink_on(dye)
        glyphs.phrase(canvas, words, MIDDLE, _ORDER.y, 34, ink, width=_ORDER.width - 90)

    def _draw_gauges(self) -> None:
        screen = self.screen
        gauges: list[tuple[str, float, Colour]] = [
            ("Meter", screen.meter / FULL_METER, GOLD),
            ("Climb", screen.climbed, _RAIN),
            ("Flame", screen.flame / FULL_FLAME, OCHRE if screen.flame > 300 else VERMILION),
        ]
        for place, (label, share, colour) in enumerate(gauges):
            bar = _GAUGE._replace(bottom=_GAUGE.bottom + place * 38)
            self.canvas.text(label, bar.left - 14, bar.y, 24, LAMPLIGHT, RIGHT, outline=INK)
            self.canvas.fill(bar.grown(5), OCHRE)
            self.canvas.fill(bar.grown(3), INK)
            self.canvas.fill(bar._replace(width=bar.width * share), colour)


def _verdict(meter: int) -> str:
    if meter == FULL_METER:
        return "Not a flicker! Your meter is full."
    if meter >= FULL_METER // 2:
        return f"Damp, but burning. Your meter is {meter}% full."
    return f"Mostly smoke. Your meter is {meter}% full."
