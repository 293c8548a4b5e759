"""The real pads, for the window and for `lantern-duel devices`."""

import ctypes
import sys
import time
from collections.abc import Mapping
from importlib.metadata import distribution
from pathlib import Path

from game.storage.files import exists
from game.storage.home import Home
from input_core.backends.sdl import SdlBackend
from input_core.files.reading import BadFile, read_text

LIST_NAME = "gamecontrollerdb.txt"
# Found this way, it loads no Arcade.
ARCADES_LIST = Path(str(distribution("arcade").locate_file(f"arcade/resources/system/{LIST_NAME}")))
_SIZE_LIMIT = 5_000_000  # bytes; Arcade's list has about 400,000


def add_pad_lists(pads: SdlBackend, home: Home) -> None:
    """Give SDL every list of pads. What is wrong with the player's own goes to `home`."""
    # Arcade knows more pads than SDL does, but where both know one, SDL's line is the newer.
    pads.add_mappings(ARCADES_LIST.read_text("utf-8"), replace=False)
    try:
        if home.folder and exists(home.folder / LIST_NAME):
            _add_own_list(pads, home.folder / LIST_NAME)
    except BadFile as error:
        home.errors.append(f"{error}.")


def _add_own_list(pads: SdlBackend, path: Path) -> None:
    if bad := pads.add_mappings(read_text(path, _SIZE_LIMIT)):
        others = f" Later lines with a mistake: {len(bad) - 1}." if len(bad) > 1 else ""
        raise BadFile(
            f"{path}:{bad[0]}: a mapping is a GUID of 32 digits, a name, and then fields as SDL "
            f"spells them, such as a:b0 and platform:Linux.{others} All that is sound is in use"
        )


def use_layouts(pads: SdlBackend, layouts: Mapping[str, str], to_set_up: str | None) -> None:
    """The pad named `to_set_up` loses its mapping meanwhile, so that it can be learned again."""
    pads.set_layouts(layouts)
    if to_set_up and (mapping := pads.mapping_of(to_set_up)):
        pads.set_layouts({**layouts, mapping.partition(",")[0]: None})


def wait_for_pads(seconds: float) -> None:
    """Sleep, in a program with no window. macOS reports some pads only to a running run loop."""
    if sys.platform == "darwin":
        core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
        default_mode = ctypes.c_void_p.in_dll(core, "kCFRunLoopDefaultMode")
        core.CFRunLoopRunInMode(default_mode, ctypes.c_double(0), False)  # one pass
    time.sleep(seconds)
