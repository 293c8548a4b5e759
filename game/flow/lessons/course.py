"""The lessons themselves."""

from functools import cache

from game.fight.commands import command_of
from game.fight.data import FULL_METER, FighterData, Move
from game.fight.fighter import FighterState
from game.fight.setup import Windows
from game.flow.lessons import coaching, partner
from game.flow.lessons.attempt import Attempt
from game.flow.lessons.coaching import Coach
from game.flow.lessons.task import Goal, Lesson, Shown, Task
from game.flow.practice.marks import Marks
from game.storage.fighters import load_fighter
from input_core.gestures import InputFrame, to_frames

_STEP_TICKS = 4  # a demonstration goes at a pace that a beginner can copy
_HELD_TICKS = 20  # of walking or crouching, to show that it was meant
# The ticks that a demonstration waits for the partner.
_JUMP_ARRIVES, _THROW_ARRIVES, _FIREBALL_ARRIVES = 144, 155, 228
_FIREBALL_FLIES = 10


@cache
def course() -> tuple[Lesson, ...]:
    crane, ox, windows = load_fighter("crane"), load_fighter("ox"), Windows()
    as_crane, as_ox = (crane, ox), (ox, crane)
    return (
        Lesson(
            "first_steps",
            "First steps",
            "Block, attack with one button, and get past a fireball. That is enough to win.",
            (crane, crane),
            (_blocking()[0], _by_shortcut(crane.moves["fireball"]), *_passing_a_fireball()),
        ),
        Lesson(
            "move",
            "Moving",
            "Forward is towards the other fighter, whichever side you are on.",
            as_crane,
            _moving(crane.moves["dash"]),
        ),
        Lesson(
            "block",
            "Blocking",
            "There is no block button. Hold away from the attack, at its height.",
            as_crane,
            _blocking(),
        ),
        Lesson(
            "chord",
            "Two buttons at once",
            "A throw beats a block. Press the two buttons together.",
            as_crane,
            _throwing(crane.moves["throw"]),
        ),
        Lesson(
            "sequence",
            "Punch, kick, punch",
            "Three presses in order, all in about half a second.",
            as_crane,
            _on_both_sides("Triple", crane.moves["triple"], coaching.sequence),
        ),
        Lesson(
            "mash",
            "Mashing",
            "Five quick presses, in under a second.",
            as_ox,
            _on_both_sides("Flurry", ox.moves["flurry"], coaching.mash, _taps("P", 5)),
        ),
        Lesson(
            "quarter_circle",
            "Quarter circle",
            "Roll from down through the corner, and press as you arrive.",
            as_crane,
            (
                *_motion(crane.moves["fireball"], Marks.APART),
                _motion(crane.moves["spin_kick"], Marks.APART)[0],
            ),
        ),
        Lesson(
            "charge",
            "Charge",
            "Hold back for nearly a second. Then forward, and press.",
            as_ox,
            _motion(ox.moves["rush"], Marks.APART),
        ),
        Lesson(
            "circle",
            "Full circle",
            "Forward, down, back, up, in half a second. Press as you reach up.",
            as_ox,
            _motion(ox.moves["slam"], Marks.CLOSE),
        ),
        Lesson(
            "use",
            "Using props",
            "One button does it all. The prompt over a prop says what it will do.",
            as_crane,
            _using(windows),
        ),
        Lesson(
            "anti_air",
            "Stopping a jump",
            "Nothing can hit an uppercut as it starts. Tap forward, then down, then the corner.",
            as_crane,
            _stopping_a_jump(crane.moves["uppercut"]),
        ),
        Lesson(
            "one_button",
            "One-button specials",
            "The Special button needs no motion, and does a fifth less damage.",
            as_crane,
            tuple(_by_shortcut(crane.moves[n]) for n in ("fireball", "uppercut", "spin_kick")),
        ),
        Lesson(
            "throw_break",
            "Breaking a throw",
            "A throw cannot be blocked. Press your own throw just as he reaches you.",
            as_crane,
            _breaking(crane.moves["throw"]),
        ),
        Lesson(
            "super",
            "Meter and supers",
            "Hitting and being hit fill your meter. A super spends all of it.",
            as_crane,
            _spending_meter(crane.moves["super"]),
        ),
        Lesson(
            "combo",
            "A first combo",
            "Enter the next move as a blow lands. It cuts the first short, and cannot be blocked.",
            as_crane,
            _combining(crane),
        ),
    )


def _hold(ticks: int, direction: int = 5, *buttons: str) -> list[InputFrame]:
    return [InputFrame(direction, buttons)] * ticks


def _taps(button: str, count: int = 1, gap: int = _STEP_TICKS) -> list[InputFrame]:
    return (_hold(_STEP_TICKS, 5, button) + _hold(gap)) * count


def _stays(state: FighterState) -> Goal:
    return lambda now: now.player.state is state and now.player.state_ticks >= _HELD_TICKS


def _starts(move: str) -> Goal:
    return lambda now: now.value_of("move") == move


def _performing(
    words: str, move: Move, coach: Coach, hands: list[InputFrame] | None = None
) -> Task:
    hands = hands or to_frames(command_of(move).notation, _STEP_TICKS)
    return Task(words, move, _starts(move.name), hands, coach)


def _on_both_sides(
    words: str, move: Move, coach: Coach, hands: list[InputFrame] | None = None
) -> tuple[Task, ...]:
    task = _performing(words, move, coach, hands)
    task = task._replace(partner=partner.stays_close, marks=Marks.CLOSE)
    return task, task._replace(words="Now from the right", sides_swapped=True)


def _motion(move: Move, marks: Marks) -> tuple[Task, ...]:
    other = partner.stays_close if marks is Marks.CLOSE else partner.stands
    tasks = _on_both_sides(move.title, move, coaching.motion(move))
    return tuple(task._replace(marks=marks, partner=other) for task in tasks)


def _moving(dash: Move) -> tuple[Task, ...]:
    ticks = 2 * _HELD_TICKS
    return (
        Task("Walk forward", ("hold", 6), _stays(FighterState.WALK), _hold(ticks, 6)),
        Task("Walk back", ("hold", 4), _stays(FighterState.WALK_BACK), _hold(ticks, 4)),
        Task("Crouch", ("hold", 2), _stays(FighterState.CROUCH), _hold(ticks, 2)),
        Task("Jump", (8,), _starts("jump"), _hold(_STEP_TICKS, 8)),
        _performing("Dash", dash, coaching.dash),
    )


def _blocking() -> tuple[Task, ...]:
    def task(words: str, guard: int, attack_from: int) -> Task:
        return Task(
            words,
            ("hold", guard),
            lambda now: now.value_of("blocked", player=1) is not None,
            _hold(partner.READING_TICKS + 60, guard),
            coaching.block,
            partner.kicks(attack_from),
            Marks.PLAYER_CORNERED,  # or holding back would only walk out of reach
        )

    return task("Block a kick", 4, 5), task("Block a low kick", 1, 2), task("Block a jump", 4, 8)


def _passing_a_fireball() -> tuple[Task, ...]:
    def has_passed(now: Attempt) -> bool:
        me = now.player
        return any(e.owner == 1 and (e.x - me.x) * me.facing < -100 for e in now.fight.projectiles)

    hands = _hold(_FIREBALL_ARRIVES) + _hold(_STEP_TICKS, 9)
    jump = Task(
        "Jump over her fireball",
        (9,),
        has_passed,
        hands,
        coaching.jump,
        partner.shoots,
        starts_over=True,
    )
    repel = Task(
        "Or spend meter to turn it back",
        (4, "+", "special"),
        lambda now: now.value_of("repel") is not None,
        _hold(_FIREBALL_ARRIVES + _FIREBALL_FLIES) + _hold(_STEP_TICKS, 4, "SPECIAL"),
        coaching.repel,
        partner.shoots,
        meter=FULL_METER,
        starts_over=True,
        allows_shortcut=True,
    )
    return jump, repel


def _throwing(throw: Move) -> tuple[Task, ...]:
    forward, _ = _on_both_sides("Throw", throw, coaching.chord)
    backward = forward._replace(
        words="Throw behind you",
        shown=(4, "+", "punch", "+", "kick"),
        goal=lambda now: forward.goal(now) and now.player.backward,
        hands=_hold(_STEP_TICKS, 4, "P", "K"),
        coach=coaching.back_throw,
    )
    return forward, backward


def _using(windows: Windows) -> tuple[Task, ...]:
    staff = Task(
        "Take the staff, then throw it",
        ("use", "then", "use"),
        _starts("staff_throw"),
        _taps("USE", 2, gap=40),
        coaching.use,
        prop="staff",
    )
    peach = Task(
        "Eat the peach",
        ("hold", "use"),
        lambda now: now.value_of("use") == "peach",
        _hold(windows.hold + _STEP_TICKS, 5, "USE"),
        coaching.use,
        prop="peach",
    )
    cannon = Task(
        "Mount the cannon, then fire",
        ("use", "then", "punch"),
        _starts("cannon_fire"),
        _taps("USE", gap=40) + _taps("P"),
        coaching.use,
        prop="cannon",
    )
    return staff, peach, cannon


def _stopping_a_jump(uppercut: Move) -> tuple[Task, ...]:
    alone, _ = _motion(uppercut, Marks.APART)
    against_a_jump = alone._replace(
        words="Uppercut his jump",
        goal=lambda now: now.value_of("hit") == uppercut.name and now.fight.fighters[1].y > 0,
        hands=[*_hold(_JUMP_ARRIVES), *alone.hands],
        coach=coaching.anti_air,
        partner=partner.jumps_in,
        allows_shortcut=True,
    )
    return alone, against_a_jump


def _by_shortcut(move: Move) -> Task:
    assert move.shortcut
    return Task(
        move.title,
        ("special",) if move.shortcut == 5 else (move.shortcut, "+", "special"),
        lambda now: now.value_of("move") == move.name and now.player.by_shortcut,
        _hold(_STEP_TICKS, move.shortcut, "SPECIAL"),
        coaching.one_button,
        allows_shortcut=True,
    )


def _breaking(throw: Move) -> tuple[Task, ...]:
    task = Task(
        "Break his throw",
        throw,
        lambda now: now.value_of("throw_break") is not None,
        _hold(_THROW_ARRIVES) + _hold(_STEP_TICKS, 5, "P", "K"),
        coaching.throw_break,
        partner.throws,
        allows_shortcut=True,
    )
    hands = _hold(_THROW_ARRIVES) + _taps("THROW")
    return task, task._replace(words="Again, or with one button", shown=("throw",), hands=hands)


def _spending_meter(super_move: Move) -> tuple[Task, ...]:
    filling = Task(
        "Hit him until your meter is full",
        ("kick",),
        lambda now: now.player.meter == FULL_METER,
        _taps("K", 4, gap=50),
        partner=partner.stays_close,
        marks=Marks.CLOSE,
        meter=FULL_METER * 3 // 4,
        allows_shortcut=True,
    )
    spending = _performing("Super", super_move, coaching.motion(super_move))
    spending = spending._replace(meter=FULL_METER, allows_shortcut=True)
    return filling, spending, _by_shortcut(super_move)._replace(meter=FULL_METER)


def _combining(crane: FighterData) -> tuple[Task, ...]:
    def task(words: str, shown: Shown, last: Move, hands: list[InputFrame]) -> Task:
        return Task(
            words,
            shown,
            lambda now: now.value_of("hit") == last.name and now.player.combo_hits > 1,
            hands,
            coaching.cancel(last),
            partner.stays_close,
            Marks.CLOSE,
            allows_shortcut=True,
        )

    kick, fireball = crane.moves["kick"], crane.moves["fireball"]
    rolled = to_frames(command_of(fireball).notation, _STEP_TICKS)
    return (
        task("Punch into kick", ("punch", "then", "kick"), kick, _taps("P", gap=8) + _taps("K")),
        task(
            "Kick into fireball",
            ("kick", "then", 2, 3, 6, "+", "punch"),
            fireball,
            _taps("K") + rolled,
        ),
    )
