"""Words for what can change in the view, and for each bonus to a roll."""

from fleetlog.engine import Text
from fleetlog.rules.space.kinds import Purpose, Site
from fleetlog.rules.space.words.terms import TERMS

GLOSSARY = {
    "round": Text("round", "раунд"),
    "turn": Text("whose turn", "чей ход"),
    "to_act": Text("to act", "действует"),
    "scores.*": Text("score of {id}", "очки {id}"),
    "debris": Text("debris", "фишки мусора"),
    "factor.attacker_bonus": Text(
        "the attacker's further units", "дополнительные отряды атакующего"
    ),
    "factor.defender_bonus": Text(
        "the defender's further units", "дополнительные отряды защитника"
    ),
    # A unit. A shuttle is made in play, so even what never changes afterwards needs a word.
    "units.*": Text("unit {id}", "юнит {id}"),
    "seat": Text("seat", "сторона"),
    "first_seat": Text("first seat", "исходная сторона"),
    "kind": Text("kind", "тип"),
    "kind.shuttle": Text("shuttle", "шаттл"),
    "purpose": Text("purpose", "назначение"),
    **{f"purpose.{purpose}": words for purpose, words in TERMS[Purpose].items()},
    "armour": Text("armour", "броня"),
    "shield": Text("shield", "щит"),
    "at": Text("bow", "нос"),
    "facing": Text("facing", "курс"),
    "hexes": Text("hexes", "гексы"),
    "segments": Text("segments", "сегменты"),
    "speed": Text("speed", "скорость"),
    "air_speed": Text("air speed", "скорость в атмосфере"),
    "point_defence": Text("point defence", "ПКО"),
    "points": Text("points", "стоимость"),
    "moved": Text("has moved", "двигался"),
    "disarmed": Text("disarmed", "оружие не работает"),
    "carrier": Text("aboard", "на борту"),
    "weapons": Text("weapons", "оружие"),
    "weapons.*": Text("weapon {id}", "оружие {id}"),
    "ammo": Text("ammunition", "боезапас"),
    "fired": Text("has fired", "стреляло"),
    "status": Text("status", "состояние"),
    "status.active": Text("active", "в строю"),
    "status.stowed": Text("in a hangar", "в ангаре"),
    "status.docked": Text("docked", "пристыкован"),
    "status.descending": Text("descending", "в атмосфере"),
    "status.landed": Text("landed", "на поверхности"),
    "status.drifting": Text("drifting", "дрейфует"),
    "status.destroyed": Text("destroyed", "уничтожен"),
    # A hangar
    "hangars": Text("hangars", "ангары"),
    "hangars.*": Text("hangar {id}", "ангар № {id}"),
    "craft": Text("craft", "АК"),
    "missiles": Text("missiles", "ракеты"),
    "torpedoes": Text("torpedoes", "торпеды"),
    "bombs": Text("bombs", "бомбы"),
    "free": Text("free places", "свободных мест"),
    # Troops
    "troops": Text("troops", "десант"),
    "troops.*": Text("troop unit {id}", "отряд {id}"),
    "status.aboard": Text("aboard", "на борту"),
    "status.boarding": Text("boarding", "на абордаже"),
    "status.dead": Text("dead", "погиб"),
    "ready": Text("ready from round", "готов с раунда"),
    # A boarding
    "boardings": Text("boardings", "абордажи"),
    "boardings.*": Text("boarding {id}", "абордаж № {id}"),
    "ship": Text("ship", "корабль"),
    "shuttles": Text("shuttles", "шаттлы"),
    "squads": Text("squads", "спецназ"),
    "stages": Text("stages", "этапов"),
    "fought": Text("stages fought", "сыграно этапов"),
    "won": Text("stages won", "выиграно этапов"),
    "lost": Text("stages lost", "проиграно этапов"),
    "prizes": Text("prizes to decide", "корабли, ждущие решения"),
    # An invasion
    "bodies.*": Text("base on {id}", "база на {id}"),
    "body": Text("body", "место высадки"),
    "owner": Text("owner", "владелец"),
    "flights": Text("atmosphere flights", "полёты через атмосферу"),
    "flights.*": Text("flight {id}", "полёт № {id}"),
    "unit": Text("unit", "юнит"),
    "covered": Text("covered, in cm", "пройдено, см"),
    "site": Text("landing", "высадка"),
    **{f"site.{site}": words for site, words in TERMS[Site].items()},
}
