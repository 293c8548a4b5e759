"""People whose game is drawn."""

from game.flow.app import App
from game.view.screenshot import Renderer
from tests.people.people import People


class OnScreen(People):
    """`renderer` follows every tick, and gives a picture on request. It needs OpenGL."""

    def __init__(self, size=(1280, 720)):
        self.app = App()
        self.open(size)
        super().__init__(self.app)

    def open(self, size):
        self.renderer = Renderer(self.app, size)

    def tick(self, events):
        self.renderer.follow(self.app.tick(events))
