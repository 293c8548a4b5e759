"""`--input-failures`: saves a failed test as a script, and as a page of lanes."""

import re
from pathlib import Path
from zlib import crc32

from input_core.testing.reports.lanes import action_lanes, input_lanes, outcome_lanes
from input_core.testing.reports.page import page
from input_core.testing.reports.source import Fact, Source
from input_core.testing.timeline import Moment, recording_of

_LONGEST_NAME = 100


def file_name(test: str) -> str:
    """A name that every system allows. If that loses anything, a checksum keeps it unique."""
    name = test.replace("/", ".").replace(".py::", ".").replace("::", ".")
    safe = re.sub(r"[^\w.]+", "-", name, flags=re.ASCII)[:_LONGEST_NAME].strip("-.")
    return safe if safe == name else f"{safe}-{crc32(ascii(test).encode()):08x}"


def save_failure(folder: Path, test: str, cause: str, played: list[Moment] | Source) -> str:
    """Write a failed test's script and page. Returns what to tell the tester."""
    ticks: list[tuple[Moment, list[Fact]]]
    if isinstance(played, list):
        ticks = [(moment, []) for moment in played]
        script, suffix, mark = str(recording_of(played)), ".recording", played[-1].tick
    else:
        ticks = _replayed(played)
        script, suffix, mark = played.script(), played.suffix, played.marked_tick
    moments = [moment for moment, _ in ticks]
    groups = {
        "Input": input_lanes(moments),
        "Actions": action_lanes(moments),
        "Outcome": outcome_lanes(ticks, with_contexts=isinstance(played, list)),
    }
    numbers = [mark, *(moment.tick for moment in moments)]
    ran = range(min(numbers), max(numbers) + 1)
    texts = {suffix: script, ".html": page(test, cause, groups, ran, mark, script)}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        paths = [folder / (file_name(test) + ending) for ending in texts]
        for path, text in zip(paths, texts.values(), strict=True):
            path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        return f"not saved: {folder}: {error.strerror}"
    return "\n".join(map(str, paths))


def _replayed(source: Source) -> list[tuple[Moment, list[Fact]]]:
    ticks = []
    for tick, (system, events, facts) in enumerate(source.replay()):
        (moment := Moment(tick, events)).note(system)
        ticks.append((moment, facts))
    return ticks
