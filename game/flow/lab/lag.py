"""The page that shows where the time of each frame goes, on this machine."""

from math import inf

from game.flow.app_state import AppState
from game.flow.lab.bench import Bench
from game.flow.lab.experiment import Experiment
from game.flow.lab.knobs import ON_OR_OFF, Knob, part
from game.flow.lag import FrameTimes

SPAN = 240  # frames on the chart
_STALL = 0.007  # seconds
_AFTERMATH = 200  # ticks after it, when the chart stops so that the slow frame stays in sight


class Lag(Experiment):
    title, guide = "Lag", "lag.md"
    about = (
        "Each column is one frame on your machine. A frame sleeps first, so that it reads the "
        "input as late as it can and is still drawn before the display's refresh."
    )
    demonstration_help = "One slow frame misses, and the next start earlier. Then the chart stops."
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
        self._switched: list[str] = []
        self._stops_at = inf

    def set_up(self) -> None:
        self._switched = [part(self._app.change_setting, "low_lag", self.knobs[0].value).code]
        self._stops_at = inf

    def demonstrate(self) -> None:
        self._app.lag.stall = _STALL
        self._stops_at = self._app.now + _AFTERMATH

    def record(self) -> None:
        if self._app.now <= self._stops_at:
            self.frames = list(self._app.lag.frames)[-SPAN:]
        if not self.figures or self._app.now % 30 == 0:  # no faster than they can be read
            self.figures, code = part(self._app.lag.figures)
            self.code = ["; ".join([*self._switched, code])]
