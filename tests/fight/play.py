"""The fight tests' vocabulary: each player's input as a line of `TICK:ITEM` words.

An item is a direction (6 is towards where the other began), buttons to tap (`P`, `PK`), buttons
to press (`+H`), release (`-H`) or cancel (`!H`), a direction and buttons together (`6P`), or `^`
and an aim. The buttons are P, K, H, U(se), T(hrow), S(pecial), Y (taunt) and X (skip).
"""

import re
from collections import defaultdict

from game.fight import record as bits
from game.fight.fight import Fight
from game.fight.record import InputRecord
from game.fight.setup import Setup
from game.storage.assets import assets_dir, load_stage
from game.storage.fighters import load_fighter
from input_core.directions import relative

BITS = {
    "P": bits.PUNCH,
    "K": bits.KICK,
    "H": bits.HEAVY,
    "U": bits.USE,
    "T": bits.THROW,
    "S": bits.SPECIAL,
    "Y": bits.TAUNT,
    "X": bits.SKIP,
}
STAGE = load_stage()
STAGES = sorted(path.stem for path in assets_dir().glob("stages/*.toml"))
# Not `fighter_names`: tests are collected with the developer's own home folder in view.
FIRST_CAST = ["crane", "ox", "tiger"]
CAST = FIRST_CAST + sorted(
    {path.parent.name for path in assets_dir().glob("fighters/*/fighter.toml")} - {*FIRST_CAST}
)


def make_setup(fighters="crane ox", **options):
    if isinstance(fighters, str):
        fighters = tuple(map(load_fighter, fighters.split()))
    options = {"start": "fight", "distance": "far", "props": False, "stage": STAGE, **options}
    return Setup(fighters=fighters, **options)


def steps(start, directions, every=2, then=""):
    """`steps(10, "236", then="P")` is "10:2 12:3 14:6P"."""
    return " ".join(f"{start + i * every}:{each}" for i, each in enumerate(directions)) + then


class Hands:
    def __init__(self, line, facing, hold_to_mash):
        self._facing, self._hold_to_mash = facing, hold_to_mash
        self._direction, self._held, self._aim = 5, 0, 0
        self._items = defaultdict(list)
        for word in line.split():
            tick, item = word.split(":")
            self._items[int(tick)].append(item)

    def record(self, tick):
        edges = {"+": 0, "-": 0, "!": 0}
        for item in self._items.get(tick, ()):
            if item[0] == "^":
                self._aim = int(item[1:])
                continue
            direction, edge, buttons = re.fullmatch(r"(\d?)([-+!]?)([A-Z]*)", item).groups()
            if direction:
                self._direction = relative(int(direction), self._facing)
            edges[edge or "+"] |= sum(BITS[name] for name in buttons)
            if buttons and not edge:
                self._items[tick + 1].insert(0, f"-{buttons}")
        pressed, released, canceled = edges.values()
        self._held = self._held & ~released & ~canceled | pressed
        words = self._held, pressed, released, canceled
        return InputRecord(self._direction, False, *words, self._aim, self._hold_to_mash)


class Bout:
    """A `Fight` alone, with no App or devices: the lines become its input records.

    `at` moves the fighters before the first tick; `hold_to_mash` is both players' setting.
    """

    def __init__(self, p1="", p2="", at=None, hold_to_mash=False, **options):
        self.fight = Fight(make_setup(**options))
        if at:
            self.p1.x, self.p2.x = at
        self._hands = [
            Hands(line, fighter.facing, hold_to_mash)
            for line, fighter in zip((p1, p2), self.fight.fighters, strict=True)
        ]
        self.tick = -1
        self.log = []

    @property
    def p1(self):
        return self.fight.fighters[0]

    @property
    def p2(self):
        return self.fight.fighters[1]

    def to(self, last):
        """Plays up to and including that tick."""
        while self.tick < last:
            self.tick += 1
            events = self.fight.step([hands.record(self.tick) for hands in self._hands])
            self.log += [(self.tick, event) for event in events]
        return self

    def until(self, condition, limit=1000):
        while not condition(self):
            assert self.tick < limit, "it never happened"
            self.to(self.tick + 1)
        return self

    def events(self, kind, player=0):
        return [event for _, event in self.log if (event.kind, event.player) == (kind, player)]

    def trace(self, kind, player=0):
        return [(tick, e.value) for tick, e in self.log if (e.kind, e.player) == (kind, player)]

    def names(self, kind, player=0):
        return [event.value for event in self.events(kind, player)]


def play(p1="", p2="", end=None, **options):
    """Plays until `end`, or 90 ticks after the last input."""
    ticks = [int(tick) for tick in re.findall(r"(\d+):", f"0: {p1} {p2}")]
    return Bout(p1, p2, **options).to(max(ticks) + 90 if end is None else end)


def begun(fighters, move, answer):
    """Player 1 starts the move on tick 4, with no input, and with the bodies touching."""
    bout = Bout("", answer, fighters=fighters, distance="close").to(4)
    bout.fight._world.start_move(bout.p1, move)
    return bout


def guard_against(move):
    return "0:1 3:4" if any(hit.level == "overhead" for hit in move.hits) else "0:1"
