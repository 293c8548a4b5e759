"""Plays a whole script, and checks its expectations."""

from collections.abc import Callable, Collection

from game.scripting.parse.expectations import is_checked
from game.scripting.parse.script import RULES, Script
from game.scripting.play.explain import Explainer
from game.scripting.play.rules import Rules
from game.scripting.play.run import Run
from game.scripting.play.timeline import failure, timeline
from input_core import DeviceEvent
from input_core.testing.trace import TraceEntry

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
        self.rules = Rules(self.run.app) if script.expects_rules else None
        self._events: list[DeviceEvent] = []  # the latest tick's

    def play(self, after_tick: Callable[[], object] | None = None) -> None:
        while (events := self.feed()) is not None:
            self.run.app.tick(events)
            if after_tick:
                after_tick()

    def feed(self) -> list[DeviceEvent] | None:
        """The events for the next `App.tick`, or None at the end."""
        run = self.run
        self.observe()
        if run.tick >= self.script.end:
            return None
        if run.tick + 1 in self._explained:
            self._explainer = Explainer(run)
        self._events = run.prepare(self.script.events.get(run.tick + 1, ()))
        return self._events

    def failures(self) -> list[str]:
        """A message for each expectation that does not hold."""
        self.observe()
        messages: list[str] = []
        for each in self.script.expectations:
            brief = len(messages) >= _MOST_TIMELINES
            if is_checked(each) and (message := failure(self.run, each, brief)):
                messages.append(message)
        if self.rules and self.rules.broken:
            tick, cause = self.rules.broken
            heading = f"{self.script.expects_rules}: expect {RULES}\n  failed: on tick {tick}"
            messages.append(f"{heading}: {cause}\n{timeline(self.run, 0, tick, tick)}")
        return messages

    def observe(self) -> None:
        """Trace and check the latest tick, unless that has been done."""
        run = self.run
        if self._observed == run.tick:
            return
        self._observed = run.tick
        entries = run.observe(run.app.happened)
        if self.rules:
            self.rules.check(run.tick, self._events)
        if run.tick in self._hashed:
            entries.append(run.note_hash())
        if self._explainer:
            entries += self._explainer.finish()
            self._explainer = None
        if entries and self._show:
            self._show(entries)
