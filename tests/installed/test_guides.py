"""The guides' own tests, again with this folder's `server` and the installed command."""

import pytest

from tests.cli.test_organiser import (  # noqa: F401
    day,
    test_each_remedy_in_the_table_works,
    test_the_days_commands_end_with_an_archive_that_passes,
    test_the_guides_force_fits_its_template,
)
from tests.docs.test_examples import (  # noqa: F401
    test_the_first_game_on_the_command_line_is_played_and_audited,
)

pytestmark = pytest.mark.installed
