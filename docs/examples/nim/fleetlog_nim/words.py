"""All that Nim says, in English and Russian."""

from fleetlog.engine import Reason, Rule, Text

TITLE = Text("Nim", "Ним")

RULEBOOK = {
    "N1": Rule("S", Text("The seats take turns.", "Стороны ходят по очереди.")),
    "N2": Rule(
        "SH",
        Text(
            "Take one to three stones. On a six, one rolls back.",
            "Возьмите от одного до трёх камней. На шестёрке один скатывается обратно.",
        ),
    ),
    "N3": Rule("H", Text("A judge may recount the heap.", "Судья может пересчитать кучу.")),
}

PURPOSES = {"slip": Text("whether a stone rolls back", "скатится ли камень обратно")}

NOT_YOUR_TURN = Reason(
    "It is {seat}'s turn.", "Сейчас ходит {seat}.", rule="N1", id="nim.not_your_turn"
)
TOO_MANY = Reason(
    "Take at most {most:stone|stones}.",
    "Берите не больше {most:камня|камней|камней}.",
    rule="N2",
    id="nim.too_many",
)

TAKEN = Text(
    "{e.seat} takes {e.count} and rolls {e.face}, leaving {e.left}.",
    "{e.seat} берёт {e.count} и выбрасывает {e.face}; остаётся {e.left}.",
)
RECOUNTED = Text(
    "The heap now has {e.left:stone|stones}.", "Теперь в куче {e.left:камень|камня|камней}."
)
IN_THE_HEAP = Text("in the heap", "в куче")

GLOSSARY = {
    "command.take": Text("Take stones", "Взять камни"),
    "event.taken": Text("Stones taken", "Камни взяты"),
    "event.recounted": Text("Recount", "Пересчёт"),
    "count": Text("how many", "сколько"),
    "seats": Text("order of play", "очерёдность"),
    "stones": Text("stones in the heap", "камней в куче"),
    "help.stones": Text(
        "Whoever takes the last one wins.", "Побеждает тот, кто возьмёт последний."
    ),
    "sample.quick": Text("A quick game", "Быстрая партия"),
    "help.sample.quick": Text("Only five stones.", "Всего пять камней."),
}
