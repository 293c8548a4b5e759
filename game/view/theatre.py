"""Draws the whole game: the cloth, the screens that are in sight, and the frame round them."""

from importlib import import_module
from pkgutil import iter_modules
from typing import Any

from game.flow.app import App, Happened
from game.flow.screen import Screen
from game.view import screens
from game.view.kit.style import OPENING, in_viewport, letterbox
from game.view.painter import Painter, painter_class
from game.view.screens.match import MatchPainter
from game.view.stage.backdrop import draw_cloth, draw_frame, draw_scenery
from game.view.stage.captions import draw_hints, draw_notices
from game.view.stage.lamp import Lamp
from game.view.stage.troupe import Troupe

for _module in iter_modules(screens.__path__, f"{screens.__name__}."):
    import_module(_module.name)  # each registers its painters


class Theatre:
    """Call `follow` after every tick, and `draw` for every frame."""

    def __init__(self, app: App, troupe: Troupe) -> None:
        self.app, self.troupe, self.canvas = app, troupe, troupe.canvas
        self.lamp = Lamp()
        self._painters: dict[Screen, Painter[Any]] = {}

    @property
    def calm(self) -> bool:
        return self.app.settings.less_shake_and_flash

    def follow(self, happened: Happened) -> None:
        for painter in self._stack():
            painter.follow(happened)
        self.lamp.step(steady=self.calm)

    def draw(self, size: tuple[int, int]) -> None:
        """Into the active framebuffer, which has this size in the units of its viewport."""
        canvas, target = self.canvas, self.canvas.ctx.active_framebuffer
        picture = letterbox(*size)
        if picture[2:] != size:  # otherwise the cloth and the frame cover every pixel
            target.viewport = (0, 0, *size)
            target.clear(color=(0, 0, 0, 255))
        target.viewport = picture
        target.scissor = in_viewport(OPENING, picture)  # the frame will cover the rest
        in_sight = self._in_sight()
        lens = in_sight[0].lens
        draw_cloth(canvas, lens, self.lamp)
        if not in_sight[0].hides_scenery:
            draw_scenery(canvas, lens, self.app.now)
        canvas.flush()
        canvas.ctx.flush()  # GL can draw the backdrop while Python poses the puppets
        for painter in in_sight:
            painter.draw()
            canvas.flush()
        target.scissor = None
        draw_frame(canvas)
        draw_hints(canvas, in_sight[-1].hints())
        draw_notices(canvas, [*in_sight[-1].notices(), *(each.text for each in self.app.notices)])
        canvas.flush()

    def _stack(self) -> list[Painter[Any]]:
        """A painter for each open screen, the top one last."""
        if list(self._painters) != self.app.screens:
            self._painters = {
                screen: self._painters.get(screen) or self._new_painter(screen)
                for screen in self.app.screens
            }
        return list(self._painters.values())

    def _new_painter(self, screen: Screen) -> Painter[Any]:
        plain = MatchPainter if screen.match else Painter
        return (painter_class(screen) or plain)(self, screen)

    def _in_sight(self) -> list[Painter[Any]]:
        """The top screen, what it is a dialog of, and the match beneath them all."""
        stack = self._stack()
        in_sight = [stack.pop()]
        while in_sight[0].is_dialog and stack:
            in_sight.insert(0, stack.pop())
        if not any(painter.screen.match or painter.hides_match for painter in in_sight):
            in_sight[:0] = [painter for painter in stack if painter.screen.match][-1:]
        return in_sight
