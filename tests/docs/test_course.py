"""The exercises, and the program that the guide builds from scratch."""

import re
import runpy
import subprocess
import sys

import pytest

from tests.docs.pages import ROOT, read

EXERCISES = ROOT / "docs/exercises"
NAMES = {path.stem.removeprefix("test_") for path in EXERCISES.glob("test_*.py")}


def outcomes(*options):
    """Each outcome, with the exercises that had it, under the command that a student runs."""
    command = [sys.executable, "-m", "pytest", "docs/exercises", "-rA", "--tb=no", "--color=no"]
    command += ["-p", "no:cacheprovider", *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    found = {}
    for outcome, name in re.findall(r"^([A-Z]+) \S*test_(\w+)\.py", done.stdout, re.MULTILINE):
        found.setdefault(outcome, set()).add(name)
    return found


@pytest.mark.slow  # so that the README's command still passes for a student who has solved one
def test_every_stub_loads_and_fails_its_checks():
    found = outcomes()
    assert found["FAILED"] == NAMES and "ERROR" not in found


def test_every_answer_passes():
    assert outcomes("--answers") == {"PASSED": NAMES}


def test_every_page_of_the_guide_leads_to_an_exercise_of_its_own():
    pages = re.findall(
        r"^\| \d+\. \[.*?\]\(([\w-]+)\.md\)", read(ROOT / "docs/input/README.md"), re.M
    )
    assert {page.replace("-", "_") for page in pages} == NAMES
    for page in pages:
        assert f"(../exercises/{page.replace('-', '_')}.py)" in read(ROOT / f"docs/input/{page}.md")


def test_the_program_from_scratch_shows_what_works_and_what_fails(capsys):
    runpy.run_path(str(ROOT / "docs/examples/from_scratch.py"), run_name="__main__")
    assert {
        "Buttons 011, then 110: down 100, up 001",
        "Stick 1: low-pass 0.75, moving average 0.67",
        "Presses ABA: found",
        "Presses AABA: missed",
        "Angles [45, 135, 225, 315]: found",
        "Angles [45, 135, 183, 177, 225, 315]: missed",
        "A in the menu: confirm ['started', 'triggered'], jump [], walk 0",
        "The menu closes: confirm ['canceled'], jump [], reload ['started']",
        "A tap inside one tick: jump ['started', 'triggered'], reload ['triggered']",
    } <= set(capsys.readouterr().out.splitlines())
