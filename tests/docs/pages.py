"""The pages of the docs, and the Python in them."""

import re
from functools import cache
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


@cache
def read(path):
    return path.read_text(encoding="utf-8")


def module_of(page):
    """Only its Python, each line where it was, so that a traceback gives the page's own lines."""
    text, module = read(page), ""
    for block in BLOCK.finditer(text):
        if block[1] == "python":
            gap = text.count("\n", 0, block.start(2)) - module.count("\n")
            module += "\n" * gap + dedent(block[2])
    return module
