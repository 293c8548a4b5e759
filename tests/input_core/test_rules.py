"""Each numbered rule of the guide links to its tests. `test_docs.py` checks that those exist."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/input/rules.md"


def test_every_rule_has_its_own_number_and_links_to_a_test():
    _, *rules = PAGE.read_text(encoding="utf-8").split("\n### ")
    numbers = [rule.partition(".")[0] for rule in rules]
    assert rules and len(set(numbers)) == len(numbers)
    link = re.compile(r"\[`test_\w+`\]\(\.\./\.\./tests/")
    assert [rule.splitlines()[0] for rule in rules if not link.search(rule)] == []
