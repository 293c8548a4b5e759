"""Plays the game in a window."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

from game.flow.app import App
from game.view.graphics import NoGraphics, has_display, opening
from game.view.unpacking import Unpacker

if TYPE_CHECKING:
    import arcade

    from game.view.loop import Feed
    from game.view.stage.troupe import Troupe


def _open_window() -> arcade.Window:
    if not has_display():
        raise NoGraphics("there is no display to play on; `lantern-duel run` works without one")
    with opening("a window"):
        from game.view.game_window import GameWindow

        return GameWindow()


@contextmanager
def _kept_for_good() -> Iterator[None]:
    """The garbage collector never looks at what is loaded so far: that would take five frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def open_stage() -> Iterator[tuple[arcade.Window, Troupe]]:
    """The window, and the art that is unpacked while it opens."""
    with ExitStack() as opened:
        with _kept_for_good():
            unpacker = opened.enter_context(closing(Unpacker()))
            unpacker.work_on_the_title()
            window = opened.enter_context(closing(_open_window()))
            import game.view.loop  # noqa: F401  (these two need OpenGL)
            from game.view.stage.troupe import Troupe

            troupe = Troupe(window.ctx, unpacker)
        yield window, troupe


def play(app: App, feed: Feed | None = None) -> None:
    """Returns when the player quits. Raises NoGraphics if no window can be opened.

    `feed` stands in for the devices: it gives each tick's events, and None when it is over.
    """
    with open_stage() as (window, troupe):
        from game.view.loop import Loop

        with closing(Loop(window, app, troupe, feed)) as loop:
            loop.run()
