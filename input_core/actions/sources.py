"""What can be mapped to an action: a control, an adapter, or a slot that the player rebinds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from input_core.devices.controls import Control, Kind, Pad
from input_core.devices.keys import Key
from input_core.errors import MappingError

# In a shortcut, either of a pair will do, and the left one stands for both.
MODIFIER_PAIRS: dict[Control, Control] = {
    Key.LEFT_CTRL: Key.RIGHT_CTRL,
    Key.LEFT_SHIFT: Key.RIGHT_SHIFT,
    Key.LEFT_ALT: Key.RIGHT_ALT,
    Key.LEFT_META: Key.RIGHT_META,
}
_LEFT_OF = {right: left for left, right in MODIFIER_PAIRS.items()}


@dataclass(frozen=True)
class Slot:
    """A place for controls that the player can rebind, such as `Slot("jump", [Key.W, Pad.SOUTH])`.

    It holds what the player's `Bindings` give its name, or else its `default`. A slot with neither
    is logged as a mistake; a default of `[]` says that it may be empty. A pad's trigger in a slot
    works as a button wherever one is needed.
    """

    name: str
    default: "Source | Sequence[Source] | None" = field(default=None, compare=False)


@dataclass(frozen=True)
class AsButton:
    """An adapter that makes a button of a pad's trigger or, with `sign`, of half an axis.

    It turns off lower than it turns on, so a trembling finger presses once. A wheel presses once
    for each notch. A button passes through unchanged.
    """

    control: Control | Slot
    sign: int = 1
    on: float = 0.5
    off: float = 0.4

    def __post_init__(self) -> None:
        if self.sign not in (1, -1) or not 0 < self.off <= self.on <= 1:
            raise MappingError("AsButton needs a sign of 1 or -1, and 0 < off <= on <= 1")


@dataclass(frozen=True, init=False)
class Shortcut:
    """A button that counts only if its modifiers are down first: `Shortcut(Key.LEFT_CTRL, Key.S)`.

    Either Ctrl, Shift, Alt or Meta key will do. That press does not reach a plain mapping of S.
    """

    modifiers: frozenset[Control]
    control: Control

    def __init__(self, *buttons: Control) -> None:
        are_buttons = all(getattr(each, "kind", None) is Kind.BUTTON for each in buttons)
        modifiers = frozenset(_LEFT_OF.get(each, each) for each in buttons[:-1])
        if not (are_buttons and modifiers) or _LEFT_OF.get(buttons[-1], buttons[-1]) in modifiers:
            raise MappingError(f"a shortcut is its modifiers and then another button: {buttons}")
        object.__setattr__(self, "modifiers", modifiers)
        object.__setattr__(self, "control", buttons[-1])


Button = Control | Slot | AsButton | Shortcut


@dataclass(frozen=True)
class TwoButtons:
    """An adapter that makes an axis of two buttons."""

    negative: Button
    positive: Button


@dataclass(frozen=True)
class FourButtons:
    """An adapter that makes a stick of four buttons. A diagonal is as long as a straight push."""

    up: Button
    left: Button
    down: Button
    right: Button


Source = Button | TwoButtons | FourButtons | str

WASD = FourButtons(Key.W, Key.A, Key.S, Key.D)
ARROWS = FourButtons(Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT)
DPAD = FourButtons(Pad.DPAD_UP, Pad.DPAD_LEFT, Pad.DPAD_DOWN, Pad.DPAD_RIGHT)


def parts_of(source: Source | None) -> list[Button]:
    """The buttons of an adapter that joins several. Any other source has none."""
    return list(vars(source).values()) if isinstance(source, TwoButtons | FourButtons) else []


def slots_in(source: Source | None) -> Iterator[Slot]:
    if isinstance(source, Slot):
        yield source
    elif isinstance(source, AsButton):
        yield from slots_in(source.control)
    for part in parts_of(source):
        yield from slots_in(part)


def axis_count(source: Source) -> int:
    """0 for anything that works as a button, 1 for an axis, and 2 for a stick."""
    if isinstance(source, Control):
        return 2 if source.axes else int(source.kind not in (Kind.BUTTON, Kind.ONE_WAY))
    return len(parts_of(source)) // 2


def controls_of(source: Source) -> list[Control]:
    """The controls of a source that has no slot in it. A shortcut's modifiers do not count."""
    if isinstance(source, Control):
        return [source]
    inner = [source.control] if isinstance(source, AsButton | Shortcut) else parts_of(source)
    if not inner:
        raise MappingError(f"{source!r} is not a control")
    return [control for each in inner for control in controls_of(each)]
