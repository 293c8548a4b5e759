from motions import Fighter


def move_after(directions, has_meter=False):
    """The move that P starts, after one direction for each tick."""
    fighter = Fighter()
    fighter.has_meter = has_meter
    for direction in directions:
        fighter.tick(int(direction), [])
    return fighter.tick(int(directions[-1]), ["P"])


def test_a_charge_gives_the_rush():
    assert move_after("4" * 50 + "6") == "rush"


def test_a_short_charge_gives_a_punch():
    assert move_after("4" * 20 + "6") == "punch"


def test_the_super_wins_over_the_fireball_inside_it():
    assert move_after("223366223366", has_meter=True) == "super"


def test_with_no_meter_it_is_a_fireball():
    assert move_after("223366223366") == "fireball"
