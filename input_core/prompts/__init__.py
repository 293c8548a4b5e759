"""What to show a player for an action: the labels and pictures of its controls."""
