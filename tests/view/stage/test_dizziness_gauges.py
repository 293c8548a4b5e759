"""What the gauges of dizziness and the tokens on the gates show."""

from unittest.mock import Mock

import pytest

from game.fight.fighter import FighterState
from game.fight.states import DIZZY_TICKS
from game.view.kit.style import OCHRE, VERMILION, Rect
from game.view.stage import dizziness, props
from game.view.stage.lens import Lens
from tests.fight.play import Bout, steps


def bars(canvas):
    """The share of its case that each bar fills, by its colour."""
    (case, _), *others = [call.args for call in canvas.fill.call_args_list]
    return {colour: area.width / case.grown(-2).width for area, colour in others}


@pytest.mark.parametrize(("stun", "bar", "warns"), [(100, OCHRE, False), (300, VERMILION, True)])
def test_the_stun_gauge_fills_and_warns_when_dizziness_is_near(stun, bar, warns, monkeypatch):
    monkeypatch.setattr(dizziness.widgets, "tag", tag := Mock())
    crane, canvas = Bout().p1, Mock()
    crane.stun_meter = stun
    dizziness.draw_stun_gauge(canvas, crane, Rect(0, 0, 100, 10))
    assert (bars(canvas), tag.called) == ({bar: stun / crane.data.poise}, warns)


def test_each_press_of_a_mash_takes_a_piece_off_the_dizzy_gauge():
    def left(presses):
        bout, canvas = Bout("", steps(2, "P" * presses, 6)), Mock()
        bout.p2.enter(FighterState.DIZZY, DIZZY_TICKS)
        dizziness.draw_dizziness(canvas, bout.to(39).p2, 0j, Lens())
        return bars(canvas)[VERMILION]

    # One press alone is not yet a mash.
    assert [left(presses) for presses in (0, 1, 2, 3)] == pytest.approx([0.8, 0.8, 0.76, 0.72])


def test_each_gate_shows_a_token_for_whoever_still_has_a_trip():
    def tokens(bout):
        props.draw_props(canvas := Mock(), bout.fight, Lens(), 0)
        pictures = [call.args[0] for call in canvas.put.call_args_list]
        return pictures.count("medallion_vermilion"), pictures.count("medallion_indigo")

    bout = Bout("10:U", at=(-830, 0), props=True)
    assert (tokens(bout.to(5)), tokens(bout.to(15))) == ((2, 2), (0, 2))
