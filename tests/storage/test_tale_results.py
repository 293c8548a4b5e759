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
        ("version = 1\n[[best]]\nfighter = 'o", "not valid TOML"),
        ("version = 1\nbest = 3", "expected tables like [[best]]"),
    ],
)
def test_a_damaged_file_is_reported_and_kept_aside(tmp_path, content, cause):
    (tmp_path / "tale.toml").write_text(content)
    home = Home(tmp_path)
    assert home.load(RESULTS_FILE) == {}
    assert cause in home.errors[0]
    home.save(RESULTS_FILE, best_of(QUICK))
    assert (tmp_path / "tale.damaged-1.toml").read_text() == content


def written(result):
    fields = 'fighter = "{0.fighter}"\nlevel = "{0.level}"\ncontinues = {0.continues}\n'
    return f"[[best]]\n{fields.format(result)}seconds = {result.seconds}\n"


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("[[best]]\nfighter = 'ox'\n", "result 2: field 'level': is missing"),
        (written(Result("ox", "easy", 0, -1)), "result 2: field 'seconds': must be a whole number"),
        ("[bset]\nfighter = 'ox'\n", "the nearest is 'best'"),
    ],
    ids=range(3),
)
def test_one_mistake_costs_no_other_result_and_stays_in_the_file(tmp_path, lines, cause):
    file, home = tmp_path / "tale.toml", Home(tmp_path)
    file.write_text(f"version = 1\n{written(SLOW)}{lines}{written(OTHER)}")
    assert home.load(RESULTS_FILE) == best_of(SLOW, OTHER)
    home.save(RESULTS_FILE, best_of(QUICK))
    [error] = home.errors
    assert cause in error and lines in file.read_text() and "400" not in file.read_text()
    assert home.load(RESULTS_FILE) == best_of(QUICK, OTHER)


def test_a_result_keeps_a_field_that_a_later_release_gave_it(tmp_path):
    file, home = tmp_path / "tale.toml", Home(tmp_path)
    file.write_text(later := f"version = 1\n{written(OTHER)}score = 9\n")
    home.save(RESULTS_FILE, best_of(QUICK))
    assert file.read_text().startswith(later)
    assert home.load(RESULTS_FILE) == best_of(QUICK, OTHER)


def test_a_result_is_added_to_a_list_in_braces(tmp_path):
    typed = "version = 1\nbest = [{fighter='ox', level='easy', continues=0, seconds=400}]"
    (tmp_path / "tale.toml").write_text(typed)
    (home := Home(tmp_path)).save(RESULTS_FILE, best_of(QUICK, OTHER))
    assert (home.load(RESULTS_FILE), home.errors) == (best_of(QUICK, OTHER), [])
