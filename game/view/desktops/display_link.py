"""Core Video's `CVDisplayLink`: macOS calls us, on a thread of its own, at every refresh."""

from contextlib import suppress
from ctypes import CDLL, CFUNCTYPE, byref, c_int32, c_uint32, c_uint64, c_void_p
from threading import Event

_CORE_VIDEO = "/System/Library/Frameworks/CoreVideo.framework/CoreVideo"
_Callback = CFUNCTYPE(c_int32, c_void_p, c_void_p, c_void_p, c_uint64, c_void_p, c_void_p)


class DisplayLink:
    """Sets `refreshed` at each refresh. If any step of starting fails, it is not running."""

    def __init__(self) -> None:
        self.refreshed, self.is_running = Event(), False
        self._link, self._display_id = c_void_p(), 0
        self._callback = _Callback(self._on_refresh)  # kept, or it would be freed while in use
        with suppress(OSError, AttributeError):  # the framework, or a function, is missing
            self._video = video = CDLL(_CORE_VIDEO)
            self.is_running = not (  # each returns an error's number, or 0
                video.CVDisplayLinkCreateWithActiveCGDisplays(byref(self._link))
                or video.CVDisplayLinkSetOutputCallback(self._link, self._callback, None)
                or video.CVDisplayLinkStart(self._link)
            )

    def follow(self, display_id: int) -> None:
        if self.is_running and display_id not in (0, self._display_id):
            self._display_id = display_id
            self._video.CVDisplayLinkSetCurrentCGDisplay(self._link, c_uint32(display_id))

    def stop(self) -> None:
        """It must not call into a Python that is shutting down."""
        if self.is_running:
            self.is_running = False
            self._video.CVDisplayLinkStop(self._link)

    def _on_refresh(self, *_: object) -> int:
        self.refreshed.set()
        return 0
