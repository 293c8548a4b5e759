"""The tests' shared vocabulary: people at virtual devices, who work the real App.

Use the public `duel` fixture where a script line can say it. Use these where a test has to read
a menu, look inside a screen, or keep the player's files.
"""

from tests.people.people import People, at_the_main_menu, in_a_fight

__all__ = ["People", "at_the_main_menu", "in_a_fight"]
