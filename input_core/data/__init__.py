"""Actions and contexts as data: a TOML file in place of code."""
