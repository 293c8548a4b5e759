"""What a player hears as the real game is played, with the mixer's work done here instead."""

from array import array
from concurrent.futures import Future
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from typing import NamedTuple

import pygame
import pytest

from assets.sound.signals import RATE
from game.scripting.parse.script import parse_script
from game.scripting.play.runner import Runner
from game.storage.assets import DEFAULT_STAGE
from game.storage.fighters import fighter_names
from game.view import sound, soundtrack

FULL_SCALE = 32767
TICK = RATE / 60  # samples
VOLUMES = {"default": "", "full": "set sound_volume 100\nset music_volume 100"}
at_each_volume = pytest.mark.parametrize("volumes", VOLUMES.values(), ids=VOLUMES)


class Recording(pygame.mixer.Sound):
    """A baked file that knows its name and its samples."""

    def __init__(self, name):
        super().__init__(sound.assets_dir() / f"sound/baked/{name}.wav")
        self.name, self.is_tune = name, name.startswith("tune_")
        self.samples = array("h", self.get_raw())[::2]
        self.peak = max(max(self.samples), -min(self.samples))


class Voice(NamedTuple):
    """What one channel plays during one tick."""

    recording: Recording
    age: int  # ticks
    volume: float
    sides: tuple[float, float]


class Channel:
    """A mixer's channel whose time is the game's ticks."""

    def __init__(self, studio):
        self.studio, self.recording = studio, None

    def play(self, recording, loops=0):
        self.recording, self.began, self.sides = recording, len(self.studio.ticks), (1, 1)
        self.studio.started.append((self.began, recording.name))

    def set_volume(self, left, right):
        self.sides = left, right

    def get_busy(self):
        playing = self.recording
        return bool(playing) and (playing.is_tune or self.age * TICK < len(playing.samples))

    @property
    def age(self):
        return len(self.studio.ticks) - self.began


class Studio:
    """Plays a script through the real `Soundtrack`, and notes what each channel is told."""

    def __init__(self):
        self.channels, self.started, self.ticks, self.events = [], [], [], []

    def channel(self, _number):
        self.channels.append(Channel(self))
        return self.channels[-1]

    def play(self, script, meddle=lambda fight: None):
        self.channels.clear()
        runner = Runner(parse_script(script, "sound"))
        app = runner.run.app
        track = soundtrack.Soundtrack(app)

        def listen():
            meddle(app.fight)
            track.follow(app.happened, app.fight.setup.stage.name if app.fight else DEFAULT_STAGE)
            self.events.append({event.kind for event in app.happened.fight_events})
            self.ticks.append(
                [
                    Voice(each.recording, each.age, each.recording.get_volume(), each.sides)
                    for each in self.channels
                    if each.get_busy()
                ]
            )

        runner.play(listen)
        track.close()

    def tunes(self):
        return [name.removeprefix("tune_") for _, name in self.started if name.startswith("tune_")]

    def first(self, *kinds):
        """The first tick with all these kinds of event."""
        return next(tick for tick, events in enumerate(self.events) if events >= {*kinds})

    def cues_mixed(self, tick, side=0, late=0):
        """One tick of one speaker, in shares of full scale, if cues begin `late` samples late."""
        mixed = [0.0] * round(TICK)
        for recording, age, volume, sides in self.ticks[tick]:
            if not recording.is_tune:
                start, gain = max(0, round(age * TICK) - late), volume * sides[side] / FULL_SCALE
                for index, sample in enumerate(recording.samples[start : start + len(mixed)]):
                    mixed[index] += gain * sample
        return mixed

    def tune_peak(self, tick):
        tunes = (voice for voice in self.ticks[tick] if voice.recording.is_tune)
        return sum(voice.volume * voice.recording.peak for voice in tunes) / FULL_SCALE

    def peak(self, first=0):
        """The highest sample, as if the tune's own highest fell on every one."""
        return max(
            max(map(abs, self.cues_mixed(tick, side, late))) + self.tune_peak(tick)
            for tick in range(first, len(self.ticks))
            for side in (0, 1)
            for late in (0, sound._BUFFER)
        )

    def loudness(self, first, ticks):
        mixed = [each for tick in range(first, first + ticks) for each in self.cues_mixed(tick)]
        return hypot(*mixed) / sqrt(len(mixed))


class InstantLoader:
    def submit(self, load, name):
        loaded = Future()
        loaded.set_result(load(name))
        return loaded

    def shutdown(self):
        pass


@pytest.fixture
def studio(monkeypatch):
    studio = Studio()
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(pygame.mixer, "Channel", studio.channel)
    monkeypatch.setattr(pygame.time, "get_ticks", lambda: len(studio.ticks) * 1000 // 60)
    monkeypatch.setattr(sound, "random", Random(0))
    monkeypatch.setattr(sound, "_load", Recording)
    monkeypatch.setattr(sound, "ThreadPoolExecutor", lambda *_: InstantLoader())
    return studio


# Each waits a second, so that the tune is at its loudest. The events come on one tick.
COUNTER_KO = "health 1000 1\n60 p1 do H\n68 p2 do H"
LOUDEST = {
    "counter-hit K.O.": (COUNTER_KO, {"counter", "ko"}),
    "double K.O.": (
        "fighters ox ox\nhealth 1 1\n60 p1 do H\n60 p2 do H",
        {"hit", "ko"},
    ),
    "two supers": (
        "fighters crane crane\nmeter 100 100\nhealth 1000 1\n60 p1 do 236236P\n60 p2 do 236236P",
        {"super_flash"},
    ),
}


@at_each_volume
@pytest.mark.parametrize("moment", LOUDEST)
def test_the_loudest_moments_do_not_clip(studio, moment, volumes):
    lines, events = LOUDEST[moment]
    studio.play(f"{volumes}\ndistance close\n{lines}\nend 260")
    assert studio.tune_peak(studio.first(*events)) > 0.1
    assert 0.6 < studio.peak() < 0.96


@at_each_volume
def test_without_the_limiter_a_counter_hit_ko_would_clip(studio, monkeypatch, volumes):
    monkeypatch.setattr(sound, "_CEILING", 100)
    studio.play(f"{volumes}\ndistance close\n{COUNTER_KO}\nend 120")
    assert studio.peak() > 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_whole_match_does_not_clip_at_full_volume(studio, seed):
    names = fighter_names() * 2
    studio.play(
        f"{VOLUMES['full']}\nstart intro\nseed {seed}\nfighters {names[seed]} {names[seed + 1]}\n"
        "set props true\ncpu p1 hard\ncpu p2 hard\nend 6000"
    )
    assert studio.first("ko") and studio.peak() < 0.96


@at_each_volume
def test_a_limited_ko_is_still_louder_than_a_plain_heavy_hit(studio, volumes):
    for lines in ("60 p1 do H", COUNTER_KO):
        studio.play(f"{volumes}\ndistance close\n{lines}\nend 130")
    plain, last = studio.first("hit"), studio.first("counter", "ko")
    assert studio.loudness(last, 30) > 1.4 * studio.loudness(plain, 30)


def test_a_plain_hit_does_not_turn_the_tune_down_at_the_default_volumes(studio):
    studio.play("distance close\n60 p1 do H\nend 120")
    assert studio.first("hit") > 60
    assert len({studio.tune_peak(tick) for tick in range(50, 120)}) == 1


@pytest.mark.parametrize("cue", ["light", "medium", "heavy", "blocked", "swing"])
def test_a_repeated_cue_uses_every_take_and_none_twice_running(studio, cue):
    speaker = sound.Speaker()
    for _ in range(200):
        speaker.play(cue)
    speaker.close()
    names = [name for _, name in studio.started]
    assert set(names) == {f"{cue}_{number}" for number in (1, 2, 3, 4)}
    assert all(one != other for one, other in pairwise(names))
    assert names[4:] != names[:-4]  # a fixed order would be heard as a tune


def test_the_title_and_the_menus_share_a_tune_of_their_own(studio):
    studio.play("start title\n0 pad1 plug\n60 pad1 tap south\n90 pad1 tap south\nend 200")
    assert studio.tunes() == ["title"]
    assert studio.tune_peak(200) > 0.1


def test_the_deciding_round_has_its_own_tune_from_its_first_bar(studio):
    def end_each_round_early(fight):
        if fight.phase == "fight" and fight.phase_ticks == 60:
            fight.fighters[fight.round % 2].health = 0

    studio.play("stage river\nend 1400", end_each_round_early)
    assert studio.tunes() == ["river", "decider", "title"]
    _, third_round = (tick for tick, events in enumerate(studio.events) if "round" in events)
    assert (third_round, "tune_decider") in studio.started
    assert (studio.first("match_over"), "tune_title") in studio.started


def test_a_match_of_one_round_keeps_its_stages_tune(studio):
    studio.play("stage mountain\nset rounds_to_win 1\nend 100")
    assert studio.tunes() == ["mountain"]


def test_the_tune_is_quieter_under_a_pause_and_silent_after_a_ko(studio):
    studio.play(
        "distance close\nhealth 1000 1\n60 pad1 tap start\n120 pad1 tap start\n400 p1 do P\nend 500"
    )
    assert 0 < studio.tune_peak(115) < studio.tune_peak(55) / 2
    assert studio.tune_peak(studio.first("ko") + 45) == 0
