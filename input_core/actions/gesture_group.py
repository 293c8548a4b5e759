"""A context's gestures are read together, so that a long move list costs little more than one."""

from collections import defaultdict
from itertools import zip_longest

from input_core.actions.context_stack import ActiveContext
from input_core.actions.gate import Gate
from input_core.actions.instance import ActionInstance, Instances
from input_core.actions.triggers.gesture import Gesture, GestureLink, link_of
from input_core.directions import NEUTRAL
from input_core.gestures import CommandReader, Timing
from input_core.gestures.near_miss import LENIENCY

_MOST_BORROWED = 4  # ticks


class GestureGroup:
    """Gestures on the same stick and buttons. They share a `CommandReader`, which this feeds."""

    bits = 0  # it reads actions, and no control

    def __init__(self, links: tuple[GestureLink, ...], instances: Instances) -> None:
        stick, buttons = links[0].stick, links[0].buttons
        self._host, self._links = instances.host, links
        self._stick = instances[stick].result if stick else None
        self.inputs = [instances[action] for action in (*buttons.values(), stick) if action]
        # The stick has no name.
        self._watched = list(zip_longest(buttons, [each.result for each in self.inputs]))
        self.reader = CommandReader(
            {link: link.command for link in links}, buttons=buttons, loose=True
        )
        self.live: dict[GestureLink, ActionInstance] = {}  # those that may fire, and their actions
        self.awake = True
        self._memory_ticks = LENIENCY * max(_longest_wait(link.command.timing) for link in links)
        self._idle_ticks = self._owed = 0
        self._direction = NEUTRAL

    def update(self) -> None:
        """Read this tick's input. Only a match wakes a gesture's action."""
        pressed = []
        for name, state in self._watched:
            if state.events:
                if state.canceled and not state.started:
                    self.reader.reset()
                if name and state.pressed:
                    pressed.append(name)
        direction, carried = NEUTRAL, False
        if self._stick is not None:
            direction, carried = self._stick.direction, self._stick.carried
        ticks = self._ticks_to_read(has_news=bool(pressed) or direction != self._direction)
        for _ in range(ticks - 1):
            self.reader.read(self._direction, facing=self._host.facing)
        matches, self._direction = [], direction
        if ticks:
            matches = self.reader.read(
                direction, pressed, facing=self._host.facing, carried=carried
            )
        for link, instance in self.live.items():
            link.matched = link in matches
            instance.awake |= link.matched
        if len(self.live) < len(self._links):
            for link in self._links:
                if link not in self.live:
                    self.reader.forget(link)
        # The reader's clock must keep running until all that it holds is too old to matter.
        self._idle_ticks = 0 if pressed or direction != NEUTRAL else self._idle_ticks + ticks
        self.awake = self._idle_ticks <= self._memory_ticks

    def _ticks_to_read(self, has_news: bool) -> int:
        """Always 1 with a fixed time step. A frame shorter than a tick may borrow one."""
        self._owed += self._host.clock.ticks_passed
        ticks = max(self._owed, int(has_news))
        self._owed = max(self._owed - ticks, -_MOST_BORROWED)
        return ticks


def _longest_wait(timing: Timing | None) -> int:
    """No gesture survives a pause of more ticks than this."""
    limits = timing or Timing()
    circles = limits.circle_ticks + 2 * limits.extra_circle_ticks
    waits = (limits.step_ticks, limits.button_ticks, limits.charge_kept_ticks, limits.chord_ticks)
    return max(*waits, circles, limits.sequence_ticks or 0, limits.sequence_step_ticks or 0)


class GestureGroups:
    """All of one player's groups."""

    def __init__(self, instances: Instances) -> None:
        self._instances = instances
        self._groups: dict[tuple[ActiveContext, tuple[GestureLink, ...]], GestureGroup] = {}

    def regroup(self, stack: list[ActiveContext]) -> list[GestureGroup]:
        """Returns the groups that run. One with no live gesture goes, and its history with it."""
        old = self._groups
        self._groups = {key: old[key] for key in old if key[0].frozen and key[0] in stack}
        running = []
        placed: set[GestureLink] = set()  # an action's own gesture is met on each of its mappings
        for context in (each for each in stack if not each.frozen):
            for members in self._gestures_by_input(context):
                live = {link: each for link, each in members.items() if each and link not in placed}
                if live:
                    key = context, tuple(members)
                    group = self._groups[key] = old.get(key) or GestureGroup(
                        key[1], self._instances
                    )
                    group.live, group.awake = live, True
                    for link in live:
                        link.reader = group.reader
                    placed.update(live)
                    running.append(group)
        return running

    def _gestures_by_input(
        self, context: ActiveContext
    ) -> list[dict[GestureLink, ActionInstance | None]]:
        """Each gesture comes with its action, or with None if it is locked or otherwise closed."""
        found: dict[object, dict[GestureLink, ActionInstance | None]] = defaultdict(dict)
        for mapping in context.mappings:
            instance = self._instances[mapping.action]
            for trigger in instance.triggers([mapping]) if mapping.template.needs else ():
                if isinstance(trigger, Gesture):
                    link = link_of(trigger)
                    members = found[link.stick, *link.buttons.items()]
                    members[link] = members.get(link) if mapping.gate is Gate.CLOSED else instance
        return list(found.values())
