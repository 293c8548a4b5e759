"""The computer opponent, which plays through a virtual pad. Begin reading at `opponent`.

In this package, "it" is the computer, and "the foe" or "the other" is the fighter that it faces.
`hands` are its input, with one frame for each tick. A `Plan` is the input that it means to play
next, and an `Idea` is a plan that it might pick, with a weight.
"""
