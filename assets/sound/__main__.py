"""`python -m assets.sound` bakes every sound that the game ships."""

import json
from pathlib import Path

from assets.sound.cues import cues
from assets.sound.peaks import peaks
from assets.sound.signals import coarsened, save
from assets.sound.tunes import TUNES

BAKED = Path(__file__).parent / "baked"

index: dict[str, dict[str, list[int]]] = {}  # by cue, and then by the name of each take's file
for cue, takes in cues().items():
    for number, take in enumerate(takes, 1):
        name = f"{cue}_{number}" if len(takes) > 1 else cue
        save(take, BAKED / f"{name}.wav")
        index.setdefault(cue, {})[name] = peaks(take)
(BAKED / "takes.json").write_text(json.dumps(index) + "\n", newline="\n")

for name, module in TUNES.items():
    save(coarsened(module.tune(), bits=11), BAKED / f"tune_{name}.wav")
