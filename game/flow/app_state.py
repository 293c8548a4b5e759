"""What the screens share, and the base class of a screen. It imports no particular screen."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.fight.events import FightEvent
from game.fight.fight import Fight
from game.fight.setup import Setup
from game.flow.evening import Evening, Guest
from game.flow.input.player_controller import Contexts
from game.flow.input.seating import Intent, Seating
from game.flow.lag import LagMeter
from game.flow.match import Match
from game.storage.home import Home
from game.storage.progress import PROGRESS_FILE
from game.storage.settings import Settings
from game.storage.settings_file import SETTINGS_FILE
from game.storage.tale.saved import SAVED_TALE_FILE, SavedTale
from input_core import InputSystem

# A menu that ends play shares its buttons with the fight, so it lets the last blows pass first.
ENTRANCE_TICKS = 40
_NOTICE_TICKS = 240
_MOST_NOTICES = 3


class TickResult(Struct):
    """What happened on one tick. The trace, the sound and the sparks are all made from it."""

    stepped: bool = False  # the fight moved on
    fight_events: list[FightEvent] = []
    cues: list[str] = []  # sounds of the menus and the seats
    low_batteries: list[int] = []  # seats, each warned once


class Notice(NamedTuple):
    """A line of text that is shown for a while, and needs no answer."""

    text: str
    until: int  # a tick


class Screen:
    """One screen of the game. Screens lie in a stack, and only the top one is updated."""

    name = ""  # as in the trace
    notice = ""  # what it is there to tell the players, if that is its whole job
    match: Match | None = None  # the one that this screen plays or shows
    is_menu = True  # the menu controls are on, and a match beneath is paused
    contexts: Contexts = ()  # its own, which every player gets while it is on top
    takes_raw_presses = False  # so no press may take a seat or be read as anything else
    welcomes_a_challenger = False  # a second player may take a seat in mid-match
    has_a_queue = False  # a spare pad's press puts it in line to play the winner
    has_entrance = False  # it ends play, so it takes no input for its first moments
    owners: tuple[int, ...] = (0, 1)  # the seats that may use it, and what is opened over it

    def __init__(self, app: "AppState") -> None:
        self.app = app
        self.age = 0  # ticks spent on top

    @property
    def is_entering(self) -> bool:
        return self.has_entrance and self.age < ENTRANCE_TICKS

    def update(self) -> None:
        """Called once a tick, after the input has been read."""

    def lose_focus(self) -> None:
        """Called on the top screen as the window loses the focus."""

    def lose_device(self, seat: int) -> None:
        """Called on the top screen as a seat loses its pad. The seat is kept for its player."""
        self.app.notify(f"Player {seat + 1}'s pad is gone. Press a button to take the seat again.")

    def closed(self) -> None:
        """Called as it leaves the stack, for whatever reason."""


class AppState:
    """The game as a screen sees it: the settings, the input and the stack. `App` adds time."""

    def __init__(self, home: Home, seed: int) -> None:
        self.home = home
        self.settings = home.load(SETTINGS_FILE)
        self.progress = home.load(PROGRESS_FILE)
        self.saved_tale = home.load(SAVED_TALE_FILE)
        self.evening = Evening()
        self.is_first_launch = False  # set by whoever launches it
        self.random = Random(seed)
        self.input = InputSystem()
        self.seating = Seating(self.input, self.settings)
        self.now = -1  # the latest tick
        self.happened = TickResult()  # on that tick
        self.notices: list[Notice] = []
        self.quitting = False
        self.is_watched = True  # False if nothing will be drawn, which spares the camera's work
        self.pad_to_set_up: str | None = None  # the view hides its mapping meanwhile
        self.report_bug: Callable[[], None] | None = None  # set by the script recorder
        self.lag = LagMeter()
        self.screens: list[Screen] = []  # the top one is last
        self.match: Match | None = None  # that of the highest screen to have one

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def fight(self) -> Fight | None:
        return self.match.fight if self.match else None

    @property
    def has_room_for_a_notice(self) -> bool:
        """Whether one more notice fits without pushing another off the screen."""
        return len(self.notices) < _MOST_NOTICES

    @property
    def missing(self) -> list[int]:
        """The seats that have a fighter in a live match, and no device."""
        sides = self.match.sides if self.match and self.match.is_live else ()
        return [side for side in sides if not self.seating.device(side)]

    def hears(self, seat: int | None) -> bool:
        """Whether this seat may use the top screen. Enter, Esc and the mouse always may."""
        return seat is None or all(seat in screen.owners for screen in self.screens)

    def intents(self) -> list[Intent]:
        """This tick's menu actions that the top screen should obey.

        Menus share their controls with the fight: down moves the cursor, and Kick confirms. So a
        menu that one player opens must not obey the other, who is still fighting.
        """
        if self.screen.is_entering:
            return []
        return [intent for intent in self.seating.intents() if self.hears(intent.seat)]

    def open(self, screen: Screen) -> None:
        if screen.match:
            self.seating.sync_contexts(None)  # so no press carries over from another match
        self.screens.append(screen)
        self._changed_screen()

    def close(self) -> None:
        self.screens.pop().closed()
        self._changed_screen()

    def back_to(self, screen: Screen | str) -> None:
        """Close all that lie above this screen, or above the one with this name."""
        while screen not in (self.screen, self.screen.name):
            self.close()

    def practise(self, setup: Setup, side: int, miss: FightEvent) -> None:
        """Leave a match for the dojo, where this side's player works on a move that they missed."""
        raise NotImplementedError  # `App` knows the dojo

    def change_setting(self, name: str, value: object) -> None:
        """Change one setting, by its name in the settings file. Raises BadSetting."""
        self.use_settings(self.settings.changed(name, value))

    def use_settings(self, settings: Settings) -> None:
        """Apply these settings at once, and save them."""
        before, self.settings = self.settings, settings
        self.seating.configure(settings)
        if self.match and self.match.is_live and settings.props != before.props:
            self.match.set_props(settings.props)
        self.home.save(SETTINGS_FILE, self.evening.as_stored(settings))

    def swap_seats(self) -> None:
        """The two players change sides. Each keeps their own controls and options."""
        self.seating.swap()
        self._move_guests(self.evening.swap(self.settings))

    def play_alone(self, seat: int | None) -> None:
        """Give this player (with None, the first) the first seat, and empty the other."""
        if seat == 1 or not self.seating.device(0):
            self.swap_seats()
        self.seating.leave(1)

    def seat_from_the_queue(self, seat: int, guest: Guest) -> None:
        self._move_guests(self.evening.give_seat(seat, guest, self.settings))
        self.seating.sit(seat, guest.pad)

    def end_evening(self) -> None:
        self._move_guests(self.evening.as_stored(self.settings))
        self.evening = Evening()

    def _move_guests(self, settings: Settings) -> None:
        """Apply the settings of those who now have the seats, without saving them."""
        self.settings = settings
        self.seating.configure(settings)

    def take_lesson(self, name: str) -> None:
        """Leave a match against the CPU, for the lesson of this name."""
        raise NotImplementedError  # `App` knows the lessons

    def save_tale(self, tale: SavedTale | None) -> None:
        """Keep the player's place in the tale. None is for a tale that has ended."""
        self.saved_tale = tale
        self.home.save(SAVED_TALE_FILE, tale)

    def cue(self, sound: str) -> None:
        self.happened.cues.append(sound)

    def notify(self, text: str, ticks: int = _NOTICE_TICKS) -> None:
        others = [notice for notice in self.notices if notice.text != text]
        self.notices = [*others, Notice(text, self.now + ticks)][-_MOST_NOTICES:]

    def quit(self) -> None:
        """End the game. The screens stay in the stack, because one more frame is drawn."""
        if not self.quitting:
            self.quitting = True
            self.input.rumble.stop()
            for screen in reversed(self.screens):
                screen.closed()

    def note_step(self, events: list[FightEvent]) -> None:
        """Put a step of the fight into this tick's result."""
        self.happened.stepped, self.happened.fight_events = True, events

    def _changed_screen(self) -> None:
        self.match = next((each.match for each in reversed(self.screens) if each.match), None)
        self.input.rumble.stop()
