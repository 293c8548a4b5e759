"""Where each menu's rows lie, on a screen of 1280x720 with y up. The mouse needs to know."""

from typing import NamedTuple


class Column(NamedTuple):
    x: float  # the middle of every row
    top: float  # the middle of the first
    width: float = 420
    height: float = 52
    pitch: float = 60
    visible: int = 9  # a longer menu scrolls
    value_from: float = 0.55  # the share of a row's width at which its value begins
    # From the rows to the marks that say there are more. None puts the marks above and below.
    mark_gap: float | None = 20

    def y(self, place: int) -> float:
        return self.top - place * self.pitch

    def place_at(self, x: float, y: float) -> int | None:
        place = round((self.top - y) / self.pitch)
        inside = abs(x - self.x) <= self.width / 2 and 0 <= place < self.visible
        return place if inside else None

    def is_on_value(self, x: float) -> bool:
        return self._share(x) >= self.value_from

    def step_at(self, x: float) -> int:
        """A click on the first third of a row's value steps back, and any other forward."""
        first_third = self.value_from + (1 - self.value_from) / 3
        return -1 if self.is_on_value(x) and self._share(x) < first_third else 1

    def _share(self, x: float) -> float:
        return (x - self.x) / self.width + 0.5


MAIN_MENU = Column(640, 600, width=380, height=44, pitch=49, visible=10)
SELECT = tuple(
    Column(x, 440, 340, 44, 47, visible=8, value_from=0.38, mark_gap=None) for x in (222, 1058)
)
PAUSE = Column(640, 514, width=500, height=46, pitch=51, visible=8, value_from=0.5)
RESULTS = Column(640, 302, width=400, height=41, pitch=43, visible=5)
TALE = Column(640, 304, width=380, value_from=0.45)
THE_END = Column(640, 240, width=340)
QUESTION = Column(640, 300)
OPTIONS = Column(464, 590, width=720, height=40, pitch=43, visible=11)
