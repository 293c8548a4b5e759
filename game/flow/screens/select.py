"""Choosing fighters, controls and the kind of match. Each player has a menu of their own."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.fight.data import FULL_HEALTH, FighterData
from game.fight.setup import Setup, Stage
from game.flow import layout
from game.flow.app_state import AppState, Screen
from game.flow.evening import Guest
from game.flow.input import actions
from game.flow.input.seating import Intent
from game.flow.menu import Menu, Row, cycled
from game.flow.screens.fighting import Fighting
from game.flow.screens.option_rows import preset_row, setting_row
from game.flow.screens.versus import Versus
from game.storage.assets import load_stage, stage_names
from game.storage.roster import load_roster
from game.storage.settings import HALVES

_HANDICAPS = (FULL_HEALTH, 850, 700, 550, 400)


class Select(Screen):
    name = "select"
    main_rows = 1  # the others are out of sight until the cursor goes down to them
    menus: list[Menu]  # a side's menu has no rows while nobody can use it

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.roster, faults = load_roster()
        self._faults = [
            f"({number} of {len(faults)}) {fault}" if len(faults) > 1 else fault
            for number, fault in enumerate(faults, 1)
        ]
        self.picks = self.roster[:2]
        self.ready = [False, False]
        self.is_random = [False, False]  # that side's pick is drawn as the match begins
        self._score = [0, 0]
        self._stages: list[Stage | None] = [*map(load_stage, stage_names()), None]
        self.stage = self._stages[0]  # None picks one at random

    @property
    def score(self) -> list[int]:
        """The matches that each side has won."""
        return self._score

    def open_match(self, setup: Setup, cpus: Mapping[int, str]) -> None:
        self.app.open(Fighting(self.app, setup, cpus, self.score))

    def take_choices(self, setup: Setup, side: int) -> None:
        """Pick the stage and fighters of an earlier match, with this side's fighter first."""
        self.picks = [setup.fighters[side], setup.fighters[1 - side]]
        self.roster += [pick for pick in self.picks if pick not in self.roster]
        self.stage = load_stage(setup.stage.name)

    def match_rows(self) -> list[Row]:
        """The rows that both players share."""

        def change(step: int) -> None:
            self.stage = cycled(self._stages, self.stage, step)

        return [
            Row("Stage", change=change, value=self.stage.title if self.stage else "Random"),
            setting_row(self.app, "Rounds", "rounds_to_win", "How many rounds win the match."),
            setting_row(self.app, "Clock", "clock", "The seconds in a round."),
        ]

    def _report_faults(self) -> None:
        """Only a few notices fit on the screen, so the others wait their turn."""
        if self._faults and self.app.has_room_for_a_notice:
            self.app.home.errors.append(self._faults.pop(0))

    def _fighter_row(self, label: str, side: int) -> Row:
        def change(step: int) -> None:
            pick = cycled([*self.roster, None], chosen, step)
            self.picks[side], self.is_random[side] = pick or self.picks[side], pick is None

        chosen = None if self.is_random[side] else self.picks[side]
        return Row(label, change=change, value=chosen.title if chosen else "Random", repeats=True)

    def _fighters(self) -> tuple[FighterData, FighterData]:
        first, second = (
            self.app.random.choice(self.roster) if is_random else pick
            for pick, is_random in zip(self.picks, self.is_random, strict=True)
        )
        return first, second

    def _setup(self) -> Setup:
        return Setup(
            fighters=self._fighters(),
            stage=self.stage or load_stage(self.app.random.choice(stage_names())),
            seed=self.app.random.getrandbits(31),
            props=self.app.settings.props,
            rounds_to_win=self.app.settings.rounds_to_win,
            round_seconds=self.app.settings.round_seconds,
        )

    def _go_back(self) -> None:
        self.app.cue("menu_back")
        self.app.close()


class VersusSelect(Select):
    has_a_queue = True

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.menus = [Menu(app, layout.SELECT[side], partial(self._rows, side)) for side in (0, 1)]
        self._guests: list[Guest | None] = [None, None]  # whose picks are shown
        self._follow_the_guests()

    @property
    def score(self) -> list[int]:
        return self.app.evening.score

    def open_match(self, setup: Setup, cpus: Mapping[int, str]) -> None:
        self.app.open(Versus(self.app, setup))

    @property
    def waits_alone(self) -> int | None:
        """The side that is ready with nobody in the other seat, and so is offered the CPU."""
        seats = self.app.seating.seats
        for side, other in ((0, seats[1]), (1, seats[0])):
            if self.ready[side] and not (other.device or other.reserved):
                return side
        return None

    def update(self) -> None:
        self._report_faults()
        self._follow_the_guests()
        app, seating = self.app, self.app.seating
        for intent in app.intents():
            if app.screen is self:
                self._obey(intent)
        for side, menu in enumerate(self.menus):
            self.ready[side] &= seating.device(side) is not None
            menu.update(())  # it follows the pointer
        if app.screen is not self:
            return
        if all(self.ready):
            self.ready = [False, False]
            first, second = app.evening.seated
            first.fighter, second.fighter = self.picks
            self.open_match(replace(self._setup(), handicap=(first.health, second.health)), {})
        elif seating.is_empty:
            app.close()

    def _follow_the_guests(self) -> None:
        """Somebody who has just sat down gets the fighter that they had last."""
        for side, guest in enumerate(self.app.evening.seated):
            if guest is not self._guests[side] and guest.fighter in self.roster:
                self.picks[side], self.is_random[side] = guest.fighter or self.picks[side], False
            self._guests[side] = guest

    def _handicap_row(self, guest: Guest) -> Row:
        def change(step: int) -> None:
            guest.health = cycled(_HANDICAPS, guest.health, step)

        share = guest.health / FULL_HEALTH
        value = "None" if share == 1 else f"{share:.0%} health"
        return Row("Handicap", None, change, value, help="Begin each round with less health.")

    def _rows(self, side: int) -> list[Row]:
        if self.ready[side] or not self.app.seating.device(side):
            return []
        get_ready = partial(self._get_ready, side)
        return [
            self._fighter_row("Fighter", side)._replace(choose=get_ready),
            Row("Ready", get_ready),
            self._handicap_row(self.app.evening.seated[side]),
            *self.match_rows(),
            preset_row(self.app, side),
            Row("Swap sides", self._swap),
            Row("Leave", partial(self._leave, side), is_costly=self.score[side] > 0),
            Row("Main menu", self._go_back),
        ]

    def _obey(self, intent: Intent) -> None:
        if intent.action is actions.BACK:
            self._step_back(intent.seat)
        elif intent.action is actions.CONFIRM and self.waits_alone is not None:
            self._play_the_cpu(self.waits_alone)
        else:
            for side in self._sides_for(intent):
                if intent.action is actions.START:
                    self.app.cue("menu_confirm")
                    self._get_ready(side)
                else:
                    self.menus[side].update([intent])

    def _step_back(self, seat: int | None) -> None:
        """Take back Ready, or else leave. One player's Back never takes the other away."""
        ready = [side for side in (1, 0) if self.ready[side] and seat in (side, None)]
        if ready:
            self.app.cue("menu_back")
            self.ready[ready[0]] = False
        elif seat is not None and self.app.seating.device(1 - seat):
            self.app.cue("menu_back")
            if self.score[seat]:  # Back is Kick on a keyboard, so a slip must not cost their wins
                self.menus[seat].put_cursor(len(self._rows(seat)) - 2)
            else:
                self._leave(seat)
        else:
            self._go_back()

    def _play_the_cpu(self, side: int) -> None:
        app = self.app
        app.cue("menu_confirm")
        app.play_alone(side)
        select = SoloSelect(app)
        select.picks, select.stage = [self.picks[side], self.picks[1 - side]], self.stage
        select.is_random[0] = self.is_random[side]
        app.close()
        app.open(select)

    def _sides_for(self, intent: Intent) -> list[int]:
        """The sides that an intent is for. Enter prefers a keyboard player; a click tries both."""
        choosing = [side for side in (0, 1) if self.menus[side].rows]
        if intent.seat is not None:
            return [side for side in choosing if side == intent.seat]
        if intent.action is actions.CLICK:
            return choosing
        return sorted(choosing, key=lambda side: self.app.seating.device(side) not in HALVES)[:1]

    def _get_ready(self, side: int) -> None:
        self.ready[side] = True
        self.menus[side].put_cursor(0)

    def _leave(self, side: int) -> None:
        self.app.seating.leave(side)
        guest = self.app.evening.seated[side]
        guest.wins, guest.streak, guest.health = 0, 0, FULL_HEALTH  # the next is somebody else
        self.menus[side].put_cursor(0)

    def _swap(self) -> None:
        self.app.swap_seats()
        for pair in (self.picks, self.is_random, self._guests):
            pair.reverse()
        self.ready = [False, False]
        left, right = self.menus
        left.chosen, right.chosen = right.chosen, left.chosen
        left.first, right.first = right.first, left.first


class SoloSelect(Select):
    """The one player chooses both fighters."""

    main_rows = 3

    def __init__(self, app: AppState) -> None:
        super().__init__(app)
        self.menus = [Menu(app, layout.SELECT[0], self._rows)]

    def update(self) -> None:
        self._report_faults()
        seating = self.app.seating
        if seating.device(1):  # they pressed on another device, and move to it
            seating.keep_only(1)
        intents = self.app.intents()
        asked = {intent.action for intent in intents}
        if actions.BACK in asked:
            self._go_back()
        elif actions.START in asked:
            self._confirm()
        else:
            self.menus[0].update(intents)

    def _rows(self) -> list[Row]:
        fighters = self._fighter_row("Fighter", 0), self._fighter_row("Opponent", 1)
        rows = *fighters, *self._opponent_rows(), *self.match_rows()
        return [
            *(row._replace(choose=self._confirm) for row in rows),
            preset_row(self.app, 0),
            Row("Begin", self._confirm),
        ]

    def _opponent_rows(self) -> list[Row]:
        return [setting_row(self.app, "Level", "cpu_level")]

    def _confirm(self) -> None:
        self.menus[0].put_cursor(0)  # whoever comes back here has come to change fighters
        self._begin()

    def _begin(self) -> None:
        self.open_match(self._setup(), {1: self.app.settings.cpu_level})
