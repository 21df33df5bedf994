"""An audit's verdict, in words: what is proven, and what is not."""

from collections.abc import Collection, Iterator, Sequence

from attrs import define, field, frozen

from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.text import Text
from fleetlog.engine.base.unavailable import RulesUnavailable
from fleetlog.engine.commands import Restore
from fleetlog.engine.model.game import DiceState, Game
from fleetlog.engine.play.decide import Step
from fleetlog.engine.record.chain import Receipt
from fleetlog.engine.record.flaws import BadEntry
from fleetlog.engine.ruleset.dice import DiceMode

__all__ = ["Audit"]


@frozen
class Audit:
    """The findings of `audit`. If it failed, only `flaw` is set. If it passed, the rest are."""

    flaw: Refusal | None = None
    game: Game | None = None
    receipt: Receipt | None = None
    proven: Sequence[Text] = ()
    not_proven: Sequence[Text] = ()
    unsalted: Sequence[str] = ()
    """Seats that had added no salt when the server rolled."""

    @property
    def ok(self) -> bool:
        """Whether the export passed."""
        return self.flaw is None

    @property
    def obstacle(self) -> RulesUnavailable | None:
        """The `flaw`, if it is a missing or broken rule set. The log is then merely unchecked."""
        return self.flaw if isinstance(self.flaw, RulesUnavailable) else None

    @property
    def warning(self) -> Text | None:
        """To show beside a pass, if the game is not over: such a log may have been cut short."""
        if self.game is None or self.game.result is not None:
            return None
        return _MAY_GO_ON.fill(seq=self.game.seq)

    @property
    def bad_entry(self) -> int | None:
        """The first entry that is wrong, if the flaw lies in one."""
        return self.flaw.seq if isinstance(self.flaw, BadEntry) else None


@define
class Tally:
    """Counts what the verdict needs as the entries pass."""

    signer: Receipt
    pinned: bool
    receipts: Sequence[Receipt]
    _game: Game | None = None
    _checked: int = 0
    _sealed: int = 0
    _unsalted: dict[str, None] = field(factory=dict)
    _restores: list[int] = field(factory=list)

    def count(self, step: Step, revealed: Collection[str]) -> None:
        """Takes in one more entry."""
        cup = self._game.cup if self._game else DiceState()
        self._game = game = step.game
        if rolled := game.cup.rolled - cup.rolled:
            self._unsalted |= dict.fromkeys(s for s in game.terms.seats if s not in cup.salts)
            if cup.commitment in revealed:
                self._checked += rolled
            else:
                self._sealed += rolled
        if isinstance(step.entry.command, Restore):
            self._restores.append(game.seq)

    def findings(self) -> Audit:
        """The verdict on a log with no flaw."""
        assert self._game is not None
        proven, not_proven = list(self._proven()), list(self._not_proven(self._game))
        return Audit(None, self._game, self.signer, proven, not_proven, list(self._unsalted))

    def _proven(self) -> Iterator[Text]:
        yield _CHAIN.fill(entries=self.signer.seq + 1)
        yield (_PINNED if self.pinned else _SIGNED).fill(key=self.signer.key_id)
        yield _RULES
        if self._checked:
            yield _DICE.fill(dice=self._checked)
        for receipt in dict.fromkeys(self.receipts):
            yield _RECEIPT.fill(seq=receipt.seq, key=receipt.key_id)

    def _not_proven(self, game: Game) -> Iterator[Text]:
        if game.result is None:
            yield _UNFINISHED.fill(seq=game.seq)
        if not self.pinned:
            yield _UNPINNED
        vouched = max((receipt.seq for receipt in self.receipts), default=None)
        yield _NO_RECEIPT if vouched is None else _PAST_RECEIPT.fill(seq=vouched)
        if game.terms.parent is not None:
            yield _FORK.fill(parent=game.terms.parent, seq=game.terms.root - 1)
        if self._restores:
            yield _RESTORED.fill(seqs=self._restores)
        if self._sealed:
            yield _SEALED.fill(dice=self._sealed)
        if self._unsalted:
            yield _UNSALTED.fill(seats=list(self._unsalted))
        if game.terms.seats:
            yield _TABLE_DICE if game.terms.dice is DiceMode.TABLE else _FORESIGHT
            yield _TESTIMONY
        yield _ACTORS


_CHAIN = Text(
    "The hash chain is whole: {entries:entry|entries}.",
    "Цепочка хешей цела: {entries:запись|записи|записей}.",
)
_SIGNED = Text("The log is signed with the key {key}.", "Журнал подписан ключом {key}.")
_PINNED = Text(
    "The log is signed with the key that you gave, {key}.",
    "Журнал подписан указанным вами ключом {key}.",
)
_RULES = Text(
    "Every command was its sender's to give, and the rules give the same events again.",
    "Каждую команду дал тот, кто имел на это право, и правила снова дают те же события.",
)
_DICE = Text(
    "The secret committed to in advance gives {dice:server die|server dice} as logged.",
    "Заранее зафиксированный секрет подтверждает броски сервера: {dice:кубик|кубика|кубиков}.",
)
_RECEIPT = Text(
    "The log agrees with the receipt for entry {seq}, signed with the key {key}.",
    "Журнал согласуется с квитанцией на запись {seq}, подписанной ключом {key}.",
)
_MAY_GO_ON = Text(
    "This log is unfinished at entry {seq}, so later entries may exist. To check, get a new export"
    " from the server, or audit this one with each player's latest receipt.",
    "Журнал не окончен и обрывается на записи {seq}: могут быть и более поздние записи. Чтобы"
    " проверить, получите с сервера новый экспорт или приложите последние квитанции игроков.",
)
_UNFINISHED = Text(
    "That entry {seq} is the latest: the log is unfinished, and later entries may exist.",
    "Что запись {seq} — последняя: журнал не окончен, и могут быть более поздние записи.",
)
_UNPINNED = Text(
    "Whose key that is. Anyone can sign a log: compare it with the one the organiser published.",
    "Чей это ключ. Подписать журнал может кто угодно: сверьте ключ с опубликованным организатором.",
)
_NO_RECEIPT = Text(
    "That the server did not rewrite or cut its own log. A player's receipt can show that.",
    "Что сервер не переписал и не обрезал свой журнал. Это может показать квитанция игрока.",
)
_PAST_RECEIPT = Text(
    "That the server did not rewrite or cut anything after entry {seq}, the latest receipt's.",
    "Что сервер ничего не переписал и не обрезал после записи {seq} — последней с квитанцией.",
)
_FORK = Text(
    "That this was a real game: it is an unofficial fork of {parent} at entry {seq}.",
    "Что это настоящая игра: это неофициальное ответвление от {parent} с записи {seq}.",
)
_RESTORED = Text(
    "That nothing was lost when the game was restored from a backup (entry {seqs}).",
    "Что ничего не пропало при восстановлении игры из резервной копии (запись {seqs}).",
)
_SEALED = Text(
    "{dice:server die|server dice}, whose secret this log does not reveal yet.",
    "Броски сервера, секрет которых в журнале ещё не раскрыт: {dice:кубик|кубика|кубиков}.",
)
_UNSALTED = Text(
    "That the server picked no lucky secret against these seats, for the dice that were rolled"
    " without their salt: {seats}.",
    "Что сервер не подобрал секрет против этих сторон в бросках, сделанных без их соли: {seats}.",
)
_FORESIGHT = Text(
    "That nobody read the server's secret. Whoever did knew the coming dice.",
    "Что никто не прочёл секрет сервера. Прочитавший знал бы будущие броски.",
)
_TABLE_DICE = Text(
    "The table dice: their faces are the word of whoever typed them.",
    "Настольные кубики: их значения известны со слов того, кто их ввёл.",
)
_TESTIMONY = Text(
    "Measurements and reports from the table, which are the players' word.",
    "Замеры и сообщения со стола: они известны со слов игроков.",
)
_ACTORS = Text(
    "Who sent each command, and when: that is the server's word.",
    "Кто и когда отправил каждую команду: это известно со слов сервера.",
)
