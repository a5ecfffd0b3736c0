"""Warnings of what ftShipBuilder will show otherwise, in a ship that it loads at the same price."""

from collections.abc import Iterator, Sequence
from typing import cast

from designer.files.spelling import shown
from designer.findings import Finding, Place, errors_among
from designer.games.foreign import Group
from designer.games.full_thrust import mounts
from designer.games.full_thrust.ftship import figures, names
from designer.games.full_thrust.model import COMPASS, Vessel
from designer.rules.systems import Spec

Change = tuple[str, Place]


def cautions(groups: Sequence[Group]) -> list[Finding]:
    """One warning for each such change, however many ships share it."""
    found = (
        Finding("export-differs", message, place, "warning", design=str(ship.design.name))
        for _, ships in groups
        for ship in cast(Sequence[Vessel], ships)
        for changes in (_broken_rules, _arcs, _undrawable, _tugs, _multi_role_wings)
        for message, place in changes(ship)
    )
    return list(dict.fromkeys(found))


def _broken_rules(ship: Vessel) -> Iterator[Change]:
    if errors_among((*ship.appraisal.findings, *ship.findings)):
        message = (
            f"{ship.design.name} breaks a rule, so ftShipBuilder may refuse it, or change its "
            "systems and price. Mend its errors first."
        )
        yield message, ship.appraisal.node.place


def _arcs(ship: Vessel) -> Iterator[Change]:
    for _, spec, place in ship.appraisal.systems:
        if (theirs := _their_arcs(spec)) and set(theirs) != set(spec.arcs):
            message = (
                f'ftShipBuilder will give "{spec}" the arcs {" ".join(theirs)}. '
                "Correct its sheet by hand, or print the card from Hullbox."
            )
            yield message, place


def _their_arcs(spec: Spec) -> tuple[str, ...]:
    """The arcs that ftShipBuilder forces on a system, if it does."""
    kind = names.BY_OURS.get(spec.kind)
    if spec.kind == "turret":
        return COMPASS.forward(len(spec.arcs))
    if spec.kind == "needle-beam" and spec.size <= 1 and len(spec.arcs) == 1:
        return COMPASS.run(COMPASS.names.index(spec.arcs[0]), 2)
    if kind and kind.arcs == "three" and not spec.arcs:
        return COMPASS.forward(3)
    return ()


def _undrawable(ship: Vessel) -> Iterator[Change]:
    turrets = mounts.turrets(ship.appraisal.systems)
    for key, spec, place in ship.appraisal.systems:
        kind = names.BY_OURS.get(spec.kind)
        if turrets.get(key) and kind and not _is_drawn_in_turret(kind):
            message = (
                f'ftShipBuilder prices "{spec}", but cannot draw a ship with it in a turret. '
                "Take it out of the turret, or print the card from Hullbox."
            )
            yield message, place


def _is_drawn_in_turret(kind: names.Kind) -> bool:
    """Only a gun with a `leftArc` is: no launcher, rack, spinal mount or point defence."""
    return kind.section == "weapons" and kind.arcs in ("any", "three") and not kind.feeds_from


def _tugs(ship: Vessel) -> Iterator[Change]:
    tugs = [system for system in ship.appraisal.systems if system.spec.kind == "tug"]
    tows = figures.transfer_mass(ship.appraisal)
    if tugs and (not tows or [tug.spec.options["tows"] for tug in tugs] != [tows]):
        advice = f'Write one "tug tows={tows}"' if tows else "Remove the tug"
        message = (
            f"ftShipBuilder has one FTL drive, which tows in steps of {figures.TOW_STEP}, "
            f"so there {ship.design.name} tows {shown(tows)}. {advice} to match."
        )
        yield message, tugs[0].place


def _multi_role_wings(ship: Vessel) -> Iterator[Change]:
    for _, spec, place in ship.loadout:
        if figures.is_multi_role(spec):
            message = (
                f"ftShipBuilder adds {figures.MULTI_ROLE_EXCESS} too much CPV for a multi-role "
                "wing, and the file has its figure. Take the CPV from Hullbox's card."
            )
            yield message, place
