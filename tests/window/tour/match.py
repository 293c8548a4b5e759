"""A match from its entrance to its result, and what interrupts it."""

from game.fight.damage import STUN_REST_TICKS
from game.fight.fighter import FighterState
from game.fight.states import DIZZY_TICKS
from game.flow.evening import Guest
from input_core import Family, FocusChanged, Key, Pad
from tests.people.tale import end_fight, rest
from tests.window.tour.stops import stop


@stop
def intro(people):
    people.fight(start="intro")
    people.wait(50)
    people.one.press(Pad.SOUTH)
    people.wait(18)


@stop
def fight_call(people):
    people.fight("tiger", "tiger", start="intro")
    people.wait(128)


@stop
def fight(people):
    people.fight(distance="close", health=(620, 840), meter=(100, 45))
    for button in (Pad.WEST, Pad.SOUTH, Pad.WEST):
        people.tap(button)
        people.wait(4)
    people.until(lambda: people.app.fight.fighters[0].combo_hits == 3)
    people.wait(5)


@stop
def supers(people):
    people.fight("crane", "crane", meter=(100, 100))
    for pad in (people.one, people.two):
        pad.dpad(2)
    people.wait(2)
    for pad in (people.one, people.two):
        pad.press(Pad.RIGHT_SHOULDER)
    people.wait(20)


@stop
def use_prompts(people):
    people.join(people.one, Key.K)
    people.fight(props=False, props_at_feet=(("peach", 0), ("cannon", 1)), health=(400, 1000))
    people.one.press(Pad.EAST)
    people.tap(Key.O)
    people.wait(18)


@stop
def in_danger(people):
    """Player 1 has 9% health, and stands where the cannon is."""
    people.fight("ox", "tiger", distance="close", health=(90, 840), props_at_feet=(("cannon", 0),))
    people.tap(Pad.WEST).wait(30)


@stop
def props_offered(people):
    people.fight("ox", "ox", props=False, props_at_feet=(("cannon", 0), ("staff", 1))).wait(20)


@stop
def dizziness(people):
    """Player 1 is nearly dizzy, and player 2 is mashing their way out."""
    people.fight(distance="close", props=False)
    first, second = people.app.fight.fighters
    first.stun_meter, first.stun_rest = first.data.poise - 50, STUN_REST_TICKS
    second.enter(FighterState.DIZZY, DIZZY_TICKS)
    for _ in range(5):
        people.two.press(Pad.WEST)
        people.wait(3)
        people.two.release(Pad.WEST)
        people.wait(3)


@stop
def shared_prompt(people):
    people.fight(distance="close")
    people.wait(5)


@stop
def low_battery(people):
    people.fight("tiger", "crane")
    people.two.battery()
    people.wait(30)


@stop
def held_move_list(people):
    people.fight("tiger", "ox")
    people.two.press(Pad.BACK)
    people.wait(30)


@stop
def ko(people):
    people.fight(distance="close", health=(1000, 1))
    people.tap(Pad.NORTH)
    people.until("ko")
    people.wait(30)


@stop
def bow(people):
    ko(people)
    people.wait(160)


@stop
def results(people):
    people.fight(distance="close", health=(1000, 1))
    people.app.fight.wins = 1, 1
    people.tap(Pad.DPAD_DOWN, Pad.DPAD_RIGHT, Pad.WEST)  # nearly a fireball
    people.until("results")
    people.wait(100)


@stop
def results_seat_empty(people):
    results(people)
    people.two.unplug()
    people.wait(2)


@stop
def pause(people):
    people.fight()
    people.tap(Pad.START, on=people.two)
    people.tap(*[Pad.DPAD_DOWN] * 3, on=people.two)


@stop
def pause_holding_quit(people):
    people.fight().pause().go_to("Quit the match").press(Pad.SOUTH, 26)


@stop
def pause_for_lost_focus(people):
    people.fight()
    people.wait(60, FocusChanged(False))


@stop
def select_with_a_score(people):
    people.start_versus().app.fight.wins = 1, 0
    people.app.fight.fighters[1].health = 0
    people.until("results").choose("Change fighters").wait(30)


@stop
def select_ready_alone(people):
    people.join(people.one).choose("Versus", "Ready").wait(30)


@stop
def move_list(people):
    people.join(Key.F, people.two)
    people.fight()
    people.tap(Key.ESCAPE)
    people.choose("Move list")


@stop
def reconnect(people):
    people.fight()
    people.two.unplug()
    people.wait(20)


@stop
def reconnect_while_the_other_fights(people):
    reconnect(people)
    people.roll("236", Pad.SOUTH)
    people.wait(70)


@stop
def reconnect_beside_a_keyboard(people):
    people.join(Key.F, people.two)
    reconnect(people)
    people.tap(Key.S, Key.F)
    people.wait(100)


@stop
def reconnect_both(people):
    reconnect(people)
    people.one.unplug()
    people.wait(2)


@stop
def countdown(people):
    reconnect(people)
    people.join(Key.K)
    people.wait(40)


@stop
def countdown_for_both(people):
    reconnect_both(people)
    people.join(people.backend.add_pad("pad3", Family.SWITCH), Key.F)
    people.wait(10)


@stop
def resumed_on_keys(people):
    countdown(people)
    people.wait(80)


@stop
def results_with_advice(people):
    people.join(people.one).choose("Versus CPU", "Begin").until("fight")
    people.screen.match.tallies[1].damage.update(slam=600, kick=300)
    rest(end_fight(people, winner=1))


@stop
def results_with_a_queue(people):
    people.start_versus()
    people.app.evening.queue += [Guest(pad="keys2", wins=2), Guest(pad="pad4")]
    people.app.evening.count(0)
    rest(end_fight(people, winner=0))


@stop
def select_with_a_queue(people):
    results_with_a_queue(people)
    people.choose("Next challenger").tap(Pad.DPAD_LEFT).wait(20)
