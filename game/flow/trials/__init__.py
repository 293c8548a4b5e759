"""Combo trials: one for each combo in a fighter's guide."""
