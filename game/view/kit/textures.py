"""Textures that keep their mipmaps beside the whole picture, for a vertex shader to choose from.

GL would choose a mipmap afresh for every pixel, which is a fifth of software GL's work. Pictures
here are flat, so one choice serves a whole triangle.
"""

from typing import NamedTuple

from arcade import gl
from pyglet.gl import GL_VIEWPORT, GLint, glGetIntegerv

from game.jobs import Job, finish
from game.view.unpacking import MIPMAP_GAP, Pixels

# `in_mipmap` moves a spot on the whole picture to the mipmap that has about one to two texels a
# pixel: any more shimmers, and any fewer blurs.
MIPMAP_GLSL = f"""
uniform sampler2D sheet;
uniform vec4 sizes; // the whole picture's width and height, its last mipmap, the viewport's width
vec2 in_mipmap(vec2 spot, float texels_a_pixel) {{
    vec2 whole_size = sizes.xy;
    float level = clamp(floor(log2(max(texels_a_pixel, 1.0)) + 0.1), 0.0, sizes.z);
    float shrink = 1.0 / float(1 << int(level));
    float top = floor(whole_size.y * (1.0 - 2.0 * shrink)) + {MIPMAP_GAP} * (level - 1.0);
    vec2 corner = level == 0.0 ? vec2(0.0) : vec2(whole_size.x + {MIPMAP_GAP}, top);
    return (corner + spot * whole_size * shrink) / vec2(textureSize(sheet, 0));
}}"""

_STRIP_BYTES = 2**21
_viewport = (GLint * 4)()


class Texture(NamedTuple):
    texels: gl.Texture2D
    size: tuple[int, int]  # of the whole picture
    mipmaps: int
    exact_widths: tuple[int, ...] = ()  # of viewports in which each texel falls on one pixel

    def use(self, program: gl.Program) -> None:
        """For a program that includes `MIPMAP_GLSL`."""
        self.texels.use(0)
        glGetIntegerv(GL_VIEWPORT, _viewport)  # in real pixels, however the desktop is scaled
        width = _viewport[2]
        program["sizes"] = *self.size, self.mipmaps, width
        if self.exact_widths:  # filtering would change nothing there, and doubles the work
            smoothing = gl.NEAREST if width in self.exact_widths else gl.LINEAR
            if self.texels.filter != (smoothing, smoothing):
                self.texels.filter = smoothing, smoothing


def upload(ctx: gl.Context, pixels: Pixels, blurred: bool = False) -> Texture:
    return finish(fill(reserve(ctx, pixels.size_with_mipmaps, pixels.components, blurred), pixels))


def reserve(
    ctx: gl.Context, size: tuple[int, int], components: int, blurred: bool = False
) -> gl.Texture2D:
    """A `blurred` picture looks the same with no filtering, which halves software GL's work."""
    smoothing = gl.NEAREST if blurred else gl.LINEAR
    return ctx.texture(
        size,
        components=components,
        wrap_x=gl.CLAMP_TO_EDGE,
        wrap_y=gl.CLAMP_TO_EDGE,
        filter=(smoothing, smoothing),
    )


def fill(texels: gl.Texture2D, pixels: Pixels) -> Job[Texture]:
    """Sends the pixels, a strip in each step."""
    width, height = pixels.size_with_mipmaps
    row_bytes = width * pixels.components
    rows = _STRIP_BYTES // row_bytes
    for top in range(0, height, rows):
        strip = pixels.data[top * row_bytes : (top + rows) * row_bytes]
        texels.write(strip, viewport=(0, top, width, len(strip) // row_bytes))
        yield
    return Texture(texels, pixels.size, pixels.mipmaps)
