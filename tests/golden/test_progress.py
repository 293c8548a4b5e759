import shutil
import tomllib
from pathlib import Path

import pytest

from game.flow.lessons.course import course
from game.storage.home import Home
from game.storage.progress import PROGRESS_FILE, read_progress


def test_the_first_releases_progress_opens_and_still_names_lessons():
    progress = read_progress(Path(__file__).with_name("progress-1.toml"))
    assert len(progress) == 9
    assert progress <= {lesson.name for lesson in course()}


@pytest.mark.parametrize(
    ("name", "count"), [("with-trials", 42), ("long-line", 126), ("over-20000-bytes", 502)]
)
def test_progress_of_any_length_opens_whole_and_can_be_added_to(tmp_path, name, count):
    sample = Path(__file__).with_name(f"progress-1-{name}.toml")
    shutil.copy(sample, tmp_path / "progress.toml")
    home, names = Home(tmp_path), set(tomllib.loads(sample.read_text())["finished"])
    assert home.load(PROGRESS_FILE) == names and len(names) == count
    home.save(PROGRESS_FILE, frozenset({"trial:egret:1"}))
    assert (home.load(PROGRESS_FILE), home.errors) == (names | {"trial:egret:1"}, [])
