"""What to do after a lesson or a trial."""

from game.flow.app_state import AppState
from game.flow.layout import Column
from game.flow.menu import MenuScreen, Row
from game.storage.progress import PROGRESS_FILE


class Finished(MenuScreen):
    """A menu of the rows that the lesson or trial gives it, over a tally of those that are done."""

    title = "Well done"
    column = Column(640, 480, width=520)
    has_entrance = True

    def __init__(self, app: AppState, kind: str, rows: list[Row], names: list[str]) -> None:
        """`kind` is "lesson" or "trial". `names` are those in the tally, as progress has them."""
        super().__init__(app)
        self.name, self.kind = f"{kind}_finished", kind
        self.done = [name in app.progress for name in names]
        self._rows = rows

    def rows(self) -> list[Row]:
        return self._rows

    def back(self) -> None:
        self.app.close()
        self.app.close()  # the lesson or trial too, which lies beneath


def earn(app: AppState, name: str) -> None:
    """Add a lesson or a trial to the player's progress."""
    app.progress |= {name}
    app.home.save(PROGRESS_FILE, app.progress)
    app.cue("lesson_success")
