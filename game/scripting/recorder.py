"""Keeps the raw events of real play, so that a bug or a crash can be saved as a script."""

from collections.abc import Sequence
from datetime import datetime

from game.flow.app import App
from game.flow.replays.listing import Replays
from game.flow.replays.viewer import Viewer
from game.flow.screens.playing import Playing
from game.scripting import spelling
from game.scripting.take import Take
from game.storage.writing import write_numbered
from input_core import DeviceEvent, Plugged, Unplugged

_TICKS_BETWEEN_HASHES = 60  # a crash leaves the fight half stepped, so it needs an earlier one
_TICKS_TO_READ_A_PATH = 900
_SHARE_FOR_A_CRASH = 0.1  # of a script's limits: the memory that is spent just in case


class Recorder:
    """Make it before the first tick. It keeps two takes: since launch, and of the latest match.

    `seed` is the one that the App was given. `keep_all` lets the first grow to a script's limits.
    """

    def __init__(self, app: App, seed: int, *, keep_all: bool = False) -> None:
        self._app = app
        self._plugged: dict[str, Plugged] = {}
        set_up = ["start title", f"seed {seed}", *spelling.spell_settings(app.settings)]
        self._since_launch = Take(set_up, 1.0 if keep_all else _SHARE_FOR_A_CRASH)
        self._saw_replays = False  # a script has none to list, so its menus would go another way
        self._of_match: Take | None = None
        self._playing: Playing | None = None  # that take's screen, until it closes
        app.before_tick, app.report_bug = self._hear, self._report_bug

    @property
    def shortfall(self) -> str:
        """Why `whole_script` is not all that was played, if it is not."""
        if not (self._saw_replays or self._since_launch.is_full):
            return ""
        cause = "a script has no replays to open" if self._saw_replays else "the input is too long"
        outcome = "only the latest match is recorded" if self._of_match else "it may play otherwise"
        return f"Because {cause}, {outcome}."

    def whole_script(self, crash: Exception | None = None) -> bytes:
        """All since launch; where that would not play the same again, the latest match."""
        return self._script(self._longest_sound_take(), crash, self.shortfall)

    def short_script(self, crash: Exception | None = None) -> bytes:
        """The match that is being played, if one is."""
        if self._playing and self._of_match:
            return self._script(self._of_match, crash)
        return self.whole_script(crash)

    def keep(self, kind: str, script: bytes) -> str:
        """Saves it in the player's folder. Returns what to tell them."""
        assert self._app.home.folder, "only real play is recorded"
        folder, when = self._app.home.folder / "reports", f"{datetime.now():%Y-%m-%d-%H%M%S}"
        try:
            path = write_numbered(folder, lambda number: f"{kind}-{when}-{number}.script", script)
        except OSError as error:
            return f"The script is not saved: {folder}: {error.strerror}."
        return f"The script is saved as {path}"

    def _report_bug(self) -> None:
        self._app.notify(self.keep("bug", self.short_script()), _TICKS_TO_READ_A_PATH)

    def _script(self, take: Take, crash: Exception | None, remark: str = "") -> bytes:
        if crash:
            return take.script([remark, f"It crashed on the last tick: {crash!r}"])
        self._note_hash()
        return take.script([remark])

    def _longest_sound_take(self) -> Take:
        return self._of_match if self.shortfall and self._of_match else self._since_launch

    def _hear(self, events: Sequence[DeviceEvent]) -> None:
        app = self._app
        if self._playing and self._playing not in app.screens:
            self._playing = None
        if app.now % _TICKS_BETWEEN_HASHES == 0:
            self._note_hash()
        if isinstance(app.screen, Playing) and app.screen is not self._playing:
            self._playing, self._of_match = app.screen, Take(self._set_up_of(app.screen))
        self._saw_replays |= isinstance(app.screen, Replays | Viewer)
        for event in events:
            if isinstance(event, Plugged):
                self._plugged[event.device] = event
            elif isinstance(event, Unplugged):
                self._plugged.pop(event.device, None)
        lines = [line for event in events if (line := spelling.spell_event(event))]
        for take in self._takes():
            take.add_tick(lines)

    def _takes(self) -> list[Take]:
        if self._playing and self._of_match:
            return [self._since_launch, self._of_match]
        return [self._since_launch]

    def _set_up_of(self, screen: Playing) -> list[str]:
        events = [*self._plugged.values(), *spelling.standing_events(self._app.input)]
        return [
            *spelling.spell_match(screen),
            *spelling.spell_settings(self._app.settings),
            *(f"before {spelling.spell_event(event)}" for event in events),
        ]

    def _note_hash(self) -> None:
        if self._playing in self._app.screens and (fight := self._app.fight):
            state_hash = fight.state_hash()
            for take in self._takes():
                take.note_hash(state_hash)
