"""Paints a stroke along a path: full and round at its head, dry and thin at its tail."""

from collections.abc import Sequence
from itertools import pairwise
from struct import calcsize, pack

from arcade import ArcadeContext, gl

from game.view.kit.quads import OVER
from game.view.kit.style import Colour

_VERTEX = """#version 330
uniform WindowBlock { mat4 projection; mat4 view; } window;
in vec2 corner; in vec2 share;
noperspective out vec2 spot; // 0 at the tail to 1 at the head; -1 to 1 across
void main() {
    gl_Position = window.projection * window.view * vec4(corner, 0, 1);
    spot = share;
}"""
_FRAGMENT = """#version 330
uniform vec4 dye;
uniform float lines; // side by side: one for a brush, three for claws
noperspective in vec2 spot;
out vec4 pixel;
void main() {
    float across = abs(fract((spot.y * 0.5 + 0.5) * lines) * 2.0 - 1.0) * (0.8 + 0.2 * lines);
    float bristle = fract(floor(spot.y * 7.0) * 0.618) * 0.5;
    float cover = clamp((1.0 - across) * 9.0, 0.0, 1.0) * clamp((spot.x - bristle) * 6.0, 0.0, 1.0);
    // A bright core and a dark edge, so that it shows in any light.
    vec3 colour = mix(vec3(1.0, 0.98, 0.9), dye.rgb, clamp(across * 5.0 - spot.x, 0.0, 1.0));
    colour *= 1.0 - 0.75 * clamp((across - 0.72) * 9.0, 0.0, 1.0);
    pixel = vec4(colour, 1.0) * cover * dye.a;
}"""
_SHORTEST = 30  # world units; a shorter path would be a blot
_FULLEST = 0.75  # how far from its tail a stroke is widest


def rounded(path: Sequence[complex]) -> list[complex]:
    """The path with its corners cut, by Chaikin's method."""
    cuts = [a + (b - a) * share for a, b in pairwise(path) for share in (0.25, 0.75)]
    return [path[0], *cuts, path[-1]]


class Brush:
    """The shader and the buffer that draw strokes."""

    def __init__(self, ctx: ArcadeContext) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._buffer = ctx.buffer(reserve=calcsize("4f"), usage="stream")
        layout = gl.BufferDescription(self._buffer, "2f 2f", ["corner", "share"])
        self._geometry = ctx.geometry([layout], mode=gl.TRIANGLE_STRIP)
        self.stroke([0j, 99 + 0j], 9, (0, 0, 0), 0)  # a shader is prepared on first use

    def stroke(
        self, path: Sequence[complex], width: float, colour: Colour, alpha: float, lines: int = 1
    ) -> None:
        """Draw one stroke. Its path runs from tail to head, in world units."""
        points = rounded(rounded(path))
        steps = [abs(after - before) for before, after in pairwise(points)]
        length, travelled, last = sum(steps), 0.0, len(points) - 1
        if length < _SHORTEST:
            return
        numbers: list[float] = []
        for index, (point, step) in enumerate(zip(points, [0, *steps], strict=True)):
            travelled += step
            share = min(1.0, travelled / length)
            fullness = min(share / _FULLEST, (1.04 - share) / (1.04 - _FULLEST)) ** 0.6
            along = points[min(last, index + 1)] - points[max(0, index - 1)]
            across = along * 1j / (abs(along) or 1) * min(width, length * 0.6) / 2 * fullness
            for side in (-1, 1):
                corner = point + side * across
                numbers += corner.real, corner.imag, share, side
        self._buffer.orphan(size=len(numbers) * calcsize("f"))
        self._buffer.write(pack(f"{len(numbers)}f", *numbers))
        self._ctx.enable(self._ctx.BLEND)
        self._ctx.blend_func = OVER
        self._program["dye"] = (*(part / 255 for part in colour), alpha)
        self._program["lines"] = lines
        self._geometry.render(self._program, vertices=2 * len(points))
