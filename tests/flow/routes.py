"""A way to each screen, for one person on the first pad, or two on two."""

from game.flow.app import App
from game.flow.lessons.course import course
from game.storage.home import Home
from input_core import Pad
from tests.people.people import People
from tests.people.tale import end_fight, open_chapter, skip_scene

ROUTES = {}


def route(screen):
    def register(walk):
        def arrive(folder):
            people = People(App(Home(folder)))
            walk(people.join(people.one))
            assert people.screen.name == screen
            return people

        ROUTES[walk.__name__] = arrive
        return walk

    return register


def by_rows(name, screen, *labels):
    def walk(people):
        people.choose(*labels)

    walk.__name__ = name
    route(screen)(walk)


by_rows("main_menu", "menu")
by_rows("solo_select", "select", "Versus CPU")
by_rows("tale_select", "select", "The tale")
by_rows("dojo_select", "select", "Dojo")
by_rows("lessons", "lessons", "Lessons")
by_rows("trials", "trials", "Trials")
by_rows("tools", "tools", "Tools")
by_rows("lab", "lab", "Tools", "Input lab")
by_rows("options", "options", "Options")
by_rows("rebind", "rebind", "Options", "Controls")
by_rows("question", "question", "Options", "Set up this pad again")
by_rows("dojo", "dojo", "Dojo", "Begin")
by_rows("lesson", "lesson", "Lessons", course()[0].title)
by_rows("scene", "scene", "The tale", "Begin")


@route("select")
def versus_select(people):
    people.join(people.two).choose("Versus").tap(Pad.DPAD_RIGHT, Pad.DPAD_DOWN)


@route("intro")
def intro(people):
    versus_select(people)
    people.tap(Pad.START).tap(Pad.START, on=people.two)


@route("fight")
def fight(people):
    intro(people)
    people.until("fight")


@route("pause")
def pause(people):
    fight(people)
    people.pause().go_to("Options")


@route("pause")
def the_others_pause(people):
    fight(people)
    people.tap(Pad.START, on=people.two)


@route("options")
def options_in_a_match(people):
    pause(people)
    people.choose("Options").go_to("Rumble")


@route("move_list")
def move_list(people):
    pause(people)
    people.choose("Move list")


@route("results")
def results(people):
    intro(people)
    end_fight(people, winner=0)


@route("replays")
def replays(people):
    results(people)
    people.choose("Main menu", "Replays")


@route("replay")
def replay(people):
    replays(people)
    people.tap(Pad.SOUTH)


@route("dojo_settings")
def dojo_settings(people):
    people.choose("Dojo", "Begin").pause().choose("Dojo settings")


@route("lesson_finished")
def lesson_finished(people):
    people.choose("Lessons", "Mashing")
    while people.screen.name == "lesson":
        people.tap(Pad.WEST)


@route("trial")
def trial(people):
    people.choose("Trials").tap(Pad.SOUTH).until("trial")


@route("interlude")
def interlude(people):
    skip_scene(open_chapter(people, 4))


@route("continue")
def defeat(people):
    end_fight(skip_scene(open_chapter(people, 2, level="normal")), winner=1)


@route("saved_tale")
def saved_tale(people):
    defeat(people)
    people.choose("Quit the tale", "The tale")


@route("challenge")
def challenge(people):
    skip_scene(open_chapter(people)).until("fight").tap(Pad.SOUTH, on=people.two)


@route("challenge")
def challenge_again(people):
    challenge(people)
    end_fight(people.choose("Fight"), winner=1)


@route("the_end")
def the_end(people):
    skip_scene(open_chapter(people, 7))
