"""Brings a new game to where a script starts, by the screens that a player would have passed."""

from game.flow.dojo.screen import Dojo
from game.flow.dojo.select import DojoSelect
from game.flow.lessons.listing import Lessons
from game.flow.lessons.screen import LessonScreen
from game.flow.screen import Screen
from game.flow.screens.fighting import Fighting
from game.flow.screens.main_menu import MainMenu
from game.flow.screens.select import SoloSelect, VersusSelect
from game.scripting.devices import Devices
from game.scripting.opening import Opening
from game.storage.settings import HALVES


class _Wings(Screen):
    """Covers the title for the one tick in which devices arrive, so that none takes a seat."""

    takes_raw_presses = True


def start(opening: Opening, devices: Devices) -> None:
    app = devices.app
    app.use_settings(opening.settings)
    app.open(_Wings(app))
    plugged = {line.subject for line in opening.before if line.plugs}
    for name in opening.seats.values():
        if name not in HALVES and name not in plugged:
            devices.plug(name)
    for line in sorted(opening.before, key=lambda line: not line.plugs):
        line.play(devices)
    app.tick(devices.poll())
    app.close()
    if opening.start == "title":
        return
    for seat, name in opening.seats.items():
        app.seating.sit(seat, name)
    app.open(MainMenu(app))
    if opening.lesson:
        app.open(Lessons(app))
        app.open(LessonScreen(app, opening.lesson))
    elif opening.start == "dojo":
        app.open(DojoSelect(app))
        app.open(Dojo(app, opening.setup()))
    else:
        app.open(SoloSelect(app) if opening.cpus else VersusSelect(app))
        app.open(Fighting(app, opening.setup(), opening.cpus))
