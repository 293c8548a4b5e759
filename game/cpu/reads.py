"""Reads: noticing which attack the other keeps repeating, so as to expect it before it is seen."""

from collections import deque

from game.fight.fighter import IN_HITSTUN, Fighter, FighterState

_ATTACKS_REMEMBERED, _HITS_REMEMBERED = 8, 4
_FORGOTTEN_AFTER = 180  # ticks in which the attack is not used


class Reads:
    """The foe's recent attacks. One is expected if it has hit, and has enough uses and hits."""

    def __init__(self, evidence_needed: int) -> None:
        self._evidence_needed = evidence_needed
        self._attacks: deque[str] = deque(maxlen=_ATTACKS_REMEMBERED)
        self._landed: deque[str] = deque(maxlen=_HITS_REMEMBERED)  # those that began a combo
        self._last_used: dict[str, int] = {}
        self._now = 0
        self._was_hit = False
        self._foe_was: tuple[str, int] = "", 0  # their move, and its tick

    def watch(self, me: Fighter, foe: Fighter) -> None:
        """Note one tick, given the fighters as the computer sees them."""
        self._now += 1
        attacking = foe.move and foe.move.threat_end and foe.state is FighterState.MOVE
        name = foe.move.name if foe.move and attacking else ""
        if name and (name != self._foe_was[0] or foe.state_ticks < self._foe_was[1]):
            self._attacks.append(name)
            self._last_used[name] = self._now
        is_hit = me.state in IN_HITSTUN
        if is_hit and not self._was_hit and self._attacks:
            self._landed.append(self._attacks[-1])
        self._was_hit, self._foe_was = is_hit, (name, foe.state_ticks)

    def expected(self) -> list[str]:
        """The names of the attacks that it expects, the likeliest first."""
        evidence = {
            name: self._attacks.count(name) + self._landed.count(name)
            for name in self._landed
            if self._now - self._last_used[name] < _FORGOTTEN_AFTER
        }
        likely = [name for name, count in evidence.items() if count >= self._evidence_needed]
        return sorted(likely, key=lambda name: -evidence[name])
