"""Starts pyglet and OpenGL, and says what is wrong on a machine that cannot draw."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager


class NoGraphics(RuntimeError):
    """There is no display, or no OpenGL. The message is one line, for the player."""


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


@contextmanager
def opening(what: str) -> Iterator[None]:
    """Import Arcade and open a window in this block: either may fail, in a way of each system's."""
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        import pyglet

        pyglet.options.debug_gl = False  # or every GL call is followed by a second, to check it
        # Arcade reads `ARCADE_SOUND_BACKENDS` only after pyglet has opened a driver.
        pyglet.options.audio = ("silent",)  # SDL plays the sound: open no second driver
        pyglet.options.win32_disable_xinput = True  # SDL reads the pads: start no second reader
        if sys.platform == "linux" and has_display():
            from pyglet.display import xlib

            # pyglet reads `Xft.dpi` with `int`, which refuses 105.6, and even 96.0.
            vars(xlib)["int"] = lambda text: round(float(text))
        yield
    except Exception as error:
        cause = " ".join(str(error).split()) or type(error).__name__
        raise NoGraphics(f"cannot open {what}: {cause}") from error
    finally:
        # On macOS pyglet puts in handlers that end the process before anything is saved.
        for number, handler in handlers.items():
            if signal.getsignal(number) is not handler:
                signal.signal(number, handler)
