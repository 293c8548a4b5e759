"""One mistake in the settings file costs that setting alone, and stays there to be corrected."""

import pytest

from game.storage.home import Home
from game.storage.settings import Settings
from game.storage.settings_file import SETTINGS_FILE

TEXT = """\
version = 1
music_volume = 30
clock = "off"

[p1]
preset = "fightstick"
rumble = 40

[p2.pad]
punch = "left_trigger"
"""
MEANT = {
    "music_volume": 30,
    "clock": "off",
    "p1.preset": "fightstick",
    "p1.rumble": 40,
    "p2.pad.punch": "left_trigger",
}
# What is replaced, by what, the setting that it costs, and what the player is told.
WRONG_VALUES = [
    ("= 30", "= nan", "music_volume", "'music_volume' is a number from 0 to 100"),
    ("= 30", "= [30]", "music_volume", "'music_volume' is a number from 0 to 100"),
    ("= 30", "= 3O", "music_volume", "line 2 is not valid TOML"),
    ("= 30", ": 30", "music_volume", "line 2 is not valid TOML"),
    ("= 30", "= [30", "music_volume", "line 2 is not valid TOML"),
    ('"off"', "'off", "clock", "line 3 is not valid TOML"),
    ('"off"', "\u201coff\u201d", "clock", "line 3 is not valid TOML"),
    ('"fightstick"', "fightstick", "p1.preset", "line 6 is not valid TOML (Invalid value)"),
    ("fightstick", "fightstik", "p1.preset", "the nearest is 'fightstick'"),
    ("left_trigger", "left_triger", "p2.pad.punch", "the nearest is 'left_trigger'"),
    ('trigger"', "trigger", "p2.pad.punch", "line 10 is not valid TOML"),
]
OTHERS = [
    ("music_", "musik_", "music_volume", "the nearest is 'music_volume'"),
    ("version = 1", "# mine", "", "begin the file with `version = 1`"),
    ("rumble = 40", "rumble = 40\nrumble = 50", "", "line 8 is not valid TOML (Cannot overwrite"),
    ("rumble = 40", "Rumble = 50\nrumble = 40", "", "'p1.rumble': it is there twice"),
    ('trigger"', 'trigger"\nuse = "left_trigger"', "", "is also bound to 'p2.pad.punch'"),
    ("[p1]", "[p1", "p1.", "the lines under it are not read"),
    ("[p1]", "p1]", "p1.", "the lines under it are not read"),
    ("[p1]", "p1 = {", "p1.", "the lines under it are not read"),
    ('trigger"', 'trigger"\n[p1]\nsocd = "up"', "", "line 11 is not valid TOML (Cannot declare"),
    ("= 30", "= 30\n" + "a." * 99 + "b = 1", "", "line 3 is not valid TOML (far too long)"),
    # As a later release might write it.
    ("= 30", '= 30\nlanguages = [\n  "en",\n]', "", "no setting is called 'languages'"),
    ('trigger"', 'trigger"\n[p3.pad.feel]\ncurve = 2', "", "no setting is called 'p3.pad.feel'"),
]


def settings_without(lost):
    settings = Settings()
    for name, value in MEANT.items():
        if not (lost and name.startswith(lost)):
            settings = settings.changed(name, value)
    return settings


def load(folder):
    home = Home(folder)
    return home, home.load(SETTINGS_FILE)


@pytest.mark.parametrize(("old", "new", "lost", "cause"), WRONG_VALUES + OTHERS)
def test_the_rest_is_used_and_a_save_keeps_every_line(tmp_path, old, new, lost, cause):
    (file := tmp_path / "settings.toml").write_text(typed := TEXT.replace(old, new), "utf-8")
    home, settings = load(tmp_path)
    assert settings == settings_without(lost)
    for change in [("props", False), ("p1.hold_to_mash", True), ("keyboard", "azerty")]:
        home.save(SETTINGS_FILE, settings := settings.changed(*change))
    [error] = home.errors
    assert error.startswith(str(file)) and cause in error and "damaged" not in error
    saved = iter(file.read_text("utf-8").splitlines())
    assert all(line in saved for line in typed.splitlines()), "each is there, and in its order"
    assert load(tmp_path)[1] == settings and list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(("old", "new", "lost", "_"), WRONG_VALUES)
def test_changing_that_very_setting_replaces_the_mistake(tmp_path, old, new, lost, _):
    (tmp_path / "settings.toml").write_text(TEXT.replace(old, new), "utf-8")
    home, settings = load(tmp_path)
    home.save(SETTINGS_FILE, settings.changed(lost, MEANT[lost]))
    home, settings = load(tmp_path)
    assert (settings, home.errors) == (settings_without(""), [])


def test_a_new_preset_leaves_a_mistyped_binding_in_the_file(tmp_path):
    (file := tmp_path / "settings.toml").write_text(TEXT.replace('punch = "left', 'kick = "lft'))
    home, settings = load(tmp_path)
    home.save(SETTINGS_FILE, settings.changed("p2.preset", "fightstick"))
    assert "lft_trigger" in file.read_text() and "fightstick" in load(tmp_path)[1].p2.preset


def test_each_of_several_mistakes_is_reported(tmp_path):
    typed = TEXT.replace("30", "3O").replace('"off"', "off").replace("40", "400")
    (tmp_path / "settings.toml").write_text(typed)
    home, settings = load(tmp_path)
    for error, place in zip(home.errors, ["line 2", "line 3", "p1.rumble"], strict=True):
        assert place in error
    assert settings.p1.preset == "fightstick"
