"""The API reference: each promised name, with the signature and docstring that griffe reads."""

import re
from textwrap import fill, indent

import griffe

from tests.docs.pages import ROOT
from tests.input_core.surface import MADE_BY_THE_LIBRARY, OFFERED, members, offered

PAGE = ROOT / "docs/input/api.md"
OPENING = """\
# API reference

Every name that [`input_core` promises](README.md#what-is-promised). A class that is shown with no
constructor is made by the library, or from the fields that are listed.

This page is made from the docstrings. To change it, edit those and run
`uv run python -m tests.docs`.
"""
STARS = {griffe.ParameterKind.var_positional: "*", griffe.ParameterKind.var_keyword: "**"}


def text():
    package = griffe.load("input_core", search_paths=[ROOT])
    parts = [OPENING]
    for module in OFFERED:
        entries = {
            name: entry(package.modules_collection[module], name, thing)
            for home, name, thing in offered()
            if home == module and (module == "input_core" or name not in OFFERED["input_core"])
        }
        index = ", ".join(f"`{n}`" if n.isupper() else f"[`{n}`](#{n.lower()})" for n in entries)
        parts += [f"## {module}\n", fill(index, 100) + "\n", *entries.values()]
    return "\n".join(parts)


def entry(module, name, thing):
    found = module.members.get(name)
    if found is None:  # griffe does not see `a, b = 1, 2`
        return f"### `{name}`\n\n`{name} = {thing!r}`\n"
    found = found.final_target if found.is_alias else found
    source = found.filepath.relative_to(ROOT).as_posix()
    parts = [f"### `{name}`", f"In [`{source}`](../../{source})."]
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
    promised = members(thing)
    lines = []
    undescribed = [f"`{name}`" for name in promised if name not in found.all_members]  # a, b = ...
    for name, member in found.all_members.items():
        if name not in promised:
            continue
        about = description(member)
        is_choice = isinstance(getattr(thing, name, None), thing)  # such as Key.SPACE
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
