"""One player, alone, who reaches the dojo and the lessons by pressing what a player presses."""

from game.flow.app import App
from game.flow.input import tools
from input_core import Key
from tests.people.people import People


class InTraining(People):
    """At the main menu, seated with a "pad", "keys1" or "keys2"."""

    patience = 900

    def __init__(self, device="pad", home=None, settings=None):
        super().__init__(App(home), pads=int(device == "pad"))
        for name, value in (settings or {}).items():
            self.app.change_setting(name, value)
        self.join(self.one if device == "pad" else {"keys1": Key.F, "keys2": Key.K}[device])

    @property
    def me(self):
        return self.app.fight.fighters[0]

    @property
    def other(self):
        return self.app.fight.fighters[1]

    @property
    def complaint(self):
        return self.screen.complaint and self.screen.complaint.text

    def tool(self, name, times=1):
        """Presses whatever the prompt shows."""
        for _ in range(times):
            self.tap(self.screen.tools.prompt(getattr(tools, name.upper())).control)

    def set(self, **wanted):
        """In the dojo's own menu."""
        self.pause()
        self.choose("Dojo settings")
        for name, value in wanted.items():
            label = name.replace("_", " ").capitalize()
            for _ in range(12):
                if (label, value) not in [(row.label, row.value) for row in self.screen.menu.rows]:
                    self.choose(label)
            assert (label, value) in [(row.label, row.value) for row in self.screen.menu.rows]
        return self.choose("Resume")


def in_the_dojo(fighters="crane ox", **options):
    player = InTraining(**options).choose("Dojo")
    roster = {each.name: each for each in player.screen.roster}
    player.screen.picks = [roster[name] for name in fighters.split()]
    return player.choose("Begin")


def in_a_lesson(title, **options):
    return InTraining(**options).choose("Lessons", title)
