"""Learns the layout of a joystick that SDL lacks or maps wrongly, and saves it for that model."""

from game.flow.app_state import AppState, Screen
from game.flow.input import actions
from input_core import Learner, Plugged


class JoystickSetup(Screen):
    name = "joystick"
    takes_raw_presses = True

    def __init__(self, app: AppState, joystick: Plugged) -> None:
        super().__init__(app)
        self.joystick = joystick
        self.learner = Learner(joystick.device)

    def update(self) -> None:
        app = self.app
        if app.input.focused:
            self.learner.tick(app.input.news)
        gave_up = any(intent.action is actions.BACK for intent in app.intents())
        if gave_up or self.joystick.device not in app.input.devices:
            app.cue("menu_back")
            app.close()
        elif self.learner.done:
            app.close()
            self._save()

    def closed(self) -> None:
        self.app.pad_to_set_up = None

    def _save(self) -> None:
        if layout := self.learner.layout:
            self.app.change_setting(f"joysticks.{self.joystick.unknown_model}", layout)
            self.app.notify("The joystick is ready. Press a button on it to join.")
        else:
            self.app.notify("Not saved: a joystick needs four directions and the bottom button.")
