"""The search for combos does work in proportion to a fighter's moves, and misses nothing usual."""

from random import Random

import pytest
from msgspec.structs import replace

from game.cpu import combos, levels
from game.cpu.frame_data import FrameDataTable
from game.cpu.repertoire import Repertoire
from game.cpu.world_model import WorldModel
from game.fight.data import Stun
from game.storage.fighters import load_fighter
from tests.fight.play import CAST, make_setup


def hard_model(fighter):
    """A hard computer that can use every move."""
    setup = make_setup((fighter, load_fighter("ox")))
    own, other = FrameDataTable().finish(setup)
    repertoire = Repertoire(fighter, own, setup.windows)
    model = WorldModel(levels.BY_NAME["hard"], 0, repertoire, other, None, Random(0))
    model.can = lambda skill: True
    return model


def every_combo(model, distance=200):
    return combos.combos(model, *(combos.alone(s, distance) for s in model.repertoire.openers))


def with_specials(count):
    """Crane, with so many more specials. Each cancels into all the later ones."""
    crane = load_fighter("crane")
    hit = replace(crane.moves["kick"].hits[0], stun=Stun(100, 100), push=0, freeze=30)
    names = [f"special_{number}" for number in range(count)]
    commands = [f"{a}{b}{button}" for a in "12346" for b in "123469" if a != b for button in "PKH"]
    specials = {
        name: replace(
            crane.moves["kick"],
            name=name,
            kind="special",
            command=commands[place],
            hits=(hit,),
            cancel=tuple(names[place + 1 :]),
        )
        for place, name in enumerate(names)
    }
    return replace(crane, moves=crane.moves | specials)


def test_four_times_the_specials_take_about_four_times_the_tries(monkeypatch):
    tries, canceled = [], combos._canceled
    monkeypatch.setattr(combos, "_canceled", lambda *pair: tries.append(pair) or canceled(*pair))
    counts = []
    for specials in (18, 72):
        tries.clear()
        found = every_combo(hard_model(with_specials(specials)))
        assert max(len(each.skills) for each in found) == levels.BY_NAME["hard"].combo
        counts.append(len(tries))
    assert counts[1] <= 8 * counts[0] and counts[1] <= 40 * 72


@pytest.mark.parametrize("fighter", CAST)
def test_it_finds_every_combo_of_a_built_in_fighter(fighter, monkeypatch):
    model, distances = hard_model(load_fighter(fighter)), range(100, 500, 20)
    found = [len(every_combo(model, distance)) for distance in distances]
    monkeypatch.setattr(combos, "_BEAM_WIDTH", 10**6)
    assert found == [len(every_combo(model, distance)) for distance in distances]
