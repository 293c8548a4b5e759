from contextlib import closing

from game.view.unpacking import Unpacker


def test_a_sheet_that_was_needed_early_is_not_unpacked_again():
    with closing(Unpacker()) as unpacker:
        unpacker.sheet("river.png")
        unpacker.work_ahead()
        unpacker.costume("crane", 0)  # it waits its turn behind the sheets
        assert "mountain.png" in unpacker._sheets and "river.png" not in unpacker._sheets
