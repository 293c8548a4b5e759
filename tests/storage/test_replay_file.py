import gzip
import json
import tracemalloc
from random import Random

import pytest

from game.fight.record import InputRecord
from game.storage.replay import RecordRun, records_of, runs_of
from game.storage.replay_file import (
    SIZE_LIMIT,
    UNPACKED_LIMIT,
    encode_replay,
    read_replay,
    read_summary,
)
from input_core.files.reading import BadFile, NewerFile
from tests.flow.replays.matches import any_record, random_replay

HEADING = b"Lantern Duel replay 3\n"


@pytest.fixture
def data():
    return encode_replay(random_replay()[0])


@pytest.fixture
def read(tmp_path):
    def read(data, reader=read_replay):
        (path := tmp_path / "a.replay").write_bytes(data)
        return reader(path)

    return read


def parts(data):
    return [json.loads(line) for line in gzip.decompress(data.removeprefix(HEADING)).splitlines()]


def edited(data, path, value):
    place = whole = parts(data)
    for key in path[:-1]:
        place = place[key]
    place[path[-1]] = value
    return HEADING + gzip.compress("\n".join(map(json.dumps, whole)).encode())


def test_what_is_saved_comes_back(read, data):
    assert read(data) == random_replay()[0]
    assert read(data, read_summary) == random_replay()[0].summary


def test_runs_hold_every_field_of_a_record():
    assert RecordRun._fields[1:] == InputRecord._fields
    records = [any_record(Random(number // 3)) for number in range(9)]
    assert [run.ticks for run in runs_of(records)] == [3, 3, 3]
    assert records_of(runs_of(records)) == records


def test_defaults_are_written_out_so_that_changing_one_changes_no_replay(data):
    setup = parts(data)[1]["setup"]
    assert setup["windows"]["chord"] == 3
    assert setup["fighters"][0]["moves"]["punch"]["hits"][0]["freeze"] == 10


@pytest.mark.slow
def test_a_minute_takes_under_50_kb_though_all_input_changes_every_few_ticks():
    assert len(encode_replay(random_replay(3600, patience=3)[0])) < 50_000


def test_a_file_cut_anywhere_is_called_cut(read, data):
    for length in (*range(40), *range(40, len(data), 211), *range(len(data) - 10, len(data))):
        with pytest.raises(BadFile, match=r"a\.replay: the replay is cut short"):
            read(data[:length])


def test_one_wrong_bit_is_noticed(read, data):
    for place in range(len(HEADING) + 10, len(data), 53):  # gzip's own first 10 hold a date
        broken = data[:place] + bytes([data[place] ^ 16]) + data[place + 1 :]
        with pytest.raises(BadFile, match=r"is (damaged|cut short)"):
            read(broken, read_summary)


@pytest.mark.parametrize(
    "other", [b"hello\n", b"\x89PNG\r\n", b"\x80\x04K\x01.", gzip.compress(b"", mtime=0)]
)
def test_another_kind_of_file_is_named_as_such(read, other):
    with pytest.raises(BadFile, match="not a Lantern Duel replay"):
        read(other)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "gone.replay", tmp_path):
        with pytest.raises(BadFile, match=path.name):
            read_replay(path)


def test_a_newer_version_is_not_called_damaged(read):
    with pytest.raises(NewerFile, match="version 4 needs a newer game"):
        read(b"Lantern Duel replay 4\nanything")


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ((0, "ticks"), 399, "400 ticks of input, not 399"),
        ((0, "ticks"), 10**9, "ticks"),
        ((0, "played"), "2026-01-01T10:00:00", "timezone"),
        ((1, "runs", 1, 0, 0), 10**12, r"runs\[1\]\[0\]\[0\]"),
        ((1, "runs", 0, 0, 1), 0, r"runs\[0\]\[0\]\[1\]"),
        ((1, "runs", 0, 0, 7), float("nan"), "malformed"),
        ((1, "changes"), [[5, "restore"]], "changes"),
        ((1, "hashes"), {}, "hashes do not end"),
        ((1, "setup", "fighters", 0, "name"), "../crane", "name"),
        ((1, "setup", "fighters", 0, "moves"), {}, "every fighter needs"),
        ((1, "setup", "props_at_feet"), [["peach", 0]] * 1000, "props_at_feet"),
        ((1, "surprise"), 1, "surprise"),
    ],
)
def test_an_impossible_value_is_refused_by_name(read, data, path, value, cause):
    with pytest.raises(BadFile, match=f"damaged: .*{cause}"):
        read(edited(data, path, value))


@pytest.mark.parametrize("text", [b"", b"[" * 100_000, b'{"fighters": ["\xff", ""]}', b"{}\n{}"])
def test_nonsense_in_sound_packing_is_called_damaged(read, text):
    with pytest.raises(BadFile, match="damaged"):
        read(HEADING + gzip.compress(text))


def test_a_file_past_the_limit_is_refused(read):
    with pytest.raises(BadFile, match="limit of 2,000,000 bytes"):
        read(HEADING + bytes(SIZE_LIMIT))


def test_unpacking_stops_at_its_limit(read):
    small = HEADING + gzip.compress(bytes(UNPACKED_LIMIT // 10)) * 1000
    tracemalloc.start()
    try:
        with pytest.raises(BadFile, match="limit of 10,000,000 bytes when unpacked"):
            read(small)
        assert tracemalloc.get_traced_memory()[1] < 3 * UNPACKED_LIMIT
    finally:
        tracemalloc.stop()
