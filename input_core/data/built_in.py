"""The library's own classes that a controls file may name."""

from input_core.actions.modifiers.axes import SwizzleAxis, ToWorldSpace
from input_core.actions.modifiers.base import Collection
from input_core.actions.modifiers.curves import CurveExponential, CurveUser
from input_core.actions.modifiers.dead_zone import DeadZone
from input_core.actions.modifiers.eight_way import EightWay
from input_core.actions.modifiers.scale import Negate, Scalar, ScaleByTime
from input_core.actions.modifiers.smooth import Smooth
from input_core.actions.options import AdjustableDeadZone, HoldOrToggle, Invert, Sensitivity
from input_core.actions.sources import AsButton, FourButtons, Slot, TwoButtons
from input_core.actions.triggers.chords import Chord, Chorded
from input_core.actions.triggers.edges import Down, Pressed, Released, Toggle
from input_core.actions.triggers.gesture import Gesture
from input_core.actions.triggers.holds import Hold, HoldAndRelease, Pulse, Tap
from input_core.actions.triggers.repeats import Cooldown, Mash, RepeatedTap

SOURCES = (Slot, AsButton, TwoButtons, FourButtons)
# `FOVScaling` is left out: it takes a function as its argument, and a file cannot hold one.
BUILT_IN = (
    *SOURCES,
    *(DeadZone, EightWay, Scalar, Negate, Smooth, CurveExponential, CurveUser),
    *(ToWorldSpace, SwizzleAxis, Collection, ScaleByTime),
    *(Down, Pressed, Released, Toggle, Hold, HoldAndRelease, Tap, Pulse),
    *(RepeatedTap, Cooldown, Mash, Chord, Chorded, Gesture),
    *(Invert, Sensitivity, AdjustableDeadZone, HoldOrToggle),
)
