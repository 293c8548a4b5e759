"""Someone who plays the tale."""

from game.cpu.opponent import Opponent
from game.flow.tale.journey import Journey
from game.flow.tale.telling import TaleSelect
from game.storage.fighters import load_fighter
from input_core import Pad


def open_chapter(people, number=1, hero="crane", level="easy"):
    """From the title, straight to a chapter's scene. If nobody has a seat, the first pad joins."""
    if not people.app.seating.device(0):
        people.join(people.one)
    people.choose("The tale")
    assert isinstance(people.screen, TaleSelect)
    people.screen.tell(Journey(load_fighter(hero), level, 0, load_fighter("ox"), number - 1))
    return people.wait()


def skip_scene(people):
    scene, button = people.screen, people.app.seating.prompt(0, "confirm").control
    people.press(button).until(lambda: people.screen is not scene, most=40)
    return people.release(button)


def end_fight(people, winner):
    """Set up the deciding round, with one of the two on their last point of health."""
    people.until("fight")
    fight, bout = people.app.fight, people.screen
    fight.wins, fight.clock_ticks = (1, 1), 1
    fight.fighters[1 - winner].health = 1
    return people.until(lambda: people.screen is not bout)


def rest(people):
    """Wait for a menu to make its entrance."""
    return people.until(lambda: not people.screen.is_entering)


def fight_well(people, seed):
    """Play one match on the first pad, with the hands of the best CPU."""
    bout, hands = people.screen, Opponent("hard", 0, people.one.name, seed)
    while people.screen is bout:
        people.wait(1, *hands.act(people.app.fight))


def tend_the_flame(people, fans=True, circles=True):
    """Play the interlude to its end on the first pad, doing what the weather asks."""
    screen = people.screen
    while people.screen is screen:
        fanning = fans and screen.weather in ("rain", "storm") and screen.age % 10 < 5
        circling = circles and screen.weather in ("wind", "storm")
        people.one.move(Pad.WEST, float(fanning))
        people.one.dpad((6, 2, 4, 8)[screen.age // 10 % 4] if circling else 5)
        people.wait()
    return people
