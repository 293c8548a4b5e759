"""The frame meter: what each fighter was doing on every tick of the latest exchange."""

from collections import deque
from enum import StrEnum
from itertools import groupby

from game.fight.fight import Fight
from game.fight.fighter import BLOCKING, FREE, IN_HITSTUN, Fighter, FighterState
from game.flow.dojo.readout import startup

METER_TICKS = 90  # a longer exchange scrolls


class Phase(StrEnum):
    STARTUP = "Start-up"
    ACTIVE = "Active"
    RECOVERY = "Recovery"
    HIT = "Hit"
    BLOCKING = "Blocking"
    MOVING = "Moving"  # a jump, a dash or a prop
    FREE = "Free"


_DOWN = IN_HITSTUN | {FighterState.KNOCKED_DOWN, FighterState.WAKE_UP, FighterState.DIZZY}
_RECOVERING = {FighterState.FALL, FighterState.THROW_BREAK}
_QUIET = {Phase.FREE, Phase.MOVING}


class FrameMeter:
    """An exchange begins with an attack, and stays on show until the next one begins."""

    def __init__(self) -> None:
        self._ticks: deque[tuple[Phase, Phase]] = deque(maxlen=METER_TICKS)
        self._is_running = False
        self._next_is_frozen = False

    def update(self, fight: Fight) -> None:
        """Call it after each step. It leaves out the ticks for which both fighters are frozen."""
        first, second = fight.fighters
        is_frozen = self._next_is_frozen
        self._next_is_frozen = bool(fight.flash or (first.hitstop and second.hitstop))
        if is_frozen:
            return
        phases = phase_of(first), phase_of(second)
        if not (self._is_running or _QUIET.issuperset(phases)):
            self._ticks.clear()
            self._is_running = True
        elif phases == (Phase.FREE, Phase.FREE) and not fight.projectiles:
            self._is_running = False
        if self._is_running:
            self._ticks.append(phases)

    def runs(self, side: int) -> list[tuple[Phase, int]]:
        """One fighter's phases, the oldest first, each with its length in ticks."""
        phases = (both[side] for both in self._ticks)
        return [(phase, len(list(same))) for phase, same in groupby(phases)]


def phase_of(fighter: Fighter) -> Phase:
    move, tick = fighter.move, fighter.state_ticks
    if move and (first_active := startup(move)) is not None:
        if fighter.state is FighterState.THROWING:
            is_holding = move.grab and tick <= move.grab.carry[-1].at
            return Phase.ACTIVE if is_holding else Phase.RECOVERY
        if tick < first_active:
            return Phase.STARTUP
        is_active = (
            fighter.active_hits() or fighter.grab_box() or (move.shot and move.shot.at == tick)
        )
        return Phase.ACTIVE if is_active else Phase.RECOVERY
    if fighter.state in _DOWN:
        return Phase.HIT
    if fighter.state in BLOCKING:
        return Phase.BLOCKING
    if fighter.state in _RECOVERING:
        return Phase.RECOVERY
    return Phase.FREE if fighter.state in FREE else Phase.MOVING
