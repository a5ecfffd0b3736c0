"""A ship's batteries: their weapons, their traits, and the space that each bank takes."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from designer.arithmetic import Number, ceil_div
from designer.files.tree import place_in, place_of, text_at
from designer.findings import NOWHERE, Place, input_error
from designer.games.assemblies import Assembly
from designer.games.starmada.model import (
    ARCS,
    Bank,
    GameRules,
    Sheet,
    ShipDesign,
    Tracks,
    Vessel,
    Weapon,
)
from designer.rules.appraisal import Appraisal
from designer.rules.model import look_up_name
from designer.rules.systems import Numbering
from designer.text.spelling import slug
from designer.text.words import join_words


class Gun(NamedTuple):
    """A battery with its weapon looked up, and a key for each of its mounts."""

    name: str
    weapon: Weapon
    range: int
    traits: tuple[str, ...]
    banks: tuple[Bank, ...]
    mounts: tuple[tuple[str, Bank], ...]
    place: Place

    @property
    def bands(self) -> str:
        """Where each of its three range bands ends: `4/8/12`."""
        return "/".join(str(ceil_div(self.range * band, 3)) for band in (1, 2, 3))


def resolve_guns(design: ShipDesign, rules: GameRules, node: object) -> list[Gun]:
    """Return a design's batteries, each with its weapon looked up."""
    guns = []
    numbering = Numbering()
    shared = {
        slug(name): rule.model_copy(update={"name": rule.name or name})
        for name, rule in rules.weapons.items()
    }
    for index, battery in enumerate(design.batteries):
        place = place_in(node, "batteries", index)
        weapon: Weapon = battery
        if battery.use:
            overrides = {
                key: getattr(battery, key)
                for key in battery.model_fields_set & set(Weapon.model_fields)
            }
            wanted = text_at(slug(battery.use), place_of(battery.use))
            weapon = look_up_name(shared, wanted, "weapon").model_copy(update=overrides)
        if weapon.range is None:
            raise input_error(
                "missing-key",
                'this battery has no range. Add one, or "use" a weapon from "weapons".',
                place,
            )
        name = str(weapon.name or f"Battery {index + 1}")
        mounts: list[tuple[str, Bank]] = []
        stem = slug(name.replace("#", " ")) or "battery"
        if stem in (*Tracks.model_fields, *rules.systems):  # its boxes need a name of their own
            stem += "-battery"
        for bank in battery.banks:
            mounts += [(numbering.next_key(stem), bank) for _ in range(bank.mounts)]
        gun = Gun(
            name=name,
            weapon=weapon,
            range=weapon.range,
            traits=_full_trait_names(weapon, rules),
            banks=battery.banks,
            mounts=tuple(mounts),
            place=place,
        )
        guns.append(gun)
    return guns


def ship_guns(ship: Vessel) -> list[Gun]:
    """Return a ship's batteries under the rules in force."""
    return _guns_of(ship.appraisal)


@lru_cache(maxsize=512)
def _guns_of(design: Appraisal[ShipDesign, GameRules]) -> list[Gun]:
    return resolve_guns(design.design, design.rules, design.node)


def unmounted_gun(weapon: Weapon, rules: GameRules) -> Gun:
    """Return a weapon that is in no battery, such as a fighter's."""
    assert weapon.range
    return Gun(
        name=str(weapon.name or "Weapon"),
        weapon=weapon,
        range=weapon.range,
        traits=_full_trait_names(weapon, rules),
        banks=(),
        mounts=(),
        place=NOWHERE,
    )


def assemblies(design: Appraisal[ShipDesign, GameRules]) -> list[Assembly]:
    """Return a design's batteries as assemblies, so that they can be matched after a rename."""
    return [
        Assembly(
            name=gun.name,
            figures=(_figures(gun), gun.traits, list(map(str, gun.banks))),
            mounts={key: str(bank.arcs) for key, bank in gun.mounts},
        )
        for gun in _guns_of(design)
    ]


def inline_weapons(design: Appraisal[ShipDesign, GameRules]) -> dict[str, Any]:
    """Return a design's batteries, with the figures of any weapon they `use` written into each."""
    batteries = []
    for gun in _guns_of(design):
        battery = {"name": gun.name, **_figures(gun), "acc": f"{gun.weapon.acc}+"}
        traits = {"traits": list(gun.traits)} if gun.traits else {}
        batteries.append({**battery, **traits, "banks": list(map(str, gun.banks))})
    return {"batteries": batteries}


def trait_names(rules: GameRules) -> dict[str, str]:
    """Return each trait's full name, by every spelling of it."""
    spellings = {slug(trait.short): name for name, trait in rules.traits.items()}
    spellings |= {"seeker": "seeking", "piercing": "piercing-1"}
    return {name: name for name in rules.traits} | spellings


def _full_trait_names(weapon: Weapon, rules: GameRules) -> tuple[str, ...]:
    """Return a weapon's traits by their full names. Raise if one is unknown."""
    spellings = trait_names(rules)
    names = [spellings.get(written, written) for written in weapon.traits]
    for name in names:
        look_up_name(rules.traits, name, "trait")
    if weapon.seeking and "seeking" not in names:
        names.append("seeking")
    return tuple(map(str, names))


def _pair_factor(a: str, b: str, rules: GameRules) -> Number | None:
    return rules.traits[a].pairs.get(b, rules.traits[b].pairs.get(a))


def _trait_faults(gun: Gun, rules: GameRules) -> Iterator[str]:
    ranged = [name for name in gun.traits if rules.traits[name].range]
    if len(ranged) > 2:
        yield f"has three range traits ({join_words(ranged, 'and')}). Keep two at most"
    for a, b in combinations(gun.traits, 2):
        clash = a in rules.traits[b].not_with or b in rules.traits[a].not_with
        if a == b or clash or (a in ranged and b in ranged and _pair_factor(a, b, rules) is None):
            yield f"cannot be both {a} and {b}. Remove one"
    for name in gun.traits:
        needs = rules.traits[name].needs
        if needs and not needs(_figures(gun)):
            yield (
                f"is {name}, which needs {needs.text.replace('==', 'of')}. "
                "Change that, or remove the trait"
            )


def check_gun(gun: Gun, sheet: Sheet) -> None:
    """Report what is wrong with a battery's traits, range and arcs."""
    for fault in _trait_faults(gun, sheet.rules):
        sheet.flag("bad-traits", f"{gun.name} {fault}.", gun.place)
    if gun.range % 3:
        sheet.flag(
            "bad-range",
            f"{gun.name} has range {gun.range}, which is not three equal bands. "
            "Use a multiple of 3.",
            gun.place,
            "warning",
        )
    for bank in gun.banks:
        if set(bank.arcs) - set(ARCS) or len(set(bank.arcs)) < len(bank.arcs):
            sheet.flag(
                "bad-arcs",
                f"the bank {bank} has an arc that is unknown or repeated. Use each of A to L once.",
                place_of(bank, gun.place),
            )


def _figures(gun: Gun) -> dict[str, Number]:
    return {key: getattr(gun.weapon, key) for key in ("range", "rof", "acc", "imp", "dmg")}


def _traits_factor(names: Sequence[str], rules: GameRules) -> Number:
    """Multiply these traits' factors. A pair of range traits has one factor between them."""
    ranged = [name for name in names if rules.traits[name].range]
    paired = _pair_factor(ranged[0], ranged[1], rules) if len(ranged) == 2 else None
    alone = (rules.traits[name].factor for name in names if paired is None or name not in ranged)
    return math.prod(alone, start=1 if paired is None else paired)


def bank_space(gun: Gun, bank: Bank, factor: Number, sheet: Sheet) -> tuple[Number, Number]:
    """Return the space of one mount in one arc, and of the bank. `factor` is equipment and tech."""
    rules, patterns = sheet.rules, sheet.rules.patterns
    additions = [getattr(patterns, name) for name in ("seeking", "defensive") if name in gun.traits]
    accuracies = rules.homing_accuracy if additions else rules.accuracy
    values = _figures(gun) | {"accuracy": accuracies[gun.weapon.acc - 2]}
    early = [name for name in gun.traits if not rules.traits[name].late]
    late = [name for name in gun.traits if rules.traits[name].late]
    space = sheet.work_out(patterns.weapon, **values) * _traits_factor(early, rules)
    space += sum(sheet.work_out(formula, **values) for formula in additions)
    mount = sheet.work_out(
        patterns.mount,
        space=space * _traits_factor(late, rules) * rules.mounts[bank.barrels - 1] * factor,
    )
    total = sheet.work_out(patterns.bank, space=mount, mounts=bank.mounts, arcs=len(bank.arcs))
    return mount, total
