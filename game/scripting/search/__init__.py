"""Searches with scripts: `shrink` cuts a failing one down, and `explore` looks for new ones."""
