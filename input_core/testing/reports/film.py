"""The film on a failure's page: small pictures of the game, which follow the cursor."""

import json
from base64 import b64encode
from collections.abc import Mapping
from importlib import import_module
from io import BytesIO
from typing import Any

FILM_STEP = 4  # ticks from one picture to the next
_WIDTH = 480  # pixels

# `show` puts the cursor on a tick, with the latest picture that was taken by then.
_SCRIPT = """
const lanes = document.querySelector(".lanes"), cursor = document.querySelector(".cursor");
const ticks = Object.keys(film.pictures).map(Number);
let now;
function show(tick) {
  now = Math.max(film.first, Math.min(tick, film.last));
  const taken = ticks.findLast(each => each <= now) ?? ticks[0];
  document.querySelector(".film img").src = "data:image/jpeg;base64," + film.pictures[taken];
  document.querySelector(".film p").textContent = `Tick ${now}. The picture is of tick ${taken}.`;
  cursor.style.left = film.margin + (now - film.first + 0.5) * film.scale + "px";
}
lanes.onpointermove = event => show(film.first + Math.floor(
  (event.clientX - lanes.getBoundingClientRect().left - film.margin) / film.scale));
onkeydown = event => show(now + ({ArrowLeft: -1, ArrowRight: 1}[event.key] ?? 0));
show(film.mark);
"""


def as_jpeg(picture: Any) -> bytes:
    """A Pillow image or a pygame surface, made small."""
    file = BytesIO()
    height = round(picture.height * _WIDTH / picture.width)
    if hasattr(picture, "get_size"):
        pygame = import_module("pygame")
        pygame.image.save(pygame.transform.scale(picture, (_WIDTH, height)), file, "film.jpg")
    else:
        picture.convert("RGB").resize((_WIDTH, height)).save(file, "JPEG", quality=70)
    return file.getvalue()


def film_script(pictures: Mapping[int, bytes], **layout: float) -> str:
    """The page's one script, with the pictures in it."""
    encoded = {tick: b64encode(each).decode() for tick, each in pictures.items()}
    return f"<script>const film = {json.dumps({**layout, 'pictures': encoded})};{_SCRIPT}</script>"
