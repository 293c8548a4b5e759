"""One set of rules for reading TOML, and one safe writer. The game uses them too."""
