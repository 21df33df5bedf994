"""The reducer."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any, TypeVar, assert_never

from attrs import evolve as changed

from fleetlog.tournament import events as e
from fleetlog.tournament.scenario import RoundScenario
from fleetlog.tournament.state import (
    Adjustment,
    Appeal,
    Claim,
    Pair,
    Pairing,
    Player,
    Round,
    SetAside,
    Source,
    Tournament,
)

T = TypeVar("T")


def evolve(state: Tournament, event: e.Event) -> Tournament:
    """The tournament after an event."""
    match event:
        case e.PlayersAdded():
            added = {new.id: Player.entered(new, event.missed) for new in event.entrants}
            return changed(state, players={**state.players, **added})
        case e.ForceSet() | e.ForceReplaced():
            return _force(state, event.player, event.list or 1, event.force)
        case e.ForceUnsealed():
            return _unsealed(state, event)
        case e.ListChosen():
            return _list_chosen(state, event)
        case e.ForceTermsSet(lists, sealed, points_limit):
            return changed(state, lists=lists, sealed=sealed, points_limit=points_limit)
        case e.ScoringSet(points, scale, unplayed, tie_breaks):
            return changed(
                state, points=points, scale=scale, unplayed_scores=unplayed, tie_breaks=tie_breaks
            )
        case e.ScenarioSet(round, name, template):
            own = RoundScenario(round, name, template) if name or template else None
            return changed(state, scenarios=_with(state.scenarios, round, own))
        case e.FactionSet():
            return _player(state, event.player, faction=event.faction)
        case e.ClubSet():
            moved = {each: changed(state.players[each], club=event.club) for each in event.players}
            return changed(state, players={**state.players, **moved})
        case e.PointsAdjusted(player, points, reason):
            adjustments = (*state.players[player].adjustments, Adjustment(points, reason))
            return _player(state, player, adjustments=adjustments)
        case e.TemplateSet():
            return changed(state, template=event.template)
        case e.RoundsSet():
            return changed(state, planned_rounds=event.rounds)
        case e.PlayerDropped():
            return _player(state, event.player, dropped=True)
        case e.PlayerReadmitted():
            return _player(state, event.player, dropped=False)
        case e.RoundPaired():
            state, tables = _new_tables(state, event.round, dict(enumerate(event.tables, 1)))
            paired = Round(tables, event.bye, event.walkovers, byes=event.byes or ())
            return changed(state, rounds=(*state.rounds, paired))
        case e.TableSetAside(round, table):
            place, pairing = state.place(round, table), state.table(round, table)
            aside = SetAside(place, pairing, event.cause, event.reason)
            return changed(state, set_aside=(*state.set_aside, aside))
        case e.RoundWithdrawn():
            return _withdrawn(state)
        case e.PlayersSwapped(round, pair):
            return _byes(state, round, lambda one: pair.opponent(one) if one in pair else one)
        case e.TableSeated(round, table, pair):
            state, (seated,) = _new_tables(state, round, {table: pair})
            tables = _replaced(state.rounds[round - 1].tables, table, seated)
            state = _round(state, round, tables=tables)
            return _byes(state, round, lambda one: None if one in pair else one)
        case e.ByeGiven(round, player):
            return _round(state, round, byes=(*state.rounds[round - 1].byes, player))
        case e.ResultClaimed(round, table):
            return _table(state, round, table, claim=Claim(event.player, event.outcome))
        case e.ResultRecorded():
            return _recorded(state, event)
        case e.GameCited(round, table):
            return _table(state, round, table, cited=event.citation)
        case e.ResultWithdrawn(round, table):
            return _table(state, round, table, result=None, source=None)
        case e.TableFlagged(round, table) | e.GameDisagrees(round, table):
            return _table(state, round, table, flagged=True)
        case e.ClockStarted():
            return _round(
                state, event.round, ends_at=event.ends_at, time_called_at=None, stopped_at=None
            )
        case e.ClockStopped():
            return _round(state, event.round, stopped_at=event.at)
        case e.TimeCalled():
            return _round(state, event.round, time_called_at=event.at)
        case e.TournamentEnded():
            return changed(state, ended=True)
        case e.TournamentReopened():
            return changed(state, ended=False)
        case e.RematchPaired() | e.ByeRepeated() | e.GameOutranked() | e.GameUnused():
            return state
        case _:
            assert_never(event)


def _new_tables(
    state: Tournament, round: int, pairs: Mapping[int, Pair]
) -> tuple[Tournament, tuple[Pairing, ...]]:
    """Tables by number, and the state with the documents that their games are made from."""
    template = state.template_for(round)
    attempts = Counter(each.place.table for each in state.set_aside if each.place.round == round)
    known = {text: index for index, text in enumerate(state.documents)}
    documents = list(state.documents)

    def kept(text: str | None) -> int | None:
        if text is not None and text not in known:
            known[text] = len(documents)
            documents.append(text)
        return None if text is None else known[text]

    def table(number: int, pair: Pair) -> Pairing:
        players = [state.players[player] for player in pair]
        lists = tuple(player.list_for(round) for player in players)
        forces = (player.lists.get(n) for player, n in zip(players, lists, strict=True))
        made_from = tuple(map(kept, (template, *forces))) if template else ()
        return Pairing(pair, attempt=attempts[number], lists=lists, made_from=made_from)

    tables = tuple(table(*each) for each in pairs.items())
    return changed(state, documents=tuple(documents)), tables


def _withdrawn(state: Tournament) -> Tournament:
    rounds = state.rounds[:-1]
    players = {
        name: changed(player, missed=min(player.missed, len(rounds)))
        for name, player in state.players.items()
    }
    return changed(state, rounds=rounds, players=players)


def _byes(state: Tournament, round: int, holder: Callable[[str], str | None]) -> Tournament:
    """Hands each bye and walkover to its new `holder`, or to nobody."""
    before = state.rounds[round - 1]
    return _round(
        state,
        round,
        bye=before.bye and holder(before.bye),
        byes=tuple(filter(None, map(holder, before.byes))),
        walkovers=tuple(filter(None, map(holder, before.walkovers))),
    )


def _recorded(state: Tournament, event: e.ResultRecorded) -> Tournament:
    appeal = state.table(event.round, event.table).appeal
    if event.source is Source.ORGANISER and event.before and event.before != event.outcome:
        appeal = Appeal(event.before, event.reason)
    counted = {"result": event.outcome, "source": event.source, "appeal": appeal}
    return _table(state, event.round, event.table, claim=None, flagged=False, **counted)


def _force(state: Tournament, player: str, number: int, force: str | None) -> Tournament:
    if number == 1:
        return _player(state, player, force=force)
    others = _with(state.players[player].other_lists, number, force)
    return _player(state, player, other_lists=others)


def _unsealed(state: Tournament, event: e.ForceUnsealed) -> Tournament:
    for player in event.players:
        for number, force in state.players[player].lists.items():
            if force == event.seal:
                state = _force(state, player, number, event.force)
    documents = (event.force if text == event.seal else text for text in state.documents)
    return changed(state, documents=tuple(documents))


def _list_chosen(state: Tournament, event: e.ListChosen) -> Tournament:
    if event.round == len(state.rounds):
        players = {*state.rounds[-1].changed_lists, event.player}
        state = _round(state, event.round, changed_lists=tuple(sorted(players)))
    choices = _with(state.players[event.player].choices, event.round, event.list)
    return _player(state, event.player, choices=choices)


def _with(items: Mapping[str, T], number: int, item: T | None) -> dict[str, T]:
    """The items with that one under a number, or with None, without any."""
    others = {key: each for key, each in items.items() if key != str(number)}
    return others if item is None else others | {str(number): item}


def _player(state: Tournament, player: str, **changes: Any) -> Tournament:
    after = changed(state.players[player], **changes)
    return changed(state, players={**state.players, player: after})


def _round(state: Tournament, round: int, **changes: Any) -> Tournament:
    after = changed(state.rounds[round - 1], **changes)
    return changed(state, rounds=_replaced(state.rounds, round, after))


def _table(state: Tournament, round: int, table: int, **changes: Any) -> Tournament:
    after = changed(state.table(round, table), **changes)
    return _round(state, round, tables=_replaced(state.rounds[round - 1].tables, table, after))


def _replaced(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    return (*items[: number - 1], item, *items[number:])
