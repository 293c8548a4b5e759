"""The title, select, options, and all that is set up outside a match."""

from game.flow.title import IDLE_TICKS
from input_core import Key, Pad, Plugged
from input_core.devices.events import RawChanged
from tests.window.tour.visitor import stop


@stop
def title(v):
    v.wait(200)


@stop
def demo(v):
    v.wait(IDLE_TICKS + 420)


@stop
def menu(v):
    v.join(v.one)
    v.wait(200)


@stop
def select_waiting(v):
    v.join(Key.F)
    v.choose("Versus")
    v.wait(30)


@stop
def select(v):
    v.join(v.one, Key.K)
    v.choose("Versus")
    v.tap(v.keys, Key.RIGHT)
    v.wait(90)


@stop
def select_ready(v):
    v.join(v.one, v.two)
    v.choose("Versus")
    v.tap(v.one, Pad.DPAD_RIGHT, Pad.DPAD_DOWN, Pad.DPAD_RIGHT)
    v.tap(v.two, Pad.SOUTH)
    v.wait(50)


@stop
def select_alone(v):
    v.join(v.one)
    v.choose("Versus CPU")
    v.wait(90)


@stop
def options(v):
    v.join(v.one)
    v.choose("Options", "Invert right stick")
    v.point_at("Dead zone")
    v.one.move(Pad.RIGHT_STICK, 0.5, 0.45)
    v.wait(2)


@stop
def options_on_keys(v):
    v.join(Key.F)
    v.fight()
    v.tap(v.keys, Key.ESCAPE)
    v.choose("Options")
    v.point_at("Opposite directions")


@stop
def options_for_both(v):
    v.join(v.one)
    v.choose("Options")
    v.tap(v.one, Pad.DPAD_LEFT)
    v.point_at("Keyboard")


@stop
def question(v):
    options_for_both(v)
    v.choose("Reset all")


@stop
def rebind(v):
    v.join(v.one)
    v.choose("Options", "Change controls")


@stop
def capture(v):
    rebind(v)
    v.choose("Heavy")
    v.wait(80)


@stop
def conflict(v):
    v.join(Key.F)
    v.choose("Options", "Change controls", "Use")
    v.tap(v.keys, Key.P)


@stop
def joystick(v):
    v.wait(2, Plugged("pad3", product="Retro Arcade Stick", unknown_model="0300" * 8))
    for element in ("b0", "h0.1", "h0.4", "h0.8", "h0.2", "b1"):
        v.wait(2, RawChanged("pad3", element, 1))
        v.wait(14, RawChanged("pad3", element, 0))
    v.wait(60)


@stop
def notices(v):
    v.join(v.one)
    v.app.notify("Player 2's pad was disconnected.")
    v.app.notify(
        "/home/someone/.local/share/lantern-duel/settings.toml: line 12: expected '=' after a key."
        " It was kept as settings.damaged.toml, and the game starts on its defaults."
    )
    v.wait(200)


@stop
def long_path(v):
    v.fight()
    v.tap(v.one, Pad.START)
    folder = "/Пользователи/Zoë" + "/a-folder-with-a-long-name" * 5
    v.app.notify(f"Saved as {folder}/reports/bug-2026-01-31-120000.script")
