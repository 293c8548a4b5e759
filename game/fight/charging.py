"""Charged moves: a move waits while its button is held, and letting go fires it.

Only the player can let go. A button that comes up during a pause, or goes with an unplugged pad, is
canceled, and the move is dropped.
"""

from game.fight.commands import command_of
from game.fight.data import Charge
from game.fight.fighter import Fighter, FighterState
from game.fight.record import SPECIAL, InputRecord
from game.fight.world import World


def watch_button(fighter: Fighter, record: InputRecord) -> None:
    """Call on every tick of a charge, frozen or not, so that no release is missed."""
    if record.released & ~record.canceled & fighter.charge_button:
        fighter.charge_button = 0
    elif (record.canceled | ~record.held) & fighter.charge_button:
        fighter.enter(FighterState.LAND, max(1, fighter.landing))


def advance(world: World, fighter: Fighter, charge: Charge, record: InputRecord) -> None:
    """Play one tick of a move that can be charged."""
    if fighter.state is not FighterState.MOVE or fighter.move is None:
        return
    if fighter.state_ticks == 0:
        button = SPECIAL if fighter.by_shortcut else command_of(fighter.move).button
        fighter.charge_button = record.held & button
    elif fighter.charge_button and fighter.state_ticks > charge.at:
        _wait(world, fighter, charge)
    elif fighter.charge:
        _fire(world, fighter, charge)


def _wait(world: World, fighter: Fighter, charge: Charge) -> None:
    fighter.state_ticks = charge.at
    fighter.charge += 1
    for level in charge.levels:
        if level.ticks == fighter.charge:
            world.report("charged", fighter, level.move)


def _fire(world: World, fighter: Fighter, charge: Charge) -> None:
    """Start the move of the level reached. Below the first level, the move itself goes on."""
    level, by_shortcut = fighter.charge_level, fighter.by_shortcut
    fighter.charge = 0
    if level:
        world.start_move(fighter, fighter.data.moves[charge.levels[level - 1].move])
        fighter.by_shortcut = by_shortcut
