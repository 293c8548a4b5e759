"""The camera, through whole matches between computer players."""

import pytest

from game.fight.fighter import FighterState
from game.flow.app import App
from game.flow.screens.demo import Demo
from game.view.kit.style import OPENING
from game.view.stage.lens import Lens
from tests.people.people import People
from tests.view.puppets import figures


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
def test_both_fighters_stay_on_the_cloth_from_head_to_foot(seed):
    app = App(seed=seed)
    app.open(demo := Demo(app))
    match, highest = demo.match, 0
    while app.screen is demo and app.now < 4000:
        app.tick()
        lens = Lens(match.camera.x, match.camera.zoom)
        fighters = match.fight.fighters
        if match.fight.phase != "fight" or any(
            each.state is FighterState.GATE for each in fighters
        ):
            continue  # it pans across while someone passes through the moon gate
        for fighter in fighters:
            x, head = lens.place(fighter.x, fighter.y + fighter.data.body.stand.top)
            assert OPENING.left + 60 < x < OPENING.right - 60, app.now
            assert head < OPENING.top, app.now
            highest = max(highest, fighter.y)
    assert highest > 300, "nobody made a full jump, so choose another seed"


@pytest.mark.parametrize("name", figures.PUPPETS)
@pytest.mark.parametrize("way", [7, 8, 9])
def test_a_jumping_head_stays_under_the_hud(name, way):
    people = People().fight(name, name, distance="close")
    figure, heights = figures.figure(name), []
    for tick in range(60):
        people.hold(way if tick < 8 else 5)
        camera = people.app.match.camera
        figure.follow(people.app.fight.fighters[0], tick)
        heights.append(Lens(camera.x, camera.zoom).place(0, figure.tip("head").imag)[1])
    assert 480 < max(heights) < 592  # the foot of the clock
