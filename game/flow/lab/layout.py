"""Where the things that the mouse can work lie, on a screen of 1280x720 with y up."""

from typing import NamedTuple

from game.flow.layout import Column


class Spot(NamedTuple):
    x: float  # its middle
    y: float
    width: float
    height: float

    def covers(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2


KNOBS = Column(246, 598, width=364, height=34, pitch=36, visible=10, value_from=0.54)
TABS = tuple(Spot(290 + 124 * place, 652, 122, 38) for place in range(8))
STICK = Spot(536, 486, 160, 160)
STREET = Spot(836, 542, 768, 150)  # the stick on the page of Use
DIAL = Spot(542, 302, 176, 160)  # the stick on the page of gestures
BUTTONS = (Spot(540, 602, 180, 30), Spot(540, 569, 180, 30))
