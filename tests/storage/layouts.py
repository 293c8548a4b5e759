"""Hypothesis strategies for one TOML document, in the many ways that people type it."""

import json

from hypothesis import strategies as st


@st.composite
def layouts(draw, table):
    """Dotted keys, braces or headers, in any order, with comments and any line ends."""

    def pick(*choices):
        return draw(st.sampled_from(choices))

    def spelt(key):
        return pick(key, key, key, key.capitalize(), f'"{key}"')

    def contents(table, path, in_braces):
        """The `key = value` pairs that stand in this table, and the sections that follow it."""
        pairs, sections = [], []
        for key, value in table.items():
            key = spelt(key)
            if not isinstance(value, dict):
                pairs.append(key + pick(" = ", "=") + json.dumps(value))
                continue
            style = pick("dotted", "braces") if in_braces else pick("dotted", "header", "braces")
            inner, below = contents(value, [*path, key], in_braces or style == "braces")
            sections += below
            if style == "dotted":
                pairs += [f"{key}.{pair}" for pair in inner]
            elif style == "braces":
                pairs.append(f"{key} = {{{pick('', ' ')}{', '.join(inner)}}}")
            elif inner or pick(False, True):
                sections.append([f"[{'.'.join([*path, key])}]", *inner])
        return draw(st.permutations(pairs)), sections

    top, sections = contents(table, [], in_braces=False)
    lines = []
    for line in [*top, *(line for each in draw(st.permutations(sections)) for line in each)]:
        lines += pick([], [], [""], [f"# note {len(lines)}."])
        lines.append(pick("", "", "  ") + line + pick("", "", "  # why"))
    end = pick("\n", "\r\n")
    return pick("", "", "\ufeff") + end.join(lines) + pick("", end, end + "# the end")
