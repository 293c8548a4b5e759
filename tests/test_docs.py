"""The docs are run and followed, so they cannot drift from the code.

The `python` blocks of a page make one module, top to bottom, which pytest imports in an empty
folder. It then runs the `test_` functions in it, as it would in a reader's own project.
A `toml` block that opens with a path, such as `# heron/fighter.toml`, is added to that file there.
In the input guide, a `py` or `toml` block under a link and a colon quotes the linked file.
The timing diagrams are made by `tests/docs`, and must be up to date.
"""

import re
import subprocess
import sys
from functools import cache
from textwrap import dedent
from urllib.parse import unquote

import pytest

from tests.docs import promised, reference, scenes
from tests.docs.pages import BLOCK, PAGES, ROOT, module_of, read

STALE = "it is out of date: run `uv run python -m tests.docs`"
LINK = re.compile(r"\[((?:`[^`]*`|[^\[\]`])*)\]\(([^)\s]+)\)")
QUOTATION = re.compile(r"\]\(([^)\s]+)\):\n\n```(?:py|toml)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
CODE_SPAN = re.compile(r"`[^`]*`")


def prose(page):
    return BLOCK.sub("", read(page))


def write_files_of(page, folder):
    for language, code in BLOCK.findall(read(page)):
        if language == "toml" and (named := re.match(r" *# (\w[\w/-]*\.toml)\n", code)):
            (path := folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(dedent(code))


def run_python_of(pages, folder):
    for number, page in enumerate(pages):
        write_files_of(page, folder)
        if module := module_of(page):
            name = re.sub(r"\W", "_", f"test_{number}_{page.parent.name}_{page.stem}")
            (folder / f"{name}.py").write_text(module, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "input_core.testing.plugin"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)


def anchor_of(heading):
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return set(map(anchor_of, headings))


@cache
def suites_test_names():
    files = list(ROOT.glob("tests/**/*.py"))
    defined = {name for file in files for name in re.findall(r"def (test_\w+)", read(file))}
    return defined | {file.stem for file in files}


def faults_in(page):
    for text, address in LINK.findall(prose(page)):
        if re.match(r"\w+:", address):
            continue
        path, _, anchor = unquote(address).partition("#")
        target = page.parent / path if path else page
        if not target.exists():
            yield f"no file {address}"
        elif anchor and (target.suffix != ".md" or anchor not in anchors(target)):
            yield f"no heading {address}"
        elif target.suffix == ".py" and re.fullmatch(r"`[\w.]+(?<!\.py)`", text):
            words = {*re.findall(r"\w+", read(target)), *target.with_suffix("").parts}
            if not words.issuperset(text.strip("`").split(".")):
                yield f"no {text} in {address}"
    known = suites_test_names() | set(re.findall(r"def (test_\w+)", read(page)))
    for span in CODE_SPAN.findall(prose(page)):
        named = re.findall(r"(?:`|::)(test_\w+)`", span)
        yield from (f"no test {name}" for name in named if name not in known)


def misquotations_in(page):
    """A quotation must be whole lines of its file, in one run. Only their indent may be less."""
    for address, quoted in QUOTATION.findall(read(page)):
        lines, count = read(page.parent / address).splitlines(keepends=True), quoted.count("\n")
        if not any(dedent("".join(lines[at : at + count])) == quoted for at in range(len(lines))):
            yield f"{address} no longer has: {quoted}"
    if "```py\n" in QUOTATION.sub("", read(page)):
        yield "a `py` block names no file"


@pytest.mark.parametrize("page", promised.GUIDE, ids=lambda page: page.name)
def test_every_quotation_is_still_in_its_source(page):
    assert list(misquotations_in(page)) == []


def test_a_quotation_that_has_drifted_is_noticed(tmp_path):
    (tmp_path / "code.py").write_text("if ready:\n    x = 1\n    y = 22\n")
    quotations = [f"[It](code.py):\n\n```py\nx = 1\ny = {y}\n```\n" for y in (22, 2)]
    (page := tmp_path / "page.md").write_text("".join(quotations) + "```py\nz = 3\n```\n")
    faults = ["code.py no longer has: x = 1\ny = 2\n", "a `py` block names no file"]
    assert list(misquotations_in(page)) == faults


def test_each_of_the_ten_features_leads_to_a_section_that_quotes_the_file_in_its_row():
    index = ROOT / "docs/input/README.md"
    table = read(index).split("## The ten features")[1].split("\n## ")[0]
    rows = [LINK.findall(line) for line in table.splitlines() if line.startswith("| [")]
    assert len(rows) == 10
    for (_, guide), _, _, (_, game), _ in rows:
        name, _, anchor = guide.partition("#")
        sections = read(index.parent / name).split("\n## ")
        [section] = [each for each in sections if anchor_of(each.split("\n")[0]) == anchor]
        assert game in dict(QUOTATION.findall(section)), guide


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_heading_and_named_test_exists(page):
    assert list(faults_in(page)) == []


@pytest.mark.slow
def test_the_python_in_every_page_runs(tmp_path):
    done = run_python_of(PAGES, tmp_path)
    assert done.returncode in (0, pytest.ExitCode.NO_TESTS_COLLECTED), done.stdout + done.stderr


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "<!-- diagram" in read(page)], ids=lambda page: page.name
)
def test_the_timing_diagrams_show_what_the_library_does(page):
    assert read(page).count("<!-- diagram") == len(scenes.MARKED.findall(read(page)))
    assert read(page) == scenes.redrawn(page), STALE


def test_a_diagram_follows_the_code_on_its_page(tmp_path):
    text = read(ROOT / "docs/input/triggers.md").replace("Hold(0.1)", "Hold(0.05)")
    (page := tmp_path / "page.md").write_text(text, encoding="utf-8")
    assert scenes.redrawn(page) != text


def test_what_is_promised_is_what_the_guide_teaches():
    imports = re.findall(
        r"^from input_core\S* import (\([^)]*|.*)", "\n".join(promised.guides_code()), re.MULTILINE
    )
    assert set(re.findall(r"\w+", " ".join(imports))) - promised.NAMES == set()
    assert [name for name in promised.NAMES if not promised.is_taught(name)] == []


def test_every_promised_name_exists_and_has_an_entry_in_the_reference():
    for text in (reference.text(), read(reference.PAGE)):
        assert set(re.findall(r"^### `(\w+)`", text, re.MULTILINE)) == promised.NAMES


def test_a_page_that_has_drifted_is_noticed(tmp_path):
    (tmp_path / "code.py").write_text("class Here: ...")
    (page := tmp_path / "page.md").write_text(
        "# A title\n[a](#a-title) [b](#gone) [c](gone.md) [`Here`](code.py) [`Gone`](code.py)\n"
        "`test_that_is_gone`"
    )
    faults = ["no heading #gone", "no file gone.md", "no `Gone` in code.py"]
    assert list(faults_in(page)) == [*faults, "no test test_that_is_gone"]


def test_toml_blocks_that_name_a_file_are_joined_into_it(tmp_path):
    blocks = ("# a/b.toml\nx = 1\n", "# no path\ny = 2\n", "# a/b.toml\nz = 3\n")
    (page := tmp_path / "page.md").write_text("".join(f"```toml\n{each}```\n" for each in blocks))
    write_files_of(page, tmp_path)
    assert (tmp_path / "a/b.toml").read_text() == blocks[0] + blocks[2]


@pytest.mark.slow
def test_a_block_that_fails_is_reported_at_its_line_in_the_page(tmp_path):
    (page := tmp_path / "page.md").write_text(
        "```python\nx = 1\n```\nText.\n```python\ndef test_it():\n    assert x == 2\n```\n"
    )
    done = run_python_of([page], tmp_path)
    assert done.returncode == 1 and "page.py:7: AssertionError" in done.stdout
