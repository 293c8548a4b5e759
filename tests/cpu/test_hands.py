"""The computer has a person's means: a pad, real motions and slow eyes."""

import pytest

from game.cpu.frame_data import FrameDataTable
from game.cpu.levels import BY_NAME
from game.cpu.opponent import LEVELS, Opponent
from game.cpu.repertoire import Repertoire
from game.fight import record as bits
from game.flow.input.virtual_player import PAD, VirtualPlayer
from tests.cpu.bouts import bout, new_fight
from tests.cpu.sparring import Partner, Sparring, spar
from tests.fight.play import make_setup, play


def first_difference(level, tick, seed):
    """Ticks from a fireball's start until its hands differ from a fight with no fireball."""
    calm = spar("ox crane", Partner(), level, tick + 50, seed=seed, distance="far")
    late = Partner(f"{tick}:S")
    shot_at = spar("ox crane", late, level, tick + 50, seed=seed, distance="far")
    pairs = enumerate(zip(calm.records, shot_at.records, strict=True))
    return next((at - tick for at, (one, other) in pairs if one != other), 50)


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_nothing_reaches_its_hands_before_its_reaction_delay(level):
    quickest = min(first_difference(level, tick, seed=tick) for tick in range(30, 70, 4))
    assert 15 <= BY_NAME[level].delay <= quickest < 50  # a quarter of a second, at its best


@pytest.mark.parametrize(
    ("fighter", "special"), [("crane", "fireball"), ("ox", "slam"), ("tiger", "maul")]
)
def test_it_enters_specials_by_their_motions_and_never_by_a_shortcut(fighter, special):
    sparring = spar(f"{fighter} ox", Partner(), ticks=1200)
    assert sparring.count("move")[special]
    assert not any(record.pressed & (bits.SPECIAL | bits.THROW) for record in sparring.records)


def test_its_22_comes_out_of_a_low_guard():
    setup = make_setup("tiger ox")
    own = Repertoire(setup.fighters[0], FrameDataTable().finish(setup)[0], setup.windows)
    roar = own.skills["roar"]
    words = [
        f"{30 + i}:{each.direction}{''.join(each.buttons)}" for i, each in enumerate(roar.hands)
    ]
    bout = play(" ".join(["0:1", *words]), fighters="tiger ox")
    assert bout.trace("move") == [(30 + roar.lead, "roar")]


def test_it_only_looks_at_the_fight():
    sparring = Sparring("tiger ox", Partner("0:H", 370))
    watcher = Opponent("hard", 1, PAD, seed=0)
    for _ in range(200):
        before = sparring.fight.snapshot()
        watcher.act(sparring.fight)
        assert sparring.fight.snapshot() == before
        sparring.step()


def test_the_seed_decides_its_play():
    first, again, other = (spar("crane ox", Partner(), ticks=200, seed=seed) for seed in (1, 1, 2))
    assert first.records == again.records != other.records


def test_it_presses_nothing_in_a_cutscene():
    fight, cpu = new_fight("crane ox", 0), Opponent("hard", 0, PAD, seed=0)
    while fight.ticks_left:
        assert cpu.act(fight) == []
        fight.step((bits.IDLE, bits.IDLE))


def test_the_tournaments_wired_pad_plays_as_the_games_own_mapping_does():
    levels = "hard", "normal"
    wired, mapped = (new_fight("monkey crane", 2, props=False, rounds_to_win=1) for _ in range(2))
    players = [
        VirtualPlayer(Opponent(each, side, PAD, 2), side) for side, each in enumerate(levels)
    ]
    for events in bout(wired, levels):
        assert events == mapped.step([each.record(mapped) for each in players])


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="the levels are easy, casual, normal, tough, hard"):
        Opponent("brutal", 0, PAD, seed=0)
