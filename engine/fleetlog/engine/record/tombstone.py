"""What stays of a deleted game, and what that proves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from attrs import evolve, frozen

from fleetlog.engine.base.hashing import framed
from fleetlog.engine.base.refusal import Refusal, invalid
from fleetlog.engine.base.text import Text
from fleetlog.engine.record.chain import Receipt, Signer, is_signature, key_id_of
from fleetlog.engine.record.flaws import FALSE_RECEIPT, OTHER_GAME

__all__ = ["Tombstone", "TombstoneAudit", "audit_tombstone"]


@frozen
class Tombstone:
    """A server's signed statement that it deleted `game`, whose log ended with entry `seq`."""

    game: str
    seq: int
    hash: bytes
    deleted: int
    """Milliseconds since 1970, UTC."""
    deleted_by: str
    """The credential that asked for it."""
    public_key: bytes = b""
    signature: bytes = b""

    @property
    def key_id(self) -> str:
        """The fingerprint of the key that signed."""
        return key_id_of(self.public_key)

    def signed_by(self, signer: Signer) -> Self:
        """The same statement, with that key and its signature."""
        keyed = evolve(self, public_key=signer.public_key)
        return evolve(keyed, signature=signer.signature_of(_message(keyed)))

    def is_signed(self) -> bool:
        """Whether `public_key` made the signature. The caller must check whose key that is."""
        return is_signature(self.signature, self.public_key, lambda: _message(self))


def _message(of: Tombstone) -> bytes:
    return framed("tombstone", of.key_id, of.game, of.seq, of.hash, of.deleted, of.deleted_by)


class TombstoneAudit(NamedTuple):
    """The findings of `audit_tombstone`: a flaw, or else what is proven and what is not."""

    flaw: Refusal | None = None
    proven: Sequence[Text] = ()
    not_proven: Sequence[Text] = ()


def audit_tombstone(
    tombstone: Tombstone, *, key: str | None = None, receipts: Sequence[Receipt] = ()
) -> TombstoneAudit:
    """Checks the signature, the key if one is given as its id or in hex, and players' receipts."""
    if flaw := next(_flaws(tombstone, key, receipts), None):
        return TombstoneAudit(flaw)
    is_familiar = any(receipt.key_id == tombstone.key_id for receipt in receipts)
    proven = [
        _ADMITTED.fill(game=tombstone.game, seq=tombstone.seq),
        (_PINNED if key else _FAMILIAR if is_familiar else _SIGNED).fill(key=tombstone.key_id),
    ]
    not_proven = [] if key or is_familiar else [_UNPINNED]
    for receipt in dict.fromkeys(receipts):
        if receipt.seq == tombstone.seq:
            proven.append(_SAME_END.fill(seq=receipt.seq))
        else:
            proven.append(_WITHIN.fill(seq=receipt.seq))
            not_proven.append(_SAME_ENTRY.fill(seq=receipt.seq))
        if receipt.key_id != tombstone.key_id:
            not_proven.append(_SAME_SERVER.fill(seq=receipt.seq, key=receipt.key_id))
    return TombstoneAudit(None, proven, [*not_proven, _CONTENT, _WHO])


def _flaws(tombstone: Tombstone, key: str | None, receipts: Sequence[Receipt]) -> Iterator[Refusal]:
    if not tombstone.is_signed():
        yield _FALSE()
    if key is not None and key.lower() not in (tombstone.key_id, tombstone.public_key.hex()):
        yield _OTHER_KEY(found=tombstone.key_id)
    for receipt in receipts:
        if not receipt.is_signed():
            yield FALSE_RECEIPT(seq=receipt.seq)
        elif receipt.game != tombstone.game:
            yield OTHER_GAME(game=receipt.game)
        elif receipt.seq > tombstone.seq:
            yield _ENDS_SOONER(last=tombstone.seq, seq=receipt.seq, key=receipt.key_id)
        elif receipt.seq == tombstone.seq and receipt.hash != tombstone.hash:
            yield _OTHER_END(seq=receipt.seq, key=receipt.key_id)


_FALSE = invalid(
    "The tombstone's signature is false.",
    "Подпись справки об удалении неверна.",
    id="audit.false_tombstone",
)
_OTHER_KEY = invalid(
    "The tombstone is signed with the key {found}, not with the one given.",
    "Справка об удалении подписана ключом {found}, а не указанным.",
    id="audit.tombstone_other_key",
)
_ENDS_SOONER = invalid(
    "The tombstone says that the log ended at entry {last}, but the key {key} signed a receipt for"
    " entry {seq}: the log was cut before it was deleted.",
    "По справке журнал кончался записью {last}, но ключом {key} подписана квитанция на запись"
    " {seq}: перед удалением журнал обрезали.",
    id="audit.tombstone_before_receipt",
)
_OTHER_END = invalid(
    "The tombstone contradicts the receipt for entry {seq}, signed by key {key}: the log was"
    " rewritten before it was deleted.",
    "Справка противоречит квитанции на запись {seq} с ключом {key}: перед удалением журнал"
    " переписали.",
    id="audit.tombstone_contradicts_receipt",
)

_ADMITTED = Text(
    "The signer admits that it had the log of {game}, up to entry {seq}, and deleted it.",
    "Подписавший признаёт, что хранил журнал {game} до записи {seq} включительно и удалил его.",
)
_SIGNED = Text("The tombstone is signed with the key {key}.", "Справка подписана ключом {key}.")
_PINNED = Text(
    "The tombstone is signed with the key that you gave, {key}.",
    "Справка подписана указанным вами ключом {key}.",
)
_FAMILIAR = Text(
    "The tombstone is signed with the same key as the receipt, {key}.",
    "Справка подписана тем же ключом, что и квитанция: {key}.",
)
_SAME_END = Text(
    "The deleted log is the very one that the receipt for entry {seq} signs.",
    "Удалён именно тот журнал, который подписан квитанцией на запись {seq}.",
)
_WITHIN = Text(
    "The deleted log went past entry {seq}, which the receipt signs.",
    "Удалённый журнал продолжался и после записи {seq}, на которую выдана квитанция.",
)
_UNPINNED = Text(
    "Whose key that is. Compare it with the one on your receipt, or the one that was published.",
    "Чей это ключ. Сверьте его с ключом в своей квитанции или с опубликованным.",
)
_SAME_ENTRY = Text(
    "That its entry {seq} was the receipt's. Only the entries after it could show that.",
    "Что запись {seq} в нём совпадала с квитанцией. Это показали бы только следующие записи.",
)
_SAME_SERVER = Text(
    "That the same server signed the receipt for entry {seq}, whose key is {key}. A server lists"
    " its old keys too.",
    "Что квитанцию на запись {seq} подписал тот же сервер: её ключ — {key}. Прежние ключи есть в"
    " списке ключей сервера.",
)
_CONTENT = Text(
    "What was played, and that no copy is left, such as a backup or an export.",
    "Как шла игра и что не осталось копий, например резервных или экспортов.",
)
_WHO = Text(
    "Who deleted it, and when: that is the server's word.",
    "Кто и когда удалил журнал: это известно со слов сервера.",
)
