"""How good a computer player is. Every level has the same pad, moves and rules as a person."""

from typing import NamedTuple


class Difficulty(NamedTuple):
    """The skill of one level of computer player."""

    delay: int  # ticks from something happening to the first press that can answer it
    guards: float  # the share of attacks that it tries to block, of those it sees in time
    answers: float  # the share of jumps, projectiles and mistakes that it tries to punish
    learns: float  # the share of its trust that an idea loses when it leads to being hit
    combo: int  # the most moves that it strings together
    dither: int  # the longest that it waits between two ideas, in ticks
    mash_gap: int  # ticks from one press to the next
    rest: int  # ticks for which it leaves its specials alone after one, unless it is punishing
    reads: int  # the recent uses and hits of one attack that make it expect another


BY_NAME = {
    #                    delay guards answers learns combo dither mash_gap rest reads
    "easy":   Difficulty(30,   0.4,   0.2,    0.0,   1,    45,    12,      210, 99),
    "normal": Difficulty(21,   0.7,   0.5,    0.2,   2,    20,    9,       90,  9),
    "hard":   Difficulty(15,   0.97,  0.9,    0.4,   4,    0,     7,       0,   4),
}  # fmt: skip
