"""The camera, through whole matches between computer players."""

import pytest

from game.fight.fighter import FighterState
from game.flow.app import App
from game.flow.screens.demo import Demo
from game.view.kit.style import OPENING
from game.view.stage.lens import Lens


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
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
    assert highest > 300
