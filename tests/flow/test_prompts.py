import pytest

from game.flow.app import App
from input_core import MOUSE, ControlChanged, Family, Key, Mouse, Pad, Plugged


@pytest.mark.parametrize(
    ("seat", "name", "control"),
    [
        (0, "punch", Pad.WEST),
        (0, "back", Pad.EAST),
        (0, "pause", Pad.START),
        (0, "move_stick", Pad.LEFT_STICK),
        (1, "kick", Key.L),
        (1, "confirm", Key.K),
        (1, "pause", Key.ESCAPE),
        (None, "confirm", Key.ENTER),
        (None, "back", Key.ESCAPE),
    ],
)
def test_a_prompt_names_the_players_own_control_even_after_a_click(seat, name, control):
    app = App()
    app.tick([Plugged("pad1", Family.XBOX)])
    app.seating.sit(0, "pad1")
    app.seating.sit(1, "keys2")
    app.tick()
    app.tick([ControlChanged(MOUSE, Mouse.MIDDLE, 1)])
    assert app.seating.prompt(seat, name).control is control
