"""Every message in Fleetlog has its Russian."""

import ast
import re
from string import Formatter

import attrs
import pytest

from fleetlog.engine import Actor, Language, Role, Roll, Text, tell
from fleetlog.engine import events as e
from fleetlog.engine.commands import Verdict
from fleetlog.engine.play import tell_actor, tell_roll
from tests.support import toy
from tests.support.source import PACKAGES, messages_of, modules_of
from tests.support.toy import RULES

CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
ENGLISH_WORD = re.compile(r"\b(?!Fleetlog)[A-Za-z][a-z]{2,}\b")


def literals_in(source):
    """Templates that are written out in a call, even inside a function."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name("Text" | "Reason"), args, keywords):
                given = dict(zip(("en", "ru"), args, strict=False))
                given |= {keyword.arg: keyword.value for keyword in keywords}
                en, ru = (given.get(language, ast.Constant("")) for language in Language)
                if isinstance(en, ast.Constant) and isinstance(ru, ast.Constant) and en.value:
                    yield en.value, ru.value


def templates_of(module):
    constants = ((message.en, message.ru) for message in messages_of(module))
    return {*constants, *literals_in(module.__loader__.get_source(module.__name__) or "")}


def fault_in(en, ru):
    english, russian = (list(Formatter().parse(template)) for template in (en, ru))
    words = " ".join(literal for literal, *_ in russian)
    if (en and not ru) or (ENGLISH_WORD.search(words) and not CYRILLIC.search(ru)):
        return "no Russian"
    if {name for _, name, *_ in english if name} != {name for _, name, *_ in russian if name}:
        return "other placeholders"
    for parts, forms in ((english, 2), (russian, 3)):
        if any(spec and len(spec.split("|")) not in (1, forms) for _, _, spec, _ in parts):
            return "wrong plural forms"
    return None


@pytest.mark.parametrize("package", PACKAGES)
def test_every_message_has_russian_with_the_same_placeholders(package):
    faults = [
        f"{module.__name__}: {fault}: {en}"
        for module in modules_of(f"fleetlog.{package}")
        for en, ru in sorted(templates_of(module))
        if (fault := fault_in(en, ru))
    ]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('def f(): return Text("Over.")', "no Russian"),
        ('Reason("Over.", ru="Over.")', "no Russian"),
        ('Text("{seat} wins.", "Побеждает {side}.")', "other placeholders"),
        ('Text("{n:die|dice}", "{n:кубик|кубика}")', "wrong plural forms"),
        ('Text("{n:die|dice}", "Кубиков: {n}")', None),
    ],
)
def test_the_check_finds_a_bad_message(source, fault):
    assert [fault_in(*template) for template in literals_in(source)] == [fault]


def test_the_check_finds_a_message_inside_a_rule_set():
    assert Text("Walk up to 3.", "Пройдите до 3 шагов.") in messages_of(toy)


# Values with no letters, so that any Latin left in a Russian sentence is the template's.
FIELDS = {
    **dict.fromkeys(("ruleset", "parent", "commitment", "secret", "value"), "#"),
    **dict.fromkeys(("seat", "winner", "reason", "text"), "#"),
    **dict.fromkeys(("entry", "proposal", "to", "through", "undo"), 1),
    **dict.fromkeys(("seats", "agreed", "out_of_time"), ("#", "%")),
    **dict.fromkeys(("had_ms", "used_ms", "gained_ms", "given_ms", "left_ms", "since_ms"), 1),
    "handover": True,
    "kind": e.ProposalKind.UNDO,
    "verdict": Verdict.UPHELD,
    "draw": False,
    "corrections": None,
    "scores": {"#": 1},
}
EVENTS = [
    *(cls(*(FIELDS[name] for name in attrs.fields_dict(cls))) for cls in e.EVENTS.values()),
    *(e.Proposed("#", kind, "") for kind in (e.ProposalKind.REDO, e.ProposalKind.FINISH)),
    e.GameCreated("#", ()),
    e.Undone(0, 1, (), "#"),
    e.Redone(1, (), "#"),
    e.GameFinished(None, {"#": 1}),
    e.GameFinished(None, {}),
    e.Noted("#"),
    e.TimeStopped("#", 1, 2, 0, 0, handover=False),
    e.TimeGiven("#", 10**9, -1, 1, "#"),
    e.Ruled(1, Verdict.OVERTURNED, "#"),
]


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: type(event).__name__)
def test_every_kernel_event_is_told_in_both_languages(event):
    english, russian = (tell(RULES, event).render(language) for language in Language)
    assert ENGLISH_WORD.search(english) and not CYRILLIC.search(english)
    assert CYRILLIC.search(russian) and not ENGLISH_WORD.search(russian)
    assert "None" not in english


def test_an_undo_says_who_asked_who_agreed_and_why():
    text = tell(RULES, e.Undone(3, 5, ("blue",), "{oops}", "red"))
    assert str(text) == (
        "red takes the game back to entry 3, with the consent of blue. Reason: “{oops}”"
    )


def test_a_roll_and_an_actor_are_told_with_their_source():
    roll = Roll("red", 6, (4, 1), "run", "red", first=7)
    assert (
        str(tell_roll(RULES, roll)) == "red rolls 2D6 (red runs): 4 1; server dice from number 7."
    )
    typed = Roll("red", 6, (4, 1), "run", "red", typed_by="rhma3eqc0wt7")
    assert str(tell_roll(RULES, typed)) == "red rolls 2D6 (red runs): 4 1; table dice."
    assert tell_actor(Actor("j", Role.JUDGE, "red")).render(Language.RU) == "судья за red"
