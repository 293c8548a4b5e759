"""Draws the whole game: the cloth, the screens that are in sight, and the frame round them."""

from typing import Any

import game.view.tale  # noqa: F401 - it registers its painters
from game.flow.app import App
from game.flow.app_state import Screen, TickResult
from game.storage.assets import DEFAULT_STAGE
from game.view.draw_context import DrawContext
from game.view.kit.style import OPENING, in_viewport, letterbox
from game.view.painter import Painter, painter_for
from game.view.screens import (  # noqa: F401 - each registers its painters
    dojo,
    joystick,
    lab,
    lessons,
    menu,
    move_list,
    options,
    playing,
    question,
    reconnect,
    replay,
    replays,
    results,
    select,
    title,
    trials,
)
from game.view.stage.backdrop import draw_cloth, draw_frame, draw_scenery
from game.view.stage.captions import draw_hints, draw_notices
from game.view.stage.giant import in_its_light
from game.view.stage.looks import LOOKS
from game.view.stage.troupe import Troupe

_LEAST_STAGE_TICKS = 20  # so that running through the stages cannot flash the screen


class Theatre:
    """Keeps a painter for each open screen, and draws those in sight.

    Call `follow` after every tick, and `draw` for every frame.
    """

    def __init__(self, app: App, troupe: Troupe) -> None:
        self.app, self.context = app, DrawContext(app, troupe)
        self._painters: dict[Screen, Painter[Any]] = {}
        self._stage, self._stage_may_change = DEFAULT_STAGE, 0  # the tick from which it may

    def follow(self, happened: TickResult) -> None:
        for painter in self._stack():
            painter.follow(happened)
        lowest, *over = self._in_sight()
        self.context.menu_delay.step(is_open=bool(lowest.screen.match and over))
        self.context.lamp.step(steady=self.context.calm)

    def stage_name(self) -> str:
        """The stage that is shown. A replay may name one that this release does not have."""
        name = self._in_sight()[0].stage_name()
        wanted = name if name in LOOKS else DEFAULT_STAGE
        if wanted != self._stage and self.app.now >= self._stage_may_change:
            self._stage, self._stage_may_change = wanted, self.app.now + _LEAST_STAGE_TICKS
        return self._stage

    def draw(self, size: tuple[int, int]) -> None:
        """Draw a frame into the active framebuffer, whose `size` is in viewport units."""
        canvas = self.context.canvas
        target = canvas.ctx.active_framebuffer
        picture = letterbox(*size)
        if picture[2:] != size:  # otherwise the cloth and the frame cover every pixel
            target.viewport = (0, 0, *size)
            target.clear(color=(0, 0, 0, 255))
        target.viewport = picture
        target.scissor = in_viewport(OPENING, picture)  # the frame will cover the rest
        in_sight = self._in_sight()[: 1 if self.context.menu_delay.hides_menu else None]
        lens, look = in_sight[0].lens, LOOKS[self.stage_name()]
        if match := in_sight[0].screen.match:
            look = in_its_light(look, match.fight)
        draw_cloth(canvas, look, lens, self.context.lamp)
        if not in_sight[0].hides_scenery:
            draw_scenery(canvas, look, lens, self.app.now)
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
                screen: self._painters.get(screen) or painter_for(screen, self.context)
                for screen in self.app.screens
            }
        return list(self._painters.values())

    def _in_sight(self) -> list[Painter[Any]]:
        """The top screen, what it is a dialog of, and the match beneath them all."""
        stack = self._stack()
        in_sight = [stack.pop()]
        while in_sight[0].is_dialog and stack:
            in_sight.insert(0, stack.pop())
        if not any(painter.screen.match or painter.hides_match for painter in in_sight):
            in_sight[:0] = [painter for painter in stack if painter.screen.match][-1:]
        return in_sight
