import tomllib
from pathlib import Path

from game.storage.settings_file import read_settings


def test_settings_of_version_1_open_whole():
    assert (
        dict(read_settings(Path(__file__).with_name("settings-1.toml")).items()).items()
        >= {
            "keyboard": "azerty",
            "props": False,
            "sound_volume": 50,
            "music_volume": 0,
            "full_screen": True,
            "less_shake_and_flash": True,
            "p1.preset": "fightstick",
            "p1.invert_right_stick": True,
            "p1.dead_zone": 0.35,
            "p1.rumble": 40,
            "p1.hold_to_mash": True,
            "p1.socd": "last",
            "p1.pad.use": "left_trigger",
            "p2.preset": "southpaw",
            "p2.socd": "up",
            "keys2.punch": "num_1",
            "joysticks.03000000790000000600000010010000": (
                "dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,a:b0"
            ),
        }.items()
    )


def test_the_settings_of_a_match_open_whole():
    settings = read_settings(Path(__file__).with_name("settings-1-with-match.toml"))
    assert (settings.rounds_to_win, settings.round_seconds, settings.cpu_level) == (3, None, "hard")


def test_every_name_of_release_1_1_opens_with_its_value():
    def flat(table, above=""):
        for key, value in table.items():
            yield from (
                flat(value, f"{above}{key}.") if isinstance(value, dict) else [(above + key, value)]
            )

    path = Path(__file__).with_name("settings-1-every-name.toml")
    written = dict(flat(tomllib.loads(path.read_text())))
    del written["version"]
    assert read_settings(path).by_name().items() >= written.items()
