"""Small pieces of messages."""

import difflib
from collections.abc import Iterable
from itertools import islice

FEW_CHOICES = 12  # as many as a message lists
_MOST_COMPARED = 1000  # names, in a search for the nearest
_NEAR = 0.65  # the share of letters in common; one wrong letter in three is still near


def counted(number: int, noun: str) -> str:
    """A number with its noun, as in "1 tick" or "2 ticks"."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def nearest(name: str, known: Iterable[str], *, listed: bool = False) -> str:
    """The end of an error message: the known name that is close to this one.

    If none is, it gives the choices when they are few, unless the message has `listed` them.
    """
    choices = {each.lower(): each for each in sorted(islice(known, _MOST_COMPARED))}
    typed = name[:80].lower()
    close = difflib.get_close_matches(typed, choices, n=1, cutoff=_NEAR)
    close += [each for each in choices if typed in each.split("_")]  # `alt` for `left_alt`
    if close:
        return f"; the nearest is '{choices[close[0]]}'"
    if listed or not 0 < len(choices) <= FEW_CHOICES:
        return ""
    return f"; the choices are {', '.join(choices.values())}"
