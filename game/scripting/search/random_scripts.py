"""A script of random play for each seed: a set-up, the library's input, and `expect rules`."""

from collections.abc import Iterator
from random import Random
from typing import get_args

from game.cpu.opponent import LEVELS
from game.fight.data import FULL_HEALTH, FULL_METER
from game.fight.setup import PropKind
from game.flow.lessons.course import course
from game.scripting.parse.script import RULES
from game.scripting.parse.setup_lines import STARTS
from game.scripting.play.rules import PATIENCE_SECONDS
from game.storage.assets import stage_names
from game.storage.fighters import fighter_names, load_fighter
from game.storage.guides import load_guide
from game.storage.settings import HALVES, PLAYERS, Settings
from game.storage.tale.story import GUEST, load_story
from input_core import Key, Mouse, Pad, Recording
from input_core.testing.exploring import random_play

_TICKS = 1800
_REST_TICKS = (PATIENCE_SECONDS + 1) * 60
_STARTS = (*STARTS, "fight", "fight", "intro", "title")  # each, and the commonest more often
_TROUBLES = (0, 0.003, 0.008)
_IMPATIENT_SHARE = 0.2  # of the runs


def game_play(seed: int, ticks: int, trouble: float, menu_share: int) -> Recording:
    """Random play on the default controls. With a higher `menu_share`, more of it is in menus."""
    settings, random = Settings(), Random(seed)
    bound = [*settings.player(0).pad.values(), *settings.keys.values()]
    fighting = [each for each in bound if each is not Pad.START]
    for_menus = [Pad.START, Pad.SOUTH, Key.ENTER, Key.ESCAPE, Mouse.LEFT, Mouse.WHEEL]
    controls = [*fighting * 3, Pad.LEFT_TRIGGER, Pad.RIGHT_TRIGGER, *for_menus * menu_share]
    run = random_play(seed, controls, ticks, trouble=trouble)
    # Losing the focus pauses the game. Most people then resume, or they would play no more.
    lines = [*run.lines]
    for tick, line in run.lines:
        if line == "window focus" and tick + 5 < run.end and random.random() < 0.9:
            lines += [(tick + 2, "keyboard press enter"), (tick + 5, "keyboard release enter")]
    return Recording(tuple(sorted(lines, key=lambda each: each[0])), run.end)


def impatient_play(seed: int, ticks: int, on_keys: bool) -> Recording:
    """A first player who only taps confirm, at an uneven pace. In a fight, that is an attack."""
    random, lines, tick = Random(seed), [(0, "pad1 plug")], 1
    slowest = random.choice((8, 30, 150))
    confirm = "keyboard {} f" if on_keys else "pad1 {} south"
    while (tick := tick + random.randint(1, slowest)) < ticks:
        lines.append((tick, confirm.format("press")))
        lines.append((tick := tick + random.randint(1, 10), confirm.format("release")))
    return Recording(tuple(lines), tick)


def random_script(seed: int) -> str:
    random = Random(seed)
    start = random.choice(_STARTS)
    menu_share = random.choice((3, 8) if start == "title" else (0, 0, 0, 1, 3))
    set_up = [*_set_up(random, start)]
    run = game_play(seed, _TICKS, random.choice(_TROUBLES), menu_share)
    if random.random() < _IMPATIENT_SHARE:
        run = impatient_play(seed, 2 * _TICKS, on_keys=f"seat p1 {HALVES[0]}" in set_up)
    lines = [*set_up, *(f"{tick} {line}" for tick, line in run.lines)]
    return "\n".join([*lines, f"expect {RULES}", f"end {run.end + _REST_TICKS}", ""])


def _set_up(random: Random, start: str) -> Iterator[str]:
    fighters = random.choices(sorted(fighter_names()), k=2)
    yield _start_line(random, start, fighters[0])
    yield f"seed {random.randrange(1000)}"
    yield f"set socd {random.choice(('neutral', 'last', 'first', 'up'))}"
    yield f"set hold_to_mash {random.choice(('false', 'false', 'true'))}"
    if start == "title":
        return
    yield f"seat p1 {random.choice(('pad1', 'pad1', HALVES[0]))}"
    if start == "lesson":
        return
    yield "fighters {} {}".format(*fighters)
    if start in ("trial", "tale"):
        return
    yield f"stage {random.choice(stage_names())}"
    yield f"distance {random.choice(('close', 'far', 'marks'))}"
    yield "meter {} {}".format(*random.choices((0, FULL_METER), k=2))
    if random.random() < 0.4:
        yield f"prop {random.choice(get_args(PropKind))} {random.choice(PLAYERS)}"
    if start != "dojo":
        yield "health {} {}".format(*random.choices((1, 150, FULL_HEALTH), k=2))
        yield f"set props {random.choice(('true', 'false'))}"
        cpu = f"cpu p2 {random.choice(sorted(LEVELS))}"
        yield random.choice(("seat p2 pad2", "seat p2 pad2", f"seat p2 {HALVES[1]}", cpu))


def _start_line(random: Random, start: str, fighter: str) -> str:
    if start == "lesson":
        return f"start lesson {random.choice(course()).name}"
    if start == "tale":
        return f"start tale {random.randint(1, len(load_story().roads[GUEST]))}"
    if start == "trial":
        trials = len(load_guide(load_fighter(fighter)).combos)
        return f"start trial {random.randint(1, trials)}" if trials else "start dojo"
    return f"start {start}"
