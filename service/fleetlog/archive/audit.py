"""Audits an archive: every log, every citation of a game, and the standings."""

from collections import defaultdict
from collections.abc import Sequence
from typing import IO, Any

import attrs

from fleetlog.archive.format import LOG, NAMES, STANDINGS, Archive, game_member, standings_json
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
    Source,
    game_key,
    game_outcome,
    scenario_for,
)
from fleetlog.tournament.chapters.rounds import some
from fleetlog.tournament.events import GameCited

__all__ = ["ArchiveAudit", "audit_archive"]

_Place = tuple[int, int]
_LISTED = 30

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
    "Сценарий партии не совпадает с тем, что дают шаблон и составы.",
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
    "С тем же ключом проверено партий: {games}. Каждая начата по шаблону и составам её игроков.",
)
_CITED = Text(
    "Each citation of a game agrees with that game's entry, hash and result: {citations} in all.",
    "Каждая ссылка на партию совпадает с её записью, хешем и результатом. Ссылок: {citations}.",
)
_RECEIPTS = Text(
    "Each receipt given agrees with its log: {receipts} in all.",
    "Каждая предъявленная квитанция согласуется со своим журналом. Квитанций: {receipts}.",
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
    _cited: dict[_Place, list[Citation]] = attrs.field(factory=lambda: defaultdict(list))
    _caveats: dict[Text, None] = attrs.field(factory=dict)

    def run(self, progress: Progress) -> ArchiveAudit:
        archive, receipts = self._archive, len(self._receipts)
        whole, log = self._audit_log()
        state, places = log.state, log.state.places
        games = {game_member(*place) for place in places if state.template}
        if strays := sorted(archive.members.keys() - games - {LOG, STANDINGS, NAMES}):
            raise _STRAY(name=shortened(strays[0]))
        for done, place in enumerate(places, 1):
            if state.table(*place).source in (Source.PLAYERS, Source.ORGANISER):
                self._note_unproven(_ON_TRUST, place)
            if state.template:
                self._audit_table(log, place)
            progress(done, len(places))
        if self._receipts:
            raise OTHER_GAME(game=self._receipts[0].game)
        standings = standings_json(state)
        if archive.document(STANDINGS, standings) != standings:
            raise _OTHER_STANDINGS().at(STANDINGS)

        count, citations = len(games & archive.members.keys()), sum(map(len, self._cited.values()))
        of_games = [_GAMES.fill(games=count)] if count else []
        of_games += [_CITED.fill(citations=citations)] if citations else []
        of_games += [_RECEIPTS.fill(receipts=receipts)] if receipts else []
        unproven = [text.fill(tables=some(at, _LISTED)) for text, at in self._unproven.items()]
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
        return ArchiveAudit(findings, archive.names(), count)

    def _audit_log(self) -> tuple[Audit, Game]:
        with self._archive.opened(LOG) as member:
            export = Export(member, self._rulesets)
            if export.rules.name != RULES.name:
                raise _NOT_A_TOURNAMENT()
            findings, log = self._passed(export)
            for record in export.records(0, export.head + 1):
                for event in export.codec.decode(record.data).events:
                    if isinstance(event, GameCited):
                        self._cited[event.round, event.table].append(event.citation)
        self._key = export.receipt.key_id
        return findings, log

    def _audit_table(self, log: Game, place: _Place) -> None:
        table, name = log.state.table(*place), game_member(*place)
        # A server that died just after pairing has not created every game yet.
        if name not in self._archive.members and not (table.cited or log.state.is_closed(place[0])):
            self._note_unproven(_NOT_CREATED, place)
            return
        with self._archive.opened(name) as member:
            export = Export(member, self._rulesets)
            findings, game = self._passed(export)
            self._check_origin(export, log, place)
            for citation in self._cited.get(place, ()):
                hashes = [r.hash.hex() for r in export.records(citation.seq, citation.seq + 1)]
                if (citation.game, [citation.hash]) != (game.terms.id, hashes):
                    raise _OTHER_ENTRY(seq=citation.seq)
                if (
                    game_outcome(table.players, export.timeline.at(citation.seq))
                    != citation.outcome
                ):
                    raise _OTHER_RESULT(seq=citation.seq)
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

    def _check_origin(self, export: Export, log: Game, place: _Place) -> None:
        first = export.codec.decode(next(export.records(0, 1)).data)
        ours = (Actor(RECONCILER, Role.ORGANISER), game_key(log.terms.id, *place))
        if (first.actor, first.id) != ours or first.game != export.receipt.game:
            raise _OTHER_TABLE()
        scenario = scenario_for(log.state, log.state.table(*place).players, self._rulesets)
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

    def _note_unproven(self, text: Text, place: _Place) -> None:
        self._unproven[text].append("{}/{}".format(*place))
