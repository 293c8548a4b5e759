"""Colours as they look with one kind of cone missing, by the method of Machado and others, 2009."""

from math import dist

SIGHTS = {  # each multiplies linear red, green and blue
    "full": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}


def _linear(colour, sight):
    light = [(part / 255) ** 2.2 for part in colour[:3]]
    mixed = (sum(a * b for a, b in zip(row, light, strict=True)) for row in SIGHTS[sight])
    return [min(1, max(0, each)) for each in mixed]


def contrast(lighter, darker, sight):
    """The ratio of their luminances, as in WCAG: 1 is none, and 3 is enough for a shape."""
    first, second = (
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        for red, green, blue in (_linear(lighter, sight), _linear(darker, sight))
    )
    return first / second


def difference(first, second, sight):
    """The distance between them, with red, green and blue each from 0 to 255."""
    return dist(*([255 * x ** (1 / 2.2) for x in _linear(each, sight)] for each in (first, second)))
