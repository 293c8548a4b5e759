"""A visit to every screen, by pressing what a player would press."""

from importlib import import_module

from tests.window.tour.stops import STOPS

__all__ = ["STOPS"]

for _part in ("menus", "match", "stages", "training", "tale", "replays", "lab"):
    import_module(f"{__name__}.{_part}")  # each adds its stops
