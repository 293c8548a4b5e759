"""Turns real play back into a script: a recording, a bug report or a crash report."""
