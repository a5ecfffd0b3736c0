"""Classes of ship in Drake notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase
from typing import cast

from designer.findings import Finding, errors_among
from designer.games.foreign import Group
from designer.games.starmada.batteries import Gun, armament
from designer.games.starmada.model import Vessel

_LETTERS = ascii_uppercase[23:] + ascii_uppercase[22::-1]  # X, Y, Z, W, V and so on


def _classes(groups: Sequence[Group]) -> list[Vessel]:
    first = {ship.appraisal: ship for _, ships in groups for ship in ships}
    return cast(list[Vessel], list(first.values()))


def write(groups: Sequence[Group]) -> bytes:
    """A block for each class."""
    blocks = ("\n".join(_lines(ship)) for ship in _classes(groups))
    return ("\n\n".join(blocks) + "\n").encode()


def cautions(groups: Sequence[Group]) -> list[Finding]:
    """The notation describes classes as they are built, under the game's own rules."""
    found = []
    for _, ships in groups:
        for ship in cast(Sequence[Vessel], ships):
            own_rules = any(not layer.shipped for layer in ship.appraisal.book.layers)
            lost = {
                f"the damage to {ship.title}": ship.damage.as_data(),
                f"the house rules of {ship.design.name}": own_rules
                and any(
                    layer.node.keys() & {"systems", "traits"}
                    for layer in ship.appraisal.book.layers[2:]
                ),
                f"the loss limits of {ship.design.name}": ship.design.loss_limits,
            }
            messages = (f"Drake notation has no place for {what}." for what in lost if lost[what])
            found += [Finding("left-out", text, ship.place, "warning") for text in messages]
    return found


def _lines(ship: Vessel) -> Iterator[str]:
    design, tracks = ship.design, ship.appraisal.survey.tracks
    yield f"({ship.appraisal.cost}) {design.name}-Class {design.type}".strip()
    if any(level for _, level in design.tech):
        yield "Tech Levels: " + " ".join(f"{name[0].upper()}{level}" for name, level in design.tech)
    for name in ("hull", "engines", "shields", "weapons"):
        yield f"{name.capitalize()}: {' '.join(map(str, tracks[name].labels or [0]))}"
        if name == "shields" and len({rating for _, rating in design.shields}) > 1:
            yield "Facets: " + ", ".join(f"{side} {rating}" for side, rating in design.shields)
    for index, gun in enumerate(armament(ship)):
        yield f"[{_LETTERS[index % len(_LETTERS)]}] {_weapon(gun)}"
        yield " ".join(f"[{bank._replace(mounts=1)}]" for _, bank in gun.mounts)
    if counts := Counter(system.spec.title for system in ship.appraisal.systems):
        specials = (f"{name} ({count})" if count > 1 else name for name, count in counts.items())
        yield f"Specials: {'; '.join(specials)}"
    if design.notes:
        yield f"Notes: {design.notes}"
    if broken := dict.fromkeys(error.rule for error in errors_among(ship.appraisal.findings)):
        yield f"NOT LEGAL: {', '.join(broken)}"


def _weapon(gun: Gun) -> str:
    weapon = gun.weapon
    figures = gun.bands, f"{weapon.acc}+", f"{weapon.rof}/{weapon.imp}/{weapon.dmg}"
    return ", ".join((gun.name, *figures, *(trait.title() for trait in gun.traits)))
