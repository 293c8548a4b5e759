"""Long random play of the whole game, which stops now and then to look for anything stuck."""

from collections import Counter
from random import Random

from game.fight.record import PUNCH
from game.flow.app import App
from game.flow.screens.playing import Playing
from game.scripting.record.recorder import ScriptRecorder
from game.storage.home import Home
from input_core import Key
from input_core.recording import LineDevices
from tests.people.random_input import random_events

SPELL = 3600  # ticks of random play between two looks


class Soak:
    """As in real play, files are saved and the input is recorded. Only Quit does nothing."""

    def __init__(self, folder, seed):
        self.app = App(Home(folder), seed)
        self.app.quit = lambda: None
        self.recorder = ScriptRecorder(self.app, seed)
        self.random, self.devices = Random(seed), LineDevices()
        self.screens, self.free_fights = Counter(), 0

    def play_a_spell(self):
        # Calm spells let matches reach their end; wild ones roam the menus.
        trouble, menu_share = self.random.choice(((0.0002, 0), (0.003, 1), (0.01, 8)))
        seed, how = self.random.getrandbits(32), {"trouble": trouble, "menu_share": menu_share}
        for events in random_events(seed, SPELL, devices=self.devices, **how):
            self.app.tick(events)
            self.screens[self.app.screen.name] += 1
        for _ in range(120):
            self.app.tick()
        self._check_nothing_is_stuck()
        if self.random.random() < 0.2:
            self._go_to_the_title()

    def _check_nothing_is_stuck(self):
        app = self.app
        assert not any(device.held for device in app.input.devices.values())
        for controls in app.seating.controllers.values():
            assert not list(controls.player.active), (app.screen.name, controls.player.active)
        assert len(app.screens) < 12
        for side in app.match.sides if app.match else ():
            if isinstance(app.screen, Playing) and app.fight.phase == "fight":
                self._check_control_is_free(side)

    def _check_control_is_free(self, side):
        seating, devices = self.app.seating, self.devices
        device = devices.pads.get(seating.device(side), devices.backend.keyboard)
        controls = [seating.bindings(side)[slot] for slot in ("down", "punch")]
        device.press(*controls)
        self.app.tick(devices.backend.poll())
        record = seating.controllers[side].record()
        assert record.pressed == PUNCH and (record.direction == 2 or record.aim), record
        device.release(*controls)
        self.free_fights += 1

    def _go_to_the_title(self):
        """Or random play could stay in one mode for hours."""
        self.app.back_to(self.app.screens[0])
        self.devices.backend.keyboard.press(Key.ENTER)
        self.devices.backend.keyboard.release(Key.ENTER)
