"""A match from its entrance to its result, and what interrupts it."""

from game.flow.input.menu_guard import REST_TICKS
from input_core import Family, FocusChanged, Key, Pad
from tests.window.tour.visitor import stop


@stop
def intro(v):
    v.fight(start="intro")
    v.wait(50)
    v.one.press(Pad.SOUTH)
    v.wait(18)


@stop
def fight_call(v):
    v.fight("tiger", "tiger", start="intro")
    v.wait(128)


@stop
def fight(v):
    v.fight(distance="close", health=(620, 840), meter=(100, 45))
    for button in (Pad.WEST, Pad.SOUTH, Pad.WEST):
        v.tap(v.one, button)
        v.wait(4)
    v.until(lambda: v.app.fight.fighters[0].combo_hits == 3)
    v.wait(5)


@stop
def supers(v):
    v.fight("crane", "crane", meter=(100, 100))
    for pad in (v.one, v.two):
        pad.dpad(2)
    v.wait(2)
    for pad in (v.one, v.two):
        pad.press(Pad.RIGHT_SHOULDER)
    v.wait(20)


@stop
def use_prompts(v):
    v.join(v.one, Key.K)
    v.fight(props=False, props_at_feet=(("peach", 0), ("cannon", 1)), health=(400, 1000))
    v.one.press(Pad.EAST)
    v.tap(v.keys, Key.O)
    v.wait(18)


@stop
def shared_prompt(v):
    v.fight(distance="close")
    v.wait(5)


@stop
def low_battery(v):
    v.fight("tiger", "crane")
    v.two.battery()
    v.wait(30)


@stop
def held_move_list(v):
    v.fight("tiger", "ox")
    v.two.press(Pad.BACK)
    v.wait(30)


@stop
def ko(v):
    v.fight(distance="close", health=(1000, 1))
    v.tap(v.one, Pad.NORTH)
    v.until(lambda: v.app.screen.name == "ko")
    v.wait(30)


@stop
def bow(v):
    ko(v)
    v.wait(160)


@stop
def results(v):
    v.fight(distance="close", health=(1000, 1))
    v.app.fight.wins = 1, 1
    v.tap(v.one, Pad.NORTH)
    v.until(lambda: v.app.screen.name == "results")
    v.wait(100)


@stop
def results_seat_empty(v):
    results(v)
    v.two.unplug()
    v.wait(2)


@stop
def pause(v):
    v.fight()
    v.tap(v.two, Pad.START)
    v.wait(REST_TICKS)
    v.point_at("Save a bug report")


@stop
def pause_while_the_other_fights(v):
    v.fight()
    v.tap(v.two, Pad.START)
    v.do(v.one, "236", Pad.SOUTH)


@stop
def pause_for_lost_focus(v):
    v.fight()
    v.wait(60, FocusChanged(False))


@stop
def results_while_mashing(v):
    v.fight(distance="close", health=(1000, 1))
    v.app.fight.wins = 1, 1
    while v.app.screen.name != "results" or v.app.screen.age < 60:
        v.tap(v.one, Pad.WEST)
        v.tap(v.two, Pad.WEST)
    v.wait(40)


@stop
def move_list(v):
    v.join(Key.F, v.two)
    v.fight()
    v.tap(v.keys, Key.ESCAPE)
    v.choose("Move list")


@stop
def reconnect(v):
    v.fight()
    v.two.unplug()
    v.wait(20)


@stop
def reconnect_while_the_other_fights(v):
    reconnect(v)
    v.do(v.one, "236", Pad.SOUTH)
    v.wait(70)


@stop
def reconnect_beside_a_keyboard(v):
    v.join(Key.F, v.two)
    reconnect(v)
    v.tap(v.keys, Key.S, Key.F)
    v.wait(100)


@stop
def reconnect_both(v):
    reconnect(v)
    v.one.unplug()
    v.wait(2)


@stop
def countdown(v):
    reconnect(v)
    v.join(Key.K)
    v.wait(40)


@stop
def countdown_for_both(v):
    reconnect_both(v)
    v.join(v.devices.add_pad("pad3", Family.SWITCH), Key.F)
    v.wait(10)


@stop
def resumed_on_keys(v):
    countdown(v)
    v.wait(80)
