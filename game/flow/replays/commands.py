"""What `lantern-duel replay FILE` does. Both raise BadFile for a file that cannot be used."""

from pathlib import Path
from typing import NamedTuple

from game.fight.fight import Fight
from game.flow.app_state import AppState
from game.flow.replays import wording
from game.flow.replays.playback import Playback
from game.flow.replays.viewer import Viewer
from game.storage.replay_file import read_replay


class Verdict(NamedTuple):
    ok: bool
    text: str


def open_replay(app: AppState, path: Path) -> None:
    app.open(Viewer(app, read_replay(path)))


def verify_replay(path: Path) -> Verdict:
    """Plays it through, and compares each hash with the one recorded."""
    replay = summary, tape = read_replay(path)
    playback = Playback(replay, Fight(tape.setup))
    while playback.position < playback.length and playback.differs_at is None:
        playback.step()
    if (tick := playback.differs_at) is None:
        finding = f"All {len(tape.hashes)} hashes match; the last is {tape.hashes[summary.ticks]}."
    else:
        finding = f"The fight differs from the recording by tick {tick} ({wording.clock(tick)})."
    match = f"{wording.pairing(summary)}, {wording.outcome(summary)}, {summary.ticks} ticks."
    sentences = filter(None, (match, wording.rules_warning(summary), finding))
    return Verdict(tick is None, f"{path}: {' '.join(sentences)}")
