"""A short course, first in each kind of input, and then in how to fight."""
