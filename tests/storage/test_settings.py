"""The settings file: as people edit it, and as things go wrong around it."""

import errno
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.flow.app import App
from game.storage.home import Home
from game.storage.settings import ALLOWED, NAMES, BadSetting, Range, Settings
from game.storage.settings_file import SETTINGS_FILE, SIZE_LIMIT
from input_core import Key, Pad
from tests.storage.disks import forbidding, refusing

EDITED = """\
version = 1
music_volume = 30  # the neighbours

[p1.pad]
punch = "left_trigger"

[p1]
preset = "fightstick"
"""


@pytest.fixture
def file(home):
    home.mkdir()
    (home / "settings.toml").write_text(EDITED)
    return home / "settings.toml"


def launch(file):
    app = App(Home(file.parent))
    app.tick()
    return app


def notices(app):
    app.tick()
    return " ".join(notice.text for notice in app.notices)


def test_with_no_file_the_game_just_runs_and_writes_none(home):
    app = launch(home / "settings.toml")
    assert (app.settings, notices(app), home.exists()) == (Settings(), "", False)


def test_a_binding_outranks_its_preset_wherever_it_stands(file):
    pad = launch(file).settings.p1.pad
    assert (pad["punch"], pad["kick"]) == (Pad.LEFT_TRIGGER, Pad.NORTH)


def test_saving_keeps_a_players_comments(file):
    launch(file).change_setting("music_volume", 40)
    assert "music_volume = 40  # the neighbours" in file.read_text()


@pytest.mark.parametrize(
    "typed",
    [
        "\ufeff" + EDITED,
        EDITED.replace("\n", "\r\n"),
        EDITED.replace("fightstick", " FightStick").replace("p1", "P1"),
        EDITED.replace("30", '"30"'),
        EDITED.replace("30", "30.0"),
        EDITED.replace("version", "Version"),
        'version = 1\nmusic_volume = 30\np1 = {preset = "fightstick", pad.punch = "left_trigger"}',
    ],
)
def test_how_it_is_typed_makes_no_difference_even_after_a_save(file, typed):
    clean = launch(file).settings
    file.write_bytes(typed.encode())
    app = launch(file)
    assert (app.settings, notices(app)) == (clean, "")
    app.change_setting("p1.pad.use", "back")
    assert launch(file).settings == clean.changed("p1.pad.use", "back")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\0" * 100, "version = 1"),
        (EDITED + "rumble = 1\n" * 30, "not valid TOML"),
        (EDITED + "#" * SIZE_LIMIT, "larger than the limit"),
    ],
    ids=range(3),
)
def test_a_broken_file_is_reported_and_kept(file, content, cause):
    file.write_text(content)
    app = launch(file)
    assert app.settings == Settings()
    assert str(file) in notices(app) and cause in notices(app)
    assert file.read_text() == content
    app.change_setting("props", False)
    assert file.with_stem("settings.damaged-1").read_text() == content
    assert launch(file).settings == app.settings


def test_a_newer_file_is_never_overwritten(file):
    file.write_text(newer := EDITED.replace("version = 1", "version = 2"))
    app = launch(file)
    app.change_setting("props", False)
    assert not app.settings.props
    assert "needs a newer game" in notices(app)
    assert [each.read_text() for each in file.parent.iterdir()] == [newer]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_full_disk_or_a_read_only_folder_loses_nothing(file, code):
    app = launch(file)
    with refusing(code):
        app.change_setting("props", False)
    assert not app.settings.props
    assert os.strerror(code) in notices(app)
    assert [each.read_text() for each in file.parent.iterdir()] == [EDITED]


def test_a_change_that_could_not_be_saved_goes_with_the_next(file):
    app = launch(file)
    with refusing(errno.ENOSPC):
        app.change_setting("props", False)
    app.change_setting("p1.rumble", 50)
    assert launch(file).settings == app.settings


def test_a_file_that_is_mended_while_the_game_is_open_survives_a_save(file):
    clean = launch(file).settings
    file.write_text(EDITED.replace("30", "3O"))
    app = launch(file)
    file.write_text(EDITED)
    app.change_setting("p1.rumble", 50)
    app.change_setting("p1.rumble", 40)
    assert file.read_text() == EDITED + "rumble = 40\n"
    assert launch(file).settings == clean.changed("p1.rumble", 40)


def test_two_games_keep_each_others_changes(home):
    file = home / "settings.toml"
    first, second = launch(file), launch(file)
    changes = [("keys2.punch", "num_1"), ("props", False), ("p1.rumble", 0), ("keys2.kick", "j")]
    expected = Settings()
    for app, change in zip([first, second] * 2, changes, strict=True):
        app.change_setting(*change)
        expected = expected.changed(*change)
    assert launch(file).settings == expected


def test_a_new_preset_drops_the_bindings_that_the_player_saw_and_no_others(file):
    app = launch(file)
    launch(file).change_setting("p1.pad.taunt", "left_stick_click")
    app.change_setting("p1.preset", "southpaw")
    pad = launch(file).settings.p1.pad
    assert (pad["punch"], pad["taunt"]) == (Pad.WEST, Pad.LEFT_CLICK)
    assert pad["move_stick"] is Pad.RIGHT_STICK


def test_a_binding_made_in_the_game_takes_its_control_from_one_made_meanwhile(file):
    app = launch(file)
    launch(file).change_setting("p1.pad.taunt", "left_stick_click")
    app.change_setting("p1.pad.pause", "left_stick_click")
    pad = launch(file).settings.p1.pad
    assert (pad["pause"], pad["taunt"]) == (Pad.LEFT_CLICK, Pad.START)


@pytest.mark.parametrize("line", ["p1.rumble = 30\n", 'p2.pad.punch = "left_trigger"'])
def test_a_file_of_dotted_keys_is_still_readable_after_saves(file, line):
    file.write_text("version = 1\n" + line)
    app = launch(file)
    for change in [("p1.pad.kick", "left_trigger"), ("p1.socd", "up"), ("keyboard", "azerty")]:
        app.change_setting(*change)
        assert (launch(file).settings, notices(app)) == (app.settings, "")


def test_a_save_that_would_pass_the_limit_is_not_made(file):
    full = "version = 1\n".ljust(SIZE_LIMIT, "#")
    file.write_bytes(full.encode())
    app = launch(file)
    app.change_setting("p1.rumble", 50)
    assert "could not be read back" in notices(app)
    assert file.read_text() == full


def test_a_file_that_may_not_be_read_is_left_alone(file):
    with forbidding(file):
        app = launch(file)
        app.change_setting("props", False)
    assert "Not saved" in notices(app) and "damaged" not in notices(app)
    assert [each.read_text() for each in file.parent.iterdir()] == [EDITED]


def test_a_read_only_file_is_left_alone(file):
    file.chmod(0o444)
    app = launch(file)
    app.change_setting("props", False)
    assert "read-only" in notices(app)
    assert file.read_text() == EDITED


def test_a_kill_in_mid_save_loses_nothing(file):
    program = """
import os, sys, pathlib
from input_core.files.writing import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(pathlib.Path(sys.argv[1]), b"version = 1")
"""
    assert subprocess.run([sys.executable, "-c", program, file]).returncode == 9
    assert file.read_text() == EDITED


def values_for(name):
    if name not in ALLOWED:
        return st.sampled_from([each.id for each in (Pad if ".pad." in name else Key)])
    if isinstance(allowed := ALLOWED[name], Range):
        return st.floats(0, allowed.top)
    return st.sampled_from(allowed)


CHANGES = st.sampled_from(NAMES).flatmap(lambda name: st.tuples(st.just(name), values_for(name)))


def test_any_settings_come_back_as_they_were_saved(file):
    @settings(max_examples=25, derandomize=True, deadline=None, database=None)
    @given(st.lists(CHANGES, min_size=5, max_size=30))
    def save_and_load(changes):
        home, chosen = Home(file.parent), Settings()
        home.load(SETTINGS_FILE)
        for name, value in changes:
            try:
                chosen = chosen.changed(name, value)
            except BadSetting:  # a stick for a button, or a key that menus keep
                continue
        home.save(SETTINGS_FILE, chosen)
        assert (home.load(SETTINGS_FILE), home.errors) == (chosen, [])

    save_and_load()
