"""`python -m tests.docs` writes the timing diagrams, API reference and fighters' tables again."""

from tests.docs import fighters, reference, scenes
from tests.docs.pages import PAGES, ROOT, read

fresh = {page: scenes.redrawn(page) for page in PAGES} | {reference.PAGE: reference.text()}
fresh[fighters.PAGE] = fighters.text()
for page, text in fresh.items():
    if not page.exists() or text != read(page):
        page.write_text(text, encoding="utf-8", newline="\n")
        print("Wrote", page.relative_to(ROOT))
