"""The title, select, options, and all that is set up outside a match."""

from game.flow.title import IDLE_TICKS
from input_core import Key, Pad, Plugged
from input_core.devices.events import RawChanged
from tests.window.tour.stops import stop


@stop
def title(people):
    people.wait(200)


@stop
def demo(people):
    people.wait(IDLE_TICKS + 420)


@stop
def menu(people):
    people.join(people.one)
    people.wait(200)


@stop
def select_waiting(people):
    people.join(Key.F)
    people.choose("Versus")
    people.wait(30)


@stop
def select(people):
    people.join(people.one, Key.K)
    people.choose("Versus")
    people.tap(Key.RIGHT)
    people.wait(90)


@stop
def select_ready(people):
    people.join(people.one, people.two)
    people.choose("Versus")
    people.tap(Pad.DPAD_RIGHT, Pad.DPAD_DOWN, Pad.DPAD_RIGHT)
    people.tap(Pad.SOUTH, on=people.two)
    people.wait(50)


@stop
def select_alone(people):
    people.join(people.one)
    people.choose("Versus CPU")
    people.wait(90)


@stop
def select_stage(people):
    people.join(people.one)
    people.choose("Versus CPU")
    people.tap(Pad.DPAD_UP, Pad.DPAD_RIGHT, Pad.DPAD_UP, Pad.DPAD_RIGHT)
    people.wait(30)


@stop
def keys_card(people):
    people.tap(Key.SPACE, Key.ENTER, Key.ENTER)
    people.until("fight").wait(20).tap(Key.RIGHT)


@stop
def options(people):
    people.join(people.one).choose("Options")


@stop
def controls(people):
    people.join(people.one)
    people.choose("Options", "Controls", "Invert right stick")
    people.go_to("Dead zone")
    people.one.move(Pad.RIGHT_STICK, 0.5, 0.45)
    people.wait(2)


@stop
def options_on_keys(people):
    people.join(Key.F)
    people.fight()
    people.tap(Key.ESCAPE)
    people.choose("Options")
    people.go_to("Opposite directions")


@stop
def options_for_both(people):
    people.join(people.one)
    people.choose("Options")
    people.tap(Pad.DPAD_LEFT)
    people.go_to("Keyboard")


@stop
def question(people):
    options_for_both(people)
    people.choose("Reset all")


@stop
def rebind(people):
    people.join(people.one)
    people.choose("Options", "Controls")


@stop
def capture(people):
    rebind(people)
    people.choose("Heavy")
    people.wait(80)


@stop
def conflict(people):
    people.join(Key.F)
    people.choose("Options", "Controls", "Use")
    people.tap(Key.P)


@stop
def joystick(people):
    people.wait(2, Plugged("pad3", product="Retro Arcade Stick", unknown_model="0300" * 8))
    for element in ("b0", "h0.1", "h0.4", "h0.8", "h0.2", "b1"):
        people.wait(2, RawChanged("pad3", element, 1))
        people.wait(14, RawChanged("pad3", element, 0))
    people.wait(60)


@stop
def notices(people):
    people.join(people.one)
    people.app.notify("Player 2's pad was disconnected.")
    people.app.notify(
        "/home/someone/.local/share/lantern-duel/settings.toml: line 12: expected '=' after a key."
        " It was kept as settings.damaged.toml, and the game starts on its defaults."
    )
    people.wait(200)


@stop
def long_path(people):
    people.fight()
    people.tap(Pad.START)
    folder = "/Пользователи/Zoë" + "/a-folder-with-a-long-name" * 5
    people.app.notify(f"Saved as {folder}/reports/bug-2026-01-31-120000.script")
