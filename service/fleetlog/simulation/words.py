"""A simulation in words, for the terminal, the page and the app alike."""

from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from fleetlog.engine import Player, Text, verbatim
from fleetlog.engine.ruleset import Survival
from fleetlog.simulation.estimates import Rate
from fleetlog.simulation.tally import EVEN_UP_TO, Balance, Tally, UnitTally

SIMULATION = Text("Simulation", "Симуляция")
RESULTS = Text("Results", "Итоги")
BY_SEAT = Text("Wins by seat", "Победы по местам")
SCORES = Text("Scores", "Очки")
UNITS = Text("Units", "Юниты")
EXAMPLES = Text("Games to look at", "Какие партии посмотреть")
RESULT_HEAD = (
    Text("Result", "Итог"),
    Text("Games", "Партий"),
    Text("Share", "Доля"),
    Text("95% interval", "Интервал 95%"),
)
SCORE_HEAD = (
    Text("Side", "Сторона"),
    Text("Mean", "Среднее"),
    Text("Least", "Мин."),
    Text("Middle half", "Половина партий"),
    Text("Median", "Медиана"),
    Text("Most", "Макс."),
)
SURVIVAL = {
    Survival.SURVIVED: Text("Survived", "Уцелел"),
    Survival.LOST: Text("Lost", "Потерян"),
    Survival.CAPTURED: Text("Captured", "Захвачен"),
}
UNIT, HEALTH = Text("Unit", "Юнит"), Text("Health left", "Прочность")
NEUTRAL = Text("Neutral", "Нейтральные")
ABOUT_UNITS = Text(
    "A bar shows how often a unit survived. Health is the armour or hull that it then had left, on"
    " average.",
    "Полоса показывает, как часто юнит уцелел. Прочность — сколько брони или корпуса у него при"
    " этом в среднем оставалось.",
)
ABOUT_SCORES = Text(
    "A bar shows how many games ended with a score in that range.",
    "Столбец показывает, сколько партий закончилось с очками в этом промежутке.",
)
HOW_TO_SAVE = Text(
    "To get a game's export, run the same command with --save NUMBER FILE.",
    "Чтобы получить экспорт партии, повторите команду с --save НОМЕР ФАЙЛ.",
)
ABOUT_INTERVALS = Text(
    "The 95% interval, in brackets, shows where a share would likely settle after more games.",
    "Интервал 95% в скобках показывает, какой, скорее всего, стала бы доля после множества партий.",
)

_WINS = Text("{side} wins", "Побеждает {side}")
_SEAT = Text("Whoever sat as {side}", "С места «{side}»")
_DRAWS, _UNFINISHED = Text("Draw", "Ничья"), Text("Not finished", "Не доиграно")
_VERDICTS = {
    Balance.EVEN: Text(
        "It is even: no side does better than {most} to {least}.",
        "Силы равны: ни у кого нет перевеса больше, чем {most} на {least}.",
    ),
    Balance.SLIGHT_EDGE: Text(
        "It is nearly even, with a slight edge for {side}.",
        "Силы почти равны, небольшой перевес у стороны «{side}».",
    ),
    Balance.UNEVEN: Text("It favours {side}.", "Перевес у стороны «{side}»."),
    Balance.UNCLEAR: Text(
        "These games are too few to tell.", "Этих партий слишком мало, чтобы судить."
    ),
}
_BOTS = {
    Player.PLAYOUT: Text(
        "the playout bot, which follows simple rules of thumb",
        "упрощённый бот, который действует по простым правилам",
    ),
    Player.QUICK: Text(
        "the quick bot, which does not look ahead", "быстрый бот, который не считает ходы наперёд"
    ),
    Player.SEARCHING: Text(
        "the searching bot, which tries its moves out first",
        "думающий бот, который сначала проверяет свои ходы",
    ),
}
_PLAYED_BY = Text(
    "Every side was played by {bot}. People may do better or worse with the same forces.",
    "За все стороны играл {bot}. У людей с теми же силами может выйти иначе.",
)
_SWAPPED = Text(
    "The sides changed seats in every second game. Each is named for its seat in the scenario.",
    "В каждой второй партии стороны менялись местами. Каждая названа по своему месту в сценарии.",
)
_LEFT_OUT = Text(
    "The bots did not finish {n:game|games}, and the verdict rests on the others.",
    "Боты не доиграли {n:партию|партии|партий}, и вывод сделан по остальным.",
)
_HEADING = Text(
    "{title}: {games:game|games}, seed {seed}",
    "{title}: {games:партия|партии|партий}, зерно {seed}",
)
_TYPICAL = Text(
    "Game {n} is a typical win for {side}.", "Партия {n} — типичная победа стороны «{side}»."
)
_ENDLESS = Text("Game {n} was not finished.", "Партия {n} не доиграна.")


class Row(NamedTuple):
    """A result that games can have, and how many had it."""

    label: Text
    side: str | None
    games: int
    rate: Rate

    @property
    def interval(self) -> str:
        """Rounded outwards."""
        return f"{floor(100 * self.rate.low)}–{ceil(100 * self.rate.high)}%"


def percent(share: float | None) -> str:
    """Only always is 100%, and only never is 0%.

    >>> percent(0), percent(0.001), percent(0.456), percent(0.999), percent(None)
    ('0%', '<1%', '46%', '>99%', '')
    """
    if share is None:
        return ""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def heading(tally: Tally) -> Text:
    """What was played."""
    matchup = tally.matchup
    title = matchup.title or matchup.scenario.rules.title
    return _HEADING.fill(title=title, games=tally.games, seed=matchup.settings.seed)


def verdict(tally: Tally) -> Text:
    """The answer to "Is this fair?"."""
    balance, favourite = tally.verdict()
    most = round(100 * EVEN_UP_TO)
    return _VERDICTS[balance].fill(side=favourite, most=most, least=100 - most)


def caveats(tally: Tally) -> Iterator[Text]:
    """What a reader must know to weigh the verdict. The first names the bot."""
    settings = tally.matchup.settings
    yield _PLAYED_BY.fill(bot=_BOTS[settings.bot])
    if settings.swap:
        yield _SWAPPED
    if tally.unfinished:
        yield _LEFT_OUT.fill(n=tally.unfinished)


def results(tally: Tally) -> list[Row]:
    """The wins of each side, the draws, and any games that were not finished."""
    rows = [Row(_WINS.fill(side=s), s, n, tally.rate(n)) for s, n in tally.wins.items()]
    rows.append(Row(_DRAWS, None, tally.draws, tally.rate(tally.draws)))
    if tally.unfinished:
        rows.append(Row(_UNFINISHED, None, tally.unfinished, tally.rate(tally.unfinished)))
    return rows


def results_by_seat(tally: Tally) -> list[Row]:
    """What the table and the order of play are worth. It takes swapped sides to show that."""
    wins = tally.wins_by_seat if tally.matchup.settings.swap else {}
    return [Row(_SEAT.fill(side=seat), seat, n, tally.rate(n)) for seat, n in wins.items()]


def scores(tally: Tally) -> Iterator[list[str]]:
    """The rows under `SCORE_HEAD`."""
    for side, (mean, least, lower, median, upper, most) in tally.spreads().items():
        yield [side, str(round(mean)), str(least), f"{lower}–{upper}", str(median), str(most)]


def unit_name(unit: UnitTally) -> Text:
    """Its id, and its kind if it has one."""
    name, kind = unit.start.id, unit.start.kind
    return (
        Text("{id} ({kind})", "{id} ({kind})").fill(id=name, kind=kind) if kind else verbatim(name)
    )


def examples(tally: Tally) -> Iterator[Text]:
    """Games that are worth saving."""
    for side, number in tally.typical_wins().items():
        yield _TYPICAL.fill(n=number, side=side)
    if tally.first_unfinished:
        yield _ENDLESS.fill(n=tally.first_unfinished)
