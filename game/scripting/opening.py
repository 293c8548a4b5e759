"""Set-up lines, such as `distance close`: how things stand on tick 0."""

from collections.abc import Callable
from typing import Any, get_args

from game.cpu.opponent import LEVELS
from game.fight.data import FULL_HEALTH, FULL_METER, FighterData
from game.fight.record import BUTTONS
from game.fight.setup import PropKind, Setup
from game.flow.lessons.course import course
from game.flow.lessons.task import Lesson
from game.scripting import names
from game.scripting.event_lines import EventLine, changed, read_event
from game.scripting.words import Words
from game.storage.fighters import fighter_names, load_fighter
from game.storage.files import BadFile
from game.storage.settings import HALVES, PLAYERS, Settings
from game.storage.stages import load_stage
from input_core.gestures import Notation

STARTS = ("fight", "intro", "title", "dojo", "lesson")
MOST_PROPS, MOST_WATCHES, MOST_SETTINGS = 16, 100, 1000
_OF_A_MATCH = {"fighters", "distance", "sides", "health", "meter", "prop", "cpu"}
_USELESS = {"title": _OF_A_MATCH | {"seat"}, "lesson": _OF_A_MATCH, "dojo": {"cpu"}}


class Opening:
    """Give it every set-up line, in any order, and then call `finish`."""

    def __init__(self) -> None:
        self.start, self.seed = "fight", 0
        self.lesson: Lesson | None = None
        self.settings = Settings()
        self.seats: dict[int, str] = {}  # each person's device
        self.cpus: dict[int, str] = {}  # each CPU's level
        self.before: list[EventLine] = []  # what was plugged in and held before tick 0
        self.watches: dict[str, Notation] = {}
        self.own_fighters: dict[str, FighterData] = {}  # from outside the usual folders
        self._match: dict[str, Any] = {"distance": "far", "props_at_feet": ()}
        self._fighters: tuple[FighterData, ...] = ()
        self._changes: list[tuple[Words, str, str]] = []
        self._bindings: list[tuple[Words, str, str, str]] = []
        self._settled: dict[str, Words] = {}  # the line that settled each thing
        self._first_of: dict[str, Words] = {}  # the first line with each keyword

    def read(self, words: Words) -> None:
        keyword = words.take("a set-up line")
        _READERS[keyword](self, words)
        words.finish()
        self._first_of.setdefault(keyword, words)
        if len(self._changes) + len(self._bindings) > MOST_SETTINGS:
            words.fail(f"a script has at most {MOST_SETTINGS} 'set' and 'bind' lines")

    def finish(self) -> None:
        for keyword, words in self._first_of.items():
            if keyword in _USELESS.get(self.start, ()):
                words.fail(f"this line would do nothing with 'start {self.start}'")
        if self.start != "title":
            self._fill_seats()
        # A preset replaces all bindings, so bindings go last wherever they stand.
        for words, name, value in sorted(self._changes, key=lambda change: _binds(change[1])):
            self.settings = changed(self.settings, words, name, value)
        for words, who, slot, control in self._bindings:
            device = self.seats.get(PLAYERS.index(who), "") if who in PLAYERS else who
            table = device if device in HALVES else f"{who}.pad"
            self.settings = changed(self.settings, words, f"{table}.{slot}", control)

    @property
    def fighters(self) -> tuple[FighterData, FighterData]:
        if self.lesson:
            return self.lesson.fighters
        first, second = self._fighters or (load_fighter("crane"), load_fighter("ox"))
        return first, second

    def setup(self) -> Setup:
        """The stage is bare unless the script says `set props true`. A dojo opens bare."""
        asked = any(name == "props" for _, name, _ in self._changes)
        first_round = self._match if self.settings.props else self._match | {"props_at_feet": ()}
        return Setup(
            fighters=self.fighters,
            stage=load_stage(),
            seed=self.seed,
            start="intro" if self.start == "intro" else "fight",
            props=asked and self.settings.props and self.start != "dojo",
            **first_round,
        )

    def _fill_seats(self) -> None:
        alone = self.start in ("dojo", "lesson")
        if alone and 1 in self.seats:
            self._settled["p2"].fail(f"only p1 has a seat with 'start {self.start}'")
        for seat in (0,) if alone else (0, 1):
            if seat not in self.cpus and seat not in self.seats:
                spare = (names.PADS[seat], names.PADS[1 - seat])
                self.seats[seat] = next(pad for pad in spare if pad not in self.seats.values())

    def _settle(self, what: str, words: Words) -> None:
        earlier = self._settled.setdefault(what, words)
        if str(earlier) != str(words):
            words.fail(f"this contradicts '{earlier}' at {earlier.place}")

    def _read_start(self, words: Words) -> None:
        self.start = words.one_of(STARTS, "a screen")
        if self.start == "lesson":
            lessons = {lesson.name: lesson for lesson in course()}
            self.lesson = lessons[words.one_of(lessons, "a lesson")]
        self._settle("start", words)

    def _read_seed(self, words: Words) -> None:
        self.seed = words.whole("a seed", 0, 2**63 - 1)
        self._settle("seed", words)

    def _read_fighters(self, words: Words) -> None:
        known = [*fighter_names(), *self.own_fighters]
        chosen = [words.one_of(known, f"{who}'s fighter") for who in PLAYERS]
        try:
            self._fighters = tuple(self.own_fighters.get(n) or load_fighter(n) for n in chosen)
        except BadFile as error:
            words.fail(str(error))
        self._settle("fighters", words)

    def _read_seat(self, words: Words) -> None:
        seat, device = _seat(words), words.one_of(names.SEATABLE, "a device")
        if self.seats.get(1 - seat) == device:
            words.fail(f"{PLAYERS[1 - seat]} already has {device}")
        self._settle(PLAYERS[seat], words)
        self.seats[seat] = device

    def _read_cpu(self, words: Words) -> None:
        seat, level = _seat(words), words.one_of(LEVELS, "a level")
        self._settle(PLAYERS[seat], words)
        self.cpus[seat] = level

    def _read_distance(self, words: Words) -> None:
        self._match["distance"] = words.one_of(("close", "far", "marks"), "a distance")
        self._settle("distance", words)

    def _read_sides(self, words: Words) -> None:
        self._match["sides_swapped"] = bool(words.one_of(("swapped",), "how the sides are"))

    def _read_health(self, words: Words) -> None:
        self._match["health"] = tuple(words.whole(f"{p}'s health", 1, FULL_HEALTH) for p in PLAYERS)
        self._settle("health", words)

    def _read_meter(self, words: Words) -> None:
        self._match["meter"] = tuple(words.whole(f"{p}'s meter", 0, FULL_METER) for p in PLAYERS)
        self._settle("meter", words)

    def _read_prop(self, words: Words) -> None:
        self._match["props_at_feet"] += (
            (words.one_of(get_args(PropKind), "a prop"), _seat(words)),
        )
        if len(self._match["props_at_feet"]) > MOST_PROPS:
            words.fail(f"a script has at most {MOST_PROPS} props")

    def _read_set(self, words: Words) -> None:
        name, value = words.take("a setting"), words.take("its value")
        changed(Settings(), words, name, value)
        self._settle(f"set {name}", words)
        self._changes.append((words, name, value))

    def _read_bind(self, words: Words) -> None:
        who = words.one_of((*PLAYERS, *HALVES), "whose binding it is")
        slot, control = words.take("an action"), words.take("a control")
        self._settle(f"bind {who} {slot}", words)
        self._bindings.append((words, who, slot, control))

    def _read_watch(self, words: Words) -> None:
        notation = words.notation(BUTTONS)
        self.watches[notation.text] = notation
        if len(self.watches) > MOST_WATCHES:
            words.fail(f"a script has at most {MOST_WATCHES} 'watch' lines")

    def _read_before(self, words: Words) -> None:
        if words.peek() in (*PLAYERS, "game"):
            words.refuse(words.peek(), "a device or 'window'")
        self.before.append(line := read_event(words))
        if line.text.endswith("unplug"):
            words.fail("a pad that is not there on tick 0 needs no line")


_READERS: dict[str, Callable[[Opening, Words], None]] = {
    name.removeprefix("_read_"): reader
    for name, reader in vars(Opening).items()
    if name.startswith("_read_")
}
KEYWORDS = tuple(_READERS)


def _seat(words: Words) -> int:
    return PLAYERS.index(words.one_of(PLAYERS, "a player"))


def _binds(setting: str) -> bool:
    return ".pad." in setting or setting.startswith(HALVES)
