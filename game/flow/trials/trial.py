"""A combo from a fighter's guide, made ready to be shown and judged."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.combos.hidden_moves import hidden_moves
from game.combos.notation import BadCombo, read_combo
from game.combos.timing import Dropped, TimedCombo, find_timing
from game.fight.commands import command_of
from game.fight.data import FULL_METER, FighterData
from game.fight.fight import Fight
from game.fight.record import IDLE
from game.fight.setup import Setup
from game.flow.input.virtual_player import VirtualPlayer
from game.flow.practice.demonstration import LEAD_IN_TICKS, Demonstration
from game.flow.trials.following import ComboTry, Played, Step
from game.jobs import Job, finish
from game.storage.assets import load_stage
from game.storage.fighters import FILE_NAME as RULES_FILE_NAME
from game.storage.fighters import load_fighter, read_fighter
from game.storage.files import Faults
from game.storage.guides import FILE_NAME, Combo, load_guide, read_guide_file
from input_core.files.reading import BadFile
from input_core.gestures import Form

_LONGEST_HOLD = 600  # ticks
_TICKS_IN_A_STEP = 30  # of the job that plays the demonstration


class Trial(NamedTuple):
    """One combo, and a way to play it that is known to work."""

    number: int  # from 1
    total: int  # of this fighter's trials
    combo: Combo
    setup: Setup
    timed: TimedCombo
    steps: list[Step]
    model: list[Played]  # how the demonstration plays each step
    windows: list[range]  # the ticks of the demonstration on which each step could be pressed

    @property
    def fighter(self) -> FighterData:
        return self.setup.fighters[0]


def saved_name(fighter: FighterData, number: int) -> str:
    """What a finished trial is called in the player's progress."""
    return f"trial:{fighter.name}:{number}"


def dummy_for(fighter: FighterData) -> FighterData:
    return load_fighter("crane" if fighter.name == "ox" else "ox")


def load_trial(fighters: tuple[FighterData, FighterData], number: int) -> Job[Trial]:
    """A trial of the first fighter's, against the second. Raises BadFile if it cannot be played."""
    fighter = fighters[0]
    combos = load_guide(fighter).combos
    if not 1 <= number <= len(combos):
        raise BadFile(f"there is no trial {number}: {fighter.title} has {len(combos) or 'none'}")
    return (yield from _prepare(fighters, combos, number, f"{fighter.name}/{FILE_NAME}"))


def unplayable(folder: Path) -> list[str]:
    """A message for each command and each combo in a fighter's folder that does not work."""
    faults, path = Faults(), folder / FILE_NAME
    with suppress(BadFile):  # `every_mistake` says what is wrong with a file
        fighter = read_fighter(folder / RULES_FILE_NAME)
        fighters = fighter, dummy_for(fighter)
        apart = replace(_setup_for(fighters), distance="far")
        faults += (f"{folder / RULES_FILE_NAME}: {each}" for each in hidden_moves(apart))
        combos = read_guide_file(path).combos
        for number in range(1, len(combos) + 1):
            with faults.noted():
                finish(_prepare(fighters, combos, number, str(path)))
    return faults


def _prepare(
    fighters: tuple[FighterData, FighterData], combos: Sequence[Combo], number: int, file: str
) -> Job[Trial]:
    fighter, combo = fighters[0], combos[number - 1]
    setup = _setup_for(fighters)
    place = f"{file}: combo {number}"
    try:
        timed = yield from find_timing(Fight(setup), 0, read_combo(combo.input, fighter))
    except (BadCombo, Dropped) as error:
        raise BadFile(f"{place}: {error}") from error
    steps, windows = _steps_of(timed, fighter)
    model = yield from _demonstrate(setup, timed, steps)
    if not model.is_complete:
        raise BadFile(f"{place}: a trial cannot follow link {model.connected + 1}")
    return Trial(number, len(combos), combo, setup, timed, steps, model.played, windows)


def _steps_of(timed: TimedCombo, fighter: FighterData) -> tuple[list[Step], list[range]]:
    steps, windows = [], []
    for link, move, pressed, _, window in timed.links:
        if link.command.form is Form.HOLD:
            # The press starts a normal. The button may then be held for as long as that stuns.
            button = command_of(move).button
            for normal in fighter.moves.values():
                command = command_of(normal)
                if (command.form, command.button, normal.stance) == (Form.BUTTON, button, "stand"):
                    steps.append(Step(link, normal))
                    windows.append(range(_LONGEST_HOLD))
                    break
            window = range(pressed - 1, pressed + _LONGEST_HOLD)
        steps.append(Step(link, move))
        windows.append(range(window.start + LEAD_IN_TICKS, window.stop + LEAD_IN_TICKS))
    return steps, windows


def _demonstrate(setup: Setup, timed: TimedCombo, steps: list[Step]) -> Job[ComboTry]:
    fight, teacher = Fight(setup), VirtualPlayer(Demonstration(timed.frames), 0)
    followed = ComboTry(steps, fight)
    for tick in range(LEAD_IN_TICKS + len(timed.frames)):
        if tick % _TICKS_IN_A_STEP == 0:
            yield
        record = teacher.record(fight)
        followed.update(record, fight.step((record, IDLE)))
    return followed


def _setup_for(fighters: tuple[FighterData, FighterData]) -> Setup:
    return Setup(
        fighters=fighters,
        stage=load_stage(),
        start="fight",
        props=False,
        training=True,
        distance="close",
        meter=(FULL_METER, 0),
    )
