import errno
import io
import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from game.cli import main
from game.scripting.monitor import monitor
from game.storage.replay_file import encode_replay, read_replay
from input_core import Family, Plugged
from tests.storage.disks import forbidding

THROW = "distance close\n10 pad1 press west\n12 pad1 press south\nexpect 12 p1 move throw\nend 90"
REPLAY = next((Path(__file__).parent / "golden").glob("*.replay"))


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Returns the status, standard output and standard error."""
    monkeypatch.chdir(tmp_path)
    Path("throw.script").write_text(THROW)
    Path("fails.script").write_text(THROW.replace("expect 12", "expect 13"))
    Path("wrong.script").write_text(THROW.replace("west", "wets"))
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_a_script_that_holds_prints_its_trace(run):
    status, out, err = run("run throw.script")
    assert (status, err) == (0, "throw.script: passed 1 of 1\n")
    assert out.startswith("0 game screen fight\n")
    assert "\n12 p1 move throw\n" in out


def test_json_is_all_that_goes_to_standard_output_even_on_a_failure(run):
    status, out, err = run("run --json fails.script throw.script --explain 12")
    entries = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert {"tick": 12, "who": "p1", "kind": "move", "value": "throw"} in entries
    assert all(isinstance(entry["value"], str) for entry in entries)
    assert "fails.script:4: expect 13 p1 move throw" in err
    assert "pad1 press south" in err


def test_explain_follows_a_press_to_its_move(run):
    lines = [
        line for line in run("run throw.script --explain 12")[1].splitlines() if "expl" in line
    ]
    assert any("south" in line and "'kick'" in line for line in lines)
    assert any("pressed kick" in line and "starts throw" in line for line in lines)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run throw.script wrong.script", "wrong.script:2: expected a button, not 'wets'"),
        ("run nowhere.script", "nowhere.script: No such file"),
        ("run .", ".: "),
        ("run throw.script --explain 91", "tick 91 is past 'end 90'"),
        ("run throw.script --explain -1", "--explain: expected a tick"),
        ("run throw.script --screenshot 5 throw.script", "must end in .png"),
        ("run throw.script fails.script --screenshot 5 a.png", "take one script"),
        ("replay throw.script --verify", "throw.script"),
        ("replay throw.script", "throw.script"),
        ("--record no/such/folder.script", "in a folder that exists"),
        ("--record a.script run throw.script", "--record is for playing"),
    ],
)
def test_input_that_cannot_be_used_gets_status_2_and_one_line(run, line, cause):
    status, out, err = run(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(("version", "finding"), [(2, "not checked"), (3, "hashes match")])
def test_verify_reads_a_replay_with_no_window(capsys, version, finding):
    path = REPLAY.with_name(f"format-{version}-rules-1.replay")
    assert main(["replay", str(path), "--verify"]) == 0
    assert finding in capsys.readouterr().out


def test_a_dash_is_standard_input(run, monkeypatch):
    typed = b"\xef\xbb\xbf" + THROW.replace("\n", "\r\n").encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
    assert run("run -") == (0, run("run throw.script")[1], "standard input: passed 1 of 1\n")


def test_a_pattern_that_the_shell_did_not_expand_runs_the_matching_files(run):
    for name in ("t1.script", "t[1].script"):
        Path(name).write_text(THROW)
    verdicts = run("run t*.script")[2].splitlines()
    assert [each.split(".")[0] for each in verdicts] == ["t1", "t[1]", "throw"]
    assert run("run t[1].script")[2] == "t[1].script: passed 1 of 1\n"
    assert run("run x*.script")[0] == 2
    assert "take one script" in run("run t*.script --window")[2]


def test_a_folder_that_may_not_be_entered_gets_status_2(run):
    with forbidding(Path("shut")):
        for line in ("run shut/a.script", "replay shut/a --verify", "--record shut/in/a.script"):
            status, _, err = run(line)
            assert (status, err.count("\n")) == (2, 1)


def test_a_crash_gets_status_3_and_its_traceback(run, monkeypatch):
    monkeypatch.setattr("game.flow.app.App.tick", lambda *_: 1 / 0)
    status, _, err = run("run throw.script")
    assert status == 3
    assert "Traceback" in err and "ZeroDivisionError" in err


class Refusing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, os.strerror(self.code))


@pytest.mark.parametrize("line", ["run fails.script", "replay a.replay --verify"])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EAGAIN, None])
def test_output_that_is_full_or_closed_gets_status_2_and_one_line(run, monkeypatch, line, code):
    Path("a.replay").write_bytes(REPLAY.read_bytes())
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Refusing(code) if code else None)
        status, _, err = run(line)
    assert (status, err.count("\n")) == (2, 1)
    assert err.startswith("standard output: ")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EPIPE, None])
def test_standard_error_that_is_full_or_closed_changes_nothing_else(run, monkeypatch, code):
    lines = ["run throw.script", "run fails.script", "run wrong.script"]
    usual = [run(line)[:2] for line in lines]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", Refusing(code) if code else None)
        assert [run(line)[:2] for line in lines] == usual


def test_a_pipe_with_no_reader_ends_the_command_quietly(run):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "game", "run", "fails.script"]
    with os.fdopen(writer, "wb") as pipe:
        result = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, timeout=60)
    assert (result.returncode, result.stderr) == (130, b"")


def test_any_title_is_printed_on_one_line_in_any_encoding(tmp_path, monkeypatch):
    replay = read_replay(REPLAY)
    summary = replace(replay.summary, fighters=("北\n通", "Ox"))
    (path := tmp_path / "鶴.replay").write_bytes(encode_replay(replay._replace(summary=summary)))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), "cp1252"))
    assert main(["replay", str(path), "--verify"]) == 0
    [line] = written.getvalue().splitlines()
    assert rb"\u9db4.replay: \u5317\n\u901a" in line


def test_a_pads_name_cannot_add_a_line_to_what_devices_prints(capsys):
    polls = [[Plugged("pad1", Family.GENERIC, "北通\r\n5 pad1 unplug", "")]]

    def poll():
        if not polls:
            raise KeyboardInterrupt
        return polls.pop()

    monitor(SimpleNamespace(poll=poll, mapping_of=lambda device: "a\nline"), lambda seconds: None)
    assert (
        capsys.readouterr().out
        == "0 pad1 plug generic  # 北通\\r\\n5 pad1 unplug; mapped as a\\nline\n"
    )


def test_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"Lantern Duel {version('lantern-duel')}\n"


def python(*arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


@pytest.mark.only_on("linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_one_line(home):
    result = python("-m", "game")
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr
    assert not home.exists()


def test_running_a_script_loads_no_graphics_library(run):
    result = python("-X", "importtime", "-m", "game", "run", "throw.script")
    loaded = {line.split()[-1] for line in result.stderr.splitlines()}
    assert "game.fight.fight" in loaded
    assert loaded.isdisjoint({"arcade", "pyglet", "pygame"})
