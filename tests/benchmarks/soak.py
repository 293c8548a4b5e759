"""Ten hours of game time: `python -m tests.benchmarks.soak [HOURS] [SEED]`. Linux.

Two pads, the keyboard and the mouse are worked at random through `App.tick`, with plugging, lost
focus, pauses and menus, while the game saves its files and records its input as it does in real
play. After each minute everything is let go, no control or action may be left on, and a fighter who
should be free must answer. Each hour prints the resident memory and the count of blocks that Python
has in use.
"""

import gc
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.soak import SPELL, Soak

TICKS_AN_HOUR = 60 * 60 * 60


def resident_megabytes():
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def main(hours=10, seed=0):
    with TemporaryDirectory() as folder:
        soak = Soak(Path(folder), seed)
        for hour in range(1, hours + 1):
            for _ in range(TICKS_AN_HOUR // SPELL):
                soak.play_a_spell()
            gc.collect()
            blocks = sys.getallocatedblocks()
            print(f"hour {hour}: {resident_megabytes():.1f} MB, {blocks:,} blocks", flush=True)
    print(f"{soak.app.now:,} ticks, and {soak.free_fights} tries of a fighter's controls")
    print("minutes on each screen:", {name: round(n / 3600, 1) for name, n in soak.screens.items()})


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
