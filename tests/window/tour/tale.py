"""The tale: its menus, its interlude, and each line of one scene or another."""

from input_core import Key, Pad
from tests.people.tale import end_fight, open_chapter, rest, skip_scene
from tests.window.tour.stops import stop


@stop
def tale_select(people):
    people.join(people.one).choose("The tale").wait(60)


@stop
def tale_title(people):
    open_chapter(people, 3).wait(60)


@stop
def tale_scene(people):
    open_chapter(people, 6).wait(600).press(Pad.SOUTH, 18)


@stop
def tale_scene_paused(people):
    open_chapter(people, 7).wait(300).pause()


@stop
def tale_interlude_start(people):
    people.join(Key.F)
    skip_scene(open_chapter(people, 4)).wait(60)


@stop
def tale_interlude_rain(people):
    skip_scene(open_chapter(people, 4)).wait(240).tap(*[Pad.WEST] * 12)


@stop
def tale_interlude_wind(people):
    skip_scene(open_chapter(people, 4)).wait(400)
    for direction in (6, 2, 4, 8) * 3:
        people.one.dpad(direction)
        people.wait(8)


@stop
def tale_interlude_storm(people):
    people.join(Key.F)
    skip_scene(open_chapter(people, 4))
    people.until(lambda: people.screen.weather == "storm", most=2000).wait(30)


@stop
def tale_giant_grows(people):
    skip_scene(open_chapter(people, 6, "ox")).wait(60)


@stop
def tale_giant(people):
    skip_scene(open_chapter(people, 6)).until("fight")
    giant = people.app.fight.fighters[1]
    people.until(lambda: giant.hit_boxes(), most=2000).wait(2)


@stop
def tale_giant_weakened(people):
    skip_scene(open_chapter(people, 6, "monkey")).until("fight")
    fight = people.app.fight
    fight.wins, fight.fighters[1].health = (1, 0), 200
    people.wait(130)


@stop
def tale_giant_beaten(people):
    skip_scene(open_chapter(people, 6, "tiger")).until("fight")
    fight = people.app.fight
    fight.wins, fight.clock_ticks, fight.fighters[1].health = (1, 0), 1, 1
    people.wait(190)


@stop
def tale_giant_move_list(people):
    skip_scene(open_chapter(people, 6)).until("fight").pause().choose("Move list").wait(30)


@stop
def tale_continue(people):
    rest(end_fight(skip_scene(open_chapter(people, 2, level="normal")), winner=1))


@stop
def tale_continue_on_easy(people):
    rest(end_fight(skip_scene(open_chapter(people, 6, level="easy")), winner=1)).tap(Pad.DPAD_DOWN)


@stop
def tale_challenge(people):
    rest(open_chapter(people).wait(10).join(people.two)).tap(Pad.DPAD_RIGHT, on=people.two)


@stop
def tale_challenge_reconnect(people):
    tale_challenge(people)
    people.choose("Fight").wait(5).two.unplug()
    people.wait(5)


@stop
def tale_the_end(people):
    end_fight(skip_scene(open_chapter(people, 6, "tiger")), winner=0)
    rest(skip_scene(people))


@stop
def tale_select_with_a_result(people):
    tale_the_end(people)
    people.choose("Another tale").tap(Pad.DPAD_RIGHT, Pad.DPAD_RIGHT).wait(20)


@stop
def tale_so_far(people):
    end_fight(skip_scene(open_chapter(people, 2, "ox", "normal")), winner=0)
    people.pause().choose("Quit the tale", "The tale").wait(30)
