"""The tale's files: the story that the game ships, and the player's best results."""
