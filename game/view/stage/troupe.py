"""The puppets, kept ready, and how they are put on the screen among the canvas's pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import ArcadeContext
from pyglet.math import Mat4

from game.fight.data import FighterData
from game.storage.fighters import files_stamp
from game.storage.puppets import UNDERSTUDY
from game.view.kit.canvas import Canvas
from game.view.kit.style import HEIGHT, WIDTH
from game.view.puppets.puppet import Puppet
from game.view.stage.brush import Brush
from game.view.stage.lens import Lens
from game.view.unpacking import LATER_SHEETS, Unpacker, read_costume
from input_core.files.reading import BadFile

_PORTRAIT_WIDTH = 78


class Role(NamedTuple):
    puppet: Puppet
    portrait: str  # the name of a picture of their face, for the canvas


class Troupe:
    def __init__(self, ctx: ArcadeContext, unpacker: Unpacker) -> None:
        self.canvas = Canvas(ctx, unpacker)
        self.brush = Brush(ctx)
        self._unpacker, self._is_working_ahead = unpacker, False
        self._later_sheets = list(LATER_SHEETS)
        for sheet in LATER_SHEETS:  # the first step makes room, which is too slow for a frame
            self.canvas.load(sheet, at_once=False)
        self.excuses: dict[str, str] = {}  # why a fighter does not look right, by name
        self._roles: dict[tuple[str, int], Role] = {}
        self._stamps: dict[str, object] = {}  # of the files that each fighter's roles came from

    def role(self, name: str, dye: int = 0) -> Role:
        """A player's own fighter is made again if its files have changed."""
        if (stamp := files_stamp(name)) != self._stamps.get(name):
            self._stamps[name] = stamp
            self._roles = {part: role for part, role in self._roles.items() if part[0] != name}
            self.excuses.pop(name, None)
        if (name, dye) not in self._roles:
            self._roles[name, dye] = self._make_role(name, dye)
        return self._roles[name, dye]

    def get_ready(self) -> None:
        """Call it after each frame: it gets a strip of a sheet, or a puppet, ready early."""
        if not self._is_working_ahead:
            self._is_working_ahead = True
            self._unpacker.work_ahead()
        elif self._later_sheets and self._unpacker.has_ready(f"{self._later_sheets[0]}.png"):
            if self.canvas.load(self._later_sheets[0], at_once=False):
                self._later_sheets.pop(0)
        elif part := self._unpacker.finished():
            self.role(*part)

    def cast(self, fighters: Sequence[FighterData]) -> tuple[Role, Role]:
        """Each wears their side's colour, if they have it, unless the two would look alike."""
        first, second = (fighter.name for fighter in fighters)
        red = self.role(first, self._dye(first, 0))
        blue = self.role(second, dye := self._dye(second, 1))
        if red.puppet.picture_path == blue.puppet.picture_path:
            blue = self.role(second, 1 - dye)
        return red, blue

    def draw(self, puppet: Puppet, opacity: float = 1.0) -> None:
        """Over all drawn so far, with the puppet's place in design units."""
        self.look_through(None)
        puppet.draw(opacity)

    def look_through(self, lens: Lens | None) -> None:
        """Call it before drawing in world units: it also draws what is waiting on the canvas."""
        self.canvas.flush()
        (x, y), zoom = (lens.place(0, 0), lens.zoom) if lens else ((0, 0), 1)
        self.canvas.ctx.projection_matrix = Mat4.orthogonal_projection(
            -x / zoom, (WIDTH - x) / zoom, -y / zoom, (HEIGHT - y) / zoom, -1, 1
        )

    def _dye(self, name: str, side: int) -> int:
        red = self.role(name).puppet.data.build.red_dye
        return 0 if red is None else 1 - red if side else red

    def _make_role(self, name: str, dye: int) -> Role:
        try:
            costume = self._unpacker.costume(name, dye)
            if costume.fault:
                self.excuses[name] = costume.fault
        except BadFile as error:
            self.excuses[name] = str(error)
            costume = read_costume(UNDERSTUDY, dye)
        portrait = f"portrait_{name}_{dye}"
        self.canvas.add_picture(portrait, costume.face, _PORTRAIT_WIDTH)
        return Role(Puppet(costume), portrait)
