"""Each system's number for a key's position. No layout or modifier changes these."""

from input_core.devices.controls import Control
from input_core.devices.keys import Key

_KEYS = {key.id: key for key in Key}


def _runs(runs: dict[int, str]) -> dict[int, Control]:
    """Each run names the keys with consecutive numbers from its first."""
    return {
        code: _KEYS[name]
        for first, names in runs.items()
        for code, name in enumerate(names.split(), first)
    }


# The first PC keyboard's numbers, which Windows and Linux both kept.
_PC = {
    0x01: "escape 1 2 3 4 5 6 7 8 9 0 minus equals backspace",
    0x0F: "tab q w e r t y u i o p left_bracket right_bracket enter",
    0x1D: "left_ctrl a s d f g h j k l semicolon apostrophe grave",
    0x2A: "left_shift backslash z x c v b n m comma period slash right_shift",
    0x37: "num_multiply left_alt space caps_lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10",
    0x47: "num_7 num_8 num_9 num_minus num_4 num_5 num_6 num_plus",
    0x4F: "num_1 num_2 num_3 num_0 num_period",
    0x56: "iso_backslash f11 f12",
}

# A later key shares its twin's number, with the "extended" bit above it.
WINDOWS = _runs(
    {
        **_PC,
        0x45: "pause",  # here NumLock is the one with the extended bit
        0x11C: "num_enter right_ctrl",
        0x135: "num_divide",
        0x138: "right_alt",
        0x147: "home up page_up",
        0x14B: "left",
        0x14D: "right",
        0x14F: "end down page_down insert delete",
        0x15B: "left_meta right_meta",
    }
)

LINUX = _runs(
    {
        **_PC,
        0x60: "num_enter right_ctrl num_divide",
        0x64: "right_alt",
        0x66: "home up page_up left right end down page_down insert delete",
        0x77: "pause",
        0x7D: "left_meta right_meta",
    }
)

MACOS = _runs(
    {
        0x00: "a s d f h g z x c v iso_backslash",
        0x0B: "b q w e r y t 1 2 3 4 6 5 equals 9 7 minus 8 0 right_bracket o u left_bracket i p",
        0x24: "enter l j apostrophe k semicolon backslash comma slash n m period",
        0x30: "tab space grave backspace",
        0x35: "escape right_meta left_meta",
        0x38: "left_shift caps_lock left_alt left_ctrl right_shift right_alt right_ctrl",
        0x41: "num_period",
        0x43: "num_multiply",
        0x45: "num_plus",
        0x4B: "num_divide num_enter",
        0x4E: "num_minus",
        0x52: "num_0 num_1 num_2 num_3 num_4 num_5 num_6 num_7",
        0x5B: "num_8 num_9",
        0x60: "f5 f6 f7 f3 f8 f9",
        0x67: "f11",
        0x6D: "f10",
        0x6F: "f12",
        0x71: "pause",  # F15, which is where a PC keyboard has Pause
        0x72: "insert home page_up delete f4 end f2 page_down f1 left right down up",
    }
)

# SDL's scancodes are USB's.
USB = _runs(
    {
        0x04: "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0",
        0x28: "enter escape backspace tab space minus equals left_bracket right_bracket backslash",
        0x33: "semicolon apostrophe grave comma period slash caps_lock",
        0x3A: "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12",
        0x48: "pause insert home page_up delete end page_down right left down up",
        0x54: "num_divide num_multiply num_minus num_plus num_enter",
        0x59: "num_1 num_2 num_3 num_4 num_5 num_6 num_7 num_8 num_9 num_0 num_period",
        0x64: "iso_backslash",
        0xE0: "left_ctrl left_shift left_alt left_meta right_ctrl right_shift right_alt right_meta",
    }
)
