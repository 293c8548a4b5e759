"""The stages other than the courtyard, which every other stop shows."""

from game.storage.assets import load_stage
from input_core import Pad
from tests.window.tour.stops import stop


@stop
def river(people):
    people.fight("tiger", "crane", stage=load_stage("river"), distance="marks")
    people.wait(30)


@stop
def mountain(people):
    people.fight(stage=load_stage("mountain"), distance="close")
    people.tap(Pad.NORTH)
    people.until(lambda: people.app.fight.fighters[0].combo_hits == 1)
    people.wait(3)


@stop
def choosing_a_stage(people):
    people.join().choose("Versus").tap(Pad.DPAD_UP, Pad.DPAD_RIGHT)
    people.wait(12)
