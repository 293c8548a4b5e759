import pytest

from game.storage.home import Home
from game.storage.tale.results import RESULTS_FILE, Result, best_of

SLOW, QUICK = Result("ox", "easy", 0, 400), Result("ox", "easy", 0, 300)
CONTINUED, OTHER = Result("ox", "easy", 1, 100), Result("heron", "hard", 3, 900)


def test_fewer_continues_win_and_then_the_shorter_time():
    assert [*best_of(CONTINUED, QUICK, SLOW).values()] == [QUICK]


def test_saving_keeps_the_best_of_what_another_game_saved(tmp_path):
    Home(tmp_path).save(RESULTS_FILE, best_of(QUICK, OTHER))
    Home(tmp_path).save(RESULTS_FILE, best_of(SLOW))
    assert Home(tmp_path).load(RESULTS_FILE) == best_of(QUICK, OTHER)


def test_a_file_saved_by_another_editor_reads_the_same(tmp_path):
    typed = "version=1\r\nBest=[{fighter='Ox ',level='EASY',continues=0,seconds=300}]"
    (tmp_path / "tale.toml").write_text(typed, "utf-8-sig")
    assert Home(tmp_path).load(RESULTS_FILE) == best_of(QUICK)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("version = 1\n[[best]]\nfighter = 'ox'", "'best[0].level': is missing"),
        ("version = 1\nbset = []", "the nearest is 'best'"),
        ("version = 1\n[[best]]\nseconds = -1", "must be a whole number"),
    ],
)
def test_a_damaged_file_is_reported_and_kept_aside(tmp_path, content, cause):
    (tmp_path / "tale.toml").write_text(content)
    home = Home(tmp_path)
    assert home.load(RESULTS_FILE) == {}
    assert cause in home.errors[0]
    home.save(RESULTS_FILE, best_of(QUICK))
    assert (tmp_path / "tale.damaged-1.toml").read_text() == content
