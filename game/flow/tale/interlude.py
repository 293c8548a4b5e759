"""The interlude, a game of pure input: keep a flame alight through rain and wind.

It shows the library's triggers at work with no fight between them and the game. `Mash` fans the
flame, and a `Gesture` for a circle turns the wind aside.
"""

from collections.abc import Callable
from functools import cache

from game.fight.data import FULL_METER
from game.flow.app_state import AppState
from game.flow.input import actions
from game.flow.menu import Row
from game.flow.tale.episode import BetweenFights
from game.flow.tale.journey import Journey
from game.storage.tale.story import Weather, load_story
from input_core import Action, EightWay, Gesture, MappingContext, Mash, Slot, Timing, ValueType

STICK = Action("stick", ValueType.AXIS_2D)
FAN = Action("fan")
# A circle either way round, begun at any side. So it fires on every quarter turn of a steady one.
_CIRCLES = [ring[side : side + 4] for ring in ("6248624", "8426842") for side in range(4)]
_UNHURRIED = Timing(step_ticks=24)
WHIRL = Action("whirl", triggers=[Gesture(each, STICK, timing=_UNHURRIED) for each in _CIRCLES])

READY_TICKS, RESULT_TICKS = 110, 110  # before the weather, and after it
FULL_FLAME = 1000
SHELTER_TICKS = 45  # for which the wind is kept off after the latest circle
_SLOWEST_MASH = 20  # ticks between presses; the fight asks for more, but not for so long
# What the flame gains or loses in a tick.
_FANNED, _SHELTERED, _RAINED_ON, _BLOWN = 14, 6, -6, -6


@cache
def lamp_context(hold_to_mash: bool) -> MappingContext:
    mash = Mash(_SLOWEST_MASH, or_hold=hold_to_mash)
    return (
        MappingContext("lamp")
        .map(STICK, actions.DIRECTIONS)
        .map(STICK, Slot("move_stick", []), modifiers=[EightWay()])
        .map(FAN, actions.button("punch"), triggers=[mash])
        .map(WHIRL)
    )


class Interlude(BetweenFights):
    """It cannot be lost. The brighter the flame was kept, the more meter the hero is given."""

    name = "interlude"

    def __init__(self, app: AppState, journey: Journey, then: Callable[[], None]) -> None:
        super().__init__(app, journey, then)
        self._forecast = [weather for weather, ticks in load_story().weather for _ in range(ticks)]
        self.flame = FULL_FLAME
        self.is_fanning = False
        self.shelter = 0  # ticks left of it
        self._light = 0  # the flame, summed over the ticks of the climb

    @property
    def contexts(self) -> tuple[MappingContext]:  # type: ignore[override]
        return (lamp_context(self.app.settings.player(0).hold_to_mash),)

    @property
    def climbed(self) -> float:
        """The share of the way, from 0 to 1."""
        return min(1.0, max(0.0, (self.age - READY_TICKS) / len(self._forecast)))

    @property
    def weather(self) -> Weather | None:
        """None before the climb and after it."""
        tick = self.age - READY_TICKS
        return self._forecast[tick] if 0 <= tick < len(self._forecast) else None

    @property
    def meter(self) -> int:
        """Won so far. A flame kept at nine tenths wins it all, as nobody reacts at once."""
        enough = len(self._forecast) * FULL_FLAME * 9 // 10
        return min(FULL_METER, FULL_METER * self._light // enough)

    def pause_rows(self) -> list[Row]:
        return [Row("Skip the climb", self._finish, help="You keep the meter won so far.")]

    def advance(self) -> None:
        player = self.app.seating.player(0)
        self.is_fanning = player[FAN].triggered
        self.shelter = max(0, self.shelter - 1)
        if player[WHIRL].triggered:
            if not self.shelter:
                self.app.cue("swing")
            self.shelter = SHELTER_TICKS
        if self.weather:
            self._burn(self.weather)
        ticks_at_the_top = self.age - READY_TICKS - len(self._forecast)
        if ticks_at_the_top == 0:
            self.app.cue("lesson_success")
        elif ticks_at_the_top >= RESULT_TICKS:
            self._finish()

    def _burn(self, weather: Weather) -> None:
        """Fanning answers only the rain, and circling only the wind. A storm is both."""
        change = 0
        if weather != "wind":
            change += _RAINED_ON + _FANNED * self.is_fanning
        if weather != "rain":
            change += _SHELTERED if self.shelter else _BLOWN
        before, self.flame = self.flame, min(FULL_FLAME, max(0, self.flame + change))
        self._light += self.flame
        if before and not self.flame:
            self.app.cue("menu_refuse")
            self.app.seating.player(0).rumble(0.6, 0.6, 10)

    def _finish(self) -> None:
        self.journey.meter = self.meter
        self.then()
