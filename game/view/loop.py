"""The game loop. Each frame: read the devices, run the ticks that are due, then draw."""

import time
from collections.abc import Callable
from itertools import pairwise

import arcade
import pyglet
from pyglet.gl.gl_info import get_version_string

from game.flow.app import App
from game.flow.lag import FrameTimes
from game.view.desktops import desktop_of
from game.view.kit.style import to_design
from game.view.pacing import Pacer
from game.view.pads import add_pad_lists, use_layouts
from game.view.soundtrack import Soundtrack
from game.view.stage.troupe import Troupe
from game.view.theatre import Theatre
from input_core import ControlChanged, DeviceEvent, LiveInput, Pad
from input_core.recording.playback import Transport

Feed = Callable[[], list[DeviceEvent] | None]

_KEEP_AWAKE_EVERY = 600  # ticks, while a pad is in use


class Loop:
    """A `feed` stands in for the devices: it gives each tick's events, and None when it is over."""

    def __init__(
        self, window: arcade.Window, app: App, troupe: Troupe, feed: Feed | None = None
    ) -> None:
        self.window, self.app = window, app
        self.live = LiveInput(
            window, app.input, to_host=lambda x, y: to_design(x, y, window.get_size())
        )
        add_pad_lists(self.live.pads, app.home)
        self.theatre = Theatre(app, troupe)
        self.soundtrack = Soundtrack(app)
        self._pacer = Pacer()
        self._desktop = desktop_of(window)
        self._polled_at = self._drawn_at = self._swapped_at = time.perf_counter()
        app.lag.hertz = self._desktop.hertz()
        app.lag.driver = f"{window.ctx.info.RENDERER}, OpenGL {get_version_string()}"
        self._next_keep_awake = app.now
        self._failure: BaseException | None = None
        self._feed, self._transport = feed, Transport()
        self._apply_settings()
        # pyglet asks for `on_draw` only while the window is dragged on Windows.
        window.push_handlers(on_draw=self.draw, on_close=self._quit)

    def run(self) -> None:
        """Play until the app quits. pyglet reads the window's events before each frame."""
        pyglet.clock.schedule(self._on_every_pass)
        try:
            self.window.run()
        finally:
            pyglet.clock.unschedule(self._on_every_pass)
        if self._failure:
            raise self._failure

    def frame(self, ticks: int = 1) -> None:
        """Run the ticks and show the result at once."""
        began = time.perf_counter()
        for number in range(ticks):
            if not self.app.quitting:
                self.tick(late=ticks > 1 and number == 0)
            if number == 0:
                polled_at = self._polled_at
        if self.app.quitting:
            return
        self.window.switch_to()
        self.draw()
        self.window.ctx.finish()  # so that the drawing is not timed as part of the swap
        if stall := self.app.lag.stall:
            self.app.lag.stall = 0.0
            time.sleep(stall)
        self._drawn_at = time.perf_counter()
        self._desktop.swap(self._settings.low_lag)
        moments = self._swapped_at, began, polled_at, self._drawn_at, time.perf_counter()
        sleep, poll, work, wait = (later - earlier for earlier, later in pairwise(moments))
        self.app.lag.add(FrameTimes(sleep, poll, work, wait, ticks))
        self._swapped_at = moments[-1]

    def tick(self, late: bool = False) -> None:
        """`late` is for the first tick of a frame that must catch up."""
        events: list[DeviceEvent] | None = self._poll_devices(late)
        self._polled_at = time.perf_counter()
        if self._feed:
            self._transport.obey(events or [])
            if not self._transport.allows_a_tick():
                return
            events = self._feed()
        if events is None:
            self.app.quit()
            return
        happened = self.app.tick(events)
        if self.app.screen.name == "lab" and self.app.screen.age == 0:  # the window may have moved
            self.app.lag.hertz = self._desktop.hertz()
        self.theatre.follow(happened)
        self.soundtrack.follow(happened, self.theatre.stage_name())
        if self.app.settings is not self._settings or self.app.pad_to_set_up != self._pad_to_set_up:
            self._apply_settings()

    def draw(self) -> None:
        self.theatre.draw(self.window.get_framebuffer_size())

    def close(self) -> None:
        self.window.pop_handlers()
        self.live.close()
        self.soundtrack.close()
        self._desktop.close()

    def _on_every_pass(self, _seconds: float) -> None:
        # On some Macs, and while a window is dragged on Windows, the system calls this through
        # ctypes, which would print an exception and carry on. So `run` raises it instead.
        try:
            if not self._failure:
                self._paced_frame()
        except BaseException as failure:
            self._failure = failure
        if self._failure or self.app.quitting:
            arcade.exit()

    def _paced_frame(self) -> None:
        self.frame(self._pacer.start_frame(time.perf_counter()))
        next_frame_at = self._pacer.end_frame(self._drawn_at, self._swapped_at)
        self.app.lag.is_locked = self._pacer.is_locked
        self.theatre.context.troupe.get_ready()
        # Sleep after the frame, so that the events that come meanwhile are read before the next.
        time.sleep(max(0.0, next_frame_at - time.perf_counter()))

    def _poll_devices(self, late: bool) -> list[DeviceEvent]:
        events = self.live.poll(late=late)
        if self.app.now >= self._next_keep_awake and any(map(_is_from_a_pad, events)):
            self._next_keep_awake = self.app.now + _KEEP_AWAKE_EVERY
            self._desktop.keep_screen_awake()
        return events

    def _apply_settings(self) -> None:
        self._settings = settings = self.app.settings
        self._pad_to_set_up = self.app.pad_to_set_up
        use_layouts(self.live.pads, settings.joysticks, self._pad_to_set_up)
        self._pacer.starts_late = settings.low_lag
        if settings.full_screen != self.window.fullscreen:
            self.window.set_fullscreen(settings.full_screen, self._desktop.display())
            self.app.lag.hertz = self._desktop.hertz()

    def _quit(self) -> bool:
        self.app.quit()
        return True  # handled: the window stays open until the loop has ended


def _is_from_a_pad(event: DeviceEvent) -> bool:
    return isinstance(event, ControlChanged) and isinstance(event.control, Pad)
