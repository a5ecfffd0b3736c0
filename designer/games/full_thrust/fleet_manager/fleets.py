"""One of FleetManager's fleets as Hullbox's."""

from dataclasses import replace
from typing import Any, cast

from designer.files.spelling import slug
from designer.files.tree import Map, text_at, tree_at
from designer.findings import Finding, HullboxError
from designer.fleet.ship import loaded
from designer.games.full_thrust.fleet_manager.archive import name_of, require_known_version
from designer.games.full_thrust.fleet_manager.classes import Classes, ShipClass
from designer.games.full_thrust.fleet_manager.damage import Losses
from designer.games.full_thrust.fleet_manager.loadouts import Loadout, pulser_modes, read_loadout
from designer.games.full_thrust.fleet_manager.options import options_of
from designer.games.full_thrust.fleet_manager.values import Fields
from designer.games.full_thrust.ftship import notes
from designer.games.full_thrust.model import Vessel, rule_of
from designer.games.posts import guessed

# Each design has its own race, and Hullbox lets a fleet mix them.
_BOOKKEEPING = ("id", "modified", "campaign_id", "race", "allow_race_mixing")
_STATUSES = {status: status for status in ("ready", "damaged", "docked", "hulk", "destroyed")}
_NOTED_STATUSES = ("docked", "hulk")
_WRECKS = ("destroyed", "hulk")


class FleetTranslation:
    """A ship that cannot be built is left out of `node`, and is in `failures` with the cause."""

    def __init__(self, fleet: Fields, classes: Classes, navy: str) -> None:
        require_known_version(fleet)
        fleet.skip(*_BOOKKEEPING)
        self._fleet = fleet
        self._classes = classes
        self._navy = navy
        self._options = options_of(fleet)
        self._squadrons = {
            each.text("id"): each.text("name") for each in fleet.children("squadrons")
        }
        self._variants: dict[object, ShipClass] = {}
        self.remarks: list[Finding] = []
        self.failures: list[tuple[Fields, HullboxError]] = []
        self.ships = self._ships()
        self.node = self._node()

    @property
    def classes(self) -> list[ShipClass]:
        """Those that its ships are of."""
        return list(self._variants.values())

    def _ships(self) -> list[Map]:
        entries = []
        for ship in self._fleet.children("ships"):
            ship.noun = name_of(ship)
            try:
                entries.append(tree_at(self._ship(ship), ship.place))
            except HullboxError as error:
                self.failures.append((ship, error))
                ship.skip_all()
        return entries

    def _node(self) -> Map:
        fleet = self._fleet
        keys = {
            "game": "full-thrust",
            "name": fleet.text("name") or "Fleet",
            "limit": fleet.number("points_limit"),
            "currency": self._currency(),
            "notes": self._notes(),
            "log": self._log(),
            "designs": [each.node for each in self.classes],
        }
        node: Map = tree_at(_without_empties(keys) | {"ships": self.ships}, fleet.place)
        return node

    def _currency(self) -> str:
        if not self._options.combat_value:
            return ""
        for each in self.classes:
            if any(rule_of(system.spec).exempt for system in each.appraisal.systems):
                message = (
                    f"the CPV of {each.node['name']} is not FleetManager's, which counts bays, "
                    "holds and fighters as it does in points."
                )
                self.remarks.append(guessed(self._fleet.place_of("options"), message))
        return "cpv"

    def _notes(self) -> object:
        sentences = []
        if admiral := self._fleet.text("admiral"):
            sentences.append(f"Admiral: {admiral}.")
        if self._navy:
            sentences.append(f"Faction: {self._navy}.")
        if self.failures:
            names = ", ".join(ship.noun for ship, _ in self.failures)
            sentences.append(f"Not imported: {names}.")
        sentences.append(self._fleet.text("notes"))
        text = text_at(" ".join(sentences).strip(), self._fleet.place_of("notes"))
        kept, warnings = notes.fitted(text)
        self.remarks += warnings
        return kept

    def _log(self) -> list[dict[str, str]]:
        log = []
        for entry in self._fleet.children("log"):
            week = entry.number("week")
            if text := entry.text("text"):
                log.append({"date": f"Week {week}", "text": text})
        return log

    def _ship(self, ship: Fields) -> dict[str, Any]:
        ship.skip("uid")
        own_loadout = ship.child("loadout")
        ship_class = self._class_of(ship, own_loadout)
        made = ship_class.translation
        catalogue = ship_class.appraisal.book.loadout
        status = ship.choice("status", _STATUSES)
        entry = _without_empties(
            {
                "design": ship_class.node["name"],
                "name": ship.text("name"),
                "id": ship.text("table_id"),
                "notes": self._ship_notes(ship, status),
            }
        )
        if own_loadout is None:
            loadout = made.loadout if made else Loadout([], [])
            vessel = loaded(ship_class.appraisal, None)
        else:
            loadout = read_loadout(own_loadout, catalogue, made.order if made else [], self.remarks)
            vessel = loaded(ship_class.appraisal, catalogue.fit(loadout.lines)[0])
            entry["loadout"] = loadout.lines
        record: dict[str, Any] = {}
        if damage := ship.child("damage"):
            named = cast(Vessel, replace(vessel, name=ship.text("name")))
            losses = Losses(named, made.keys_by_uid if made else {}, loadout.holders)
            record = losses.record(damage)
            self.remarks += losses.remarks
        if status in _WRECKS:
            record["destroyed"] = True
        return entry | _without_empties({"damage": record})

    def _class_of(self, ship: Fields, own_loadout: Fields | None) -> ShipClass:
        """Hullbox sets pulsers in the design, so a ship that sets its own has its own design."""
        modes = pulser_modes(own_loadout)
        variant = ship.text("design_id"), frozenset(modes.items())
        if variant not in self._variants:
            self._variants[variant] = self._classes.for_ship(
                ship,
                options=self._options,
                fleet_navy=self._navy,
                own_modes=modes or None,
                taken={slug(each.node["name"]) for each in self.classes},
            )
        return self._variants[variant]

    def _ship_notes(self, ship: Fields, status: str) -> str:
        squadron = ship.text("squadron")
        parts = []
        if len(self._squadrons) > 1:
            parts.append(self._squadrons.get(squadron, ""))
        if status in _NOTED_STATUSES:
            parts.append(status)
        parts += [ship.text("location"), ship.text("notes")]
        return ". ".join(part for part in parts if part)


def _without_empties(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}
