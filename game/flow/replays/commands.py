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
    """Plays it through, and says what was compared with the recording."""
    replay = summary, tape = read_replay(path)
    playback = Playback(replay, Fight(tape.setup))
    while playback.position < playback.length and playback.differs_at is None:
        playback.step()
    if (tick := playback.differs_at) is not None:
        finding = f"The fight differs from the recording by tick {tick} ({wording.clock(tick)})."
    elif playback.checks_hashes:
        finding = f"All {len(tape.hashes)} hashes match; the last is {tape.hashes[summary.ticks]}."
    else:
        finding = (
            "Each round begins on the recorded tick, and the score at the end is the same. "
            "Its hashes were not checked, because they are of another version."
        )
    match = f"{wording.pairing(summary)}, {wording.outcome(summary)}, {summary.ticks} ticks."
    sentences = filter(None, (match, wording.rules_warning(summary), finding))
    return Verdict(tick is None, f"{path}: {' '.join(sentences)}")
