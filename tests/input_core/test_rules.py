"""Each numbered rule of the guide links to its tests. `test_docs.py` checks that those exist."""

import re
from pathlib import Path

RULES = Path(__file__).parents[2] / "docs/input/concepts.md"


def test_every_rule_links_to_a_test():
    _, *parts = re.split(r"^- \*\*([A-H]\d+)\.", RULES.read_text("utf-8"), flags=re.MULTILINE)
    untested = [n for n, text in zip(parts[::2], parts[1::2], strict=True) if "[`test_" not in text]
    assert parts and untested == []
