"""What is heard on each tick."""

from typing import cast

from game.fight.fight import BOW_TICK, Fight
from game.flow.app import App
from game.flow.app_state import TickResult
from game.view.sound import Cue, Speaker
from game.view.stage.calls import FIGHT_CALL, ROUND_CALL

_CALLS: dict[tuple[str, int], Cue] = {
    ("intro", ROUND_CALL): "round_call",
    ("intro", FIGHT_CALL): "fight",
    ("ko", BOW_TICK): "win",
}
_IN_MENUS, _UNDER_A_PAUSE = 0.7, 0.35  # shares of the tune's volume


class Soundtrack:
    def __init__(self, app: App) -> None:
        self._app = app
        self._speaker = Speaker()

    def follow(self, happened: TickResult) -> None:
        app, speaker = self._app, self._speaker
        speaker.set_volumes(app.settings.sound_volume / 100, app.settings.music_volume / 100)
        for cue in happened.cues:
            speaker.play(cast(Cue, cue))
        if happened.stepped and app.match:
            fight = app.match.fight
            speaker.play_fight(happened.fight_events, app.match.camera.x)
            if call := _CALLS.get((fight.phase, fight.phase_ticks)):
                speaker.play(call)
        speaker.music(self._music_level(app.fight))

    def close(self) -> None:
        self._speaker.close()

    def _music_level(self, fight: Fight | None) -> float:
        if fight is None or fight.phase == "over":
            return _IN_MENUS
        if self._app.screen.match is None:
            return _UNDER_A_PAUSE
        return 0.0 if fight.phase == "ko" else 1.0  # the last blow rings out in silence
