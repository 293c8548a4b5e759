"""However the settings file is laid out, a save makes the player's change and no other."""

import re
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st

from game.storage.home import Home
from game.storage.settings import ALLOWED, Settings
from game.storage.settings_file import SETTINGS_FILE, read_settings
from input_core.files.reading import BadFile
from tests.storage.layouts import layouts

# Few names and few controls, so that changes often meet entries and bindings often collide.
BUTTONS, KEYS = ["left_trigger", "south", "north", "west"], ["num_1", "f", "k", "m"]
VALUES = {
    "music_volume": [0, 30, 60],
    "props": [False, True],
    "keyboard": ["azerty", "qwerty"],
    "rumble": [30, 100],
    "preset": ["fightstick", "azerty"],
    "p1.rumble": [30, 100],
    "p1.dead_zone": [0.35, 0.2],
    "p1.preset": ["fightstick", "standard", "azerty"],
    "p2.preset": ["southpaw", "fightstick"],
    **dict.fromkeys(["p1.pad.punch", "p1.pad.kick", "p1.pad.use", "p2.pad.punch"], BUTTONS),
    **dict.fromkeys(["keys1.punch", "keys2.punch", "keys2.special"], KEYS),
    **{f"joysticks.{digit * 32}": ["a:b0", "a:b1,b:b2"] for digit in "0a"},
}
ENTRIES = st.sampled_from([(name, value) for name in VALUES for value in VALUES[name]])
CHANGES = st.lists(ENTRIES | st.sampled_from(["reset", "forget"]), min_size=1, max_size=4)
TWO_KEYBOARDS = 'version = 1\nkeyboard = "qwerty"\np1.preset = "azerty"'
EXAMPLES = pytest.mark.parametrize("examples", [60, pytest.param(600, marks=pytest.mark.slow)])


def nested(entries):
    document = {"version": 1}
    for name, value in entries:
        table = document
        for key in name.split(".")[:-1]:
            table = table.setdefault(key, {})
        table[name.split(".")[-1]] = value
    return document


FILES = st.lists(ENTRIES, max_size=9).map(nested).flatmap(layouts)


def trying(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def typed(file, text):
    file.write_bytes(text.encode())
    try:
        return read_settings(file)
    except BadFile as error:
        assume("is also bound to" not in str(error))
        raise


def changed(chosen, change):
    if change == "reset":
        return Settings(joysticks=chosen.joysticks)
    if change == "forget":
        return replace(chosen, joysticks={})
    return chosen.changed(*change)


@EXAMPLES
def test_every_save_reads_back_and_leaves_the_rest_as_it_was_typed(tmp_path, examples):
    file = tmp_path / "settings.toml"

    @trying(examples)
    @given(FILES, CHANGES)
    @example('version = 1\np1 = {pad.use = "west", rumble = 30, pad.up = "back"}', ["reset"])
    @example(TWO_KEYBOARDS, [("props", False), ("p1.preset", "fightstick")])
    @example(TWO_KEYBOARDS, [("keyboard", "qwerty")])
    @example(TWO_KEYBOARDS + '\npreset = "southpaw"', [("p1.preset", "standard")])
    def check(text, changes):
        typed(file, text)
        home = Home(tmp_path)
        chosen = home.load(SETTINGS_FILE)
        for change in changes:
            old, before = file.read_bytes().decode(), chosen.by_name()
            home.save(SETTINGS_FILE, chosen := changed(chosen, change))
            assert (home.errors, read_settings(file)) == ([], chosen)
            new = file.read_bytes().decode()
            touched = {name.split(".")[-1] for name, _ in before.items() ^ chosen.by_name().items()}
            if not touched:
                assert new == old
            if touched & {"keyboard", "preset"}:  # a preset may name the keyboard
                touched |= {"keyboard", "azerty"}
            for line in old.removeprefix("\ufeff").splitlines():
                if "{" not in line and not any(key in line.lower() for key in touched):
                    assert line in new
            assert re.findall(r"# note \d+", new) == re.findall(r"# note \d+", text)
            assert new.startswith("\ufeff") == text.startswith("\ufeff")
            assert new.count("\r\n") == (new.count("\n") if "\r\n" in text else 0)

    check()


@EXAMPLES
def test_a_save_keeps_what_was_edited_while_the_game_was_open(tmp_path, examples):
    file = tmp_path / "settings.toml"

    @trying(examples)
    @given(FILES, FILES, ENTRIES)
    def check(first, second, change):
        typed(file, first)
        home = Home(tmp_path)
        loaded = home.load(SETTINGS_FILE)
        edited = typed(file, second).by_name()
        home.save(SETTINGS_FILE, chosen := changed(loaded, change))
        saved = read_settings(file).by_name()
        mine = dict(chosen.by_name().items() - loaded.by_name().items())
        assert home.errors == []
        new_preset = any(name.endswith(("preset", "keyboard")) for name in mine)
        for name, value in (edited | mine).items():
            is_binding = name not in ALLOWED and not name.startswith("joysticks")
            is_taken = name not in mine and value in mine.values()
            if not (is_binding and (new_preset or is_taken)):
                assert saved[name] == value

    check()
