"""`python -m assets.art.prompts` bakes the button pictures that `input_core` ships."""

from assets.art.prompts.keys import keycaps
from assets.art.prompts.mouse import mouse_pictures
from assets.art.prompts.pads import direction_pictures, pad_pictures
from input_core.prompts.pictures import FOLDER

for old in FOLDER.glob("*.png"):
    old.unlink()
for name, canvas in (*keycaps(), *mouse_pictures(), *pad_pictures(), *direction_pictures()):
    canvas.save(FOLDER / f"{name}.png")
