"""What backends send. A script or a test sends the very same events."""

from dataclasses import dataclass
from enum import Enum

from input_core.devices.controls import Control

KEYBOARD = "keyboard"  # these two devices are always there; pads are plugged in
MOUSE = "mouse"


class Family(Enum):
    """The make of a device. It decides what a prompt shows, and nothing else."""

    GENERIC = "generic"
    XBOX = "xbox"
    PLAYSTATION = "playstation"
    SWITCH = "switch"
    KEYBOARD = "keyboard"


@dataclass(slots=True)
class ControlChanged:
    """The event for a control: a button's 0 or 1, an axis's position, or a mouse's movement."""

    device: str
    control: Control
    value: float


@dataclass(slots=True)
class Plugged:
    """The event that announces a pad. Until it comes, the pad's other events are dropped."""

    device: str
    family: Family = Family.GENERIC
    product: str = ""
    unknown_model: str = ""  # the GUID of a joystick that has no layout: it sends RawChanged


@dataclass(slots=True)
class Unplugged:
    """The event for a pad that has gone."""

    device: str


@dataclass(slots=True)
class RawChanged:
    """The event for a joystick with no layout. `element` is as SDL spells it: b3, a2, h0.4."""

    device: str
    element: str
    value: float


@dataclass(slots=True)
class BatteryChanged:
    """The event for a pad whose battery has run low, or is low no longer."""

    device: str
    low: bool = True


@dataclass(slots=True)
class FocusChanged:
    """The event for the game's window gaining or losing the focus."""

    focused: bool


@dataclass(slots=True)
class PointerMoved:
    """The event that says where the mouse pointer is, in the host's own coordinates."""

    x: float
    y: float


DeviceEvent = (
    ControlChanged | Plugged | Unplugged | RawChanged | BatteryChanged | FocusChanged | PointerMoved
)
