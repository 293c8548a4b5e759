"""Input that takes time: motions, charges, circles, chords, sequences, mashes and holds.

Start with `CommandReader`, which reads a whole move list. The other classes are its parts and its
results. All of them count whole ticks and have no clock, and those with state have `snapshot` and
`restore`, so a deterministic simulation can hold them.
"""

from input_core.gestures.buffer import Buffer
from input_core.gestures.chooser import Candidate, Chooser
from input_core.gestures.command import Command, Form, Priority
from input_core.gestures.command_detector import CommandDetector
from input_core.gestures.detector import Progress
from input_core.gestures.history import History, Span
from input_core.gestures.hold import HoldDetector, HoldPhase
from input_core.gestures.mash import MashDetector
from input_core.gestures.near_miss import NearMiss
from input_core.gestures.notation import Notation, Step, parse
from input_core.gestures.playback import InputFrame, to_frames
from input_core.gestures.reader import BufferedCommand, CommandReader
from input_core.gestures.timing import Timing

__all__ = [  # noqa: RUF022 (grouped by purpose)
    # Reading a move list
    "CommandReader", "Command", "Form", "Priority", "Timing",
    "BufferedCommand", "NearMiss", "Progress",
    # The reader's parts, to use alone
    "History", "Span", "CommandDetector", "MashDetector", "HoldDetector", "HoldPhase", "Buffer",
    # Notation, and playing it back
    "parse", "Notation", "Step", "to_frames", "InputFrame",
    # One Use button for several things
    "Chooser", "Candidate",
]  # fmt: skip
