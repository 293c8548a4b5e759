"""All of the game's wiring of input."""
