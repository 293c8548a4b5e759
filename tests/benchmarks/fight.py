"""Times a busy match: `python -m tests.benchmarks.fight`.

Crane and Ox play whole matches on the stage with its props, from seeded random input that closes
in, enters motions and presses a button several times a second. The records are made first; then
each match is played again from them and timed in process time, counting only the ticks on which
the fighters are free. The figure is the best of five passes. Snapshots are timed on the states
at every 50th of those ticks.

For `App.tick` the same input becomes events of two pads, one on its d-pad and one on its stick, and
goes through devices, seats, actions, the fight, the camera and rumble, in a round that cannot end.
"""

import time
from collections.abc import Callable

from game.fight.fight import Fight
from tests.fight.play import make_setup
from tests.fight.random_play import random_match
from tests.people import in_a_fight

MATCHES, PASSES, APP_TICKS = 6, 5, 10_000


def best_microseconds(work: Callable[[], None], count: int) -> float:
    def once() -> float:
        began = time.process_time()
        work()
        return time.process_time() - began

    return min(once() for _ in range(PASSES)) / count * 1e6


def whole_path() -> tuple[float, float]:
    """Microseconds and device events for each tick."""
    setup = make_setup(props=True, distance="marks", training=True)
    people, polls = in_a_fight(setup, ("d-pad", "stick")), []
    for records, _ in random_match(Fight(setup), 0, APP_TICKS):
        people.set_hands_as_in(records)
        polls.append(people.backend.poll())
    apps = [in_a_fight(setup).app for _ in range(PASSES)]

    def play() -> None:
        app = apps.pop()
        for events in polls:
            app.tick(events)

    return best_microseconds(play, len(polls)), sum(map(len, polls)) / len(polls)


def main() -> None:
    rounds, states = [], []
    for seed in range(MATCHES):
        setup = make_setup(props=True, distance="marks", seed=seed)
        fight, twin = Fight(setup), Fight(setup)
        rounds.append((twin, fight.snapshot(), []))
        for records, _ in random_match(fight, seed, 30_000):
            if fight.phase == "intro" and not fight.ticks_left:
                rounds.append((twin, fight.snapshot(), []))
            elif fight.phase == "fight":
                rounds[-1][2].append(records)
                if fight.phase_ticks % 50 == 0:
                    states.append((twin, fight.snapshot()))

    def step() -> None:
        for fight, start, played in rounds:
            fight.restore(start)
            for records in played:
                fight.step(records)

    def restore_and_snapshot() -> None:
        for fight, state in states:
            fight.restore(state)
            fight.snapshot()

    def state_hash() -> None:
        for fight, _ in states:
            fight.state_hash()

    ticks = sum(len(played) for _, _, played in rounds)
    print(f"Fight.step           {best_microseconds(step, ticks):6.1f} µs over {ticks:,} ticks")
    print("App.tick             {:6.1f} µs with {:.1f} events a tick".format(*whole_path()))
    print(f"snapshot and restore {best_microseconds(restore_and_snapshot, len(states)):6.1f} µs")
    print(f"state_hash           {best_microseconds(state_hash, len(states)):6.1f} µs")


if __name__ == "__main__":
    main()
