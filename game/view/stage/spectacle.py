"""Draws the big moments: a super's light, backdrop and name, and the sun behind a KO."""

from typing import NamedTuple

from game.fight.fighter import Fighter
from game.storage.puppet_data import Backdrop, Effect
from game.view.kit.canvas import Canvas
from game.view.kit.style import INK, LAMPLIGHT, MIDDLE, PLAYER_COLOURS, Point, ease_out, ramp
from game.view.stage.lamp import Lamp
from game.view.stage.lens import Lens


class _Layer(NamedTuple):
    """One picture of a backdrop, and how it comes in behind the fighter."""

    picture: str
    size: float
    place: Point  # forward and up from their feet
    comes_from: Point = (0, 0)  # where it starts, measured from `place`
    first_size: float = 1.0  # as a share of `size`
    spin: float = 0.0  # degrees a tick
    facing: int = 1
    topple: float = 0.0  # degrees through which it falls when a throw ends


_BACKDROPS: dict[Backdrop, tuple[_Layer, ...]] = {
    "halo": (_Layer("halo", 1.0, (0, 230), first_size=0, spin=2),),
    "moon": (
        _Layer("moon", 1.6, (130, 270), (0, -160), 0.7),
        _Layer("wheel_of_cranes", 2.1, (130, 270), first_size=0.3, spin=-1.3),
    ),
    "mountain": (
        _Layer("gong", 2.0, (70, 290), (0, -300), 0.6, spin=0.4),
        _Layer("crags", 1.6, (-620, -14), (0, -520), topple=-60),
        _Layer("crags", 1.5, (740, -14), (0, -620), facing=-1, topple=-60),
    ),
    "slashes": (_Layer("slashes", 2.0, (30, 270), (-200, 200), 0.4),),
    "clouds": (_Layer("clouds", 1.8, (0, 240), (-260, 0), 0.8),),
}
_BACKDROP_TICKS, _FADE = 36, 8
_LINGER = 28  # ticks for which a backdrop outlasts a throw or a shot, which stay in one place
_TITLE_TICKS, _TITLE_Y, _TITLE_LENGTH, _TITLE_FROM = 50, 548, 500, 470
_INK_TICKS, _SUN_TICKS = 40, 62  # of a KO


class _Super:
    """A super that is being shown, and where it began."""

    def __init__(self, fighter: Fighter, effect: Effect, title: str) -> None:
        self.effect, self.title = effect, title
        self.x, self.y, self.facing = fighter.x, fighter.y, fighter.facing
        self.age = 0
        self.backdrop_ends = _BACKDROP_TICKS
        self.held_until = 0  # its age when it last had hold of the other


class Spectacle:
    """The supers and the KO that are on screen now."""

    def __init__(self, lamp: Lamp) -> None:
        self._lamp = lamp
        self._supers: dict[int, _Super] = {}  # the latest of each side
        self._last_blow: complex | None = None  # where it landed, after a KO
        self._knock_out_age = 0

    def begin_super(self, fighter: Fighter, effect: Effect) -> None:
        assert fighter.move
        title = effect.title or f"{fighter.data.title}: {fighter.move.title}"
        self._supers[fighter.player] = _Super(fighter, effect, title)

    def knock_out(self, last_blow: complex) -> None:
        self._last_blow, self._knock_out_age = last_blow, 0
        self._supers.clear()
        self._lamp.gutter()

    def end_knock_out(self) -> None:
        self._last_blow = None
        self._lamp.recover()

    def step(self, fighters: tuple[Fighter, Fighter]) -> None:
        self._knock_out_age += 1
        for side, staged in self._supers.items():
            staged.age += 1
            move, other = fighters[side].move, fighters[1 - side]
            if move and move.kind == "super":
                self._lamp.flare_up(staged.effect.light)
                if other.gripped:
                    staged.held_until = staged.age
                if other.gripped or (move.shot and fighters[side].state_ticks < move.ticks / 2):
                    staged.backdrop_ends = max(_BACKDROP_TICKS, staged.age + _LINGER)

    def ink(self, calm: bool) -> float:
        """How far both puppets are black silhouettes, as they are at the last blow."""
        if self._last_blow is None or calm:
            return 0.0
        return 1 - ramp(self._knock_out_age, _INK_TICKS, _INK_TICKS + 16)

    def draw_backdrops(self, canvas: Canvas, lens: Lens, calm: bool) -> None:
        # A backdrop fills the stage, so of two supers only the later has one.
        showing = [each for each in self._supers.values() if each.age < each.backdrop_ends]
        if staged := min(showing, key=lambda each: each.age, default=None):
            for layer in _BACKDROPS[staged.effect.backdrop]:
                _draw_layer(canvas, lens, staged, layer, calm)
        age = self._knock_out_age
        if self._last_blow is not None and age < _SUN_TICKS and not calm:
            x, y = lens.place(self._last_blow.real, self._last_blow.imag)
            size = lens.zoom * (1.2 + 0.7 * ease_out(ramp(age, 0, 10)) + age / 200)
            alpha = ramp(-age, -_SUN_TICKS, 16 - _SUN_TICKS)
            canvas.put("sun", x, y, size, age * 0.25, alpha=alpha)

    def draw_titles(self, canvas: Canvas) -> None:
        """Each super's name, on a stroke of ink that is brushed in from its player's side."""
        for side, staged in self._supers.items():
            if staged.age >= _TITLE_TICKS:
                continue
            inwards, done = -1 if side else 1, ease_out(ramp(staged.age, -1, 9))
            alpha = ramp(-staged.age, -_TITLE_TICKS, _FADE - _TITLE_TICKS)
            x = MIDDLE - inwards * _TITLE_FROM
            start, end = (x, _TITLE_Y), (x + inwards * _TITLE_LENGTH * done, _TITLE_Y)
            canvas.band("swash", start, end, 72, (0, done), PLAYER_COLOURS[side], alpha)
            x += inwards * _TITLE_LENGTH * 0.44
            alpha *= ramp(done, 0.6, 1)
            canvas.text(staged.title.upper(), x, _TITLE_Y, 34, LAMPLIGHT, 0.5, 380, INK, alpha)


def _draw_layer(canvas: Canvas, lens: Lens, staged: _Super, layer: _Layer, calm: bool) -> None:
    age, alpha = staged.age, ramp(staged.backdrop_ends - staged.age, 0, _FADE)
    to_come = 1 - ease_out(ramp(age, -1, 12))
    if calm:  # it fades in, faintly, and stands still
        alpha, to_come, age = 0.5 * min(alpha, ramp(age, 0, 16)), 0, 0
    at = complex(*layer.place) + complex(*layer.comes_from) * to_come
    x, y = lens.place(staged.x + at.real * staged.facing, staged.y + at.imag)
    size = layer.size * lens.zoom * (1 - (1 - layer.first_size) * to_come)
    fallen = ramp(age - staged.held_until, 0, _LINGER) ** 2 if staged.held_until else 0
    angle = age * layer.spin + layer.topple * fallen
    canvas.put(layer.picture, x, y, size, angle, staged.facing * layer.facing, alpha=alpha)
