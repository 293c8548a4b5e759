"""A figure with its picture: one strip of triangles, and another for the light behind it."""

from functools import cache
from struct import calcsize, pack

import arcade
from arcade import gl

from game.view.kit.quads import OVER
from game.view.kit.textures import MIPMAP_GLSL, Texture, upload
from game.view.puppets.figure import Figure
from game.view.puppets.strips import NUMBERS_PER_CORNER, cuttings, joined
from game.view.unpacking import Costume

LAMPLIGHT = (1.0, 0.98, 0.88)
_WASH = (1.0, 0.95, 0.8)

_VERTEX_SHADER = f"""#version 330
{MIPMAP_GLSL}
uniform WindowBlock {{ mat4 projection; mat4 view; }} window;
uniform vec4 placement;
uniform float texels_a_unit;
in vec2 corner;
in vec2 texel;
noperspective out vec2 uv;
void main() {{
    mat4 camera = window.projection * window.view;
    gl_Position = camera * vec4(placement.xy + corner * placement.zw, 0, 1);
    float pixels_a_unit = abs(camera[0][0] * placement.z) * sizes.w / 2.0;
    uv = in_mipmap(texel, texels_a_unit / pixels_a_unit);
}}
"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D sheet;
uniform vec4 light;
noperspective in vec2 uv;
out vec4 colour;
void main() { colour = texture(sheet, uv) * light; }
"""
_WASH_SHADER = """#version 330
uniform sampler2D sheet;
uniform vec4 light;
noperspective in vec2 uv;
out vec4 colour;
void main() { colour = texture(sheet, uv).r * light; }
"""


@cache
def _program(context: gl.Context, fragment_shader: str) -> gl.Program:
    return context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=fragment_shader)


class Puppet(Figure):
    """Pose it with `follow` or `perform`, then `draw` it."""

    def __init__(self, costume: Costume) -> None:
        data, size = costume.data, costume.pieces.size
        super().__init__(data, cuttings(data, costume.piece_outlines, size))
        self._silhouette_cuttings = cuttings(data, costume.silhouette_outlines, size)
        self.picture_path, self._detail = costume.path, data.detail
        self._context = context = arcade.get_window().ctx
        self._texture = upload(context, costume.pieces)
        self._silhouettes = upload(context, costume.silhouettes, blurred=True)
        self._buffer = context.buffer(
            reserve=2 * len(joined(self.strips())) * calcsize("f"), usage="stream"
        )
        layout = gl.BufferDescription(self._buffer, "2f 2f", ["corner", "texel"])
        self._geometry = context.geometry([layout], mode=gl.TRIANGLE_STRIP)
        self.draw(opacity=0, wash=0.001)  # a shader is prepared on first use: not in mid-fight

    def draw(self, opacity: float = 1, wash: float = 0) -> None:
        """Draws in world units, under the active camera.

        A `wash` of lamplight, 0 to 1, first pales what lies behind: lace on lace cannot be read.
        """
        behind = joined(self.body_strips(self._silhouette_cuttings)) if wash else []
        hide = joined(self.strips())
        self._buffer.write(pack(f"{len(behind) + len(hide)}f", *behind, *hide))
        wash_corners, hide_corners = (len(part) // NUMBERS_PER_CORNER for part in (behind, hide))
        self._context.enable(self._context.BLEND)
        self._context.blend_func = OVER
        if wash:
            self._render(_WASH_SHADER, self._silhouettes, _WASH, wash, 0, wash_corners)
        self._render(
            _FRAGMENT_SHADER, self._texture, LAMPLIGHT, opacity, wash_corners, hide_corners
        )

    def _render(
        self,
        shader: str,
        texture: Texture,
        light: tuple[float, ...],
        opacity: float,
        first: int,
        corners: int,
    ) -> None:
        program = _program(self._context, shader)
        texture.use(program)
        program["texels_a_unit"] = self._detail
        program["placement"] = self.placement
        program["light"] = (*(part * opacity for part in light), opacity)
        self._geometry.render(program, first=first, vertices=corners)
