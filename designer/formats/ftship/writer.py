"""Write ships as ftShipBuilder's JSON. Each is read back, to check that it is priced the same."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import zip_longest
from typing import Any, cast

from designer.arithmetic import Number, exact
from designer.files.tree import tree_at
from designer.findings import Argument, Finding, HullboxError, Place, errors_among
from designer.formats.base import Group
from designer.formats.common import raise_if_unreadable
from designer.formats.ftship import calculations, names
from designer.formats.ftship.designs import DesignConverter
from designer.formats.ftship.names import Choice, Kind, Quantity
from designer.formats.ftship.prices import at_their_prices, price_differences, shipped_book
from designer.games.full_thrust import loadout, mounts
from designer.games.full_thrust.model import COMPASS, Appraised, Vessel
from designer.rules.appraisal import Charge
from designer.rules.price_design import appraise
from designer.rules.systems import Fitted, Spec
from designer.text.words import format_value, join_words

Json = dict[str, Any]

_FRACTIONAL_OPTIONS = ("capacity", "carries", "ratio")
# A rules file with only these keys changes no rule.
_METADATA_KEYS = {"format", "kind", "game", "name", "version", "extends", "notes", "colour"}


def write(groups: Sequence[Group]) -> bytes:
    """Return one JSON file. Raise HullboxError with all that the format cannot hold."""
    members = [_group_json(name, cast(Sequence[Vessel], ships)) for name, ships in groups]
    text = json.dumps(members[0] if len(members) == 1 else members, indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def _group_json(name: str | None, ships: Sequence[Vessel]) -> Json:
    """Return a fleet, or a lone ship if there is one and it has no fleet."""
    errors: list[Finding] = []
    members = [_ShipWriter(ship, errors).to_json() for ship in ships]
    if errors:
        raise HullboxError({(error.message, error.place): error for error in errors}.values())
    if name is None and len(members) == 1:
        return members[0]
    return {"name": name or "Fleet", "ships": members}


class _ShipWriter:
    """Converts one ship, and adds an error to `errors` for whatever the format cannot hold."""

    def __init__(self, ship: Vessel, errors: list[Finding]) -> None:
        self.ship, self.design, self.appraisal = ship, ship.design, ship.appraisal
        self.errors = errors
        self.place = ship.appraisal.node.place
        systems = ship.appraisal.systems
        self.ids = {system.key: f"s{number}" for number, system in enumerate(systems, start=1)}
        self.magazines, self.turrets = mounts.magazines(systems), mounts.turrets(systems)
        self.salvoes, _ = loadout.load_magazines(ship.appraisal, ship.loadout)

    def to_json(self) -> Json:
        """Return the ship as a JSON object, which is of use only if no error was added."""
        if self.ship.rules.arcs:
            self._refuse(f"the {len(self.ship.compass.names)} arcs of {self.design.name}")
            return {}
        earlier_errors = len(self.errors)
        self._check_unsupported_features()
        data = self._structure_json() | self._systems_json() | self._loadout_json()
        if len(self.errors) > earlier_errors:
            return data
        try:
            in_book = _read_back(data, self.ship)
            theirs = at_their_prices(in_book)
            raise_if_unreadable(theirs.findings)
        except HullboxError as error:
            self._refuse_under_continuum(error.findings)
            return data
        self._check_same_totals(in_book, theirs)
        if self.design.flawed:
            theirs = at_their_prices(_read_back(data | {"flawed": False}, self.ship))
        return data | calculations.totals(theirs, is_flawed=self.design.flawed)

    def _refuse(self, what: str, place: Place | None = None, advice: str = "") -> None:
        """Add an error for something that the format cannot hold, by default at the design."""
        error = Finding(
            "cannot-export",
            f"ftShipBuilder's files cannot hold {what}. {advice}".strip(),
            self.place if place is None else place,
            design=str(self.design.name),
            unreadable=True,
            argument=Argument("to", "yaml"),
        )
        self.errors.append(error)

    def _refuse_system(self, system: Fitted, detail: str = "", advice: str = "") -> None:
        self._refuse(f'"{system.spec}" on {self.design.name}{detail}', system.place, advice)

    def _refuse_under_continuum(self, faults: Sequence[Finding]) -> None:
        for fault in faults:
            advice = f"In ftShipBuilder, {fault.message}"
            self._refuse(str(self.design.name), advice=advice)

    def _check_unsupported_features(self) -> None:
        ship, design = self.ship, self.design
        for layer in self.appraisal.book.layers:
            if not layer.shipped and layer.node.keys() - _METADATA_KEYS:
                self._refuse(f"the house rules of {layer.title}", layer.node.place)
        if ship.damage.as_data():
            self._refuse(
                f"the damage to {ship.title}", ship.place, "Repair it, or export it clean."
            )
        if ship.free:
            self._refuse(f"{ship.title} as a free ship", ship.place)
        if design.list_price is not None:
            self._refuse(f"the list_price of {design.name}")
        if design.stated:
            self._refuse(f"the stated figures of {design.name}")
        if ship.rules.drive == "node":
            self._refuse(f"the drive node of {design.name}")

    def _structure_json(self) -> Json:
        ship, design = self.ship, self.design
        design_name = design.name if design.name != ship.title else ""
        armour_layers = zip_longest(design.armour, design.regenerating, fillvalue=0)
        data = {
            "name": str(ship.title),
            "class": str(design.type or design_name),
            "mass": design.mass,
            "orientation": str(design.orientation),
            "civilian": design.civilian,
            "flawed": design.flawed,
            "hull": {
                "points": self.appraisal.survey.tracks["hull"].boxes,
                "rows": design.hull_rows,
                "stealth": str(design.stealth),
                "streamlining": str(design.streamlining),
            },
            "armour": [list(layer) for layer in armour_layers],
            "notes": "\n\n".join(filter(None, (design.notes, ship.notes))),
        }
        return {key: value for key, value in data.items() if value != ""}

    def _systems_json(self) -> Json:
        sections: Json = {section: [] for section in names.SECTIONS}
        sections["systems"] += self._drives_json()
        for system in self.appraisal.systems:
            spec = _as_continuum_spec(system.spec, self.appraisal)
            kind = names.BY_OURS.get(spec.kind)
            is_part_of_ftl = (
                spec.kind == "tug" and self.design.ftl and system.key not in self.turrets
            )
            if kind:
                sections[kind.section].append(self._system_json(system._replace(spec=spec), kind))
            elif not is_part_of_ftl:
                self._refuse(f"the {spec.name} of {self.design.name}", system.place)
        return sections

    def _drives_json(self) -> Iterator[Json]:
        is_advanced = bool(self.appraisal.scope["ship"]["advanced_drive"])
        yield {
            "name": "drive",
            "thrust": self.design.thrust,
            "advanced": is_advanced,
            "id": "drive",
        }
        if self.design.ftl:
            tows = calculations.transfer_mass(self.appraisal)
            towing = {"transferMass": tows} if tows else {}
            yield {"name": "ftl", "advanced": self.design.advanced_ftl, **towing, "id": "ftl"}

    def _system_json(self, system: Fitted, kind: Kind) -> Json:
        spec = system.spec
        data: Json = {"name": kind.theirs, **kind.when}
        amounts = {"size": spec.size, **spec.options}
        # Each choice takes its word out of these, so any that is left has no key.
        words = {word for word in spec.chosen if "=" not in word} | {f"size={spec.size}"}
        if spec.kind == "magazine":
            amounts["salvoes"], words = self._magazine_contents(system)
        elif spec.kind in names.HELD_PER_MASS:
            by_mass = amounts.get("mass", 0) * names.HELD_PER_MASS[spec.kind]
            amounts["capacity"] = amounts.get("capacity", 0) + by_mass
        for key in kind.keys:
            if isinstance(key, Choice):
                data |= _take_choice(key, words)
            elif key.key != "ratio" or any(word.startswith("ratio=") for word in spec.chosen):
                data[key.key] = self._checked_number(system, key, amounts[key.option])
        left_over = sorted(word for word in words if "=" not in word)
        if spec.size > 1 and f"size={spec.size}" in words and not _has_size_key(kind):
            left_over.append(f"class {spec.size}")
        if left_over:
            self._refuse_system(system, f": it has no place for {join_words(left_over)}")
        self._check_same_mass(system, kind, data)
        data |= self._arcs_json(system, kind) | self._links_json(system)
        return data | {"id": self.ids[system.key]}

    def _checked_number(self, system: Fitted, quantity: Quantity, value: Number) -> int | float:
        """Return a number for JSON, and refuse it if their schema does not allow it."""
        exact_value = exact(value)
        advice = ""
        if exact_value != int(value) and quantity.option not in _FRACTIONAL_OPTIONS:
            advice = "Make it a whole number."
        elif value < quantity.minimum:
            advice = f"Make it {quantity.minimum} or more."
        elif quantity.maximum is not None and value > quantity.maximum:
            advice = f"Make it {quantity.maximum} or less."
        if advice:
            self._refuse_system(
                system, f": its {quantity.key} would be {format_value(value)}", advice
            )
        return float(exact_value) if isinstance(exact_value, Fraction) else exact_value

    def _check_same_mass(self, system: Fitted, kind: Kind, data: Json) -> None:
        """Refuse a system to which ftLibShip would give another mass than Continuum's rules do."""
        if self.turrets.get(system.key) and kind.section == "systems":
            self._refuse_system(
                system, advice="Only weapons and ordnance go in their turrets. Take it out."
            )
        if "ratio" in data and not calculations.is_rounded_alike(data["capacity"], data["ratio"]):
            advice = "They would round its mass up by 1. Change its size or ratio a little."
            self._refuse_system(system, advice=advice)

    def _magazine_contents(self, system: Fitted) -> tuple[int, set[str]]:
        """Return the number of salvoes, and the word for their type. The format allows one type."""
        salvoes = self.salvoes[system.key]
        mass = sum(names.SALVO_MASS.get(salvo, 0) for salvo in salvoes)
        if len(set(salvoes)) > 1 or mass != system.spec.options["mass"]:
            self._refuse_system(
                system,
                ", mixed or with room left",
                advice="Fill it exactly with one type of salvo.",
            )
        return len(salvoes), set(salvoes[:1]) - {loadout.STANDARD}

    def _arcs_json(self, system: Fitted, kind: Kind) -> Json:
        arcs = system.spec.arcs
        if not arcs or (kind.arcs == "keel" and arcs == ("F",)):
            return {}
        if not COMPASS.adjacent(arcs):
            self._refuse_system(system, ", whose arcs have a gap")
        if kind.arcs == "one" and len(arcs) == 1:
            return {"arc": arcs[0]}
        return {"leftArc": arcs[0], "numArcs": len(arcs)}

    def _links_json(self, system: Fitted) -> Json:
        """Return the keys that name a launcher's magazine, or a turret's weapons."""
        magazine = self.magazines.get(system.key)
        if magazine:
            return {"magazine": self.ids[magazine.key]}
        if system.spec.kind != "turret":
            return {}
        held = [key for key, turret in self.turrets.items() if turret and turret.key == system.key]
        return {"weapons": [self.ids[key] for key in held]}

    def _ids_of(self, kind: str) -> list[str]:
        return [self.ids[key] for key, spec, _ in self.appraisal.systems if spec.kind == kind]

    def _loadout_json(self) -> Json:
        free_hangars, free_racks = self._ids_of("fighter-bay"), self._ids_of("gunboat-rack")
        data: Json = {"fighters": []}
        for load in self.ship.loadout:
            if load.spec.kind == "fighters":
                self._check_wing(load)
                data["fighters"].append(_wing_json(load.spec, free_hangars))
            elif load.spec.kind == "gunboats":
                data.setdefault("gunboatSquadrons", []).append(
                    self._squadron_json(load, free_racks)
                )
            elif load.spec.kind != "salvo" or len(load.spec.chosen) > 1:
                self._refuse(f'"{load.spec}" in the loadout of {self.ship.title}', load.place)
        return data

    def _check_wing(self, wing: Fitted) -> None:
        """Refuse a group of fighters that has a type or an option which the format lacks."""
        known = {*names.FIGHTERS.values(), *names.FIGHTER_MODS.values()}
        left_over = [word for word in wing.spec.chosen if word not in known]
        if left_over:
            what = f'"{wing.spec}" in the loadout of {self.ship.title}'
            self._refuse(f"{what}: it has no place for {join_words(left_over)}", wing.place)

    def _squadron_json(self, squadron: Fitted, free_racks: list[str]) -> Json:
        spec = squadron.spec
        data: Json = {"boats": [], "mods": _their_mods(names.GUNBOAT_MODS, spec)}
        for theirs, ours in names.GUNBOATS.items():
            data["boats"] += [{"type": theirs}] * int(spec.options[ours])
        data |= _take_choice(names.PROTECTION, set(spec.chosen))
        if spec.options["ecm"]:
            data["ecm"] = self._checked_number(squadron, names.GUNBOAT_ECM, spec.options["ecm"])
        if free_racks and not spec.options["ftl"]:
            data["rack"] = free_racks.pop(0)
        return data

    def _check_same_totals(self, in_book: Appraised, theirs: Appraised) -> None:
        """Refuse a ship whose cost, mass or CPV would change, or that would become illegal."""
        ours = self.appraisal
        # A Fleet Book ship may agree with their prices, and a Continuum one agrees with the book.
        if self._changed_total(theirs) and self._changed_total(in_book):
            self._refuse(
                f"{self.design.name}: {self._changed_total(theirs)}"
                f"{_repriced_items_hint(self.ship, theirs)}",
                advice='Make it an "edition: continuum" design.',
            )
        # A ship that is already illegal is written only when forced, so those errors are no news.
        already_broken = {
            error.rule for error in errors_among((*ours.findings, *self.ship.findings))
        }
        if not any(error.rule == "over-mass" for error in in_book.findings):
            already_broken.add("over-mass")  # only by their prices, and that gets a warning
        errors = errors_among(theirs.findings)
        self._refuse_under_continuum(
            [error for error in errors if error.rule not in already_broken]
        )

    def _changed_total(self, other: Appraised) -> str:
        """Return a clause on the first total that another pricing changes, if it changes any."""
        ours = self.appraisal
        for total, here, there in (
            ("cost", self.ship.worth, other.loaded_cost),
            ("mass", ours.mass, other.mass),
            ("CPV", ours.survey.figures["cpv"], other.survey.figures["cpv"]),
        ):
            if here != there:
                change = f"from {format_value(here)} to {format_value(there)}"
                return f"its {total} would change {change}"
        return ""


def _has_size_key(kind: Kind) -> bool:
    return any(isinstance(key, Quantity) and key.option == "size" for key in kind.keys)


def _take_choice(choice: Choice, words: set[str]) -> Json:
    """Return the key for whichever of a choice's words is in `words`, and remove that word."""
    values = {word: value for value, word in choice.words.items()}
    given = [word for word in values if word in words]
    word = given[0] if given else ""
    words.discard(word)
    return {} if values[word] is None else {choice.key: values[word]}


def _as_continuum_spec(spec: Spec, appraisal: Appraised) -> Spec:
    """Return a system as Continuum names it. Only the graser differs."""
    if spec.kind != "graser" or "heavy-graser" in appraisal.rules.systems:
        return spec
    # The Fleet Books' graser is Continuum's heavy graser, and its re-rolls are high intensity.
    chosen = () if spec.options["no-rerolls"] else ("high-intensity",)
    return replace(spec, kind="heavy-graser", chosen=chosen)


def _their_mods(table: Mapping[str, str], spec: Spec) -> list[str]:
    """Return ftShipBuilder's names for a group's mods, which the Fleet Books also sell as types."""
    craft_type = spec.options.get("type")
    return [
        theirs for theirs, ours in table.items() if spec.options.get(ours) or craft_type == ours
    ]


def _wing_json(spec: Spec, free_hangars: list[str]) -> Json:
    data = {
        "name": "fighters",
        "type": names.THEIR_FIGHTERS.get(spec.options["type"], "standard"),
        "mods": _their_mods(names.FIGHTER_MODS, spec),
    }
    if free_hangars:
        data["hangar"] = free_hangars.pop(0)
    return data


def price_warning(ship: Vessel) -> str:
    """Return why ftShipBuilder will show other totals for a ship, or nothing if it will not."""
    errors: list[Finding] = []
    data = _ShipWriter(ship, errors).to_json()
    if errors:
        return ""
    ours = _read_back(data, ship)
    theirs = at_their_prices(ours)
    if (theirs.mass, theirs.loaded_cost) == (ship.appraisal.mass, ship.worth):
        return ""
    return (
        f"in ftShipBuilder, {ship.design.name} will use {format_value(theirs.mass)} mass and cost "
        f"{format_value(theirs.cost)}, in place of {format_value(ours.mass)} and "
        f"{format_value(ours.cost)}. {price_differences(ours)}"
    )


def _read_back(data: Json, ship: Vessel) -> Appraised:
    """Return the ship as it would be imported. Raise HullboxError if it could not be."""
    converter = DesignConverter(tree_at(data, ship.place))
    node = tree_at({"name": data["name"], **converter.keys}, ship.place)
    appraisal = appraise(node, shipped_book(names.EDITION))
    raise_if_unreadable([*converter.findings, *appraisal.findings])
    return cast(Appraised, appraisal)


def _repriced_items_hint(ship: Vessel, theirs: Appraised) -> str:
    """Return a hint that names the items whose mass or cost differs in the other ledger."""
    their_prices = {_unit_price(charge) for charge in (*theirs.ledger, *theirs.loadout_ledger)}
    our_prices = [_unit_price(charge) for charge in (*ship.appraisal.ledger, *ship.loadout_ledger)]
    changed = [item for item, mass, cost in our_prices if (item, mass, cost) not in their_prices]
    return f" (see {join_words(dict.fromkeys(changed), 'and')})" if changed else ""


def _unit_price(charge: Charge) -> tuple[str, Number, Number]:
    """Return the name of a ledger's item, and the mass and the cost of one."""
    item, _, _ = charge.item.partition(" (")
    return item, Fraction(charge.mass, charge.count), Fraction(charge.cost, charge.count)
