"""Decides which context gets each control. It runs when something changes, not on every tick."""

import logging
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from input_core.actions.action import Action
from input_core.actions.bindings import Bindings
from input_core.actions.context import MappingContext, in_order, mappings_of
from input_core.actions.control_binding import bind
from input_core.actions.gate import Cause, Gate
from input_core.actions.instance import ActionInstance, Instances
from input_core.actions.locks import Lock
from input_core.actions.mapping import ActiveMapping
from input_core.actions.sources import slots_in
from input_core.devices.controls import EVERY_CONTROL
from input_core.errors import nearest

_log = logging.getLogger("input_core")


@dataclass(eq=False)
class ActiveContext:
    """A context as one player has it."""

    template: MappingContext
    priority: int
    mappings: list[ActiveMapping]
    blocks: bool = False  # it consumes every control, mapped or not
    frozen: bool = False
    disturbed: int = 0  # the controls that were let go, or pressed anew, while it was frozen


class ContextStack:
    """One player's contexts and locks. From those it sets the gate of every mapping."""

    def __init__(self, instances: Instances) -> None:
        self.stack: list[ActiveContext] = []  # highest first
        self.bindings = Bindings()
        self.locks: list[Lock] = []
        self.changed = True  # `set_gates` is due
        self.order: list[Action] = []  # the mapped actions, each after those that it reads
        self.mappings: list[ActiveMapping] = []  # as of the latest `set_gates`
        self._instances, self._devices = instances, instances.host.devices
        self._checked: set[MappingContext] = set()
        self._chords: dict[ActiveMapping, list[ActiveMapping]] = {}  # those that can block each

    def find(self, context: MappingContext) -> ActiveContext | None:
        return next((each for each in self.stack if each.template is context), None)

    def add(self, context: MappingContext, priority: int, blocks: bool) -> None:
        active = self.find(context)
        if active and active.priority == priority:
            self.changed |= active.blocks != blocks
            active.blocks = blocks
            return
        active = active or ActiveContext(context, priority, self.activate(context, self.bindings))
        stack = [each for each in self.stack if each is not active]
        stack.insert(sum(each.priority > priority for each in stack), active)
        self._plan([each.mappings for each in stack])
        self.stack, active.priority, active.blocks = stack, priority, blocks

    def remove(self, active: ActiveContext) -> None:
        self.stack.remove(active)
        self._plan([each.mappings for each in self.stack])

    def rebind(self, bindings: Bindings) -> None:
        """Raises `MappingError`, and changes nothing, if a context cannot use them."""
        rebound = [self.activate(each.template, bindings, each.mappings) for each in self.stack]
        self._plan(rebound)
        for active, mappings in zip(self.stack, rebound, strict=True):
            active.mappings = mappings
        self.bindings = bindings

    def reload(self) -> None:
        """Take up actions and contexts that were redefined. What they were doing is canceled."""
        self.rebind(self.bindings)
        for instance in self._instances.values():
            instance.redefine()

    def activate(
        self, context: MappingContext, bindings: Bindings, old: Iterable[ActiveMapping] = ()
    ) -> list[ActiveMapping]:
        """Make this player's mappings. An `old` one that is unchanged is kept, with its press."""
        kept = {(id(each.template), each.binding): each for each in old}
        return [
            kept.get((id(template), binding))
            or ActiveMapping(template, binding, context.name, self._instances.host)
            for template in mappings_of(context)
            for binding in (
                bind(template.source, template.action, bindings) if template.source else [None]
            )
        ]

    def lock(self, owner: str, actions: tuple[Action, ...]) -> Lock:
        self.locks.append(Lock(owner, self._unlock, actions))
        self.changed = True
        return self.locks[-1]

    def lock_on(self, action: Action) -> Lock | None:
        return next(
            (each for each in self.locks if not each.actions or action in each.actions), None
        )

    def set_gates(self) -> set[ActionInstance]:
        """Hand out the controls, highest context first. Returns the actions to cancel."""
        before, self.changed = self.mappings, False
        self._report_unfilled_slots()
        self.mappings = [mapping for context in self.stack for mapping in context.mappings]
        cut_short = [m for m in set(before) - set(self.mappings) if self._is_relied_on(m)]
        consumed: list[tuple[str, int]] = []  # each higher context, and the controls that it keeps
        for context in self.stack:
            kept = EVERY_CONTROL if context.blocks else 0
            for mapping in context.mappings:
                if context.frozen:
                    mapping.move_gate(Cause.FREEZE)
                elif self._set_gate(mapping, consumed, context.disturbed):
                    cut_short.append(mapping)
                # A shortcut leaves its key to lower contexts, and blocks them only as a chord does.
                kept |= 0 if mapping.template.passes or mapping.modifiers else mapping.bits
            consumed.append((context.template.name, kept))
            moved = self._devices.lost | self._devices.gained
            context.disturbed = context.disturbed | moved if context.frozen else 0
        return {self._instances[each.action] for each in cut_short} | self._connect(before)

    def _set_gate(
        self, mapping: ActiveMapping, consumed: list[tuple[str, int]], disturbed: int
    ) -> bool:
        """Returns whether this cuts short what the mapping was doing."""
        devices, relied_on = self._devices, self._is_relied_on(mapping)
        interrupted = relied_on and bool(mapping.bits & devices.lost)
        if mapping.gate is Gate.FROZEN and mapping.in_use:
            still_held = (devices.held_before | devices.released | devices.off_centre) & ~disturbed
            interrupted |= not mapping.bits & still_held
            mapping.move_gate(Cause.THAW_WHILE_HELD)

        restriction = self._restriction_on(mapping)
        higher = next((name for name, controls in consumed if controls & mapping.bits), None)
        if not restriction and higher is None:
            mapping.move_gate(Cause.GRANTED)
            if mapping.bits & devices.gained and not mapping.in_use:
                mapping.move_gate(Cause.INTERRUPTED)
            return interrupted

        mapping.reason = restriction or f"taken by the context '{higher}'"
        if mapping.in_use and not (restriction or interrupted or mapping.action.carries_over):
            mapping.move_gate(Cause.OUTRANKED)  # a press belongs to the context that took it
            return False
        mapping.move_gate(Cause.DENIED)
        mapping.reset()
        return relied_on

    def _restriction_on(self, mapping: ActiveMapping) -> str:
        if not (mapping.bits or EVERY_CONTROL) & self._devices.visible:
            return "out of sight"
        lock = self.lock_on(mapping.action) if self.locks else None
        return f"locked by '{lock.owner}'" if lock else ""

    def _connect(self, before: list[ActiveMapping]) -> set[ActionInstance]:
        """Give each action its live mappings. Returns the actions that have lost their input."""
        live, frozen = defaultdict(list), defaultdict(list)
        for mapping in self.mappings:
            if mapping.gate is Gate.FROZEN:
                frozen[mapping.action].append(mapping)
            elif mapping.gate is not Gate.CLOSED:
                live[mapping.action].append(mapping)
                chords = self._chords.get(mapping, ())
                mapping.blocked_by = [c for c in chords if c.gate not in (Gate.CLOSED, Gate.FROZEN)]
        cut_off = set()
        for action in {mapping.action for mapping in (*before, *self.mappings)}:
            instance = self._instances[action]
            instance.connect(live[action], frozen=bool(frozen[action] and not live[action]))
            # If another context goes on with the action, a frozen press must not hold it down.
            if not instance.frozen and (not live[action] or any(m.in_use for m in frozen[action])):
                cut_off.add(instance)
        return cut_off

    def _plan(self, contexts: list[list[ActiveMapping]]) -> None:
        """Find the order of the actions, and the chords. Raises `MappingError` for a cycle."""
        needs: dict[Action, list[Action]] = {}
        blockers: dict[ActiveMapping, list[ActiveMapping]] = {}
        chords: list[ActiveMapping] = []  # of this context and those above it
        for mappings in contexts:
            chords += [mapping for mapping in mappings if mapping.chorded_with or mapping.modifiers]
            for mapping in mappings:
                needs.setdefault(mapping.action, []).extend(mapping.template.needs)
            for mapping in mappings if chords else ():
                blockers[mapping] = [chord for chord in chords if _blocks(chord, mapping)]
                needs[mapping.action] += [key for c in blockers[mapping] for key in c.chorded_with]
        self.order, self._chords, self.changed = in_order(needs), blockers, True

    def _report_unfilled_slots(self) -> None:
        """A mistyped slot would otherwise be a control that silently does nothing."""
        for context in {each.template for each in self.stack} - self._checked:
            self._checked.add(context)
            for slot in (s for each in mappings_of(context) for s in slots_in(each.source)):
                if slot.default is None and self.bindings.sources(slot.name) is None:
                    hint = nearest(slot.name, self.bindings)
                    _log.warning("nothing fills the slot '%s' of %r%s", slot.name, context, hint)

    def _is_relied_on(self, mapping: ActiveMapping) -> bool:
        return self._instances[mapping.action].relies_on(mapping)

    def _unlock(self, lock: Lock) -> None:
        self.locks = [each for each in self.locks if each is not lock]
        self.changed = True


def _blocks(chord: ActiveMapping, mapping: ActiveMapping) -> bool:
    """Ctrl+S blocks S, and Ctrl+Shift+S blocks both. A higher Ctrl+S blocks a lower one."""
    if not chord.bits & mapping.bits or mapping.action in chord.chorded_with:
        return False
    is_higher = chord.context != mapping.context and not chord.template.passes
    if is_higher and chord.modifiers and chord.modifiers == mapping.modifiers:
        return True
    return {*chord.chorded_with, *chord.modifiers} > {*mapping.chorded_with, *mapping.modifiers}
