"""The game's answers when a device joins, is lost or runs low, and when the focus is lost."""

from game.flow.app_state import AppState
from game.flow.evening import Guest, pad_title
from game.flow.screens.joystick import JoystickSetup
from input_core import BatteryChanged, FocusChanged, Plugged, RawChanged, SeatChange, Unplugged

_NEW_JOYSTICK = "A joystick is new here. Press one of its buttons to set it up."


class DeviceEventHandler:
    """Turns the seats' changes and the devices' news into sounds, notices and screens."""

    def __init__(self, app: AppState) -> None:
        self._app = app
        self._unknown: dict[str, Plugged] = {}  # joysticks that have no layout, by name

    def update(self) -> None:
        app = self._app
        if changes := app.seating.seats.changes:
            app.seating.configure(app.settings)
        for change in changes:
            self._on_seat_change(change)
        for pad in app.seating.seats.turned_away:
            if app.screen.name == "menu" or any(each.has_a_queue for each in app.screens):
                self._put_in_the_queue(pad)
        for event in app.input.news:
            match event:
                case FocusChanged(False):
                    app.screen.lose_focus()
                case BatteryChanged(device, True):
                    for index in (0, 1):
                        if app.seating.device(index) == device:
                            self._warn_of_battery(index)
                case Plugged(device) if event.unknown_model and device == app.pad_to_set_up:
                    app.open(JoystickSetup(app, event))
                case Plugged(device) if event.unknown_model:
                    self._unknown[device] = event
                    app.notify(_NEW_JOYSTICK)
                case Unplugged(device):
                    self._unknown.pop(device, None)
                case RawChanged(device, element, value) if value and element.startswith("b"):
                    self._offer_setup(device)
        if not app.screen.is_menu and app.missing:  # play was resumed or begun with a seat empty
            app.screen.lose_device(app.missing[0])

    def _on_seat_change(self, change: SeatChange) -> None:
        app, index = self._app, change.seat
        if change.kind != "lost":
            app.cue("join")
            if guest := app.evening.waiting_with(app.seating.device(index)):
                self._leave_the_queue(guest, index)
            self._warn_of_battery(index)
        elif not app.pad_to_set_up:
            app.cue("disconnect")
            app.screen.lose_device(index)

    def _put_in_the_queue(self, pad: str) -> None:
        app, queue = self._app, self._app.evening.queue
        if not app.evening.waiting_with(pad):
            queue.append(Guest(pad=pad))
            app.cue("join")
            place = "next" if len(queue) == 1 else f"number {len(queue)} in the queue"
            app.notify(f"The winner stays on. {pad_title(pad)} is {place}.")

    def _leave_the_queue(self, guest: Guest, seat: int) -> None:
        """Their pad has taken an empty seat. In mid-match, they have only lent it."""
        if self._app.match and self._app.match.is_live:
            self._app.evening.queue.remove(guest)
        else:
            self._app.seat_from_the_queue(seat, guest)

    def _warn_of_battery(self, index: int) -> None:
        device = self._app.input.devices.get(self._app.seating.device(index) or "")
        if device and device.battery_low and index not in self._app.happened.low_batteries:
            self._app.happened.low_batteries.append(index)
            self._app.notify(f"Player {index + 1}'s pad is low on battery.")

    def _offer_setup(self, device: str) -> None:
        app = self._app
        is_plain_menu = app.screen.is_menu and not app.screen.takes_raw_presses
        if device in self._unknown and app.input.focused and is_plain_menu:
            app.notify(_NEW_JOYSTICK, ticks=0)  # takes it down
            app.open(JoystickSetup(app, self._unknown[device]))
