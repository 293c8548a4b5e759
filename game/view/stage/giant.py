"""The giant shadow: black, with a burning eye, in a night that lifts as it weakens."""

from game.fight.data import FULL_HEALTH
from game.fight.fight import Fight
from game.storage.fighters import GIANT
from game.view.kit.canvas import Canvas
from game.view.kit.cloth import Glow
from game.view.kit.style import ease_out, mix, ramp
from game.view.puppets.puppet import Look
from game.view.stage.actor import Actor
from game.view.stage.lens import Lens
from game.view.stage.looks import StageLook

SIZE = 2.0  # its boxes, in `assets/tale/giant`, are for a puppet of this size
_BEATEN_SIZE = 0.6
_GROWS, _SHRINKS = (44, 110), (84, 150)  # ticks of the first intro, and of the last KO
_BLACK, _RIM = (14, 4, 26), (255, 196, 84)
_EYE = 29 + 60j  # on Monkey's head
_NIGHT = Glow(middle=(255, 226, 160), halfway=(206, 146, 190), edge=(54, 44, 134))
_DAWN = Glow(middle=(255, 240, 170), halfway=(255, 128, 60), edge=(150, 22, 44))


def weakness(fight: Fight) -> float:
    """The share that the giant has lost of all its health, in every round that it must lose."""
    in_this_round = 0 if fight.round_winner == 0 else 1 - fight.fighters[1].health / FULL_HEALTH
    return min(1.0, (fight.wins[0] + in_this_round) / fight.setup.rounds_to_win)


def in_its_light(look: StageLook, fight: Fight) -> StageLook:
    """The stage as it looks in this fight. Only a giant changes it."""
    if fight.setup.fighters[1].name != GIANT:
        return look
    colours = (mix(night, dawn, weakness(fight)) for night, dawn in zip(_NIGHT, _DAWN, strict=True))
    return look._replace(glow=Glow(*colours))


class Giant(Actor):
    """Monkey grows into it as the match begins, and is left very small if he loses."""

    @property
    def size(self) -> float:
        small = _BEATEN_SIZE if self._fight.winner == 0 else 1
        return small + (SIZE - small) * self._looming()

    def look(self, ink: float) -> Look:
        """A blow darkens any other puppet. This one it lights up, and Monkey shows through."""
        shade = max(ink, 0.94 - 0.55 * self.shade.depth) * self._looming()
        return super().look(ink)._replace(rim=_RIM, shade=shade, shade_colour=_BLACK)

    def draw_eye(self, canvas: Canvas, lens: Lens) -> None:
        """It flares while the giant attacks, as a warning."""
        head = self.puppet.bones["head"]
        eye, facing = self.puppet.in_world(head.carry(_EYE)), self.fighter.facing
        x, y = lens.place(eye.real, eye.imag)
        size = lens.zoom * self._looming() * (1.5 if self.fighter.move else 1)
        canvas.put("burning_eye", x, y, size, head.angle, facing, alpha=bool(self.fighter.health))

    def _looming(self) -> float:
        """1 while it is the giant, and 0 while it is only Monkey."""
        fight = self._fight
        if fight.phase == "intro" and fight.round == 1:
            return ease_out(ramp(fight.phase_ticks, *_GROWS))
        if fight.winner == 0:
            return 1 - ramp(fight.phase_ticks, *_SHRINKS) if fight.phase == "ko" else 0
        return 1
