"""`--input-failures`: saves a failed test as a script, and as a page of lanes."""

import re
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from input_core.testing.reports.lanes import action_lanes, input_lanes, outcome_lanes
from input_core.testing.reports.page import page
from input_core.testing.timeline import Moment
from input_core.testing.trace import TraceEntry

_LONGEST_NAME = 100


class Report(NamedTuple):
    """What a failed test played. A fixture or a test item gives one from `_input_report_`."""

    suffix: str  # of the script's file
    script: str  # it fails as the test did
    marked_tick: int  # the one to look at first
    moments: list[Moment]
    events: list[TraceEntry]  # the game's own, which last one tick
    states: list[TraceEntry]  # each lasts until the next of its kind
    pictures: dict[int, bytes]  # JPEG files, by tick


def file_name(test: str) -> str:
    """A name that every system allows. If that loses anything, a checksum keeps it unique."""
    name = test.replace("/", ".").replace(".py::", ".").replace("::", ".")
    safe = re.sub(r"[^\w.]+", "-", name, flags=re.ASCII)[:_LONGEST_NAME].strip("-.")
    return safe if safe == name else f"{safe}-{crc32(ascii(test).encode()):08x}"


def save_failure(folder: Path, test: str, cause: str, report: Report) -> str:
    """Write a failed test's script and page. Returns what to tell the tester."""
    groups = {
        "Input": input_lanes(report.moments),
        "Actions": action_lanes(report.moments),
        "Outcome": outcome_lanes(report.moments, report.events, report.states),
    }
    numbers = [report.marked_tick, *(moment.tick for moment in report.moments)]
    ran, script = range(min(numbers), max(numbers) + 1), report.script
    html = page(test, cause, groups, ran, report.marked_tick, script, report.pictures)
    texts = {report.suffix: script, ".html": html}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = [folder / (file_name(test) + ending) for ending in texts]
        for path, text in zip(paths, texts.values(), strict=True):
            path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        return f"not saved: {folder}: {error.strerror}"
    return "\n".join(map(str, paths))
