"""`python -m assets.art.puppets` bakes every puppet's pictures into its fighter's folder."""

from assets.art.puppets.sheet import bake_puppets
from game.storage.assets import assets_dir

bake_puppets(assets_dir() / "fighters")
