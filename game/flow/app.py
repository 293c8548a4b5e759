"""The whole game with no window. `App.tick` is the only way that time passes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from game.fight.events import FightEvent
from game.fight.fight import Fight
from game.flow.actions import FULL_SCREEN
from game.flow.match import Match
from game.flow.screen import Screen
from game.flow.screens.title import Title
from game.flow.seating import Seating
from game.flow.steward import Steward
from game.storage.home import Home
from game.storage.progress import PROGRESS_FILE
from game.storage.settings import Settings
from game.storage.settings_file import SETTINGS_FILE
from input_core import DeviceEvent, InputSystem

_NOTICE_TICKS, _TROUBLE_TICKS = 240, 720
_MOST_NOTICES = 3


@dataclass(slots=True)
class Happened:
    """One tick's news. The trace, sound and sparks all follow from it."""

    stepped: bool = False  # the fight moved on
    fight_events: list[FightEvent] = field(default_factory=list)
    cues: list[str] = field(default_factory=list)  # sounds of the menus and the seats
    low_batteries: list[int] = field(default_factory=list)  # seats, each warned once


class Notice(NamedTuple):
    """A quiet line that stops nothing."""

    text: str
    until: int  # a tick


class App:
    """With no `home` it has default settings and touches none of the player's files."""

    def __init__(self, home: Home | None = None, seed: int = 0) -> None:
        self.home = home or Home()
        self.settings = self.home.load(SETTINGS_FILE)
        self.progress = self.home.load(PROGRESS_FILE)
        self.random = Random(seed)
        self.input = InputSystem()
        self.seating = Seating(self.input, self.settings)
        self.now = -1  # the latest tick
        self.happened = Happened()
        self.notices: list[Notice] = []
        self.quitting = False
        self.pad_to_set_up: str | None = None  # the view hides its mapping meanwhile
        self.report_bug: Callable[[], None] | None = None  # set by whoever can write a script
        self.before_tick: Callable[[Sequence[DeviceEvent]], None] | None = None  # by the same
        self.screens: list[Screen] = []  # the top one is last
        self.match: Match | None = None  # that of the highest screen to have one
        self._steward = Steward(self)
        self.open(Title(self))

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def fight(self) -> Fight | None:
        return self.match.fight if self.match else None

    @property
    def has_room_for_a_notice(self) -> bool:
        """One more would push no other off the screen."""
        return len(self.notices) < _MOST_NOTICES

    def tick(self, events: Sequence[DeviceEvent] = ()) -> Happened:
        if self.before_tick:
            self.before_tick(events)
        self.now += 1
        self.happened = Happened()
        screen = self.screens[-1]
        self._derive_contexts(screen)
        self.input.tick(events)
        self.seating.guard.update(over_a_match=self.match is not None)
        if self.input.news or self.seating.seats.changes:
            self._steward.hear_devices()
        if self.seating.desk.player[FULL_SCREEN].pressed:
            self.change_setting("full_screen", not self.settings.full_screen)
        if self.screens[-1] is screen:
            screen.age += 1
            screen.update()
        if self.notices or self.home.errors:
            self._update_notices()
        return self.happened

    def open(self, screen: Screen) -> None:
        if screen.match:
            self.seating.follow(None, (), False, ())  # no press carries over from another match
        elif self.match and not self.screen.is_menu:
            self.seating.guard.raise_over_play(screen.entrance_ticks)
        self.screens.append(screen)
        self._changed_screen()

    def close(self) -> None:
        self.screens.pop().closed()
        self._changed_screen()

    def back_to(self, screen: Screen | str) -> None:
        """Close all that lie above this screen, or above the one with this name."""
        while screen not in (self.screen, self.screen.name):
            self.close()

    def change_setting(self, name: str, value: object) -> None:
        """Raises BadSetting."""
        self.use_settings(self.settings.changed(name, value))

    def use_settings(self, settings: Settings) -> None:
        """They apply at once, and are saved."""
        before, self.settings = self.settings, settings
        self.seating.configure(settings)
        if self.match and self.match.is_live and settings.props != before.props:
            self.match.set_props(settings.props)
        self.home.save(SETTINGS_FILE, settings)

    def cue(self, sound: str) -> None:
        self.happened.cues.append(sound)

    def notify(self, text: str, ticks: int = _NOTICE_TICKS) -> None:
        others = [notice for notice in self.notices if notice.text != text]
        self.notices = [*others, Notice(text, self.now + ticks)][-_MOST_NOTICES:]

    def quit(self) -> None:
        """The screens stay where they are, for the frame that is still to be drawn."""
        if not self.quitting:
            self.quitting = True
            self.input.rumble.stop()
            for screen in reversed(self.screens):
                screen.closed()

    def _derive_contexts(self, screen: Screen) -> None:
        """From the state as it is now, however it came to be so: by a step or by a restore."""
        match, seats = self.match, self.seating.seats
        live = match if match and match.is_live else None
        seats.open = not (live or screen.takes_raw_presses)
        seats.roaming = live is not None and len(live.sides) == 1 and not screen.takes_raw_presses
        fight, sides = (live.fight, live.sides) if live else (None, ())
        self.seating.follow(fight, sides, screen.is_menu, screen.contexts)

    def _changed_screen(self) -> None:
        self.match = next((each.match for each in reversed(self.screens) if each.match), None)
        self.input.rumble.stop()

    def _update_notices(self) -> None:
        while self.home.errors:
            self.notify(self.home.errors.pop(0), _TROUBLE_TICKS)
        self.notices = [notice for notice in self.notices if notice.until > self.now]
