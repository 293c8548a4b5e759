"""A replay: the match, both players' inputs, and a bar that shows how far it has got."""

from game.flow.replays import wording
from game.flow.replays.viewer import BAR_LEFT, BAR_RIGHT, BAR_Y, SKIP_SECONDS, Viewer
from game.view import input_history, prompts
from game.view.kit import widgets
from game.view.kit.canvas import LEFT
from game.view.kit.glyphs import Phrase, direction_symbol
from game.view.kit.style import GOLD, INK, LAMPLIGHT, MIDDLE, OPENING, SMALL, Point, Rect
from game.view.painter import painter_for
from game.view.screens.match import MatchPainter
from game.view.stage.lens import Lens

_STATE, _TIME = (Rect.around(MIDDLE + side * 350, 572, 280, 36) for side in (-1, 1))
_ZOOM = 0.86  # so that a fighter in the corner stands clear of the inputs
_OUTCOME_Y = 500
_HISTORY_TOP, _HISTORY_LINES = 404, 9


@painter_for.register(Viewer)
class ViewerPainter(MatchPainter[Viewer]):
    @property
    def lens(self) -> Lens:
        lens = super().lens
        return lens._replace(zoom=lens.zoom * _ZOOM)

    def draw(self) -> None:
        super().draw()
        self.canvas.flush()
        self._draw_histories()
        self._draw_bar()
        self._draw_state()
        self._draw_time()
        if self.screen.at_end and self.screen.playback.position == self.screen.position:
            outcome = wording.outcome(self.screen.replay.summary)
            widgets.heading(self.canvas, outcome, MIDDLE, _OUTCOME_Y)
        if (tick := self.screen.playback.differs_at) is not None and tick <= self.screen.position:
            words = f"Not as it was played, from about {wording.clock(tick)}"
            widgets.tag(self.canvas, words, MIDDLE, BAR_Y + 36, "ochre", SMALL)

    def cpu_sides(self) -> list[int]:
        return [side for side, level in enumerate(self.screen.replay.summary.cpus) if level]

    def hints(self) -> list[Phrase]:
        viewer = self.screen
        confirm = "Again" if viewer.at_end else "Play" if viewer.paused else "Pause"
        sideways = "Step one tick" if viewer.paused else f"Skip {SKIP_SECONDS} seconds"
        return [
            prompts.hint(self.app, "confirm", confirm),
            [direction_symbol(4), direction_symbol(6), sideways],
            [direction_symbol(8), direction_symbol(2), "Speed"],
            prompts.hint(self.app, "back", "Back"),
        ]

    def _draw_histories(self) -> None:
        width, height = input_history.WIDTH, input_history.ROW * _HISTORY_LINES
        lefts = OPENING.left + 14, OPENING.right - 14 - width
        names = self.screen.replay.summary.fighters
        for history, left, name in zip(self.screen.histories, lefts, names, strict=True):
            area = Rect(left, _HISTORY_TOP - height, width, height)
            input_history.draw_history(self.canvas, history, area, name)

    def _draw_bar(self) -> None:
        """Thin, and below the floor, so that it hides no low kick."""
        canvas, viewer = self.canvas, self.screen

        def at(position: int) -> Point:
            share = min(1.0, position / max(1, viewer.playback.length))
            return BAR_LEFT + (BAR_RIGHT - BAR_LEFT) * share, BAR_Y

        canvas.line([(BAR_LEFT - 2, BAR_Y), (BAR_RIGHT + 2, BAR_Y)], INK, 10)
        canvas.line([at(0), at(viewer.position)], GOLD, 6)
        for start in viewer.replay.tape.rounds:
            canvas.dot(*at(start), 9, INK)
            canvas.dot(*at(start), 6, LAMPLIGHT)
        canvas.put("rosette", *at(viewer.position), 0.6)

    def _draw_state(self) -> None:
        canvas, viewer = self.canvas, self.screen
        words = "Paused" if viewer.paused else "Replay"
        if viewer.slowdown > 1:
            words += f", 1/{viewer.slowdown} speed"
        if viewer.at_end:
            words = "The end"
        widgets.plate(canvas, _STATE, "wood")
        x, y = _STATE.left + 32, _STATE.y
        if viewer.paused or viewer.at_end:
            for side in (-5, 5):
                canvas.fill(Rect.around(x + side, y, 6, 16), GOLD)
        else:
            canvas.put("pointer", x, y, tint=GOLD)
        canvas.text(words, x + 20, y, SMALL, LAMPLIGHT, LEFT)

    def _draw_time(self) -> None:
        canvas, position = self.canvas, self.screen.position
        time = f"{wording.clock(position)} / {wording.clock(self.screen.playback.length)}"
        widgets.plate(canvas, _TIME, "wood")
        canvas.text(time, _TIME.left + 24, _TIME.y, SMALL, LAMPLIGHT, LEFT)
        canvas.text(f"tick {position}", _TIME.x + 14, _TIME.y, SMALL, GOLD, LEFT)
