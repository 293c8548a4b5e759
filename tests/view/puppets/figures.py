"""Puppets with no window, and what of them would be drawn."""

from functools import cache

from game.fight.fighter import Fighter
from game.storage.assets import assets_dir
from game.storage.fighters import fighter_folder, load_fighter
from game.storage.puppets import load_picture, load_puppet
from game.view.puppets.figure import Figure
from game.view.puppets.outlines import Outline
from game.view.puppets.rig import STAFF_LENGTH, spin
from game.view.puppets.strips import cuttings

FIGHTERS = sorted(path.parent.name for path in assets_dir().glob("fighters/*/fighter.toml"))
PUPPETS = sorted(path.parent.name for path in assets_dir().glob("fighters/*/puppet.toml"))


@cache
def puppet(name):
    return load_puppet(fighter_folder(name))


@cache
def picture(name, dye=0):
    return load_picture(puppet(name), dye)


def figure(name):
    """Its pieces are whole rectangles."""
    data = puppet(name)
    whole = {part: Outline.whole(piece) for part, piece in data.pieces.items()}
    return Figure(data, cuttings(data, whole, picture(name).size))


def fighter(name, **state):
    assert fighter_folder(name).is_relative_to(assets_dir())
    return Fighter(**{"data": load_fighter(name), "player": 0, "x": 0, "facing": 1} | state)


def drawn_points(name, posed, bone):
    """World points where a bone's piece has hide, found from its strip and the baked picture."""
    if bone == "staff" and posed.wields_own_staff:
        _, butt, tip = (middle(strip) for strip in posed.staff_strips())
        return [posed.in_world(butt + (tip - butt) * step / 60) for step in range(61)]
    if bone == "staff":  # the stage draws it from the grip
        x, y, angle = posed.grip
        return [complex(x, y) + spin(angle) * along for along in range(0, STAFF_LENGTH + 1, 5)]
    cutting = posed._cuttings[posed._piece_on(bone)]
    strip, sheet = cutting.pinned(posed.bones[bone]), picture(name)
    top_left, top_right, bottom_left = (complex(*strip[at : at + 2]) for at in (0, 4, 8))
    (left, top), (right, bottom) = strip[2:4], strip[14:16]
    shares = [(step + 0.5) / 12 for step in range(12)]
    return [
        posed.in_world(top_left + (top_right - top_left) * across + (bottom_left - top_left) * down)
        for across in shares
        for down in shares
        if _is_hide(sheet, left + (right - left) * across, top + (bottom - top) * down)
    ]


def middle(strip):
    return sum(complex(*strip[at : at + 2]) for at in range(0, 16, 4)) / 4


def _is_hide(sheet, u, v):
    return sheet.getpixel((int(u * sheet.width), int(v * sheet.height)))[3] > 128
