"""One small game in each kind of host, with a text box and two buttons.

Across the middle of its 400 by 100 window: the box, a button, a button that removes itself, and
nothing. Enter closes the box. `fired` lists the actions that have started.
"""

import sys
from types import SimpleNamespace

from input_core import Action, Key, LiveInput, MappingContext, Mouse

WALK, CONFIRM, FIRE = Action("walk"), Action("confirm"), Action("fire")
PLAY = MappingContext("play").map(WALK, Key.D).map(CONFIRM, Key.ENTER)
PLAY.map(FIRE, Mouse.LEFT, "south")
fired, clicked = [], []


def step(live):
    fired.extend(each.name for each in (WALK, CONFIRM, FIRE) if live.player[each].pressed)


class HomeMadeGui:
    def __init__(self):
        self.box = SimpleNamespace(active=False, text="")
        self.widgets = {0: "box", 1: "stays", 2: "goes"}  # by hundreds of pixels

    def join(self, window=None):
        live = LiveInput(
            window, typing=lambda: self.box.active, over_gui=lambda x, y: x // 100 in self.widgets
        )
        live.player.add_context(PLAY)
        return live

    def click(self, x):
        widget = self.widgets.get(x // 100)
        self.box.active = widget == "box"
        if widget in ("stays", "goes"):
            clicked.append(widget)
        if widget == "goes":
            del self.widgets[2]

    def type(self, text):
        if text == "\r":
            self.box.active = False
        elif self.box.active:
            self.box.text += text


def add_scrolling_widgets(manager):
    from arcade.gui import UIFlatButton, UITextArea
    from arcade.gui.experimental import UIScrollArea

    manager.add(UITextArea(x=300, y=0, width=50, height=100, text="line\n" * 80))
    area = manager.add(UIScrollArea(x=350, y=0, width=50, height=100))
    area.add(UIFlatButton(x=0, y=0, width=50, height=100))


def in_pygame(gui_first):
    import pygame

    def run_gui(events):
        for event in events:
            if event.type == pygame.MOUSEBUTTONDOWN:
                gui.click(event.pos[0])
            elif event.type == pygame.KEYDOWN:
                gui.type(event.unicode)

    global box
    gui = HomeMadeGui()
    box, live = gui.box, gui.join()
    pygame.display.init()
    pygame.display.set_mode((400, 100))
    pygame.key.set_repeat(100, 30)  # as a game with a text box does
    clock = pygame.time.Clock()
    while True:
        seconds, events = clock.tick(90) / 1000, pygame.event.get()
        run_gui(events if gui_first else [])
        live.update(seconds, events)
        run_gui([] if gui_first else events)
        step(live)


def in_pyglet():
    import pyglet

    def frame(seconds):
        live.update(seconds)
        step(live)

    global box, window
    gui, window = HomeMadeGui(), pyglet.window.Window(400, 100, "Host")
    box, live = gui.box, gui.join(window)
    window.push_handlers(on_mouse_press=lambda x, *_: gui.click(x), on_text=gui.type)
    pyglet.clock.schedule_interval(frame, 1 / 90)
    pyglet.app.run()


def in_arcade():
    import arcade
    from arcade.gui import UIFlatButton, UIInputText, UIView

    class Game(UIView):
        def on_update(self, seconds):
            for _ in live.ticks(seconds):
                step(live)

        def on_key_press(self, symbol, modifiers):
            if symbol == arcade.key.ENTER:
                box.deactivate()

    global box, window
    window = arcade.Window(400, 100, "Host", antialiasing=False)
    live = LiveInput(window)  # before any view and its UIManager is made
    live.player.add_context(PLAY)
    view = Game()
    box = view.ui.add(UIInputText(x=0, y=0, width=100, height=100))
    stays, goes = (view.ui.add(UIFlatButton(x=x, y=0, width=100, height=100)) for x in (100, 200))
    stays.on_click = lambda _: clicked.append("stays")
    goes.on_click = lambda _: (clicked.append("goes"), view.ui.remove(goes))
    window.run(view)


if __name__ == "__main__":
    {
        "arcade": in_arcade,
        "pyglet": in_pyglet,
        "pygame": lambda: in_pygame(gui_first=False),
        "pygame-gui-first": lambda: in_pygame(gui_first=True),
    }[sys.argv[1]]()
