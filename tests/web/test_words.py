"""The app's text, checked as a whole."""

import re
from importlib.resources import files
from pathlib import Path

from tests.support.browser import link

APP = Path(str(files("fleetlog.web") / "app"))
PLURAL_FORMS = [{"one", "other"}, {"one", "few", "many"}]


def tables(page, paths):
    """The phrases of each of these modules, as the browser reads them."""
    names = [path.relative_to(APP).as_posix() for path in paths]
    load = "names => Promise.all(names.map(async (it) => (await import(`/app/${it}`)).t.table))"
    return dict(zip(names, page.evaluate(load, names), strict=True))


def faults_in(phrases):
    if len(phrases) != 2:
        yield "is not in two languages"
        return
    forms = [phrase if isinstance(phrase, dict) else {"": phrase} for phrase in phrases]
    for form, needed in zip(forms, PLURAL_FORMS, strict=True):
        if form.keys() != {""} and not needed <= form.keys():
            yield f"lacks the plural forms {sorted(needed - form.keys())}"
    texts = [text for form in forms for text in form.values()]
    if not all(texts):
        yield "is empty"
    if len({frozenset(re.findall(r"\{(\w+)\}", text)) for text in texts}) > 1:
        yield "has different placeholders"
    english, russian = (re.sub(r"\{\w+\}", "", " ".join(form.values())) for form in forms)
    if re.search("[a-z]{3}", english) and not re.search("[а-яё]", russian, re.IGNORECASE):
        yield "is not translated"


def test_every_phrase_is_whole_in_both_languages(server, visitors):
    found = tables(visitors.wide(link(server)), sorted(APP.rglob("*words.js")))
    faults = [
        f"{name}: {key} {fault}"
        for name, table in found.items()
        for key, phrases in table.items()
        for fault in faults_in(phrases)
    ]
    assert not faults


def test_each_way_to_spoil_a_phrase_is_caught():
    ships = {"one": "{count} ship", "other": "{count} ships"}
    spoilt = [
        ["Turn"],
        ["Turn", "Turn"],
        ["", "Ход"],
        ["Turn {turn}", "Ход {round}"],
        [ships, {"one": "{count} корабль", "few": "{count} корабля"}],
    ]
    assert [len(list(faults_in(phrases))) for phrases in spoilt] == [1] * len(spoilt)


def test_the_app_refers_to_no_outside_address():
    # XML namespaces look like addresses, but nothing is fetched from them.
    outside = re.compile(
        r"""(?:\b[a-z]+:|["'(=])//(?!www\.w3\.org/(?:2000/svg|1999/xhtml)\b)\w\S*"""
    )
    sources = {path: path.read_text(encoding="utf-8") for path in APP.rglob("*.*")}
    assert APP / "index.html" in sources
    assert not [(path.name, it) for path, text in sources.items() for it in outside.findall(text)]
