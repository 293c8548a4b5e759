from random import Random

import pytest
from msgspec.structs import replace

from game.fight.fight import RULES_VERSION, Fight
from game.fight.record import IDLE
from game.flow import recorder
from game.flow.replays import wording
from game.flow.replays.commands import verify_replay
from game.flow.replays.playback import Playback
from game.flow.screens.fighting import Fighting
from game.storage.replay_file import encode_replay, read_replay
from input_core import Pad
from tests.flow.replays.matches import play_cpu_match, random_replay, set_up
from tests.people import at_the_main_menu


def fighting(home):
    player = at_the_main_menu(home)
    player.app.open(Fighting(player.app, set_up(), {1: "easy"}))
    return player


def saved(home):
    return sorted(home.glob("replays/*"))


def verdict_on(replay, tmp_path):
    (path := tmp_path / "a.replay").write_bytes(encode_replay(replay))
    return verify_replay(path)


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 10))]
)
def test_a_cpu_match_replays_to_the_same_hashes(home, seed):
    path, last_hash = play_cpu_match(home, seed)
    ok, text = verify_replay(path)
    assert ok
    assert last_hash in text
    summary, tape = read_replay(path)
    assert summary.finished
    assert len(tape.rounds) in (1, 2)


def test_a_match_with_pauses_a_lost_pad_and_changes_replays(home):
    player = fighting(home)
    app = player.app
    player.press(Pad.SOUTH, 60)  # skips the intro
    player.release(Pad.SOUTH)
    player.press(Pad.DPAD_RIGHT, 200)
    app.match.swap_sides()
    player.press(Pad.NORTH, 5)
    player.tap(Pad.START)
    player.release(Pad.NORTH)
    app.change_setting("props", False)
    player.choose("Resume")
    player.wait(100)
    player.one.unplug()
    player.wait(5)
    player.one.plug()
    player.wait()
    player.tap(Pad.SOUTH)
    player.wait(400)
    player.tap(Pad.START)
    app.change_setting("props", True)  # after the last step
    last_hash = app.fight.state_hash()
    player.choose("Quit the match")

    [path] = saved(home)
    ok, text = verify_replay(path)
    assert ok
    assert last_hash in text
    assert "Crane vs Ox (easy CPU), Left at" in text
    changes = [change for _, change in read_replay(path).tape.changes]
    assert changes == ["swap_sides", "props_off", "props_on"]


@pytest.mark.parametrize(("ticks", "files"), [(599, 0), (600, 1)])
def test_closing_the_game_keeps_a_match_of_ten_seconds(home, ticks, files):
    player = fighting(home)
    player.wait(ticks)
    player.app.quit()
    assert len(saved(home)) == files


def test_play_goes_on_when_the_replay_cannot_be_saved(home):
    home.mkdir()
    (home / "replays").write_text("a file where the folder should be")
    player = fighting(home)
    player.wait(600)
    player.tap(Pad.START)
    player.choose("Restart")
    assert player.screen.name == "intro"
    assert "The replay was not saved" in player.notices()


@pytest.mark.parametrize("ticks", [119, 120, 121, 200])
def test_recording_stops_at_its_limit_and_still_verifies(monkeypatch, tmp_path, ticks):
    monkeypatch.setattr(recorder, "MOST_TICKS", 120)
    fight = Fight(set_up())
    tape = recorder.ReplayRecorder(fight, {})
    for _ in range(ticks):
        tape.add((IDLE, IDLE))
        fight.step((IDLE, IDLE))
    fight.swap_sides()
    tape.note("swap_sides")
    assert tape.replay().summary.ticks == min(ticks, 120)
    assert verdict_on(tape.replay(), tmp_path).ok


def test_seeking_anywhere_in_any_order_gives_the_state_of_that_tick():
    replay, hashes = random_replay()
    fight = Fight(replay.tape.setup)
    playback = Playback(replay, fight)
    for position in (130, 129, 120, 119, 0, 400, *Random(0).sample(range(401), 30)):
        playback.seek(position)
        assert fight.state_hash() == hashes[position]
    assert playback.differs_at is None


def test_verifying_names_the_first_hash_that_differs(tmp_path):
    replay, _ = random_replay()
    tape = replace(replay.tape, changes=((130, "swap_sides"),))
    ok, text = verdict_on(replay._replace(tape=tape), tmp_path)
    assert not ok
    assert "by tick 180 (0:03)" in text


def test_other_rules_are_a_warning_and_no_failure(tmp_path):
    replay, _ = random_replay()
    other = replay._replace(summary=replace(replay.summary, rules=RULES_VERSION + 1))
    ok, text = verdict_on(other, tmp_path)
    assert ok
    assert f"version {RULES_VERSION + 1} of the rules" in text


@pytest.mark.parametrize(
    ("fighters", "wins", "words"),
    [
        (("Crane", "Ox"), (1, 2), "Ox won 2-1"),
        (("Ox", "Ox"), (2, 0), "P1 won 2-0"),
        (("Crane", "Ox"), (2, 2), "Drawn 2-2"),
    ],
)
def test_the_outcome_names_the_winner(fighters, wins, words):
    summary = replace(random_replay()[0].summary, fighters=fighters, wins=wins, finished=True)
    assert wording.outcome(summary) == words
