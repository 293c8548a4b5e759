"""Any screen that has a match: the arena, the HUD, the calls, and the players' prompts."""

from game.flow.app_state import TickResult
from game.flow.match import Match
from game.view.painter import Painter, ScreenT
from game.view.stage.arena import Arena
from game.view.stage.boxes import draw_boxes
from game.view.stage.calls import draw_call
from game.view.stage.lens import Lens
from game.view.use_prompts import draw_use_prompts


class MatchPainter(Painter[ScreenT]):
    """A subclass may set the `shows_` switches at any time, and draw more after `super().draw`."""

    shows_boxes = False
    shows_clock = True
    shows_hud = True
    _arena: Arena | None = None
    _cuts = 0

    @property
    def match(self) -> Match:
        assert self.screen.match
        return self.screen.match

    @property
    def arena(self) -> Arena:
        """A new one whenever the match has jumped, so that no spark or trail is left over."""
        match = self.match
        if self._arena is None or (self._arena.fight, self._cuts) != (match.fight, match.cuts):
            self._arena = Arena(match.fight, self.context.troupe, self.context.lamp)
            self._cuts = match.cuts
            self.context.lamp.recover()
        return self._arena

    @property
    def lens(self) -> Lens:
        camera = self.match.camera
        still = self.context.calm or self.app.screen is not self.screen
        shake = (0.0, 0.0) if still else self.arena.sparks.shake
        return Lens(camera.x, camera.zoom, camera.tilt, shake, camera.subject)

    @property
    def is_on_top(self) -> bool:
        """Whether no menu is in sight over the match."""
        return self.app.screen is self.screen or self.context.menu_delay.hides_menu

    def cpu_sides(self) -> list[int]:
        return [*self.match.virtual_players]

    def badges(self) -> list[str]:
        """A few letters under each portrait."""
        return ["CPU" if side in self.cpu_sides() else f"P{side + 1}" for side in (0, 1)]

    def follow(self, happened: TickResult) -> None:
        if not happened.stepped or self.app.match is not self.match:
            return
        self._brief_arena().step(happened.fight_events)

    def _brief_arena(self) -> Arena:
        """The arena, told of the choices that may have changed since the last tick."""
        arena = self.arena
        arena.calm, arena.true_places = self.context.calm, self.shows_boxes
        return arena

    def draw(self) -> None:
        canvas, arena, fight, lens = self.canvas, self._brief_arena(), self.match.fight, self.lens
        arena.draw(canvas, lens)
        if self.shows_boxes:
            draw_boxes(canvas, fight, lens)
        if self.shows_hud and fight.phase != "over":
            arena.hud.draw(canvas, arena.portraits, self.badges(), arena.ticks, self.shows_clock)
        arena.spectacle.draw_titles(canvas)
        if self.is_on_top:
            draw_call(canvas, fight, self.cpu_sides())
            draw_use_prompts(canvas, self.app, self.match, lens)
