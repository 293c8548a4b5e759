"""The controls and the rules of `platformer.py`. They need no window, and no Arcade."""

from collections.abc import Callable
from functools import partial

from input_core import (
    Action,
    ActionState,
    Capture,
    CaptureStatus,
    Chorded,
    DeadZone,
    DeviceEvent,
    Event,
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

SPRINT = Action("sprint")
WALK = Action("walk", ValueType.AXIS_1D, modifiers=[DeadZone()])
# The same controls as walking. While sprint is held, the chord takes them over.
RUN = Action("run", ValueType.AXIS_1D, modifiers=[DeadZone()], triggers=[Chorded(SPRINT)])
JUMP = Action("jump", triggers=[Pressed()])
CONTROLS, BACK, UP, DOWN, CHANGE = map(Action, ("controls", "back", "up", "down", "change"))
PLAY_HINTS, MENU_HINTS = (WALK, JUMP, SPRINT, CONTROLS), (UP, DOWN, CHANGE, BACK)

SIDEWAYS = TwoButtons(Slot("left", [Key.A, Pad.DPAD_LEFT]), Slot("right", [Key.D, Pad.DPAD_RIGHT]))
ON_FOOT = (
    MappingContext("on foot")
    .map(WALK, SIDEWAYS, Pad.LEFT_X)
    .map(RUN, SIDEWAYS, Pad.LEFT_X)
    .map(JUMP, Slot("jump", [Key.SPACE, Pad.SOUTH]))
    .map(SPRINT, Slot("sprint", [Key.LEFT_SHIFT, Pad.LEFT_SHOULDER]))
    .map(CONTROLS, Key.ESCAPE, Pad.START)
)
MENU = (
    MappingContext("menu")
    .map(UP, Key.UP, Pad.DPAD_UP)
    .map(DOWN, Key.DOWN, Pad.DPAD_DOWN)
    .map(CHANGE, Key.ENTER, Pad.SOUTH)
    .map(BACK, Key.ESCAPE, Pad.START, Pad.EAST)
)


class Hero:
    """One player's character. It knows actions, and no keys."""

    def __init__(self, player: Player, x: float) -> None:
        self.player, self.remapper = player, Remapper(player, ON_FOOT)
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


class ControlsMenu:
    """One player's rebinding screen."""

    def __init__(self, hero: Hero, save: Callable[[Hero], None]) -> None:
        self.hero, self.row, self._save = hero, 0, save
        self.capture: Capture | None = None
        hero.player.add_context(MENU, priority=1, blocks=True)

    def step(self) -> None:
        player, slots = self.hero.player, self.hero.remapper.slots
        self.row = (self.row + player[DOWN].pressed - player[UP].pressed) % len(slots)
        if player[CHANGE].pressed:
            self.capture = self.hero.remapper.rebind(slots[self.row])
        elif self.capture and self.capture.status is not CaptureStatus.WAITING:
            self.capture = None
            self._save(self.hero)


class World:
    """The whole game. A test drives it with `input_rig.drive(w.input, w.tick)`."""

    def __init__(self, save: Callable[[Hero], None] = lambda hero: None) -> None:
        self.input, self._save = InputSystem(), save
        self.seats = Seats(self.input, 2, keyboards=[LogicalDevice("keys", joins=[Key.SPACE])])
        self.heroes = [Hero(self.seats[0].player, 400), Hero(self.seats[1].player, 500)]
        self.menu: ControlsMenu | None = None
        for hero in self.heroes:
            hero.player.handlers.controller.on(CONTROLS, Event.STARTED, partial(self._open, hero))

    @property
    def lost(self) -> list[int]:
        """The seats that wait for a device."""
        return [index for index, seat in enumerate(self.seats) if seat.reserved]

    def tick(self, events: list[DeviceEvent]) -> None:
        self.input.tick(events)
        self.step()

    def step(self) -> None:
        if self.menu:
            self.menu.step()
            if self.menu.hero.player[BACK].pressed or self.lost:
                self.menu.hero.player.remove_context(MENU)
                self.menu = None
            return
        for index, hero in enumerate(self.heroes):
            if self.seats.can_play(index):
                hero.step()

    def _open(self, hero: Hero, _: ActionState) -> None:
        if self.lost:  # play on without them
            self.seats.leave(self.lost[0])
        elif not self.menu:
            self.menu = ControlsMenu(hero, self._save)
