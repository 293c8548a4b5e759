"""Someone in the input lab, who works it as its prompts say."""

from game.flow.lab import layout
from input_core import Key, State
from tests.people.people import People


class InTheLab(People):
    def __init__(self, title="Stick", **knobs):
        super().__init__(pads=1)
        self.join().choose("Tools", "Input lab")
        self.lab = self.screen
        self.turn_to(title)
        self.set(**knobs)

    @property
    def page(self):
        return self.lab.page

    def turn_to(self, title):
        tab = layout.TABS[[page.title for page in self.lab.pages].index(title)]
        self.click(tab.x, tab.y)

    def set(self, **knobs):
        """A knob's label, or the page's name for it, with the words that it is to show."""
        for name, words in knobs.items():
            label = name.replace("_", " ").capitalize()
            knob = next((each for each in self.page.knobs if each.label == label), None)
            knob = knob or getattr(self.page, name)
            self.go_to(knob.label)
            choices = list(knob._choices)
            steps = choices.index(words) - choices.index(knob.words)
            self.tap(*[Key.RIGHT if steps > 0 else Key.LEFT] * abs(steps))
            assert knob.words == words

    def show_me(self, ticks):
        self.go_to("Show me")
        self.tap(Key.ENTER)
        self.wait(ticks)

    def lane(self, label):
        return next(lane for lane in self.page.lanes if lane.label.endswith(label))


def fired(lane, last=0):
    """The ticks on which it was Triggered, counted from the first of its `last` ones."""
    states = list(lane.states)[-last:]
    return [tick for tick, state in enumerate(states) if state is State.TRIGGERED]


def events(lane):
    return [event.value for events in lane.marks for event in events]
