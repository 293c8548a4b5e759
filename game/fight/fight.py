"""A match: its rounds, its clock and its cutscenes. This is what the rest of the game calls."""

from collections.abc import Sequence
from typing import Any, Literal

from game.fight import cannon, move_selection, props, snapshots, staging, state_hash, states, tick
from game.fight.command_input import CommandInput
from game.fight.commands import MoveCommand
from game.fight.data import FULL_METER
from game.fight.events import FightEvent
from game.fight.fighter import FREE, Fighter, FighterState
from game.fight.record import SKIP, InputRecord
from game.fight.setup import LONGEST_ROUND, Setup
from game.fight.world import Projectile, Prop, PropPrompt

RULES_VERSION = 1  # raise it whenever the same set-up and records would give another fight

TICKS_PER_SECOND = 60
INTRO_TICKS = 150
KO_TICKS = 240
SLOW_MOTION_TICKS, SLOW_MOTION = 66, 3  # so much of a KO plays so many times slower
BOW_TICK = 110  # of the KO

Phase = Literal["intro", "fight", "ko", "over"]
Snapshot = tuple[Any, ...]

_LENGTHS = {"intro": INTRO_TICKS, "ko": KO_TICKS}
_MATCH_STATE = (
    *("phase", "phase_ticks", "round", "wins", "clock_ticks"),
    *("round_winner", "winner", "timed_out", "props_on"),
)
_WAITING = FREE | {FighterState.DIZZY}


class Fight:
    """One match. The same set-up and the same records give the same fight, on any machine."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._inputs = [
            CommandInput([*fighter.moves.values(), props.USE, cannon.FIRE], setup.windows)
            for fighter in setup.fighters
        ]
        self._blank_inputs = [commands.snapshot() for commands in self._inputs]
        self.phase: Phase = setup.start
        self.phase_ticks = 0  # steps done in this phase
        self.wins = (0, 0)
        self.winner: int | None = None  # of the match; None until it is decided, or for a draw
        self.props_on = setup.props
        self._begin_round(1, setup.meter)
        self._world.props += staging.props_at_feet(self._world)

    @property
    def projectiles(self) -> list[Projectile]:
        return self._world.projectiles

    @property
    def props(self) -> list[Prop]:
        return self._world.props

    @property
    def flash(self) -> int:
        """Ticks left of a super's flash."""
        return self._world.flash

    @property
    def clock(self) -> int:
        """Seconds left, rounded up."""
        return -(-self.clock_ticks // TICKS_PER_SECOND)

    @property
    def has_clock(self) -> bool:
        """Whether time can end a round. If not, the clock stands still."""
        return self.setup.round_seconds is not None and not self.setup.training

    @property
    def is_decider(self) -> bool:
        """Whether each player needs just one more round."""
        return min(self.wins) == self.setup.rounds_to_win - 1

    @property
    def is_decided(self) -> bool:
        """Whether the last round has been won."""
        return max(self.wins) >= self.setup.rounds_to_win

    @property
    def ticks_left(self) -> int:
        """Ticks left of the round or a cutscene. At a cutscene's 0, the next step ends it."""
        if self.phase == "fight":
            return self.clock_ticks
        return max(0, _LENGTHS.get(self.phase, 0) - self.phase_ticks)

    def prompt(self, player: int) -> PropPrompt | None:
        if self.phase != "fight":
            return None
        return props.prompt(self._world, self.fighters[player], self._inputs[player].use_hold)

    def buffered(self, player: int) -> list[MoveCommand]:
        """The commands that a player has entered, and that wait for the fighter to be free."""
        return self._inputs[player].waiting()

    def early_button(self, player: int) -> FightEvent | None:
        """After a tick with no press: a special whose button came just before its motion ended."""
        fighter = self.fighters[player]
        if fighter.mounted:
            return None
        return self._inputs[player].near_miss(player, fighter.meter == FULL_METER)

    def can_do(self, player: int, command: MoveCommand) -> bool:
        """Whether what the player's fighter is doing would give way to this command."""
        return move_selection.can_do(self._world, self.fighters[player], command)

    def copy(self) -> "Fight":
        """Another fight in the same state, in which to try something."""
        other = Fight(self.setup)
        other.restore(self.snapshot())
        return other

    def step(self, records: Sequence[InputRecord]) -> list[FightEvent]:
        """Advance one tick, with a record for each player."""
        events: list[FightEvent] = []
        if self.phase in _LENGTHS and not self.ticks_left:
            self._end_cutscene(events)
        self._world.events = events
        self.phase_ticks += 1
        if self.phase == "fight":
            self._step_fight(records)
        elif self.phase == "intro":
            self._step_intro(records)
        else:
            self._step_aftermath()
        if (records[0].pressed | records[1].pressed) & SKIP:
            self.phase_ticks = _LENGTHS.get(self.phase, self.phase_ticks)
        return events

    def swap_sides(self) -> None:
        """Exchanges the fighters' places and facings."""
        first, second = self.fighters
        first.x, second.x = second.x, first.x
        for fighter, facing in ((first, second.facing), (second, first.facing)):
            if facing != fighter.facing:
                fighter.facing = facing
                fighter.speed_x, fighter.pushback = -fighter.speed_x, -fighter.pushback

    def set_props(self, on: bool) -> None:
        """Puts out the stage's props, or takes every prop away, even from a fighter's hands."""
        if not on:
            props.clear(self._world)
        elif not self.props_on:
            self._world.props += self._stage_props()
        self.props_on = on

    def snapshot(self) -> Snapshot:
        """The whole state as immutable values, which can be restored any number of times."""
        return (
            tuple([getattr(self, name) for name in _MATCH_STATE]),
            snapshots.of_world(self._world),
            tuple([commands.snapshot() for commands in self._inputs]),
        )

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, which may come from any fight with the same set-up."""
        match, world, inputs = snapshot
        for name, value in zip(_MATCH_STATE, match, strict=True):
            setattr(self, name, value)
        snapshots.restore_world(self._world, world)
        self._restore_inputs(inputs)

    def state_hash(self) -> str:
        """A short hash of what a player can see. Replays and scripts store it."""
        return state_hash.of(self._world, self.phase, self.round, self.wins, self.clock_ticks)

    def _restore_inputs(self, snapshots: Sequence[Snapshot]) -> None:
        for commands, snapshot in zip(self._inputs, snapshots, strict=True):
            commands.restore(snapshot)

    def _enter(self, phase: Phase) -> None:
        self.phase, self.phase_ticks = phase, 0

    def _begin_round(self, number: int, meters: tuple[int, int]) -> None:
        self.round = number
        self.clock_ticks = (self.setup.round_seconds or LONGEST_ROUND) * TICKS_PER_SECOND
        self.round_winner: int | None = None
        self.timed_out = False
        self._world = staging.new_round(self.setup, number, meters)
        # They are new objects each round, so look them up afresh.
        self.fighters: tuple[Fighter, Fighter] = self._world.fighters
        if self.props_on:
            self._world.props = self._stage_props()
        self._restore_inputs(self._blank_inputs)

    def _stage_props(self) -> list[Prop]:
        return staging.stage_props(self.setup, self.round, self.is_decider)

    def _end_cutscene(self, events: list[FightEvent]) -> None:
        if self.phase == "intro":
            self._enter("fight")
            events.append(FightEvent("fight"))
        elif not self.is_decided:
            self._begin_round(self.round + 1, (self.fighters[0].meter, self.fighters[1].meter))
            self._enter("intro")
        else:
            self._enter("over")
            events.append(FightEvent("match_over", self.winner))

    def _step_intro(self, records: Sequence[InputRecord]) -> None:
        if self.phase_ticks == 1:
            self._world.events.append(FightEvent("round", value=str(self.round)))
        for fighter, commands, record in zip(self.fighters, self._inputs, records, strict=True):
            states.advance(fighter)
            if self.ticks_left < self.setup.windows.chord:
                commands.read_locked(record)

    def _step_fight(self, records: Sequence[InputRecord]) -> None:
        world = self._world
        if self.clock_ticks and self.has_clock and not world.flash:
            self.clock_ticks -= 1
        tick.step(world, self._inputs, records)
        first, second = world.fighters
        if self.setup.training:
            self._refresh()
        elif not (first.health and second.health):
            self._end_round()
        elif not (self.clock_ticks or first.gripped or second.gripped):  # a throw may finish
            self.timed_out = True
            self._end_round()

    def _refresh(self) -> None:
        """In training, health, meter and gate trips come back once things have gone quiet."""
        for fighter in self.fighters:
            if fighter.state in FREE and not fighter.stun_rest:
                fighter.health = max(fighter.health, self.setup.health[fighter.player])
                fighter.meter = max(fighter.meter, self.setup.meter[fighter.player])
                fighter.gate_trips = 0

    def _end_round(self) -> None:
        """Score the round. A drawn one counts for both, so a match always ends."""
        world, (first, second) = self._world, self.fighters
        won = first.health >= second.health, second.health >= first.health
        self.wins = self.wins[0] + won[0], self.wins[1] + won[1]
        self.round_winner = None if all(won) else won.index(True)
        if self.is_decided and self.wins[0] != self.wins[1]:
            self.winner = self.wins.index(max(self.wins))
        world.flash = 0
        for fighter in self.fighters:
            props.give_up(fighter)
            if not fighter.health:
                world.report("ko", fighter, weight="heavy")
        if self.timed_out:
            world.events.append(FightEvent("time_out"))
        world.events.append(FightEvent("round_over", self.round_winner))
        self._enter("ko")

    def _step_aftermath(self) -> None:
        slowed = self.phase == "ko" and not self.timed_out and self.phase_ticks < SLOW_MOTION_TICKS
        if not slowed or self.phase_ticks % SLOW_MOTION == 0:
            tick.wind_down(self._world)
        if self.phase == "over" or self.phase_ticks >= BOW_TICK:
            for fighter in self.fighters:
                if fighter.state in _WAITING:
                    fighter.enter(
                        FighterState.WON
                        if fighter.player == self.round_winner
                        else FighterState.LOST
                    )
