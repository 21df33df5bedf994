"""What can be wrong with an export, and what a sound one does and does not prove."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType

import attrs

from fleetlog.engine.base.refusal import Code, Refusal, invalid
from fleetlog.engine.base.text import Text
from fleetlog.engine.base.unavailable import RulesUnavailable
from fleetlog.engine.play.decide import RulesFault
from fleetlog.engine.ruleset.definition import AnyRuleSet

_IN_ENTRY = Text("Entry {seq}: {place}{cause}", "Запись {seq}: {place}{cause}")
_RULES_CRASHED = invalid(
    "The rule set “{name}” raised {error} at entry {seq}."
    " Until its author has looked into that, the log is neither proven nor disproven.",
    "В наборе правил «{name}» возникла ошибка {error} на записи {seq}."
    " Пока его автор с ней не разберётся, журнал не подтверждён и не опровергнут.",
    id="audit.rules_crashed",
)


class BadEntry(Refusal):
    """A log goes wrong at entry `seq`."""

    def __init__(self, seq: int, cause: Refusal) -> None:
        place = f"{cause.field}: " if cause.field else ""
        text = _IN_ENTRY.fill(seq=seq, place=place, cause=cause.text)
        super().__init__(Code.INVALID, text, rule=cause.rule, id=cause.id)
        self.seq = seq


@contextmanager
def blaming(seq: int, rules: AnyRuleSet | None = None) -> Iterator[None]:
    """Lays any failure on an entry. A reducer has no checks, so forged events fail in any way.

    But if `rules` are a plugin's, a crash may as well be their fault, so it convicts no entry.
    """
    try:
        yield
    except (BadEntry, RulesUnavailable):
        raise
    except Refusal as cause:
        raise BadEntry(seq, cause) from None
    except (Exception, SystemExit) as cause:
        if rules is None or not _is_plugin(rules):
            raise BadEntry(seq, DOES_NOT_FIT()) from cause
        fault = cause.fault if isinstance(cause, RulesFault) else cause
        crash = _RULES_CRASHED(name=rules.name, error=type(fault).__name__, seq=seq)
        raise RulesUnavailable(rules.name, crash, fault) from None


def _is_plugin(rules: AnyRuleSet) -> bool:
    parts = attrs.astuple(rules, recurse=False)
    code = (part for part in parts if isinstance(part, FunctionType | type))
    return any(not part.__module__.startswith("fleetlog.") for part in code)


NOT_AN_EXPORT = invalid(
    "This is not a Fleetlog export.", "Это не файл экспорта Fleetlog.", id="audit.not_an_export"
)
CUT_SHORT = invalid(
    "The file is cut short, or a length in it is damaged.",
    "Файл обрезан, либо в нём повреждена длина записи.",
    id="audit.cut_short",
)
TRAILING_BYTES = invalid(
    "The receipt should end the file, but more follows.",
    "Файл должен заканчиваться квитанцией, но после неё есть данные.",
    id="audit.trailing_bytes",
)
BROKEN_CHAIN = invalid(
    "Its hash does not follow from the entry before: it was changed or moved, or one is missing.",
    "Хеш не следует из предыдущей записи: её изменили, переставили, либо запись пропущена.",
    id="audit.broken_chain",
)
NO_SCENARIO = invalid(
    "The log does not begin with a scenario.",
    "Журнал не начинается со сценария.",
    id="audit.no_scenario",
)
OUT_OF_PLACE = invalid(
    "It calls itself entry {seq}.", "Она называет себя записью {seq}.", id="audit.out_of_place"
)
DOES_NOT_FIT = invalid(
    "It does not fit the game before it.",
    "Она не согласуется с предыдущим ходом игры.",
    id="audit.does_not_fit",
)
SIGNED_ELSEWHERE = invalid(
    "The log ends here, but the receipt at its end signs another entry {seq}.",
    "Журнал кончается здесь, а квитанция в его конце подписывает другую запись {seq}.",
    id="audit.signed_elsewhere",
)
BAD_SIGNATURE = invalid(
    "The signature at the end of the file is false.",
    "Подпись в конце файла неверна.",
    id="audit.bad_signature",
)
OTHER_KEY = invalid(
    "The export is signed with the key {found}, not with the one given.",
    "Экспорт подписан ключом {found}, а не указанным.",
    id="audit.other_key",
)
NOT_ALLOWED = invalid(
    "Its command should have been refused: {cause}",
    "Команду следовало отклонить: {cause}",
    id="audit.not_allowed",
)
OTHER_EVENTS = invalid(
    "The rules give “{ruled}” where the log has “{logged}”.",
    "По правилам выходит «{ruled}», а в журнале — «{logged}».",
    id="audit.other_events",
)
NOTHING = Text("nothing", "ничего")
OTHER_DETAILS = invalid(
    "Its “{part}” is not what the rules give for its command.",
    "Поле «{part}» не совпадает с тем, что дают правила для этой команды.",
    id="audit.other_details",
)
WRONG_DIE = invalid(
    "Die {number} is logged as {logged}, but the revealed secret gives {true}.",
    "Кубик № {number} записан как {logged}, а раскрытый секрет даёт {true}.",
    id="audit.wrong_die",
)
WRONG_SECRET = invalid(
    "The revealed secret is not the one committed to.",
    "Раскрытый секрет не соответствует обязательству.",
    id="audit.wrong_secret",
)
SECRET_REUSED = invalid(
    "It commits to a secret that was used before.",
    "Она фиксирует секрет, который уже использовался.",
    id="audit.secret_reused",
)
FALSE_RECEIPT = invalid(
    "The receipt for entry {seq} has a false signature, so it shows nothing.",
    "Подпись квитанции на запись {seq} неверна, поэтому она ничего не доказывает.",
    id="audit.false_receipt",
)
OTHER_GAME = invalid(
    "The receipt is for the game {game}, not this one.",
    "Квитанция относится к другой игре: {game}.",
    id="audit.other_game",
)
CONTRADICTS_RECEIPT = invalid(
    "The log contradicts the receipt signed by key {key}: it was rewritten here or earlier.",
    "Журнал противоречит квитанции с ключом {key}: его переписали здесь или раньше.",
    id="audit.contradicts_receipt",
)
ENDS_BEFORE_RECEIPT = invalid(
    "The log ends before the receipt for entry {seq}, signed by key {key}: it is cut or old.",
    "Журнал кончается раньше квитанции на запись {seq} с ключом {key}: он обрезан или устарел.",
    id="audit.ends_before_receipt",
)
