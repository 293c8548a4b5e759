"""Which actions have a mapping. "It never fired" is true of any other, so asking is an error."""

import gc

from input_core.actions.action import Action
from input_core.actions.context import MappingContext
from input_core.recording.words import as_words
from input_core.system import InputSystem


class MappedActions:
    """Those that a system's players have had. Any context counts, even one that is not in use."""

    def __init__(self) -> None:
        self._actions: set[Action] = set()

    def look(self, system: InputSystem) -> None:
        for player in system.players:
            self._actions.update(state.action for state in player.active)

    def require(self, action: Action, system: InputSystem) -> None:
        if action not in self._actions and action not in self._search(system, action.name, action):
            raise ValueError(f"nothing maps the action '{action.name}', so it can never fire")

    def names(self, system: InputSystem, wanted: str) -> set[str]:
        """As a line writes them. They include `wanted`, if anything maps that."""
        return {as_words(each.name) for each in self._search(system, wanted)}

    def _search(self, system: InputSystem, name: str, action: Action | None = None) -> set[Action]:
        self._actions.update(m.action for player in system.players for m in player.stack.mappings)
        if not any(e is action if action else as_words(e.name) == name for e in self._actions):
            contexts = (each for each in gc.get_objects() if type(each) is MappingContext)
            self._actions.update(each for context in contexts for each in context.actions)
        return self._actions
