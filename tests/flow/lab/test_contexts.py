import pytest

from input_core import Key, Pad
from tests.people.lab import InTheLab, events, fired


def stack(player):
    return [context.name for context in player.lab.bench.player.contexts]


def inspector(player):
    return {each.action: each.stopped_by for each in player.page.journeys}


@pytest.mark.parametrize(
    ("knobs", "actions"),
    [
        ({}, ["horn", "sprint"]),
        ({"menu": "Added"}, ["confirm", "back"]),
        ({"car": "Removed"}, ["jump", "sprint"]),
        ({"lock_sprint": "On"}, ["horn"]),
        ({"on_foot": "Frozen"}, ["horn"]),
    ],
)
def test_the_stack_decides_what_the_two_buttons_mean(knobs, actions):
    player = InTheLab("Contexts", **knobs)
    for _ in range(2):  # and the same after a visit to another page
        player.tap(Key.F, Key.G)
        assert [lane.action.name for lane in player.page.lanes if fired(lane, 4)] == actions
        player.tap(Key.Q, Key.E)


def test_removing_a_context_cancels_its_action_and_the_press_does_not_fall_through():
    player = InTheLab("Contexts")
    player.press(Key.F, 3)
    player.set(car="Removed")
    assert stack(player) == ["on foot"]
    assert events(player.lane("horn")) == ["started", "canceled"]
    assert events(player.lane("jump")) == []


def test_a_press_stays_with_the_context_that_took_it():
    player = InTheLab("Contexts")
    player.press(Key.F, 3)
    player.set(menu="Added")
    assert stack(player) == ["menu", "car", "on foot"]
    player.release(Key.F)
    assert events(player.lane("horn")) == ["started", "completed"]
    assert events(player.lane("confirm")) == []


def test_what_was_let_go_under_a_freeze_is_canceled_on_thawing():
    player = InTheLab("Contexts")
    player.press(Key.G, 3)
    player.set(on_foot="Frozen")
    player.release(Key.G, 3)
    assert events(player.lane("sprint")) == ["started"]
    player.set(on_foot="Added")
    assert events(player.lane("sprint")) == ["started", "canceled"]


@pytest.mark.parametrize(
    ("knobs", "owners", "waiting"),
    [
        ({}, ["car"], ["jump"]),
        ({"menu": "Added"}, ["car"], ["confirm", "jump"]),
        ({"car": "Frozen"}, ["car"], ["jump"]),
        ({"car": "Removed"}, [], ["jump"]),
        ({"on_foot": "Removed", "car": "Removed"}, [], []),
    ],
)
def test_it_shows_who_owns_a_held_press_and_who_waits(knobs, owners, waiting):
    player = InTheLab("Contexts")
    player.press(Key.F, 3)
    player.set(**knobs)
    assert player.page.owners == owners
    assert [lane.label for lane, waits in player.page.waits.items() if waits[-1]] == waiting


def test_the_demonstration_opens_the_menu_in_mid_press_and_only_the_next_press_confirms():
    player = InTheLab("Contexts")
    player.show_me(80)
    assert (stack(player)[0], player.page.owners) == ("menu", ["car"])
    player.wait(400)
    assert player.page.owners == ["menu"]
    assert events(player.lane("horn")) == events(player.lane("confirm")) == ["started", "completed"]


def test_the_inspector_says_what_stopped_a_press():
    player = InTheLab("Contexts", lock_sprint="On")
    player.tap(Pad.WEST)
    assert inspector(player) == {"horn": "", "jump": "taken by the context 'car'"}
    player.tap(Key.G)
    assert "cutscene" in inspector(player)["sprint"]
    player.tap(Key.Z)
    assert list(inspector(player)) == ["sprint"]


def test_the_inspector_stays_on_a_held_button_while_a_knob_is_turned():
    player = InTheLab("Contexts")
    player.show_me(5)
    player.set(car="Removed")
    assert list(inspector(player)) == ["jump"]
