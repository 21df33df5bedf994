"""The generated pages say what the source says."""

from tests.docs.reference import pages


def test_the_generated_pages_are_current():
    stale = [path.name for path, text in pages().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `make reference`"
