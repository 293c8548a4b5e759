"""No command writes over a file that it did not make, unless it is told to."""

from pathlib import Path

import pytest
from PIL import Image

from game.cli import main
from game.scripting.parse.script import load_script
from game.scripting.record.session import recorded_game
from game.scripting.search import exploring
from game.scripting.search.faults import Fault
from game.storage.outputs import may_replace, write_output
from game.view import screenshot, window
from input_core import Recording
from input_core.files.reading import BadFile

PICTURE = Image.new("RGB", (4, 4), "red")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("content", [PICTURE, b"end 5\n"], ids=["picture", "script"])
def test_an_output_is_its_makers_until_any_byte_of_it_changes(content):
    write_output(path := Path("out"), content, "one")
    assert may_replace(path, "one") and not may_replace(path, "two")
    data = path.read_bytes()
    changed = (data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in range(len(data)))
    for edited in (data + b"\n", b"# mine\n" + data, *changed):
        path.write_bytes(edited)
        assert not may_replace(path, "one")


def test_a_stamped_picture_is_a_sound_png():
    write_output(Path("out.png"), PICTURE, "one")
    with Image.open("out.png") as picture:
        picture.verify()
    with Image.open("out.png") as picture:
        assert picture.tobytes() == PICTURE.tobytes() and "one" in picture.text["Comment"]


def test_an_empty_file_has_nothing_to_lose():
    (path := Path("out")).touch()
    assert may_replace(path, "one")


def test_a_screenshot_replaces_only_a_screenshot(monkeypatch, capsys):
    for name in ("__init__", "follow"):  # they need OpenGL
        monkeypatch.setattr(screenshot.Renderer, name, lambda *_: None)
    monkeypatch.setattr(screenshot.Renderer, "picture", lambda _: PICTURE)
    Path("a.script").write_text("end 5")
    Image.new("RGBA", (9, 9)).save(sheet := Path("sheet.png"))
    painted = sheet.read_bytes()
    command = ["run", "a.script", "--screenshot", "1", "new.png", "--screenshot", "2", "sheet.png"]
    assert main(command) == 2 and "--force" in capsys.readouterr().err
    assert sheet.read_bytes() == painted and not Path("new.png").exists()
    assert [main([*command, "--force"]), main(command)] == [0, 0]
    assert sheet.read_bytes() != painted


def test_a_recording_replaces_only_one_that_nobody_has_edited(monkeypatch, capsys):
    games = []
    monkeypatch.setattr(window, "play", games.append)
    path, command = Path("bug.script"), ["--record", "bug.script"]
    assert [main(command), main(command)] == [0, 0]
    path.write_text(edited := path.read_text().replace("end 0", "end 9"))
    assert main(command) == 2 and "--force" in capsys.readouterr().err
    assert path.read_text() == edited and len(games) == 2, "it is refused before play"
    assert main([*command, "--force"]) == 0 and load_script(path).end == 0


def test_a_file_that_is_written_during_play_is_kept_and_so_is_the_recording(home):
    with pytest.raises(BadFile, match="is saved as"), recorded_game(home, path := Path("a.script")):
        path.write_text("mine")
    [kept] = (home / "reports").iterdir()
    assert path.read_text() == "mine" and load_script(kept).setup.start == "title"


def test_exploring_again_leaves_an_edited_script_and_takes_another_name(monkeypatch):
    fault = Fault(**dict.fromkeys(Fault._fields, "planted"))
    found = exploring.Result(5, Recording((), 0), {}, fault)
    monkeypatch.setattr(exploring, "play", lambda task: found)
    monkeypatch.setattr(exploring, "shrink_script", lambda *_: "end 5")

    def explore():
        exploring.explore(1e-9, 5, 1, Path())
        return sorted(path.name for path in Path().glob("*.script"))

    assert explore() == explore() == ["explored-5.script"]
    Path("explored-5.script").write_text("mine")
    assert explore() == explore() == ["explored-5-2.script", "explored-5.script"]
    assert Path("explored-5.script").read_text() == "mine"
