"""The menu of replays."""

from functools import partial

from game.flow.app_state import AppState
from game.flow.layout import Column
from game.flow.menu import MenuScreen, Row
from game.flow.replays import wording
from game.flow.replays.viewer import Viewer
from game.flow.screens.confirmation import Confirmation
from game.storage.replay_file import read_replay
from game.storage.replay_store import MOST_RECENT, ReplayStore, StoredReplay
from input_core.files.reading import BadFile


class Replays(MenuScreen):
    name = "replays"
    title = "Replays"
    column = Column(640, 552, width=1060, height=42, pitch=46, visible=9, value_from=0.86)

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self._store = ReplayStore(app.home)
        self.entries = self._store.entries()
        self._rows = [self._row(index) for index in range(len(self.entries))]

    def rows(self) -> list[Row]:
        return self._rows or [Row("Back", self.back)]

    def _row(self, index: int) -> Row:
        entry = self.entries[index]
        path, summary = entry.path, entry.summary
        if summary is None:
            return Row(path.name, help=_without_folder(entry, entry.error))
        stay = f"The latest {MOST_RECENT} matches are saved. Keep one, and it stays for good."
        help = wording.rules_warning(summary) or f"{path.name}. {stay * entry.is_recent}"
        watch = partial(self._watch, index)
        keep = partial(self._change_keeping, index) if entry.named_by_the_game else None
        value = "Recent" if entry.is_recent else "Kept"
        return Row(wording.pairing(summary), watch, keep, value, help=help)

    def _watch(self, index: int) -> None:
        entry = self.entries[index]
        try:
            self.app.open(Viewer(self.app, entry.remembered or read_replay(entry.path)))
        except BadFile as error:
            self._replace(index, StoredReplay(entry.path, None, str(error)))

    def _change_keeping(self, index: int, _step: int) -> None:
        def toggle() -> None:
            self._replace(index, self._store.toggle_keeping(self.entries[index]))

        if self.entries[index].is_recent:
            toggle()
        else:
            question = f"Only the latest {MOST_RECENT} stay, so this replay will be deleted."
            self.app.open(Confirmation(self.app, question, "Stop keeping", toggle, is_costly=True))

    def _replace(self, index: int, entry: StoredReplay) -> None:
        self.entries[index] = entry
        self._rows[index] = self._row(index)


def _without_folder(entry: StoredReplay, message: str) -> str:
    """The folder's name can be longer than the room that a menu has."""
    return message.replace(str(entry.path), entry.path.name)
