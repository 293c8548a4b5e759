"""What draws one screen, and how a screen finds its own.

To give a screen a look, add a module to `game/view/screens`, and import it in `theatre.py`:

    @painter_for.register(Credits)
    class CreditsPainter(Painter[Credits]):
        def draw(self) -> None:
            self.canvas.text(self.screen.words, 640, 360)

A screen with no painter of its own gets that of its nearest base class.
"""

from functools import singledispatch
from typing import Any, Generic, TypeVar

from game.flow.app_state import Screen, TickResult
from game.storage.assets import DEFAULT_STAGE
from game.view.draw_context import DrawContext
from game.view.kit.glyphs import Phrase
from game.view.stage.lens import Lens

ScreenT = TypeVar("ScreenT", bound=Screen)


class Painter(Generic[ScreenT]):
    """Draws one screen, for as long as that screen is open. It never changes the game."""

    is_dialog = False  # the screen beneath is drawn too
    hides_match = False  # otherwise a match lower in the stack is drawn behind it
    hides_scenery = False  # it covers the cloth, so drawing any would be wasted

    def __init__(self, screen: ScreenT, context: DrawContext) -> None:
        self.screen, self.context = screen, context
        self.app, self.canvas = context.app, context.canvas

    @property
    def lens(self) -> Lens:
        """What the scenery is seen through, when this is the lowest screen in sight."""
        return Lens()

    def stage_name(self) -> str:
        """Whose light, scenery and tune it has, when this is the lowest screen in sight."""
        match = self.screen.match or self.app.match
        return match.fight.setup.stage.name if match else DEFAULT_STAGE

    def follow(self, happened: TickResult) -> None:
        """Called after every tick, on top or not, for whatever moves with time."""

    def draw(self) -> None:
        """Called once a frame, over the cloth and under the carved frame."""

    def hints(self) -> list[Phrase]:
        """What the buttons do. The top screen's are shown on the sill."""
        return []

    def notices(self) -> list[str]:
        """The screen's own notices, shown with the App's while it is the top screen."""
        return []


@singledispatch
def painter_for(screen: Screen, context: DrawContext) -> Painter[Any]:
    """A new painter for this screen. The default one draws nothing."""
    return Painter(screen, context)
