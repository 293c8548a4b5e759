"""The page that shows where the time of each frame goes, on this machine."""

from game.flow.app_state import AppState
from game.flow.lab.bench import Bench
from game.flow.lab.experiment import Experiment
from game.flow.lab.knobs import ON_OR_OFF, Knob
from game.flow.lag import FrameTimes

SPAN = 240  # frames on the chart
_STALL = 0.007  # seconds


class Lag(Experiment):
    title = "Lag"
    about = (
        "Each column is one frame on your machine. A frame sleeps first, so that it reads the "
        "input as late as it can and is still drawn before the display's refresh."
    )
    demonstration_help = "One frame is made slow. It misses, and the next ones start earlier."
    handles = ()

    def __init__(self, bench: Bench, app: AppState) -> None:
        super().__init__(bench)
        self._app = app
        self.frames: list[FrameTimes] = []
        self.figures: dict[str, str] = {}

    def opened(self) -> None:
        words = "On" if self._app.settings.low_lag else "Off"
        about = "The same switch as in Options. Off, each frame starts as soon as it can."
        self.knobs = [Knob("Low lag", ON_OR_OFF, words, about)]

    def set_up(self) -> None:
        self._app.change_setting("low_lag", self.knobs[0].value)

    def demonstrate(self) -> None:
        self._app.lag.stall = _STALL

    def record(self) -> None:
        self.frames = list(self._app.lag.frames)[-SPAN:]
        if not self.figures or self._app.now % 30 == 0:  # no faster than they can be read
            self.figures = self._app.lag.figures()
