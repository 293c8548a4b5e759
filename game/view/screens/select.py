"""Choosing fighters: two large puppets. The other choices show when the cursor goes down."""

from typing import TypeVar

from game.fight.commands import move_list
from game.flow import layout
from game.flow.app_state import TickResult
from game.flow.screens.select import Select, SoloSelect, VersusSelect
from game.storage.assets import DEFAULT_STAGE
from game.view import prompts, seat_cards
from game.view.input_history import draw_strip
from game.view.kit import glyphs, widgets
from game.view.kit.canvas import LEFT, RIGHT
from game.view.kit.glyphs import Phrase, direction_symbol
from game.view.kit.style import (
    BODY,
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

_PUPPET_X, _PUPPET_Y, _PUPPET_SIZE = 140, 84, 0.94
_ROSTER_Y, _ROSTER_PITCH, _ROSTER_IN_SIGHT, _PORTRAIT_SIZE = 640, 80, 4, 0.78
_ARRIVAL_TICKS = 10
_MOVES_IN_SIGHT = 4


class SelectPainter(Painter[SelectT]):
    _shown: tuple[object, object] = None, None  # each side's pick, and whether they are ready
    _since = 0, 0  # the tick on which that last changed

    def stage_name(self) -> str:
        stage = self.screen.stage
        return stage.name if stage else DEFAULT_STAGE  # a random pick stays a surprise

    def follow(self, happened: TickResult) -> None:
        names = [self._title(side) for side in (0, 1)]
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
        for side, column in enumerate(layout.SELECT):
            self.draw_side(side, column.x)

    def draw_side(self, side: int, x: float) -> None:
        raise NotImplementedError

    def is_present(self, side: int) -> bool:
        return True

    def marker(self, side: int) -> str:
        return f"P{side + 1}"

    def draw_menu(self, seat: int, x: float) -> None:
        """Its main rows over the player's device, or else all of its rows."""
        canvas, menu, main_rows = self.canvas, self.screen.menus[seat], self.screen.main_rows
        if menu.chosen >= main_rows:
            draw_rows(canvas, menu, PLAYER_DYES[seat])
            return
        if menu.rows:
            draw_rows(canvas, menu, PLAYER_DYES[seat], most=main_rows)
            more = Rect.around(x, menu.column.y(main_rows) - 4, 150, 38)
            widgets.plate(canvas, more, "raw")
            glyphs.phrase(canvas, [direction_symbol(2), "More"], x, more.y, SMALL)
        seat_cards.draw_device(canvas, self.app, seat, x, 170, 0.85)
        name = f"Player {seat + 1}: {seat_cards.device_name(self.app, seat)}"
        widgets.tag(canvas, name, x, 104, PLAYER_DYES[seat], SMALL, width=340)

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
        x = MIDDLE - facing * (_PUPPET_X + 50 * (1 - arrived))
        role.puppet.perform(act, tick, x, _PUPPET_Y, facing, _PUPPET_SIZE, now)
        is_random = self.screen.is_random[side]
        self.context.troupe.draw(role.puppet, opacity=arrived if present and not is_random else 0.2)
        if is_random:
            canvas.text("?", x, 330, 220, GOLD, outline=INK)
        if present:
            x, style = layout.SELECT[side].x, "" if is_random else self.screen.picks[side].style
            canvas.text(self._title(side), x, 590, 76, PLAYER_COLOURS[side], 0.5, 320, LAMPLIGHT)
            canvas.paragraph(style, Rect.around(x, 516, 330, 68), BODY, outline=LAMPLIGHT)

    def _title(self, side: int) -> str:
        return "Random" if self.screen.is_random[side] else self.screen.picks[side].title

    def _draw_roster(self) -> None:
        """A row of portraits, as left and right choose. A long row follows whoever chose last."""
        canvas, roster, picks = self.canvas, self.screen.roster, self.screen.picks
        latest = roster.index(picks[self._since[1] > self._since[0]])
        first = max(0, min(latest - 1, len(roster) - _ROSTER_IN_SIGHT))
        shown, y = roster[first : first + _ROSTER_IN_SIGHT], _ROSTER_Y
        for place, fighter in enumerate(shown):
            x = MIDDLE + (place - (len(shown) - 1) / 2) * _ROSTER_PITCH
            sides = [side for side in (0, 1) if self.is_present(side)]
            sides = [side for side in sides if self._title(side) == fighter.title]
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
        score = "{} \N{EN DASH} {}".format(*self.screen.score) if any(self.screen.score) else "VS"
        self.canvas.text(score, MIDDLE, 520, 56, GOLD, outline=INK)


@painter_for.register(VersusSelect)
class VersusSelectPainter(SelectPainter[VersusSelect]):
    def is_present(self, side: int) -> bool:
        return self.app.seating.device(side) is not None

    def draw_side(self, side: int, x: float) -> None:
        canvas = self.canvas
        if not self.is_present(side):
            widgets.tag(canvas, f"Player {side + 1}: press to join", x, 440, PLAYER_DYES[side])
            seat_cards.draw_ways_to_join(canvas, self.app, Rect.around(x, 340, 360, 0))
            return
        self.draw_menu(side, x)
        if self.screen.ready[side]:
            landed = ease_out(ramp(self.app.now - self._since[side], -1, 8))
            canvas.put("peony", x, 370, 1.3 * landed, self.app.now * 0.4)
            canvas.text("READY", x, 370, 84 - 16 * landed, GOLD, outline=INK)
        if self.screen.waits_alone == side:
            offer = Rect.around(x, 256, 330, 46)
            widgets.plate(canvas, offer, "ochre")
            words = ["Alone?", prompts.glyph(self.app, side, "confirm"), "Fight the CPU"]
            glyphs.phrase(canvas, words, offer.x, offer.y, BODY, width=offer.width - 40)

    def _draw_match(self) -> None:
        super()._draw_match()
        seat_cards.draw_evening(self.canvas, self.app, 96)


@painter_for.register(SoloSelect)
class SoloSelectPainter(SelectPainter[SoloSelect]):
    """The second side is not needed for a player, so it shows the first the easy way to fight."""

    def marker(self, side: int) -> str:
        return "Foe" if side else "You"

    def draw_side(self, side: int, x: float) -> None:
        if side == 0:
            self.draw_menu(side, x)
            return
        app, moves = self.app, move_list(self.screen.picks[0])
        easy = [each for each in moves if each.shortcut and not self.screen.is_random[0]]
        lines: list[tuple[str, Phrase]] = [("Block", ["hold", direction_symbol(4)])]
        lines += [(each.title, prompts.shortcut(app, 0, each)) for each in easy[:_MOVES_IN_SIGHT]]
        self.draw_list("Your moves", lines, x)

    def draw_list(self, title: str, lines: list[tuple[str, Phrase]], x: float) -> None:
        area = Rect(x - 165, 84, 330, 46 * len(lines) + 44)
        draw_strip(self.canvas, area, area.height)
        widgets.tag(self.canvas, title, x, area.top, "indigo", SMALL)
        for place, (name, words) in enumerate(lines):
            y = area.top - 52 - place * 46
            self.canvas.text(name, area.left + 16, y, BODY, INK, LEFT, 140)
            glyphs.phrase(self.canvas, words, area.right - 16, y, SMALL, INK, RIGHT, 160)
