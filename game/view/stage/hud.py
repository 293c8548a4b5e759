"""Health, meter, stun, the clock, the rounds won, and what each player has just done."""

from collections.abc import Iterable, Sequence

from game.fight.data import FULL_HEALTH, FULL_METER
from game.fight.events import FightEvent
from game.fight.fight import Fight
from game.fight.fighter import Fighter
from game.view.kit import widgets
from game.view.kit.canvas import LEFT, RIGHT, Canvas
from game.view.kit.style import (
    BODY,
    GOLD,
    INK,
    LAMPLIGHT,
    MIDDLE,
    PLAYER_COLOURS,
    PLAYER_DYES,
    SMALL,
    Colour,
    Rect,
    ease_out,
    ramp,
)
from game.view.stage.dizziness import draw_stun_gauge

# Distances are from the middle of the screen, outwards on either side.
_HEALTH_FROM, _HEALTH_LENGTH, _HEALTH_Y, _HEALTH_HEIGHT = 66, 410, 654, 28
_METER_FROM, _METER_LENGTH, _METER_Y, _METER_HEIGHT = 320, 170, 614, 14
_STUN_X, _STUN_LENGTH, _STUN_Y, _STUN_HEIGHT = 412, 120, 586, 8
_MEDALLION_X, _MEDALLION_Y = 538, 630
_EDGE = 590
_DANGER = FULL_HEALTH // 4
_SLIVER = 6  # the length of the last point of health
_TRAIL, _DANGER_WELL, _DANGER_WORD = (232, 60, 36), (128, 8, 12), (255, 170, 140)
_TRAIL_SPEED = 7  # health a tick
_COMBO_TICKS, _REMARK_TICKS = 70, 55
_REMARKS = {
    "counter": "Counter",
    "throw_break": "Throw break",
    "repel": "Repel",
    "dizzy": "Dizzy",
    "break_free": "Broke free",  # only in a replay from release 1.1.0
    "heal": "Healed",
    "no_meter": "Not enough meter",
    "no_trip": "No trip left",
}


class _Side:
    """One player's half of the HUD, with the little that it remembers."""

    def __init__(self, fighter: Fighter) -> None:
        self.player = fighter.player
        self.outwards = 1 if fighter.player else -1
        self.trail = fighter.health
        self.combo = 0, 0  # hits and damage
        self.combo_age = _COMBO_TICKS
        self.remark = ""
        self.remark_age = _REMARK_TICKS

    def x(self, distance: float) -> float:
        return MIDDLE + self.outwards * distance

    def step(self, fighter: Fighter, events: Iterable[FightEvent]) -> None:
        # The trail waits out a combo, so that it shows what the whole of it cost.
        fall = 0 if fighter.hits_taken and fighter.health else _TRAIL_SPEED
        self.trail = max(fighter.health, self.trail - fall)
        self.combo_age += 1
        self.remark_age += 1
        for event in events:
            if event.player != self.player:
                continue
            if event.kind == "hit" and fighter.combo_hits > 1:
                self.combo, self.combo_age = (fighter.combo_hits, fighter.combo_damage), 0
            elif event.kind in _REMARKS:
                self.remark, self.remark_age = _REMARKS[event.kind], 0

    def _health_x(self, health: float) -> float:
        length = _SLIVER * bool(health) + (_HEALTH_LENGTH - _SLIVER) * health / FULL_HEALTH
        return self.x(_HEALTH_FROM + length)

    def draw_health(self, canvas: Canvas, fighter: Fighter) -> None:
        start, end, y = self._health_x(0), self._health_x(fighter.health), _HEALTH_Y
        canvas.put("health_case", start, y, facing=self.outwards)
        part = 0, fighter.health / FULL_HEALTH
        canvas.band("health", (start, y), (end, y), _HEALTH_HEIGHT - 1, part)

    def draw_losses(self, canvas: Canvas, fighter: Fighter) -> None:
        """The empty part of the bar. Danger has a word too, for those who cannot see its red."""
        if 0 < fighter.health <= _DANGER:
            self._fill_up_to(canvas, fighter, FULL_HEALTH, _DANGER_WELL)
            canvas.text("D A N G E R", self._health_x(700), _HEALTH_Y, BODY, _DANGER_WORD)
        self._fill_up_to(canvas, fighter, self.trail, _TRAIL)

    def _fill_up_to(self, canvas: Canvas, fighter: Fighter, health: int, colour: Colour) -> None:
        left, right = sorted((self._health_x(fighter.health), self._health_x(health)))
        bottom = _HEALTH_Y - _HEALTH_HEIGHT / 2
        canvas.fill(Rect(left, bottom, right - left, _HEALTH_HEIGHT), colour)

    def draw_meter(self, canvas: Canvas, fighter: Fighter, ticks: int) -> None:
        share, start, y = fighter.meter / FULL_METER, self.x(_METER_FROM), _METER_Y
        end = self.x(_METER_FROM - _METER_LENGTH * share)
        canvas.put("meter_case", start, y, facing=-self.outwards)
        canvas.band("meter", (start, y), (end, y), _METER_HEIGHT - 1, (0, share))
        if fighter.meter == FULL_METER:
            canvas.put("rosette", end, y, 0.7, ticks * 2)
            widgets.tag(canvas, "SUPER", (start + end) / 2, y, "jade", SMALL - 2)

    def draw_name_and_medallion(self, canvas: Canvas, fighter: Fighter, fight: Fight) -> None:
        dye = PLAYER_DYES[self.player]
        name = Rect.around(self.x(412), _METER_Y, 160, 32)
        widgets.plate(canvas, name, dye)
        canvas.text(fighter.data.title.upper(), name.x, name.y, SMALL, LAMPLIGHT, width=124)
        for lantern in range(fight.setup.rounds_to_win):
            picture = "round_won" if lantern < fight.wins[self.player] else "round_open"
            canvas.put(picture, self.x(78 + 33 * lantern), 611)
        canvas.put(f"medallion_{dye}", self.x(_MEDALLION_X), _MEDALLION_Y)

    def draw_face(self, canvas: Canvas, portrait: str) -> None:
        canvas.put(portrait, self.x(_MEDALLION_X), _MEDALLION_Y, facing=-self.outwards)

    def draw_badge(self, canvas: Canvas, badge: str) -> None:
        dye = PLAYER_DYES[self.player]
        widgets.tag(canvas, badge, self.x(_MEDALLION_X), _MEDALLION_Y - 52, dye, SMALL - 2)

    def draw_feats(self, canvas: Canvas) -> None:
        align = RIGHT if self.player else LEFT
        if self.combo_age < _COMBO_TICKS:
            hits, damage = self.combo
            alpha = 1 - ramp(self.combo_age, _COMBO_TICKS - 10, _COMBO_TICKS)
            size = 68 - 10 * ease_out(ramp(self.combo_age, 0, 8))
            x, colour = self.x(_EDGE), PLAYER_COLOURS[self.player]
            canvas.text(f"{hits} hits", x, 516, size, colour, align, None, LAMPLIGHT, alpha)
            canvas.text(f"{damage} damage", x, 474, BODY, INK, align, None, LAMPLIGHT, alpha)
        if self.remark_age < _REMARK_TICKS:
            x = self.x(_EDGE + 20 * (1 - ease_out(ramp(self.remark_age, 0, 8))))
            widgets.tag(canvas, self.remark, x, 430, "ochre", align=align)


class Hud:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._sides = [_Side(fighter) for fighter in fight.fighters]

    def step(self, events: list[FightEvent]) -> None:
        for side, fighter in zip(self._sides, self._fight.fighters, strict=True):
            side.step(fighter, events)

    def draw(
        self,
        canvas: Canvas,
        portraits: Sequence[str],
        badges: Sequence[str],
        ticks: int,
        clock: bool,
    ) -> None:
        fight = self._fight
        for side, fighter in zip(self._sides, fight.fighters, strict=True):
            side.draw_health(canvas, fighter)
            side.draw_meter(canvas, fighter, ticks)
            side.draw_name_and_medallion(canvas, fighter, fight)
        # Both sides' parts of a kind are drawn together, so that they share a GL call.
        for side, fighter in zip(self._sides, fight.fighters, strict=True):
            side.draw_losses(canvas, fighter)
            area = Rect.around(side.x(_STUN_X), _STUN_Y, _STUN_LENGTH, _STUN_HEIGHT)
            draw_stun_gauge(canvas, fighter, area)
        for side in self._sides:
            side.draw_face(canvas, portraits[side.player])
        for side in self._sides:
            side.draw_badge(canvas, badges[side.player])
            side.draw_feats(canvas)
        canvas.put("timer", MIDDLE, 638)
        if not (clock and fight.has_clock):
            canvas.put("rosette", MIDDLE, 638)
        else:
            size, colour = (50, GOLD) if fight.clock <= 10 else (44, LAMPLIGHT)
            canvas.text(str(fight.clock), MIDDLE, 638, size, colour)
