"""A stranger's game, with a cutscene that can be skipped."""

from input_core import (
    WASD,
    Action,
    DeadZone,
    Hold,
    InputSystem,
    Key,
    MappingContext,
    Pad,
    ValueType,
)

MOVE = Action("move", ValueType.AXIS_2D, modifiers=[DeadZone()])
JUMP, TALK, SKIP = Action("jump"), Action("talk"), Action("skip", triggers=[Hold(0.5)])
PLAY = (
    MappingContext("play")
    .map(MOVE, WASD, Pad.LEFT_STICK)
    .map(JUMP, Key.SPACE, Pad.SOUTH)
    .map(TALK, Key.E, Pad.WEST)
    .map(SKIP, Key.X, Pad.EAST)
)
CONTROLS = [Key.W, Key.D, Key.SPACE, Key.E, Key.X, Pad.LEFT_STICK, Pad.SOUTH, Pad.WEST, Pad.EAST]


class Game:
    def __init__(self):
        self.input = InputSystem()
        self.player = self.input.add_player()
        self.player.add_context(PLAY)
        self.x, self.jumps, self.cutscene_left, self.lock = 0.0, 0, 0, None

    def tick(self, events):
        self.input.tick(events)
        self.update(1 / 60)

    def frame(self, events, seconds):
        self.input.tick(events, seconds=seconds)
        self.update(seconds)

    def update(self, seconds):
        self.x += self.player[MOVE].x * seconds
        self.jumps += self.player[JUMP].pressed
        if self.cutscene_left > 0:
            self.cutscene_left -= seconds
            if self.player[SKIP].triggered:
                self.skip()
            elif self.cutscene_left <= 0:
                self.lock.lift()
        elif self.player[TALK].pressed:
            self.cutscene_left, self.lock = 2, self.player.lock("cutscene", MOVE, JUMP)

    def skip(self):
        self.cutscene_left = 0
        self.lock.lift()


def starter(kind=Game, step="tick"):
    def start(rig):
        game = kind()
        rig.drive(game.input, getattr(game, step))
        return game

    return start


def event_lines(message):
    """Those in the message of a failed search."""
    lines = (line.split(maxsplit=1) for line in message.splitlines())
    return [words[1] for words in lines if words and words[0].isdigit()]
