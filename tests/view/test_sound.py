"""The baked files and the mixer, checked by measurement."""

import json
import wave
from array import array
from functools import cache
from itertools import combinations, pairwise
from math import dist, hypot, log2, sqrt
from statistics import correlation
from threading import Event
from typing import get_args

import pygame
import pytest

from assets.sound.cues import cues
from assets.sound.peaks import peaks
from assets.sound.signals import RATE
from assets.sound.tunes import TUNES
from game.fight.events import FightEvent
from game.storage.assets import assets_dir, stage_names
from game.view.sound import _FULL_PAN, _TUNE_PEAK, Cue, Speaker, _load, cue_for

BAKED = assets_dir() / "sound/baked"
CUES = get_args(Cue)
FULL_SCALE = 32767
TAKES = json.loads((BAKED / "takes.json").read_text())
PEAKS = {name: levels for takes in TAKES.values() for name, levels in takes.items()}
every_tune = pytest.mark.parametrize("name", TUNES)


@cache
def samples(name):
    with wave.open(str(BAKED / f"{name}.wav")) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def loudness(sound):
    return hypot(*sound) / sqrt(len(sound)) / FULL_SCALE


def character(name):
    """Length, then pitch (by zero crossings) and loudness in each third, all in octaves."""
    sound = samples(name)
    figures, third = [log2(len(sound))], len(sound) // 3
    for part in (sound[:third], sound[third:-third], sound[-third:]):
        crossings = sum((one < 0) != (other < 0) for one, other in pairwise(part))
        figures += [log2(crossings / third), log2(loudness(part) / loudness(sound)) / 2]
    return figures


def test_the_files_are_the_takes_of_every_cue_and_the_tunes_in_under_11_mb():
    assert set(TAKES) == set(CUES)
    assert set(TUNES) == {*stage_names(), "title", "decider"}
    tunes = [f"tune_{name}" for name in TUNES]
    assert {path.stem for path in BAKED.glob("*.wav")} == {*PEAKS, *tunes}
    assert sum(path.stat().st_size for path in BAKED.iterdir()) < 11_000_000


@pytest.mark.parametrize("name", PEAKS)
def test_a_cue_is_heard_at_once_unclipped_and_ends_without_a_click(name):
    sound = samples(name)
    assert loudness(sound) > 0.02
    assert max(map(abs, sound)) < 0.9 * FULL_SCALE
    assert max(map(abs, sound[: RATE // 60])) > 0.02 * FULL_SCALE
    assert max(abs(sound[0]), abs(sound[-1])) < 0.002 * FULL_SCALE
    assert abs(sum(sound) / len(sound)) < 0.01 * FULL_SCALE


def test_no_two_cues_are_alike():
    characters = {cue: character(next(iter(TAKES[cue]))) for cue in CUES}
    for one, other in combinations(CUES, 2):
        assert dist(characters[one], characters[other]) > 0.5, (one, other)


@pytest.mark.parametrize("cue", [cue for cue in CUES if len(TAKES[cue]) > 1])
def test_the_takes_of_a_cue_are_different_waves_of_like_loudness(cue):
    for one, other in combinations([samples(name)[: RATE // 10] for name in TAKES[cue]], 2):
        assert abs(correlation(one, other)) < 0.8
        assert 0.75 < loudness(one) / loudness(other) < 1 / 0.75


def test_every_take_of_a_heavier_hit_is_louder_than_any_of_a_lighter_one():
    weights = [TAKES[cue] for cue in ("light", "medium", "heavy")]
    energies = [[hypot(*samples(name)) for name in takes] for takes in weights]
    for lighter, heavier in pairwise(energies):
        assert min(heavier) > 1.15 * max(lighter)


def test_the_limiter_is_told_no_less_than_what_is_left_of_each_take():
    for name, levels in PEAKS.items():
        sizes = list(map(abs, samples(name)))
        for step, level in enumerate(levels):
            left = sizes[max(0, step - 2) * RATE // 100 :]  # if the mixer began it 20 ms late
            assert max(left, default=0) <= level / 100 * FULL_SCALE + 1, (name, step)
        assert levels[-1] == 0


@every_tune
def test_a_tune_is_never_silent_and_peaks_where_the_limiter_expects(name):
    sound = samples(f"tune_{name}")
    assert max(map(abs, sound)) / FULL_SCALE == pytest.approx(_TUNE_PEAK, abs=0.001)
    assert min(loudness(sound[at : at + RATE]) for at in range(0, len(sound), RATE)) > 0.03


@every_tune
def test_a_tune_loops_in_time_and_without_a_click(name):
    sound, tune = samples(f"tune_{name}"), TUNES[name]
    assert len(sound) == round(len(tune.ROOTS) * tune.BAND.section * RATE)
    ending = sound[-100:]
    usual_step = max(abs(one - other) for one, other in pairwise(ending))
    assert abs(sound[0] - sound[-1]) <= usual_step
    assert loudness(sound[:40]) > loudness(ending) / 3  # the last notes ring on over the seam


@every_tune
def test_each_score_has_eight_whole_bars(name):
    tune = TUNES[name]
    for score in tune.SCORES:
        bars = score.strip().replace("\n", "|").split("|")
        assert [len(bar.split()) for bar in bars] == [8] * 8
    assert {len(beat) for beat in (*tune.BEATS, tune.TURN)} == {16}


@pytest.mark.slow
def test_the_baked_cues_are_what_the_generator_makes():
    for cue, takes in cues().items():
        for take, name in zip(takes, TAKES[cue], strict=True):
            pairs = zip(take, samples(name), strict=True)
            # Another platform's sine may round a rare sample to the next of the coarse steps.
            assert max(abs(made * FULL_SCALE - baked) for made, baked in pairs) < 17, name
            assert peaks(take) == pytest.approx(PEAKS[name], abs=1), name


@pytest.mark.parametrize(
    ("event", "cue"),
    [
        (FightEvent("hit", 0, "punch", weight="light"), "light"),
        (FightEvent("hit", 0, "smash", weight="heavy"), "heavy"),
        (FightEvent("move", 0, "punch"), "swing"),
        (FightEvent("move", 0, "jump"), "jump"),
        (FightEvent("move", 0, "use"), None),
        (FightEvent("shot", 0, "cannon_fire"), "cannon"),
        (FightEvent("use", 0, "peach"), "eat"),
        (FightEvent("missed", 0, "fireball:late_button"), None),
    ],
)
def test_a_fight_event_has_its_cue(event, cue):
    assert cue_for(event) == cue


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    yield speaker
    speaker.close()


def is_playing(tune):
    seconds = len(samples(f"tune_{tune}")) / RATE
    return any(abs(sound.get_length() - seconds) < 0.01 for sound in playing())


def start_tune(speaker, tune="courtyard"):
    """Returns the volume of the tune before it, on each frame until it began."""
    volumes = []
    while not is_playing(tune):
        assert len(volumes) < 10_000
        volumes.append(playing()[0].get_volume() if playing() else 0)
        speaker.music(tune, 1)
        pygame.time.wait(1)
    return volumes


def test_one_tune_fades_out_before_the_next_begins(speaker):
    start_tune(speaker)
    for tune in ("river", "decider", "title", "courtyard"):
        for _ in range(60):
            speaker.music(next(filter(is_playing, TUNES)), 1)
        volumes = start_tune(speaker, tune)
        assert volumes == sorted(volumes, reverse=True) and len(set(volumes)) > 20
        assert (volumes[-1], len(playing())) == (0, 1)


def test_frames_go_on_while_a_tune_is_loading(speaker, monkeypatch):
    disk_answers, loaded = Event(), Event()

    def load_slowly(name):
        disk_answers.wait(10)
        loaded.set()
        return _load(name)

    start_tune(speaker)
    monkeypatch.setattr("game.view.sound._load", load_slowly)
    for _ in range(100):
        speaker.music("decider", 1)
    assert not loaded.is_set()
    disk_answers.set()
    start_tune(speaker, "decider")


def test_a_flood_of_cues_never_takes_the_tunes_channel(speaker):
    start_tune(speaker)
    for _ in range(40):
        speaker.play("ko")
    assert len(playing()) == 16
    assert is_playing("courtyard")


def test_a_double_ko_is_one_gong(speaker):
    speaker.play_fight([FightEvent("ko", 0), FightEvent("ko", 1)])
    assert len(playing()) == 1


def test_the_tune_fades_and_follows_its_volume(speaker):
    def volume_after(frames, level):
        for _ in range(frames):
            speaker.music("courtyard", level)
        return playing()[0].get_volume()

    start_tune(speaker)
    early, full = volume_after(10, 1), volume_after(60, 1)
    assert 0 < early < full
    speaker.set_volumes(effects=0, music=0.5)
    speaker.play("ko")
    assert volume_after(1, 1) == pytest.approx(full / 2, abs=0.01)
    assert (volume_after(60, 0), len(playing())) == (0, 1)


@pytest.fixture
def taped_speaker(monkeypatch, tmp_path):
    """The real mixer, which writes its output to a file."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "output"))
    return Speaker()


@pytest.mark.slow
def test_a_pile_of_cues_comes_out_of_the_mixer_unclipped(taped_speaker, tmp_path):
    speaker = taped_speaker
    start_tune(speaker, "decider")
    for _ in range(60):
        speaker.music("decider", 1)
    for cue in ("heavy", "counter", "ko", "cannon", "super") * 3:
        speaker.play(cue)
    while len(playing()) > 1:
        pygame.time.wait(10)
    speaker.close()
    output = array("h", (tmp_path / "output").read_bytes())
    assert 0.3 < max(map(abs, output)) / FULL_SCALE < 0.96


@pytest.mark.slow
def test_a_panned_cue_comes_out_of_the_mixer_on_its_own_side(taped_speaker, tmp_path):
    speaker = taped_speaker
    speaker.play("fight", -_FULL_PAN / 2)
    while playing():
        pygame.time.wait(10)
    speaker.close()
    output = array("h", (tmp_path / "output").read_bytes())
    assert loudness(output[1::2]) / loudness(output[::2]) == pytest.approx(0.5, abs=0.1)


def test_with_no_sound_device_it_plays_on_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    speaker = Speaker()
    speaker.play("ko")
    speaker.music("title", 1)
    assert pygame.mixer.get_init() is None
    speaker.close()
