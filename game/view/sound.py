"""Plays the cues and the tune. With no sound device, every call quietly does nothing."""

import os
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, get_args

from game.fight.events import FightEvent
from game.storage.assets import DEFAULT_STAGE, assets_dir
from game.storage.puppet_data import Sound

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # the mixer too would take over SIGTERM

import pygame

Cue = Literal[
    "light", "medium", "heavy", "blocked", "counter", "throw", "throw_break",
    "swing", "jump", "land", "knockdown", "projectile", "super", "dizzy",
    "charged", "fully_charged",
    "cannon", "burst", "eat", "pick_up", "gate",
    "round_call", "fight", "ko", "win", "countdown",
    "join", "disconnect", "lesson_success",
    "menu_move", "menu_confirm", "menu_back", "menu_refuse",
    Sound,
]  # fmt: skip

_RATE = 22050  # the files' own, so that loading resamples nothing
_BUFFER = 256  # samples: 12 ms, less than a tick
_CHANNELS = 16
_EFFECTS_GAIN, _MUSIC_GAIN = 0.7, 0.45  # room for blows to land on top of the tune
_FADE_PER_FRAME = 1 / 40
_FULL_PAN = 1400  # world units from the middle of the view

# By an event's kind and value, or else by its kind alone.
_CUES: dict[tuple[str, str] | str, Cue | None] = {
    "move": "swing",
    ("move", "jump"): "jump",
    ("move", "taunt"): None,
    ("move", "use"): None,
    ("move", "cannon_fire"): None,
    "blocked": "blocked",
    "armour": "blocked",
    "counter": "counter",
    "grab": "throw",
    "throw_break": "throw_break",
    "break_free": "throw_break",
    "shot": "projectile",
    ("shot", "cannon_fire"): "cannon",
    ("shot", "staff_throw"): "swing",
    "burst": "burst",
    ("burst", "staff_throw"): "pick_up",
    "clash": "burst",
    "super_flash": "super",
    "use": "pick_up",
    ("use", "gate"): "gate",
    ("use", "peach"): "eat",
    "land": "land",
    "knockdown": "knockdown",
    "dizzy": "dizzy",
    "ko": "ko",
    "time_out": "ko",
}


def cue_for(event: FightEvent) -> Cue | None:
    if event.kind == "hit":
        return event.weight
    return _CUES.get((event.kind, event.value), _CUES.get(event.kind))


def _load(name: str) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(assets_dir() / f"sound/baked/{name}.wav")


class Speaker:
    """Every cue is loaded at the start, so none is late the first time that it plays.

    A tune is long, so another thread loads it when it is first wanted.
    """

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._effects_volume = self._music_volume = 1.0
        self._music_level = 0.0
        self._loader = ThreadPoolExecutor(1, "tunes")
        self._tunes: dict[str, Future[pygame.mixer.Sound]] = {}  # by stage
        self._tune: pygame.mixer.Sound | None = None  # the one that is playing
        try:
            pygame.mixer.init(_RATE, channels=2, buffer=_BUFFER, allowedchanges=0)
        except pygame.error:
            return
        self._sounds = {name: _load(name) for name in get_args(Cue)}
        pygame.mixer.set_num_channels(_CHANNELS)
        self._tune_channel, *self._channels = map(pygame.mixer.Channel, range(_CHANNELS))

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._music_volume = effects, music

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        """`pan` runs from -1, left, to 1. With every channel busy, the oldest sound gives way."""
        if not self._sounds or not self._effects_volume:
            return
        channel = next((each for each in self._channels if not each.get_busy()), self._channels[0])
        self._channels.remove(channel)
        self._channels.append(channel)
        volume, pan = self._effects_volume * _EFFECTS_GAIN, max(-1.0, min(1.0, pan))
        channel.play(self._sounds[cue])
        channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))  # `play` resets it

    def play_fight(self, events: Iterable[FightEvent], centre_x: float = 0) -> None:
        """One tick's events. A cue that two of them share plays once, between the two."""
        pans: dict[Cue, list[float]] = {}
        for event in events:
            if cue := cue_for(event):
                has_place = event.kind != "time_out"
                pans.setdefault(cue, []).append((event.x - centre_x) / _FULL_PAN * has_place)
        for cue, places in pans.items():
            self.play(cue, sum(places) / len(places))

    def play_at(self, cue: Cue, from_centre: float) -> None:
        """A sound that is made this many world units to the right of the middle of the view."""
        self.play(cue, from_centre / _FULL_PAN)

    def music(self, level: float, stage: str = DEFAULT_STAGE) -> None:
        """Call it each frame: the stage's tune fades towards this share of its volume.

        Another stage's tune fades out first.
        """
        if not self._sounds:
            return
        if stage not in self._tunes:
            self._tunes[stage] = self._loader.submit(_load, f"tune_{stage}")
        loading = self._tunes[stage]
        wanted = loading.result() if loading.done() else None
        if wanted and wanted is not self._tune and not self._music_level:
            self._tune = wanted
            wanted.set_volume(0)
            self._tune_channel.play(wanted, loops=-1)
        if self._tune:
            change = (level if wanted is self._tune else 0) - self._music_level
            self._music_level += max(-_FADE_PER_FRAME, min(_FADE_PER_FRAME, change))
            self._tune.set_volume(self._music_level * self._music_volume * _MUSIC_GAIN)

    def close(self) -> None:
        self._loader.shutdown()
        self._sounds.clear()
        pygame.mixer.quit()
