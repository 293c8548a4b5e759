"""`python -m assets.art` bakes every picture that the game ships."""

from assets.art.puppets.sheet import bake_puppets
from assets.art.stage.bake import bake_stage
from game.storage.assets import assets_dir

print("Baking the stages, which takes a minute or two.", flush=True)
bake_stage()
print("Baking the puppets.", flush=True)
bake_puppets(assets_dir() / "fighters")
