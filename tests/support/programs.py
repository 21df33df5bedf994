"""Outside programs that some tests drive."""

import os
import shutil

import pytest


def missing(why):
    """Skips the test, except in CI, which installs everything and must not pass without it."""
    if os.environ.get("CI") == "true":
        pytest.fail(why)
    pytest.skip(why)


def program(name):
    return shutil.which(name) or missing(f"{name} is not installed")
