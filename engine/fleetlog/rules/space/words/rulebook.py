"""Each rule in brief, with its marks: S is stated, R our reading, and H a house rule."""

from fleetlog.engine import Rule, Text


def _rule(marks: str, en: str, ru: str) -> Rule:
    return Rule(marks, Text(en, ru))


RULEBOOK = {
    "5.1": _rule(
        "SH",
        "A target rolls its point defence dice at a missile or torpedo. Any 5 or 6 destroys it,"
        " unless the game sets another face.",
        "Цель бросает кубики ПКО против ракеты или торпеды. Любая 5 или 6 уничтожает её,"
        " если в партии не задано иначе.",
    ),
    "5.2": _rule(
        "SR",
        "A munition that is shot down still deals half its damage to the target’s shield.",
        "Сбитый боеприпас всё же наносит щиту цели половину урона.",
    ),
    "5.3": _rule(
        "SRH",
        "It explodes on the firer’s side of the target,"
        " and all others in that hex take full damage.",
        "Он взрывается у цели со стороны стрелка,"
        " и все остальные в этом гексе получают полный урон.",
    ),
    "5.4": _rule("S", "Point defence cannot stop a bomb.", "Бомбу сбить невозможно."),
    "6.1": _rule(
        "S",
        "Ending a move with the bow in an enemy’s hex is a ram.",
        "Если движение кончается носом в гексе противника, происходит таран.",
    ),
    "6.2": _rule(
        "SR",
        "Each loses half the other’s armour, past shields, and the target D6 more.",
        "Каждый теряет половину брони другого, минуя щит, а цель — ещё и D6.",
    ),
    "6.3": _rule(
        "SR",
        "A ram costs each shield its owner’s D6, and none of that reaches armour.",
        "При таране каждый щит теряет D6 своего владельца; на броню этот урон не переходит.",
    ),
    "6.4": _rule(
        "SRH",
        "The target is pushed one hex. If it cannot be, the rammer backs off.",
        "Цель отодвигается на гекс. Если это невозможно, назад отходит таранящий.",
    ),
    "6.5": _rule(
        "SR",
        "Craft and shuttles neither ram nor are rammed.",
        "АК и шаттлы не таранят, и их нельзя протаранить.",
    ),
    "7.1": _rule(
        "SH",
        "A unit with no armour left is destroyed.",
        "Юнит, броня которого дошла до нуля, уничтожен.",
    ),
    "7.2": _rule(
        "SRH",
        "A wreck leaves a debris token for each segment or cell. Craft leave none."
        " By option, debris blocks ships larger than a corvette.",
        "Погибший юнит оставляет по фишке мусора за сегмент или клетку. АК мусора не оставляют."
        " По настройке мусор мешает кораблям больше корвета.",
    ),
    "7.3": _rule(
        "SR",
        "Damage drains the shield first. The excess goes to armour, or by option is lost.",
        "Урон сначала снимает щит. Избыток идёт на броню либо, по настройке, пропадает.",
    ),
    "7.4": _rule(
        "SR",
        "On 4+ a rail or pulse shot passes a shield, and deals 1 less.",
        "На 4+ рельсовый или импульсный снаряд проходит сквозь щит и наносит на 1 меньше.",
    ),
    "7.5": _rule(
        "SR",
        "A torpedo cannot pass a shield. What is left once it has emptied one follows 7.3.",
        "Торпеда не проходит сквозь щит. Остаток урона после того, как щит снят, идёт по 7.3.",
    ),
    "7.6": _rule(
        "SR",
        "On 4+ a missile passes a shield, at full damage.",
        "На 4+ ракета проходит сквозь щит и наносит полный урон.",
    ),
    "7.7": _rule(
        "SRH",
        "A bomb hits the shield for its damage plus its area damage,"
        " which all within a hex take too.",
        "Бомба наносит щиту основной урон и урон по области;"
        " второй получают и все в пределах гекса.",
    ),
    "8.1": _rule(
        "SR",
        "A hangar takes 6 fighters, 3 other craft, 3 troop units or 12 munitions.",
        "Ангар вмещает 6 АКИ, 3 АКШ(Б), 3 юнита десанта или 12 боеприпасов.",
    ),
    "8.2": _rule(
        "H",
        "A munition comes from the weapon’s ammo, and then from the first hangar with one.",
        "Боеприпас берётся из боезапаса оружия, а затем из первого ангара, где он есть.",
    ),
    "8.3": _rule(
        "H",
        "Craft launch beside their carrier and return from within a hex."
        " Shuttles are made at launch.",
        "АК вылетают в гекс рядом с носителем и садятся с расстояния до гекса."
        " Шаттлы появляются при запуске.",
    ),
    "8.4": _rule(
        "H",
        "Carried craft and troops are lost when their carrier is destroyed,"
        " set adrift or captured.",
        "АК и десант на борту гибнут, если носитель уничтожен, оставлен дрейфовать или захвачен.",
    ),
    "9.1": _rule(
        "SR",
        "A ship’s boarding shuttle takes one squad of armoured infantry costing 100 or more.",
        "Абордажный шаттл корабля несёт один отряд спецназа: бронепехоту стоимостью от 100.",
    ),
    "9.2": _rule(
        "SH",
        "Boarding begins when the shuttle docks with an enemy ship within one hex.",
        "Абордаж начинается, когда шаттл стыкуется с вражеским кораблём в пределах гекса.",
    ),
    "9.3": _rule(
        "SR",
        "Each round, or by option each turn, the higher D20 wins a stage."
        " A ship has a stage for each segment.",
        "Каждый раунд (по настройке — каждый ход) этап выигрывает тот, у кого больше на D20."
        " Этапов столько же, сколько сегментов.",
    ),
    "9.4": _rule(
        "SR",
        "Every further squad gives the attacker +2.",
        "Каждый следующий отряд даёт атакующему +2.",
    ),
    "9.5": _rule(
        "SH",
        "Unless the attacker wins more stages, the squads and their shuttles are lost.",
        "Если атакующий не выиграл больше этапов, отряды и их шаттлы гибнут.",
    ),
    "9.6": _rule(
        "SH",
        "Before play goes on, the winner sets the ship adrift, destroys it or captures it.",
        "Прежде чем игра продолжится, победитель оставляет корабль дрейфовать,"
        " уничтожает или захватывает его.",
    ),
    "9.7": _rule(
        "SRH",
        "Commandos stay on a captured ship. If it is larger than a frigate, its weapons are dead.",
        "Спецназ остаётся на захваченном корабле. Если тот больше фрегата, оружие не работает.",
    ),
    "10.1": _rule(
        "SH",
        "Troops land to take the base on a planet or an asteroid.",
        "Десант высаживается, чтобы взять под контроль базу на планете или астероиде.",
    ),
    "10.2": _rule(
        "SH",
        "A landing shuttle takes 1 to 3 troop units to a free hex beside its carrier.",
        "Десантный шаттл берёт от 1 до 3 юнитов и ставится в свободный гекс рядом с носителем.",
    ),
    "10.3": _rule(
        "SR",
        "A corvette loads armoured infantry from a ship within one hex, up to 4 aboard.",
        "Корвет забирает бронепехоту с корабля в пределах гекса; на борту — до 4 юнитов.",
    ),
    "10.4": _rule(
        "SR",
        "Within 3 hexes of a planet’s entry zone, every unit’s speed is 1.",
        "В радиусе 3 гексов от зоны влёта планеты скорость любого юнита равна 1.",
    ),
    "10.5": _rule(
        "SH",
        "A transport that has not moved descends from beside the entry zone,"
        " and flies the atmosphere.",
        "Не двигавшийся в этот ход транспорт уходит вниз от зоны влёта и летит через атмосферу.",
    ),
    "10.6": _rule(
        "SR",
        "Jump infantry and grav flyers may land at once.",
        "Пехота с прыжковыми ранцами и гравилёты могут высадиться сразу.",
    ),
    "10.7": _rule(
        "SH",
        "Troops land outside the shield or under it. Under an enemy’s, each dies on a 1.",
        "Десант высаживается вне щита или под него. Под вражеским щитом каждый юнит гибнет на 1.",
    ),
    "10.8": _rule(
        "SR",
        "At an asteroid, troops land at once, even after a move.",
        "На астероид десант высаживается сразу, даже после движения.",
    ),
    "H1": _rule(
        "H",
        "Two seats take turns. In a turn each unit moves once, and each weapon fires once.",
        "Две стороны ходят по очереди. За ход юнит двигается один раз, а оружие один раз стреляет.",
    ),
    "H2": _rule(
        "H",
        "A round starts with boardings, then ground fights, then atmosphere flights.",
        "Раунд начинается с абордажей, затем идут наземные бои, затем полёты через атмосферу.",
    ),
    "H3": _rule(
        "H",
        "A unit takes up to its speed in steps, on the map, outside entry zones, large ones apart.",
        "Шагов — не больше скорости, по карте и вне зон влёта; крупные юниты не пересекаются.",
    ),
    "H4": _rule(
        "H",
        "A weapon always hits an enemy in range.",
        "Оружие всегда попадает в противника в пределах дальности.",
    ),
    "H5": _rule(
        "H",
        "A seat may report a hit on its own unit in either turn.",
        "Сторона может заявить попадание в свой юнит в любой ход.",
    ),
    "H6": _rule(
        "H",
        "Ready troops attack each round, D20 against D20, and take a base with no defenders.",
        "Готовый десант атакует каждый раунд, D20 против D20, и занимает базу без защитников.",
    ),
    "H7": _rule(
        "H",
        "The game ends when a seat is out, or on points after the last round.",
        "Игра кончается, когда сторона выбывает, либо по очкам после последнего раунда.",
    ),
    "H8": _rule(
        "H",
        "A seat scores the enemy’s losses, twice its captures, and the bodies that it has won.",
        "Очки даются за потери противника, вдвое — за захваченные корабли, а также за взятые базы.",
    ),
}
