"""A real window that answers each line on its input with the events it has had since the last."""

import json
import sys

import pyglet
from pyglet.libs.x11 import xlib

from input_core.backends.pyglet import PygletBackend
from input_core.devices.events import ControlChanged, FocusChanged

if sys.argv[1] == "arcade":
    import arcade

    window = arcade.Window(200, 100, antialiasing=False)
else:
    window = pyglet.window.Window(200, 100)
backend = PygletBackend(window)
other = pyglet.window.Window(50, 50)
window.set_location(0, 0)
other.set_location(400, 0)
own_presses = []


@window.event
def on_key_press(symbol, modifiers):
    own_presses.append(symbol)
    return pyglet.event.EVENT_HANDLED


@window.event
def on_mouse_release(*_):
    return pyglet.event.EVENT_HANDLED


def describe(event):
    if isinstance(event, ControlChanged):
        return f"{event.control.id} {event.value:g}"
    if isinstance(event, FocusChanged):
        return "focus" if event.focused else "blur"
    return f"at {event.x:g} {event.y:g}"


xlib.XSync(window._x_display, False)
print(json.dumps([window._window, other._window]), flush=True)
for _ in sys.stdin:
    xlib.XSync(window._x_display, False)
    window.dispatch_events()
    print(json.dumps([[describe(each) for each in backend.poll()], own_presses]), flush=True)
    own_presses.clear()
