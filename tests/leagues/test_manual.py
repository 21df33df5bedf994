import sys

from tests.docs.test_examples import output_of
from tests.support.pages import blocks


def test_the_manuals_players_and_challenge_run_as_printed(server):
    script = "\n".join(blocks("docs/league.md", "python")[:2])
    assert output_of([sys.executable, "-c", script], server.address) == "red\n"
