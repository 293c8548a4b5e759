"""What is heard on each tick."""

from collections.abc import Iterator, Sequence
from typing import cast

from game.fight.events import FightEvent
from game.fight.fight import BOW_TICK, Fight
from game.flow.app import App
from game.flow.app_state import TickResult
from game.storage.fighters import fighter_folder
from game.storage.puppet_data import PuppetData
from game.storage.puppets import UNDERSTUDY, load_puppet
from game.view.sound import Cue, Speaker
from game.view.stage.calls import FIGHT_CALL, ROUND_CALL
from game.view.stage.effects import effect_of, slams_midway
from input_core.files.reading import BadFile

_CALLS: dict[tuple[str, int], Cue] = {
    ("intro", ROUND_CALL): "round_call",
    ("intro", FIGHT_CALL): "fight",
    ("ko", BOW_TICK): "win",
}
_IN_MENUS, _UNDER_A_PAUSE = 0.7, 0.35  # shares of the tune's volume


def _puppet(name: str) -> PuppetData:
    try:
        return load_puppet(fighter_folder(name))
    except BadFile:
        return load_puppet(fighter_folder(UNDERSTUDY))


def effect_cues(
    fight: Fight, events: Sequence[FightEvent], puppets: Sequence[PuppetData]
) -> Iterator[tuple[Cue, int]]:
    """The sounds of the fighters' own effects on this tick, each with where it is made."""
    started = {event.player for event in events if event.kind == "move"}
    charged = {event.player for event in events if event.kind == "charged"}
    for fighter, puppet in zip(fight.fighters, puppets, strict=True):
        if (move := fighter.move) is None:
            continue
        # A super's flash has a sound of its own, so the move's waits for the end of it.
        flash_ends = fight.flash == 1 and fighter.state_ticks == 0
        due = flash_ends if move.kind == "super" else fighter.player in started
        if due and (sound := effect_of(puppet, move).sound):
            yield sound, fighter.x
        if move.charge and fighter.player in charged:
            full = fighter.charge_level == len(move.charge.levels)
            yield "fully_charged" if full else "charged", fighter.x
        if slams_midway(fighter):
            yield "heavy", fighter.x


class Soundtrack:
    def __init__(self, app: App) -> None:
        self._app = app
        self._speaker = Speaker()
        self._fight: Fight | None = None
        self._puppets: list[PuppetData] = []  # of that fight

    def follow(self, happened: TickResult, stage: str) -> None:
        """`stage` is the name of the one that is shown."""
        app, speaker = self._app, self._speaker
        speaker.set_volumes(app.settings.sound_volume / 100, app.settings.music_volume / 100)
        for cue in happened.cues:
            speaker.play(cast(Cue, cue))
        if happened.stepped and app.match:
            fight = app.match.fight
            speaker.play_fight(happened.fight_events, app.match.camera.x)
            if fight is not self._fight:
                self._fight = fight
                self._puppets = [_puppet(each.name) for each in fight.setup.fighters]
            for sound, x in effect_cues(fight, happened.fight_events, self._puppets):
                speaker.play(sound, x - app.match.camera.x)
            if call := _CALLS.get((fight.phase, fight.phase_ticks)):
                speaker.play(call)
        speaker.music(*self._music(app.fight, stage))

    def close(self) -> None:
        self._speaker.close()

    def _music(self, fight: Fight | None, stage: str) -> tuple[str, float]:
        """The tune that is wanted, and the share of its volume."""
        if fight is None or fight.phase == "over":
            return "title", _IN_MENUS
        tune = "decider" if fight.is_decider and fight.round > 1 else stage
        if fight.phase == "ko":
            return tune, 0  # the last blow rings out in silence
        return tune, 1 if self._app.screen.match else _UNDER_A_PAUSE
