"""A figure with its picture: one strip of triangles, and another for the light behind it."""

from functools import cache
from struct import calcsize, pack
from typing import NamedTuple

import arcade
from arcade import gl

from game.view.kit.quads import OVER
from game.view.kit.style import INK, Colour, mix
from game.view.kit.textures import MIPMAP_GLSL, Texture, upload
from game.view.puppets.figure import Figure
from game.view.puppets.strips import NUMBERS_PER_CORNER, Strip, cuttings, joined
from game.view.unpacking import Costume

LAMPLIGHT = (1.0, 0.98, 0.88)
_WASH = (255, 242, 204)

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
uniform vec4 light, dye;
noperspective in vec2 uv;
out vec4 colour;
void main() {
    vec4 hide = texture(sheet, uv);
    colour = hide * light + hide.a * dye;
}
"""
_WASH_SHADER = """#version 330
uniform sampler2D sheet;
uniform vec4 light, dye; // within the silhouette, and on its soft rim
noperspective in vec2 uv;
out vec4 colour;
void main() {
    float cover = texture(sheet, uv).r;
    colour = mix(dye, light, cover * cover) * cover;
}
"""


class Look(NamedTuple):
    """How a puppet is lit in a fight."""

    wash: float = 0  # lamplight that pales what lies behind it: lace on lace cannot be read
    rim: Colour = _WASH  # the edge of the wash
    shade: float = 0  # 1 hides all of its pattern under one flat colour
    shade_colour: Colour = INK
    rods: bool = True
    washes_trailers: bool = False  # plumes and sleeves nearly double the wash's cost


class Silhouette(NamedTuple):
    """A puppet's outline as it once stood, kept to be drawn later."""

    corners: bytes
    placement: tuple[float, float, float, float]


_PLAIN = Look()
_CORNER_BYTES = NUMBERS_PER_CORNER * calcsize("f")


def _premultiplied(colour: Colour, opacity: float) -> tuple[float, ...]:
    return (*(part / 255 * opacity for part in colour), opacity)


def _packed(strips: list[Strip]) -> bytes:
    numbers = joined(strips)
    return pack(f"{len(numbers)}f", *numbers)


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
        self.draw(0, Look(wash=0.001))  # a shader is prepared on first use: not in mid-fight

    def silhouette(self) -> Silhouette:
        return Silhouette(_packed(self.body_strips(self._silhouette_cuttings)), self.placement)

    def draw(self, opacity: float = 1, look: Look = _PLAIN) -> None:
        """Draws in world units, under the active camera."""
        behind = b""
        if look.wash:
            behind = _packed(self.body_strips(self._silhouette_cuttings, look.washes_trailers))
        hide = _packed(self.strips() if look.rods else self.body_strips(self._cuttings))
        self._write(behind + hide)
        if behind:
            program = self._use(_WASH_SHADER, self._silhouettes, self.placement)
            program["light"] = _premultiplied(mix(_WASH, (0, 0, 0), look.shade**3), look.wash)
            program["dye"] = _premultiplied(look.rim, look.wash)
            self._geometry.render(program, vertices=len(behind) // _CORNER_BYTES)
        program = self._use(_FRAGMENT_SHADER, self._texture, self.placement)
        program["light"] = (*(part * opacity * (1 - look.shade) for part in LAMPLIGHT), opacity)
        program["dye"] = (*_premultiplied(look.shade_colour, opacity * look.shade)[:3], 0)
        first, corners = len(behind) // _CORNER_BYTES, len(hide) // _CORNER_BYTES
        self._geometry.render(program, first=first, vertices=corners)

    def draw_silhouette(self, silhouette: Silhouette, colour: Colour, opacity: float) -> None:
        self._write(silhouette.corners)
        program = self._use(_WASH_SHADER, self._silhouettes, silhouette.placement)
        program["light"] = program["dye"] = _premultiplied(colour, opacity)
        self._geometry.render(program, vertices=len(silhouette.corners) // _CORNER_BYTES)

    def _write(self, corners: bytes) -> None:
        self._buffer.orphan(size=len(corners))  # fresh storage, so as not to wait for the GPU
        self._buffer.write(corners)

    def _use(self, shader: str, texture: Texture, placement: tuple[float, ...]) -> gl.Program:
        self._context.enable(self._context.BLEND)
        self._context.blend_func = OVER
        program = _program(self._context, shader)
        texture.use(program)
        program["texels_a_unit"] = self._detail
        program["placement"] = placement
        return program
