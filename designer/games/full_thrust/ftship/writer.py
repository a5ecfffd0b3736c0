"""Hullbox ships as ftShipBuilder's JSON. Each is read back, to prove that its figures hold."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import zip_longest
from typing import Any, cast

from designer.files.spelling import Number, exact, listed, shown
from designer.files.tree import tree_at
from designer.findings import Argument, Finding, HullboxError, Place, errors_among
from designer.games.foreign import Group
from designer.games.full_thrust import mounts, stowage
from designer.games.full_thrust.ftship import figures, names
from designer.games.full_thrust.ftship.entries import Translation
from designer.games.full_thrust.ftship.names import Choice, Kind, Quantity
from designer.games.full_thrust.model import COMPASS, Appraised, Vessel
from designer.games.game import Game
from designer.rules.appraisal import Charge
from designer.rules.appraising import appraise
from designer.rules.layers import shipped_layer
from designer.rules.stack import Rulebook, stack
from designer.rules.systems import Fitted, Spec

Data = dict[str, Any]

_NEED_NOT_BE_WHOLE = ("capacity", "carries", "ratio")
_NO_RULES = {"format", "kind", "game", "name", "version", "extends", "notes", "colour"}


def write(groups: Sequence[Group]) -> bytes:
    """One JSON file. Raises HullboxError with all that the format cannot hold."""
    made = [_group(name, cast(Sequence[Vessel], ships)) for name, ships in groups]
    text = json.dumps(made[0] if len(made) == 1 else made, indent=2, ensure_ascii=False)
    return f"{text}\n".encode()


def _group(name: str | None, ships: Sequence[Vessel]) -> object:
    """A fleet, or a ship if there is one with no fleet."""
    writers = [_Writer(ship) for ship in ships]
    made = [writer.data() for writer in writers]
    if refusals := [finding for writer in writers for finding in writer.refusals]:
        raise HullboxError({(f.message, f.place): f for f in refusals}.values())
    return made[0] if name is None and len(made) == 1 else {"name": name or "Fleet", "ships": made}


class _Writer:
    """Turns one ship into ftShipBuilder's data, collecting what the format cannot hold."""

    def __init__(self, ship: Vessel) -> None:
        self.ship, self.design, self.appraisal = ship, ship.design, ship.appraisal
        self.refusals: list[Finding] = []
        systems = ship.appraisal.systems
        self.ids = {system.key: f"s{n}" for n, system in enumerate(systems, start=1)}
        self.feeds, self.turrets = mounts.magazines(systems), mounts.turrets(systems)
        self.salvoes = stowage.salvoes(ship.appraisal, ship.loadout)[0]

    def refuse(self, what: str, place: Place, advice: str = "") -> None:
        """Note something that the format cannot hold."""
        message = f"ftShipBuilder's files cannot hold {what}. {advice}".strip()
        self.refusals.append(
            Finding(
                "cannot-export",
                message,
                place,
                design=str(self.design.name),
                unreadable=True,
                argument=Argument("to", "yaml"),
            )
        )

    def data(self) -> Data:
        """The ship as a JSON object, which is of use only if there are no `refusals`."""
        if self.ship.rules.arcs:
            count = len(self.ship.compass.names)
            self.refuse(f"the {count} arcs of {self.design.name}", self.appraisal.node.place)
            return {}
        self._check_extras()
        data = self._structure() | self._systems() | self._loadout()
        if self.refusals:
            return data
        try:
            theirs = _read_back(data, self.ship)
        except HullboxError as error:
            self._refuse_each(error.findings)
            return data
        self._check_figures(theirs)
        sound = _read_back(data | {"flawed": False}, self.ship) if self.design.flawed else theirs
        return data | figures.totals(sound, self.design.flawed)

    def _check_extras(self) -> None:
        ship, design, place = self.ship, self.design, self.appraisal.node.place
        for layer in self.appraisal.book.layers:
            if not layer.shipped and layer.node.keys() - _NO_RULES:
                self.refuse(f"the house rules of {layer.title}", layer.node.place)
        if ship.damage.as_data():
            self.refuse(f"the damage to {ship.title}", ship.place, "Repair it, or export it clean.")
        for what, present, at in (
            (f"{ship.title} as a free ship", ship.free, ship.place),
            (f"the list_price of {design.name}", design.list_price is not None, place),
            (f"the stated figures of {design.name}", design.stated, place),
            (f"the drive node of {design.name}", ship.rules.drive == "node", place),
        ):
            if present:
                self.refuse(what, at)

    def _structure(self) -> Data:
        ship, design = self.ship, self.design
        data = {
            "name": str(ship.title),
            "class": str(design.type or (design.name if design.name != ship.title else "")),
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
            "armour": [
                list(p) for p in zip_longest(design.armour, design.regenerating, fillvalue=0)
            ],
            "notes": "\n\n".join(filter(None, (design.notes, ship.notes))),
        }
        return {key: value for key, value in data.items() if value != ""}

    def _systems(self) -> Data:
        sections: Data = {section: [] for section in names.SECTIONS}
        sections["systems"] += self._drives()
        for system in self.appraisal.systems:
            spec = _in_continuum(system.spec, self.appraisal)
            if spec.kind in names.BY_OURS:
                kind = names.BY_OURS[spec.kind]
                sections[kind.section].append(self._system(system._replace(spec=spec), kind))
            elif spec.kind != "tug" or not self.design.ftl or system.key in self.turrets:
                self.refuse(f"the {spec.name} of {self.design.name}", system.place)
        return sections

    def _drives(self) -> Iterator[Data]:
        design, advanced = self.design, bool(self.appraisal.scope["ship"]["advanced_drive"])
        yield {"name": "drive", "thrust": design.thrust, "advanced": advanced, "id": "drive"}
        if design.ftl:
            tows = figures.transfer_mass(self.appraisal)
            towing = {"transferMass": tows} if tows else {}
            yield {"name": "ftl", "advanced": design.advanced_ftl, **towing, "id": "ftl"}

    def _system(self, system: Fitted, kind: Kind) -> Data:
        spec = system.spec
        data: Data = {"name": kind.theirs, **kind.when}
        amounts = {"size": spec.size, **spec.options}
        words = {word for word in spec.chosen if "=" not in word} | {f"size={spec.size}"}
        if spec.kind == "magazine":
            amounts["salvoes"], words = self._magazine(system)
        elif spec.kind in names.HELD_PER_MASS:
            by_mass = amounts.get("mass", 0) * names.HELD_PER_MASS[spec.kind]
            amounts["capacity"] = amounts.get("capacity", 0) + by_mass
        for key in kind.keys:
            if isinstance(key, Choice):
                data |= _chosen(key, words)
            elif key.key != "ratio" or any(word.startswith("ratio=") for word in spec.chosen):
                data[key.key] = self._figure(system, key, amounts[key.option])
        if left := sorted(word for word in words if "=" not in word):
            self.refuse(f"{self._called(system)}: it has no place for {listed(left)}", system.place)
        self._check_fitting(system, kind, data)
        return data | self._arcs(system, kind) | self._links(system) | {"id": self.ids[system.key]}

    def _called(self, system: Fitted) -> str:
        return f'"{system.spec}" on {self.design.name}'

    def _figure(self, system: Fitted, key: Quantity, value: Number) -> int | float:
        if exact(value) != int(value) and key.option not in _NEED_NOT_BE_WHOLE:
            advice = "Make it a whole number."
        elif value < key.least:
            advice = f"Make it {key.least} or more."
        elif key.most is not None and value > key.most:
            advice = f"Make it {key.most} or less."
        else:
            return _plain(value)
        what = f"{self._called(system)}: its {key.key} would be {shown(value)}"
        self.refuse(what, system.place, advice)
        return _plain(value)

    def _check_fitting(self, system: Fitted, kind: Kind, data: Data) -> None:
        """Refuse a system to which ftLibShip would give another mass than Continuum's rules do."""
        if self.turrets.get(system.key) and kind.section == "systems":
            advice = "Only weapons and ordnance go in their turrets. Take it out."
            self.refuse(self._called(system), system.place, advice)
        if "ratio" in data and not figures.is_rounded_alike(data["capacity"], data["ratio"]):
            advice = "They would round its mass up by 1. Change its size or ratio a little."
            self.refuse(self._called(system), system.place, advice)

    def _magazine(self, system: Fitted) -> tuple[int, set[str]]:
        """The files know a magazine only as a number of salvoes, all of one type."""
        held = self.salvoes[system.key]
        mass = sum(names.SALVO_MASS.get(salvo, 0) for salvo in held)
        if len(set(held)) > 1 or mass != system.spec.options["mass"]:
            advice = "Fill it exactly with one type of salvo."
            self.refuse(f"{self._called(system)}, mixed or with room left", system.place, advice)
        return len(held), set(held[:1]) - {stowage.STANDARD}

    def _arcs(self, system: Fitted, kind: Kind) -> Data:
        arcs = system.spec.arcs
        if not arcs or (kind.arcs == "keel" and arcs == ("F",)):
            return {}
        if not COMPASS.adjacent(arcs):
            self.refuse(f"{self._called(system)}, whose arcs have a gap", system.place)
        if kind.arcs == "one" and len(arcs) == 1:
            return {"arc": arcs[0]}
        return {"leftArc": arcs[0], "numArcs": len(arcs)}

    def _links(self, system: Fitted) -> Data:
        if magazine := self.feeds.get(system.key):
            return {"magazine": self.ids[magazine.key]}
        if system.spec.kind != "turret":
            return {}
        held = (key for key, turret in self.turrets.items() if turret and turret.key == system.key)
        return {"weapons": [self.ids[key] for key in held]}

    def _ids_of(self, kind: str) -> Iterator[str]:
        return (self.ids[each.key] for each in self.appraisal.systems if each.spec.kind == kind)

    def _loadout(self) -> Data:
        hangars, racks = self._ids_of("fighter-bay"), self._ids_of("gunboat-rack")
        wings, squadrons = [], []
        for group in self.ship.loadout:
            _, spec, place = group
            if spec.kind == "fighters":
                wings.append(_wing(spec) | _berth("hangar", hangars))
            elif spec.kind == "gunboats":
                rack = _berth("rack", racks, needed=not spec.options["ftl"])
                ecm = self._figure(group, names.GUNBOAT_ECM, spec.options["ecm"])
                squadrons.append(_squadron(spec) | ({"ecm": ecm} if ecm else {}) | rack)
            elif spec.kind != "salvo" or len(spec.chosen) > 1:
                self.refuse(f'"{spec}" in the loadout of {self.ship.title}', place)
        return {"fighters": wings} | ({"gunboatSquadrons": squadrons} if squadrons else {})

    def _check_figures(self, theirs: Appraised) -> None:
        ours, name, place = self.appraisal, self.design.name, self.appraisal.node.place
        advice = 'Make it an "edition: continuum" design.'
        for figure, here, there in (
            ("cost", self.ship.worth, theirs.loaded_cost),
            ("mass", ours.mass, theirs.mass),
            ("CPV", ours.survey.figures["cpv"], theirs.survey.figures["cpv"]),
        ):
            if here != there:
                what = f"{name}: its {figure} would change from {shown(here)} to {shown(there)}"
                self.refuse(what + _repriced(self.ship, theirs), place, advice)
                break
        # What is already an error here is written only when forced, and is no news.
        broken = {error.rule for error in errors_among((*ours.findings, *self.ship.findings))}
        errors = errors_among(theirs.findings)
        self._refuse_each([finding for finding in errors if finding.rule not in broken])

    def _refuse_each(self, faults: Sequence[Finding]) -> None:
        for fault in faults:
            advice = f"They follow the Continuum rules, and there {fault.message}"
            self.refuse(str(self.design.name), self.appraisal.node.place, advice)


def _plain(value: Number) -> int | float:
    value = exact(value)
    return float(value) if isinstance(value, Fraction) else value


def _chosen(choice: Choice, words: set[str]) -> Data:
    """The key's value for one of the words, which is used up, or else its usual value."""
    values = {word: value for value, word in choice.words.items()}
    word = next((word for word in values if word in words), "")
    words.discard(word)
    return {} if values[word] is None else {choice.key: values[word]}


def _in_continuum(spec: Spec, design: Appraised) -> Spec:
    """The Fleet Books' graser is Continuum's heavy graser, and its re-rolls are high intensity."""
    if spec.kind != "graser" or "heavy-graser" in design.rules.systems:
        return spec
    chosen = () if spec.options["no-rerolls"] else ("high-intensity",)
    return replace(spec, kind="heavy-graser", chosen=chosen)


def _berth(key: str, free: Iterator[str], needed: bool = True) -> Data:
    return {key: berth} if needed and (berth := next(free, None)) else {}


def _theirs(table: Mapping[str, str], spec: Spec) -> list[str]:
    """ftShipBuilder's names for a group's mods, which the Fleet Books also sell as types."""
    options = spec.options
    return [
        name for name, ours in table.items() if options.get(ours) or options.get("type") == ours
    ]


def _wing(spec: Spec) -> Data:
    kind = next((name for name, ours in names.FIGHTERS.items() if ours == spec.options["type"]), "")
    return {
        "name": "fighters",
        "type": kind or "standard",
        "mods": _theirs(names.FIGHTER_MODS, spec),
    }


def _squadron(spec: Spec) -> Data:
    counts = ((name, int(spec.options[ours])) for name, ours in names.GUNBOATS.items())
    return {
        "boats": [{"type": name} for name, count in counts for _ in range(count)],
        "mods": _theirs(names.GUNBOAT_MODS, spec),
        **_chosen(names.PROTECTION, set(spec.chosen)),
    }


@cache
def _continuum(game: Game) -> Rulebook:
    return stack(game, [game.base_rules, shipped_layer(game.shipped("edition")[names.EDITION])])


def _read_back(data: Data, ship: Vessel) -> Appraised:
    """The ship as it would be imported. Raises if Continuum has no such size of some system."""
    source = Translation(tree_at(data, ship.place)).translate()
    node = tree_at({"name": data["name"], **source.keys}, ship.place)
    design = appraise(node, _continuum(ship.game))
    if faults := [f for f in (*source.findings, *design.findings) if f.unreadable]:
        raise HullboxError(faults)
    return cast(Appraised, design)


def _repriced(ship: Vessel, theirs: Appraised) -> str:
    """Names the lines of the ledger that have no match in the other ledger."""

    def priced(line: Charge) -> tuple[Number, Number]:
        return Fraction(line.mass, line.count), Fraction(line.cost, line.count)

    there: dict[str, set[tuple[Number, Number]]] = {}
    for line in (*theirs.ledger, *theirs.loadout_ledger):
        there.setdefault(_noun(line), set()).add(priced(line))
    lines = (*ship.appraisal.ledger, *ship.loadout_ledger)
    changed = [_noun(line) for line in lines if priced(line) not in there.get(_noun(line), ())]
    return f" (see {listed(dict.fromkeys(changed), 'and')})" if changed else ""


def _noun(line: Charge) -> str:
    return line.item.partition(" (")[0]
