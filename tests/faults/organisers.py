"""A client who runs small tournaments, whose games and results the nodes must see to."""

from functools import partial

from fleetlog.catalog import sample
from tests.faults.hall import Caller
from tests.faults.ledger import CupRecord

_MOST_CUPS = 100_000
_ROUNDS = 2


def hold_cups(hall, seed):
    """One after another, until the hall closes. A cup that has begun is played to its end."""
    caller = Caller(hall, f"{seed} organiser")
    for _ in range(_MOST_CUPS):
        _hold_cup(caller)
        hall.ledger.count("finished tournaments")
        if hall.closing.wait(caller.luck.uniform(0, 0.3 + 20 * hall.think)):
            return


def _hold_cup(caller):
    def once(write):
        return caller.ask(partial(write, command_id=caller.hall.new_id()))[0]

    def submit(command):
        once(lambda client, **how: client.tournament(cup).submit(command, **how))

    def concede(game, seat):
        once(lambda client, **how: client.game(game).play({"concede": {}}, acting_for=seat, **how))

    terms = {"rounds": _ROUNDS, "template": sample("space/duel").scenario}
    cup = once(lambda client, **how: client.create_tournament(terms, **how)).id
    record = caller.hall.ledger.cups[cup] = CupRecord({f"p{n}": f"Sample {n}" for n in range(4)})
    submit({"add_players": {"players": [{"id": p, "name": n} for p, n in record.names.items()]}})
    for _ in range(_ROUNDS):
        submit({"pair_round": {}})
        seen, _ = caller.ask(lambda client: client.tournament(cup).read())
        for table in seen.rounds[-1].tables:
            winner, loser = caller.luck.sample(list(table.sides), 2)
            concede(table.game.id, loser.seat)
            record.winners[table.game.id] = winner.player
    submit({"end_event": {}})
