"""Faults that are planted in the game, one at a time, for exploring to find."""

from random import Random

from game.flow.app_state import AppState, Screen
from game.flow.input.player_controller import PlayerController
from game.flow.menu import Menu
from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from game.scripting.search.exploring import Task, play
from game.scripting.search.faults import first_fault
from game.scripting.search.shrinking import shrink_script
from input_core import Pad
from input_core.testing.exploring import random_play


def a_pause_obeys_a_player_who_fights_on(patch):
    patch.setattr(AppState, "hears", lambda app, seat: True)
    return "a player who was still fighting changed a menu"


def each_tap_restarts_an_entrance(patch):
    """The menu waits for a rest, which an impatient player never takes."""

    def is_entering(screen):
        if any(device.pressed for device in screen.app.input.devices.values()):
            screen.last_press = screen.age
        return screen.has_entrance and screen.age < vars(screen).get("last_press", 0) + 135

    patch.setattr(Screen, "is_entering", property(is_entering))
    return "ignored a press of confirm"


def a_costly_row_obeys_a_tap(patch):
    patch.setattr(Menu, "_confirm", Menu._choose)
    return "a tap threw away a match or a tale"


def a_skipped_cutscene_leaks_its_lock(patch):
    """The lock is lifted only if the cutscene runs to its end."""
    sync_contexts = PlayerController.sync_contexts

    def leaking(controller, fight, *rest):
        left = fight.ticks_left if fight and fight.phase == "intro" else 0
        fight_before, left_before = vars(controller).get("before", (None, 0))
        if fight and fight is fight_before and left_before - left > 1:
            controller._locks.clear()
        controller.before = fight, left
        sync_contexts(controller, fight, *rest)

    patch.setattr(PlayerController, "sync_contexts", leaking)
    return "a leaked lock: 'cutscene'"


FAULTS = (
    a_pause_obeys_a_player_who_fights_on,
    each_tap_restarts_an_entrance,
    a_costly_row_obeys_a_tap,
    a_skipped_cutscene_leaks_its_lock,
)


def first_fault_shrunk(most_seeds=300):
    """The seed that found it, and its script."""
    result = next(each for seed in range(most_seeds) if (each := play(Task(seed))).fault)
    return result.seed, shrink_script(parse_script(result.run.body(), "x"), "x")


def noise_around_a_fireball(seed=0):
    """3,000 ticks on both pads. Only one press of P1's is Punch, and that is the fireball's."""
    controls = [
        each for each in Pad if each not in (Pad.START, Pad.GUIDE, Pad.WEST, Pad.RIGHT_SHOULDER)
    ]
    at = Random(seed).randrange(1500, 2500)
    motion = ["dpad 2", "dpad 3", "dpad 6", "tap west", "dpad 5"]
    for attempt in range(seed * 100, seed * 100 + 100):
        noise = random_play(attempt, controls, 3000, trouble=0).lines
        lines = [
            f"{tick} {line}"
            for tick, line in noise
            if not at - 90 < tick < at + 20 and tick <= 3000
        ]
        lines += [f"{at - 90} pad1 dpad 5", f"{at - 90} pad1 stick left 0 0"]
        lines += [f"{at + 2 * step} pad1 {line}" for step, line in enumerate(motion)]
        text = "\n".join([*lines, "expect no 0..3000 p1 move fireball", "end 3000"])
        if len(lines) > 1000 and first_fault(Runner(parse_script(text, "x")), 3000):
            return text
    raise AssertionError("no noise left the fireball whole")
