"""The lit cloth behind everything: a pool of lamplight through a plain weave.

It fills the screen, so it is worked out in a shader. That reads no memory, and its threads are
sharp at any size.
"""

from typing import NamedTuple

from arcade import ArcadeContext

from game.view.kit.quads import QuadBatch, quad
from game.view.kit.sheets import WHOLE
from game.view.kit.style import OPENING, WHITE, Colour

_SHADER = """#version 330
noperspective in vec2 spot; // as shares of the cloth's size, from its top left
flat in vec4 colour;
out vec4 pixel;

uniform vec3 middle;
// The light changes by these, times the distance from the middle and times its square.
uniform vec3 fall, steeper;
const vec2 THREADS = vec2(940, 490), SLUBS = vec2(18, 11); // how many, across and down

// Rises from -0.5 to 0.5, again and again. Software GL is quicker at this than at `fract`.
vec2 sawtooth(vec2 x) { return x - roundEven(x); }

vec3 lit_cloth() {
    float away = length((spot - vec2(0.5, 0.545)) * vec2(2.0, 1.6));
    vec3 light = middle + away * (fall + away * steeper);
    // Two threads cross here. Each swells and thins along its length, by chance.
    vec2 chance = sawtooth(floor(spot * THREADS) * 0.1031);
    vec2 along = (spot * SLUBS).yx;
    vec2 thickness = abs(sawtooth(along + chance * (along + chance * 3571.0)));
    return light * colour.rgb * (0.99 - 0.054 * (thickness.x + thickness.y));
}
"""
_BRIGHT = "void main() { pixel = vec4(lit_cloth(), 1.0); }"
_GLOOMY = """
uniform vec2 pool; // the middle of what stays lit, as a share of the width, and the gloom's depth
void main() {
    vec2 away = (spot - vec2(pool.x, 0.62)) * vec2(2.0, 1.15);
    float dark = pool.y * smoothstep(0.04, 0.95, dot(away, away));
    vec3 light = mix(vec3(1.0), vec3(0.86, 0.42, 0.2), min(1.0, dark * 1.5)) * (1.0 - dark * 0.72);
    pixel = vec4(lit_cloth() * light, 1.0);
}"""


class Glow(NamedTuple):
    """The colour of the lit cloth in its middle, at its left and right edges, and halfway there."""

    middle: Colour
    halfway: Colour
    edge: Colour


class Cloth:
    def __init__(self, ctx: ArcadeContext) -> None:
        self._bright, self._gloomy = (QuadBatch(ctx, _SHADER + main) for main in (_BRIGHT, _GLOOMY))
        self._glow: Glow | None = None
        # A shader is prepared on first use: not in mid-fight.
        self.draw(Glow(WHITE, WHITE, WHITE), WHITE, 1, 0)

    def draw(self, glow: Glow, tint: Colour, gloom: float, pool_x: float) -> None:
        """Begins a frame. `gloom`, 0 to 1, darkens all but a pool of light."""
        if glow != self._glow:
            self._light_with(glow)
        left, bottom, width, height = OPENING.grown(2)  # its edge is under the frame
        batch = self._gloomy if gloom else self._bright
        if gloom:
            batch.program["pool"] = (pool_x - left) / width, gloom
        batch.waiting += quad(left, bottom, (width, 0, 0, height), WHOLE, tint, 1)
        batch.draw(None, blend=None)

    def _light_with(self, glow: Glow) -> None:
        """Give the shaders the parabola that passes through the glow's three colours."""
        self._glow = glow
        bands = list(zip(*glow, strict=True))  # red, green and blue
        for program in (self._bright.program, self._gloomy.program):
            program["middle"] = [middle / 255 for middle in glow.middle]
            program["fall"] = [(4 * half - 3 * middle - edge) / 255 for middle, half, edge in bands]
            program["steeper"] = [
                2 * (middle + edge - 2 * half) / 255 for middle, half, edge in bands
            ]
