"""Keeps the raw events of real play, so that a bug or a crash can be saved as a script."""

from collections.abc import Sequence
from datetime import datetime

from game.flow.app import App
from game.flow.replays.listing import Replays
from game.flow.replays.viewer import Viewer
from game.flow.screens.playing import Playing
from game.flow.tale.telling import Bookmark, Tale
from game.scripting.record.formatting import (
    format_match,
    format_progress,
    format_settings,
    format_tale,
)
from game.scripting.record.lead_in import LeadIn
from game.scripting.record.script_writer import ScriptWriter
from input_core import DeviceEvent
from input_core.files.writing import write_numbered
from input_core.recording.formatting import format_tick

_TICKS_BETWEEN_HASHES = 60  # a crash can stop in mid-tick, so its script uses an earlier hash
_TICKS_TO_READ_A_PATH = 900
_SHARE_FOR_A_CRASH = 0.1  # without --record, keep only this share of a script's limits


class ScriptRecorder:
    """Writes two scripts as the game is played: one since launch, and one of the latest match.

    Make it before the first tick. `seed` is the one that the App was given. `keep_all` lets the
    first script grow to a script's full limits.
    """

    def __init__(self, app: App, seed: int, *, keep_all: bool = False) -> None:
        self._app = app
        set_up = ["start title", f"seed {seed}", *format_settings(app.settings)]
        set_up += format_progress(app.progress)
        if app.is_first_launch:
            set_up.append("first launch")
        self._since_launch = ScriptWriter(set_up, 1.0 if keep_all else _SHARE_FOR_A_CRASH)
        self._earlier_tale = app.saved_tale
        self._opened = ""  # what the player opened of their own files, which a script lacks
        self._of_match: ScriptWriter | None = None
        self._playing: Playing | Tale | None = None  # that match's screen, until it closes
        self._lead_in = LeadIn(app.input)
        app.before_tick, app.report_bug = self._record_tick, self._report_bug

    @property
    def shortfall(self) -> str:
        """Why `whole_script` leaves out some of what was played, or "" if it does not."""
        if not (self._opened or self._since_launch.is_full):
            return ""
        cause = (
            f"a script has no {self._opened} to open" if self._opened else "the input is too long"
        )
        outcome = "only the latest match is recorded" if self._of_match else "it may play otherwise"
        return f"Because {cause}, {outcome}."

    def whole_script(self, crash: Exception | None = None) -> bytes:
        """The script since launch. If that would play differently, the latest match's."""
        return self._script(self._longest_exact(), crash, self.shortfall)

    def short_script(self, crash: Exception | None = None) -> bytes:
        """The script of the match that is being played, or else the whole script."""
        if self._playing and self._of_match:
            return self._script(self._of_match, crash)
        return self.whole_script(crash)

    def save(self, kind: str, script: bytes) -> str:
        """Save a script in the player's folder. Returns a message for the player."""
        assert self._app.home.folder, "only real play is recorded"
        folder, when = self._app.home.folder / "reports", f"{datetime.now():%Y-%m-%d-%H%M%S}"
        try:
            path = write_numbered(folder, lambda number: f"{kind}-{when}-{number}.script", script)
        except OSError as error:
            return f"The script is not saved: {folder}: {error.strerror}."
        return f"The script is saved as {path.resolve()}"  # the Store's Python redirects it

    def _report_bug(self) -> None:
        writer = self._of_match if self._playing and self._of_match else self._longest_exact()
        cut_short = " It stops early, at a script's limits." if writer.is_full else ""
        self._app.notify(self.save("bug", self.short_script()) + cut_short, _TICKS_TO_READ_A_PATH)

    def _script(self, writer: ScriptWriter, crash: Exception | None, remark: str = "") -> bytes:
        remarks = [remark, *(": ".join(figure) for figure in self._app.lag.figures().items())]
        if crash:
            return writer.script([*remarks, f"It crashed on the last tick: {crash!r}"])
        self._note_hash()
        return writer.script(remarks)

    def _longest_exact(self) -> ScriptWriter:
        return self._of_match if self.shortfall and self._of_match else self._since_launch

    def _record_tick(self, events: Sequence[DeviceEvent]) -> None:
        app = self._app
        if self._playing and self._playing not in app.screens:
            self._playing = None
        if app.now % _TICKS_BETWEEN_HASHES == 0:
            self._note_hash()
        self._lead_in.update()
        # A tale is recorded as one match, because each of its fights depends on those before.
        screen = next((each for each in app.screens if isinstance(each, Tale)), app.screen)
        has_begun = isinstance(app.screen, Playing) and not app.missing  # a script seats everyone
        if has_begun and isinstance(screen, Playing | Tale) and screen is not self._playing:
            self._playing, self._of_match = screen, ScriptWriter(self._set_up_of(screen))
        if isinstance(app.screen, Replays | Viewer):
            self._opened = "replays"
        elif isinstance(app.screen, Bookmark) and app.saved_tale is self._earlier_tale:
            self._opened = "saved tale"
        elif app.now < 0 and app.screen.name == "lab":  # opened by its command, with no presses
            self._opened = "lab page"
        lines = format_tick(events)
        for writer in self._writers():
            writer.add_tick(lines)
        self._lead_in.add_tick(lines)

    def _writers(self) -> list[ScriptWriter]:
        if self._playing and self._of_match:
            return [self._since_launch, self._of_match]
        return [self._since_launch]

    def _set_up_of(self, screen: Playing | Tale) -> list[str]:
        start = format_tale(screen) if isinstance(screen, Tale) else format_match(screen)
        return [
            *start,
            *format_settings(self._app.settings),
            *format_progress(self._app.progress),
            *self._lead_in.lines(),
        ]

    def _note_hash(self) -> None:
        if self._playing in self._app.screens and (fight := self._app.fight):
            state_hash = fight.state_hash()
            for writer in self._writers():
                writer.note_hash(state_hash)
