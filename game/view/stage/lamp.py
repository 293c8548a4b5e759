"""The lamp behind the cloth. It flickers, changes colour for a super and gutters on a KO.

Every change of light over the whole screen comes from here, and each is slow enough that the
screen never flashes more than three times a second, however often it is asked to.
"""

from math import sin, tau

from game.storage.puppet_data import Light

Filter = tuple[float, float, float]  # multiplies the red, green and blue of the stage's own light

_TICKS_A_SECOND = 60
_FLICKER = ((0.7, 0.012), (1.9, 0.008))  # waves, each as times a second and depth
_GUTTER_WAVE = 1.6  # times a second
_FLARE_TICKS, _GUTTER_TICKS = 21, 110
_RISE, _FALL = 0.14, 0.04  # the most that a flare or a gutter changes in a tick
_LIGHTS: dict[Light, Filter] = {
    "gold": (1.1, 0.86, 0.42),
    "moon": (0.34, 0.48, 1.05),
    "ember": (1.05, 0.62, 0.3),
    "jade": (0.24, 0.62, 0.68),
    "violet": (0.68, 0.44, 1.0),
}
_CLEAR: Filter = (1.0, 1.0, 1.0)
_KNOCK_OUT: Filter = (1.0, 0.5, 0.42)


def _towards(level: float, lit: bool) -> float:
    return min(1.0, level + _RISE) if lit else max(0.0, level - _FALL)


def _mixed(start: Filter, end: Filter, share: float) -> Filter:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue


class Lamp:
    def __init__(self) -> None:
        self.brightness = 1.0  # of the cloth
        self.filter = _CLEAR
        self.flare = 0.0  # 0 to 1
        self.gloom = 0.0  # how far darkness has closed in from the edges, 0 to 1
        self._ticks = 0
        self._gutter = 0.0
        self._flare_ends = self._gutter_ends = 0
        self._light = self._wanted_light = _CLEAR
        self._light_may_change = 0  # the tick from which it may

    def flare_up(self, light: Light = "gold") -> None:
        """Call it on every tick for which the light should last."""
        self._flare_ends = self._ticks + _FLARE_TICKS
        if _LIGHTS[light] == self._wanted_light or self._ticks >= self._light_may_change:
            self._wanted_light, self._light_may_change = _LIGHTS[light], self._flare_ends

    def gutter(self) -> None:
        self._gutter_ends = self._ticks + _GUTTER_TICKS

    def recover(self) -> None:
        """Ends a gutter early, though never so early as to make it a flash."""
        began = self._gutter_ends - _GUTTER_TICKS
        self._gutter_ends = min(self._gutter_ends, began + _FLARE_TICKS)

    def step(self, steady: bool) -> None:
        """A `steady` lamp, for players who ask for less flash, never changes at all."""
        self._ticks += 1
        if steady:
            self.brightness, self.flare, self.gloom, self._gutter = 1.0, 0.0, 0.0, 0.0
            self.filter = _CLEAR
            return
        seconds = self._ticks / _TICKS_A_SECOND
        self._light = _mixed(self._light, self._wanted_light, _RISE if self.flare else 1)
        self.flare = _towards(self.flare, self._ticks < self._flare_ends)
        self._gutter = _towards(self._gutter, self._ticks < self._gutter_ends)
        self.gloom = self._gutter * (0.82 + 0.1 * sin(tau * _GUTTER_WAVE * seconds))
        flicker = sum(depth * sin(tau * rate * seconds) for rate, depth in _FLICKER)
        self.brightness = 1 + flicker - 0.14 * self.gloom
        self.filter = _mixed(_mixed(_CLEAR, self._light, self.flare), _KNOCK_OUT, self._gutter)
