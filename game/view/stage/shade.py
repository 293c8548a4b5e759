"""A struck puppet falls into shadow, so that the mark and the attacker's limb show against it.

The shadow is held for a third of a second after the last blow. A run of blows is therefore one
long shadow, and no rhythm of them can make a puppet flash more than three times a second.
"""

_HOLD_TICKS = 21
_FADE = 0.12  # depth lost on each tick
_CALM_DEPTH, _CALM_PACE = 0.35, 0.05  # with less shake and flash, it is faint and comes slowly


class Shade:
    """How deep in shadow one puppet is."""

    def __init__(self) -> None:
        self.depth = 0.0  # 0 to 1
        self._wanted = 0.0
        self._held = 0  # ticks left

    @property
    def is_held(self) -> bool:
        return self._held > 0

    def fall(self, depth: float) -> None:
        self._wanted, self._held = max(depth, self.depth), _HOLD_TICKS

    def step(self, calm: bool) -> None:
        if not self._held:
            self.depth = max(0.0, self.depth - (_CALM_PACE if calm else _FADE))
            return
        self._held -= 1
        self.depth = min(_CALM_DEPTH, self.depth + _CALM_PACE) if calm else self._wanted
