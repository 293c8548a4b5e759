"""One fight on the cloth: props, puppets, projectiles and sparks, from back to front."""

from game.fight.events import FightEvent
from game.fight.fight import SLOW_MOTION, SLOW_MOTION_TICKS, Fight
from game.fight.fighter import Fighter
from game.view.kit.canvas import Canvas
from game.view.kit.style import ease_out, ramp
from game.view.stage import props
from game.view.stage.hud import Hud
from game.view.stage.impacts import bursts
from game.view.stage.lens import Lens
from game.view.stage.sparks import Sparks
from game.view.stage.troupe import Troupe

_HALO_TICKS, _HALO_HEIGHT = 44, 230
_WASH = 0.85


class Arena:
    """It remembers only what trails behind the fight, and never writes to the fight."""

    def __init__(self, fight: Fight, troupe: Troupe) -> None:
        self.fight = fight
        self.hud = Hud(fight)
        self.sparks = Sparks()
        self.ticks = 0  # for which the fight has run
        self._troupe = troupe
        cast = troupe.cast(fight.setup.fighters)
        self._puppets = [role.puppet for role in cast]
        self.portraits = [role.portrait for role in cast]
        for puppet in self._puppets:
            puppet.cut()
        self._halo_ages = [_HALO_TICKS, _HALO_TICKS]

    def step(self, events: list[FightEvent]) -> None:
        self.ticks += 1
        self.hud.step(events)
        self.sparks.step()
        for burst in bursts(events, self.fight.fighters):
            self.sparks.add(*burst)
        supers = {event.player for event in events if event.kind == "super_flash"}
        self._halo_ages = [
            0 if player in supers else age + 1 for player, age in enumerate(self._halo_ages)
        ]

    def draw(self, canvas: Canvas, lens: Lens, gloom: float, calm: bool) -> None:
        fight = self.fight
        props.draw_props(canvas, fight, lens, gloom)
        for fighter in fight.fighters:
            self._draw_halo(canvas, fighter, lens)
        # Whoever is attacking is held nearer the cloth, so that the blow can be seen.
        for fighter in sorted(fight.fighters, key=lambda each: (bool(each.move), -each.player)):
            self._draw_fighter(canvas, fighter, lens, calm)
            canvas.ctx.flush()  # GL can draw this while Python goes on to the rest
        for projectile in fight.projectiles:
            props.draw_projectile(canvas, fight, projectile, lens)
        self.sparks.draw(canvas, lens, calm)

    def _draw_halo(self, canvas: Canvas, fighter: Fighter, lens: Lens) -> None:
        """A wheel of flame opens behind a fighter who begins a super."""
        age = self._halo_ages[fighter.player]
        if age < _HALO_TICKS:
            place = lens.place(fighter.x, fighter.y + _HALO_HEIGHT)
            size = lens.zoom * ease_out(ramp(age, -1, 12))
            alpha = 1 - ramp(age, _HALO_TICKS - 14, _HALO_TICKS)
            canvas.put("halo", *place, size, age * 2, fighter.facing, alpha=alpha)

    def _draw_fighter(self, canvas: Canvas, fighter: Fighter, lens: Lens, calm: bool) -> None:
        fight, puppet = self.fight, self._puppets[fighter.player]
        if fight.phase == "intro" and fight.round == 1:
            puppet.perform("entrance", fight.phase_ticks, fighter.x, fighter.y, fighter.facing)
        else:
            puppet.follow(fighter, self.ticks, shudder=not calm, ahead=self._between_steps())
        props.draw_in_hand(canvas, fighter, puppet.grip, lens)
        self._troupe.draw(puppet, lens, wash=_WASH)
        if fighter.mounted and fighter.prop is not None:  # in front, so that its aim can be seen
            props.draw_cannon(canvas, fight.props[fighter.prop], lens)
        props.draw_dizziness(canvas, fighter, puppet.in_world(puppet.bones["head"].at), lens)

    def _between_steps(self) -> float:
        """How far a slow KO is from one of the fighters' steps to the next."""
        fight = self.fight
        if fight.phase == "ko" and not fight.timed_out and fight.phase_ticks < SLOW_MOTION_TICKS:
            return fight.phase_ticks % SLOW_MOTION / SLOW_MOTION
        return 0
