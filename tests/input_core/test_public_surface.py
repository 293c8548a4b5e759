"""What a release promises. To promise more, write `public_surface.txt` again with
`python -m tests.input_core.surface`.
"""

import inspect
import re
import typing
from pathlib import Path

import pytest

from tests.input_core.surface import MADE_BY_THE_LIBRARY, members, offered, surface

HERE = Path(__file__).parent
RELEASES = sorted((HERE.parent / "golden").glob("public-surface-*.txt"))
CLASSES = {name: thing for _, name, thing in offered() if type(thing) is not type(list[int])}
CLASSES = {name: thing for name, thing in CLASSES.items() if inspect.isclass(thing)}


def functions():
    """Every public function, method and property."""
    for _, name, thing in offered():
        if inspect.isfunction(thing):
            yield name, thing
    for name, kind in CLASSES.items():
        for each in [*members(kind), *["__init__"] * (name not in MADE_BY_THE_LIBRARY)]:
            member = inspect.getattr_static(kind, each, None)
            member = member.fget if isinstance(member, property) else member
            if inspect.isfunction(member):
                yield f"{name}.{each}", member


def keeps(released, now):
    """It is the same line, or a call that has gained optional parameters at its end."""
    added = now.removeprefix(released.removesuffix(")")).removesuffix(")")
    is_optional = all("=" in each or each in ("", "*") for each in added.split(", "))
    return now == released or (released.endswith(")") and added != now[:-1] and is_optional)


def test_nothing_is_public_by_accident():
    assert list(surface()) == (HERE / "public_surface.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_all_that_a_release_promised_is_still_there(release):
    lines = [line.removeprefix("gestures.") for line in surface()]
    now = set(surface())
    broken = [
        line
        for line in release.read_text("utf-8").splitlines()
        if line not in now
        and not any(keeps(line, each) for each in now)
        # 1.0.0 wrote <Name> for a class that it handed out, and promised no place for.
        and not (line[0] == "<" and re.sub(r"<(\w+)>", r"\1", line, count=1) in lines)
    ]
    assert broken == []


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        ("f(a, b=1)", True),
        ("f(a, *, b=1)", True),
        ("f(a, b)", False),
        ("f(b)", False),
        ("g", False),
    ],
)
def test_a_call_may_gain_only_optional_parameters(now, is_kept):
    assert keeps("f(a)", now) == is_kept


def test_every_type_in_a_public_signature_can_be_imported():
    def types_in(hint):
        yield typing.get_origin(hint) or hint
        for argument in hint if isinstance(hint, list) else typing.get_args(hint):
            yield from types_in(argument)

    hinted = [*(function for _, function in functions()), *CLASSES.values()]
    hidden = {
        each.__name__
        for thing in hinted
        for name, hint in typing.get_type_hints(thing).items()
        if not name.startswith("_")
        for each in types_in(hint)
        if inspect.isclass(each) and each.__module__.startswith("input_core")
    }
    assert hidden - set(CLASSES) == set()


def test_every_public_name_has_a_docstring():
    documented = [(name, f) for name, f in functions() if not name.endswith("__")]
    undocumented = [name for name, kind in CLASSES.items() if not vars(kind).get("__doc__")]
    undocumented += [name for name, function in documented if not inspect.getdoc(function)]
    assert undocumented == []
