"""The ladder runs as a program of its own on two nodes, and loses nothing when either is killed."""

import re
import subprocess
import sys
import threading
from contextlib import contextmanager

from fleetlog.client import Client
from tests.service.helpers import until
from tests.support.pages import ROOT
from tests.support.servers import ServerProcess, connect, environment

LADDER = ROOT / "docs/examples/ladder/ladder.py"
NAMES = {"ann": "Анна Образцова", "bob": "Bob Sample", "cat": "Cat Sample"}
END_TURN, CONCEDE = {"end_turn": {}}, {"concede": {}}


class Chat:
    def __init__(self, process):
        self._process, self.lines = process, []
        self.reader = threading.Thread(target=self._read)
        self.reader.start()

    def _read(self):
        for line in self._process.stdout:
            self.lines.append(line.rstrip())

    def ask(self, player, words):
        def replies():
            return [line for line in self.lines if line.startswith(f"@{player} ")]

        before = len(replies())
        print(f"{player}: {words}", file=self._process.stdin, flush=True)
        until(lambda: len(replies()) > before)
        return replies()[-1].partition(" ")[2]

    def news_of(self, game):
        return [line.partition(": ")[2] for line in self.lines if line.startswith(game)]

    def hears(self, game, news):
        until(lambda: self.news_of(game)[-1:] == [news])

    def starts(self, home, away, *, by_name=True):
        game = self.ask(home, f"challenge {away * by_name}").split()[-1]
        assert self.ask(away, "challenges") == f"{game} from {home}"
        assert self.ask(away, f"accept {game}") == "Accepted."
        self.hears(game, f"@{home} to move in turn 1")
        return game


@contextmanager
def ladder(address, token, folder):
    variables = environment(FLEETLOG_SERVER=address, FLEETLOG_TOKEN=token, PYTHONUTF8="1")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, LADDER], cwd=folder, env=variables, **pipes) as process:
        chat = Chat(process)
        try:
            yield chat
            process.stdin.close()
            assert process.wait(30) == 0
        finally:
            process.kill()
            chat.reader.join()


def test_the_ladder_outlives_each_of_two_nodes_and_its_own_restart(database, tmp_path):
    (home := tmp_path / "home").mkdir()
    first, second = (ServerProcess(tmp_path / name, "--store", database) for name in "ab")
    with first:
        with connect(first) as admin:
            token = admin.issue_token("organiser").token
        # The second is down at first, so that the ladder is surely on the node that is killed.
        second.start().kill()
        both = f"ipv4:{first.address},{second.address}"
        with ladder(both, token, home) as chat, Client(both) as phones:
            links = {player: chat.ask(player, f"join {name}") for player, name in NAMES.items()}

            def play(player, game, command):
                phones.game(game, re.search("token=(.+)", links[player])[1]).play(command)

            duel, other = chat.starts("ann", "bob"), chat.starts("bob", "cat", by_name=False)
            with second:
                play("ann", duel, END_TURN)
                first.kill()
                play("bob", other, CONCEDE)
                chat.hears(duel, "@bob to move in turn 1")
                chat.hears(other, "cat wins")
                assert chat.ask("bob", "games").startswith(f"{duel}, ann v bob: @bob")
                assert chat.ask("ann", "games") == "No game waits for you."
                last = chat.starts("cat", "ann")
                first.start()
            play("bob", duel, CONCEDE)
            chat.hears(duel, "ann wins")
            assert chat.news_of(duel) == [
                "@ann to move in turn 1",
                "@bob to move in turn 1",
                "ann wins",
            ]
            # Cat takes 16 from an equal. Then Ann takes 32 / (1 + 10 ** (16 / 400)) = 15.3.
            ranks = "1. Cat Sample 1516; 2. Анна Образцова 1515; 3. Bob Sample 1469"
            assert chat.ask("cat", "ranks") == ranks

        with ladder(both, token, home) as chat:
            chat.hears(last, "@cat to move in turn 1")
            assert chat.ask("cat", "ranks") == ranks
            assert chat.ask("ann", "join") == links["ann"]
            assert not chat.news_of(duel)
    assert not any(home.iterdir())


def test_the_ladder_explains_what_it_cannot_do(server, admin, tmp_path):
    with ladder(server.address, admin.issue_token("organiser").token, tmp_path) as chat:
        assert chat.ask("ann", "hello").startswith("Say: join NAME")
        assert chat.ask("ann", "ranks") == "No results yet."
        chat.ask("ann", "join")
        assert "bob" in chat.ask("ann", "challenge bob")
        chat.ask("bob", "join")
        game = chat.ask("ann", "challenge bob").split()[-1]
        assert "own" in chat.ask("ann", f"accept {game}")
        assert chat.ask("bob", f"decline {game}") == "Declined."
        assert "declined" in chat.ask("bob", f"accept {game}")
        assert chat.ask("bob", "challenges") == "No challenges."
