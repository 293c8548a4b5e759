"""`expect rules`: what must hold in any play. `lantern-duel explore` tries to break these."""

from collections.abc import Sequence

from game.flow.app import App
from input_core import MOUSE, ControlChanged, DeviceEvent, FocusChanged, Key, Pad, Unplugged
from input_core.testing.exploring import Watchdog

PATIENCE_SECONDS = 3
_SURPRISE_TICKS = 120  # people fight on for this long after a menu that they did not ask for
_DELIBERATE = (Pad.START, Key.ENTER, Key.ESCAPE)  # these play no part in a fight


class Rules:
    """No action sticks, no lock leaks, and fighting on never quits an interrupted match."""

    def __init__(self, app: App) -> None:
        self.broken: tuple[int, str] | None = None  # the first tick on which one was, and how
        self._app = app
        self._watchdog = Watchdog(app.input, self._may_last, PATIENCE_SECONDS)
        self._watchdog.check(app.input.standing_events())
        self._was_playing = False
        self._match = app.match
        self._surprised_until = -1

    def check(self, tick: int, events: Sequence[DeviceEvent]) -> None:
        """Call it after each tick."""
        if self.broken is None:
            try:
                self._watchdog.check(events)
                self._check_the_match_is_kept(tick, events)
            except AssertionError as error:
                self.broken = tick, str(error)

    def _may_last(self, name: str) -> bool:
        fight = self._app.fight
        if name == "cutscene":
            return fight is not None and fight.phase != "fight"
        if name == "gate":
            return fight is not None and any(each.in_gate for each in fight.fighters)
        return self._app.screen.name == "lab"  # whose experiments switch things on and off

    def _check_the_match_is_kept(self, tick: int, events: Sequence[DeviceEvent]) -> None:
        app = self._app
        if self._was_playing and app.screen.is_menu and any(map(_interrupts, events)):
            self._surprised_until, self._match = tick + _SURPRISE_TICKS, app.match
        if tick <= self._surprised_until and any(map(_is_deliberate, events)):
            self._surprised_until = -1
        if tick <= self._surprised_until and app.match is not self._match:
            raise AssertionError("a player who was still fighting quit the match")
        if not app.screen.is_menu:
            self._surprised_until = -1
        self._was_playing = not app.screen.is_menu and app.match is not None and app.match.is_live


def _interrupts(event: DeviceEvent) -> bool:
    return isinstance(event, Unplugged) or event == FocusChanged(False)


def _is_deliberate(event: DeviceEvent) -> bool:
    if isinstance(event, ControlChanged):
        return bool(event.value) and (event.control in _DELIBERATE or event.device == MOUSE)
    return event == FocusChanged(True)
