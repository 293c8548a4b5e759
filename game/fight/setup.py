"""Everything that is settled before a fight's first tick. With the records, it is a replay."""

from typing import Annotated, Literal

from msgspec import Meta

from game.fight.checks import check_fighter
from game.fight.data import FULL_HEALTH, FULL_METER, Data, FighterData, Name, Offset, Tick, Title
from input_core import Timing
from input_core.wording import nearest

MASH_PRESSES = 5
MOST_ROUNDS_TO_WIN = 3
LONGEST_ROUND = 99  # seconds

Health = Annotated[int, Meta(ge=1, le=FULL_HEALTH)]
Meter = Annotated[int, Meta(ge=0, le=FULL_METER)]
_AtFeet = tuple[str, Literal[0, 1]]  # a prop and a player


class Placement(Data, frozen=True, kw_only=True):
    """Where a prop stands when a round begins."""

    kind: str
    x: Offset

    def __post_init__(self) -> None:
        _check_prop(self.kind)


_Placements = Annotated[tuple[Placement, ...], Meta(max_length=16)]


class CannonRules(Data, frozen=True, kw_only=True):
    """The limits on a stage's cannons. The defaults are release 1.0.0's, which had none."""

    shots: Annotated[int, Meta(ge=1, le=9)] | None = None  # before a reload; None is endless
    reload: Tick = 0
    dismount: Tick = 0  # the recovery after getting off, in which the rider cannot block
    turns: bool = True  # round by itself, to face the other fighter


class Stage(Data, frozen=True, kw_only=True):
    """Where a match is played: its size, its props and its rules."""

    name: Name  # the loader takes it from the file's name
    title: Title
    half_width: Annotated[int, Meta(ge=700, le=2000)]  # the walls stand this far from the centre
    marks: Annotated[int, Meta(ge=200, le=500)]  # and each fighter this far, when a round begins
    props: _Placements = ()  # they change sides each round
    decider_props: _Placements | None = None  # used instead when both need one more round
    cannon: CannonRules = CannonRules()
    # How often each fighter may take the gates in a round. None is only for replays from release
    # 1.1.0 and earlier: trips are endless, and each one shuts the gates for a time.
    gate_trips: Annotated[int, Meta(ge=1, le=3)] | None = None
    # Only replays from release 1.1.0 have this: see `lock_limit`.
    longest_lock: Annotated[int, Meta(ge=60, le=600)] | None = None


class Windows(Data, frozen=True, kw_only=True):
    """The input windows, in ticks. Replays store them, so the fields keep their names."""

    chord: Tick = 3
    throw_break: Tick = 8
    sequence: Tick = 36
    mash_gap: Tick = 12
    hold: Tick = 30
    step: Tick = 11
    button: Tick = 9
    uppercut_step: Tick = 8
    uppercut_tap: Tick = 10
    circle: Tick = 32
    double_circle: Tick = 60
    charge: Tick = 45
    charge_kept: Tick = 10
    dash_tap: Tick = 8
    dash_gap: Tick = 8
    buffer: Tick = 5

    def timing(self) -> Timing:
        """The same windows, as the library takes them."""
        return Timing(
            step_ticks=self.step,
            button_ticks=self.button,
            charge_ticks=self.charge,
            charge_kept_ticks=self.charge_kept,
            circle_ticks=self.circle,
            extra_circle_ticks=self.double_circle - self.circle,
            chord_ticks=self.chord,
            sequence_ticks=self.sequence,
            z_step_ticks=self.uppercut_step,
            z_tap_ticks=self.uppercut_tap,
            tap_ticks=self.dash_tap,
            tap_gap_ticks=self.dash_gap,
            mash_gap_ticks=self.mash_gap,
            mash_presses=MASH_PRESSES,
            hold_ticks=self.hold,
            buffer_ticks=self.buffer,
        )


class Setup(Data, frozen=True, kw_only=True):
    """The fighters, the stage and the options of one match."""

    fighters: tuple[FighterData, FighterData]
    stage: Stage
    windows: Windows = Windows()
    seed: int = 0
    start: Literal["intro", "fight"] = "intro"
    sides_swapped: bool = False
    props: bool = True  # the stage's own
    rounds_to_win: Annotated[int, Meta(ge=1, le=MOST_ROUNDS_TO_WIN)] = 2
    # None means that there is no clock.
    round_seconds: Annotated[int, Meta(ge=1, le=LONGEST_ROUND)] | None = LONGEST_ROUND
    training: bool = False  # no clock and no KO; health returns after each combo
    handicap: tuple[Health, Health] = (
        FULL_HEALTH,
        FULL_HEALTH,
    )  # the most that a round begins with
    # These describe the first round only.
    distance: Literal["marks", "close", "far"] | Annotated[int, Meta(ge=0, le=4000)] = "marks"
    cornered: Literal[0, 1] | None = None  # the player whose back is to the wall
    health: tuple[Health, Health] = (FULL_HEALTH, FULL_HEALTH)
    meter: tuple[Meter, Meter] = (0, 0)
    props_at_feet: Annotated[tuple[_AtFeet, ...], Meta(max_length=64)] = ()

    def __post_init__(self) -> None:
        """A set-up may come out of a replay file, so its fighters are not taken on trust."""
        for fighter in self.fighters:
            check_fighter(fighter)
        for kind, _ in self.props_at_feet:
            _check_prop(kind)


def _check_prop(kind: str) -> None:
    from game.fight.prop_kinds import KINDS  # not above, because that module needs this one

    if kind not in KINDS:
        raise ValueError(f"no kind of prop is called '{kind}'{nearest(kind, KINDS)}")
