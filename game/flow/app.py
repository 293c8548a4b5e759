"""The whole game with no window. `App.tick` is the only way that time passes."""

from collections.abc import Callable, Sequence

from game.fight.events import FightEvent
from game.fight.setup import Setup
from game.flow.app_state import AppState, Screen, TickResult
from game.flow.device_events import DeviceEventHandler
from game.flow.dojo.screen import DojoSelect
from game.flow.input.actions import FULL_SCREEN
from game.flow.lessons.course import course
from game.flow.lessons.listing import Lessons
from game.flow.practice.screen import Complaint
from game.flow.title import Title
from game.storage.home import Home
from input_core import DeviceEvent

_TROUBLE_TICKS = 720


class App(AppState):
    """The game, starting at its title. With no `home` it reads and writes no player's files."""

    def __init__(self, home: Home | None = None, seed: int = 0) -> None:
        super().__init__(home or Home(), seed)
        self.before_tick: Callable[[Sequence[DeviceEvent]], None] | None = None  # for a recorder
        self._device_events = DeviceEventHandler(self)
        self.open(Title(self))

    def tick(self, events: Sequence[DeviceEvent] = ()) -> TickResult:
        """Advance one tick: set the contexts, read the input, and update the top screen."""
        if self.before_tick:
            self.before_tick(events)
        self.now += 1
        self.happened = TickResult()
        screen = self.screens[-1]
        self._prepare_input(screen)
        self.input.tick(events)
        self._device_events.update()
        if self.seating.player(None)[FULL_SCREEN].pressed:
            self.change_setting("full_screen", not self.settings.full_screen)
        if self.screens[-1] is screen:  # a device event may have opened another
            screen.age += 1
            screen.update()
        self._update_notices()
        return self.happened

    def relaunch(self) -> None:
        """Quit, and become the game as its next launch would be. Only a script does this."""
        self.quit()
        self.home.reopen()
        is_watched, report_bug = self.is_watched, self.report_bug
        App.__init__(self, self.home, self.random.getrandbits(31))
        self.is_watched, self.report_bug = is_watched, report_bug

    def practise(self, setup: Setup, side: int, miss: FightEvent) -> None:
        self.back_to("menu")
        self.play_alone(side)
        select = DojoSelect(self)
        select.take_choices(setup, side)
        self.open(select)
        select.open_dojo().complain(Complaint(miss.text, miss.amount, miss.limit))

    def take_lesson(self, name: str) -> None:
        self.back_to("menu")
        self.open(lessons := Lessons(self))
        lessons.begin(next(each for each in course() if each.name == name))

    def _prepare_input(self, screen: Screen) -> None:
        """Set who may take a seat, and everyone's contexts, from the game's state as it is now."""
        match, seats = self.match, self.seating.seats
        if match:
            match.is_watched = self.is_watched
        fight, sides = (match.fight, match.sides) if match and match.is_live else (None, ())
        seats.open = not (sides or screen.takes_raw_presses)
        seats.roaming = len(sides) == 1 and not screen.takes_raw_presses
        if screen.welcomes_a_challenger:
            seats.open, seats.roaming = True, False
        self.seating.sync_contexts(fight, sides, screen.is_menu, screen.contexts)

    def _update_notices(self) -> None:
        while self.home.errors:
            self.notify(self.home.errors.pop(0), _TROUBLE_TICKS)
        self.notices = [notice for notice in self.notices if notice.until > self.now]
