"""A painter for each screen of `game.flow`."""
