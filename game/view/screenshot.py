"""Draws the game off screen, with or without a display."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from game.flow.app import App
from game.flow.app_state import TickResult
from game.storage.outputs import write_output
from game.view.graphics import has_display, opening
from game.view.kit.style import HEIGHT, WIDTH
from game.view.unpacking import Unpacker

if TYPE_CHECKING:
    from game.view.stage.troupe import Troupe

MAKER = "--screenshot"


@cache
def _troupe() -> Troupe:
    """One hidden window and one set of pictures serve every renderer in the process."""
    unpacker = Unpacker()
    if not has_display():
        os.environ["ARCADE_HEADLESS"] = "True"  # Arcade reads it as it is imported, and uses EGL
    with opening("OpenGL for a screenshot"):
        import arcade

        window = arcade.Window(WIDTH, HEIGHT, visible=False, antialiasing=False)
    from game.view.stage.troupe import Troupe

    return Troupe(window.ctx, unpacker)


class Renderer:
    """Call `follow` after every tick, so that sparks and trails are as the window would have them.

    Raises NoGraphics where there is no OpenGL.
    """

    def __init__(self, app: App, size: tuple[int, int] = (WIDTH, HEIGHT)) -> None:
        troupe = _troupe()
        from game.view.theatre import Theatre  # it needs OpenGL

        self.theatre = Theatre(app, troupe)
        ctx = troupe.canvas.ctx
        self._target = ctx.framebuffer(color_attachments=[ctx.texture(size)])

    def follow(self, happened: TickResult) -> None:
        self.theatre.follow(happened)

    def picture(self) -> Image.Image:
        with self._target.activate():
            self.theatre.draw(self._target.size)
        self.theatre.context.canvas.ctx.gc()
        image = Image.frombytes("RGBA", self._target.size, self._target.read(components=4))
        return image.convert("RGB").transpose(Image.Transpose.FLIP_TOP_BOTTOM)

    def save(self, path: Path | str) -> None:
        write_output(Path(path), self.picture(), MAKER)
