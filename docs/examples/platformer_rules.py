"""The controls and the rules of `platformer.py`. They need no window, and no Arcade."""

from functools import partial
from pathlib import Path

from input_core import (
    Action,
    ActionState,
    Bindings,
    Chorded,
    ControlsScreen,
    DeadZone,
    DeviceEvent,
    Event,
    HoldOrToggle,
    InputSystem,
    Key,
    LogicalDevice,
    MappingContext,
    Pad,
    Player,
    Pressed,
    Remapper,
    Seats,
    Slot,
    TwoButtons,
    ValueType,
)

WIDTH, HEIGHT, GROUND = 900, 480, 60
LEDGES = [(0, WIDTH, GROUND), (120, 290, 150), (610, 780, 150), (350, 550, 230)]  # left, right, top

SPRINT = Action("sprint", triggers=[HoldOrToggle("sprinting")])
WALK = Action("walk", ValueType.AXIS_1D, modifiers=[DeadZone()])
# The same controls as walking. While sprint is held, the chord takes them over.
RUN = Action("run", ValueType.AXIS_1D, modifiers=[DeadZone()], triggers=[Chorded(SPRINT)])
JUMP = Action("jump", triggers=[Pressed()])
CONTROLS = Action("controls")
HINTS = (WALK, JUMP, SPRINT, CONTROLS)

SIDEWAYS = TwoButtons(Slot("left", [Key.A, Pad.DPAD_LEFT]), Slot("right", [Key.D, Pad.DPAD_RIGHT]))
ON_FOOT = (
    MappingContext("on foot")
    .map(WALK, SIDEWAYS, Pad.LEFT_X)
    .map(RUN, SIDEWAYS, Pad.LEFT_X)
    .map(JUMP, Slot("jump", [Key.SPACE, Pad.SOUTH]))
    .map(SPRINT, Slot("sprint", [Key.LEFT_SHIFT, Pad.LEFT_SHOULDER]))
    .map(CONTROLS, Key.ESCAPE, Pad.START)
)
PRESETS = {
    "letters": Bindings(),
    "arrows": Bindings({"left": ["left", "dpad_left"], "right": ["right", "dpad_right"]}),
}


class Hero:
    """One player's character. It knows actions, and no keys."""

    def __init__(self, player: Player, x: float, folder: Path | None) -> None:
        self.player = player
        file = folder and folder / f"platformer-{player.name}.toml"
        self.controls = ControlsScreen(Remapper(player, ON_FOOT, presets=PRESETS), file)
        self.x, self.y, self.rise = x, float(GROUND), 0.0
        player.add_context(ON_FOOT)

    def step(self) -> None:
        player = self.player
        self.x = max(0, min(WIDTH, self.x + 3 * player[WALK].x + 6 * player[RUN].x))
        below = max(top for left, right, top in LEDGES if left <= self.x <= right and top <= self.y)
        if self.y == below:
            if self.rise < -5:  # it has just landed
                player.rumble(0.6, 0.2, ticks=6)
            self.rise = 14 if player[JUMP].triggered else 0
        self.rise -= 0.8
        self.y = max(below, self.y + self.rise)


class World:
    """The whole game. A test drives it with `input_rig.drive(w.input, w.tick)`."""

    def __init__(self, folder: Path | None = None) -> None:
        """The players' controls are kept in `folder`."""
        self.input = InputSystem()
        self.seats = Seats(self.input, 2, keyboards=[LogicalDevice("keys", joins=[Key.SPACE])])
        first, second = self.seats
        self.heroes = [Hero(first.player, 400, folder), Hero(second.player, 500, folder)]
        for hero in self.heroes:
            hero.player.handlers.controller.on(CONTROLS, Event.STARTED, partial(self._open, hero))

    @property
    def lost(self) -> list[int]:
        """The seats that wait for a device."""
        return [index for index, seat in enumerate(self.seats) if seat.reserved]

    @property
    def menu(self) -> ControlsScreen | None:
        """The controls screen that is open, if one is."""
        return next((hero.controls for hero in self.heroes if hero.controls.is_open), None)

    def tick(self, events: list[DeviceEvent]) -> None:
        self.input.tick(events)
        self.step()

    def step(self) -> None:
        if menu := self.menu:
            menu.update()
            if self.lost:
                menu.close()
            return
        for index, hero in enumerate(self.heroes):
            if self.seats.can_play(index):
                hero.step()

    def _open(self, hero: Hero, _: ActionState) -> None:
        if self.lost:  # play on without them
            self.seats.leave(self.lost[0])
        elif not self.menu:
            hero.controls.open()
