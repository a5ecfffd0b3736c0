"""Warn of what ftShipBuilder will show differently, in a ship that it can load."""

from collections.abc import Iterator, Sequence

from designer.findings import Finding, Place, errors_among
from designer.formats.base import Group, ships_in
from designer.formats.ftship import calculations, names
from designer.formats.ftship.writer import price_warning
from designer.games.full_thrust import mounts
from designer.games.full_thrust.model import COMPASS, Vessel
from designer.rules.systems import Spec
from designer.text.words import format_value

Difference = tuple[str, Place]  # a message, and what it is about


def export_warnings(groups: Sequence[Group]) -> list[Finding]:
    """Return one warning for each difference, however many ships share it."""
    warnings = []
    for ship in ships_in(groups):
        name = str(ship.design.name)
        for message, place in _differences(ship):
            warnings.append(Finding("export-differs", message, place, "warning", design=name))
    return list(dict.fromkeys(warnings))


def _differences(ship: Vessel) -> Iterator[Difference]:
    if errors_among((*ship.appraisal.findings, *ship.findings)):
        message = (
            f"{ship.design.name} breaks a rule, so ftShipBuilder may refuse it, or change its "
            "systems and price. Mend its errors first."
        )
        yield message, ship.appraisal.node.place

    repricing = price_warning(ship)
    if repricing:
        yield repricing, ship.appraisal.node.place

    for _, spec, place in ship.appraisal.systems:
        arcs = _forced_arcs(spec)
        if arcs and set(arcs) != set(spec.arcs):
            message = (
                f'ftShipBuilder will give "{spec}" the arcs {" ".join(arcs)}. '
                "Correct its sheet by hand, or print the card from Hullbox."
            )
            yield message, place

    turrets = mounts.turrets(ship.appraisal.systems)
    for key, spec, place in ship.appraisal.systems:
        kind = names.BY_OURS.get(spec.kind)
        if turrets.get(key) and kind and not _can_draw_in_turret(kind):
            message = (
                f'ftShipBuilder prices "{spec}", but cannot draw a ship with it in a turret. '
                "Take it out of the turret, or print the card from Hullbox."
            )
            yield message, place

    tugs = [system for system in ship.appraisal.systems if system.spec.kind == "tug"]
    tows = calculations.transfer_mass(ship.appraisal)
    if tugs and (not tows or [tug.spec.options["tows"] for tug in tugs] != [tows]):
        advice = f'Write one "tug tows={tows}"' if tows else "Remove the tug"
        message = (
            f"ftShipBuilder has one FTL drive, which tows in steps of {calculations.TOW_STEP}, "
            f"so there {ship.design.name} tows {format_value(tows)}. {advice} to match."
        )
        yield message, tugs[0].place

    for _, spec, place in ship.loadout:
        if calculations.is_multi_role(spec):
            message = (
                f"ftShipBuilder adds {calculations.MULTI_ROLE_EXCESS} too much CPV for a "
                "multi-role wing, and the file has its figure. Take the CPV from Hullbox's card."
            )
            yield message, place


def _forced_arcs(spec: Spec) -> tuple[str, ...]:
    """Return the arcs that ftShipBuilder forces on a system, if it does."""
    kind = names.BY_OURS.get(spec.kind)
    if spec.kind == "turret":
        return COMPASS.forward(len(spec.arcs))
    if spec.kind == "needle-beam" and spec.size <= 1 and len(spec.arcs) == 1:
        return COMPASS.run(COMPASS.names.index(spec.arcs[0]), 2)
    if kind and kind.arcs == "three" and not spec.arcs:
        return COMPASS.forward(3)
    return ()


def _can_draw_in_turret(kind: names.Kind) -> bool:
    """Return whether it is a gun with a `leftArc`: no launcher, rack, spinal mount or PDS."""
    return kind.section == "weapons" and kind.arcs in ("any", "three") and not kind.magazine
