"""macOS."""

import subprocess
from importlib import import_module
from typing import Any

from game.view.desktops.desktop import Desktop


class MacDesktop(Desktop):
    _caffeinate: subprocess.Popen[bytes] | None = None

    def prepare_window(self) -> None:
        self._let_quit_close_the_window()
        self._take_every_waiting_event()

    def keep_screen_awake(self) -> None:
        if self._caffeinate is None or self._caffeinate.poll() is not None:
            # The system's own command: it declares the user active, and ends after 20 seconds.
            self._caffeinate = subprocess.Popen(["/usr/bin/caffeinate", "-u", "-t", "20"])

    def _let_quit_close_the_window(self) -> None:
        """pyglet's Quit (Command+Q) ends the process at once, before anything is saved."""
        cocoa = import_module("pyglet.libs.darwin.cocoapy")
        menu_bar = cocoa.ObjCClass("NSApplication").sharedApplication().mainMenu()
        menu = menu_bar.itemAtIndex_(0).submenu()
        quit_item = menu.itemAtIndex_(menu.numberOfItems() - 1)
        # The window's delegate answers this with `on_close`. `performClose:` would need a close
        # button, and a full-screen window has none.
        quit_item.setAction_(cocoa.get_selector("windowShouldClose:"))

    def _take_every_waiting_event(self) -> None:
        """pyglet takes one event between two frames, so keys pressed together would queue up."""
        event_loop: Any = import_module("pyglet.app").platform_event_loop
        take_one = event_loop.step  # it returns True when there was none

        def take_all(timeout: float | None = None) -> bool:
            timed_out: bool = take_one(timeout)
            while not take_one(0.0):
                pass
            return timed_out

        event_loop.step = take_all
