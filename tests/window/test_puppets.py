"""The puppets through real OpenGL, by way of the contact sheet."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from game.storage.assets import assets_dir

pytestmark = [
    pytest.mark.slow,
    pytest.mark.only_on("linux", reason="Arcade draws headless only on Linux"),
]


def contact_sheet(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "game.view.puppets.contact_sheet", *map(str, arguments)],
        env=os.environ | {"ARCADE_HEADLESS": "True"},
        cwd=assets_dir().parent,
        capture_output=True,
        text=True,
    )


def test_a_punch_puts_hide_on_the_cloth_where_its_box_is(tmp_path):
    result = contact_sheet("crane", tmp_path / "sheet.png", "--only", "punch", "--percent", 100)
    assert result.returncode == 0, result.stderr
    sheet = Image.open(tmp_path / "sheet.png")
    cell = sheet.width // 4
    cloth = Image.new("RGB", sheet.size, sheet.getpixel((cell - 1, 0)))
    shadow = ImageChops.difference(sheet, cloth)
    origin_x, floor = 300, 580

    def end_of_box(picture):
        left = picture * cell + origin_x
        return shadow.crop((left + 170, floor - 250, left + 220, floor - 190)).getbbox()

    wind_up, strike = 0, 1
    assert end_of_box(wind_up) is None
    assert end_of_box(strike) is not None


def test_a_mistyped_name_gets_a_message(tmp_path):
    result = contact_sheet("crane", tmp_path / "sheet.png", "--only", "pnuch")
    assert result.returncode == 2
    assert "nearest is 'punch'" in result.stderr


def test_it_replaces_only_an_earlier_contact_sheet_unless_it_is_forced(tmp_path):
    Image.new("RGBA", (9, 9)).save(sheet := tmp_path / "sheet.png")
    painted, command = sheet.read_bytes(), ("crane", sheet, "--only", "punch")
    refused = contact_sheet(*command)
    assert refused.returncode == 2 and "--force" in refused.stderr and sheet.read_bytes() == painted
    assert contact_sheet(*command, "--force").returncode == contact_sheet(*command).returncode == 0
    assert sheet.read_bytes() != painted
