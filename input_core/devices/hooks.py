"""Hooks see each event before its device does, and may rewrite or consume it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from input_core.devices.controls import Kind
from input_core.devices.device import AT_REST
from input_core.devices.events import ControlChanged, DeviceEvent

Hook = Callable[[DeviceEvent], Iterable[DeviceEvent]]


class Swallowed(NamedTuple):
    """Stands where a hook consumed a release, which would otherwise leave its control stuck."""

    release: ControlChanged


def through_hooks(arrived: list[DeviceEvent], hooks: list[Hook]) -> list[DeviceEvent | Swallowed]:
    events: list[DeviceEvent | Swallowed] = [*arrived]
    for hook in hooks:
        events = [kept for event in events for kept in _through(hook, event)]
    return events


def _through(hook: Hook, event: DeviceEvent | Swallowed) -> list[DeviceEvent | Swallowed]:
    if isinstance(event, Swallowed):
        return [event]
    result = hook(event)
    if not isinstance(result, Iterable):
        raise TypeError(f"a hook returns a list of events, such as [event] or [], not {result!r}")
    kept: list[DeviceEvent | Swallowed] = [*result]
    if not kept and isinstance(event, ControlChanged):
        at_rest = 0 if event.control.kind is Kind.BUTTON else AT_REST
        return [Swallowed(event)] if abs(event.value) <= at_rest else []
    return kept
