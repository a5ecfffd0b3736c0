"""Ironclads: a tiny game that lives outside Hullbox."""

from pathlib import Path
from typing import Annotated

from designer import kit

COMPASS = kit.Compass(("F", "S", "A", "P"))  # clockwise from the bow


class Design(kit.Design):
    hull: Annotated[int, kit.between(1, 20)]
    speed: Annotated[int, kit.between(0, 6)] = 2


class Rules(kit.Rules):
    hull: kit.Price
    engine: kit.Price


def survey(sheet: kit.Worksheet[Design, Rules]) -> kit.Survey:
    """Price and check a design, and say what it has to lose."""
    design = sheet.design
    sheet.charge(sheet.rules.hull)
    sheet.charge(sheet.rules.engine)
    sheet.charge_systems()
    sheet.check_mass(design.hull, "tons", "hull")
    return kit.Survey(
        limit=design.hull,
        figures={"speed": design.speed},
        tracks={"hull": kit.Track((design.hull,))},
        outs={system.key: 1 for system in sheet.systems},
    )


def face(ship: kit.Ship[Design, Rules]) -> kit.Face:
    """The blocks of a ship's card, with its damage marked."""
    fittings = []
    for key, spec, _ in ship.appraisal.systems:
        ring = kit.Ring(4, COMPASS.indexes(spec.arcs)) if spec.arcs else None
        mount = kit.Mount(kit.symbol_of(spec, ring), f"{key}-1", ship.lost(key))
        fittings.append(kit.Fitting(mount, spec.name, ring))
    hull = kit.Run("hull", ship.design.hull, struck=ship.damage.on("hull"))
    return kit.Face(
        [
            kit.Part(kit.Figures([("Speed", str(ship.design.speed))])),
            kit.Part(kit.Field(fittings)),
            kit.Part(kit.Section("Hull", kit.Rows([(hull, "")], loose=True))),
            *kit.house_rules(ship),
        ]
    )


def reach(gun: kit.Spec, _: kit.Ship | None) -> int:
    """How far a system fires. A ram does not."""
    return 12 if gun.kind == "gun" else 0


def shot(aiming: kit.Aiming) -> kit.Shot | None:
    """A die for each size. It hits on 3 up to range 6, and on 5 beyond."""
    if aiming.range > 12:
        return None
    return kit.Shot(dice=aiming.weapon.size, needed=3 if aiming.range <= 6 else 5)


def strike(wounds: kit.Wounds, blow: kit.Blow, dice: kit.Dice) -> None:
    """Each point holes the hull, unless the plates turn it on a 6."""
    for _ in range(blow.points):
        if dice.roll("the plates") < 6:
            wounds.mark("hull")


GAME = kit.Game(
    title="Ironclads",
    folder=Path(__file__).parent,
    design=Design,
    survey=survey,
    face=face,
    rules=Rules,
    compass=COMPASS,
    budget="tons",
    sizes=("hull", range(1, 21)),
    combat=kit.Shooting(shot, reach, strike).combat(),
)
