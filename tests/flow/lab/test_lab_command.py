"""`lantern-duel lab PAGE`, with a stand-in for the window."""

import sys
from types import SimpleNamespace

import pytest

from game import cli
from input_core import Key, Pad
from tests.people.people import People


@pytest.fixture
def lab(monkeypatch, tmp_path):
    def run(play, *arguments):
        monkeypatch.setitem(sys.modules, "game.view.window", SimpleNamespace(play=play))
        monkeypatch.setattr(cli, "home_dir", lambda: tmp_path)
        return cli.main(["lab", *arguments])

    return run


@pytest.mark.parametrize("name", [None, "Chords", *cli.LAB_PAGES])
def test_it_opens_the_page_and_works_with_no_seat(lab, name):
    def play(app):
        people = People(app).tap(Key.ENTER, Key.F).wait(30)
        assert tuple(page.title.lower() for page in people.screen.pages) == cli.LAB_PAGES
        assert people.screen.page.title.lower() == (name or "stick").lower()
        assert app.seating.is_empty

    assert lab(play, *filter(None, [name])) == cli.OK


@pytest.mark.parametrize("back", [Key.ESCAPE, Pad.EAST])
def test_back_leads_to_the_title_where_the_game_can_be_joined(lab, back):
    def play(app):
        people = People(app).tap(back).wait(5)
        assert people.screen.name == "title"
        assert people.join().screen.name == "menu"

    assert lab(play, "lag") == cli.OK


def test_a_wrong_name_is_told_the_right_ones(lab, capsys):
    with pytest.raises(SystemExit, match="2"):
        lab(None, "sticks")
    error = capsys.readouterr().err.splitlines()[-1]
    assert all(name in error for name in ("sticks", *cli.LAB_PAGES))


def test_a_report_says_that_it_may_play_otherwise(lab, tmp_path):
    def play(app):
        People(app).tap(Key.F)
        app.report_bug()
        raise ZeroDivisionError

    assert lab(play, "use") == cli.CRASHED
    warning = "Because a script has no lab page to open, it may play otherwise."
    assert [warning in each.read_text() for each in tmp_path.glob("reports/*")] == [True, True]
