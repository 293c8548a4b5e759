"""How blows are taken, and the effects that moves have, with no window."""

from itertools import combinations

import pytest

from game.fight.fighter import FighterState
from game.storage.fighters import load_fighter
from game.storage.puppets import load_puppet, unused_entries
from game.view.puppets.reactions import reaction_to
from game.view.soundtrack import effect_cues
from game.view.stage.effects import effect_of
from game.view.stage.impacts import blow
from game.view.stage.shade import Shade
from game.view.stage.spacing import room_wanted
from input_core.files.reading import BadFile
from tests.people.people import People
from tests.view.puppets import figures
from tests.view.stage.flashes import most_flashes_in_a_second
from tests.view.stage.test_impacts import play
from tests.window.tour.filmstrips import REACTIONS

JOINTS = "head", "lead_hand", "rear_hand", "lead_foot", "rear_foot", "torso"


def first_reaction(lines):
    """The reaction to a script's first blow, and the victim's joints as they take it."""
    found = []

    def note(events, fight):
        for event in events:
            if event.kind in ("hit", "blocked") and not found:
                attacker, victim = fight.fighters[event.player], fight.fighters[1 - event.player]
                striking = figures.figure(attacker.data.name)
                striking.follow(attacker, 0)
                limb = striking.striking_limb(attacker)
                reaction = blow(event, events, fight.fighters, limb and striking.tip(limb)).reaction
                (struck := figures.figure("ox")).follow(victim, 0, reaction=reaction)
                found.extend((reaction, [struck.bones[joint].at for joint in JOINTS]))

    play(lines, note)
    return found


@pytest.mark.parametrize(
    ("name", "animation"),
    [
        ("head_light", "hit_high"),
        ("head_heavy", "hit_high"),
        ("body_light", "hit_body"),
        ("body_heavy", "hit_body"),
        ("legs", "hit_legs"),
        ("legs_swept", "juggled_legs"),
        ("overhead", "hit_overhead"),
        ("crouching_heavy", "hit_low"),
        ("counter", "hit_counter"),
        ("projectile", "hit_shot"),
        ("guard_light", "block_high"),
        ("guard_heavy", "block_high_heavy"),
        ("guard_low", "block_low_heavy"),
    ],
)
def test_a_blow_is_taken_as_it_landed(name, animation):
    assert first_reaction(REACTIONS[name])[0].animation == animation


def test_no_two_kinds_of_blow_leave_the_victim_in_the_same_shape():
    shapes = {name: first_reaction(lines)[1] for name, lines in REACTIONS.items()}
    for one, other in combinations(shapes, 2):
        moved = max(abs(a - b) for a, b in zip(shapes[one], shapes[other], strict=True))
        assert moved > 30, (one, other)


@pytest.mark.parametrize("name", figures.PUPPETS)
def test_every_reaction_has_its_animation(name):
    for state in ("hit_high", "hit_low", "juggled", "block_high", "block_low"):
        victim = figures.fighter(name, state=FighterState(state))
        for place in ("head", "body", "legs", "overhead"):
            for how in ({}, {"counter": True}, {"shot": True}):
                reaction = reaction_to(victim, place, "heavy", **how)
                assert reaction.animation in figures.puppet(name).animations


@pytest.mark.parametrize("period", [1, 6, 15, 21, 22, 23, 26, 30])
def test_no_rhythm_of_blows_makes_a_puppet_flash_more_than_three_times_a_second(period):
    shade, depths = Shade(), []
    for tick in range(300):
        if tick % period == 0:
            shade.fall(0.8 if tick // period % 2 else 0.5)
        shade.step(calm=False)
        depths.append(shade.depth)
    assert max(depths) == 0.8 and most_flashes_in_a_second(depths) <= 3


def test_with_less_flash_the_shadow_is_faint_and_slow():
    shade = Shade()
    shade.fall(0.8)
    depths = [shade.step(calm=True) or shade.depth for _ in range(40)]
    assert depths[0] < 0.1 < max(depths) < 0.4 and depths[-1] == 0


def test_only_fighters_who_are_close_are_drawn_apart():
    def rooms(distance):
        left, right = figures.fighter("ox"), figures.fighter("ox", x=distance, facing=-1)
        return room_wanted(left, right), room_wanted(right, left)

    assert rooms(170) == (-26, 26)
    assert rooms(260) == (0, 0)


def test_the_mark_of_a_staff_that_goes_right_through_is_on_the_victim():
    marks = []

    def note(events, fight):
        for event in events:
            if event.kind == "hit":
                victim = fight.fighters[1]
                far_behind = complex(victim.x + 500, 190)
                marks.append(blow(event, events, fight.fighters, far_behind).impact.x - victim.x)

    play("20 p1 do H", note)
    assert marks == [0]


def effects_of_kind(kind):
    """Of the fighters with art of their own. One who borrows a puppet borrows its effects too."""
    return [
        effect_of(figures.puppet(name), move)
        for name in figures.PUPPETS
        if figures.puppet(name).pictures[0].parent.name == name
        for move in load_fighter(name).moves.values()
        if move.kind == kind
    ]


def test_no_two_specials_look_alike_and_each_has_a_sound():
    effects = effects_of_kind("special")
    assert all(effect.sound and not effect.name.startswith("any_") for effect in effects)
    looks = [(each.trail, each.aura, each.scatter, each.dye) for each in effects]
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize("part", ["title", "backdrop", "light"])
def test_each_super_has_its_own(part):
    parts = [getattr(effect, part) for effect in effects_of_kind("super")]
    assert all(parts) and len(set(parts)) == len(parts)


@pytest.mark.parametrize(
    ("name", "line", "heard"),
    [
        ("tiger", "3S*2", ["roar"]),
        ("crane", "2S*2", ["flock"]),
        ("ox", "2S*2", ["quake", "heavy"]),  # the fight itself reports only the second slam
        ("ox", "5P", []),
        ("monkey", "5S*2", ["draw"]),
        ("monkey", "5S*40", ["draw", "charged", "stretch"]),
        ("monkey", "5S*70", ["draw", "charged", "fully_charged", "pillar"]),
    ],
)
def test_a_move_makes_its_sounds_once(name, line, heard):
    cues = []

    class Listeners(People):
        def tick(self, events):
            super().tick(events)
            if fight := self.app.fight:
                puppets = [figures.puppet(name)] * 2
                cues.extend(effect_cues(fight, self.app.happened.fight_events, puppets))

    Listeners().fight(name, name, distance="close", meter=(100, 0)).play(line).wait(150)
    assert [cue for cue, _ in cues] == heard


def own_puppet(folder, text):
    (folder / "puppet.toml").write_text(f'version = 1\nborrow = "ox"\n{text}')
    return load_puppet(folder)


def test_a_new_special_has_effects_with_none_written(tmp_path):
    effect = effect_of(own_puppet(tmp_path, ""), load_fighter("tiger").moves["maul"])
    assert effect.trail == "brush" and effect.after_images and effect.sound


def test_a_mistyped_effect_is_refused_with_its_field(tmp_path):
    with pytest.raises(BadFile, match=r"puppet\.toml: effect 'rush'.*aura"):
        own_puppet(tmp_path, '[effects]\nrush = { aura = "wvae" }')


def test_an_effect_for_no_move_gets_a_notice(tmp_path):
    own_puppet(tmp_path, '[effects]\nrsuh = { aura = "wave" }\nany_special = {}')
    [notice] = unused_entries(tmp_path, load_fighter("ox").moves, ())
    assert "effect 'rsuh' is never played" in notice


def test_a_borrower_with_its_own_order_of_pictures_keeps_that_order(tmp_path):
    assert own_puppet(tmp_path, "").build.red_dye == 1
    assert own_puppet(tmp_path, 'pictures = ["dye1.webp", "dye0.webp"]').build.red_dye is None
