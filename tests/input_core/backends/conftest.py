import pytest

from input_core.backends.sdl import SdlBackend
from tests import virtual_sdl


@pytest.fixture
def backend():
    with SdlBackend() as backend:
        if backend.poll():
            pytest.skip("a real pad is plugged in, and would take the name pad1")
        yield backend
    virtual_sdl.detach_all()
