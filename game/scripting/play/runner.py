"""Plays a whole script, and checks its expectations."""

from collections.abc import Callable, Collection

from game.scripting.parse.script import Script
from game.scripting.play.explain import Explainer
from game.scripting.play.run import Run
from game.scripting.play.timeline import failure
from game.scripting.trace import TraceEntry
from input_core import DeviceEvent

_MOST_TIMELINES = 20  # later failures get their line and cause only


class Runner:
    """Feeds a script's lines to a `Run`, tick by tick.

    `show` is given each tick's trace entries. The ticks in `explained` get `--explain` entries too.
    """

    def __init__(
        self,
        script: Script,
        show: Callable[[list[TraceEntry]], object] | None = None,
        explained: Collection[int] = (),
    ) -> None:
        self.script = script
        self.run = Run(script.setup)
        for pad in script.pads():
            self.run.devices.pad(pad)  # so that its state is traced from tick 0
        self._show, self._explained = show, explained
        self._hashed = {each.first for each in script.expectations if each.kind == "hash"}
        self._explainer: Explainer | None = None
        self._observed = -1

    def play(self, after_tick: Callable[[], object] | None = None) -> None:
        while (events := self.feed()) is not None:
            self.run.app.tick(events)
            if after_tick:
                after_tick()

    def feed(self) -> list[DeviceEvent] | None:
        """The events for the next `App.tick`, or None at the end."""
        run = self.run
        self._observe()
        if run.tick >= self.script.end:
            return None
        if run.tick + 1 in self._explained:
            self._explainer = Explainer(run)
        return run.prepare(self.script.events.get(run.tick + 1, ()))

    def failures(self) -> list[str]:
        """A message for each expectation that does not hold."""
        self._observe()
        messages: list[str] = []
        for each in self.script.expectations:
            if message := failure(self.run, each, brief=len(messages) >= _MOST_TIMELINES):
                messages.append(message)
        return messages

    def _observe(self) -> None:
        run = self.run
        if self._observed == run.tick:
            return
        self._observed = run.tick
        entries = run.observe(run.app.happened)
        if run.tick in self._hashed:
            entries.append(run.note_hash())
        if self._explainer:
            entries += self._explainer.finish()
            self._explainer = None
        if entries and self._show:
            self._show(entries)
