"""One player's contexts, in order of priority, and which of them has each control."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from typing import TYPE_CHECKING
from weakref import WeakSet

from input_core.actions.action import Action
from input_core.actions.bindings import Bindings
from input_core.actions.context import MappingContext, in_order
from input_core.actions.mapping import ActiveMapping
from input_core.actions.sources import slots_in
from input_core.wording import nearest

if TYPE_CHECKING:
    from input_core.player import Player

_log = logging.getLogger("input_core")


@dataclass(eq=False)
class ActiveContext:
    """A context as one player has it."""

    template: MappingContext
    priority: int = 0
    blocks: bool = False  # it turns off every context below it
    frozen: bool = False
    mappings: list[ActiveMapping] = field(default_factory=list)
    consumes: int = 0  # a bitmask of the controls that it keeps from lower contexts
    # These two are worked out on every tick.
    taken: int = 0  # the controls that higher contexts keep from it
    blocked: bool = False  # a higher context blocks


class ContextStack:
    """A player's contexts. A change that cannot work raises `MappingError`, and changes nothing."""

    def __init__(self, player: Player) -> None:
        self.contexts: list[ActiveContext] = []  # highest first, and the newest first among equals
        self._player = player
        self._checked: WeakSet[MappingContext] = WeakSet()
        self._has_new_context = False

    def update(self) -> None:
        """Hand out the controls, from the highest context down."""
        taken, blocked = 0, False
        for context in self.contexts:
            context.taken, context.blocked = taken, blocked
            taken |= context.consumes
            blocked |= context.blocks
        if self._has_new_context:  # only now, because the bindings may be set after it is added
            self._report_unfilled_slots()

    @property
    def mappings(self) -> list[ActiveMapping]:
        return [mapping for context in self.contexts for mapping in context.mappings]

    def find(self, template: MappingContext) -> ActiveContext | None:
        for context in self.contexts:
            if context.template is template:
                return context
        return None

    def add(self, template: MappingContext, priority: int, blocks: bool) -> None:
        context = self.find(template)
        if context is None or context.priority != priority:
            if context is None:
                context, self._has_new_context = ActiveContext(template), True
                context.mappings = self.mappings_for(context, self._player.bindings)
            stack = [each for each in self.contexts if each is not context]
            higher = [each for each in stack if each.priority > priority]
            stack.insert(len(higher), context)
            self._change_to({each: each.mappings for each in stack})
        context.priority, context.blocks = priority, blocks

    def remove(self, template: MappingContext) -> None:
        self._change_to({c: c.mappings for c in self.contexts if c.template is not template})

    def rebind(self, bindings: Bindings) -> None:
        self._change_to({each: self.mappings_for(each, bindings) for each in self.contexts})

    def mappings_for(self, context: ActiveContext, bindings: Bindings) -> list[ActiveMapping]:
        """A mapping for each control. One that the context has already is kept, with its press."""
        old = {(id(each.template), each.binding): each for each in context.mappings}
        mappings = []
        for line in context.template.use():
            for binding in line.controls(bindings) if line.source else [None]:
                kept = old.get((id(line), binding))
                mappings.append(kept or ActiveMapping(line, binding, context, self._player))
        return mappings

    def _change_to(self, stack: dict[ActiveContext, list[ActiveMapping]]) -> None:
        chords_on = _find_chords(stack)
        needs: dict[Action, list[Action]] = {}
        for mapping, chords in chords_on.items():
            needed = needs.setdefault(mapping.action, [])
            needed += mapping.template.needs
            needed += [action for chord in chords for action in chord.chorded_with]
        order = in_order(needs)  # it raises for a cycle

        self.contexts = list(stack)
        for context, mappings in stack.items():
            context.mappings, context.consumes = mappings, 0
            for mapping in mappings:
                mapping.chords = chords_on[mapping]
                # A shortcut leaves its key to lower contexts, and only silences them.
                if not (mapping.template.passes or mapping.modifier_keys):
                    context.consumes |= mapping.bits
        self._player.connect(order)

    def _report_unfilled_slots(self) -> None:
        """A mistyped slot would otherwise be a control that silently does nothing."""
        bindings, self._has_new_context = self._player.bindings, False
        for context in (each.template for each in self.contexts):
            if context not in self._checked:
                self._checked.add(context)
                for slot in (slot for line in context.use() for slot in slots_in(line.source)):
                    if slot.default is None and bindings.sources(slot.name) is None:
                        hint = nearest(slot.name, bindings)
                        _log.warning(
                            "nothing fills the slot '%s' of %r%s", slot.name, context, hint
                        )


def _find_chords(
    stack: dict[ActiveContext, list[ActiveMapping]],
) -> dict[ActiveMapping, list[ActiveMapping]]:
    """For each mapping, those in its own context or a higher one that can silence it."""
    chords: list[ActiveMapping] = []
    found = {}
    for mappings in stack.values():
        chords += [each for each in mappings if each.chorded_with or each.modifier_keys]
        for mapping in mappings:
            found[mapping] = [chord for chord in chords if _can_silence(chord, mapping)]
    return found


def _can_silence(chord: ActiveMapping, mapping: ActiveMapping) -> bool:
    """Ctrl+S silences S, and Ctrl+Shift+S silences both. A higher Ctrl+S silences a lower one."""
    if not chord.bits & mapping.bits or mapping.action in chord.chorded_with:
        return False
    is_higher = chord.context is not mapping.context and not chord.template.passes
    if is_higher and chord.modifier_keys and chord.modifier_keys == mapping.modifier_keys:
        return True
    fuller = {*chord.chorded_with, *chord.modifier_keys}
    return fuller > {*mapping.chorded_with, *mapping.modifier_keys}
