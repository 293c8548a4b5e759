"""Scripts as people type them, and what they are told about a mistake."""

from contextlib import suppress
from importlib import import_module
from pkgutil import walk_packages

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import flow
from game.flow.app_state import Screen
from game.scripting.parse.names import SCREENS
from game.scripting.parse.script import load_script, parse_script
from game.scripting.play.runner import Runner
from input_core.files.reading import BadFile
from input_core.recording import timed_text
from input_core.recording.words import LAST_TICK

CLEAN = """\
distance close
10 pad1 press west
12 pad1 press south
expect 12 p1 move throw
expect no 0..90 p1 hit punch
end 90
"""


def trace_of(path):
    runner = Runner(load_script(path))
    runner.play()
    assert (len(runner.script.expectations), runner.failures()) == (2, [])
    return runner.run.trace.entries


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + CLEAN,
        CLEAN.upper(),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "  # ça va # 10 pad1 tap north\n\n"),
        CLEAN.replace(" ", " \t\u00a0"),
        CLEAN.replace("..", " .. "),
        CLEAN.rstrip(),
        "\n".join(reversed(CLEAN.splitlines())),
    ],
)
def test_how_it_is_typed_makes_no_difference(tmp_path, typed):
    (clean := tmp_path / "clean.script").write_bytes(CLEAN.encode())
    (other := tmp_path / "other.script").write_bytes(typed.encode())
    assert trace_of(other) == trace_of(clean)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("10 pad1 press wset", "not 'wset'; the nearest is 'west'"),
        ("10 pad1 press a", "on an Xbox pad, that is 'south'"),
        ("bind p1 punch r2", "on a PlayStation pad, that is 'right_trigger'"),
        ("10 p1 do mash P", "'do P,P,P,P,P'"),
        ("expect no 3 p1 move use", "expected a move, not 'use'"),
        ("expect no 3 p1 hit dash", "'hit' is never traced for the move 'dash'"),
        ("expect no 3 p1 blocked throw", "'blocked' is never traced"),
        ("expect no 3 p1 missed punch:late_button", "'missed' is never traced"),
        ("10 pad1 pres west", "the nearest is 'press'"),
        ("10 keybord tap f", "the nearest is 'keyboard'"),
        ("distnce close", "the nearest is 'distance'"),
        ("10 pad1 press", "the line ends"),
        ("10 pad1 dpad 6 6", "expected the end of the line"),
        ("10 pad1 dpad 0", "from 1 to 9"),
        ("-1 pad1 tap west", "a tick, a whole number from 0"),
        ("1.5 pad1 tap west", "a tick, a whole number from 0"),
        (f"{LAST_TICK + 1} pad1 tap west", f"to {LAST_TICK}"),
        ("end " + "9" * 5000, f"to {LAST_TICK}"),
        ("10 pad1 stick left nan 0", "a number from -1 to 1, not 'nan'"),
        ("10 pad1 stick left 0,7 0", "not '0,7'"),
        ("10 pad1 trigger left 1e999", "a number from 0 to 1"),
        ("10 mouse move inf 0", "not 'inf'"),
        ("10 pad3 tap west", "pad3 is never plugged in"),
        ("10 p1 do 236Z", "Z"),
        ("10 p1 hold 236 10", "one direction"),
        ("10 game set p1.socd lsat", "the nearest is 'last'"),
        ("set p1.dead_zone nan", "a number from 0 to 0.9"),
        ("set p1.presett standard", "the nearest is 'p1.preset'"),
        ("bind p1 punch nroth", "the nearest is 'north'"),
        ("fighters crane ../fighters/ox", "not '../fighters/ox'"),
        ("fighters crain ox", "the nearest is 'crane'"),
        ("health 0 5", "from 1 to 1000"),
        ("seed 8", "this contradicts 'seed 7' at x.script:1"),
        ("end 91", "this contradicts 'end 90'"),
        ("expect 12 p1 move thorw", "the nearest is 'throw'"),
        ("expect no 0..91 p1 move", "tick 91 is past 'end 90'"),
        ("expect no 9..3 p1 move", "runs backwards"),
        ("expect no 3 p1 missed fireball:slow", "a reason"),
        ("expect no 3 p1 matched 236P", "without a 'watch' line"),
        ("expect no 3 game screen paused", "the nearest is 'pause'"),
        ("expect no 3 pad4 rumble on", "pad4 is never plugged in"),
        ("expect always 1..5 p1 move punch", "'always' is for states"),
        ("expect always 1..5 p1 direction", "the line ends"),
    ],
)
def test_a_mistake_gets_its_line_and_its_cause(line, cause):
    with pytest.raises(BadFile) as refusal:
        parse_script(f"seed 7\nend 90\n{line}\n", "x.script")
    assert str(refusal.value).startswith("x.script:3: ")
    assert cause in str(refusal.value)
    assert len(str(refusal.value)) < 300


def test_a_set_up_line_that_would_do_nothing_is_refused():
    with pytest.raises(BadFile, match=r"x:1: .* nothing with 'start title'"):
        parse_script("health 1 1\nstart title", "x")


def test_the_end_is_60_ticks_after_the_last_tick_named():
    assert parse_script("10 pad1 tap west\nexpect no 5..25 p2 move", "x").end == 85


def test_another_encoding_is_named(tmp_path):
    (path := tmp_path / "x.script").write_text(CLEAN, "utf-16")
    with pytest.raises(BadFile, match="save the file as UTF-8"):
        load_script(path)


def test_a_script_past_a_limit_is_refused_before_its_first_line_is_read(tmp_path):
    path = tmp_path / "x.script"
    path.write_text("nonsense" + "\n" * (timed_text.LINE_LIMIT + 1))
    with pytest.raises(BadFile, match="limit of 1,000,000 lines"):
        load_script(path)
    with path.open("wb") as file:
        file.truncate(timed_text.SIZE_LIMIT + 1)
    with pytest.raises(BadFile, match="limit of 50,000,000 bytes"):
        load_script(path)


def test_a_line_has_a_limit_and_its_comment_has_none():
    with pytest.raises(BadFile, match="x:2: over the limit of 10,000 characters"):
        parse_script("\n1 pad1 press" + " west" * 2000, "x")
    assert parse_script("end 5 #" + " west" * 3000, "x").end == 5


def test_equal_events_are_read_once_and_each_fails_with_its_own_line():
    script = parse_script("start title\n9 p1 do 720P\n3 p1 do 720P", "x")
    assert script.events[9][0].act is script.events[3][0].act
    with pytest.raises(BadFile, match="x:3: p1 has no device"):
        Runner(script).play()


LINES = [
    *CLEAN.splitlines(),
    *("start title", "start dojo", "start lesson move", "fighters ox tiger", "seat p1 keys2"),
    *("cpu p2 hard", "prop cannon p1", "bind p1 punch left_trigger", "watch [4]6P", "meter 9 9"),
    *("set socd last", "set keyboard azerty", "before pad3 plug xbox", "before window blur"),
    *("3 p1 do 632146P+K", "3 p2 hold 2K 9", "4 game swap_sides", "4 game set props false"),
    *("5 pad2 unplug", "6 pad2 plug", "7 keyboard tap escape", "8 mouse point 640 300"),
    *("9 pad1 raw b3 1", "expect 9 p1 missed fireball:late_button", "expect 3 game hash none"),
]
WORDS = st.sampled_from(sorted({word for line in LINES for word in line.split()})) | st.text()


@st.composite
def damaged_lines(draw):
    words = draw(st.sampled_from(LINES)).split()
    for _ in range(draw(st.sampled_from((0, 0, 0, 1, 2)))):
        place = draw(st.integers(0, len(words)))
        words[place : place + draw(st.integers(0, 1))] = draw(st.lists(WORDS, max_size=1))
    return " ".join(words)


@pytest.mark.parametrize("examples", [60, pytest.param(3000, marks=pytest.mark.slow)])
def test_whatever_the_text_only_our_own_error_comes_out(examples):
    @settings(max_examples=examples, derandomize=True, deadline=None, database=None)
    @given(st.lists(damaged_lines(), max_size=5))
    def read_and_run(lines):
        with suppress(BadFile):
            script = parse_script("\n".join(lines), "x")
            script.end = min(script.end, 15)
            runner = Runner(script)
            runner.play()
            assert all(failure.startswith("x:") for failure in runner.failures())

    read_and_run()


def test_a_script_can_name_every_screen():
    for module in walk_packages(flow.__path__, f"{flow.__name__}."):
        import_module(module.name)

    def kinds(base):
        return {each for kind in base.__subclasses__() for each in (kind, *kinds(kind))}

    named = {kind.name for kind in kinds(Screen) if kind.__module__.startswith("game.")} - {""}
    phases_of_a_match = {"intro", "fight", "ko"}
    named_by_what_ended = {"lesson_finished", "trial_finished"}
    assert set(SCREENS) == named | phases_of_a_match | named_by_what_ended


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("before 0 pad1 press west", "from 1 to 600"),
        ("before 601 pad1 press west", "from 1 to 600"),
        ("before 2 p1 do P", "a device or 'window'"),
        ("before 2 pad3 press west", "pad3 is never plugged in"),
        ("before 2 pad1 unplug", "pad1 has a seat"),
    ],
)
def test_a_timed_before_line_that_cannot_be_played_is_refused(line, message):
    with pytest.raises(BadFile, match=f"x:1: .*{message}"):
        parse_script(line, "x")
