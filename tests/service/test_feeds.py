"""WatchGames: the latest state of every game, through breaks, on one node and on two."""

from contextlib import closing, contextmanager
from queue import SimpleQueue
from random import Random
from threading import Thread

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.service.games import feeds
from fleetlog.store import open_store
from tests.service import helpers as h
from tests.store.logs import next_in
from tests.store.play import CONCEDE, NOTE, PATIENCE, node, start
from tests.support.commands import fleetlog
from tests.support.servers import ServerProcess, connect, serve


@pytest.fixture(autouse=True)
def _small_and_quick(monkeypatch):
    monkeypatch.setattr(feeds, "_PAGE", 2)
    monkeypatch.setattr(feeds, "LOOK_SECONDS", 0.02)


class Mirror:
    """What a client that applies a feed knows."""

    def __init__(self):
        self.games, self.sent, self.cursor, self.resets = {}, [], "", 0

    def apply(self, update):
        if update.reset:
            self.games, self.resets = {}, self.resets + 1
        self.games |= {game.id: game for game in update.games}
        self.sent += [game.id for game in update.games]
        for game in update.removed:
            self.games.pop(game, None)
        self.cursor = update.cursor or self.cursor

    def catch_up(self, client, **filters):
        """Connects, and gives the games that it was sent."""
        self.sent = []
        with closing(client.watch_games(self.cursor, **filters)) as updates:
            for update in updates:
                self.apply(update)
                if update.cursor:
                    break
        return self.sent

    def follow(self, client, **filters):
        """Stays connected. Gives a function that waits for a condition, or raises a refusal."""
        coming = SimpleQueue()

        def relay():
            try:
                for update in client.watch_games(self.cursor, **filters):
                    coming.put(update)
            except Refusal as refusal:
                coming.put(refusal)

        def until(is_so):
            while not is_so():
                if isinstance(update := coming.get(timeout=PATIENCE), Refusal):
                    raise update
                self.apply(update)

        Thread(target=relay, daemon=True).start()
        until(lambda: self.cursor)
        return until

    def seqs(self):
        return {game.id: game.seq for game in self.games.values()}


@contextmanager
def nodes(tmp_path, url):
    """A server to read from, its admin, and an admin who writes: elsewhere, on PostgreSQL."""
    with serve(tmp_path / "one", store=url, heartbeat=600) as server, connect(server) as reader:
        if "://" in url:
            with node(tmp_path, url) as writer:
                yield server, reader, writer
        else:
            yield server, reader, reader


def test_a_feed_sends_every_game_and_then_each_change(tmp_path, url):
    with nodes(tmp_path, url) as (_, reader, writer):
        games, mirror = [start(writer)[0] for _ in range(5)], Mirror()
        until = mirror.follow(reader)
        assert mirror.games == {game.id: game for game in reader.games()}
        new, _ = start(writer)
        until(lambda: new.id in mirror.games)
        games[0].play(CONCEDE)
        until(lambda: mirror.games[games[0].id].summary.result.winner == "blue")
        h.call(writer.line, "SeatBot", game=games[0].id, seat="blue")
        until(lambda: mirror.games[games[0].id].summary.bots == ["blue"])
        writer.delete(games[1].id)
        until(lambda: games[1].id not in mirror.games)
        assert mirror.resets == 1


def test_a_feed_has_only_what_its_token_may_read(tmp_path, url):
    with nodes(tmp_path, url) as (server, _, writer):
        ann, mirror = writer.league().register("ann").token, Mirror()
        shown, hidden = start(writer)[0], start(writer)[0]
        with connect(server, ann) as player:
            until = mirror.follow(player)
            hidden.play(NOTE)
            own = writer.create_game(sample="space/duel", players={"blue": "ann"}).game.id
            until(lambda: own in mirror.games)
            writer.game(shown.id).set_public(True)
            until(lambda: shown.id in mirror.games)
            assert Mirror().catch_up(player, own=True) == [own]
            writer.game(shown.id).set_public(False)
            until(lambda: shown.id not in mirror.games)
            assert hidden.id not in mirror.sent
            assert mirror.games[own].summary.seat == "blue"

            writer.league().replace_token("ann")
            with h.refused(Code.UNAUTHENTICATED):
                until(lambda: False)


def test_a_filter_holds_for_new_games_too(admin):
    mirror = Mirror()
    until = mirror.follow(admin, label="event=ladder", ruleset="space")
    admin.create_game(sample="space/duel", labels={"event": "cup"})
    admin.create_game(sample="squadrons/skirmish", labels={"event": "ladder"})
    wanted = admin.create_game(sample="space/duel", labels={"event": "ladder"}).game.id
    until(lambda: mirror.games)
    assert set(mirror.sent) == {wanted}


def test_a_feed_that_breaks_after_any_message_misses_nothing(tmp_path, url):
    luck, mirror = Random(17), Mirror()
    with nodes(tmp_path, url) as (server, reader, writer), connect(server, None) as visitor:
        games = []
        for _ in range(25):
            games.append(start(writer)[0])
            for game in luck.choices(games, k=3):
                game.play(NOTE)
                writer.game(game.id).set_public(luck.random() < 0.7)
            if luck.random() < 0.2:
                writer.delete(games.pop(luck.randrange(len(games))).id)
            with closing(visitor.watch_games(mirror.cursor)) as updates:
                for update in updates:
                    mirror.apply(update)
                    if update.cursor or luck.random() < 0.5:
                        break
        mirror.catch_up(visitor)
        assert mirror.seqs() == {game.id: game.seq for game in reader.games() if game.public}
        assert mirror.catch_up(visitor) == []


def test_a_lists_cursor_starts_a_feed_where_the_list_left_off(admin):
    (moved, _), _ = start(admin), start(admin)
    mirror = Mirror()
    mirror.cursor = h.call(admin.line, "ListGames").cursor
    moved.play(NOTE)
    assert (mirror.catch_up(admin), mirror.resets) == ([moved.id], 0)


def test_a_commit_that_is_overtaken_reaches_a_feed_that_has_moved_to_another_node(
    tmp_path, database
):
    with nodes(tmp_path, database) as (_, one, two), open_store(tmp_path, database) as store:
        (slow, _), (quick, _), mirror, steady = start(one), start(one), Mirror(), Mirror()
        mirror.catch_up(one)
        until = steady.follow(one)
        with store.writing() as db:
            store.append_in(db, [next_in(store, slow.id)])
            quick.play(NOTE)
            assert mirror.catch_up(one) == [quick.id]
            until(lambda: steady.seqs()[quick.id] == 1)
        assert mirror.catch_up(two) == [slow.id]
        until(lambda: steady.seqs()[slow.id] == 1)


def test_the_client_resumes_by_itself_after_the_server_is_killed(tmp_path, url):
    with ServerProcess(tmp_path / "data", "--store", url) as server, connect(server) as admin:
        (moved, _), (still, _), mirror = start(admin), start(admin), Mirror()
        until = mirror.follow(admin)
        server.kill()
        server.start()
        moved.play(NOTE)
        until(lambda: mirror.seqs()[moved.id] == 1)
        assert (mirror.resets, mirror.sent.count(still.id)) == (1, 1)


def test_after_a_restore_a_feed_starts_afresh(tmp_path, url):
    mirror = Mirror()
    with serve(tmp_path / "old") as server, connect(server) as admin:
        kept, _ = start(admin)
        fleetlog("store", "backup", tmp_path / "backup", "--data", tmp_path / "old")
        start(admin)
        mirror.catch_up(admin)
    fleetlog("store", "restore", tmp_path / "backup", "--store", url)
    with node(tmp_path, url) as admin:
        assert mirror.catch_up(admin) == list(mirror.games) == [kept.id]


def test_a_quiet_feed_has_heartbeats_and_counts_as_a_watch(tmp_path):
    limits = {"token_watches": 1}
    with serve(tmp_path, heartbeat=0.05, limits=limits) as server, connect(server) as admin:
        token = admin.issue_token("spectator").token
        with connect(server, token, patience=0) as client, closing(client.watch_games()) as updates:
            first, *beats = (next(updates) for _ in range(4))
            assert first.reset
            assert all(beat.cursor and not beat.games for beat in beats)
            with h.refused(Code.LIMIT, "token_watches"):
                next(client.watch_games())
        h.until(lambda: len(server.app.watches) == 0)


@pytest.mark.parametrize(
    "cursor", ["x", "a.b", "a.-1", "a." + "9" * 19, "a.1\0", "a" + ".1" * 5000]
)
def test_a_made_up_cursor_is_refused(site, cursor):
    with connect(site) as admin, h.refused(Code.INVALID, "cursor: This is not a cursor"):
        next(admin.watch_games(cursor))


def test_a_deletion_wakes_only_the_feeds_that_had_the_game(tmp_path, url, monkeypatch):
    real, readers = feeds._updates, []

    def noted(store, query, mark):
        readers.append("admin" if query.everything else "stranger")
        return real(store, query, mark)

    monkeypatch.setattr(feeds, "_updates", noted)
    with (
        serve(tmp_path, store=url, heartbeat=10 * PATIENCE) as server,
        connect(server, patience=0) as admin,
        connect(server, None, patience=0) as stranger,
    ):
        own = Mirror()
        until = own.follow(admin)
        # Once it has been woken, the first look, which wakes every feed, is over.
        games = [start(admin)[0].id for _ in range(3)]
        until(lambda: len(own.games) == 3)
        Mirror().follow(stranger)
        for game in games:
            admin.delete(game)
            until(lambda game=game: game not in own.games)
        assert readers.count("stranger") == 1
