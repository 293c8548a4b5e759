from pathlib import Path

from game.storage.tale.results import Result, read_results


def test_the_first_format_of_the_tales_results_opens_whole():
    assert [*read_results(Path(__file__).with_name("tale-1.toml")).values()] == [
        Result("crane", "easy", 0, 312),
        Result("heron", "hard", 4, 731),
    ]
