"""Filmstrips of every reaction, special and super, to be looked at.

    python -m tests.window.tour.filmstrips FOLDER [WORD...]

Only the strips with one of the words in their names are made, such as `tiger` or `reaction`. The
words `calm` and `bare` turn on "Less shake and flash", and leave out the HUD and the numbers.
"""

import sys
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from game.storage.fighters import fighter_names, load_fighter
from game.view.screenshot import Renderer

AROUND_A_BLOW = (-3, 1, 7, 15, 22)
WHOLE, CLOSE = (28, 30, 1252, 666), (250, 110, 1030, 666)  # parts of the screen


class Strip(NamedTuple):
    """A script, and the ticks to show, counted from the first event of one of these kinds."""

    lines: str
    ticks: tuple = AROUND_A_BLOW
    kinds: tuple = ("hit", "blocked")
    area: tuple = CLOSE


REACTIONS = {
    "head_light": "20 p1 do P",
    "head_medium": "20 p1 do K",
    "head_heavy": "sides swapped\n20 p2 do H",
    "body_light": "20 p1 do 2P",
    "body_heavy": "20 p1 do H",
    "legs": "20 p1 do 2K",
    "legs_swept": "20 p1 do 2H",
    "overhead": "20 p1 hold 8 4\n52 p1 do H",
    "crouching_light": "5 p2 hold 2 90\n20 p1 do 2P",
    "crouching_heavy": "5 p2 hold 2 90\n20 p1 do H",
    "counter": "20 p1 do K\n22 p2 do H",
    "projectile": "2 p1 hold 4 60\n70 p1 do 236P",
    "guard_light": "20 p1 do P\n23 p2 hold 4 40",
    "guard_heavy": "20 p1 do H\n28 p2 hold 4 40",
    "guard_low": "5 p2 hold 1 90\n20 p1 do 2H",
    "throw": "20 p1 do THROW",
}


def special(fighter, move):
    """The move, by the Special button, against the same fighter."""
    back_off = "2 p1 hold 4 50\n" if move.shot else "2 p1 hold 4 12\n" if move.travel else ""
    lines = f"fighters {fighter} {fighter}\ndistance close\nmeter 100 0\n{back_off}"
    lines += f"60 p1 hold {move.shortcut}SPECIAL 2"
    length = move.grab.carry[-1].at + 12 if move.grab else move.ticks + 8
    if move.kind == "super":
        ticks = (4, 20, *(34 + (length + 10) * number // 9 for number in range(10)))
        return Strip(lines, ticks, ("super_flash",), WHOLE)
    return Strip(lines, tuple(4 + (length - 8) * number // 4 for number in range(5)), ("move",))


def strips():
    found = {
        f"reaction_{name}": Strip(f"distance close\n{lines}") for name, lines in REACTIONS.items()
    }
    for fighter in fighter_names():
        for move in load_fighter(fighter).moves.values():
            if move.shortcut:
                found[f"{move.kind}_{fighter}_{move.name}"] = special(fighter, move)
    shot = "fighters ox crane\ndistance 600\nmeter 50 0\n10 p2 do SPECIAL\n28 p1 do K+H"
    found["defence_turn"] = Strip(shot, (-6, 1, 6, 14, 24), ("repel",), WHOLE)
    push = "distance close\nmeter 50 0\n2 p1 hold 1 40\n10 p2 do P\n22 p1 do K+H"
    found["defence_push"] = Strip(push, (-3, 1, 9, 14, 24), ("repel",))
    ticks = -3, 1, 8, 20, 36, 48, 58, 68, 80, 96, 130, 170
    found["ko"] = Strip("distance close\nhealth 1000 1\n20 p1 do K", ticks, ("ko",), WHOLE)
    return found


def film(strip, calm=False, bare=False):
    script = parse_script(
        f"{strip.lines}\nset less_shake_and_flash {str(calm).lower()}\nend 300", "strip"
    )
    runner, moments = Runner(script), []

    def note():
        app = runner.run.app
        if any(event.kind in strip.kinds for event in app.happened.fight_events):
            moments.append(app.now)

    runner.play(note)
    runner, frames = Runner(script), []
    renderer = Renderer(runner.run.app)

    def shoot():
        app = runner.run.app
        tick = app.now - moments[0]
        if tick > strip.ticks[-1]:
            return
        renderer.follow(app.happened)
        for painter in renderer.theatre._painters.values():
            painter.shows_hud = not bare
        if tick in strip.ticks:
            frames.append(renderer.picture().crop(strip.area))
            if not bare:
                ImageDraw.Draw(frames[-1]).text((8, 150), str(tick), "black", font_size=28)
        elif tick + 4 > strip.ticks[0]:  # so that plumes and sleeves trail as they do in play
            renderer.theatre.draw((16, 9))

    runner.play(shoot)
    return paste_up(frames)


def paste_up(frames):
    columns = len(frames) if len(frames) <= 6 else 4
    width = 2000 // columns
    height = width * frames[0].height // frames[0].width
    sheet = Image.new("RGB", (width * columns, height * -(-len(frames) // columns)))
    for number, frame in enumerate(frames):
        small = frame.resize((width - 2, height - 2), Image.Resampling.LANCZOS)
        sheet.paste(small, (number % columns * width, number // columns * height))
    return sheet


if __name__ == "__main__":
    folder, *words = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    wanted = set(words) - {"calm", "bare"}
    for name, strip in strips().items():
        if not wanted or any(word in name for word in wanted):
            film(strip, "calm" in words, "bare" in words).save(Path(folder, f"{name}.png"))
