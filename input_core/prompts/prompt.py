"""What to show a player so that they know what to press."""

from dataclasses import dataclass, field
from pathlib import Path

from input_core.devices.controls import Control
from input_core.devices.events import Family


@dataclass(frozen=True)
class Prompt:
    """One way to do an action, as text and pictures: "A", "Ctrl+S", "Wheel down", "↓ ↘ → + X"."""

    control: Control  # the last one to press
    family: Family  # the make of its device
    label: str
    pictures: tuple[Path, ...] = field(default=(), compare=False)  # PNG files, from left to right
