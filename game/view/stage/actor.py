"""One fighter on the cloth: their puppet, how they take a blow, and their moves' effects."""

from game.fight.data import Move, Weight
from game.fight.fight import SLOW_MOTION, SLOW_MOTION_TICKS, Fight
from game.fight.fighter import Fighter, FighterState
from game.storage.puppet_data import Effect
from game.view.kit.canvas import Canvas
from game.view.kit.style import INK, ramp
from game.view.puppets.attacks import blows
from game.view.puppets.puppet import Look, Puppet
from game.view.puppets.reactions import Reaction
from game.view.stage import auras
from game.view.stage.effects import SIDE_COLOURS, colour_of, effect_of
from game.view.stage.lens import Lens
from game.view.stage.shade import Shade
from game.view.stage.spacing import room_wanted
from game.view.stage.trails import Trails

_WASH = 0.88
_SHADES = {"light": 0.5, "medium": 0.63, "heavy": 0.74}
_SHADE_COLOURS = (74, 10, 12), (10, 20, 74)  # each side's colour, nearly black
_SPACING_EASE = 0.3  # the share of the remaining distance that is covered on each tick
_SWING = 4  # ticks before a blow from which the limb leaves a trail
_AURA_FADE = 7  # ticks


class Actor:
    """Keeps a puppet in step with its fighter.

    `calm` is the option for less shake and flash. `true_place` turns off `spacing`.
    """

    def __init__(self, fight: Fight, side: int, puppet: Puppet) -> None:
        self.side, self.puppet = side, puppet
        self.reaction: Reaction | None = None
        self.shade = Shade()
        self.trails = Trails()
        self.tip: complex | None = None  # of the striking limb, in the world
        self._fight = fight
        self._aside = room_wanted(self.fighter, fight.fighters[1 - side])
        self._posed: tuple[object, ...] = ()  # all that the puppet's pose was worked out from
        self._moment: tuple[object, ...] = ()  # it stays the same while the fighter is frozen
        puppet.cut()

    @property
    def fighter(self) -> Fighter:
        return self._fight.fighters[self.side]

    @property
    def effect(self) -> Effect:
        return effect_of(self.puppet.data, self.fighter.move)

    @property
    def size(self) -> float:
        return 1

    def take_blow(self, weight: Weight) -> None:
        self.shade.fall(_SHADES[weight])

    def step(self, clock: int, calm: bool, true_place: bool) -> bool:
        """Follows the fighter for a tick. Returns False if they were frozen."""
        fighter = self.fighter
        if fighter.gripped or (not fighter.health and self._fight.phase == "ko"):
            self.take_blow("light")
        self.shade.step(calm)
        moment = fighter.state, fighter.state_ticks, fighter.move and fighter.move.name
        moved_on, self._moment = moment != self._moment, moment
        if self.reaction and self.reaction.state is not fighter.state:
            self.reaction = None
        if moved_on:
            wanted = room_wanted(fighter, self._fight.fighters[1 - self.side])
            self._aside += (wanted - self._aside) * _SPACING_EASE
            self.trails.step()
        self.tip = None
        if fighter.move:
            self.pose(clock, calm, true_place)
            limb = self.puppet.striking_limb(fighter)
            self.tip = self.puppet.tip(limb) if limb else None
            if moved_on:
                self._leave_trails(fighter.move, calm)
        return moved_on

    def pose(self, clock: int, calm: bool, true_place: bool) -> None:
        """Poses the puppet, unless it is posed already. Other screens use the same puppet."""
        fight, fighter, puppet = self._fight, self.fighter, self.puppet
        cause = clock, fighter.x, fighter.facing, fighter.state, self.reaction, true_place
        if self._posed == (cause, puppet.pose):
            return
        if fight.phase == "intro" and fight.round == 1:
            puppet.perform("entrance", fight.phase_ticks, fighter.x, 0, fighter.facing, self.size)
        else:
            aside, ahead = 0 if true_place else self._aside, self._between_steps()
            puppet.follow(fighter, clock, not calm, ahead, self.reaction, aside, self.size)
        self._posed = cause, puppet.pose

    def look(self, ink: float) -> Look:
        """How to colour the puppet. `ink`, from 0 to 1, turns it into a black silhouette."""
        shade = self.shade.depth
        colour = INK if ink > shade else _SHADE_COLOURS[self.side]
        let_go = not self.fighter.health and not self.fighter.hitstop  # by the puppeteer
        return Look(_WASH, SIDE_COLOURS[self.side], max(shade, ink), colour, rods=not let_go)

    def striking(self) -> float:
        """1 from their move's first blow to its last, fading in before and out after."""
        fighter = self.fighter
        move, tick = fighter.move, fighter.state_ticks
        if move is None:
            return 0.0
        if fighter.state is FighterState.THROWING and move.grab:
            first, last = 0, move.grab.carry[-1].at
        elif strikes := blows(move):
            first, last = strikes[0].first, strikes[-1].last
        else:
            first, last = _SWING, move.ticks // 2
        return min(
            ramp(tick, first - _SWING - 1, first - 1), ramp(-tick, -last - _AURA_FADE, -last)
        )

    def draw_aura(self, canvas: Canvas, lens: Lens, clock: int, in_front: bool) -> None:
        effect, fighter, puppet = self.effect, self.fighter, self.puppet
        if effect.aura == "none" or auras.MOTIONS[effect.aura].in_front != in_front:
            return
        if strength := self.striking():
            waist = puppet.in_world(puppet.bones["torso"].at)
            at = {
                "tip": self.tip or waist,
                "head": puppet.in_world(puppet.bones["head"].at),
                "waist": waist,
                "floor": complex(waist.real, fighter.y),
            }[auras.MOTIONS[effect.aura].anchor]
            colour = colour_of(effect, self.side)
            auras.draw_aura(canvas, lens, effect.aura, at, fighter.facing, colour, strength, clock)

    def _leave_trails(self, move: Move, calm: bool) -> None:
        fighter, effect = self.fighter, self.effect
        tick = fighter.state_ticks
        if effect.after_images and not calm and tick < (move.threat_end or move.ticks // 2):
            self.trails.leave_image(self.puppet, SIDE_COLOURS[self.side])
        limb = self.puppet.striking_limb(fighter)
        if effect.trail == "none" or limb is None:
            return
        if fighter.state is FighterState.THROWING:
            swinging = self.striking() == 1
        else:
            lead = _SWING if effect.trail == "streak" else 2 * _SWING
            swinging = any(blow.first - lead <= tick <= blow.last for blow in blows(move))
        if swinging:
            colour = colour_of(effect, self.side)
            self.trails.extend(effect.trail, limb, self.puppet.tip(limb), colour)

    def _between_steps(self) -> float:
        """How far a slow KO is from one of the fighters' steps to the next."""
        fight = self._fight
        if fight.phase == "ko" and not fight.timed_out and fight.phase_ticks < SLOW_MOTION_TICKS:
            return fight.phase_ticks % SLOW_MOTION / SLOW_MOTION
        return 0
