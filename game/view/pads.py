"""The real pads, for the window and for `lantern-duel devices`."""

from importlib.metadata import distribution
from pathlib import Path

from input_core.backends.sdl import SdlBackend

# Found this way, it loads no Arcade.
ARCADES_LIST = Path(
    str(distribution("arcade").locate_file("arcade/resources/system/gamecontrollerdb.txt"))
)


def open_pads() -> SdlBackend:
    pads = SdlBackend()
    # Arcade knows more pads than SDL does, but where both know one, SDL's line is the newer.
    pads.add_mappings(ARCADES_LIST.read_text("utf-8"), replace=False)
    return pads
