"""A scene of the tale: its title, its puppets and pictures, and the line that is being spoken."""

from math import sin

from game.flow.tale.cutscene import Cutscene
from game.flow.tale.screenplay import TITLE_TICKS, Line
from game.storage.tale.scenes import HERO, Actor
from game.view import prompts, seat_cards
from game.view.kit import lettering, widgets
from game.view.kit.canvas import LINE_SPACING
from game.view.kit.glyphs import Phrase
from game.view.kit.style import INK, LAMPLIGHT, MIDDLE, NIGHT, Rect, ramp
from game.view.painter import Painter, painter_for
from game.view.screens.playing import draw_skipping
from game.view.stage.lens import FLOOR
from game.view.stage.troupe import Role
from game.view.tale.blocking import Mark, Stance, darkness, stance_of
from game.view.tale.ladder import draw_ladder
from game.view.tale.lighting import LIT_FROM_BEHIND, draw_glow, draw_night

PUPPET_SIZE = 0.86
_CORD = 110  # from the hand that holds a lantern down to its middle, at size 1
_LINE_TOP, _LINE_SIZE, _LINE_WIDTH = 676, 32, 800
_FADE_TICKS = 12


@painter_for.register(Cutscene)
class CutscenePainter(Painter[Cutscene]):
    def draw(self) -> None:
        screenplay, tick = self.screen.screenplay, self.screen.age
        cast = screenplay.scene.cast
        stances = {who: stance_of(screenplay, who, tick) for who in cast}
        puppets = [who for who in cast if who in screenplay.fighters]
        for who in puppets:  # first, because a picture may hang from a hand
            self._pose(who, stances[who])
        draw_night(self.canvas, darkness(screenplay, tick))
        for who, actor in cast.items():
            if actor.shines:
                x, y, size, opacity, _ = self._on_screen(stances[who], _CORD)
                draw_glow(self.canvas, x, y, size, opacity)
        for who, actor in cast.items():
            self._draw_actor(who, actor, stances[who])
        if self.app.screen is self.screen:
            self._draw_words()
            draw_skipping(self.canvas, self.app)

    def hints(self) -> list[Phrase]:
        skip = ["Hold", *prompts.hint(self.app, "confirm", "to skip")]
        pause = prompts.hint(self.app, "pause", "Pause")
        return [
            prompts.hint(self.app, "confirm", "Next"),
            skip,
            pause,
            [*seat_cards.invitation(self.app, 1), "to challenge"],
        ]

    def _role(self, who: str) -> Role:
        """Everyone wears the dye that they would wear in a fight with the hero."""
        fighters = self.screen.screenplay.fighters
        other = self.screen.journey.rival if who == HERO else fighters[who]
        return self.context.troupe.cast((fighters[HERO], other))[who != HERO]

    def _on_screen(self, stance: Stance, cord: float = 0) -> Mark:
        start, end = (self._placed(mark, cord) for mark in (stance.start, stance.end))
        x, y, size, opacity = (
            first + (second - first) * stance.share
            for first, second in zip(start[:4], end[:4], strict=True)
        )
        return Mark(x, y + stance.lift, size, opacity, end.held_by)

    def _placed(self, mark: Mark, cord: float) -> Mark:
        if not mark.held_by:
            return mark._replace(x=MIDDLE + mark.x, y=FLOOR + mark.y)
        puppet = self._role(mark.held_by).puppet
        hand = puppet.in_world(puppet.bones["lead_hand"].at)
        return mark._replace(x=hand.real + mark.x, y=hand.imag + mark.y - cord * mark.size)

    def _pose(self, who: str, stance: Stance) -> None:
        x, y, size, _, _ = self._on_screen(stance)
        self._role(who).puppet.perform(
            stance.act, stance.act_ticks, x, y, stance.facing, PUPPET_SIZE * size, self.screen.age
        )

    def _draw_actor(self, who: str, actor: Actor, stance: Stance) -> None:
        x, y, size, opacity, _ = self._on_screen(stance, _CORD * actor.shines)
        if opacity <= 0:
            return
        if actor.picture:
            swing = 3 * sin(self.screen.age / 30) * actor.shines
            self.canvas.put(actor.picture, x, y, size, swing, stance.facing, alpha=opacity)
            return
        self.context.troupe.look_through(None)
        puppet = self._role(actor.shadow_of or who).puppet
        if actor.shadow_of:
            outline = puppet.silhouette()
            _, _, across, up = outline.placement
            outline = outline._replace(placement=(x, y, across * size, up * size))
            puppet.draw_silhouette(outline, NIGHT, opacity)
        else:
            puppet.draw(opacity, LIT_FROM_BEHIND._replace(wash=LIT_FROM_BEHIND.wash * opacity))

    def _draw_words(self) -> None:
        screenplay, tick = self.screen.screenplay, self.screen.age
        if tick < TITLE_TICKS:
            self._draw_title(_faded(tick, -_FADE_TICKS, TITLE_TICKS))
        elif line := screenplay.line_at(tick):
            self._draw_line(line, _faded(tick, line.start, line.end))

    def _draw_title(self, opacity: float) -> None:
        journey = self.screen.journey
        is_last = journey.chapter is journey.road[-1]
        number = "The last chapter" if is_last else f"Chapter {journey.place + 1}"
        widgets.tag(self.canvas, number, MIDDLE, 644, "wood", 26, alpha=opacity)
        widgets.tag(self.canvas, journey.scene.title, MIDDLE, 580, "vermilion", 46, alpha=opacity)
        draw_ladder(self.context, journey, 150, opacity)

    def _draw_line(self, line: Line, opacity: float) -> None:
        """The storyteller's is on wood. A puppet's is on paper, beside their face."""
        canvas = self.canvas
        rows = _balanced(line.words)
        longest = max(lettering.measure(row, _LINE_SIZE) for row in rows)
        step = _LINE_SIZE * LINE_SPACING
        height = step * len(rows) + 34
        area = Rect.around(MIDDLE, _LINE_TOP - height / 2, longest + 150, height)
        widgets.plate(canvas, area, "raw" if line.speaker else "wood", opacity)
        for place, row in enumerate(rows):
            y = area.y + step * ((len(rows) - 1) / 2 - place)
            colour = INK if line.speaker else LAMPLIGHT
            canvas.text(row, MIDDLE, y, _LINE_SIZE, colour, alpha=opacity)
        if line.speaker:
            facing, dye = (1, "vermilion") if line.speaker == HERO else (-1, "indigo")
            x, portrait = MIDDLE - facing * (area.width / 2 + 6), self._role(line.speaker).portrait
            canvas.put(f"medallion_{dye}", x, area.y, 1.1, alpha=opacity)
            canvas.put(portrait, x, area.y, 1.1, facing=facing, alpha=opacity)


def _faded(tick: int, start: int, end: int) -> float:
    return min(ramp(tick, start, start + _FADE_TICKS), 1 - ramp(tick, end - _FADE_TICKS, end))


def _balanced(words: str) -> tuple[str, ...]:
    """One row, or two of about the same length. A fighter's long name may need a third."""
    length = lettering.measure(words, _LINE_SIZE)
    width = _LINE_WIDTH if length <= _LINE_WIDTH else length / 2 + 3 * _LINE_SIZE
    return lettering.wrap(words, _LINE_SIZE, min(width, _LINE_WIDTH))
