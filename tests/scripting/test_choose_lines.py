"""`choose` lines find a menu's row by its label."""

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from input_core.recording.words import RecordingError


def failures(*lines):
    runner = Runner(parse_script("\n".join(lines), "a"))
    runner.play()
    return runner.failures()


@pytest.mark.parametrize("join", ["pad1 tap south", "keyboard tap f", "keyboard tap k"])
def test_lines_that_overlap_take_their_turns(join):
    assert not failures(
        *("start title", "0 pad1 plug", f"5 {join}", "10 p1 choose Versus CPU"),
        *("10 p1 choose Controls", "11 p1 choose begin", "expect 10..60 game screen intro"),
    )


def test_a_costly_row_is_held_and_an_entrance_is_waited_for():
    assert not failures(
        *("distance close", "health 1000 1", "set rounds_to_win 1", "0 p1 do P"),
        *("250 p2 choose rematch", "expect 280..295 game screen intro", "300 pad2 tap start"),
        *("301 p2 choose quit the match", "expect 345..365 game screen menu"),
    )


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["5 p1 choose"], "a:1: expected a menu row's label"),
        (["5 p1 choose options"], "a:1: the screen 'fight' has no menu"),
        (["0 pad1 tap start", "5 p1 choose option"], "a:2: there is no such row; the rows are"),
        (["0 pad2 tap start", "5 p1 choose options"], "a:2: p1 did not pause"),
        (
            ["0 pad1 tap start", "5 p1 choose options", "6 pad2 tap start"],
            "a:2: .* went before",
        ),
    ],
)
def test_a_row_that_cannot_be_chosen_is_an_error_with_its_line(lines, cause):
    with pytest.raises(RecordingError, match=cause):
        failures(*lines)
