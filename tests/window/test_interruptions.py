"""What the screen tells a player whose match was interrupted."""

import pytest

from game.view.kit.canvas import Canvas
from tests.people.on_screen import OnScreen
from tests.window.tour import STOPS

pytestmark = pytest.mark.usefixtures("graphics")


@pytest.fixture
def words_at(monkeypatch):
    def read(stop):
        STOPS[stop](people := OnScreen((16, 9)))
        words, text = [], Canvas.text

        def noted(canvas, written, *more, **named):
            words.append(written)
            return text(canvas, written, *more, **named)

        monkeypatch.setattr(Canvas, "text", noted)
        people.renderer.picture()
        return " ".join(words)

    return read


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["countdown", "resumed_on_keys"])
def test_a_player_who_takes_a_seat_on_the_keyboard_is_shown_its_keys(words_at, stop):
    assert "K Punch L Kick I Heavy" in words_at(stop)


@pytest.mark.parametrize(
    ("stop", "words"),
    [
        ("pause", "Player 2 paused"),
        ("pause_holding_quit", "Quit the match Hold"),
        ("reconnect_beside_a_keyboard", "Esc Pause menu, to give up waiting"),
        ("select_ready_alone", "Fight the CPU"),
    ],
)
def test_a_menu_says_whose_it_is_and_what_would_work(words_at, stop, words):
    assert words in words_at(stop)
