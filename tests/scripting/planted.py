"""Faults that are planted in the game, one at a time, for exploring to find."""

from random import Random

from game.flow.input.menu_guard import MenuGuard
from game.flow.input.player_controller import PlayerController
from game.scripting.parse.script import parse_script
from game.scripting.search.exploring import try_seed
from game.scripting.search.faults import first_fault
from game.scripting.search.random_scripts import random_script
from game.scripting.search.shrinking import shrink_script
from input_core import Pad
from input_core.testing.exploring import random_play


def fighting_quits_the_reconnect_prompt(patch):
    """As in release 1.0.0, the prompt hears a player who is still fighting."""
    lets_through = MenuGuard.lets_through

    def unguarded(guard, seat, action):
        return any(each.reserved for each in guard._seats) or lets_through(guard, seat, action)

    patch.setattr(MenuGuard, "lets_through", unguarded)
    return "a player who was still fighting quit the match"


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


FAULTS = (fighting_quits_the_reconnect_prompt, a_skipped_cutscene_leaks_its_lock)


def first_fault_shrunk(most_seeds=300):
    """The seed that found it, and its script."""
    seed = next(seed for seed in range(most_seeds) if try_seed(seed)[1])
    return seed, shrink_script(parse_script(random_script(seed), "x"), "x")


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
        if len(lines) > 1000 and first_fault(parse_script(text, "x"), 3000):
            return text
    raise AssertionError("no noise left the fireball whole")
