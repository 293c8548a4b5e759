"""Set-up lines, such as `distance close`: how things stand on tick 0."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any, ClassVar

from game.cpu.opponent import LEVELS
from game.fight.data import FULL_HEALTH, FULL_METER, FighterData
from game.fight.prop_kinds import KINDS
from game.fight.record import BUTTONS
from game.fight.setup import Setup
from game.fight.world import WALL_MARGIN
from game.flow.dojo.dummy import Stance
from game.flow.lessons.course import course
from game.flow.lessons.task import Lesson
from game.flow.trials.trial import Trial, load_trial
from game.jobs import finish
from game.scripting import facts
from game.scripting.dummy import STANCES
from game.scripting.parse import names
from game.scripting.parse.event_lines import EventLine, changed, read_event
from game.storage.assets import load_stage, stage_names
from game.storage.fighters import fighter_names, load_fighter
from game.storage.guides import MOST_COMBOS
from game.storage.settings import HALVES, PLAYERS, Settings
from game.storage.tale.story import GUEST, load_story
from input_core.files.reading import BadFile
from input_core.gestures import Notation
from input_core.recording.file import LONGEST_LEAD_IN
from input_core.recording.words import RecordingError, Words

STARTS = ("fight", "intro", "title", "dojo", "lesson", "trial", "tale")
MOST_PROPS, MOST_WATCHES, MOST_SETTINGS = 16, 100, 1000
SETTLING_TICKS = 4  # after these, a press on a second pad is never taken for a copy of the first
_FURTHEST = 1_000_000  # the stage has a lower limit, which is checked later
_OF_A_MATCH = {
    "fighters", "stage", "distance", "sides", "health", "corner", "meter", "prop", "cpu", "dummy",
    "handicap",
}  # fmt: skip
# For each kind of start, the keywords that would do nothing.
_USELESS = {"title": _OF_A_MATCH | {"seat"}, "lesson": _OF_A_MATCH, "dojo": {"cpu"}}
_USELESS["tale"] = _OF_A_MATCH - {"fighters", "cpu", "meter"}
_USELESS["trial"] = _USELESS["lesson"] - {"fighters"}


class ScriptSetup:
    """The state on tick 0. Give each set-up line to `read`, in any order, then call `finish`."""

    def __init__(self) -> None:
        self.lines: list[str] = []  # as they were read
        self.start, self.seed = "fight", 0
        self.is_first_launch = False
        self.trial: Trial | None = None
        self.lesson: Lesson | None = None
        self.chapter, self.is_eased = 1, False  # of the tale
        self.finished: list[str] = []  # lessons and trials, as the progress file names them
        self.settings = Settings()
        self.seats: dict[int, str] = {}  # each person's device
        self.cpus: dict[int, str] = {}  # each CPU's level
        self.dummies: dict[int, Stance] = {}
        self.asked: list[tuple[str, str]] = []  # who and kind, of the facts to trace
        self.before: list[EventLine] = []  # what was plugged in and held long before tick 0
        self.lead_in: dict[int, list[EventLine]] = {}  # later lines, by their ticks before tick 0
        self.watches: dict[str, Notation] = {}
        self.own_fighters: dict[str, FighterData] = {}  # from outside the usual folders
        self._match: dict[str, Any] = {"distance": "far", "props_at_feet": ()}
        self._fighters: tuple[FighterData, ...] = ()
        self._stage = load_stage()
        self._trial_number = 0
        self._changes: list[tuple[Words, str, str]] = []
        self._bindings: list[tuple[Words, str, str, str]] = []
        self._decided_by: dict[str, Words] = {}  # the line that gave each thing its value
        self._first_of: dict[str, Words] = {}  # the first line with each keyword

    def read(self, words: Words) -> None:
        keyword = words.take("a set-up line")
        self.PARSERS[keyword](self, words)
        words.finish()
        self.lines.append(str(words))
        self._first_of.setdefault(keyword, words)
        if len(self._changes) + len(self._bindings) > MOST_SETTINGS:
            words.fail(f"a script has at most {MOST_SETTINGS} 'set' and 'bind' lines")

    def finish(self) -> None:
        for keyword, words in self._first_of.items():
            if keyword in _USELESS.get(self.start, ()):
                words.fail(f"this line would do nothing with 'start {self.start}'")
        if self.start != "title":
            self._fill_seats()
            self._check_seated_pads()
            self._check_dummies()
            self._check_distance()
        if self._trial_number:
            try:
                self.trial = finish(load_trial(self.fighters, self._trial_number))
            except BadFile as error:
                self._decided_by["start"].fail(str(error))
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

    def ask_for(self, who: str, kind: str) -> None:
        """Have this traced, if it is one of the facts that are traced only on request."""
        if facts.is_on_request(kind) and (who, kind) not in self.asked:
            self.asked.append((who, kind))

    def earlier_lines(self) -> Iterator[EventLine]:
        """Every `before` line, timed or not."""
        return chain(self.before, *self.lead_in.values())

    def match_setup(self) -> Setup:
        """The match's set-up. It has no props unless the script says `set props true`."""
        asked = any(name == "props" for _, name, _ in self._changes)
        first_round = self._match if self.settings.props else self._match | {"props_at_feet": ()}
        return Setup(
            fighters=self.fighters,
            stage=self._stage,
            seed=self.seed,
            start="intro" if self.start == "intro" else "fight",
            props=asked and self.settings.props and self.start != "dojo",
            rounds_to_win=self.settings.rounds_to_win,
            round_seconds=self.settings.round_seconds,
            **first_round,
        )

    def _fill_seats(self) -> None:
        alone = self.start in ("dojo", "lesson", "trial", "tale")
        if self.start == "tale" and 0 in self.cpus:
            self._decided_by["p1"].fail("the hero of the tale is a person; use 'cpu p2 LEVEL'")
        if alone and 1 in self.seats:
            self._decided_by["p2"].fail(f"only p1 has a seat with 'start {self.start}'")
        for seat in (0,) if alone else (0, 1):
            if seat not in self.cpus and seat not in self.seats:
                spare = (names.PADS[seat], names.PADS[1 - seat])
                self.seats[seat] = next(pad for pad in spare if pad not in self.seats.values())

    def _check_seated_pads(self) -> None:
        """Refuse a `before` line that leaves a seat's pad unplugged on tick 0."""
        in_order = (self.lead_in[ticks] for ticks in sorted(self.lead_in, reverse=True))
        last_plugging = {
            line.subject: line for line in chain(*in_order) if line.plugs or line.unplugs
        }
        for pad in self.seats.values():
            if pad in last_plugging and (line := last_plugging[pad]).unplugs:
                raise RecordingError(
                    f"{line.place}: {pad} has a seat, so it must be there on tick 0"
                )

    def _check_dummies(self) -> None:
        for seat in self.dummies:
            words = self._decided_by[f"dummy {seat}"]
            if seat in self.cpus:
                words.fail(f"the CPU plays {PLAYERS[seat]}")
            if self.start == "dojo" and seat == 0:
                words.fail("the dojo's dummy is p2")

    def _check_distance(self) -> None:
        if isinstance(distance := self._match["distance"], int):
            least = sum(fighter.body.half_width for fighter in self.fighters)
            most = 2 * (self._stage.half_width - WALL_MARGIN)
            if not least <= distance <= most:
                cause = f"these two can stand from {least} (touching) to {most} apart"
                self._decided_by["distance"].fail(cause)

    def _decide(self, what: str, words: Words) -> None:
        """Note that this line gives `what` its value. Refuse it if another gave a different one."""
        earlier = self._decided_by.setdefault(what, words)
        if str(earlier) != str(words):
            words.fail(f"this contradicts '{earlier}' at {earlier.place}")

    def _read_start(self, words: Words) -> None:
        self.start = words.one_of(STARTS, "a screen")
        if self.start == "trial":
            self._trial_number = words.whole("a trial's number", 1, MOST_COMBOS)
        if self.start == "lesson":
            lessons = {lesson.name: lesson for lesson in course()}
            self.lesson = lessons[words.one_of(lessons, "a lesson")]
        elif self.start == "tale" and words.peek():
            self.chapter = words.whole("a chapter", 1, len(load_story().roads[GUEST]))
            self.is_eased = bool(words.take_if("eased"))
        self._decide("start", words)

    def _read_seed(self, words: Words) -> None:
        self.seed = words.whole("a seed", 0, 2**63 - 1)
        self._decide("seed", words)

    def _read_finished(self, words: Words) -> None:
        name = words.take("a lesson, or a trial such as trial:crane:1")
        if not name.startswith("trial:"):
            words.among(name, [lesson.name for lesson in course()], "a lesson")
        self.finished.append(name)

    def _read_fighters(self, words: Words) -> None:
        known = [*fighter_names(), *self.own_fighters]
        chosen = [words.one_of(known, f"{who}'s fighter") for who in PLAYERS]
        try:
            self._fighters = tuple(self.own_fighters.get(n) or load_fighter(n) for n in chosen)
        except BadFile as error:
            words.fail(str(error))
        self._decide("fighters", words)

    def _read_stage(self, words: Words) -> None:
        self._stage = load_stage(words.one_of(stage_names(), "a stage"))
        self._decide("stage", words)

    def _read_seat(self, words: Words) -> None:
        seat, device = _seat(words), words.one_of(names.SEATABLE, "a device")
        if self.seats.get(1 - seat) == device:
            words.fail(f"{PLAYERS[1 - seat]} already has {device}")
        self._decide(PLAYERS[seat], words)
        self.seats[seat] = device

    def _read_cpu(self, words: Words) -> None:
        seat, level = _seat(words), words.one_of(LEVELS, "a level")
        self._decide(PLAYERS[seat], words)
        self.cpus[seat] = level

    def _read_distance(self, words: Words) -> None:
        if words.peek()[:1].isdigit():
            self._match["distance"] = words.whole("a distance", 0, _FURTHEST)
        else:
            what = "a number or a distance"
            self._match["distance"] = words.one_of(("close", "far", "marks"), what)
        self._decide("distance", words)

    def _read_corner(self, words: Words) -> None:
        self._match["cornered"] = _seat(words)
        self._decide("corner", words)

    def _read_dummy(self, words: Words) -> None:
        seat = _seat(words)
        self.dummies[seat] = words.look_up(STANCES, "what the dummy does")
        self._decide(f"dummy {seat}", words)

    def _read_sides(self, words: Words) -> None:
        self._match["sides_swapped"] = bool(words.one_of(("swapped",), "how the sides are"))

    def _read_health(self, words: Words) -> None:
        self._match["health"] = tuple(words.whole(f"{p}'s health", 1, FULL_HEALTH) for p in PLAYERS)
        self._decide("health", words)

    def _read_handicap(self, words: Words) -> None:
        self._match["handicap"] = tuple(words.whole("a health", 1, FULL_HEALTH) for _ in PLAYERS)
        self._decide("handicap", words)

    def _read_first(self, words: Words) -> None:
        self.is_first_launch = bool(words.one_of(("launch",), "the rest of 'first launch'"))

    def _read_meter(self, words: Words) -> None:
        self._match["meter"] = tuple(words.whole(f"{p}'s meter", 0, FULL_METER) for p in PLAYERS)
        self._decide("meter", words)

    def _read_prop(self, words: Words) -> None:
        prop = words.one_of(KINDS, "a prop"), _seat(words)
        self._match["props_at_feet"] += (prop,)
        if len(self._match["props_at_feet"]) > MOST_PROPS:
            words.fail(f"a script has at most {MOST_PROPS} props")

    def _read_set(self, words: Words) -> None:
        name, value = words.take("a setting"), words.take("its value")
        changed(Settings(), words, name, value)
        self._decide(f"set {name}", words)
        self._changes.append((words, name, value))

    def _read_bind(self, words: Words) -> None:
        who = words.one_of((*PLAYERS, *HALVES), "whose binding it is")
        slot, control = words.take("an action"), words.take("a control")
        self._decide(f"bind {who} {slot}", words)
        self._bindings.append((words, who, slot, control))

    def _read_watch(self, words: Words) -> None:
        notation = words.notation(BUTTONS)
        self.watches[notation.text] = notation
        if len(self.watches) > MOST_WATCHES:
            words.fail(f"a script has at most {MOST_WATCHES} 'watch' lines")

    def _read_before(self, words: Words) -> None:
        is_timed = words.peek().isdigit()
        ticks = words.whole("the ticks before tick 0", 1, LONGEST_LEAD_IN) if is_timed else 0
        if words.peek() in (*PLAYERS, "game"):
            words.refuse(words.peek(), "a device or 'window'")
        line = read_event(words)
        if is_timed:
            self.lead_in.setdefault(ticks, []).append(line)
        elif line.unplugs:
            words.fail("a pad that is not there on tick 0 needs no line")
        else:
            self.before.append(line)

    # Each keyword of a set-up line, and what reads the rest of that line.
    PARSERS: ClassVar[dict[str, Callable[[Any, Words], None]]] = {
        "start": _read_start,
        "seed": _read_seed,
        "finished": _read_finished,
        "fighters": _read_fighters,
        "stage": _read_stage,
        "seat": _read_seat,
        "cpu": _read_cpu,
        "distance": _read_distance,
        "corner": _read_corner,
        "dummy": _read_dummy,
        "sides": _read_sides,
        "health": _read_health,
        "handicap": _read_handicap,
        "first": _read_first,
        "meter": _read_meter,
        "prop": _read_prop,
        "set": _read_set,
        "bind": _read_bind,
        "watch": _read_watch,
        "before": _read_before,
    }


KEYWORDS = tuple(ScriptSetup.PARSERS)


def _seat(words: Words) -> int:
    return PLAYERS.index(words.one_of(PLAYERS, "a player"))


def _binds(setting: str) -> bool:
    return ".pad." in setting or setting.startswith(HALVES)
