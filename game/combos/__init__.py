"""Combos as the manual writes them: `notation` reads one, and `timing` finds how to play it."""
