"""A timing diagram in text, drawn by running the library: a column for each tick."""

from input_core import Event, Pad, State

DOWN, ONGOING, NOTHING = "█", "░", "·"
LETTERS = {Event.STARTED: "S", Event.COMPLETED: "C", Event.CANCELED: "X"}


class Diagram:
    """Add its rows from the top down, and then `draw`.

    An input row acts before each tick, and an output row looks after it. An input is a pattern,
    with one character for each tick.
    """

    def __init__(self, rig):
        self.rig = rig
        self._rows = []  # each is a label, and a function from the tick to its cell
        self._inputs = []
        self._ticks = 0

    # Inputs

    def button(self, label, control, pattern, device=None):
        """In the pattern, # is down, . is up, and ^ is a press and a release within the tick."""
        device = device or self.rig.pad

        def act(tick):
            if pattern[tick] != "." and not device.is_down(control):
                device.press(control)
            if pattern[tick] != "#" and device.is_down(control):
                device.release(control)

        self._input(label, [{"#": DOWN, ".": NOTHING}.get(each, each) for each in pattern], act)

    def dpad(self, digits):
        cells = [NOTHING if digit == "5" else digit for digit in digits]
        self._input("d-pad", cells, lambda tick: self.rig.pad.dpad(int(digits[tick])))

    def axis(self, label, control, values):
        cells = [figure(value) for value in values]
        self._input(label, cells, lambda tick: self.rig.pad.move(control, values[tick]))

    def stick(self, label, shown, places):
        """The left stick goes to each of `places`, while the row has the figures in `shown`."""
        cells = [figure(value) for value in shown]
        self._input(label, cells, lambda tick: self.rig.pad.move(Pad.LEFT_STICK, *places[tick]))

    def given(self, label, values):
        """Figures that come from the game, and not from a device."""
        self._input(label, [figure(value) for value in values], lambda tick: None)

    def happenings(self, label, by_tick):
        """`by_tick` gives a word to show, and a function to call, for some of the ticks."""
        self._rows.append((label, lambda tick: by_tick[tick][0] if tick in by_tick else ""))
        self._inputs.append(lambda tick: tick in by_tick and by_tick[tick][1]())

    # Outputs

    def row(self, label, look):
        """`look` gives a word, a number, or whether to fill the cell."""
        self._rows.append((label, lambda _: cell(look())))

    def changes(self, label, look):
        """Shows the word that `look` gives, on each tick that it changes."""
        seen = [None]

        def if_changed():
            seen.append(look())
            return seen[-1] if seen[-1] != seen[-2] else ""

        self.row(label, if_changed)

    def state(self, action, label=None, player=None):
        fills = {State.NONE: NOTHING, State.ONGOING: ONGOING, State.TRIGGERED: DOWN}
        self.row(label or action.name, lambda: fills[(player or self.rig.player)[action].state])

    def events(self, action):
        self.row("  events", lambda: "".join(LETTERS.get(e, "") for e in self.rig[action].events))

    def rule(self):
        """A line between the inputs and the outputs."""
        self._rows.append(("", lambda _: "─"))

    def draw(self, width=3):
        """Run the ticks. `width` is the characters in a column."""
        rows = [("tick", str), *self._rows]
        lines = [""] * len(rows)
        for tick in range(self._ticks):
            for act in self._inputs:
                act(tick)
            self.rig.step()
            for index, (label, look) in enumerate(rows):
                if not (text := look(tick)):
                    continue
                # A word may run on into the empty cells after it.
                assert len(lines[index]) <= tick * width, f"no room in '{label}' at tick {tick}"
                text = text * width if text in (DOWN, ONGOING, "─") else text
                lines[index] = lines[index].ljust(tick * width) + text
        margin = max(len(label) for label, _ in rows) + 2
        return "".join(
            (label.ljust(margin) + line).rstrip() + "\n"
            for (label, _), line in zip(rows, lines, strict=True)
        )

    def _input(self, label, cells, act):
        self._ticks = len(cells)
        self._rows.append((label, cells.__getitem__))
        self._inputs.append(act)


def cell(value):
    if isinstance(value, str):
        return value
    if value is True:
        return DOWN
    return figure(value) if value else NOTHING


def figure(value):
    return f"{round(value, 2):g}"
