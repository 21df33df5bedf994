"""Each rule in brief. S: the source states it. R: our reading. H: a house rule."""

from fleetlog.engine import Rule, Text

TITLE = Text("Squadrons", "Эскадроны")


def _rule(marks: str, en: str, ru: str) -> Rule:
    return Rule(marks, Text(en, ru))


RULEBOOK = {
    "B1": _rule(
        "S",
        "A destroyed, abandoned, captured or removed model is lost.",
        "Уничтоженная, покинутая, захваченная или убранная с поля модель потеряна.",
    ),
    "B2": _rule(
        "SR",
        "Losing a model, or the fleet's Commodore, makes a squadron owe a break test.",
        "Потеря модели или гибель Командора флота требует от эскадрона теста на сломленность.",
    ),
    "B3": _rule(
        "SR",
        "Attached models cause no test, and do not count towards B7 or B8.",
        "Приданные модели не вызывают теста и не учитываются в B7 и B8.",
    ),
    "B4": _rule(
        "SR",
        "No test for a squadron that is Broken, has no model left, or has tested this turn "
        "(by option, this activation).",
        "Тест не нужен, если эскадрон сломлен, весь потерян или уже проходил его в этот ход "
        "(по настройке — в эту активацию).",
    ),
    "B5": _rule(
        "SR",
        "Tests come after the active squadron's actions, in any order, and play waits for them.",
        "Тесты проходят после действий активного эскадрона, в любом порядке, и игра их ждёт.",
    ),
    "B6": _rule(
        "SR",
        "A test is 3D6, where 4, 5 and 6 succeed. One success is enough.",
        "Тест — бросок 3D6, где 4, 5 и 6 успешны. Одного успеха достаточно.",
    ),
    "B7": _rule(
        "SR",
        "With half or more of its starting models lost, a squadron needs another success.",
        "При потере половины исходного состава или более нужен ещё один успех.",
    ),
    "B8": _rule(
        "SRH",
        "With any model out of command, a squadron needs another success.",
        "Когда хотя бы одна модель не подчиняется командам, нужен ещё один успех.",
    ),
    "B9": _rule(
        "S",
        "With its Commodore dead, a squadron needs another success. B7 to B9 add up.",
        "После гибели Командора нужен ещё один успех. B7, B8 и B9 суммируются.",
    ),
    "B10": _rule(
        "SRH",
        "A command model within 8″ of the living Commodore gives another die.",
        "Командующая модель в пределах 8″ от живого Командора даёт ещё один кубик.",
    ),
    "B11": _rule(
        "SR",
        "Failing the test breaks the whole squadron, attached models included.",
        "При провале теста сломлен весь эскадрон, включая приданные модели.",
    ),
    "H1": _rule(
        "H",
        "Squadrons activate one at a time, each at most once a turn.",
        "Эскадроны активируются по одному, каждый не чаще раза за ход.",
    ),
    "H2": _rule(
        "H",
        "Seats take turns to activate, and to go first. At a real table any order will do.",
        "Стороны по очереди активируют эскадроны и начинают ход. За столом порядок любой.",
    ),
    "H3": _rule(
        "H",
        "An active model may move once, within its allowance and the table's edges.",
        "Активная модель может переместиться один раз, в пределах своей дальности и краёв поля.",
    ),
    "H4": _rule(
        "H",
        "Each active weapon may attack one enemy, with its dice for that 8″ band.",
        "Каждое оружие активного эскадрона атакует одну цель кубиками своего диапазона по 8″.",
    ),
    "H5": _rule(
        "H",
        "Lost hull takes away dice, and being Broken halves them. 4 and 5 hit; sixes explode.",
        "Повреждения отнимают кубики, сломленность делит их пополам. "
        "4 и 5 — попадание, 6 — два попадания и ещё один кубик.",
    ),
    "H6": _rule(
        "H",
        "Reaching the damage rating costs 1 hull, and the critical rating 2. Hull 0 destroys.",
        "Порог повреждения отнимает 1 очко корпуса, критический — 2. При 0 модель уничтожена.",
    ),
    "H7": _rule(
        "H",
        "A target within 8″ fires its counter dice first, once per activation.",
        "Цель в пределах 8″ первой ведёт оборонительный огонь, один раз за активацию.",
    ),
    "H8": _rule(
        "H",
        "A seat may report the loss of its own model at any time.",
        "Сторона может в любой момент сообщить о потере своей модели.",
    ),
    "H9": _rule(
        "H",
        "Broken squadrons roll to rally as a turn ends. At a real table owners report rallies.",
        "В конце хода сломленные эскадроны бросают на восстановление. "
        "За настоящим столом о нём сообщает владелец.",
    ),
    "H10": _rule(
        "H",
        "A seat with no model left loses. Otherwise points decide, and prizes count double.",
        "Сторона без моделей проигрывает. Иначе решают очки, и призы считаются вдвойне.",
    ),
    "H11": _rule(
        "H",
        "An enemy model at half its hull or less scores half its points: by its owner's report "
        "at a real table, and on the screen if the game has that option.",
        "Модель противника с половиной корпуса или меньше даёт половину очков: за настоящим "
        "столом — по заявлению владельца, на экране — если включён этот параметр.",
    ),
    "H12": _rule(
        "H",
        "At a real table, a seat scores the points that it reports for its objectives.",
        "За настоящим столом сторона получает очки, которые заявила за выполненные задачи.",
    ),
}
