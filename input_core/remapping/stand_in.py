"""Keys and the mouse as a whole pad, for a player or a tester who has none."""

from collections.abc import Iterator, Mapping

from input_core.devices.controls import Control, Mouse, Pad
from input_core.devices.events import ControlChanged, DeviceEvent, FocusChanged, Plugged
from input_core.devices.keys import Key
from input_core.errors import MappingError


class StandInPad:
    """A pad made of keys and the mouse. Add it to `InputSystem.hooks`, where it rewrites events.

    Each of `controls` gives a pad's button, or an axis and the value that it pushes it to.
    `mouse_stick` follows the mouse while its right button is down, `mouse_pixels` to the rim.
    """

    def __init__(
        self,
        name: str,
        controls: Mapping[Key | Mouse, Control | tuple[Control, float]],
        mouse_stick: Control | None = None,
        mouse_pixels: float = 100.0,
    ) -> None:
        self._name, self._mouse_pixels = name, mouse_pixels
        self._pushes: dict[Control, tuple[Control, float]] = {
            key: push if isinstance(push, tuple) else (push, 1.0) for key, push in controls.items()
        }
        for key, (target, _) in self._pushes.items():
            if not isinstance(key, Key | Mouse) or not isinstance(target, Pad) or target.axes:
                raise MappingError(
                    f"a key stands in for a pad's button or axis: {key!r}, {target!r}"
                )
        axes = mouse_stick.axes if mouse_stick else ()
        self._mouse_axes: dict[Control, Control] = dict(zip(Mouse.MOTION.axes, axes, strict=False))
        self._held: set[Control] = set()
        self._dragged: dict[Control, float] | None = None
        self._announced = False

    def __call__(self, event: DeviceEvent) -> Iterator[DeviceEvent]:
        if not self._announced:
            self._announced = True
            yield Plugged(self._name, product="Keyboard and mouse")
        match event:
            case ControlChanged(_, key, value) if key in self._pushes:
                self._held = self._held | {key} if value else self._held - {key}
                yield self._position_of(self._pushes[key][0])
            case ControlChanged(_, Mouse.RIGHT, value) if self._mouse_axes:
                yield from self._centre_stick()
                self._dragged = {} if value else None
            case ControlChanged(_, axis, value) if (
                self._dragged is not None and axis in self._mouse_axes
            ):
                moved = self._dragged.get(axis, 0.0) + value / self._mouse_pixels
                self._dragged[axis] = max(-1.0, min(1.0, moved))
                yield ControlChanged(self._name, self._mouse_axes[axis], self._dragged[axis])
            case FocusChanged(False):  # the keys' releases will go to another window
                self._held, self._dragged = set(), None
                yield event
                yield from self._centre_stick()
                yield from (self._position_of(target) for target, _ in self._pushes.values())
            case _:
                yield event

    def _position_of(self, target: Control) -> ControlChanged:
        pushes = [self._pushes[key] for key in self._held]
        return ControlChanged(self._name, target, sum(by for what, by in pushes if what is target))

    def _centre_stick(self) -> Iterator[ControlChanged]:
        return (ControlChanged(self._name, axis, 0.0) for axis in self._mouse_axes.values())
