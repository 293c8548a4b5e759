from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from input_core.gestures import CommandDetector, History
from input_core.gestures.notation import NotationError, Step, parse
from input_core.gestures.playback import to_frames


def test_each_form():
    assert parse("[4]6P").steps == (Step(4, charged=True), Step(6))
    assert parse("720P").circles == 2
    assert parse("P+K").buttons == ("P", "K")
    assert parse("A,B,A,4,6,4").sequence == ("A", "B", "A", 4, 6, 4)


def test_case_and_spacing_make_no_difference():
    assert parse(" 2 3 6 p ") == parse("236P")
    assert parse("236+P").buttons == ("P",)


@pytest.mark.parametrize(
    ("text", "position"),
    [("", 0), ("206P", 1), ("236X", 3), ("[46P", 2), ("[5]6P", 1), ("P+", 2), ("P,,K", 2)],
)
def test_a_typo_is_pointed_at(text, position):
    with pytest.raises(NotationError) as caught:
        parse(text, ["P", "K"])
    assert str(caught.value).splitlines()[-2:] == [f"    {text}", f"    {' ' * position}^"]


def test_a_notation_past_the_limit_is_refused():
    with pytest.raises(NotationError, match="at most 80"):
        parse("26" * 41)


def test_a_tab_or_a_line_break_does_not_move_the_caret():
    with pytest.raises(NotationError) as caught:
        parse("2\t3\n0P")
    assert str(caught.value).splitlines()[1:] == ["    2 3 0P", "        ^"]


def test_a_detectors_buttons_can_be_named_in_any_case():
    assert CommandDetector("P", {"p": 1}).update(History(), 1)


PIECES = [*"0123456789[]+,PKpx \t\n²ß٣", "360", "720", "1080", "[4]", "236", "P+K", "P,"]


def works_or_is_refused(text):
    """What parses must also read back, be playable, and run in a detector."""
    try:
        command = CommandDetector(text, {"P": 1, "K": 2})
    except NotationError as error:
        assert 0 <= error.position <= len(text)
        return False
    assert parse(command.notation.text) == command.notation
    history = History()
    for hands in to_frames(command.notation):
        history.record(hands.direction)
        if not command.update(history, sum(1 << "PK".index(name) for name in hands.buttons)):
            command.near_miss(history)
    return True


@pytest.mark.parametrize("tries", [1_000, pytest.param(100_000, marks=pytest.mark.slow)])
def test_random_notation_works_or_raises_our_error(tries):
    chance = Random(tries)
    texts = ("".join(chance.choices(PIECES, k=chance.randint(0, 7))) for _ in range(tries))
    assert 0.05 < sum(map(works_or_is_refused, texts)) / tries < 0.95


@pytest.mark.slow
@settings(derandomize=True, max_examples=1_000, deadline=None, database=None)
@given(st.text())
def test_any_text_at_all_works_or_raises_our_error(text):
    works_or_is_refused(text)


@pytest.mark.parametrize(
    ("spelling", "digits"),
    [
        ("↓↘→P", "236P"),
        ("⬇️ ↘️ ➡️ P", "236P"),
        ("[←]→P", "[4]6P"),
        ("qcf+P", "236P"),
        ("QCB K", "214K"),
        ("hcf+P", "41236P"),
        ("dp.P", "623P"),
        ("spd + P", "360P"),
        ("cr.K", "2K"),
        ("st.P+K", "P+K"),
    ],
)
def test_arrows_and_wiki_words_are_read_as_digits(spelling, digits):
    assert parse(spelling, ["P", "K"]) == parse(spelling) == parse(digits)


def test_a_button_keeps_a_name_that_is_also_a_motion_word():
    assert parse("dp+P", ["DP", "P"]).buttons == ("DP", "P")


@pytest.mark.parametrize(
    ("text", "advice", "position"),
    [
        ("d,df,f+P", "write 2", 0),
        ("j.K", "enter 8 first", 0),
        ("qcf", "write 236", 0),
        ("P xx 236P", "one move, not a combo", 2),
        ("hcf+X", "the buttons are P, K", 4),
    ],
)
def test_a_spelling_that_is_not_read_names_the_one_to_use(text, advice, position):
    with pytest.raises(NotationError, match=advice) as caught:
        parse(text, ["P", "K"])
    assert caught.value.position == position
