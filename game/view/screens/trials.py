"""The list of trials, and the card that sets out a trial's links."""

from game.flow.trials.following import Step
from game.flow.trials.listing import Trials
from game.flow.trials.screen import TitleCard, TrialScreen
from game.flow.trials.trial import saved_name
from game.view import prompts
from game.view.kit import glyphs, widgets
from game.view.kit.glyphs import Phrase
from game.view.kit.style import BODY, FADED, INK, JADE, MIDDLE, SMALL, VERMILION, Rect
from game.view.painter import Painter, painter_for
from game.view.screens.menu import MenuPainter, row_area
from game.view.screens.practice import PracticePainter
from game.view.task_card import draw_card, draw_done_mark, explain_ticks
from input_core.gestures import Form

_CARD = Rect(90, 526, 1100, 140)
_NAME_Y, _INPUT_Y, _TIP_Y, _BANNER_Y = 628, 594, 551, 536
_BOX_HEIGHT, _WIDEST_BOX, _JOIN_WIDTH = 70, 240, 46
_MOST_BOXES = 5  # a longer combo scrolls


@painter_for.register(Trials)
class TrialsPainter(MenuPainter[Trials]):
    dye = "jade"

    def draw(self) -> None:
        super().draw()
        menu, fighter = self.screen.menu, self.screen.fighter
        last = min(len(menu.rows), menu.first + menu.column.visible)
        for number in range(max(1, menu.first), last):  # row 0 chooses the fighter
            is_done = saved_name(fighter, number) in self.app.progress
            row = row_area(menu.column, number - menu.first)
            draw_done_mark(self.canvas, row, is_done, number == menu.chosen)


@painter_for.register(TitleCard)
class TitleCardPainter(Painter[TitleCard]):
    def draw(self) -> None:
        widgets.heading(self.canvas, f"Trial {self.screen.number}", MIDDLE, 400, "jade")


@painter_for.register(TrialScreen)
class TrialPainter(PracticePainter[TrialScreen]):
    shows_hud = False

    def draw(self) -> None:
        super().draw()
        if not self.is_on_top:
            return
        canvas, screen, trial = self.canvas, self.screen, self.screen.trial
        self.draw_history(self.side_panel(-1, has_neighbour=False))
        title = f"Trial {trial.number}: {trial.combo.title}"
        draw_card(canvas, _CARD, title, screen.is_demonstrating)
        self._draw_links()
        if screen.complaint:
            self.draw_complaint(_BANNER_Y)
            explain_ticks(canvas, screen.complaint, _BANNER_Y - 42)
        elif screen.praise is not None:
            player = self.match.fight.fighters[0]
            words = f"{player.combo_hits} hits, {player.combo_damage} damage"
            widgets.heading(canvas, words, MIDDLE, _BANNER_Y, "vermilion", BODY)
        else:
            canvas.text(trial.combo.tip, MIDDLE, _TIP_Y, SMALL + 1, INK, width=_CARD.width - 50)

    def hints(self) -> list[Phrase]:
        return self.task_hints(self.screen.is_demonstrating)

    def _draw_links(self) -> None:
        """A box for each: green once it has worked, and red if the last try failed there."""
        canvas, steps, verdict = self.canvas, self.screen.trial.steps, self.screen.verdict
        reached = verdict.step if verdict else self.screen.tried.connected
        count = min(len(steps), _MOST_BOXES)
        first = max(0, min(reached - 1, len(steps) - count))
        pitch = min(_WIDEST_BOX + _JOIN_WIDTH, (_CARD.width - 40 + _JOIN_WIDTH) / count)
        for index, step in enumerate(steps[first : first + count], first):
            x = MIDDLE + (index - first - (count - 1) / 2) * pitch
            box = Rect.around(x, (_NAME_Y + _INPUT_Y) / 2 - 3, pitch - _JOIN_WIDTH, _BOX_HEIGHT)
            is_fault = verdict is not None and index == reached
            colour = VERMILION if is_fault else JADE if index < reached else FADED
            canvas.fill(box, colour, 0.13 if colour is FADED else 0.3)
            if index == reached:
                canvas.outline(box, colour, 3)
            name = f"{index + 1}. {step.move.title}"
            canvas.text(name, x, _NAME_Y, SMALL, INK, width=box.width - 8)
            glyphs.phrase(canvas, self._input(step), x, _INPUT_Y, SMALL + 2, width=box.width - 8)
            if index > first:
                join = "into" if step.link.join == "cancel" else "then"
                canvas.text(join, x - pitch / 2, box.y, SMALL, FADED)

    def _input(self, step: Step) -> Phrase:
        command, facing = step.link.command, self.match.fight.fighters[0].facing
        pressed = glyphs.motion(command.notation, prompts.buttons(self.app, 0), facing)
        if command.form is Form.HOLD:
            return ["let go of" if step.is_release else "hold", *pressed]
        if command.form is Form.MASH:
            return prompts.command(self.app, 0, step.move, facing)
        return ["jump,", *pressed] if step.link.jumping else pressed
