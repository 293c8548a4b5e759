"""Makes the pictures in docs/images: `python -m tests.window.pictures`."""

from pathlib import Path

from PIL import Image, ImageChops

from game.scripting.parse.script import load_script
from game.scripting.play.runner import Runner
from game.view.screenshot import Renderer
from tests.people.on_screen import OnScreen
from tests.window.tour import STOPS

FOLDER = Path(__file__).parents[2] / "docs" / "images"
SCRIPT = FOLDER / "fight.script"
STILLS = {"select": "select", "dojo": "dojo", "lab": "lab_stick"}  # and the tour's stop for each
STILL_TICK = 318  # of the script
FILM_SIZE, FILM_COLOURS, TICKS_A_FRAME = (576, 324), 128, 4
UNNOTICED = 15  # a change in a pixel, of 255


def film():
    """The script's frames, and one of them at full size."""
    runner, frames, stills = Runner(load_script(SCRIPT)), [], []
    app = runner.run.app
    renderer = Renderer(app)

    def shoot():
        renderer.follow(app.happened)
        if app.now % TICKS_A_FRAME == 0:
            frames.append(renderer.picture().resize(FILM_SIZE, Image.Resampling.BOX))
        if app.now == STILL_TICK:
            stills.append(renderer.picture())

    runner.play(shoot)
    if failures := runner.failures():
        raise SystemExit("\n".join(failures))
    return frames, stills[0]


def save_gif(frames, path):
    """A GIF stores only the pixels that change, so those that barely do are left as they were."""
    samples = frames[::12]
    strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for place, frame in enumerate(samples):
        strip.paste(frame, (0, FILM_SIZE[1] * place))
    sparse = strip.resize((strip.width // 4, strip.height // 4), Image.Resampling.NEAREST)
    palette = sparse.quantize(FILM_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=8)
    held, reduced = frames[0], []
    for frame in frames:
        red, green, blue = ImageChops.difference(frame, held).split()
        change = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        held = Image.composite(frame, held, change.point(lambda level: 255 * (level > UNNOTICED)))
        reduced.append(held.quantize(palette=palette, dither=Image.Dither.NONE))
    milliseconds = round(1000 * TICKS_A_FRAME / 60, -1)  # a GIF counts in hundredths
    reduced[0].save(path, save_all=True, append_images=reduced[1:], duration=milliseconds, loop=0)


def save_png(picture, path):
    """Five bits a colour halve the file, and the weave of the cloth hides the steps."""
    picture.point(lambda level: min(255, (level + 4) // 8 * 8)).save(path, optimize=True)


def main():
    frames, still = film()
    save_gif(frames, FOLDER / "fight.gif")
    save_png(still, FOLDER / "fight.png")
    for name, stop in STILLS.items():
        STOPS[stop](people := OnScreen())
        save_png(people.renderer.picture(), FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
