"""Write designs in Drake notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from string import ascii_uppercase

from designer.findings import Finding, errors_among
from designer.formats.base import Group, ships_in
from designer.games.starmada.batteries import ship_guns
from designer.games.starmada.model import Vessel

_BATTERY_LETTERS = ascii_uppercase[23:] + ascii_uppercase[22::-1]  # X, Y, Z, W, V and so on


def write(groups: Sequence[Group]) -> bytes:
    """Return a post with a block of lines for each design."""
    ship_by_design = {ship.appraisal: ship for ship in ships_in(groups)}
    blocks = ["\n".join(_design_lines(ship)) for ship in ship_by_design.values()]
    return ("\n\n".join(blocks) + "\n").encode()


def export_warnings(groups: Sequence[Group]) -> list[Finding]:
    """Return a warning for each thing about these ships that the notation cannot say."""
    warnings = []
    for ship in ships_in(groups):
        for what in _left_out(ship):
            message = f"Drake notation has no place for {what}."
            warnings.append(Finding("left-out", message, ship.place, "warning"))
    return warnings


def _left_out(ship: Vessel) -> Iterator[str]:
    if ship.damage.as_data():
        yield f"the damage to {ship.title}"
    layers = ship.appraisal.book.layers
    # The first two layers are the game's rules and its edition.
    changes_equipment = any(layer.node.keys() & {"systems", "traits"} for layer in layers[2:])
    if changes_equipment and not all(layer.shipped for layer in layers):
        yield f"the house rules of {ship.design.name}"
    if ship.design.loss_limits:
        yield f"the loss limits of {ship.design.name}"


def _design_lines(ship: Vessel) -> Iterator[str]:
    design, tracks = ship.design, ship.appraisal.survey.tracks
    yield f"({ship.appraisal.cost}) {design.name}-Class {design.type}".strip()
    if any(level for _, level in design.tech):
        yield "Tech Levels: " + " ".join(f"{name[0].upper()}{level}" for name, level in design.tech)
    for name in ("hull", "engines", "shields", "weapons"):
        yield f"{name.capitalize()}: {' '.join(map(str, tracks[name].labels or [0]))}"
        if name == "shields" and len({rating for _, rating in design.shields}) > 1:
            yield "Facets: " + ", ".join(f"{side} {rating}" for side, rating in design.shields)
    for letter, gun in zip(cycle(_BATTERY_LETTERS), ship_guns(ship)):
        weapon = gun.weapon
        stats = f"{gun.bands}, {weapon.acc}+, {weapon.rof}/{weapon.imp}/{weapon.dmg}"
        yield ", ".join([f"[{letter}] {gun.name}", stats, *map(str.title, gun.traits)])
        yield " ".join(f"[{bank._replace(mounts=1)}]" for _, bank in gun.mounts)
    counts = Counter(system.spec.title for system in ship.appraisal.systems)
    if counts:
        specials = [f"{name} ({count})" if count > 1 else name for name, count in counts.items()]
        yield f"Specials: {'; '.join(specials)}"
    if design.notes:
        yield f"Notes: {design.notes}"
    broken_rules = dict.fromkeys(error.rule for error in errors_among(ship.appraisal.findings))
    if broken_rules:
        yield f"NOT LEGAL: {', '.join(broken_rules)}"
