"""How good a computer player is. Every level has the same pad, moves and rules as a person."""

from typing import Literal, NamedTuple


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
    repels: float  # the share of chances to use its defence that it takes
    fumbles: float  # the share of motions that it gets wrong
    # Its habits, which a player can learn.
    rises: Literal["swinging", "guarding", ""]  # how it always gets up, with the other near
    bobs: bool  # whether it gives away a jump


BY_NAME = {
    # delay, guards, answers, learns, combo, dither, mash_gap, rest, reads, repels, fumbles
    "easy":   Difficulty(34, 0.25, 0.1,  0.0, 1, 64, 12, 240, 99, 0.0, 0.4,  "swinging", True),
    "casual": Difficulty(30, 0.4,  0.2,  0.0, 1, 48, 11, 190, 99, 0.0, 0.3,  "swinging", True),
    "normal": Difficulty(26, 0.5,  0.3,  0.0, 2, 42, 9,  150, 11, 0.1, 0.25, "swinging", True),
    "tough":  Difficulty(21, 0.7,  0.55, 0.2, 2, 23, 8,  80,  8,  0.2, 0.15, "guarding", True),
    "hard":   Difficulty(15, 0.97, 0.9,  0.4, 4, 0,  7,  0,   4,  0.3, 0.0,  "",         False),
}  # fmt: skip
