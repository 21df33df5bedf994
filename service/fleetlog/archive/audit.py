"""Audits an archive: every log, every citation of a game, and the standings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import IO, Any

import attrs

from fleetlog.archive.format import LOG, NAMES, STANDINGS, Archive, game_members, standings_json
from fleetlog.engine import Actor, Audit, Export, Game, Limits, Receipt, Refusal, Role, Text, audit
from fleetlog.engine.base import invalid, shortened
from fleetlog.engine.play import read_scenario
from fleetlog.engine.record import OTHER_GAME, Progress
from fleetlog.engine.ruleset import RuleSets
from fleetlog.tournament import (
    RECONCILER,
    RULES,
    Citation,
    Names,
    Pairing,
    Place,
    Source,
    events,
    game_key,
    game_outcome,
    scenario_for,
    tell,
)
from fleetlog.tournament.chapters.results import was_played
from fleetlog.tournament.chapters.rounds import some
from fleetlog.tournament.chapters.seals import seals_in
from fleetlog.tournament.state import Tournament

__all__ = ["ArchiveAudit", "audit_archive"]

_LISTED = 30
_REPAIRS = (
    events.RoundWithdrawn,
    events.PlayersSwapped,
    events.TableSeated,
    events.ByeGiven,
    events.ForceReplaced,
    events.PointsAdjusted,
    events.ScoringSet,
    events.TournamentReopened,
)

_NOT_A_TOURNAMENT = invalid(
    "This is not a tournament's log.", "Это не журнал турнира.", id="archive.not_a_tournament"
)
_STRAY = invalid(
    "{name} is no part of this tournament.",
    "Файл {name} не относится к этому турниру.",
    id="archive.stray_file",
)
_OTHER_TABLE = invalid(
    "This is not the game of that table.", "Это партия не с этого стола.", id="archive.other_table"
)
_OTHER_SCENARIO = invalid(
    "The game's scenario is not what the template and the forces make.",
    "Сценарий партии не совпадает с тем, что дают шаблон и флоты.",
    id="archive.other_scenario",
)
_OTHER_ENTRY = invalid(
    "The tournament cites an entry {seq} that this game does not have.",
    "Турнир ссылается на запись {seq}, которой в этой партии нет.",
    id="archive.other_entry",
)
_OTHER_RESULT = invalid(
    "The tournament has another result than this game had at entry {seq}.",
    "В турнире записан не тот результат, который был в партии на записи {seq}.",
    id="archive.other_result",
)
_OTHER_STANDINGS = invalid(
    "These are not the standings that the results give.",
    "Эта таблица не совпадает с той, которую дают результаты.",
    id="archive.other_standings",
)

_GAMES = Text(
    "{games:game|games} audited under the same key, each made from the template and the forces.",
    "С тем же ключом проверено партий: {games}. Каждая начата по шаблону и флотам её игроков.",
)
_CITED = Text(
    "Each citation of a game agrees with that game's entry, hash and result: {citations} in all.",
    "Каждая ссылка на партию совпадает с её записью, хешем и результатом. Ссылок: {citations}.",
)
_RECEIPTS = Text(
    "Each receipt given agrees with its log: {receipts} in all.",
    "Каждая предъявленная квитанция согласуется со своим журналом. Квитанций: {receipts}.",
)
_SET_ASIDE = Text(
    "These tables were set aside, and count for nothing (round/table): {tables}.",
    "Эти столы аннулированы и не учитываются (тур/стол): {tables}.",
)
_REPAIR = Text(
    "The grounds for the change in entry {seq}: {news}",
    "Основания изменения в записи {seq}: {news}",
)
_MORE_REPAIRS = Text(
    "The log has {n:more such change|more such changes}.", "Ещё таких изменений в журнале: {n}."
)
_UNSEALED = Text(
    "Each sealed force matches the seal that was logged before the start: {forces} in all.",
    "Каждый запечатанный флот совпадает с печатью, записанной до старта. Флотов: {forces}.",
)
_STILL_SEALED = Text(
    "What is in the forces that are still sealed: {forces} in all.",
    "Что в флотах, которые ещё запечатаны. Таких флотов: {forces}.",
)
_RECOMPUTED = Text("The results give these standings again.", "Результаты снова дают эту таблицу.")
_NAMES = Text(
    "The names, which are kept beside the logs so that they can be corrected or erased.",
    "Имена: они хранятся отдельно от журналов, чтобы их можно было исправить или стереть.",
)
_PAIRINGS = Text(
    "That the pairings are the machine's: the organiser may pair by hand.",
    "Что пары составила машина: организатор вправе составлять их вручную.",
)
_ON_TRUST = Text(
    "Results that are the word of players or officials, and not of a game (round/table): {tables}.",
    "Результаты, известные со слов игроков или судей, а не из партии (тур/стол): {tables}.",
)
_UNHEARD = Text(
    "That the standings are final. These games say something else (round/table): {tables}.",
    "Что таблица окончательна. Эти партии говорят иное (тур/стол): {tables}.",
)
_NOT_CREATED = Text(
    "That nothing was played at these tables, whose games are absent (round/table): {tables}.",
    "Что за этими столами не играли: их партий в архиве нет (тур/стол): {tables}.",
)
_UNSALTED = Text(
    "That the server picked no lucky secret where a player added no salt (round/table): {tables}.",
    "Что сервер не подобрал секрет там, где игрок не добавил соль (тур/стол): {tables}.",
)
_UNFINISHED = Text(
    "That these unfinished games have no later entries. A new archive, or their players' latest"
    " receipts, can show that (round/table): {tables}.",
    "Что в этих неоконченных партиях нет более поздних записей. Это покажет новый архив или"
    " последние квитанции игроков (тур/стол): {tables}.",
)
_SEALED = Text(
    "The dice of unfinished games, whose secrets are not revealed yet (round/table): {tables}.",
    "Броски в неоконченных партиях, секреты которых ещё не раскрыты (тур/стол): {tables}.",
)


@attrs.frozen
class ArchiveAudit:
    """`findings` is about the whole tournament, and its `game` is the tournament's log."""

    findings: Audit
    names: Names = Names()
    games: int = 0


def audit_archive(
    stream: IO[bytes],
    rulesets: RuleSets,
    *,
    key: str | None = None,
    receipts: Sequence[Receipt] = (),
    progress: Progress = lambda done, total: None,
) -> ArchiveAudit:
    """Says what an archive proves, or what is first wrong with it, as `audit` does for a game."""
    try:
        return _Auditor(Archive(stream), rulesets, key, list(receipts)).run(progress)
    except Refusal as flaw:
        return ArchiveAudit(Audit(flaw=flaw))


@attrs.define
class _Auditor:
    _archive: Archive
    _rulesets: RuleSets
    _key: str | None
    _receipts: list[Receipt]
    _unproven: dict[Text, list[str]] = attrs.field(factory=lambda: defaultdict(list))
    _cited: dict[Place, list[Citation]] = attrs.field(factory=lambda: defaultdict(list))
    _caveats: dict[Text, None] = attrs.field(factory=dict)
    _unsealed: int = 0
    _repairs: dict[int, events.Event] = attrs.field(factory=dict)
    """By entry, the first of its events that changed the tournament's course."""

    def run(self, progress: Progress) -> ArchiveAudit:
        archive, receipts = self._archive, len(self._receipts)
        whole, log = self._audit_log()
        state: Tournament = log.state
        members = game_members(state)
        games = set(members.values())
        if strays := sorted(archive.members.keys() - games - {LOG, STANDINGS, NAMES}):
            raise _STRAY(name=shortened(strays[0]))
        for at in state.places:
            if state.table(*at).source in (Source.PLAYERS, Source.ORGANISER):
                self._note_unproven(_ON_TRUST, state.place(*at))
        for done, (place, table) in enumerate(state.games.items(), 1):
            self._audit_table(log, place, table, members[place])
            progress(done, len(members))
        if self._receipts:
            raise OTHER_GAME(game=self._receipts[0].game)
        standings = standings_json(state)
        if archive.document(STANDINGS, standings) != standings:
            raise _OTHER_STANDINGS().at(STANDINGS)

        count, citations = len(games & archive.members.keys()), sum(map(len, self._cited.values()))
        of_games = [_GAMES.fill(games=count)] if count else []
        of_games += [_CITED.fill(citations=citations)] if citations else []
        of_games += [_RECEIPTS.fill(receipts=receipts)] if receipts else []
        of_games += [_UNSEALED.fill(forces=self._unsealed)] if self._unsealed else []
        if aside := [_written(each.place) for each in state.set_aside]:
            of_games.append(_SET_ASIDE.fill(tables=some(aside, _LISTED)))
        unproven = [text.fill(tables=some(at, _LISTED)) for text, at in self._unproven.items()]
        names = archive.names()
        unproven += self._told_repairs(names)
        if closed := seals_in(state):
            unproven.append(_STILL_SEALED.fill(forces=len(closed)))
        findings = attrs.evolve(
            whole,
            proven=[*whole.proven, *of_games, _RECOMPUTED],
            not_proven=[
                *dict.fromkeys([*whole.not_proven, *self._caveats]),
                _NAMES,
                _PAIRINGS,
                *unproven,
            ],
        )
        return ArchiveAudit(findings, names, count)

    def _told_repairs(self, names: Names) -> Iterator[Text]:
        for seq, event in islice(self._repairs.items(), _LISTED):
            yield _REPAIR.fill(seq=seq, news=tell(event, names.players))
        if len(self._repairs) > _LISTED:
            yield _MORE_REPAIRS.fill(n=len(self._repairs) - _LISTED)

    def _audit_log(self) -> tuple[Audit, Game]:
        with self._archive.opened(LOG) as member:
            export = Export(member, self._rulesets)
            if export.rules.name != RULES.name:
                raise _NOT_A_TOURNAMENT()
            findings, log = self._passed(export)
            attempts: Counter[tuple[int, int]] = Counter()
            for record in export.records(0, export.head + 1):
                for event in export.codec.decode(record.data).events:
                    match event:
                        case events.GameCited(round, table, citation):
                            self._cited[Place(round, table, attempts[round, table])].append(
                                citation
                            )
                        case events.TableSetAside(round, table):
                            attempts[round, table] += 1
                        case events.ForceUnsealed():
                            self._unsealed += 1
                        case _ if isinstance(event, _REPAIRS):
                            self._repairs.setdefault(record.seq, event)
        self._key = export.receipt.key_id
        return findings, log

    def _audit_table(self, log: Game, place: Place, table: Pairing, name: str) -> None:
        counts = log.state.counts(place)
        # A server that died just after pairing has not created every game yet.
        is_due = table.cited or (counts and log.state.is_closed(place.round))
        if name not in self._archive.members and not is_due:
            self._note_unproven(_NOT_CREATED, place)
            return
        with self._archive.opened(name) as member:
            export = Export(member, self._rulesets)
            findings, game = self._passed(export)
            self._check_origin(export, log, place, table)
            for citation in self._cited.get(place, ()):
                hashes = [r.hash.hex() for r in export.records(citation.seq, citation.seq + 1)]
                if (citation.game, [citation.hash]) != (game.terms.id, hashes):
                    raise _OTHER_ENTRY(seq=citation.seq)
                then = export.timeline.at(citation.seq)
                is_as_said = citation.played in (None, was_played(then, export.timeline.at(0)))
                if game_outcome(table.players, then) != citation.outcome or not is_as_said:
                    raise _OTHER_RESULT(seq=citation.seq)
        if not counts:
            return
        heard = table.cited.outcome if table.cited else None
        if table.flagged or game_outcome(table.players, game) != heard:
            self._note_unproven(_UNHEARD, place)
        # What holds of any such game is said once. What has figures is listed by table.
        self._caveats |= dict.fromkeys(text for text in findings.not_proven if not text.values)
        if findings.unsalted:
            self._note_unproven(_UNSALTED, place)
        if game.result is None:
            self._note_unproven(_UNFINISHED, place)
        if game.result is None and game.cup.rolled:
            self._note_unproven(_SEALED, place)

    def _check_origin(self, export: Export, log: Game, place: Place, table: Pairing) -> None:
        first = export.codec.decode(next(export.records(0, 1)).data)
        ours = (Actor(RECONCILER, Role.ORGANISER), game_key(log.terms.id, *place))
        if (first.actor, first.id) != ours or first.game != export.receipt.game:
            raise _OTHER_TABLE()
        scenario = scenario_for(log.state, table, self._rulesets)
        due = read_scenario(scenario, self._rulesets, Limits(relaxed=True)).command
        made: Any = first.command
        due = attrs.evolve(due, title=made.title, kernel=made.kernel)
        if due.version != made.version:
            # Another version of the rules may fill in other defaults.
            due = attrs.evolve(due, version=made.version, setup=made.setup)
        if due != made:
            raise _OTHER_SCENARIO()

    def _passed(self, export: Export) -> tuple[Audit, Game]:
        own = [receipt for receipt in self._receipts if receipt.game == export.receipt.game]
        self._receipts = [receipt for receipt in self._receipts if receipt not in own]
        findings = audit(export, self._rulesets, key=self._key, receipts=own)
        if findings.flaw is not None:
            raise findings.flaw
        assert findings.game is not None
        return findings, findings.game

    def _note_unproven(self, text: Text, place: Place) -> None:
        self._unproven[text].append(_written(place))


def _written(place: Place) -> str:
    return f"{place.round}/{place.table}"
