"""The players' slips, to be cut apart."""

from collections.abc import Mapping

from markupsafe import Markup

from fleetlog.reports.qr import qr_svg
from fleetlog.reports.tournament import words
from fleetlog.reports.tournament.printout import Printout
from fleetlog.tournament import folded


def slips_page(printout: Printout, links: Mapping[str, str]) -> bytes:
    """A slip for each player's link, in the order of their names, for handing out."""
    players = sorted(links, key=lambda player: folded(printout.name(player)))
    slips = [(player, links[player], Markup(qr_svg(links[player]))) for player in players]
    return printout.page("slips.html", title=words.SLIPS, slips=slips)
