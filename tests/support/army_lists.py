"""Sample army lists, written in each of the formats that list builders use."""

import io
import json
import zipfile
from xml.etree.ElementTree import Element, SubElement, tostring

_ITEMS = {"categories": "category"}


def selection(kind, name, points=0, *children, number=1, **more):
    costs = [{"name": "Rank", "value": 7}, {"name": "Points", "value": points}]
    written = {"name": name, "type": kind, "number": number, "costs": costs}
    return written | {"selections": list(children)} | more


def unit(name, points=0, *children, **more):
    return selection("unit", name, points, *children, **more)


def model(name, points=0, *children, **more):
    return selection("model", name, points, *children, **more)


def upgrade(name, points=0, *children, **more):
    return selection("upgrade", name, points, *children, **more)


def profile(kind, name, **values):
    characteristics = [{"name": key, "$text": value} for key, value in values.items()]
    return {"name": name, "typeName": kind, "characteristics": characteristics}


def ship(name, hull="4"):
    return profile("Ship", name, DR="4", CR="7", HP=hull, MV='9" (2" min)')


def roster(*selections, total=None):
    costs = [] if total is None else [{"name": "pts", "value": total}]
    forces = [{"name": "Sample squadrons", "selections": list(selections)}]
    return {"roster": {"name": "Sample navy", "costs": costs, "forces": forces}}


def as_json(tree):
    return json.dumps(tree, ensure_ascii=False).encode()


def as_ros(tree):
    def fill(element, table):
        for key, value in table.items():
            if isinstance(value, list):
                holder = SubElement(element, key)
                for item in value:
                    fill(SubElement(holder, _ITEMS.get(key, key[:-1])), item)
            elif key == "$text":
                element.text = value
            else:
                element.set(key, str(value))
        return element

    root = Element("roster", xmlns="http://www.battlescribe.net/schema/rosterSchema")
    return tostring(fill(root, tree["roster"]), encoding="UTF-8", xml_declaration=True)


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def as_rosz(tree):
    return zipped({"Sample navy.ros": as_ros(tree)})


FORMATS = {"ros": as_ros, "rosz": as_rosz, "json": as_json}

FOR_A_TABLE = roster(
    model("Ironclad", 150, upgrade("Spare boilers", 15), model("Attached Tender", 30, number=2)),
    unit("Sloop patrol", 0, model("Sloop", 75, number=3)),
    total=270,
)
FOR_THE_SCREEN = roster(
    model(
        "Monitor",
        120,
        profiles=[ship("Monitor"), profile("Gun", "Turret", RB1="8", RB2="6", RB3="-", RB4="-")],
    ),
    unit("Cutters", 0, model("Cutter", 60, number=2, profiles=[ship("Cutter", hull="2")])),
    total=180,
)
