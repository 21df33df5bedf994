"""A simulation's results, for people and for programs."""

from collections.abc import Sequence

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Language, Text
from fleetlog.engine.base import Json
from fleetlog.engine.ruleset import Survival
from fleetlog.simulation import Tally, UnitTally, words

__all__ = ["show_simulation", "simulation_json"]


def show_simulation(out: Terminal, tally: Tally) -> None:
    """The verdict comes last, where a long list of units cannot push it off the screen."""
    out.say(words.heading(tally), bold=True)
    if tally.units:
        out.say()
        head = (words.SCORE_HEAD[0], words.UNIT, *words.SURVIVAL.values(), words.HEALTH)
        out.table(head, map(_unit_row, tally.units_by_side()))
    out.say()
    out.table((words.SCORES, *words.SCORE_HEAD[1:]), words.scores(tally))
    if examples := list(words.examples(tally)):
        out.say()
        out.hanging("", " ".join(map(out.words, [*examples, words.HOW_TO_SAVE])))
    _show_rates(out, words.RESULT_HEAD[0], words.results(tally))
    if by_seat := words.results_by_seat(tally):
        _show_rates(out, words.BY_SEAT, by_seat)
    out.heading(words.verdict(tally))
    for caveat in words.caveats(tally):
        out.hanging("", out.words(caveat))


def _show_rates(out: Terminal, title: Text, rows: Sequence[words.Row]) -> None:
    out.say()
    out.table(
        (title, *words.RESULT_HEAD[1:]),
        ((row.label, str(row.games), words.percent(row.rate.share), row.interval) for row in rows),
    )


def _unit_row(unit: UnitTally) -> list[Text | str]:
    shares = (*map(unit.share, Survival), unit.health)
    return [unit.start.seat or "", words.unit_name(unit), *map(words.percent, shares)]


def simulation_json(tally: Tally, language: Language) -> Json:
    """docs/simulate.md describes the keys."""
    settings, (balance, favourite) = tally.matchup.settings, tally.verdict()
    return {
        "games": tally.games,
        "wins": tally.wins,
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "bot": settings.bot,
        "seed": settings.seed,
        "swap": settings.swap,
        "verdict": {
            "balance": balance,
            "favourite": favourite,
            "message": words.verdict(tally).render(language),
        },
        "win_rates": {side: _rounded(tally.rate(n)._asdict()) for side, n in tally.wins.items()},
        "wins_by_seat": tally.wins_by_seat,
        "scores": {
            side: _rounded(spread._asdict()) | {"games": dict(sorted(tally.scores[side].items()))}
            for side, spread in tally.spreads().items()
        },
        "units": [_unit_json(unit, language) for unit in tally.units_by_side()],
        "typical_wins": tally.typical_wins(),
        "first_unfinished": tally.first_unfinished,
    }


def _unit_json(unit: UnitTally, language: Language) -> Json:
    start = unit.start
    return {
        "id": start.id,
        "kind": start.kind and start.kind.render(language),
        "side": start.seat,
        **{survival.value: unit.ends[survival] for survival in Survival},
        "health": unit.health and round(unit.health, 4),
    }


def _rounded(figures: dict[str, float]) -> Json:
    return {name: round(figure, 4) for name, figure in figures.items()}
