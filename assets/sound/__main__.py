"""`python -m assets.sound` bakes every sound that the game ships."""

from pathlib import Path

from assets.sound.cues import cues
from assets.sound.signals import coarsened, save
from assets.sound.tunes import TUNES

tunes = {f"tune_{stage}": coarsened(module.tune(), bits=12) for stage, module in TUNES.items()}
for name, sound in (cues() | tunes).items():
    save(sound, Path(__file__).parent / "baked" / f"{name}.wav")
