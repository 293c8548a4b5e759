import pytest

from game.flow.practice.screen import COMPLAINT_TICKS
from tests.people.training import in_the_dojo

CIRCLE = "5P 5*11 7 4 1 2 3 6"
# The fighter and the move; an input just inside its window, one just outside, and what is said.
EDGES = [
    ("crane fireball", "2 3 6*9 6P", "2 3 6*10 6P", "punch came 1 tick late", 10, 9),
    ("crane spin_kick", "2 1 4*9 4K", "2 1 4*13 4K", "kick came 4 ticks late", 13, 9),
    ("crane fireball", "2 3*11 6P", "2 3*12 6P", "forward came 1 tick late", 12, 11),
    ("crane uppercut", "6 2*8 3P", "6 2*9 3P", "down-forward came 1 tick late", 9, 8),
    ("crane fireball", "2*3 3 6P", "2*3 6P", "down-forward was skipped", 0, 0),
    ("ox rush", "4*45 6P", "4*44 6P", "charged 44 of 45", 44, 45),
    ("ox rush", "4*45 6P", "4*31 6P", "charged 31 of 45", 31, 45),
    ("ox rush", "4*45 5*10 6P", "4*45 5*11 6P", "forward came 1 tick late", 11, 10),
    ("ox rush", "4*45 6*9 6P", "4*45 6*10 6P", "punch came 1 tick late", 10, 9),
    (
        *("ox slam", "6 3*8 2*8 1*8 4*8 7P", "6 3*8 2*8 1*8 4*9 7P"),
        *("the circle took 1 tick too long", 33, 32),
    ),
    ("tiger pounce", "2*45 8K", "2*44 8K", "charged 44 of 45", 44, 45),
    ("tiger maul", "4 1 2*11 3 6P", "4 1 2*12 3 6P", "down-forward came 1 tick late", 12, 11),
    ("tiger roar", "2 5*11 2P", "2 5*12 2P", "down came 1 tick late", 12, 11),
    ("crane super", "2 3 6 2 3*11 6P", "2 3 6 2 3*12 6P", "forward came 1 tick late", 12, 11),
    # Begun inside a punch, so that up does not jump.
    ("ox slam", f"{CIRCLE}*9 6P", f"{CIRCLE}*10 6P", "punch came 1 tick late", 10, 9),
]


@pytest.mark.parametrize(("names", "inside", "outside", "fault", "ticks", "limit"), EDGES)
def test_each_reason_is_given_one_tick_outside_its_window_and_not_inside(
    names, inside, outside, fault, ticks, limit
):
    fighter, move = names.split()
    player = in_the_dojo(f"{fighter} ox")
    player.play(inside)
    assert player.complaint is None
    assert player.seen("move")[-1] == move
    player.tool("reset")
    player.events.clear()
    player.play(outside)
    assert move not in player.seen("move")
    title = move.replace("_", " ").capitalize()
    assert player.screen.complaint == (f"{title}: {fault}", ticks, limit)


@pytest.mark.parametrize(
    ("fighter", "line", "said"),
    [
        ("crane", "2*3 3P 6P*3", "Fireball: punch came 1 tick early"),
        ("crane", "2*3 3P*4 6P", "Fireball: punch came 4 ticks early"),
        ("crane", "2*3 3P*5 6P", None),
        ("crane", "6 2 3P 6P*3", None),  # the uppercut came out
        ("ox", "4*50 5P 6P*2", "Rush: punch came 1 tick early"),
        ("ox", "1*50 1P*2 6*5", None),  # a poke, and then a walk
        ("tiger", "2*50 2K*2 8K", "Pounce: kick came 2 ticks early"),
    ],
)
def test_the_dojo_explains_an_early_button_and_the_trace_does_not(fighter, line, said):
    player = in_the_dojo(f"{fighter} ox")
    player.play(line)
    assert (player.complaint, player.seen("missed")) == (said, [])


@pytest.mark.parametrize("fighter", ["crane", "ox", "tiger"])
@pytest.mark.parametrize(
    "line",
    [
        "6*30 6P",
        "4*15 4K",
        "2*30 2P",
        "1*20 1K",
        "9*10 5*15 5K",
        "5P 5*5 5K 5*5 5P",
        "6 5 6 5*9 5P",
    ],
)
def test_ordinary_play_gets_no_complaint(fighter, line):
    player = in_the_dojo(f"{fighter} ox")
    player.play(line)
    assert player.seen("move")
    assert player.complaint is None


def test_a_complaint_goes_when_the_move_comes_out_or_after_a_while():
    player = in_the_dojo()
    player.play("2*3 6P 5*40")
    assert player.complaint
    player.play("2 3 6P 5*80")
    assert player.complaint is None
    player.play("2*3 6P")
    player.tool("step")
    player.wait(COMPLAINT_TICKS)
    assert player.complaint, "it stays while the fight is stopped"
    player.tool("speed")
    player.wait(COMPLAINT_TICKS)
    assert player.complaint is None


@pytest.mark.parametrize("mode", ["", "cpu p2 easy", "start dojo", "start lesson quarter_circle"])
def test_the_trace_has_it_in_every_mode(mode, duel):
    duel.setup(mode)
    duel.p1.hold("2", ticks=3)
    duel.p1.do("6P")
    duel.expect("3 p1 missed fireball:skipped_direction")
