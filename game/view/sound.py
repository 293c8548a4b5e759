"""Plays the cues and the tune. With no sound device, every call quietly does nothing."""

import json
import os
import random
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, NamedTuple

from game.fight.events import FightEvent
from game.storage.assets import assets_dir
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
_EFFECTS_GAIN, _MUSIC_GAIN = 0.7, 0.45  # blows land on top of the tune
_TUNE_PEAK, _CEILING = 0.8, 0.95  # shares of full scale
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
    "repel": "throw_break",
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


class _Take(NamedTuple):
    """One recording of a cue. Those that are heard most have several."""

    sound: pygame.mixer.Sound
    peaks: list[int]  # for each 10 ms, the highest sample to come, in percent

    def peak_after(self, milliseconds: int) -> float:
        return self.peaks[min(milliseconds // 10, len(self.peaks) - 1)] / 100


class Speaker:
    """Every cue is loaded at the start, so none is late the first time that it plays.

    A tune is long, so another thread loads it when it is first wanted.
    """

    def __init__(self) -> None:
        self._takes: dict[str, list[_Take]] = {}  # by cue; the latest to play is last
        self._playing: dict[pygame.mixer.Channel, tuple[_Take, int]] = {}  # and since when
        self._effects_volume, self._music_volume = _EFFECTS_GAIN, _MUSIC_GAIN
        self._music_level = 0.0
        self._loader = ThreadPoolExecutor(1, "tunes")
        self._tunes: dict[str, Future[pygame.mixer.Sound]] = {}  # by name
        self._tune: pygame.mixer.Sound | None = None  # the one that is playing
        try:
            pygame.mixer.init(_RATE, channels=2, buffer=_BUFFER, allowedchanges=0)
        except pygame.error:
            return
        for cue, takes in json.loads((assets_dir() / "sound/baked/takes.json").read_text()).items():
            self._takes[cue] = [_Take(_load(name), peaks) for name, peaks in takes.items()]
        pygame.mixer.set_num_channels(_CHANNELS)  # it has 8, and drops a sound when all are busy
        self._tune_channel, *self._channels = map(pygame.mixer.Channel, range(_CHANNELS))

    def set_volumes(self, effects: float, music: float) -> None:
        """Each from 0 to 1."""
        self._effects_volume, self._music_volume = effects * _EFFECTS_GAIN, music * _MUSIC_GAIN

    def play(self, cue: Cue, from_centre: float = 0) -> None:
        """Plays a take of the cue, so many world units to the right of the middle of the view."""
        if not self._takes or not self._effects_volume:
            return
        takes = self._takes[cue]
        take = random.choice(takes[:-1] or takes)  # never the same twice running
        takes.remove(take)
        takes.append(take)
        channel = next((each for each in self._channels if not each.get_busy()), self._channels[0])
        self._channels.remove(channel)
        self._channels.append(channel)  # with every channel busy, the oldest gives way
        self._playing[channel] = take, pygame.time.get_ticks()
        self._limit()
        pan = max(-1.0, min(1.0, from_centre / _FULL_PAN))
        channel.play(take.sound)
        channel.set_volume(min(1, 1 - pan), min(1, 1 + pan))  # `play` resets it

    def play_fight(self, events: Iterable[FightEvent], centre_x: float = 0) -> None:
        """One tick's events. A cue that two of them share plays once, between the two."""
        places: dict[Cue, list[float]] = {}
        for event in events:
            if cue := cue_for(event):
                place = 0 if event.kind == "time_out" else event.x - centre_x
                places.setdefault(cue, []).append(place)
        for cue, shared in places.items():
            self.play(cue, sum(shared) / len(shared))

    def music(self, tune: str, level: float) -> None:
        """Call it each frame: any other tune fades out, then this one fades towards `level`."""
        if not self._takes:
            return
        if tune not in self._tunes:
            self._tunes[tune] = self._loader.submit(_load, f"tune_{tune}")
        loading = self._tunes[tune]
        wanted = loading.result() if loading.done() else None
        if wanted and wanted is not self._tune and level and not self._music_level:
            self._tune = wanted
            wanted.set_volume(0)
            self._tune_channel.play(wanted, loops=-1)
        change = (level if wanted and wanted is self._tune else 0) - self._music_level
        self._music_level += max(-_FADE_PER_FRAME, min(_FADE_PER_FRAME, change))
        self._limit()

    def close(self) -> None:
        self._loader.shutdown()
        self._takes.clear()
        pygame.mixer.quit()

    def _limit(self) -> None:
        """Sets every volume, and lowers them all while their peaks could add up and clip."""
        now, music = pygame.time.get_ticks(), self._music_level * self._music_volume
        peaks = sum(take.peak_after(now - began) for take, began in self._playing.values())
        gain = _CEILING / max(_CEILING, peaks * self._effects_volume + _TUNE_PEAK * music)
        for take, _ in self._playing.values():
            take.sound.set_volume(gain * self._effects_volume)
        if self._tune:
            self._tune.set_volume(gain * music)
