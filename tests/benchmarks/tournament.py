"""The slope of the levels and the balance of the fighters: `python -m tests.benchmarks.tournament`.

Every match is a whole best of three on the courtyard, with props. The players change sides after
each match, and match number N has seed N, so the figures are the same on every machine. A draw is
no win. The model players are in tests/cpu/model_players.py.

slope: each model player against each level, through every pairing of fighters in turn.
fighters: each pair, between hard CPUs and between middling model players.
tapping: each fighter taps one button, against the middling model player.

The exit status is 1 if a figure misses its target. Name fighters to try your own:
`python -m tests.benchmarks.tournament --only fighters --fighters heron crane`.
"""

import argparse
import sys
from itertools import combinations, pairwise, product

from game.cpu.opponent import LEVELS
from game.storage.fighters import fighter_names
from tests.cpu.bouts import winner
from tests.cpu.model_players import SKILLS

STEEPEST_STEP = 0.5  # of all a model player's matches
FAIR = 0.4, 0.6
BUTTONS = {"P": "Punch", "K": "Kick", "H": "Heavy", "T": "Throw", "S": "Special"}


def win_rate(ours, theirs, casts, matches):
    """`ours` and `theirs` are names for `performer`. Each cast is our fighter and theirs."""
    wins = 0
    for seed in range(matches):
        side, cast = seed % 2, casts[seed // 2 % len(casts)]
        order = -1 if side else 1
        wins += winner(" ".join(cast[::order]), (ours, theirs)[::order], seed) == side
    return wins / matches


def print_heading(title, columns):
    print(f"\n{title:<24}" + "".join(f"{each:>10}" for each in columns))


def print_row(title, rates, is_met):
    figures = "".join(f"{each:>10.0%}" for each in rates)
    print(f"{title:<24}{figures}{'' if is_met else '  MISSED'}", flush=True)
    return is_met


def slope(names, matches):
    """Yields whether each row meets its target, as the other tables do."""
    print_heading(f"Wins of {matches}", LEVELS)
    casts = list(product(names, repeat=2))
    for skill in SKILLS:
        rates = {level: win_rate(skill, level, casts, matches) for level in LEVELS}
        is_met = all(0 <= a - b <= STEEPEST_STEP for a, b in pairwise(rates.values()))
        if skill == "practised":
            is_met = is_met and rates["tough"] > 0
        yield print_row(skill, rates.values(), is_met)


def fighters(names, matches):
    players = LEVELS[-1], "middling"
    print_heading(f"First wins, of {matches}", players)
    for cast in combinations(names, 2):
        rates = [win_rate(player, player, [cast], matches) for player in players]
        yield print_row(
            " against ".join(cast), rates, FAIR[0] <= min(rates) <= max(rates) <= FAIR[1]
        )


def tapping(names, matches):
    print_heading(f"Tapping wins, of {matches}", BUTTONS.values())
    for name in names:
        casts = [(name, other) for other in names]
        rates = [win_rate(f"tap {button}", "middling", casts, matches) for button in BUTTONS]
        yield print_row(name, rates, max(rates) < 0.5)


TABLES = {"slope": (slope, 96), "fighters": (fighters, 200), "tapping": (tapping, 40)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--matches", type=int, help="for each figure (default: 96, 200 and 40)")
    parser.add_argument("--fighters", nargs="+", choices=fighter_names(), default=fighter_names())
    parser.add_argument("--only", choices=TABLES)
    args = parser.parse_args()
    met = []
    for name, (table, matches) in TABLES.items():
        if args.only in (None, name):
            met += table(args.fighters, args.matches or matches)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
