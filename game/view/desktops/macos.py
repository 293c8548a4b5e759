"""macOS."""

import subprocess
from importlib import import_module
from typing import Any

from game.view.desktops.desktop import LONGEST_WAIT, Desktop
from game.view.desktops.display_link import DisplayLink


class MacDesktop(Desktop):
    _caffeinate: subprocess.Popen[bytes] | None = None
    _link: DisplayLink | None = None

    def prepare_window(self) -> None:
        self._let_quit_close_the_window()
        self._take_every_waiting_event()

    def swap(self, low_lag: bool) -> None:
        """From macOS 12 the swap may not wait for the display, so wait for its next refresh."""
        if not low_lag:
            super().swap(low_lag)
            return
        self._link = link = self._link or DisplayLink()
        link.follow(self._display_id())
        link.refreshed.clear()  # before the swap: if that does wait, we must not wait again
        super().swap(low_lag)
        if link.is_running:
            self._wait_for_refresh(lambda: link.refreshed.wait(LONGEST_WAIT))

    def display(self) -> Any:
        """A window's place is in other units than a screen's here, so ask the window."""
        screens = {each._cg_display_id: each for each in self._window.display.get_screens()}
        return screens.get(self._display_id(), self._window.screen)

    def close(self) -> None:
        if self._link:
            self._link.stop()

    def keep_screen_awake(self) -> None:
        if self._caffeinate is None or self._caffeinate.poll() is not None:
            # The system's own command: it declares the user active, and ends after 20 seconds.
            # With `close_fds`, Python would fork the whole game, which drops a frame.
            command = ["/usr/bin/caffeinate", "-u", "-t", "20"]
            self._caffeinate = subprocess.Popen(command, close_fds=False)

    def _display_id(self) -> int:
        """The number of the display that the window is on, or 0 while it is on none."""
        if not (screen := self._window._nswindow.screen()):
            return 0
        key = import_module("pyglet.libs.darwin.cocoapy").get_NSString("NSScreenNumber")
        return int(screen.deviceDescription().objectForKey_(key).intValue())

    def _let_quit_close_the_window(self) -> None:
        """pyglet's Quit (Command+Q) ends the process at once, before anything is saved.

        Quit in the Dock still does: catching it means replacing pyglet's application delegate.
        """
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
