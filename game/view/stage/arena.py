"""One fight on the cloth: props, puppets, projectiles and sparks, from back to front."""

from game.fight.events import FightEvent
from game.fight.fight import SLOW_MOTION, Fight
from game.fight.fighter import FighterState
from game.fight.world import Projectile
from game.storage.fighters import GIANT
from game.storage.puppet_data import Effect
from game.view.kit.canvas import Canvas
from game.view.puppets.reactions import Reaction
from game.view.stage import auras, dizziness, impacts, props
from game.view.stage.actor import Actor
from game.view.stage.effects import effect_of, slams_midway
from game.view.stage.giant import Giant
from game.view.stage.hud import Hud
from game.view.stage.lamp import Lamp
from game.view.stage.lens import Lens
from game.view.stage.sparks import Impact, Sparks
from game.view.stage.spectacle import Spectacle
from game.view.stage.troupe import Troupe

_SCATTER_EVERY = 3  # ticks
_SCATTER_ON_IMPACT = 5
_GIANT_STRIDE = 32  # ticks; a foot comes down in the middle of each


class Arena:
    """It remembers only what trails behind the fight, and never writes to the fight."""

    def __init__(self, fight: Fight, troupe: Troupe, lamp: Lamp) -> None:
        self.fight = fight
        self.hud = Hud(fight)
        self.sparks = Sparks()
        self.spectacle = Spectacle(lamp)
        self.ticks = 0  # for which the fight has run
        self.calm = False  # the player has asked for less shake and flash
        self.true_places = False  # no puppet stands aside, so that each lies on its boxes
        self._troupe, self._lamp = troupe, lamp
        cast = troupe.cast(fight.setup.fighters)
        rival = Giant if fight.setup.fighters[1].name == GIANT else Actor
        self.actors = [Actor(fight, 0, cast[0].puppet), rival(fight, 1, cast[1].puppet)]
        self.portraits = [role.portrait for role in cast]
        self._last_blow = 0j

    def step(self, events: list[FightEvent]) -> None:
        self.ticks += 1
        self.hud.step(events)
        if not (self.spectacle.ink(self.calm) == 1 and self.ticks % SLOW_MOTION):
            self.sparks.step()  # the last blow's fly in slow motion, as the fighters do
        for event in events:
            if event.kind == "hit":
                self.actors[1 - (event.player or 0)].take_blow(event.weight)
        for actor in self.actors:
            if actor.step(self.ticks, self.calm, self.true_places):
                self._follow_move(actor)
        for shot in self.fight.projectiles:
            if not (self.fight.flash or self.ticks % _SCATTER_EVERY):
                self._scatter(shot.owner, shot.name, complex(shot.x, shot.y), 1)
        for event in events:
            self._show(event, events)
        for impact in impacts.other_impacts(events, self.fight.fighters):
            self.sparks.add(impact)
        self.spectacle.step(self.fight.fighters)

    def draw(self, canvas: Canvas, lens: Lens) -> None:
        fight, troupe = self.fight, self._troupe
        # A mark lies over the victim and under the attacker, so it never hides the limb.
        behind, in_front = sorted(self.actors, key=_nearness)
        clock = 0 if self.calm else self.ticks  # of the auras
        self.spectacle.draw_backdrops(canvas, lens, self.calm)
        props.draw_props(canvas, fight, lens, max(self._lamp.gloom, self._lamp.flare))
        for actor in self.actors:
            actor.pose(self.ticks, self.calm, self.true_places)
            actor.draw_aura(canvas, lens, clock, in_front=False)
        troupe.look_through(lens)
        for actor in self.actors:
            actor.trails.draw_images(actor.puppet)
        self._draw_actor(canvas, lens, behind)
        for actor in self.actors:
            actor.trails.draw_strokes(troupe.brush)
            actor.draw_aura(canvas, lens, clock, in_front=True)
        self.sparks.draw(canvas, lens, self.calm)
        self._draw_actor(canvas, lens, in_front)
        for shot in fight.projectiles:
            self._draw_projectile(canvas, lens, shot)

    def _show(self, event: FightEvent, events: list[FightEvent]) -> None:
        side = event.player or 0
        actor, other = self.actors[side], self.actors[1 - side]
        if event.kind in ("hit", "blocked"):
            tip = None if actor.puppet.pose.twirl else actor.tip  # a wheel strikes with its rim
            impact, other.reaction = impacts.blow(event, events, self.fight.fighters, tip)
            self._land(impact, side, event.value)
        elif event.kind == "grab" and actor.effect.whirls:
            other.reaction = Reaction(other.fighter.state, "thrown_whirled")
        elif event.kind == "super_flash" and actor.fighter.move:
            self.spectacle.begin_super(actor.fighter, actor.effect)
        elif event.kind == "ko":
            self.spectacle.knock_out(self._last_blow)
        elif event.kind in ("round", "match_over"):
            self.spectacle.end_knock_out()

    def _follow_move(self, actor: Actor) -> None:
        fighter, other = actor.fighter, self.actors[1 - actor.side]
        stride = fighter.state_ticks % _GIANT_STRIDE if fighter.state is FighterState.WALK else 0
        if isinstance(actor, Giant) and stride == _GIANT_STRIDE // 2:
            self.sparks.add(Impact(impacts.FOOTFALL, fighter.x, 0))
        if fighter.move is None:
            return
        if slams_midway(fighter):
            other.take_blow("heavy")
            self._land(impacts.slam(fighter, other.fighter), actor.side, fighter.move.name)
        if actor.tip and fighter.state_ticks % _SCATTER_EVERY == 0 and actor.striking() == 1:
            self._scatter(actor.side, fighter.move.name, actor.tip, 2)

    def _land(self, impact: Impact, side: int, move: str) -> None:
        self.sparks.add(impact)
        self._last_blow = complex(impact.x, max(impact.y, 100))
        self._scatter(side, move, self._last_blow, _SCATTER_ON_IMPACT)

    def _scatter(self, side: int, move: str, at: complex, count: int) -> None:
        effect = self._effect(side, move)
        if effect.scatter != "none":
            facing = self.fight.fighters[side].facing
            self.sparks.add(impacts.scattered(effect, side, at, facing, count))

    def _effect(self, side: int, move: str) -> Effect:
        actor = self.actors[side]
        return effect_of(actor.puppet.data, actor.fighter.data.moves.get(move))

    def _draw_actor(self, canvas: Canvas, lens: Lens, actor: Actor) -> None:
        fighter, puppet = actor.fighter, actor.puppet
        props.draw_in_hand(canvas, fighter, puppet.grip, lens)
        canvas.flush()
        puppet.draw(look=actor.look(self.spectacle.ink(self.calm)))
        canvas.ctx.flush()  # GL can draw this while Python goes on to the rest
        if isinstance(actor, Giant):
            actor.draw_eye(canvas, lens)
        if fighter.mounted and fighter.prop is not None:  # in front, so that its aim can be seen
            props.draw_cannon(canvas, self.fight.props[fighter.prop], lens)
        neck = puppet.in_world(puppet.bones["head"].at)
        dizziness.draw_dizziness(canvas, fighter, neck, lens)
        auras.draw_charge(canvas, lens, fighter, neck)

    def _draw_projectile(self, canvas: Canvas, lens: Lens, shot: Projectile) -> None:
        effect = self._effect(shot.owner, shot.name)
        if effect.flock:
            auras.draw_flock(canvas, lens, shot, self.ticks)
        elif effect.stone:
            auras.draw_stone(canvas, lens, shot)
        else:
            props.draw_projectile(canvas, self.fight, shot, lens)


def _nearness(actor: Actor) -> tuple[bool, bool, int]:
    """Whoever strikes is drawn in front of whoever is struck."""
    return not actor.shade.is_held, bool(actor.fighter.move), -actor.side
