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
For examples, see [the API](api.md) and [writing a rule set](rule-sets.md). The
[glossary](architecture.md#glossary) defines words such as entry, seat and receipt.
"""
_SHORTHAND = """
The signatures use a few other types, which you need not import:

| Type | Is |
| --- | --- |
| `Json` | A `dict` of JSON's types |
| `AnyRuleSet`, `RuleSets` | A `RuleSet`, and a mapping of them by name, such as `RULESETS` |
| `Seq` | An entry's number in its log, from 0 |
| `_Words`, `Ids` | A `Remark` that is not empty, and a tuple of `Id`s |
| `Record` | An entry as it is stored: its `seq`, its bytes in `data`, and its `hash` |
| `Entropy` | A function that returns a given number of random bytes, such as `os.urandom` |
| `Progress` | A function that is called with the amount of work done, and the total |
| `pb.…`, `…_pb.…`, `…_pb2.…` | The protobuf messages of [fleetlog.v1](../proto/fleetlog/v1) |"""
# `fleetlog.engine` is too long for one list, so its names go by the module that defines them.
_TOPICS = {
    "Playing and reading a game": ("match", "model", "record", "base.actor"),
    "Writing a rule set": ("ruleset.definition", "ruleset.dice", "base.tags", "play.scenario"),
    "Field types and limits": ("base.values",),
    "Legal actions": ("ruleset.actions",),
    "Drawing the board": ("ruleset.drawing",),
    "Forces": ("ruleset.forces",),
    "Bots": ("self_play", "ruleset.tactics"),
    "Refusals and messages": ("base.refusal", "base.text", "play.sentences"),
}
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
    yield _SHORTHAND
    for name, module in modules.items():
        yield f"\n## {name}\n\n{_prose(module)}"
        names = sorted(import_module(name).__all__, key=str.lower)
        members = [module[each] for each in names if f"{name}.{each}" not in modules]
        if name == "fleetlog.engine":
            yield from _by_topic(members)
        else:
            yield from (_section("###", member) for member in members)
    yield ""


def _by_topic(members):
    topics = {topic: [] for topic in _TOPICS}
    for member in members:
        topics[_topic(member)].append(member)
    yield ""
    yield from (f"- [{topic}](#{topic.lower().replace(' ', '-')})" for topic in topics)
    for topic, found in topics.items():
        yield f"\n### {topic}"
        yield from (_section("####", member) for member in found)


def _topic(member):
    home = member.canonical_path.removeprefix("fleetlog.engine.")
    for topic, modules in _TOPICS.items():
        if home.startswith(modules):
            return topic
    raise LookupError(f"Add the module of {member.canonical_path} to _TOPICS.")


def _section(level, member):
    if (twin := member.name.removeprefix("Async")) != member.name:
        return f"\n{level} {member.name}\n\n[`{twin}`](#{twin.lower()}), for asyncio."
    lines = "\n".join(_outline(member, documented=False)).rstrip()
    return f"\n{level} {member.name}\n\n{_prose(member)}\n\n```py\n{lines}\n```"


def _prose(thing):
    """Its docstring as Markdown, with examples fenced and the manual's pages linked."""
    if thing.docstring is None:
        raise LookupError(f"{thing.path} is public, so it needs a docstring.")
    text = re.sub(r"docs/([\w-]+\.md)", r"[\1](\1)", thing.docstring.value)
    return re.sub(r"(?m)^>>> .*(\n.+)*", r"```pycon\n\g<0>\n```", text)


def _outline(thing, *, documented=True):
    """Its source without the bodies: what a caller may rely on."""
    inside = _docstring(thing) if documented else []
    if thing.is_attribute and "property" not in thing.labels:
        yield _assignment(thing)
        yield from inside
        return
    if thing.is_class:
        yield from (f"@{d.value}" for d in thing.decorators if "kw_only" in str(d.value))
        bases = ", ".join(map(str, thing.bases))
        yield f"class {thing.name}({bases}):" if bases else f"class {thing.name}:"
    else:
        yield from _signature(thing)
    for member in thing.members.values() if thing.is_class else ():
        if _is_shown(member):
            is_method = member.is_function or "property" in member.labels
            inside += [""] * (is_method and bool(inside)) + [*_outline(member)]
    yield from (f"    {line}".rstrip() for line in inside or ["..."])


def _is_shown(member):
    """A generated `__init__` only repeats the fields, and a bare name would say nothing."""
    if member.name == "__init__":
        return bool(member.lineno)
    if member.labels == {"instance-attribute"} and not (member.annotation or member.docstring):
        return False
    return member.is_public and not member.is_special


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
