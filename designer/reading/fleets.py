"""Reads a fleet's tree into named ships, and checks the fleet against its limit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from designer import limits
from designer.files.tree import Map, place_of, tree_at, with_keys
from designer.files.validation import try_validate
from designer.findings import Finding, HullboxError, input_error
from designer.fleet.checks import fleet_findings
from designer.fleet.damage_records import read_damage
from designer.fleet.default_names import default_prefix, name_ships
from designer.fleet.fleet import Fleet, Unpriced
from designer.fleet.model import FleetFile, PaidEntry, ShipEntry
from designer.fleet.ship import Looks, Ship, ship_of_design
from designer.fleet.versions import ClassVersion, Refit, noted_versions
from designer.reading.fleet_classes import FleetClasses
from designer.reading.refits import pending_refit_warnings
from designer.reading.translations import fleets_words
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import Rulebook
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.workspace import Workspace


class _Entry(NamedTuple):
    """One line of `ships`, with its design if that could be priced."""

    position: int
    node: Map
    keys: ShipEntry
    design: Appraisal | None
    design_name: str
    is_complete: bool  # every key could be read


class FleetReader:
    """Reads one fleet. A bad entry does not stop it, so that `faults` collects every error."""

    def __init__(self, node: Map, workspace: Workspace) -> None:
        self.node, self.classes = node, FleetClasses(node, workspace)
        self.game, self.faults = self.classes.game, self.classes.faults
        # Ships with the default loadout share one pricing of it.
        self._default_ship = cache(ship_of_design)

    def fleet(self) -> Fleet:
        """Return as much of the fleet as can be read. Raises if its own keys or rules cannot be."""
        node, book = self.node, None
        overrides = {**dict.fromkeys(self.game.fleet_keys), "game": self.game.name}
        file, faults = try_validate(FleetFile, with_keys(node, overrides))
        self.faults += faults
        with self.classes.collecting_faults():
            book = self.classes.book()
        for design in self.classes.inline.values():
            self.classes.appraised(design)
        prefix = str(file.prefix or default_prefix(file.name)) if file else ""
        roster = list(self._roster(prefix, file.paid_for if file else ()))
        designs = self.classes.designs()
        if file is None or book is None:
            faults = list(self.faults)
            for appraisal in designs:
                if not appraisal.complete:
                    faults += appraisal.findings
            raise HullboxError(faults)
        paid_in = self._paid_in(file, book)
        ships = [ship for ship in roster if isinstance(ship, Ship)]
        if paid_in:
            ships = [replace(ship, paid_in=paid_in) for ship in ships]
        words, warnings = fleets_words(file.words, self.classes.workspace)
        self.faults += warnings
        fleet = Fleet(
            name=str(file.name),
            node=node,
            book=book,
            ships=tuple(ships),
            unpriced=tuple(ship for ship in roster if isinstance(ship, Unpriced)),
            designs=designs,
            limit=book.rules.limits[0] if len(book.rules.limits) == 1 else file.limit,
            paid_in=paid_in,
            player=str(file.player),
            side=str(file.side),
            prefix=prefix,
            colour=file.colour,
            words=words,
            notes=str(file.notes),
            background=str(file.background),
            funds=file.funds,
            log=file.log,
        )
        with self.classes.collecting_faults():
            fleet = replace(
                fleet, findings=(*fleet_findings(fleet), *pending_refit_warnings(fleet))
            )
        return fleet

    def _paid_in(self, file: FleetFile, book: Rulebook) -> str:
        """Return the fleet's currency. An event that sets the limit decides it, even by default."""
        fleet_currency, rules = _figure_paid_in(file.currency, self.game), book.rules
        if not (rules.currency or rules.limits or rules.strict):
            return fleet_currency
        event_currency = _figure_paid_in(rules.currency, self.game)
        if file.currency and fleet_currency != event_currency:
            name = self.game.currencies.get(event_currency, self.game.currency)
            message = f"the event counts in {name}, and so this fleet is counted in that too."
            self.faults.append(Finding("currency", message, place_of(file.currency), "warning"))
        return event_currency

    def _entries(self) -> Iterator[_Entry]:
        total, listed = 0, self.node.get("ships")
        for position, item in enumerate(listed if isinstance(listed, list) else [listed]):
            if item is None:
                continue
            node = item if isinstance(item, Map) else tree_at({"design": item}, item.place)
            entry = self._entry(position, node)
            total += entry.keys.count
            if total > limits.SHIPS:
                message = f"a fleet may have {limits.SHIPS:,} ships at most. Split it."
                self.classes.refuse("too-large", message, node)
                return
            yield entry

    def _entry(self, position: int, node: Map) -> _Entry:
        keys, faults = try_validate(ShipEntry, node)
        self.faults += faults
        if keys is None:
            texts = {
                key: node[key] for key in ("design", "name", "id") if isinstance(node.get(key), str)
            }
            keys = ShipEntry.model_construct(**{"design": "Ship", **texts})
            name = Path(keys.design).stem
            return _Entry(position, node, keys, None, name, is_complete=False)
        design, name = None, Path(keys.design).stem
        with self.classes.collecting_faults():
            design_node = self.classes.node_of(keys.design)
            if isinstance(design_node.get("name"), str):
                name = " ".join(design_node["name"].split())
            design = self.classes.appraised(design_node)
        if design:
            name = str(design.design.name)
        return _Entry(position, node, keys, design, name, is_complete=not faults)

    def _roster(self, prefix: str, note: Sequence[PaidEntry]) -> Iterator[Ship | Unpriced]:
        entries = list(self._entries())
        names = name_ships([(entry.keys, entry.design_name) for entry in entries], prefix)
        ships = []
        for entry, sisters in zip(entries, names, strict=True):
            for name, table_id in sisters:
                ships.append((name, table_id, self.classes.version(entry.keys.design).reference))
        versions = iter(noted_versions(note, ships))
        for entry, sisters in zip(entries, names, strict=True):
            built: dict[ClassVersion | None, Ship | None] = {}
            for name, table_id in sisters:
                paid = next(versions)
                if paid not in built:
                    built[paid] = None
                    with self.classes.collecting_faults():
                        built[paid] = self._build_ship(entry, paid)
                ship = built[paid]
                if ship:
                    yield replace(ship, name=name, id=table_id)
                else:
                    yield Unpriced(name, table_id, entry.design_name, entry.position, paid)

    def _build_ship(self, entry: _Entry, paid: ClassVersion | None) -> Ship | None:
        """Build an entry's ship, at the version of its class that was paid for."""
        if entry.design is None:
            return None
        latest = self.classes.version(entry.keys.design)
        earlier = self.classes.as_paid_for(paid, entry.keys.design) if paid else None
        if earlier is None:
            return replace(self._unnamed_ship(entry, entry.design), version=latest)
        refit = Refit(latest, entry.design)
        return replace(self._unnamed_ship(entry, earlier), version=paid, refit=refit)

    def _unnamed_ship(self, entry: _Entry, design: Appraisal) -> Ship:
        loadout, unread = None, list[Finding]()
        if entry.keys.loadout is not None:
            loadout, unread = design.book.loadout.fit(entry.keys.loadout)
            self.faults += unread
        ship = self._default_ship(design) if loadout is None else ship_of_design(design, loadout)
        damage, faults = read_damage(entry.node.get("damage"), ship)
        is_complete = entry.is_complete and not unread
        if not (
            design.complete and is_complete
        ):  # the damage may be to something that was left out
            faults = [fault for fault in faults if fault.rule == "bad-value"]
        return replace(
            ship,
            damage=damage,
            free=entry.keys.free,
            reserve=entry.keys.reserve,
            kills=entry.keys.kills,
            notes=str(entry.keys.notes),
            own_looks=Looks(entry.keys.silhouette, entry.keys.bow, entry.keys.art),
            entry=entry.position,
            place=entry.node.place,
            findings=(*ship.findings, *faults),
            entry_read=is_complete,
        )


def _figure_paid_in(currency: str | None, game: GameInfo) -> str:
    """Return the figure that a currency counts, or an empty string for ordinary points."""
    usual = "points", "npv", game.currency
    if currency and currency not in (*usual, *game.currencies):
        advice = suggestion(currency, (game.currency, *game.currencies))
        message = f"{game.title} has no currency called {quoted(currency)}. {advice}"
        raise input_error("bad-value", message, place_of(currency))
    return str(currency) if currency in game.currencies else ""
