"""Turns the text of a script into a `Script`, and refuses any mistake with its place."""
