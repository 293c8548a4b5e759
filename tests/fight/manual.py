"""The tables of docs/fighters.md."""

from pathlib import Path

MANUAL = Path(__file__).parents[2] / "docs" / "fighters.md"


def tables(heading):
    """The rows of each table in a section, as lists of cells."""
    _, found, rest = MANUAL.read_text(encoding="utf-8").partition(f"\n## {heading}\n")
    assert found, f"{MANUAL.name} has no section called '{heading}'"
    section = rest.split("\n## ")[0]
    return [
        [[cell.strip(" `") for cell in row.split("|")[1:-1]] for row in block.splitlines()[2:]]
        for block in section.split("\n\n")
        if block.startswith("|")
    ]
