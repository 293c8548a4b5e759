"""A script of random play for each seed: a set-up, the library's input, and `expect rules`."""

from collections.abc import Iterator
from random import Random

from game.cpu.opponent import LEVELS
from game.fight.commands import ATTACKS, command_of, way_into
from game.fight.data import FULL_HEALTH, FULL_METER, Move
from game.fight.prop_kinds import KINDS
from game.fight.record import BUTTONS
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
from input_core.gestures import Form, parse, to_frames
from input_core.recording.file import SET_UP
from input_core.testing.exploring import random_play
from input_core.testing.exploring.frontier import continued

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
        tick += random.randint(1, 10)
        lines.append((tick, confirm.format("release")))
    return Recording(tuple(lines), tick)


def random_script(seed: int, opening: Recording | None = None) -> Recording:
    """Random play after the `opening`, or else after a random set-up."""
    random = Random(seed)
    start = "title" if opening else random.choice(_STARTS)
    menu_share = random.choice((3, 8) if start == "title" else (0, 0, 0, 1, 3))
    ticks = _TICKS // 3 if opening else _TICKS
    opening = opening or Recording(tuple((SET_UP, line) for line in _set_up(random, start)), -1)
    run = game_play(seed, ticks, random.choice(_TROUBLES), menu_share)
    if random.random() < _IMPATIENT_SHARE:
        on_keys = (SET_UP, f"seat p1 {HALVES[0]}") in opening.lines
        run = impatient_play(seed, 2 * ticks, on_keys)
    return continued(opening, Recording(run.lines, run.end + _REST_TICKS, (RULES,)))


def drill(seed: int, wanted: str) -> Recording:
    """A player who knows the move list tries for one move, such as "ox.slam", among others.

    Random presses hardly ever make a full circle, or the second half of a two-part move.
    """
    random, (name, _, move) = Random(seed), wanted.rpartition(".")
    fighter = load_fighter(name or random.choice(sorted(fighter_names())))
    set_up = [f"fighters {fighter.name} ox", f"meter {FULL_METER} 0", "set props true"]
    set_up.append(f"distance {random.choice(('close', 'close', 'far'))}")
    prop = random.choice([*KINDS])
    if random.random() < 0.5:
        set_up.append(f"prop {prop} p1")
    lines, tick = [(SET_UP, line) for line in set_up], 1
    for turn in range(12):
        is_wanted = turn % 2 == 0 and move in fighter.moves
        chain = [fighter.moves[move] if is_wanted else random.choice([*fighter.moves.values()])]
        while (before := way_into(fighter, chain[0])) and before not in chain:
            chain.insert(0, before)
        for line, ticks in (each for link in chain for each in _enter(link, random)):
            lines.append((tick, f"p1 {line}"))
            tick += ticks
        lines.append((tick, random.choice(("p1 do USE", "p1 do P", "p2 do P", "p2 do H"))))
        tick += random.randint(10, 70)
    return Recording(tuple(lines), tick + _REST_TICKS, (RULES,))


def _enter(move: Move, random: Random) -> Iterator[tuple[str, int]]:
    """The lines that enter a move, each with the ticks until the next."""
    command = command_of(move)
    text = command.own_button or command.notation.text
    if move.stance == "air":
        yield "hold 9 4", random.randint(8, 25)
    if command.is_release:
        button, ticks = random.choice(ATTACKS), random.randint(20, 120)
        yield f"hold {button} {ticks}", ticks + 20
    elif command.form is Form.HOLD:
        ticks = random.randint(30, 120)
        yield f"hold {text} {ticks}", ticks + 20
    elif command.form is Form.MASH:
        yield f"do {','.join([text] * 10)}", 50
    else:
        text = f"2{text}" if move.stance == "crouch" and text.isalpha() else text
        yield f"do {text}", len(to_frames(parse(text.upper(), BUTTONS))) + random.randint(1, 25)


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
        yield f"prop {random.choice([*KINDS])} {random.choice(PLAYERS)}"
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
