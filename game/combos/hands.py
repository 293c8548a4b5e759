"""The directions and buttons to hold for each link of a combo, tick by tick."""

from collections.abc import Sequence

from game.combos.notation import Link
from input_core.directions import NEUTRAL, axes, digit
from input_core.gestures import Form, InputFrame, Timing, to_frames

_DOWN_BACK = 1  # charges both down and back, and does not walk


def resting(coming: Sequence[Link]) -> InputFrame:
    """What to hold between links: a charge, if one of those to come needs it."""
    return InputFrame(_DOWN_BACK if any(map(_charge, coming)) else NEUTRAL)


def entering(coming: Sequence[Link], pace: int, timing: Timing) -> list[InputFrame]:
    """The input for the first of these links, at `pace` ticks a step."""
    link = coming[0]
    frames = to_frames(link.command.notation, pace, timing)
    if link.command.form is Form.HOLD:
        frames = frames[:1] * (timing.hold_ticks + 1)
    elif link.command.form is Form.MASH:
        frames = (frames + [InputFrame()] * pace) * (timing.mash_presses - 1) + frames
    elif _charge(link):
        return frames[timing.charge_ticks :]  # `resting` has held the charge
    elif link.command.form is not Form.BUTTON:
        return frames
    # A button leaves the stick free to keep a later link's back charge.
    if any(axes(_charge(each) or NEUTRAL)[0] < 0 for each in coming[1:]):
        return [each._replace(direction=digit(-1, axes(each.direction)[1])) for each in frames]
    return frames


def deciding_tick(link: Link, frames: Sequence[InputFrame], pace: int) -> int:
    """Which of a link's frames completes its command: the last press, or a hold's release."""
    return len(frames) if link.command.form is Form.HOLD else len(frames) - pace


def _charge(link: Link) -> int | None:
    """The direction that the link begins by charging, if it does."""
    steps = link.command.notation.steps
    return steps[0].direction if steps and steps[0].charged else None
