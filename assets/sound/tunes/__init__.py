"""A tune for each stage, one for the title and the menus, and one for a deciding round."""

from assets.sound.tunes import courtyard, decider, mountain, river, title

TUNES = {
    "courtyard": courtyard,
    "river": river,
    "mountain": mountain,
    "title": title,
    "decider": decider,
}
