"""Textured rectangles, gathered as bytes and drawn in one call.

Arcade's `draw_*` functions cost one GL call each, and sprites must be kept between frames. Packing
a rectangle here takes about a microsecond, so a screen can simply be drawn afresh from its state.
"""

from array import array
from struct import Struct

from arcade import ArcadeContext, gl

from game.view.kit.style import HEIGHT, WIDTH, Colour
from game.view.kit.textures import MIPMAP_GLSL, Texture

# A corner and two edges; the texture's left, bottom, right and top; the tint; a letter's swell.
_QUAD = Struct("15f")
_CORNERS = 4
_QUAD_BYTES = _QUAD.size * _CORNERS
_CAPACITY = 4096

Area = tuple[float, float, float, float]
Blend = tuple[int, int]
OVER: Blend = gl.ONE, gl.ONE_MINUS_SRC_ALPHA  # pictures are premultiplied
SHADOW: Blend = gl.DST_COLOR, gl.ONE_MINUS_SRC_ALPHA  # light through hide: it can only darken

# `noperspective` saves a division for each pixel: everything here is flat.
_VERTEX = f"""#version 330
{MIPMAP_GLSL}
in vec2 origin; in vec4 edges; in vec4 area; in vec4 tint; in float swell;
noperspective out vec2 spot; flat out vec4 colour; flat out float edge;
void main() {{
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec2 place = origin + edges.xy * corner.x + edges.zw * corner.y;
    gl_Position = vec4(place / vec2({WIDTH}, {HEIGHT}) * 2.0 - 1.0, 0.0, 1.0);
    vec2 texels = abs(area.zw - area.xy) * sizes.xy;
    vec2 pixels = max(vec2(length(edges.xy), length(edges.zw)) * sizes.w / {WIDTH}.0, 0.001);
    spot = mix(area.xy, area.zw, corner);
    if (sizes.z > 0.0) spot = in_mipmap(spot, max(texels.x / pixels.x, texels.y / pixels.y));
    colour = vec4(tint.rgb / 255.0, 1.0) * tint.a;
    edge = 0.5 - swell;
}}"""

PICTURE_SHADER = """#version 330
uniform sampler2D sheet;
noperspective in vec2 spot; flat in vec4 colour; out vec4 pixel;
void main() { pixel = texture(sheet, spot) * colour; }"""

FILL_SHADER = """#version 330
flat in vec4 colour; out vec4 pixel;
void main() { pixel = colour; }"""

# A shape is all that lies within 1 of the spot 0,0. Reading no texture halves its cost.
SHAPE_SHADER = """#version 330
noperspective in vec2 spot; flat in vec4 colour; out vec4 pixel;
void main() {
    vec2 slope = vec2(dFdx(spot.y), dFdy(spot.y));
    float radius = inversesqrt(dot(slope, slope) + 1e-10); // in pixels
    pixel = colour * clamp((1.0 - length(spot)) * radius + 0.5, 0.0, 1.0);
}"""

# The sheet holds the distance to a letter's outline, so one sheet is sharp at every size.
LETTER_SHADER = """#version 330
uniform sampler2D sheet;
noperspective in vec2 spot; flat in vec4 colour; flat in float edge; out vec4 pixel;
void main() {
    float depth = texture(sheet, spot).r;
    pixel = colour * clamp((depth - edge) / max(fwidth(depth) * 0.8, 0.001) + 0.5, 0.0, 1.0);
}"""


def quad(
    x: float, y: float, edges: Area, area: Area, tint: Colour, alpha: float, swell: float = 0.0
) -> bytes:
    """All four corners carry the same figures; the vertex shader tells them apart."""
    return _QUAD.pack(x, y, *edges, *area, *tint, alpha, swell) * _CORNERS


class QuadBatch:
    def __init__(self, ctx: ArcadeContext, fragment_shader: str) -> None:
        self.waiting = bytearray()
        self._ctx = ctx
        self.program = ctx.program(vertex_shader=_VERTEX, fragment_shader=fragment_shader)
        self._buffer = ctx.buffer(reserve=_QUAD_BYTES, usage="stream")
        firsts = range(0, _CAPACITY * _CORNERS, _CORNERS)
        triangles = array("I", [first + step for first in firsts for step in (0, 1, 2, 2, 1, 3)])
        layout = gl.BufferDescription(
            self._buffer, "2f 4f 4f 4f 1f", ["origin", "edges", "area", "tint", "swell"]
        )
        self._geometry = ctx.geometry([layout], ctx.buffer(data=triangles), mode=gl.TRIANGLES)

    def draw(self, texture: Texture | None, blend: Blend | None) -> None:
        """Draws what is waiting. With no blend it replaces the screen's pixels, which is faster."""
        if not self.waiting:
            return
        if texture:
            texture.use(self.program)
        if blend:
            self._ctx.enable(self._ctx.BLEND)
            self._ctx.blend_func = blend
        else:
            self._ctx.enable_only()
        for start in range(0, len(self.waiting), _CAPACITY * _QUAD_BYTES):
            # Arcade makes a new ctypes class for each length of anything but `bytes`.
            data = bytes(self.waiting[start : start + _CAPACITY * _QUAD_BYTES])
            self._buffer.orphan(size=len(data))  # fresh storage, so as not to wait for the GPU
            self._buffer.write(data)
            self._geometry.render(self.program, vertices=len(data) // _QUAD_BYTES * 6)
        self.waiting.clear()
