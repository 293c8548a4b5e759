from pathlib import Path

import pytest

import input_core as ic
from input_core import Key, Pad
from tests.input_core.vocabulary import CANCELED, STARTED

GOLDEN = Path(__file__).parents[1] / "golden" / "controls-1.toml"
TEXT = """version = 1
[actions]
jump = {}
walk = { type = "axis_1d" }
[contexts.play]
jump = "space"
walk = "a/d"
"""


class Double(ic.Modifier):
    def __init__(self, times=2):
        self.times = times

    def modify(self, value, seconds):
        return value[0] * self.times, 0.0, 0.0


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "controls.toml").write_text(TEXT)
    return path


@pytest.fixture
def file(rig, path):
    file = ic.ControlsFile(path, classes=[Double])
    rig.use(file.contexts["play"])
    return file


def test_every_form_of_the_first_version_loads_and_works(rig):
    file = ic.ControlsFile(GOLDEN)
    for each in file.contexts.values():
        rig.use(each)
    rig.do("236P", {"P": Pad.WEST})
    rig.step(20)
    rig.pad.move(Pad.RIGHT_TRIGGER, 0.25)
    rig.press(Key.F, Key.W, Key.LEFT_CTRL)
    rig.press(Key.S)
    rig.move(Pad.RIGHT_STICK, 0.75, 0)
    fired = {name: rig.when(action, STARTED) for name, action in file.actions.items()}
    assert [fired[name] for name in ("fireball", "jab", "save")] == [[4], [7], [28]]
    assert rig.when(file.actions["throw"]) == [27]
    assert (rig[file.actions["move"]].y, rig[file.actions["look"]].x) == (1, -0.5)


def test_a_file_may_be_typed_and_saved_in_any_usual_way(rig, path):
    text = TEXT.replace('"space"', '{ Controls = " Space ", Triggers = "hold_and_release" }')
    text = text.replace('"hold_and_release"', '{ Use = "hold-and-release", Seconds = 0 }')
    path.write_bytes(text.replace("version", "Version").replace("\n", "\r\n").encode("utf-8-sig"))
    file = ic.ControlsFile(path)
    rig.use(file.contexts["play"])
    rig.tap(Key.SPACE)
    assert rig.when(file.actions["jump"]) == [1]


def test_a_reload_keeps_the_objects_and_leaves_nothing_stuck(rig, file, path):
    jump, walk = file.actions["jump"], file.actions["walk"]
    rig.press(Key.SPACE, Key.D)
    assert not file.reload(rig.system)
    doubled = '"axis_1d", modifiers = [{ use = "Double", times = 3 }]'
    path.write_text(TEXT.replace('"space"', '"j"').replace('"axis_1d"', doubled))
    assert file.reload(rig.system)
    rig.step()
    rig.expect(jump, CANCELED)
    assert rig[walk].x == 3
    rig.release(Key.SPACE, Key.D)
    rig.press(Key.J)
    assert rig[jump].pressed and rig[walk].x == 0


def test_what_a_reload_leaves_out_stops(rig, file, path):
    rig.press(Key.SPACE)
    path.write_text("version = 1")
    file.reload(rig.system)
    rig.step()
    rig.expect(file.actions["jump"], CANCELED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"space"', '"spcae"', "field 'contexts.play.jump': .*the nearest is 'space'"),
        ('jump = "', 'jmup = "', "field 'contexts.play.jmup': .*the nearest is 'jump'"),
        ('"space"', '"left_stick"', "field 'contexts.play.jump': left_stick is a stick"),
        ('"space"', "[]", "mapped to no control"),
        ('"space"', '{ control = "j" }', "the nearest is 'controls'"),
        ('"space"', '{ controls = "j", passes = "no" }', "true or false, not 'no'"),
        ("{}", '{ triggers = ["Hlod"] }', "field 'actions.jump': .*the nearest is 'Hold'"),
        ("{}", '{ triggers = ["DeadZone"] }', "no trigger is called 'DeadZone'"),
        ("{}", '{ triggers = ["Hold"] }', "Hold: missing .*'seconds'"),
        ("{}", '{ triggers = [{ use = "Hold", secnds = 1 }] }', "the nearest is 'seconds'"),
        ("{}", '{ triggers = [{ use = "Hold", seconds = "1" }] }', "expected a number"),
        ("{}", '{ triggers = [{ use = "Hold", seconds = -1 }] }', "0 or more"),
        ("{}", '{ triggers = [{ use = "Chorded", action = "jump" }] }', "needs itself"),
        ("{}", '{ triggers = [{ use = "Gesture", notation = "2X" }] }', "unknown button 'X'"),
        ("{}", '{ triggers = ["os.system"] }', "no trigger is called 'os.system'"),
        ("{}", "5", "field 'actions.jump': expected a { table }"),
        ('"axis_1d"', '"axis_1"', "field 'actions.walk': .*the nearest is 'axis_1d'"),
        ("[actions]", "[action]", "the nearest is 'actions'"),
        ("version = 1", "version = 2", "needs a newer"),
        ('"a/d"', "a/d", "line 7"),
        ('"a/d"', '"a/d"\n[Contexts.menu]', "'contexts' is there twice, once as 'Contexts'"),
        ('"space"', '{ controls = "j", Controls = "k" }', "'controls' is there twice"),
        ("{}", '{ triggers = [{ use = "Down", Use = "Pressed" }] }', "'use' is there twice"),
        pytest.param("{}", "{}\n" + "a." * 16_000 + "b = 1", "line 4 .* far too long", id="key"),
    ],
)
def test_a_mistake_is_told_once_and_the_old_controls_stay(rig, file, path, old, new, message):
    rig.press(Key.SPACE)
    path.write_text(TEXT.replace(old, new))
    with pytest.raises(ic.MappingError, match=f"controls.toml: .*{message}"):
        file.reload(rig.system)
    assert not file.reload(rig.system)
    rig.step()
    assert rig.when(file.actions["jump"]) == [0, 1]


def test_a_file_that_does_not_fit_a_players_bindings_is_refused_too(rig, file, path):
    rig.player.bindings = ic.Bindings({"jump": "left_stick"})
    path.write_text(TEXT.replace('"space"', '{ slot = "jump" }'))
    with pytest.raises(ic.MappingError, match="is a stick"):
        file.reload(rig.system)
    rig.press(Key.SPACE)
    assert rig[file.actions["jump"]].pressed


def test_a_file_that_has_gone_is_told_once(rig, file, path):
    path.unlink()
    with pytest.raises(ic.MappingError, match=r"controls\.toml"):
        file.reload(rig.system)
    assert not file.reload(rig.system)


def test_pasted_no_break_spaces_are_spaces(path):
    path.write_text("version = 1\n[actions]\njump = {}".replace(" ", "\xa0"), encoding="utf-8")
    assert list(ic.ControlsFile(path).actions) == ["jump"]


def test_plain_mappings_are_not_searched_for_a_cycle_one_by_one(path, monkeypatch):
    names = [f"a{number}" for number in range(50)]
    lines = [f"actions.{name} = {{}}\ncontexts.play.{name} = 'x'" for name in names]
    path.write_text("\n".join(["version = 1", *lines]))
    monkeypatch.setattr("input_core.actions.context.in_order", (searches := []).append)
    assert list(ic.ControlsFile(path).actions) == names and searches == []
