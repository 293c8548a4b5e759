"""`python -m assets.art` bakes every picture that the game ships."""

from assets.art.puppets.sheet import bake_puppets
from assets.art.stage.bake import bake_stage
from game.storage.assets import assets_dir

bake_stage()
bake_puppets(assets_dir() / "fighters")
