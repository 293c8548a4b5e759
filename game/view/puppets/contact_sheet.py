"""Draws every move and state of a fighter on one sheet, for whoever is making a puppet.

python -m game.view.puppets.contact_sheet crane crane.png --boxes
"""

import argparse
from collections.abc import Iterator
from pathlib import Path

import arcade
from PIL import Image, ImageDraw, ImageFont

from game.fight.data import Box
from game.fight.fighter import Fighter
from game.storage.fighters import fighter_folder, load_fighter
from game.storage.outputs import refuse_to_replace, write_output
from game.storage.puppets import load_puppet
from game.view.puppets.puppet import Puppet
from game.view.puppets.rehearsal import Scene, scenes
from game.view.puppets.rig import STAFF_LENGTH, spin
from game.view.unpacking import read_costume
from input_core.files.reading import BadFile
from input_core.wording import nearest

_VIEW = Box(-300, -30, 410, 580)  # about the fighter's feet, with room above for a caption
_CLOTH, _INK, _HIT, _HURT = (255, 232, 178), (40, 20, 20), (230, 0, 0), (0, 90, 230)
_MAKER = "contact_sheet"
_COLUMNS = 8
_CAPTION_SIZE = 14


def main() -> None:
    parser = argparse.ArgumentParser(description="Draw a fighter's moves and states.")
    parser.add_argument("fighter")
    parser.add_argument("picture", type=Path, help="the PNG file to write")
    parser.add_argument("--boxes", action="store_true", help="show hit and hurt boxes")
    parser.add_argument("--dye", type=int, choices=(0, 1), default=0)
    parser.add_argument("--only", nargs="+", metavar="NAME", help="just these moves and states")
    parser.add_argument("--percent", type=int, choices=range(20, 151), default=50, metavar="20-150")
    parser.add_argument("--force", action="store_true", help="replace a file made in another way")
    options = parser.parse_args()
    try:
        if not options.force:
            refuse_to_replace(options.picture, _MAKER)
        folder = fighter_folder(options.fighter)
        known = scenes(load_fighter(options.fighter), load_puppet(folder))
        for name in options.only or ():
            if name not in known:
                parser.error(f"no move or state is called '{name}'{nearest(name, known)}")
        size = (_VIEW.right - _VIEW.left, _VIEW.top - _VIEW.bottom)
        width, height = (side * options.percent // 100 for side in size)
        window = arcade.Window(width, height, visible=False, antialiasing=False)
        puppet = Puppet(read_costume(options.fighter, options.dye))
        cells = [
            cell
            for name in options.only or known
            for cell in _photograph(window, puppet, name, known[name], options.boxes)
        ]
        write_output(options.picture, _paste_up(cells), _MAKER)
    except (BadFile, OSError) as error:
        parser.exit(2, f"{error}\n")


def _photograph(
    window: arcade.Window, puppet: Puppet, name: str, scene: Scene, boxes: bool
) -> Iterator[Image.Image]:
    """Plays the whole scene, so that plumes and sleeves are caught as they really trail."""
    view = arcade.LRBT(_VIEW.left, _VIEW.right, _VIEW.bottom, _VIEW.top)
    for tick, fighter in enumerate(scene.fighters):
        if scene.animation:
            puppet.perform(scene.animation, tick, 0, 0)
        else:
            puppet.follow(fighter, tick)
        if tick not in scene.captions:
            continue
        window.clear((*_CLOTH, 255))
        with arcade.Camera2D(position=(fighter.x, fighter.y), projection=view).activate():
            arcade.draw_line(fighter.x + _VIEW.left, 0, fighter.x + _VIEW.right, 0, _INK)
            _draw_fighter(puppet, fighter, boxes and not scene.animation)
        cell = arcade.get_image().convert("RGB")
        font = ImageFont.load_default(min(_CAPTION_SIZE, cell.width // 16))
        ImageDraw.Draw(cell).text((6, 4), f"{name} {tick} {scene.captions[tick]}", _INK, font)
        yield cell


def _draw_fighter(puppet: Puppet, fighter: Fighter, boxes: bool) -> None:
    if fighter.holding:
        x, y, angle = puppet.grip
        staff = STAFF_LENGTH * spin(angle)
        butt, tip = complex(x, y) - staff / 3, complex(x, y) + staff
        arcade.draw_line(butt.real, butt.imag, tip.real, tip.imag, _INK, 8)
    puppet.draw()
    if boxes:
        striking = [*fighter.hit_boxes(), fighter.grab_box()]
        for colour, group in ((_HURT, [fighter.body_box()]), (_HIT, striking)):
            for box in filter(None, group):
                arcade.draw_lrbt_rectangle_outline(
                    box.left, box.right, box.bottom, box.top, colour, 3
                )


def _paste_up(cells: list[Image.Image]) -> Image.Image:
    width, height = cells[0].size
    columns = min(_COLUMNS, len(cells))
    sheet = Image.new("RGB", (width * columns, height * -(-len(cells) // columns)), _CLOTH)
    for number, cell in enumerate(cells):
        sheet.paste(cell, (number % columns * width, number // columns * height))
    return sheet


if __name__ == "__main__":
    main()
