"""Scripts: device events that are played into the real game, and what is expected of them.

`parse` reads a script, `play` runs it, and `record` writes one from real play. `duel` and
`collecting` offer scripts to pytest.
"""
