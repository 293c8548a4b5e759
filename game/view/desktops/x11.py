"""Linux, under X11 or XWayland."""

from importlib import import_module

from game.view.desktops.desktop import Desktop


class X11Desktop(Desktop):
    def keep_screen_awake(self) -> None:
        import_module("pyglet.libs.x11.xlib").XResetScreenSaver(self._window._x_display)
