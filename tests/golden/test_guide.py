from pathlib import Path

from game.storage.fighters import load_fighter
from game.storage.guides import Combo, read_guide


def test_the_first_guide_opens_whole():
    guide = read_guide(Path(__file__).parent / "guide-1" / "guide.toml", load_fighter("crane"))
    assert guide.use_of("fireball") == "Keeps the Other away."
    tip = "Roll as the kick lands."
    assert guide.combos == (Combo(title="Kick to fireball", input="K > 236P", tip=tip),)
