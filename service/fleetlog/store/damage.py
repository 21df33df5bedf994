"""What a store says of data that is not as it was written."""

from collections.abc import Mapping
from functools import partial

from fleetlog.engine import Code, Reason, Refusal
from fleetlog.engine.record import GENESIS, Record, next_hash

__all__ = [
    "BAD_CREDENTIAL",
    "BAD_ENTRY",
    "BAD_FILE",
    "BAD_GAME",
    "BAD_KEY",
    "BAD_LABEL",
    "BAD_ROWS",
    "BAD_SECRET",
    "BAD_TOMBSTONE",
    "NO_GAME",
    "Damaged",
    "is_in_chain",
]

_damage = partial(Reason, code=Code.INTERNAL)

BAD_ENTRY = _damage(
    "Entry {seq} of game {game} is damaged in the store. An earlier backup may hold it whole.",
    "Запись {seq} игры {game} повреждена в хранилище."
    " Она могла уцелеть в более ранней резервной копии.",
    id="store.damaged",
)
BAD_GAME = _damage(
    "The store's record of game {game} is damaged. An earlier backup may hold it whole.",
    "Сведения об игре {game} повреждены в хранилище."
    " Они могли уцелеть в более ранней резервной копии.",
    id="store.damaged_game",
)
NO_GAME = _damage(
    "The store has lost its record of {games:game|games}. An earlier backup may hold it.",
    "В хранилище утеряны сведения об играх: {games}. Они могли уцелеть в более ранней копии.",
    id="store.lost_games",
)
BAD_SECRET = _damage(
    "The store has lost a dice secret of game {game}, so the game cannot be finished."
    " An earlier backup may hold it, and a fork can play on without it.",
    "В хранилище нет одного из секретов кубиков игры {game}, поэтому завершить её нельзя."
    " Он мог уцелеть в более ранней резервной копии, а ответвлению он не нужен.",
    id="store.damaged_secret",
)
BAD_CREDENTIAL = _damage(
    "The store's record of token {id} is damaged. Issue a new token in its place.",
    "Сведения о токене {id} повреждены в хранилище. Выдайте вместо него новый.",
    id="store.damaged_token",
)
BAD_LABEL = _damage(
    "The name kept as “{key}” beside the log of {game} is damaged, and is not shown. Set it again.",
    "Имя «{key}» при журнале {game} повреждено и не показывается. Задайте его заново.",
    id="store.damaged_name",
)
BAD_TOMBSTONE = _damage(
    "The tombstone of game {game} is damaged in the store. An earlier backup may hold it whole.",
    "Справка об удалении игры {game} повреждена в хранилище."
    " Она могла уцелеть в более ранней резервной копии.",
    id="store.damaged_tombstone",
)
BAD_KEY = _damage(
    "The store's signing key is missing or damaged.",
    "Ключ подписи в хранилище утерян или повреждён.",
    id="store.damaged_key",
)
BAD_ROWS = _damage(
    "Some rows of the store's table “{table}” cannot be read.",
    "Часть строк таблицы «{table}» в хранилище не читается.",
    id="store.damaged_rows",
)
BAD_FILE = _damage(
    "The store's file is damaged ({cause}).",
    "Файл хранилища повреждён ({cause}).",
    id="store.damaged_file",
)


class Damaged(Refusal):
    """Something stored cannot be trusted, and trying again will not help."""

    def __init__(self, cause: Refusal) -> None:
        super().__init__(cause.code, cause.text, id=cause.id)


def is_in_chain(records: Mapping[int, Record], seq: int) -> bool:
    """Whether entry `seq` is among these, with the hash that it and the one before it give."""
    if seq not in records or (seq > 0 and seq - 1 not in records):
        return False
    record = records[seq]
    return record.hash == next_hash(records[seq - 1].hash if seq else GENESIS, record.data)
