"""`python -m tests.docs` writes the guide's timing diagrams and the API reference again."""

from tests.docs import reference, scenes
from tests.docs.pages import PAGES, ROOT, read

fresh = {page: scenes.redrawn(page) for page in PAGES} | {reference.PAGE: reference.text()}
for page, text in fresh.items():
    if not page.exists() or text != read(page):
        page.write_text(text, encoding="utf-8", newline="\n")
        print("Wrote", page.relative_to(ROOT))
