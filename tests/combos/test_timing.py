"""Reading a combo, and finding its timing in a copy of the fight."""

import pytest

from game.combos.notation import BadCombo, read_combo
from game.combos.timing import Dropped, find_timing
from game.fight.fight import Fight
from game.jobs import finish
from tests.fight.play import make_setup, play


def timed(text, fighters="crane ox", side=0, **options):
    fight = Fight(make_setup(fighters, **{"distance": "close", **options}))
    before = fight.snapshot()
    combo = finish(find_timing(fight, side, read_combo(text, fight.setup.fighters[side])))
    assert fight.snapshot() == before
    return combo


def test_a_links_window_is_the_ticks_on_which_its_press_connects():
    heavy, punch = timed("H then P").links
    connects = [
        tick for tick in range(30, 60) if play(f"0:H {tick}:P", distance="close").p1.combo_hits == 2
    ]
    assert (heavy.pressed, list(punch.window)) == (0, connects)
    assert punch.pressed in punch.window[1:-1]


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    ["j.H, H, cr.P xx qcb+K", "JH THEN 5H THEN 2P->214+K", "jH then st.H then ↓P ~ ↓↙←K"],
)
def test_wiki_spellings_give_the_same_combo(text):
    assert timed(text).frames == timed("jH then H then 2P > 214K").frames


def test_the_second_player_gets_the_same_timing():
    assert timed("2K > [4]6P", "crane ox", side=1).frames == timed("2K > [4]6P", "ox crane").frames


def test_commas_that_spell_a_move_are_one_link():
    assert [each.move.name for each in timed("P,K,P").links] == ["triple"]


def test_a_late_link_misses_by_the_ticks_that_the_frame_data_gives():
    advantage = play("0:P", distance="close").p1.advantage
    start_up = make_setup().fighters[0].moves["heavy"].hits[0].at
    with pytest.raises(Dropped, match="link 2, 'H', misses by 10 ticks") as caught:
        timed("P then H")
    assert (caught.value.index, caught.value.ticks) == (1, start_up - advantage + 1)


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("H > P", {}, "link 2, 'P', cannot cancel heavy, and after it connects: write 'then'"),
        ("P > H", {}, "link 2, 'H', cannot cancel punch, and after it misses by 10 ticks"),
        ("H then P then H", {}, "link 3, 'H', misses by 10 ticks"),
        ("K > 236236P", {}, "link 2, '236236P', does not come out: a super needs a full meter"),
        ("P > K", {"distance": "far"}, "link 1, 'P', does not reach"),
        ("H then P", {"health": (1000, 1)}, "link 2, 'P', does not come out: the round is over"),
    ],
)
def test_a_combo_that_cannot_work_names_its_link_and_the_cause(text, options, message):
    with pytest.raises(Dropped, match=message):
        timed(text, **options)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "link 1 is empty"),
        ("P > > K", "link 2 is empty"),
        ("P > 360P", "link 2: Crane has no '360P'; the moves are P, K, H"),
        ("P > LK", "link 2: unknown button 'LK'; the buttons are P, K, H"),
        ("P > df+K", "directions are numpad digits, so write 3"),
        ("P > " * 20 + "P", "at most 20 links"),
    ],
)
def test_a_mistyped_combo_is_refused(text, message):
    with pytest.raises(BadCombo, match=message):
        timed(text)
