"""Names that refuse to be compared with a mistyped one: `state != "hitstun"` is always true."""

from collections.abc import Collection, Iterable

from input_core.recording.words import Words


class Name(str):
    """One of the `known` names. `what` says what kind they are, as in "a move"."""

    known: Collection[str]
    what: str

    def __new__(cls, text: str, known: Collection[str] = (), what: str = "") -> "Name":
        name = super().__new__(cls, text)
        name.known, name.what = known, what
        return name

    def __eq__(self, other: object) -> bool:
        __tracebackhide__ = True
        _check(other, self.known, self.what)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        __tracebackhide__ = True
        return (self == other) is not True

    __hash__ = str.__hash__


class Names(list[str]):
    """A list of names, which checks what is looked for in it even when it is empty."""

    def __init__(self, names: Iterable[str], known: Collection[str], what: str) -> None:
        super().__init__(Name(each, known, what) for each in names)
        self._known, self._what = known, what

    def __contains__(self, name: object) -> bool:
        __tracebackhide__ = True
        return self.count(str(name)) > 0 if type(name) is str else super().__contains__(name)

    def count(self, name: str) -> int:
        __tracebackhide__ = True
        _check(name, self._known, self._what)
        return super().count(name)


def _check(name: object, known: Collection[str], what: str) -> None:
    __tracebackhide__ = True
    if type(name) is str:  # another `Name` is right already
        Words("").among(name, known, what)
