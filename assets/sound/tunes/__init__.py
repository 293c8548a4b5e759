"""A tune for each stage."""

from assets.sound.tunes import courtyard, mountain, river

TUNES = {"courtyard": courtyard, "river": river, "mountain": mountain}
