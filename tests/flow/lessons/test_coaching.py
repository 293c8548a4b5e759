import pytest

from tests.people.training import in_a_lesson

CHORD, SEQUENCE, QUARTER = "Two buttons at once", "Punch, kick, punch", "Quarter circle"
MASH = "5P 5*11 " * 3
WAIT = "*260"  # for the partner to attack

# The lesson and the task; an input that passes, one that only just fails, and what is said.
TRIES = [
    ("Moving", 4, "6*8 5 6", "6*9 5 6", "Dash: the first tap was 1 tick too long"),
    ("Moving", 4, "6 5*8 6", "6 5*9 6", "Dash: the second tap came 1 tick late"),
    ("Blocking", 0, f"4{WAIT}", f"5{WAIT}", "Block: back was not held"),
    ("Blocking", 0, f"4{WAIT}", "4*152 4H*40", "Block: you were busy; wait on your feet"),
    ("Blocking", 1, f"1{WAIT}", f"4{WAIT}", "Block: a crouch kick is low, so hold down as well"),
    ("Blocking", 2, f"4{WAIT}", f"1{WAIT}", "Block: a jump kick comes from above, so stand up"),
    (CHORD, 0, "5P*3 5PK", "5P*4 5PK", "Throw: kick came 1 tick late"),
    (CHORD, 0, "5K*3 5PK", "5K*6 5PK", "Throw: punch came 3 ticks late"),
    (CHORD, 0, "5PK", "5T", "That was the one-button way. Now try the long way."),
    (CHORD, 1, "4PK", "5PK", "Throw: back was not held"),
    (SEQUENCE, 0, "5P*18 5K*18 5P*20", "5P*18 5K*19 5P", "Triple: the last punch came 1 tick late"),
    (SEQUENCE, 0, "5P*4 5K*4 5P*20", "5P*3 5K*4 5P", "Triple: punch and kick together are a throw"),
    ("Mashing", 0, f"{MASH} 5P 5*11 5P*20", f"{MASH} 5P 5*12 5P", "Flurry: punch came 1 tick late"),
    ("Mashing", 0, f"{MASH} 5P 5 5P*20", f"{MASH} 5P 5*60", "Flurry: 4 presses of 5"),
    (QUARTER, 0, "2 3 6*9 6P", "2 3 6*10 6P", "Fireball: punch came 1 tick late"),
    (QUARTER, 0, "2 3 6P", "5S", "That was the one-button way. Now try the long way."),
    (QUARTER, 0, "2 3 6P", "2 3 6K", "Fireball: that was another button"),
    (QUARTER, 0, "2 3 6P", "6 2 3P", "Fireball: that came out as Uppercut"),
    (QUARTER, 0, "2 3 6P", "2 3P", "Fireball: finish the directions, and then press"),
    (QUARTER, 1, "2 3 6P", "2 1 4P", "Fireball: finish the directions, and then press"),
    ("Charge", 0, "4*45 6P", "4*44 6P", "Rush: charged 44 of 45"),
    ("Full circle", 0, "6 2 4 8*4 8P", "6 2 4 8*5 8P", "Slam: the jump had begun; press sooner"),
    ("Using props", 0, "5U 5*20 5U", "4*30 5U", "Use: nothing is in reach"),
    ("Using props", 1, "5U*31", "5U*30", "Peach: let go 1 tick too soon"),
]


def at_task(title, place):
    player = in_a_lesson(title)
    player.screen.passed = place
    player.tool("reset")
    return player


@pytest.mark.parametrize(("title", "place", "right", "wrong", "said"), TRIES)
def test_a_failed_try_is_explained_and_a_good_one_passes(title, place, right, wrong, said):
    player = at_task(title, place)
    player.play(wrong)
    assert (player.complaint, player.screen.praise, player.screen.place) == (said, None, place)
    player.tool("reset")
    screen = player.screen
    player.play(right)
    assert screen.praise is not None or screen.place > place
    assert screen.complaint is None
