"""Results for spreadsheets and ranking sites: one row for each side of each finished game."""

from collections.abc import Iterable, Iterator, Mapping

from attrs import frozen

from fleetlog.engine import Language, Text
from fleetlog.reports.tournament import words
from fleetlog.sheets import Cell
from fleetlog.tournament import MARK_TITLES, Mark
from fleetlog.v1.game_pb2 import Game
from fleetlog.v1.tournament_service_pb2 import GetTournamentResponse, Tournament

__all__ = ["Result", "game_results", "result_rows", "tournament_results"]

_HEADINGS = {
    "round": words.ROUND_COLUMN,
    "table": words.TABLE,
    "game": Text("Game", "Игра"),
    "ruleset": Text("Rules", "Правила"),
    "title": Text("Title", "Название"),
    "ended": Text("Ended", "Окончена"),
    "seat": Text("Seat", "Сторона"),
    "player": words.PLAYER,
    "name": Text("Name", "Имя"),
    "opponents": words.OPPONENT,
    "outcome": words.RESULT,
    "score": words.SCORE,
    "points": words.POINTS,
    "labels": Text("Labels", "Метки"),
    "league": Text("League", "Лига"),
}


@frozen(kw_only=True)
class Result:
    """How one game, or one round of a tournament, went for one side. None is "does not apply"."""

    round: int | None = None
    table: int | None = None
    game: str | None
    ruleset: str | None
    title: str
    ended: str | None = None
    seat: str | None
    player: str | None
    name: str | None = None
    opponents: list[str]
    """Their players' ids, or else their seats."""
    outcome: Mark
    score: int | None
    points: int | None = None
    labels: Mapping[str, str] = {}
    league: str | None = None


def game_results(games: Iterable[Game]) -> Iterator[Result]:
    """Of games with their summaries. A fork is unofficial, so it has none."""
    for game in games:
        summary, result = game.summary, game.summary.result
        if game.HasField("parent") or not summary.HasField("result"):
            continue
        ended = summary.ended.ToDatetime().isoformat(timespec="seconds") + "Z"
        others = Mark.LOSS if result.HasField("winner") else Mark.DRAW
        for seat in game.seats:
            yield Result(
                game=game.id,
                ruleset=game.ruleset,
                title=game.title,
                ended=ended if summary.HasField("ended") else None,
                seat=seat,
                player=summary.players.get(seat),
                opponents=[summary.players.get(each, each) for each in game.seats if each != seat],
                outcome=Mark.WIN if seat == result.winner else others,
                score=result.scores.get(seat),
                labels=dict(sorted(summary.labels.items())),
                league=summary.league or None,
            )


def tournament_results(read: GetTournamentResponse) -> Iterator[Result]:
    """As they count in the standings, with byes, forfeits and results from paper."""
    cards = {standing.player: standing.card for standing in read.standings}
    for round in read.rounds:
        seated = [(table, side) for table in round.tables for side in table.sides]
        for table, side in (*seated, *((Tournament.Table(), side) for side in round.byes)):
            line = cards[side.player][round.number - 1]
            mark = Mark[Tournament.Mark.Name(line.mark).removeprefix("MARK_")]
            if mark is not Mark.PLAYING:
                yield Result(
                    round=round.number,
                    table=table.number or None,
                    game=table.game.id or None,
                    ruleset=table.game.ruleset or None,
                    title=read.tournament.title,
                    seat=side.seat or None,
                    player=side.player,
                    name=side.name,
                    opponents=[each.player for each in table.sides if each.player != side.player],
                    outcome=mark,
                    score=line.scored,
                    points=line.points,
                )


def result_rows(results: Iterable[Result], language: Language) -> Iterator[list[Cell]]:
    """A header, and a row for each. The columns are always the same."""
    yield [heading.render(language) for heading in _HEADINGS.values()]
    for result in results:
        worded = {
            "opponents": ", ".join(result.opponents),
            "outcome": MARK_TITLES[result.outcome].render(language),
            "labels": ", ".join(map("=".join, result.labels.items())),
        }
        yield [worded.get(field, getattr(result, field)) for field in _HEADINGS]
