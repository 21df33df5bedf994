"""A program written against a release keeps working."""

import re
from itertools import pairwise

import pytest

from tests.promises.names import present, recorded, still_takes
from tests.support.source import all_reasons


def test_every_released_name_still_takes_its_arguments():
    now = present()
    broken = [n for n, was in recorded().items() if n not in now or not still_takes(was, now[n])]
    assert broken == []


def test_every_public_name_is_on_record():
    was = recorded()
    new = [name for name, words in present().items() if was.get(name) != words]
    assert new == [], "run `make promise`"


def test_every_refusal_has_an_id_of_its_own():
    reasons = all_reasons()
    assert [each.en for each in reasons if not re.fullmatch(r"[a-z]+\.[a-z0-9_]+", each.id)] == []
    assert [a.id for a, b in pairwise(reasons) if a.id == b.id and a.en != b.en] == []


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        ("a b= * c=", True),
        ("a= b= d= * c= e=", True),
        ("a b= c=", True),
        ("b= a * c=", False),
        ("a b=", False),
        ("a b * c=", False),
        ("a * b= c=", False),
        ("a b= * c= d", False),
    ],
)
def test_only_optional_arguments_may_be_added(now, fits):
    assert still_takes(["a", "b=", "*", "c="], now.split()) is fits
