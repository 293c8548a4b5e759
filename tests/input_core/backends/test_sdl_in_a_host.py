"""A pygame game does as it likes with pygame, and still gets its pads."""

import pytest

from input_core.backends._sdl_library import library
from tests.input_core.backends.sdl_host import run_host


def test_a_host_may_restart_the_joystick_module_and_nobody_loses_their_pad():
    run_host("""
        pad = VirtualPad()
        frame(), frame()
        for restart in (pygame.joystick.init, lambda: None):
            pygame.joystick.quit(), restart()
            assert frame() == []
            pad.tap(Pad.WEST)
            assert frame() == [ControlChanged("pad1", Pad.WEST, down) for down in (1, 0)]
    """)


def test_a_host_may_restart_all_of_pygame():
    run_host("""
        VirtualPad()
        frame()
        backend.set_layouts({backend.mapping_of("pad1")[:32]: "y:b0"})
        frame()
        pygame.quit(), pygame.display.init()
        assert frame() == [Unplugged("pad1")]
        pad = VirtualPad()
        frame(), frame()
        pad.press(Pad.SOUTH)
        assert frame() == [ControlChanged("pad1", Pad.NORTH, 1)]
    """)


@pytest.mark.parametrize(
    ("set_up", "asked_for"),
    [
        ("pygame.event.set_blocked([pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED])", ""),
        ("pygame.event.set_blocked(None), pygame.event.set_allowed(pygame.QUIT)", ""),
        ("", "[pygame.QUIT, pygame.KEYDOWN]"),
    ],
)
def test_a_host_may_filter_events(set_up, asked_for):
    run_host(f"""
        {set_up}
        pad = VirtualPad()
        assert frame({asked_for}) == [Plugged("pad1", product="Test pad")]
        frame({asked_for})
        pad.press(Pad.WEST)
        assert frame({asked_for}) == [ControlChanged("pad1", Pad.WEST, 1)]
        pad.detach()
        assert frame({asked_for})[-1] == Unplugged("pad1")
    """)


@pytest.mark.parametrize(
    ("hint", "value"), [(b"SDL_JOYSTICK_RAWINPUT", 0), (b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", 1)]
)
def test_sdl_is_told_how_to_read_xbox_and_playstation_pads(backend, hint, value):
    assert library.SDL_GetHintBoolean(hint, not value) == value
