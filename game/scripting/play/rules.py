"""`expect rules`: what must hold in any play. `lantern-duel explore` tries to break these."""

from collections.abc import Sequence

from game.flow.app import App
from game.flow.app_state import Screen
from game.flow.screens.fighting import Fighting
from game.flow.screens.pause import Pause
from game.flow.screens.reconnect import Reconnect
from game.flow.tale.telling import Tale
from game.scripting.facts import menu_of
from game.storage.settings import HALVES
from input_core import KEYBOARD, Control, ControlChanged, DeviceEvent, Key, Mouse, Pad, PointerMoved
from input_core.testing.exploring import Watchdog

PATIENCE_SECONDS = 3
_SURPRISE_TICKS = 120  # people fight on for this long after a screen that they did not ask for
_ANSWER_TICKS = 60  # a menu answers every press once it has been up for this long
_DELIBERATE_TICKS = 30  # a press that is shorter than this is a tap


class Rules:
    """Nothing sticks or leaks, and the menus suit both the impatient and those who fight on."""

    def __init__(self, app: App) -> None:
        self.broken: tuple[int, str] | None = None  # the first tick on which one was, and how
        self._app = app
        self._watchdog = Watchdog(app.input, self._may_last, PATIENCE_SECONDS)
        self._watchdog.check(app.input.standing_events())
        self._down_since: dict[tuple[str, object], int] = {}  # by device and control
        self._surprised_until = -1
        self._may_use: set[str | None] = set()  # the devices that were not surprised
        self._look()

    def check(self, tick: int, events: Sequence[DeviceEvent]) -> None:
        """Call it after each tick."""
        if self._watchdog.system is not self._app.input:  # the game has been relaunched
            self._watchdog = Watchdog(self._app.input, self._may_last, PATIENCE_SECONDS)
            self._look()
        if self.broken is None:
            if any(isinstance(each, PointerMoved) for each in events):
                self._surprised_until = -1  # pointing at a row is deliberate
            changes = [each for each in events if isinstance(each, ControlChanged)]
            try:
                self._watchdog.check(events)
                self._check_a_tap_is_answered()
                self._check_nothing_is_thrown_away(tick, changes)
                self._check_fighting_on_changes_nothing(tick, changes)
            except AssertionError as error:
                self.broken = tick, str(error)
            self._look()

    def _look(self) -> None:
        """Note how things stand before the next tick."""
        app = self._app
        self._screen, self._choices = app.screen, _choices(app)
        self._at_stake = [screen for screen in app.screens if _is_at_stake(screen)]
        self._askers = [seat for seat in (0, 1) if _must_answer(app, seat)]

    def _may_last(self, name: str) -> bool:
        fight = self._app.fight
        if name == "cutscene":
            return fight is not None and fight.phase != "fight"
        if name == "gate":
            return fight is not None and any(each.in_gate for each in fight.fighters)
        if name == "rebinding":
            return self._app.screen.name == "capture"
        return self._app.screen.name == "lab"  # whose experiments switch things on and off

    def _check_a_tap_is_answered(self) -> None:
        app = self._app
        is_answered = app.happened.cues or app.screen is not self._screen
        if not is_answered and any(_presses_confirm(app, seat) for seat in self._askers):
            raise AssertionError(f"the screen '{app.screen.name}' ignored a press of confirm")

    def _check_nothing_is_thrown_away(self, tick: int, changes: list[ControlChanged]) -> None:
        is_held = tick - min(self._down_since.values(), default=tick) >= _DELIBERATE_TICKS
        gone = [screen for screen in self._at_stake if screen not in self._app.screens]
        if not is_held and any(map(_is_at_stake, gone)):
            raise AssertionError("a tap threw away a match or a tale")
        confirms = {Key.ENTER, Key.NUM_ENTER, Mouse.LEFT, *(_confirm(self._app, n) for n in (0, 1))}
        for each in changes:
            if not each.value:
                self._down_since.pop((each.device, each.control), None)
            elif each.control in confirms:
                self._down_since.setdefault((each.device, each.control), tick)

    def _check_fighting_on_changes_nothing(self, tick: int, changes: list[ControlChanged]) -> None:
        app = self._app
        if not self._screen.is_menu and isinstance(app.screen, Pause | Reconnect):
            self._surprised_until = tick + _SURPRISE_TICKS
            self._may_use = {app.seating.device(seat) for seat in app.screen.owners}
        elif app.seating.seats.changes or any(map(self._is_deliberate, changes)):
            self._surprised_until = -1
        elif tick <= self._surprised_until and _choices(app) != self._choices:
            raise AssertionError("a player who was still fighting changed a menu")

    def _is_deliberate(self, change: ControlChanged) -> bool:
        """Whether it is anything but the fighting of a player who was surprised."""
        seating = self._app.seating
        for seat in (0, 1):
            device, bindings = seating.device(seat), seating.bindings(seat)
            is_theirs = change.device == (KEYBOARD if device in HALVES else device)
            if is_theirs and device not in self._may_use:
                if device not in HALVES:
                    return change.control is bindings["menu_start"]
                if change.control in bindings.values():
                    return False
        return True


def _choices(app: App) -> object:
    menu = menu_of(app)
    return app.screen, menu and menu.chosen, app.settings


def _is_at_stake(screen: Screen) -> bool:
    """Whether it is a match or a tale that has not ended."""
    if isinstance(screen, Fighting):
        return screen.match.fight.phase != "over"
    return isinstance(screen, Tale) and screen.journey.chapter is not screen.journey.road[-1]


def _must_answer(app: App, seat: int) -> bool:
    """Whether a menu is up that this player has every right to use."""
    pauses = (screen for screen in app.screens if isinstance(screen, Pause))
    is_theirs = all(seat in pause.owners for pause in pauses)
    is_up = app.screen.is_menu and app.screen.age >= _ANSWER_TICKS
    return is_up and is_theirs and bool(app.seating.device(seat) and menu_of(app, seat))


def _confirm(app: App, seat: int) -> Control:
    return app.seating.bindings(seat).get("menu_confirm", Pad.SOUTH)


def _presses_confirm(app: App, seat: int) -> bool:
    """It reads the device itself, so that it does not rely on what it checks."""
    name = app.seating.device(seat) or ""
    device = app.input.devices.get(KEYBOARD if name in HALVES else name)
    return bool(device and device.pressed & _confirm(app, seat).bit and app.input.focused)
