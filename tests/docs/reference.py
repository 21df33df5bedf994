"""The manual's generated pages. `python -m tests.docs.reference` writes them."""

import re
from importlib import import_module
from itertools import groupby

import griffe

from tests.promises.names import PUBLIC
from tests.support.pages import ROOT
from tests.support.source import all_reasons

_GENERATED = "<!-- Written by `make reference`. Edit the source, not this page. -->\n"
_WIDTH = 100

_PYTHON = """# The Python API

These names are public, and later releases keep them working. Every other module is private.
For examples, see [the API](api.md) and [writing a rule set](rule-sets.md).
"""
_REFUSALS = """# Refusals

When Fleetlog says no, it gives a `code` for [the kind of refusal](api.md#refusals) and an `id` for
its exact cause. This page lists the ids, which never change. Messages may be reworded, and each
also comes in Russian. A refusal with no id of its own, such as `dice_needed`, repeats its code.
"""


def pages():
    """Each page's text, by its path."""
    made = {"python.md": _python(), "refusals.md": _refusals()}
    return {ROOT / "docs" / name: "\n".join([_GENERATED, *parts]) for name, parts in made.items()}


def _refusals():
    yield _REFUSALS
    for area, reasons in groupby(all_reasons(), lambda reason: reason.id.partition(".")[0]):
        rows = [
            f"| `{each.id}` | `{each.code}` | {each.rule or ''} | {_as_shown(each.en)} |\n"
            for each in reasons
        ]
        yield f"## {area}\n"
        yield "".join(["| Id | Code | Rule | Message |\n| --- | --- | --- | --- |\n", *rows])


def _as_shown(template):
    """A placeholder keeps its name, and the plural of its noun if it has one."""
    named = re.sub(r"\{(\w+)[^|}]*\|([^}]*)\}", r"{\1} \2", template)
    return re.sub(r"\{([\w.]+)[^}]*\}", r"*\1*", named).replace("\n", " ")


def _python():
    sources = [ROOT / "engine", ROOT / "service"]
    package = griffe.load("fleetlog", search_paths=sources, allow_inspection=False)
    modules = {name: package[name.removeprefix("fleetlog.")] for name in PUBLIC}
    yield _PYTHON
    yield "| Module | Holds |\n| --- | --- |"
    for name, module in modules.items():
        summary = module.docstring.value.partition("\n")[0]
        yield f"| [`{name}`](#{name.replace('.', '')}) | {summary} |"
    for name, module in modules.items():
        yield f"\n## {name}\n\n{module.docstring.value}"
        for member in sorted(import_module(name).__all__, key=str.lower):
            if f"{name}.{member}" not in modules:
                lines = "\n".join(_outline(module[member])).rstrip()
                yield f"\n### {member}\n\n```py\n{lines}\n```"
    yield ""


def _outline(thing):
    """Its source without the bodies: what a caller may rely on."""
    if thing.is_attribute and "property" not in thing.labels:
        yield _assignment(thing)
        yield from _docstring(thing)
        return
    if thing.is_class:
        bases = ", ".join(map(str, thing.bases))
        yield f"class {thing.name}({bases}):" if bases else f"class {thing.name}:"
    else:
        yield from _signature(thing)
    inside = _docstring(thing)
    for member in thing.members.values() if thing.is_class else ():
        if (member.is_public and not member.is_special) or _is_written_init(member):
            is_method = member.is_function or "property" in member.labels
            inside += [""] * (is_method) + [*_outline(member)]
    yield from (f"    {line}".rstrip() for line in inside or ["..."])


def _is_written_init(member):
    return member.name == "__init__" and member.lineno


def _assignment(attribute):
    """What `__init__` assigns, and a long value, are no part of the contract."""
    declared = (
        f"{attribute.name}: {attribute.annotation}" if attribute.annotation else attribute.name
    )
    whole = f"{declared} = {attribute.value}"
    in_init = attribute.labels == {"instance-attribute"}
    return declared if attribute.value is None or in_init or len(whole) > _WIDTH else whole


def _signature(function):
    """The lines as they stand in the source, from its first decorator to its colon."""
    if "property" in function.labels:
        yield "@property"
    for line in function.source.splitlines():
        yield line
        if line.endswith((":", ": ...")):
            return


def _docstring(thing):
    if thing.docstring is None:
        return []
    text = thing.docstring.value
    return (f'"""{text}\n"""' if "\n" in text else f'"""{text}"""').splitlines()


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
