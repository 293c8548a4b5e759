"""How the tale looks. Importing this package registers a painter for each of its screens."""

from game.view.tale import cutscene, interlude, menus

__all__ = ["cutscene", "interlude", "menus"]
