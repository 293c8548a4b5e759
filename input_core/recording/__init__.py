"""Device events as lines of text, such as `12 pad1 press south`, and files of those lines.

`Recorder` writes a file, and the test rig's `play` reads it. The other names are for a game that
builds a script language of its own on the same lines.
"""

from input_core.recording.file import Recording
from input_core.recording.formatting import format_event
from input_core.recording.line_devices import LineDevices
from input_core.recording.parsing import parse_event
from input_core.recording.recorder import Recorder
from input_core.recording.words import RecordingError

__all__ = ["LineDevices", "Recorder", "Recording", "RecordingError", "format_event", "parse_event"]
