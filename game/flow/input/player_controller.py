"""The link between one player and the fight, in both directions."""

from game.fight import record as bits
from game.fight.fight import Fight
from game.fight.record import FULL_AIM, InputRecord
from game.flow.input import actions
from game.flow.input.actions import AIM, CUTSCENE, FIGHTING, IN_A_MATCH, LOOK, MOVE
from game.storage.settings import PlayerSettings
from input_core import Action, Bindings, Lock, MappingContext, Opposites, Player

_BUTTON_BITS = {
    actions.PUNCH: bits.PUNCH,
    actions.KICK: bits.KICK,
    actions.HEAVY: bits.HEAVY,
    actions.USE: bits.USE,
    actions.THROW: bits.THROW,
    actions.SPECIAL: bits.SPECIAL,
}

Contexts = tuple[MappingContext, ...]  # lowest priority first
_Locks = tuple[tuple[str, tuple[Action, ...]], ...]  # each owner, and what it turns off

_ON_FOOT: Contexts = (FIGHTING, actions.CAMERA, IN_A_MATCH)
_MOUNTED: Contexts = (actions.CANNON, actions.CAMERA, IN_A_MATCH)
_CUTSCENE_LOCK: _Locks = (("cutscene", (MOVE, AIM, actions.TAUNT, *_BUTTON_BITS)),)
# A throw's first button may come in a lock's last ticks, so the buttons are freed first.
_ENDING_LOCK: _Locks = (("cutscene", (MOVE, AIM, actions.TAUNT)),)
_GATE_LOCK: _Locks = (("gate", (LOOK,)),)


class PlayerController:
    """Sets a player's contexts and locks from the fight, and turns their actions into records."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self._wanted: tuple[Contexts, Contexts, bool, _Locks] = (), (), False, ()
        self._locks: dict[tuple[str, tuple[Action, ...]], Lock] = {}
        self.configure(PlayerSettings(), PlayerSettings().pad)

    def configure(self, settings: PlayerSettings, bindings: Bindings) -> None:
        if bindings != self.player.bindings:
            self.player.bindings = bindings
        self.player.opposites = (Opposites(settings.socd), Opposites(settings.socd))
        self.player.rumble_strength = settings.rumble / 100
        self.player.options.update(settings.options)
        self._hold_to_mash = settings.hold_to_mash

    def sync_contexts(
        self, fight: Fight | None, side: int | None, above: Contexts = (), paused: bool = False
    ) -> None:
        """Work out every context and lock afresh, so that none can be left behind.

        `side` is the fighter that this player moves, if any. `above` are the screen's contexts.
        While `paused`, the fight's contexts are frozen.
        """
        contexts: Contexts = ()
        locks: _Locks = ()
        if fight is not None:
            contexts = (IN_A_MATCH,)
            if side is not None:
                fighter = fight.fighters[side]
                contexts = _MOUNTED if fighter.mounted else _ON_FOOT
                locks = _GATE_LOCK if fighter.in_gate else ()
            if fight.phase != "fight":
                contexts, locks = (*contexts, CUTSCENE), _cutscene_locks(fight)
        if (wanted := (contexts, above, paused, locks)) != self._wanted:
            self._wanted = wanted
            self._set_contexts(contexts, above, paused)
            self._set_locks(locks)

    def record(self) -> InputRecord:
        """This tick's actions, in the form that the fight reads."""
        direction, carried, aim = 5, False, 0
        held = pressed = released = canceled = 0
        for state in self.player.active:
            action = state.action
            if action is MOVE:
                direction, carried = state.direction, state.carried
            elif bit := _BUTTON_BITS.get(action):
                held |= bit if state.triggered else 0
                pressed |= bit if state.started else 0
                released |= bit if state.completed else 0
                canceled |= bit if state.canceled else 0
            elif action is AIM:
                aim = round(state.y * FULL_AIM)
            elif action is actions.TAUNT and state.triggered:
                pressed |= bits.TAUNT
        return InputRecord(
            direction, carried, held, pressed, released, canceled, aim, self._hold_to_mash
        )

    def _set_contexts(self, of_the_fight: Contexts, above: Contexts, paused: bool) -> None:
        player, wanted = self.player, (*of_the_fight, *above)
        for context in player.contexts:
            if context not in wanted:
                player.remove_context(context)
        for priority, context in enumerate(wanted):
            player.add_context(context, priority)
            player.freeze(context, paused and context in of_the_fight)

    def _set_locks(self, wanted: _Locks) -> None:
        for unwanted in [each for each in self._locks if each not in wanted]:
            self._locks.pop(unwanted).lift()
        for owner, locked in wanted:
            if (owner, locked) not in self._locks:
                self._locks[owner, locked] = self.player.lock(owner, *locked)


def _cutscene_locks(fight: Fight) -> _Locks:
    if fight.phase != "intro" or fight.ticks_left > fight.setup.windows.chord:
        return _CUTSCENE_LOCK
    return _ENDING_LOCK if fight.ticks_left else ()
