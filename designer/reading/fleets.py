"""A fleet's tree as named ships, checked against its limit."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from designer import limits
from designer.files import fixes, shipped
from designer.files.spelling import nearest, quoted, slug, suggestion
from designer.files.tree import Map, as_list, place_of, tree_at, with_keys
from designer.files.validation import attempt
from designer.findings import Finding, HullboxError, unreadable
from designer.fleet.checks import fleet_findings
from designer.fleet.fleet import Fleet, Unpriced
from designer.fleet.model import FleetFile, ShipEntry
from designer.fleet.naming import default_prefix, name_ships
from designer.fleet.records import read_damage
from designer.fleet.ship import Ship, loaded
from designer.games.game import Game
from designer.reading.designs import Inherited, game_named_in, kind_of, read_design
from designer.reading.stock import on_offer, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.stack import Rulebook
from designer.workspace.workspace import Workspace


class _Entry(NamedTuple):
    """One line of `ships`, with its design if that could be priced."""

    position: int
    node: Map
    keys: ShipEntry
    design: Appraisal | None
    design_name: str
    whole: bool  # every key could be read


class FleetReader:
    """Reads one fleet. It goes on past a bad entry, so that `faults` has all of them."""

    def __init__(self, node: Map, workspace: Workspace) -> None:
        self.node, self.workspace = node, workspace
        self.game = game_named_in(node, workspace)
        self.faults: list[Finding] = []
        self.design_files: dict[int, Map] = {}  # the trees that it used, by their identity
        self._designs: dict[int, Appraisal | None] = {}
        self._referred: dict[str, Map] = {}
        self._as_designed = cache(loaded)  # sisters with the usual loadout share its pricing
        self.rules = as_list(node.get("rules"))
        if own := {key: node[key] for key in self.game.fleet_keys if node.get(key)}:
            self.rules.append(
                tree_at({"name": node.get("name"), "kind": "rules", **own}, node.place)
            )
        if event := self._event():
            self.rules.append(event)
        self.inline = self._inline_designs()

    def _event(self) -> str | None:
        """The fleet's own event, unless an organiser has given one or its file is not here."""
        event, workspace = self.node.get("event"), self.workspace
        if not isinstance(event, str) or workspace.imposed:
            return None
        if workspace.is_file(workspace.beside(place_of(event), event)):
            return event
        message = (
            f"the event {quoted(event)} is not here, so the fleet is not held to its conditions."
        )
        self.faults.append(Finding("no-event", message, place_of(event), "note"))
        return None

    def fleet(self) -> Fleet:
        """The fleet, as far as it can be read. Raises if its own keys or rules cannot be."""
        node, book = self.node, None
        own = {**dict.fromkeys(self.game.fleet_keys), "game": self.game.name}
        file, faults = attempt(FleetFile, with_keys(node, own))
        self.faults += faults
        with self._noting_faults():
            book = self._book()
        for design in self.inline.values():
            self._appraised(design)
        prefix = str(file.prefix or default_prefix(file.name)) if file else ""
        roster = list(self._roster(prefix))
        designs = tuple(filter(None, self._designs.values()))
        if file is None or book is None:
            unread = (f for design in designs if not design.complete for f in design.findings)
            raise HullboxError([*self.faults, *unread])
        paid_in = self._paid_in(file, book)
        fleet = Fleet(
            name=str(file.name),
            node=node,
            book=book,
            ships=tuple(
                replace(each, paid_in=paid_in) if paid_in else each
                for each in roster
                if isinstance(each, Ship)
            ),
            unpriced=tuple(each for each in roster if isinstance(each, Unpriced)),
            designs=designs,
            limit=book.rules.limits[0] if len(book.rules.limits) == 1 else file.limit,
            paid_in=paid_in,
            player=str(file.player),
            side=str(file.side),
            prefix=prefix,
            colour=file.colour,
            notes=str(file.notes),
            funds=file.funds,
            log=file.log,
        )
        with self._noting_faults():
            fleet = replace(fleet, findings=tuple(fleet_findings(fleet)))
        return fleet

    def _paid_in(self, file: FleetFile, book: Rulebook) -> str:
        """An event that sets the limit sets its currency too, even by saying nothing."""
        own, rules = _figure_paid_in(file.currency, self.game), book.rules
        if not (rules.currency or rules.limits or rules.strict):
            return own
        theirs = _figure_paid_in(rules.currency, self.game)
        if file.currency and own != theirs:
            name = self.game.currencies.get(theirs, self.game.currency)
            message = f"the event counts in {name}, and so this fleet is counted in that too."
            self.faults.append(Finding("currency", message, place_of(file.currency), "warning"))
        return theirs

    def design(self, reference: str) -> Appraisal | None:
        """The design that a ship would have, or None if `faults` now says why it has no price."""
        return self._appraised(self._design_node(reference))

    def held(self, node: Map) -> Appraisal | None:
        """What a design would be among the fleet's own, or None if `faults` now says why not."""
        return self._appraised(node)

    def stock_design(self, reference: str) -> Map | None:
        """The event's stock or granted class that a reference names, unless it names a file."""
        beside = self.workspace.beside(place_of(reference, self.node.place), reference)
        if any(map(self.workspace.is_file, (beside, Path(f"{beside}.yaml")))):
            return None
        offered = on_offer(self._book(), self.workspace)
        return next((node for node in offered if slug(str(node["name"])) == slug(reference)), None)

    def _book(self) -> Rulebook:
        faction, edition = self.node.get("faction"), self.node.get("edition")
        return self.workspace.rulebooks.book(self.game, faction, edition, self.rules)

    def path_of(self, reference: str) -> Path:
        """The file that a reference stands for: a path from the fleet's file, else a sample."""
        place = place_of(reference, self.node.place)
        path = self.workspace.beside(place, reference)
        is_path = path.suffix.lower() in (".yaml", ".yml", ".json") or "/" in reference
        if is_path or self.workspace.is_file(path):
            return path
        if self.workspace.is_file(with_suffix := Path(f"{path}.yaml")):
            return with_suffix
        samples = shipped.samples(self.game.name)
        if slug(reference) in samples:
            return samples[slug(reference)]
        names = [str(node["name"]) for node in self.inline.values()]
        if not nearest(reference, names):
            stock = [str(node.get("name")) for node in stock_of(self._book(), self.workspace)]
            names += stock or samples
        advice = suggestion(reference, names)
        message = f"there is no design or file called {quoted(reference)}. {advice}"
        raise unreadable("unknown-design", message, place, fix=fixes.respell(reference, names))

    def _design_node(self, reference: str) -> Map:
        if slug(reference) in self.inline:
            return self.inline[slug(reference)]
        if reference in self._referred:
            return self._referred[reference]
        place = place_of(reference, self.node.place)
        node = self.stock_design(reference) or self.workspace.tree(self.path_of(reference), place)
        if not isinstance(node, Map) or kind_of(node) != "design":
            message = f"{quoted(reference)} is not a design. Name a file that describes one ship."
            raise unreadable("not-a-design", message, place)
        self.design_files[id(node)] = self._referred[reference] = node
        return node

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        try:
            yield
        except HullboxError as error:
            self.faults += error.findings

    def _refuse(self, rule: str, message: str, node: object) -> None:
        self.faults += unreadable(rule, message, place_of(node, self.node.place)).findings

    def _inline_designs(self) -> dict[str, Map]:
        designs: dict[str, Map] = {}
        for node in as_list(self.node.get("designs")):
            if not isinstance(node, Map) or not isinstance(node.get("name"), str):
                message = "a design here needs its keys written out, with a name."
                self._refuse("bad-value", f"{message} Files go under ships.", node)
            elif designs.setdefault(slug(node["name"]), node) is not node:
                message = f"two designs are called {quoted(node['name'])}. Rename one."
                self._refuse("duplicate-design", message, node)
        return designs

    def _appraised(self, node: Map) -> Appraisal | None:
        if id(node) not in self._designs:
            inherited = Inherited(self.game, rules=self.rules)
            if id(node) not in self.design_files:  # a design in its own file keeps its own
                faction, edition = self.node.get("faction"), self.node.get("edition")
                inherited = replace(inherited, faction=faction, edition=edition)
            self._designs[id(node)] = None
            with self._noting_faults():
                self._designs[id(node)] = read_design(node, self.workspace, inherited)
        return self._designs[id(node)]

    def _entries(self) -> Iterator[_Entry]:
        total, listed = 0, self.node.get("ships")
        for position, item in enumerate(listed if isinstance(listed, list) else [listed]):
            if item is None:
                continue
            node = item if isinstance(item, Map) else tree_at({"design": item}, item.place)
            entry = self._entry(position, node)
            if (total := total + entry.keys.count) > limits.SHIPS:
                message = f"a fleet may have {limits.SHIPS:,} ships at most. Split it."
                self._refuse("too-large", message, node)
                return
            yield entry

    def _entry(self, position: int, node: Map) -> _Entry:
        keys, faults = attempt(ShipEntry, node)
        self.faults += faults
        if keys is None:
            texts = {k: node[k] for k in ("design", "name", "id") if isinstance(node.get(k), str)}
            keys = ShipEntry.model_construct(**{"design": "Ship", **texts})
            return _Entry(position, node, keys, None, Path(keys.design).stem, whole=False)
        design, name = None, Path(keys.design).stem
        with self._noting_faults():
            design_node = self._design_node(keys.design)
            if isinstance(design_node.get("name"), str):
                name = " ".join(design_node["name"].split())
            design = self._appraised(design_node)
        return _Entry(
            position, node, keys, design, str(design.design.name) if design else name, not faults
        )

    def _roster(self, prefix: str) -> Iterator[Ship | Unpriced]:
        entries = list(self._entries())
        names = name_ships([(entry.keys, entry.design_name) for entry in entries], prefix)
        for entry, sisters in zip(entries, names, strict=True):
            ship = None
            with self._noting_faults():
                ship = entry.design and self._unnamed_ship(entry, entry.design)
            for name, table_id in sisters:
                if ship:
                    yield replace(ship, name=name, id=table_id)
                else:
                    yield Unpriced(name, table_id, entry.design_name, entry.position)

    def _unnamed_ship(self, entry: _Entry, design: Appraisal) -> Ship:
        loadout, unread = None, list[Finding]()
        if entry.keys.loadout is not None:
            loadout, unread = design.book.loadout.fit(entry.keys.loadout)
            self.faults += unread
        ship = self._as_designed(design) if loadout is None else loaded(design, loadout)
        damage, faults = read_damage(entry.node.get("damage"), ship)
        whole = entry.whole and not unread
        if not (design.complete and whole):  # the damage may be to something that was left out
            faults = [fault for fault in faults if fault.rule == "bad-value"]
        return replace(
            ship,
            damage=damage,
            free=entry.keys.free,
            notes=str(entry.keys.notes),
            entry=entry.position,
            place=entry.node.place,
            findings=(*ship.findings, *faults),
            entry_read=whole,
        )


def _figure_paid_in(currency: str | None, game: Game) -> str:
    usual = "points", "npv", game.currency
    if currency and currency not in (*usual, *game.currencies):
        advice = suggestion(currency, (game.currency, *game.currencies))
        message = f"{game.title} has no currency called {quoted(currency)}. {advice}"
        raise unreadable("bad-value", message, place_of(currency))
    return str(currency) if currency in game.currencies else ""
