"""Small tournaments on real servers."""

import io

from fleetlog.archive.audit import audit_archive
from fleetlog.catalog import RULESETS
from tests.service.helpers import until
from tests.store.play import CONCEDE, duel

NAMES = ["Ada Sample", "Ben Sample", "Вера Образцова", "=Dan Sample"]
TEMPLATE = duel()


class Cup:
    """A tournament as its organiser has it, with everyone's slip."""

    def __init__(self, client, names=NAMES, **terms):
        players = [{"id": f"p{n}", "name": name} for n, name in enumerate(names, 1)]
        scenario = {"title": "Sample Cup", "rounds": 3, "template": TEMPLATE, "players": players}
        self.client = client
        self.tournament = client.create_tournament(scenario | terms)
        self.id = self.tournament.id
        self.slips = {slip.player: slip.token for slip in self.tournament.slips().slips}

    def paired(self):
        self.tournament.submit({"pair_round": {}})
        return self

    def table(self, number, round=1):
        return self.tournament.read(round).rounds[0].tables[number - 1]

    def players(self, number, round=1):
        return [side.player for side in self.table(number, round).sides]

    def of(self, player):
        """The tournament under a player's slip."""
        return self.client.tournament(self.id, self.slips[player])

    def seat(self, number, side, round=1):
        table = self.table(number, round)
        return self.client.game(table.game.id, self.slips[table.sides[side].player])

    def judged(self, number, round=1):
        token = self.tournament.appoint_judge("Sample Judge").token
        return self.client.game(self.table(number, round).game.id, token)

    def concede(self, number, round=1):
        """The first seat gives up, and the result comes in."""
        entry = self.seat(number, 0, round).play(CONCEDE)
        until(lambda: self.table(number, round).cited.seq == entry.seq)
        return entry

    def report(self, number, first, second, *, by=None, round=1, **more):
        scores = dict(zip(self.players(number, round), (first, second), strict=True))
        fields = {"table": number, "scores": scores, "round": round, **more}
        return (by or self.tournament).submit({"report_result": fields})

    def points(self):
        return {row.player: row.points for row in self.tournament.read(0).standings}

    def citations(self):
        """How many entries have carried a game's word."""
        return sum("record_game" in entry.command.json for entry in self.tournament.log.entries())

    def file(self, document, **options):
        self.tournament.export(document, file := io.BytesIO(), **options)
        return file.getvalue()


def audited(archive, **options):
    return audit_archive(io.BytesIO(archive), RULESETS, **options)
