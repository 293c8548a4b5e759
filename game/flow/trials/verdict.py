"""Says which link of a dropped combo was at fault, and by how many ticks.

`game.combos` has found the ticks on which each link of the demonstration could be pressed. The
player's link has the same window, moved by as much as their link before it was.
"""

from typing import NamedTuple

from game.flow.trials.following import ComboTry
from game.flow.trials.trial import Trial
from input_core.gestures import Form
from input_core.wording import counted


class Verdict(NamedTuple):
    step: int  # the one at fault, from 0
    text: str


def judge(trial: Trial, tried: ComboTry) -> Verdict:
    """Why a dropped try failed."""
    index = tried.connected
    if _was_cut_short(trial, tried, index):
        index += 1
    elif index and trial.steps[index - 1].link.jumping:
        first, last = _window(trial, tried, index)
        if first > last:  # the victim was free before any attack from the ground could hit
            return _verdict(trial, index - 1, f"{_off_by(last - first)}; strike nearer the ground")
    return _verdict(trial, index, _fault(trial, tried, index))


def _verdict(trial: Trial, index: int, fault: str) -> Verdict:
    return Verdict(index, f"Link {index + 1}, {trial.steps[index].move.title}: {fault}")


def _was_cut_short(trial: Trial, tried: ComboTry, index: int) -> bool:
    """Whether the next step took this one's place before it could hit."""
    if index + 1 >= len(tried.played):
        return False
    model, played = trial.model[index], tried.played[index]
    start_up = (model.hit or model.started) - model.started
    return tried.played[index + 1].started <= played.started + start_up


def _fault(trial: Trial, tried: ComboTry, index: int) -> str:
    move, has_begun = trial.steps[index].move, index < len(tried.played)
    if not has_begun:
        for miss in reversed(tried.misses):
            if miss.value.startswith(f"{move.name}:"):
                return miss.text.removeprefix(f"{move.title}: ")
        if trial.steps[index].link.command.form is Form.MASH:
            return "press more times, and faster"
    stray = None if has_begun else tried.stray
    presses = [tried.played[index].pressed] if has_begun else tried.presses_for(index)
    is_wrong_motion = stray and move.kind in ("special", "super")
    if index and presses and not is_wrong_motion:
        first, last = _window(trial, tried, index)
        errors = (min(0, tick - first) or max(0, tick - last) for tick in presses)
        if error := min(errors, key=abs) or tried.gap:
            return _off_by(error)
    if stray and any(step.move is stray for step in trial.steps[index + 1 :]):
        return "let it hit before you press the next button"
    if stray:
        return f"that came out as {stray.title}"
    if has_begun:
        return "it did not reach"
    return "the directions were not finished" if presses else "it was not pressed"


def _window(trial: Trial, tried: ComboTry, index: int) -> tuple[int, int]:
    """The first and last ticks of this try on which the step could be pressed."""
    model, played, window = trial.model[index - 1], tried.played[index - 1], trial.windows[index]
    opens = closes = played.started - model.started
    if played.hit is not None and model.hit is not None:
        opens = closes = played.hit - model.hit
    if trial.steps[index - 1].link.jumping and not trial.steps[index].link.jumping:
        opens = (played.landed or tried.now) - (model.landed or 0)
    return window[0] + opens, window[-1] + closes


def _off_by(ticks: int) -> str:
    return f"{counted(abs(ticks), 'tick')} {'late' if ticks > 0 else 'early'}"
