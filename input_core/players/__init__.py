"""One player: the `Player` that a game holds, and the `PlayerInput` that works behind it."""
