"""What all the painters share."""

from game.flow.app import App
from game.view.stage.lamp import Lamp
from game.view.stage.menu_delay import MenuDelay
from game.view.stage.troupe import Troupe


class DrawContext:
    """The game that is drawn, and what it is drawn with: the canvas, the puppets and the lamp."""

    def __init__(self, app: App, troupe: Troupe) -> None:
        self.app, self.troupe, self.canvas = app, troupe, troupe.canvas
        self.lamp = Lamp()
        self.menu_delay = MenuDelay()

    @property
    def calm(self) -> bool:
        """Whether the player has asked for less shake and flash."""
        return self.app.settings.less_shake_and_flash
