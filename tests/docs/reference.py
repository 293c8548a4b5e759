"""The API reference: each promised name, with the signature and docstring that griffe reads."""

import inspect
import re
from importlib import import_module
from textwrap import fill, indent

import griffe

from tests.docs.pages import ROOT
from tests.docs.promised import PROMISED, is_a_taught_member

PAGE = ROOT / "docs/input/api.md"
OPENING = """\
# API reference

The names and members that [`input_core` promises](README.md#what-is-promised). Import each from
`input_core`, unless its entry says otherwise. `uv run python -m tests.docs` writes this page from
the docstrings.
"""
MADE_BY_THE_LIBRARY = {
    "Player",
    "ActionState",
    "Sample",
    "Control",
    "VirtualPad",
    "InputRig",
    "Capture",
}
STARS = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}


def text():
    package = griffe.load("input_core", search_paths=[ROOT])
    parts = [OPENING]
    for heading, modules in PROMISED.items():
        entries = {
            name: entry(package.modules_collection[module], name)
            for module, names in modules.items()
            for name in names.split()
        }
        index = ", ".join(f"[`{name}`](#{name.lower()})" for name in entries)
        parts += [f"## {heading}\n", fill(index, 100) + "\n", *entries.values()]
    return "\n".join(parts)


def entry(module, name):
    found, thing = module.members[name], getattr(import_module(module.path), name)
    found = found.final_target if found.is_alias else found
    source = found.filepath.relative_to(ROOT).as_posix()
    home = "" if module.path == "input_core" else f" Import it from `{module.path}`."
    parts = [f"### `{name}`", f"In [`{source}`](../../{source}).{home}"]
    if found.is_attribute:
        parts.append(f"`{declaration(found)}`" if len(declaration(found)) < 200 else "")
    elif found.is_function or (
        "__init__" in found.all_members and found.name not in MADE_BY_THE_LIBRARY
    ):
        parts.append(f"`{signature(found)}`")
    parts.append(description(found))
    if found.is_class:
        parts.append(member_list(found, thing))
    return "\n\n".join(filter(None, parts)) + "\n"


def member_list(found, thing):
    lines, undescribed = [], []
    is_a_base = found.name in ("Modifier", "Trigger", "VirtualPad")
    own = found.all_members if is_a_base else found.members
    for name, member in own.items():
        is_choice = isinstance(inspect.getattr_static(thing, name, None), thing)  # as Key.SPACE
        is_field = name in getattr(thing, "__dataclass_fields__", getattr(thing, "_fields", ()))
        is_private = name.startswith("_") and name not in ("__getitem__", "__iter__")
        if is_private or not (is_choice or is_field or name[0] == "_" or is_a_taught_member(name)):
            continue
        about = description(member)
        if is_choice and not about:
            undescribed.append(f"`{name}`")
            continue
        title = (
            signature(member) if member.is_function else name if is_choice else declaration(member)
        )
        lines.append(f"- `{title}`" + (f"\\\n{indent(about, '  ')}" if about else ""))
    if undescribed:
        lines.insert(0, fill("- " + ", ".join(undescribed), 100, subsequent_indent="  "))
    return "\n".join(lines)


def signature(found):
    shown = []
    for each in found.parameters:
        if each.kind is griffe.ParameterKind.keyword_only and not any(s[0] == "*" for s in shown):
            shown.append("*")
        if each.name not in ("self", "cls"):
            part = STARS.get(each.kind, "") + each.name
            part += f": {each.annotation}" if each.annotation else ""
            has_default = each.default is not None and each.kind not in STARS
            shown.append(part + (f" = {each.default}" if has_default else ""))
    returns = f" -> {found.returns}" if found.is_function and str(found.returns) != "None" else ""
    return f"{found.name}({', '.join(shown)}){returns}"


def declaration(found):
    has_default = found.value is not None and not found.lines[0].lstrip().startswith("self.")
    annotation = f": {found.annotation}" if found.annotation else ""
    return found.name + annotation + (f" = {found.value}" if has_default else "")


def description(found):
    """The docstring. An attribute has none, so it gets the comment at the end of its line."""
    if found.docstring:
        return re.sub(r"^([a-z_]+(, [a-z_]+)*): ", r"- `\1`: ", found.docstring.value, flags=re.M)
    comment = found.is_attribute and re.search(r"  # (?!noqa|fmt|type:)(.*)", found.lines[0])
    return comment[1] if comment else ""
