"""Why a try failed, for the inputs that the fight does not explain itself.

The fight reports only near misses of motions: a punch and then a kick is ordinary play. In a lesson
it is known what the player meant, so chords, sequences, mashes and blocks can be explained too.
"""

from collections.abc import Callable

from game.fight.data import FULL_METER, Move
from game.fight.fighter import FREE, FighterState
from game.fight.record import BUTTON_WORDS, KICK, PUNCH, THROW, USE
from game.fight.setup import MASH_PRESSES
from game.flow.lessons.attempt import Attempt
from game.flow.practice.screen import Complaint
from input_core.directions import NEUTRAL, axes, relative
from input_core.wording import counted

Coach = Callable[[Attempt], Complaint | None]

_PATIENCE = 40  # ticks past a limit, after which a press is taken for a new try


def _late(move: str, what: str, took: int, limit: int) -> Complaint | None:
    if limit < took <= limit + _PATIENCE:
        return Complaint(f"{move}: {what} came {counted(took - limit, 'tick')} late", took, limit)
    return None


def silent(attempt: Attempt) -> None:
    return None


def dash(attempt: Attempt) -> Complaint | None:
    windows, spans = attempt.fight.setup.windows, list(attempt.spans)[-3:]
    directions = [relative(span.direction, attempt.player.facing) for span in spans]
    if directions != [6, NEUTRAL, 6] or spans[-1].ticks > 1:
        return None
    tap, gap, _ = (span.ticks for span in spans)
    if tap > windows.dash_tap:
        text = f"Dash: the first tap was {counted(tap - windows.dash_tap, 'tick')} too long"
        return Complaint(text, tap, windows.dash_tap)
    return _late("Dash", "the second tap", gap, windows.dash_gap)


def block(attempt: Attempt) -> Complaint | None:
    if (blow := attempt.value_of("hit", player=1)) is None:
        return None
    side, height = axes(relative(attempt.record.direction, attempt.player.facing))
    if side >= 0:
        return Complaint("Block: back was not held")
    if attempt.state_before not in FREE:
        return Complaint("Block: you were busy; wait on your feet")
    title = attempt.fight.fighters[1].data.moves[blow].title.lower()
    if height < 0:
        return Complaint(f"Block: a {title} comes from above, so stand up")
    return Complaint(f"Block: a {title} is low, so hold down as well")


def jump(attempt: Attempt) -> Complaint | None:
    was_hit = attempt.value_of("hit", player=1) or attempt.value_of("blocked", player=1)
    return Complaint("Jump up and forward, soon after she throws it") if was_hit else None


def repel(attempt: Attempt) -> Complaint | None:
    was_hit = attempt.value_of("hit", player=1) or attempt.value_of("blocked", player=1)
    if attempt.player.meter < FULL_METER and (was_hit or attempt.player.state in FREE):
        return Complaint("Too soon. Wait until it is nearly on you.")
    return Complaint("Press just before it reaches you.") if was_hit else None


def chord(attempt: Attempt) -> Complaint | None:
    presses = list(attempt.presses)[-2:]
    if not attempt.record.pressed or {each.button for each in presses} != {PUNCH, KICK}:
        return None
    first, second = presses
    limit = attempt.fight.setup.windows.chord
    return _late("Throw", BUTTON_WORDS[second.button], second.tick - first.tick, limit)


def back_throw(attempt: Attempt) -> Complaint | None:
    move = attempt.started
    return Complaint("Throw: back was not held") if move and move.grab else chord(attempt)


def sequence(attempt: Attempt) -> Complaint | None:
    presses = list(attempt.presses)[-3:]
    if attempt.value_of("move") == "throw":
        return Complaint("Triple: punch and kick together are a throw")
    if not attempt.record.pressed or [each.button for each in presses] != [PUNCH, KICK, PUNCH]:
        return None
    took = attempt.now - presses[0].tick
    return _late("Triple", "the last punch", took, attempt.fight.setup.windows.sequence)


def mash(attempt: Attempt) -> Complaint | None:
    limit = attempt.fight.setup.windows.mash_gap
    ticks = [each.tick for each in reversed(attempt.presses) if each.button == PUNCH]
    if len(ticks) > 1 and ticks[0] == attempt.now:
        return _late("Flurry", "punch", ticks[0] - ticks[1], limit)
    if not ticks or attempt.now - ticks[0] != limit + _PATIENCE:
        return None
    count = 1
    while count < len(ticks) and ticks[count - 1] - ticks[count] <= limit:
        count += 1
    stopped_short = 1 < count < MASH_PRESSES
    return Complaint(f"Flurry: {count} presses of {MASH_PRESSES}") if stopped_short else None


def motion(wanted: Move) -> Coach:
    """For a try too far from the motion for the fight to have called it a near miss."""

    def coach(attempt: Attempt) -> Complaint | None:
        move = attempt.started
        if not move or move.kind == "dash" or attempt.fight.projectiles:
            return None
        if move.stance == "air":
            return Complaint(f"{wanted.title}: the jump had begun; press sooner")
        if move.kind == "normal" and not wanted.command.endswith(move.command):
            return Complaint(f"{wanted.title}: that was another button")
        if move.kind == "normal":
            return Complaint(f"{wanted.title}: finish the directions, and then press")
        return Complaint(f"{wanted.title}: that came out as {move.title}")

    return coach


def use(attempt: Attempt) -> Complaint | None:
    presses, player = [each for each in attempt.presses if each.button == USE], attempt.player
    if not presses or attempt.value_of("use"):
        return None
    held, needed = attempt.now - presses[-1].tick, attempt.fight.setup.windows.hold
    if attempt.state_before is FighterState.EATING and player.state is not FighterState.EATING:
        needed += 1  # it must still be down on the tick after the hold
        return Complaint(f"Peach: let go {counted(needed - held, 'tick')} too soon", held, needed)
    if held == 0 and player.state in FREE and attempt.fight.prompt(0) is None:
        return Complaint("Use: nothing is in reach")
    return None


def anti_air(attempt: Attempt) -> Complaint | None:
    if attempt.value_of("hit", player=1) or attempt.value_of("blocked", player=1):
        too_soon = attempt.state_before in (FighterState.FALL, FighterState.LAND)
        return Complaint(f"Uppercut: too {'soon' if too_soon else 'late'}; meet him as he falls")
    if attempt.value_of("hit") == "uppercut":
        return Complaint("Uppercut: wait until he is in the air")
    if attempt.state_before is FighterState.FALL and attempt.player.state is FighterState.LAND:
        return Complaint("Uppercut: it missed; wait until he is nearly on you")
    return None


def one_button(attempt: Attempt) -> Complaint | None:
    move = attempt.started
    if not move or not move.threat_end:
        return None
    if attempt.took_a_shortcut:
        return Complaint(f"That was {move.title}. The direction that you hold chooses the move.")
    return Complaint("Use the Special button for this one.")


def throw_break(attempt: Attempt) -> Complaint | None:
    player, record = attempt.player, attempt.record
    if attempt.value_of("grab"):
        return Complaint("Break: too soon, so you threw him. Wait until he reaches for you.")
    is_throw = record.pressed & THROW or (record.pressed and record.held == PUNCH | KICK)
    if player.gripped and is_throw:
        limit = attempt.fight.setup.windows.throw_break
        return _late("Break", "your throw", player.state_ticks, limit)
    return None


def cancel(wanted: Move) -> Coach:
    """For a combo of two moves, of which this is the second."""

    def coach(attempt: Attempt) -> Complaint | None:
        if attempt.value_of("hit") == wanted.name:
            return Complaint(f"{wanted.title}: no combo. Enter it just as the first blow lands.")
        return None

    return coach
