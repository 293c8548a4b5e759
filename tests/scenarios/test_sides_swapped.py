"""Each scenario is a test as it stands. Here each is also played in a mirror."""

from pathlib import Path

import pytest

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner

SCENARIOS = sorted(Path(__file__).parent.glob("*.script"))
PAIRS = ["a d", "left right", "dpad_left dpad_right"]
OTHER_WAY = {one: other for pair in PAIRS for one, other in (pair.split(), pair.split()[::-1])}


def mirrored_line(line):
    match words := line.partition("#")[0].split():
        case [tick, pad, "dpad", digit]:
            words = [tick, pad, "dpad", "-321654987"[int(digit)]]
        case [tick, pad, "stick", side, x, y]:
            words = [tick, pad, "stick", side, str(-float(x)), y]
        case [tick, device, "press" | "release" | "tap" as verb, *controls]:
            words = [tick, device, verb, *(OTHER_WAY.get(each, each) for each in controls)]
    return " ".join(words)


def mirrored(text):
    lines = [mirrored_line(line) for line in text.splitlines()]
    if {"start title", "start tale"} & set(lines):
        return "\n".join(lines)
    if "sides swapped" in lines:
        return "\n".join(line for line in lines if line != "sides swapped")
    return "\n".join([*lines, "sides swapped"])


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_it_holds_with_the_sides_swapped(path):
    script = parse_script(mirrored(path.read_text("utf-8")), path.name)
    runner = Runner(script)
    runner.play()
    assert script.expectations
    assert not (failures := runner.failures()), "\n\n".join(failures)
