"""Learning a joystick: the question, and where that control lies on a usual pad."""

from game.flow.screens.joystick import JoystickSetup
from game.view import prompts
from game.view.kit import widgets
from game.view.kit.glyphs import Phrase
from game.view.kit.style import FADED, INK, MIDDLE, VERMILION, Rect
from game.view.painter import Painter, painter_for
from input_core import Pad

_AREA = Rect.around(MIDDLE, 362, 820, 520)
_PAD_Y = 314
# Each part's picture, and its place about the middle of the pad.
_PARTS = {
    Pad.LEFT_TRIGGER: ("shoulder", -150, 128),
    Pad.RIGHT_TRIGGER: ("shoulder", 150, 128),
    Pad.LEFT_SHOULDER: ("shoulder", -100, 126),
    Pad.RIGHT_SHOULDER: ("shoulder", 100, 126),
    Pad.DPAD_UP: ("keycap", -128, 76),
    Pad.DPAD_DOWN: ("keycap", -128, 12),
    Pad.DPAD_LEFT: ("keycap", -160, 44),
    Pad.DPAD_RIGHT: ("keycap", -96, 44),
    Pad.NORTH: ("button", 128, 76),
    Pad.SOUTH: ("button", 128, 12),
    Pad.WEST: ("button", 96, 44),
    Pad.EAST: ("button", 160, 44),
    Pad.BACK: ("button_back", -26, 66),
    Pad.START: ("button_start", 26, 66),
    Pad.LEFT_X: ("stick", -52, -2),
    Pad.LEFT_Y: ("stick", -52, -2),
    Pad.RIGHT_X: ("stick", 52, -2),
    Pad.RIGHT_Y: ("stick", 52, -2),
}


@painter_for.register(JoystickSetup)
class JoystickPainter(Painter[JoystickSetup]):
    hides_match = True

    def draw(self) -> None:
        canvas, learner = self.canvas, self.screen.learner
        widgets.panel(canvas, _AREA, "A new joystick", "jade")
        name = self.screen.joystick.product or "Joystick"
        step = f"Step {min(learner.number, learner.count)} of {learner.count}"
        canvas.text(f"{step}  ·  {name}", MIDDLE, 566, 24, FADED, width=_AREA.width - 80)
        if learner.asking is None:
            return
        ask = "Now let go" if learner.waiting_for_release else f"Press {learner.asking.words}"
        canvas.text(ask, MIDDLE, 514, 40, width=_AREA.width - 80)
        self._draw_pad(learner.asking.control, learner.time_left)
        advice = "If it has none, wait until the beads run out."
        if learner.taken:
            advice = "That one is taken. Press it again to skip this step."
        canvas.text(advice, MIDDLE, 142, 26, VERMILION if learner.taken else INK)

    def hints(self) -> list[Phrase]:
        return [prompts.hint(self.app, "back", "Give up")]

    def _draw_pad(self, asked: Pad, time_left: float) -> None:
        canvas = self.canvas
        canvas.put("bare_pad", MIDDLE, _PAD_Y)
        for picture, x, y in dict.fromkeys(_PARTS.values()):
            canvas.put(picture, MIDDLE + x, _PAD_Y + y, 1.3 if picture == "stick" else 0.85)
        _, x, y = _PARTS[asked]
        canvas.put("medallion_vermilion", MIDDLE + x, _PAD_Y + y, 0.72)
        canvas.put("rosette", MIDDLE + x, _PAD_Y + y, 0.55)
        widgets.ring(canvas, MIDDLE + x, _PAD_Y + y, 22, time_left)
