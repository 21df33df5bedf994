"""Every screen in Russian, searched for stray Latin words."""

import json
import random
import re

import pytest

from fleetlog.client import Replica
from fleetlog.engine import bot
from tests.service.judge.tables import around
from tests.support.browser import link
from tests.support.servers import ADMIN_TOKEN, connect
from tests.web.walking import Walk

# Products, formats, keys and commands keep their Latin names, and a rule its marks, as in “5.3 SR”.
NAMES = re.compile(
    r"Fleetlog|Dystopian Wars|BattleScribe|New Recruit|Excel|Wi-Fi|QR|CSV|TSV|JSON|TOML|HTML|PDF"
    r"|Shift|fleetlog \w+|--\w+|(?<=\d )S?R?H?\b|\.\w+\b|https?://\S+"
)
PLAYERS = ["Анна Образцова", "Борис Образцов", "Вера Образцова", "Глеб Образцов", "Дина Образцова"]
MOVES = 40


def latin_words(text, ids=()):
    """A word has two letters or more, so a rule's number such as B6, and 3D6, are none."""
    words = re.findall(r"\b[A-Za-z_]{2,}\b", NAMES.sub(" ", text))
    return [word for word in words if word not in ids]


@pytest.fixture
def host(server):
    with connect(server, language="ru") as client:
        yield client


@pytest.fixture
def walk(server, host, visitors):
    """Walks these routes, each with its token, and gives all that was read there."""

    def through(*visits):
        walked = Walk()
        for route, token in visits:
            walked.through(visitors.wide(locale="ru-RU"), link(server, route, token))
        ids = {game.id for game in host.games()}
        stray = {text: way for text, way in walked.read.items() if latin_words(text, ids)}
        assert not stray, "\n".join(f"{text!r} at {' > '.join(way)}" for text, way in stray.items())
        return walked.read

    return through


def scenario(host, name):
    samples = (it for rules in host.rulesets(translate_samples=True) for it in rules.samples)
    return json.loads(next(it.scenario for it in samples if it.name == name))


def under_way(host, name):
    """A game that bots have played for a while, with a dispute about its last entry."""
    table = around(host, host.create_game(scenario(host, name) | {"dice": "server"}))
    replica, luck = Replica(table.judge), random.Random(1)
    for _ in range(MOVES):
        game = replica.catch_up()
        if not game.to_act:
            break
        last = getattr(table, game.to_act[0]).play(bot.choose(game, game.to_act[0], luck))
    getattr(table, game.terms.seats[0]).play({"dispute": {"entry": last.seq, "text": "Перемерим"}})
    return table, (game.to_act or game.terms.seats)[0]


def test_a_stray_word_is_told_from_a_name_or_a_number():
    assert latin_words("Правило B6: бросьте 3D6, см. Fleetlog и файл .xlsx") == []
    assert latin_words("Игра по правилам space, предел (log_bytes)") == ["space", "log_bytes"]


def test_home_and_the_forms_that_start_a_game(walk):
    routes = ["", "new", "new/referee", "audit", "tournaments", "tournaments/new", "nowhere"]
    read = walk(("", None), ("new", None), *((route, ADMIN_TOKEN) for route in routes))
    assert {"Токен или ссылка", "Такой страницы нет."} <= read.keys()


@pytest.mark.parametrize("name", ["space/duel", "squadrons/skirmish", "squadrons/referee"])
def test_a_game_as_its_player_and_its_judge_see_it(host, walk, name):
    table, seat = under_way(host, name)
    player, judge = table.tokens[seat], table.tokens["judge"]
    read = walk(
        (f"game/{table.id}", player),
        (f"replay/{table.id}/0", player),
        (f"replay/{table.id}", judge),
        ("", ADMIN_TOKEN),
    )
    assert "Скачать партию" in read
    assert any(text.startswith("Начинается игра") for text in read)
    assert not any("Отменить ход" in text for text in read)


def test_a_tournament_before_and_during_its_first_round(host, walk):
    players = [{"id": f"p{n}", "name": name, "club": "Север"} for n, name in enumerate(PLAYERS)]
    terms = {"title": "Кубок", "players": players, "template": scenario(host, "space/duel")}
    waiting, cup = host.create_tournament(terms), host.create_tournament(terms)
    cup.submit({"pair_round": {"tables": [["p0", "p1"], ["p2", "p3"]]}})
    cup.submit({"report_result": {"table": 2, "scores": {"p2": 3, "p3": 1}}})
    tabs = ["hall", "players", "standings", "settings", "projector"]
    read = walk(
        (f"tournament/{waiting.id}/players", ADMIN_TOKEN),
        (f"tournament/{waiting.id}/settings", ADMIN_TOKEN),
        (f"tournament/{waiting.id}", waiting.slips(["p0"]).slips[0].token),
        (f"tournament/{cup.id}", cup.slips(["p0"]).slips[0].token),
        *((f"tournament/{cup.id}/{tab}", ADMIN_TOKEN) for tab in tabs),
    )
    assert {"Выдать новую карточку", "Тех. поражение или неявка"} <= read.keys()
