"""Each kind of blow, as a real fight reports it, looks and sounds like no other."""

import json
from itertools import combinations

from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from game.view.sound import cue_for
from game.view.stage.hud import Hud
from game.view.stage.impacts import blow, other_impacts
from game.view.unpacking import BAKED

BLOWS = {
    "light": "5 pad1 tap west",
    "heavy": "5 pad1 tap north",
    "blocked": "5 pad1 tap west\n8 pad2 dpad 6",
    "counter": "5 pad1 tap west\n6 pad2 tap north",
    "throw": "5 pad1 tap left_shoulder",
    "throw break": "5 pad1 tap left_shoulder\n12 pad2 tap left_shoulder",
}


def play(lines, after_tick):
    runner = Runner(parse_script(f"distance close\n{lines}\nend 140", "blow"))
    runner.play(lambda: after_tick(runner.run.app.happened.fight_events, runner.run.app.fight))


def marks_and_sounds(lines):
    marks, sounds = [], set()

    def note(events, fight):
        marks.extend(each for each in other_impacts(events, fight.fighters) if each.burst.mark)
        for event in events:
            if event.kind in ("hit", "blocked"):
                marks.append(blow(event, events, fight.fighters, None).impact)
        sounds.update(map(cue_for, events))

    play(lines, note)
    return marks, sounds


def test_no_two_kinds_of_blow_share_a_shake_a_sound_or_a_shape():
    seen = {name: marks_and_sounds(lines) for name, lines in BLOWS.items()}
    for one, other in combinations(seen, 2):
        (first, first_sounds), (second, second_sounds) = seen[one], seen[other]
        first, second = first[-1][0], second[-1][0]
        assert first.shake != second.shake, (one, other)
        assert first_sounds != second_sounds, (one, other)
        assert first.mark != second.mark or {one, other} == {"throw", "heavy"}


def test_every_mark_is_on_the_body_and_not_at_the_feet():
    for name, lines in BLOWS.items():
        marks, _ = marks_and_sounds(lines)
        assert marks and all(100 < y < 400 for _, _, y, *_ in marks), name


def test_health_trails_until_a_combo_is_over_and_the_combo_is_counted():
    huds, trails = [], []

    def note(events, fight):
        huds[:] = huds or [Hud(fight)]
        huds[0].step(events)
        victim = fight.fighters[1]
        trails.append((victim.hits_taken, huds[0]._sides[1].trail, victim.health))

    play("5 pad1 tap west\n11 pad1 tap south\n17 pad1 tap west", note)
    assert {trail for hits, trail, _ in trails if hits} == {1000}
    _, trail, health = trails[-1]
    assert trail < 1000 and trail - health < 100
    assert huds[0]._sides[0].combo == (max(hits for hits, _, _ in trails), 1000 - health)


def test_a_medium_mark_is_clearly_between_a_light_one_and_a_heavy_one():
    pictures = json.loads((BAKED / "effects.json").read_bytes())
    heights = []
    for button in "PKH":
        marks, _ = marks_and_sounds(f"5 p1 do {button}")
        burst = marks[-1].burst
        _, (_, _, _, height), _ = pictures[burst.mark]
        heights.append(height * burst.size)
    light, medium, heavy = heights
    assert medium > 1.7 * light
    assert heavy > 1.4 * medium
