"""Choosing fighters: each player's puppet stands on a panel with their menu and their controls."""

from typing import TypeVar

from game.fight.commands import move_list
from game.flow.app_state import TickResult
from game.flow.screens.select import Select, SoloSelect, VersusSelect
from game.storage.assets import DEFAULT_STAGE
from game.view import prompts, seat_cards
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, RIGHT
from game.view.kit.glyphs import Phrase, direction_symbol
from game.view.kit.style import (
    FADED,
    GOLD,
    INK,
    LAMPLIGHT,
    MIDDLE,
    PLAYER_COLOURS,
    PLAYER_DYES,
    SMALL,
    VERMILION,
    Rect,
    ease_out,
    ramp,
)
from game.view.painter import Painter, painter_for
from game.view.screens.menu import chosen_row, draw_rows
from game.view.stage.troupe import Role

SelectT = TypeVar("SelectT", bound=Select)

_PANELS = Rect(42, 70, 584, 244), Rect(654, 70, 584, 244)
_PUPPET_X, _PUPPET_SIZE, _NAME_X = 235, 0.72, 496
_ROSTER_Y, _ROSTER_PITCH, _ROSTER_IN_SIGHT, _PORTRAIT_SIZE = 634, 80, 4, 0.78
_ARRIVAL_TICKS = 10
_MOVES_IN_SIGHT = 5


class SelectPainter(Painter[SelectT]):
    _shown: tuple[object, object] = None, None  # each side's pick, and whether they are ready
    _since = 0, 0  # the tick on which that last changed

    def stage_name(self) -> str:
        stage = self.screen.stage
        return stage.name if stage else DEFAULT_STAGE  # a random pick stays a surprise

    def follow(self, happened: TickResult) -> None:
        names = [pick.name for pick in self.screen.picks]
        first, second = zip(names, self.screen.ready, strict=True)
        self._since = (
            self._since[0] if first == self._shown[0] else self.app.now,
            self._since[1] if second == self._shown[1] else self.app.now,
        )
        self._shown = first, second

    def draw(self) -> None:
        for side, role in enumerate(self.context.troupe.cast(self.screen.picks)):
            self._draw_fighter(side, role)
        self._draw_roster()
        self._draw_match()
        for side, area in enumerate(_PANELS):
            widgets.panel(self.canvas, area, dye=PLAYER_DYES[side])
            self.draw_panel(side, area)

    def draw_panel(self, side: int, area: Rect) -> None:
        raise NotImplementedError

    def is_present(self, side: int) -> bool:
        return True

    def marker(self, side: int) -> str:
        return f"P{side + 1}"

    def draw_heading(self, side: int, words: str) -> Rect:
        """On the panel's outer corner, clear of the puppet's feet."""
        area = _PANELS[side]
        x, align = (area.right - 22, RIGHT) if side else (area.left + 22, LEFT)
        return widgets.tag(self.canvas, words, x, area.top + 2, PLAYER_DYES[side], 26, align)

    def draw_player(self, seat: int, area: Rect) -> None:
        canvas, app = self.canvas, self.app
        x = self.draw_heading(seat, f"Player {seat + 1}").x
        seat_cards.draw_device(canvas, app, seat, x, area.top + 96, 0.85)
        name = seat_cards.device_name(app, seat)
        canvas.text(name, x, area.top + 44, SMALL + 2, INK, width=170, outline=LAMPLIGHT)
        controls = Rect(area.right - 252, area.bottom + 16, 238, area.height - 40)
        seat_cards.draw_controls(canvas, app, seat, controls)

    def notices(self) -> list[str]:
        excuses = self.context.troupe.excuses
        return [*{excuses[pick.name]: 0 for pick in self.screen.picks if pick.name in excuses}]

    def hints(self) -> list[Phrase]:
        rows = [chosen_row(menu) for menu in self.screen.menus if menu.rows]
        return [
            [direction_symbol(4), direction_symbol(6), "Change"],
            prompts.hint(self.app, "confirm", "Choose"),
            prompts.hint(self.app, "back", "Back"),
            *([words] for words in [row.help for row in rows if row.help][:1]),
        ]

    def _draw_fighter(self, side: int, role: Role) -> None:
        canvas, now, facing = self.canvas, self.app.now, 1 - 2 * side
        age, present = now - self._since[side], self.is_present(side)
        arrived = 1 if self.screen.ready[side] else ease_out(ramp(age, -1, _ARRIVAL_TICKS))
        act, tick = ("chosen", age) if self.screen.ready[side] else ("idle", now + side * 30)
        x, y = MIDDLE - facing * (_PUPPET_X + 50 * (1 - arrived)), _PANELS[side].top + 10
        role.puppet.perform(act, tick, x, y, facing, _PUPPET_SIZE, now)
        self.context.troupe.draw(role.puppet, opacity=arrived if present else 0.22)
        if present:
            pick, x = self.screen.picks[side], MIDDLE - facing * _NAME_X
            canvas.text(pick.title, x, 572, 58, PLAYER_COLOURS[side], 0.5, 200, LAMPLIGHT)
            canvas.paragraph(pick.style, Rect.around(x, 512, 190, 58), 22, outline=LAMPLIGHT)

    def _draw_roster(self) -> None:
        """A row of portraits, as left and right choose. A long row follows whoever chose last."""
        canvas, roster, picks = self.canvas, self.screen.roster, self.screen.picks
        latest = roster.index(picks[self._since[1] > self._since[0]])
        first = max(0, min(latest - 1, len(roster) - _ROSTER_IN_SIGHT))
        shown, y = roster[first : first + _ROSTER_IN_SIGHT], _ROSTER_Y
        for place, fighter in enumerate(shown):
            x = MIDDLE + (place - (len(shown) - 1) / 2) * _ROSTER_PITCH
            sides = [side for side in (0, 1) if picks[side] == fighter and self.is_present(side)]
            dye = PLAYER_DYES[sides[0]] if sides else "ochre"
            canvas.put(f"medallion_{dye}", x, y, _PORTRAIT_SIZE)
            canvas.put(self.context.troupe.role(fighter.name).portrait, x, y, _PORTRAIT_SIZE)
            for below, side in enumerate(sides):
                words, dye = self.marker(side), PLAYER_DYES[side]
                widgets.tag(canvas, words, x, y - 44 - 28 * below, dye, SMALL)
        reach = (len(shown) + 0.5) / 2 * _ROSTER_PITCH
        if first:
            canvas.put("pointer", MIDDLE - reach, y, 1.1, 180, tint=VERMILION)
        if first + len(shown) < len(roster):
            canvas.put("pointer", MIDDLE + reach, y, 1.1, tint=VERMILION)

    def _draw_match(self) -> None:
        """The stage, rounds and clock, which both players share."""
        canvas = self.canvas
        score = "{} \N{EN DASH} {}".format(*self.screen.score) if any(self.screen.score) else "VS"
        canvas.text(score, MIDDLE, 490, 50, GOLD, outline=INK)
        rows = self.screen.match_rows()
        area = Rect.around(MIDDLE, 390, 216, 48 + 24 * len(rows))
        widgets.panel(canvas, area)
        for place, row in enumerate(rows):
            y = area.top - 24 - place * 24
            canvas.text(row.label, area.left + 18, y, SMALL, FADED, LEFT)
            canvas.text(row.value, area.right - 18, y, SMALL, INK, RIGHT, 118)
        glyphs.phrase(canvas, [direction_symbol(2), "to change"], MIDDLE, area.bottom + 22, SMALL)


@painter_for.register(VersusSelect)
class VersusSelectPainter(SelectPainter[VersusSelect]):
    def is_present(self, side: int) -> bool:
        return self.app.seating.device(side) is not None

    def draw_panel(self, side: int, area: Rect) -> None:
        canvas, menu = self.canvas, self.screen.menus[side]
        if not self.is_present(side):
            self.draw_heading(side, f"Player {side + 1}")
            canvas.text("Press to join", area.x, area.top - 48, 34)
            seat_cards.draw_ways_to_join(canvas, self.app, Rect.around(area.x, area.y - 28, 440, 0))
            return
        self.draw_player(side, area)
        draw_rows(canvas, menu, PLAYER_DYES[side])
        if self.screen.ready[side]:
            landed = ease_out(ramp(self.app.now - self._since[side], -1, 8))
            canvas.put("peony", menu.column.x, area.y - 6, 1.3 * landed, self.app.now * 0.4)
            canvas.text("READY", menu.column.x, area.y - 6, 84 - 16 * landed, GOLD, outline=INK)
        if self.screen.waits_alone == side:
            offer = Rect.around(menu.column.x, area.bottom + 38, 300, 42)
            widgets.plate(canvas, offer, "ochre")
            words = ["Alone?", prompts.glyph(self.app, side, "confirm"), "Fight the CPU"]
            glyphs.phrase(canvas, words, offer.x, offer.y, SMALL + 2, width=offer.width - 40)


@painter_for.register(SoloSelect)
class SoloSelectPainter(SelectPainter[SoloSelect]):
    """The second panel is not needed for a player, so it teaches the first their fighter."""

    def marker(self, side: int) -> str:
        return "Foe" if side else "You"

    def draw_panel(self, side: int, area: Rect) -> None:
        canvas, fighter = self.canvas, self.screen.picks[0]
        if side == 0:
            self.draw_player(side, area)
            draw_rows(canvas, self.screen.menus[0])
            return
        self.draw_heading(side, "Your moves")
        for place, move in enumerate(move_list(fighter)[:_MOVES_IN_SIGHT]):
            y = area.top - 46 - place * 41
            canvas.text(move.title, area.left + 30, y, 24, INK, LEFT, 150)
            words = prompts.listed(self.app, 0, fighter, move)
            glyphs.phrase(canvas, words, area.left + 190, y, 22, INK, LEFT, area.width - 220)
