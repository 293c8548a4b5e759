"""The examples in the docs, and faults to plant in them, one at a time, for exploring to find."""

from pathlib import Path
from typing import NamedTuple

from input_core.testing.rig import InputRig

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"


class Planted(NamedTuple):
    """`right` in the example's source becomes `wrong`. `sign` is in the message that finds it."""

    example: str
    right: str = ""
    wrong: str = ""
    sign: str = ""


FAULTS = {
    "a_lost_pad_leaves_the_menu_open": Planted(
        "platformer_rules.py", "if self.lost:\n", "if False:\n", "nobody can close"
    ),
    "walking_off_the_edge_crashes": Planted(
        "platformer_rules.py", "self.x = max(0, min(", "self.x = max(-9, min(", "ValueError"
    ),
    "a_slow_frame_loses_a_release": Planted(
        "pygame_loop.py",
        "self.input.tick(events,",
        "self.input.tick(events if seconds < 0.1 else [],",
        "a stuck action",
    ),
}


def no_menu_waits_for_a_lost_pad(world):
    assert not (getattr(world, "lost", ()) and world.menu), "nobody can close the menu"


# A hero lands on a side ledge, on the ground, on the other side's ledge, and so on, ten times.
TEN_STEPS_DEEP = Planted(
    "platformer_rules.py",
    "                player.rumble(0.6, 0.2, ticks=6)\n",
    """                steps = vars(self).get("steps", 0)
                if self.y == (150, GROUND)[steps % 2] and (self.x < 450) == (steps % 4 < 2):
                    self.steps = steps + 1
                assert vars(self).get("steps") != 10, "ten steps deep"
""",
    "ten steps deep",
)


def steps_taken(world):
    return max(vars(hero).get("steps", 0) for hero in world.heroes)


def explored(planted, runs=300, **options):
    """The message of the failure that exploring finds, or "" if there is none."""
    path = EXAMPLES / planted.example
    source, module = path.read_text("utf-8"), {"__file__": str(path), "__name__": path.stem}
    assert planted.right in source
    exec(compile(source.replace(planted.right, planted.wrong), path, "exec"), module)

    def start(rig):
        world = module["World"]()
        rig.drive(world.input, world.tick)
        return world

    try:
        InputRig().explore(start, no_menu_waits_for_a_lost_pad, runs=runs, **options)
    except AssertionError as failure:
        return str(failure)
    return ""
