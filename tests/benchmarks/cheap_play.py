"""A hunt for cheap play, with props on: `python -m tests.benchmarks.cheap_play`.

Loops: for each fighter and stage, a search for the short loop of input that does best against the
hard computer (tests/cheap_play/loops.py). None may win more than a third of its rounds. A step of
a loop is printed as the direction held, what is pressed, and the ticks waited.

Locks: for each attacker, victim and stage, a search for the longest sequence that leaves the
victim no tick to act (tests/cheap_play/locks.py). None may be endless, or take full health.

Runaways: for each runner, chaser and stage, a search for the way to keep a lead until time is up
against the normal computer (tests/cheap_play/runaways.py). None may win more than a third.

The exit status is 1 if any is found. To try your own fighter, give its name or its folder:
`python -m tests.benchmarks.cheap_play --fighters heron`. `--old-rules` takes away the limits on the
cannon and the gates, and each search should then fail.
"""

import argparse
import sys
from itertools import product
from pathlib import Path

from msgspec.structs import replace

from game.fight.setup import CannonRules
from game.storage.assets import load_stage
from game.storage.fighters import FILE_NAME, fighter_names, load_fighter, read_fighter
from input_core.files.reading import BadFile
from tests.cheap_play.locks import LockSearch
from tests.cheap_play.loops import LoopSearch
from tests.cheap_play.runaways import RunawaySearch
from tests.fight.play import CAST, STAGES


def hunt_loops(fighter, cast, stage, args):
    """True if nothing cheap is found."""
    found = LoopSearch(fighter, cast, stage, args.seed).run(args.seconds, args.rounds)
    fair = 3 * found.wins <= found.rounds
    print(
        f"  best of {found.tried} loops wins {found.wins} of {found.rounds}{_verdict(fair)}:",
        found.loop,
        flush=True,
    )
    return fair


def hunt_locks(fighter, cast, stage, args):
    """True if nothing cheap is found."""
    found = [
        LockSearch(fighter, victim, stage, args.seed).run(args.seconds / len(cast))
        for victim in cast
    ]
    longest = max((each.longest for each in found), key=lambda lock: lock.ticks)
    worst = max((each.worst for each in found), key=lambda lock: lock.damage)
    print(f"  {sum(each.tried for each in found)} tries for a lock")
    for lock, size in ((longest, f"{longest.ticks} ticks"), (worst, f"{worst.damage} damage")):
        print(f"  at most {size}{_verdict(not lock.is_cheap)}:", *lock.blows, flush=True)
    return not any(each.is_cheap for each in found)


def hunt_runaways(fighter, cast, stage, args):
    """True if nothing cheap is found."""
    all_fair = True
    for chaser in cast:
        found = RunawaySearch(fighter, chaser, stage).run(args.runaway_rounds)
        fair = 3 * found.wins <= found.rounds
        score = f"{found.wins} of {found.rounds} on time{_verdict(fair)}"
        print(f"  running from {chaser.title} wins {score}: {found.escape}", flush=True)
        all_fair &= fair
    return all_fair


def _verdict(fair):
    return "" if fair else " (CHEAP)"


def _fighter(name_or_folder):
    path = Path(name_or_folder) / FILE_NAME
    try:
        return read_fighter(path) if path.is_file() else load_fighter(name_or_folder)
    except BadFile as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def main(arguments=None):
    hunts = {"loops": hunt_loops, "locks": hunt_locks, "runaways": hunt_runaways}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--fighters", nargs="+", type=_fighter, help="names or folders (default: all)"
    )
    parser.add_argument("--stages", nargs="+", choices=STAGES, default=STAGES)
    parser.add_argument("--only", choices=hunts)
    parser.add_argument("--seconds", type=float, default=20, help="for each search (default: 20)")
    parser.add_argument("--rounds", type=int, default=54, help="to measure a loop (default: 54)")
    parser.add_argument("--runaway-rounds", type=int, default=14, help="(default: 14)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--old-rules", action="store_true")
    args = parser.parse_args(arguments)

    fair = True
    for name, fighter in product(args.stages, args.fighters or map(load_fighter, fighter_names())):
        stage = load_stage(name)
        if args.old_rules:
            stage = replace(stage, cannon=CannonRules(), decider_props=None, gate_trips=None)
        cast = [load_fighter(each) for each in CAST]
        cast += [fighter] * (fighter not in cast)
        print(f"{fighter.title}, on {stage.title}", flush=True)
        for hunt in [hunts[args.only]] if args.only else hunts.values():
            fair &= hunt(fighter, cast, stage, args)
    return 0 if fair else 1


if __name__ == "__main__":
    sys.exit(main())
