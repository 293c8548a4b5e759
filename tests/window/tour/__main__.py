"""`python -m tests.window.tour FOLDER [NAME...]` saves a picture of each stop, to be looked at."""

import sys
from pathlib import Path

from tests.people.on_screen import OnScreen
from tests.window.tour import STOPS

folder, *names = sys.argv[1:]
Path(folder).mkdir(parents=True, exist_ok=True)
for name in names or STOPS:
    people = OnScreen()
    STOPS[name](people)
    people.renderer.save(Path(folder, f"{name}.png"))
