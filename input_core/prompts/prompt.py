"""What to show a player so that they know what to press."""

from pathlib import Path
from typing import NamedTuple, Self

from input_core.devices.controls import Control
from input_core.devices.events import Family
from input_core.prompts.pictures import picture_of


class Prompt(NamedTuple):
    """One way to do an action, as text and as pictures: "A", "Ctrl+S", "Wheel down", "↓ ↘ → + X".

    `control` is the last control to press, and `family` is the make of its device.
    """

    control: Control
    family: Family
    label: str

    @property
    def pictures(self) -> tuple[Path, ...]:
        """PNG files that show it, to draw from left to right. A single button has one."""
        return (picture_of(self.control, self.family, self.label),)


class ComposedPrompt(Prompt):
    """A prompt whose pictures do not follow from its control alone."""

    _pictures: tuple[Path, ...]

    @classmethod
    def of(cls, last: Prompt, label: str, pictures: list[Path]) -> Self:
        prompt = cls(last.control, last.family, label)
        prompt._pictures = tuple(pictures)
        return prompt

    @property
    def pictures(self) -> tuple[Path, ...]:
        return self._pictures
