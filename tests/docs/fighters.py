"""The tables of each fighter in docs/fighters.md, made from their files and from real fights."""

import re

from game.flow.trials.trial import load_trial
from game.jobs import finish
from game.storage.fighters import load_fighter
from game.storage.guides import load_guide
from tests.fight.manual import MANUAL
from tests.fight.play import CAST
from tests.fight.test_manual import special_rows

PAGE = MANUAL
_ROWS = re.compile(r"(?<=---\|\n)(?:\| .*\n)+")


def _lines(rows):
    return "".join("|" + "".join(f" {c} |" if c else " |" for c in row) + "\n" for row in rows)


def _moves(name):
    fighter = load_fighter(name)
    uses = {move.title: load_guide(fighter).use_of(move.name) for move in fighter.moves.values()}
    for title, command, *figures in special_rows(name):
        yield title, f"`{command}`", *figures, uses[title]


def _combos(name):
    fighters = load_fighter(name), load_fighter("ox")
    for number, combo in enumerate(load_guide(fighters[0]).combos, 1):
        timed = finish(load_trial(fighters, number)).timed
        yield f"{number}. {combo.title}", f"`{combo.input}`", timed.hits, timed.damage, combo.tip


def text():
    sections = PAGE.read_text(encoding="utf-8").split("\n## ")
    for place, section in enumerate(sections):
        if (name := section.partition("\n")[0].lower()) in CAST:
            before, between, after = _ROWS.split(section)
            sections[place] = (
                before + _lines(_moves(name)) + between + _lines(_combos(name)) + after
            )
    return "\n## ".join(sections)
