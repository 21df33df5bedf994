"""The guides' own tests, again with this folder's `server` and the installed command."""

import pytest

from tests.docs.test_examples import (  # noqa: F401
    test_the_first_game_on_the_command_line_is_played_and_audited,
)

pytestmark = pytest.mark.installed
