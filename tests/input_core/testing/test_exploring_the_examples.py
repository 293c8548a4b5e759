import pytest

from tests.input_core.testing.planted_in_examples import FAULTS, Planted, explored
from tests.input_core.testing.small_game import event_lines

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("example", ["platformer_rules.py", "pygame_loop.py"])
def test_exploring_finds_nothing_in_an_example_as_it_is(example):
    assert explored(Planted(example), runs=60) == ""


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_planted_in_an_example_is_found_and_shrunk_to_ten_lines(name):
    message = explored(FAULTS[name])
    assert FAULTS[name].sign in message and 0 < len(event_lines(message)) <= 10
