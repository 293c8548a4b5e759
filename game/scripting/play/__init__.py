"""Plays a script in the real game, and checks its expectations against the trace."""
