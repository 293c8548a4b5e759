"""Whatever is in a fighter file, it is either refused in our own words or can be played."""

import re
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from game.fight.damage import COMBO_LIMIT
from game.fight.fight import Fight
from game.storage.fighters import load_fighter, read_fighter
from input_core.files.reading import BadFile
from tests.cpu.bouts import bout, new_fight
from tests.fight.play import make_setup
from tests.fight.random_play import random_match

SAMPLE = (Path(__file__).parents[1] / "golden/fighter-1/heron/fighter.toml").read_text("utf-8")
VALUES = [found.span() for found in re.finditer(r'-?\b\d+\b|"[^"]*"|true', SAMPLE)]
NUMBERS = [0, 1, 2, 9, -1, 12, 20, 100, -100, 600, 2000, -2000]
OTHERS = [
    *("nan", "-inf", "1e400", "1.5", "9" * 30, "true", "1979-05-27", "[]", "[[]]", "{}"),
    *('""', '"../../x"', '"\\u0000"', '"air"', '"crouch"', '"super"', '"throw"', '"normal"'),
    *('"720K"', '"[1]319H"', '"P+K+H"', '"K,K"', '"hold P"', '"mash H"', '"6H"', '"22"', '"8"'),
]


def edited(chance):
    text = SAMPLE
    for start, end in sorted(chance.sample(VALUES, 3), reverse=True):
        is_number = SAMPLE[end - 1].isdigit() and chance.random() < 0.9
        value = chance.choice(NUMBERS if is_number else OTHERS)
        text = f"{text[:start]}{value}{text[end:]}"
    return text


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(s, marks=pytest.mark.slow) for s in range(1, 4))]
)
def test_an_edited_fighter_is_refused_or_plays(tmp_path, seed):
    chance, played = Random(seed), 0
    (path := tmp_path / "heron" / "fighter.toml").parent.mkdir()
    while played < (8 if seed else 1):
        path.write_text(edited(chance), encoding="utf-8")
        try:
            fighters = read_fighter(path), load_fighter("tiger")
        except BadFile as refusal:
            assert re.match(
                rf"{re.escape(str(path))}: (move '\w+': )?(field '|version)", str(refusal)
            )
            continue
        played += 1
        fight = Fight(make_setup(fighters, distance="close", meter=(100, 0), props=True))
        for _ in random_match(fight, seed, 1000):
            for each in fight.fighters:
                assert 0 <= each.health <= 1000 and each.combo_hits <= COMBO_LIMIT
                assert abs(each.x) <= 870 and each.y >= 0
        matched = bout(new_fight(fighters, seed, start="fight", meter=(100, 0)), ("hard", "hard"))
        for _ in islice(matched, 600):
            pass
