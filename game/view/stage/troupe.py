"""The puppets, kept ready, and how they are put on the screen among the canvas's pictures."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import ArcadeContext
from pyglet.math import Mat4

from game.fight.data import FighterData
from game.storage.fighters import files_stamp
from game.storage.files import BadFile
from game.view.kit.canvas import Canvas
from game.view.kit.style import HEIGHT, WIDTH
from game.view.puppets.puppet import Puppet
from game.view.stage.lens import Lens
from game.view.unpacking import Unpacker, read_costume

UNDERSTUDY = "crane"  # plays any fighter whose own puppet is missing or cannot be read
_PORTRAIT_WIDTH = 78


class Role(NamedTuple):
    puppet: Puppet
    portrait: str  # the name of a picture of their face, for the canvas


class Troupe:
    def __init__(self, ctx: ArcadeContext, unpacker: Unpacker) -> None:
        self.canvas = Canvas(ctx, unpacker)
        self._unpacker = unpacker
        self.excuses: dict[str, str] = {}  # why the understudy plays a fighter, by name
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
        """Call it each frame: it makes one more puppet before it is needed."""
        if part := self._unpacker.finished():
            self.role(*part)

    def cast(self, fighters: Sequence[FighterData]) -> tuple[Role, Role]:
        """The second player takes the other dye when the two would look alike."""
        first, second = (self.role(fighter.name) for fighter in fighters)
        if first.puppet.picture_path == second.puppet.picture_path:
            second = self.role(fighters[1].name, 1)
        return first, second

    def draw(
        self, puppet: Puppet, lens: Lens | None = None, opacity: float = 1.0, wash: float = 0.0
    ) -> None:
        """Over all drawn so far. With no lens, the puppet's place is in design units."""
        self.canvas.flush()
        (x, y), zoom = (lens.place(0, 0), lens.zoom) if lens else ((0, 0), 1)
        self.canvas.ctx.projection_matrix = Mat4.orthogonal_projection(
            -x / zoom, (WIDTH - x) / zoom, -y / zoom, (HEIGHT - y) / zoom, -1, 1
        )
        puppet.draw(opacity, wash)

    def _make_role(self, name: str, dye: int) -> Role:
        try:
            costume = self._unpacker.costume(name, dye)
        except BadFile as error:
            self.excuses[name] = str(error)
            costume = read_costume(UNDERSTUDY, dye)
        portrait = f"portrait_{name}_{dye}"
        self.canvas.add_picture(portrait, costume.face, _PORTRAIT_WIDTH)
        return Role(Puppet(costume), portrait)
