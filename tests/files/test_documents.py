import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fleetlog.engine import Limits, Refusal
from fleetlog.engine.codec import parse_document
from fleetlog.files.text import decode_text


def refusal_of(text):
    with pytest.raises(Refusal) as refused:
        parse_document(text, Limits())
    assert refused.value.code == "invalid"
    return str(refused.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1,\n "b": {"c": 1,\n "c": 2}}', "Line 3: the key “c” is repeated."),
        ('{"a": {"b": 1}, "b": "\\"a\\":",\n "\\u0061": 2}', "Line 2: the key “a” is repeated."),
        ("a = 1\nb = 2\na = 3\n", "Line 3: the key “a” is repeated."),
        ("a = 1\na = 3", "Line 2: the key “a” is repeated."),
        ("\nt = { id = 1, id = 2 }\n", "Line 2: not valid TOML: Duplicate inline table key 'id'"),
        ('{"a": 1,\n]', "Line 2, column 1: not valid JSON"),
        ("a = 1\nb = red\n", "Line 2: not valid TOML: Invalid value: b = red"),
        ('// saved today\n{"a": 1}', "Line 1: JSON cannot have comments."),
        ('{"a": 1,\n /* b */ "c": 2}', "Line 2: JSON cannot have comments."),
        ('a = 1\nb =\xa0"x"', "Line 2, column 4: there is a no-break space or the like (U+00A0)"),
        ('{"a":\u202f1}', "Line 1, column 6: there is a no-break space or the like (U+202F)"),
        ("\u200ba = 1", "Line 1, column 1: there is an invisible character (U+200B)"),
        ("a = “red”", "Line 1, column 5: there is a typographic quotation mark (U+201C)"),
        ("a = [\u22124, 0]", "Line 1, column 6: there is a dash (U+2212)"),
        ('a = ["x\xa0y", red]', "Line 1: not valid TOML: Invalid value"),
        ('{"a": ' + "9" * 5000 + "}", "The number does not fit in 64 bits."),
        ("a = " + "9" * 5000, "The number does not fit in 64 bits."),
    ],
)
def test_a_fault_is_named_with_its_line(text, message):
    assert refusal_of(text).startswith(message)


@pytest.mark.parametrize(
    "text",
    [
        '{"a":\n' + "[" * 100_000,
        "\n" + "[" * 100_000,
        "\na = " + "[" * 100_000,
        "\na = " + "{b = " * 100_000,
        "\n" + "a." * 100_000 + "a = 1",
        "\n[" + '"a".' * 100_000 + "a]",
    ],
    ids=["json", "json list", "toml lists", "toml tables", "dotted key", "dotted header"],
)
def test_deep_nesting_is_refused(text):
    assert refusal_of(text) == "Line 2: nested more than 32 levels deep (nesting)."


def test_32_levels_are_read():
    assert parse_document('{"a":' * 32 + "1" + "}" * 32, Limits())
    assert "nested" in refusal_of('{"a":' * 33 + "1" + "}" * 33)


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_brackets_and_dots_in_text_or_comments_are_not_nesting(quote):
    noise = "[{." * 40
    assert parse_document(f"a = {quote}{noise}{quote} # {noise}", Limits()) == {"a": noise}
    assert parse_document(json.dumps({"a": noise}), Limits()) == {"a": noise}


def test_many_decimals_on_one_line_are_not_nesting():
    assert parse_document("a = [" + "1.5, " * 40 + "]", Limits()) == {"a": [1.5] * 40}


def test_toml_may_begin_with_a_table():
    assert parse_document('[[steps]]\nby = "red"', Limits()) == {"steps": [{"by": "red"}]}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, line_end):
    text = 'id = "Красный флот"\nseat = "ё"\n'
    assert decode_text(text.replace("\n", line_end).encode(encoding)) == text


def test_an_old_code_page_is_refused_at_its_line():
    with pytest.raises(Refusal, match="Line 2: the text is not UTF-8"):
        decode_text('a = 1\nid = "флот"'.encode("cp1251"))


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.binary(max_size=40) | st.text("{}[]\"'\\:=,.#\n ab1u", max_size=40).map(str.encode))
def test_any_bytes_are_read_or_refused(data):
    try:
        assert isinstance(parse_document(decode_text(data), Limits()), dict | list)
    except Refusal as refusal:
        assert str(refusal).startswith("Line ")
