"""A fleet's tree as named ships, checked against its limit."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from designer import limits
from designer.files import fixes, shipped
from designer.files.shipped import SAMPLE
from designer.files.spelling import nearest, quoted, slug, suggestion
from designer.files.tree import Map, as_list, map_at, place_of, tree_at, with_keys
from designer.files.validation import attempt
from designer.findings import Finding, HullboxError, Place, unreadable
from designer.fleet.checks import fleet_findings
from designer.fleet.fleet import Fleet, Unpriced
from designer.fleet.model import FleetFile, ShipEntry
from designer.fleet.naming import default_prefix, name_ships
from designer.fleet.records import read_damage
from designer.fleet.ship import Ship, loaded
from designer.fleet.versions import ClassVersion, Note, Refit
from designer.games.game import Game
from designer.reading.designs import Inherited, game_named_in, kind_of, read_design
from designer.reading.likeness import is_same_ship
from designer.reading.refits import earlier_design, unsettled_refits, unusable_note
from designer.reading.stock import on_offer, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.layers import is_a_path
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
    version: ClassVersion  # of its class, as that now stands


class FleetReader:
    """Reads one fleet. It goes on past a bad entry, so that `faults` has all of them."""

    def __init__(self, node: Map, workspace: Workspace) -> None:
        self.node, self.workspace = node, workspace
        self.game = game_named_in(node, workspace)
        self.faults: list[Finding] = []
        self.design_files: dict[int, Map] = {}  # the trees that it used, by their identity
        self._designs: dict[int, Appraisal | None] = {}
        self._referred: dict[str, Map] = {}
        self._versions: dict[str, ClassVersion] = {}  # by reference
        self._earlier: dict[tuple[ClassVersion, Appraisal], Appraisal | None] = {}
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
        roster = list(self._roster(prefix, Note(file.paid_for if file else ())))
        designs = tuple(filter(None, (*self._designs.values(), *self._earlier.values())))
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
            fleet = replace(fleet, findings=(*fleet_findings(fleet), *unsettled_refits(fleet)))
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
        samples = shipped.samples(self.game.name)
        if self.workspace.is_file(with_suffix := Path(f"{path}.yaml")):
            if slug(reference) in samples:
                self.faults.append(_which_class(reference, place))
            return with_suffix
        if sample := shipped.sample_called(reference, self.game.name):
            return sample
        names = [str(node["name"]) for node in self.inline.values()]
        if not nearest(reference, names):
            stock = [str(node.get("name")) for node in stock_of(self._book(), self.workspace)]
            names += stock or samples
        advice = suggestion(reference, names)
        message = f"there is no design or file called {quoted(reference)}. {advice}"
        raise unreadable("unknown-design", message, place, fix=fixes.respell(reference, names))

    def lasting_reference(self, reference: str) -> str:
        """A reference in its one spelling, which goes on meaning the same class."""
        if slug(reference) in self.inline:
            return str(self.inline[slug(reference)]["name"])
        with suppress(HullboxError):
            if not self.stock_design(reference):
                path = self.path_of(reference)
                if self._is_sample(path, reference):
                    return SAMPLE + path.stem
                return self.workspace.reference(
                    path, self.workspace.folder_of(self.node.place.file)
                )
        return str(reference)

    def _is_sample(self, path: Path, reference: str) -> bool:
        """Whether it is found as a sample, and not by a path that happens to lead to one."""
        is_bare = "/" not in reference and not Path(reference).suffix
        return is_bare and path == shipped.samples(self.game.name).get(path.stem)

    def _version(self, reference: str) -> ClassVersion:
        """A class as it now stands."""
        if reference not in self._versions:
            lasting, node = self.lasting_reference(reference), None
            is_sample = lasting.startswith(SAMPLE) and slug(reference) not in self.inline
            with suppress(HullboxError):
                if slug(reference) in self.inline or not (
                    is_sample or self.stock_design(reference)
                ):
                    node = self._design_node(reference)
            self._versions[reference] = ClassVersion(lasting, node)
        return self._versions[reference]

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
            inherited = self._inherited(has_own_file=id(node) in self.design_files)
            self._designs[id(node)] = None
            with self._noting_faults():
                self._designs[id(node)] = read_design(node, self.workspace, inherited)
        return self._designs[id(node)]

    def _inherited(self, has_own_file: bool) -> Inherited:
        """A design in its own file keeps its own faction and edition."""
        if has_own_file:
            return Inherited(self.game, rules=self.rules)
        return Inherited(self.game, self.node.get("faction"), self.node.get("edition"), self.rules)

    def _as_paid_for(self, paid: ClassVersion, entry: _Entry, now: Appraisal) -> Appraisal | None:
        """A ship's class as it was paid for, if that is another ship than the class now is."""
        if paid.says_the_same_as(entry.version):
            return None
        if (paid, now) not in self._earlier:
            self._earlier[paid, now] = None
            try:
                earlier = self._earlier_design(paid, entry, now)
            except HullboxError as error:
                self.faults.append(unusable_note(paid, error))
            else:
                is_same = now.complete and is_same_ship(earlier, now)
                self._earlier[paid, now] = None if is_same else earlier
        return self._earlier[paid, now]

    def _earlier_design(self, paid: ClassVersion, entry: _Entry, now: Appraisal) -> Appraisal:
        if paid.node is None:
            sample = self._design_node(paid.reference)
            return read_design(sample, self.workspace, self._inherited(has_own_file=True))
        if paid.reference == entry.version.reference:
            looks, has_own_file = now.node, id(now.node) in self.design_files
        else:  # the ship was given another class by hand, and its old one may be gone
            has_own_file = is_a_path(paid.reference)
            file = self.workspace.beside(self.node.place, paid.reference)
            looks = map_at(Place(str(file)) if has_own_file else Place(self.node.place.file))
        return earlier_design(paid.node, looks, self.workspace, self._inherited(has_own_file))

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
            name = Path(keys.design).stem
            return _Entry(position, node, keys, None, name, False, self._version(keys.design))
        design, name = None, Path(keys.design).stem
        with self._noting_faults():
            design_node = self._design_node(keys.design)
            if isinstance(design_node.get("name"), str):
                name = " ".join(design_node["name"].split())
            design = self._appraised(design_node)
        if design:
            name = str(design.design.name)
        return _Entry(position, node, keys, design, name, not faults, self._version(keys.design))

    def _roster(self, prefix: str, note: Note) -> Iterator[Ship | Unpriced]:
        entries = list(self._entries())
        names = name_ships([(entry.keys, entry.design_name) for entry in entries], prefix)
        for entry, sisters in zip(entries, names, strict=True):
            built: dict[ClassVersion | None, Ship | None] = {}
            for name, table_id in sisters:
                paid = note.version_of(name, table_id, entry.version.reference)
                if paid not in built:
                    built[paid] = None
                    with self._noting_faults():
                        built[paid] = self._built(entry, paid)
                if ship := built[paid]:
                    yield replace(ship, name=name, id=table_id)
                else:
                    yield Unpriced(name, table_id, entry.design_name, entry.position, paid)

    def _built(self, entry: _Entry, paid: ClassVersion | None) -> Ship | None:
        """An entry's ship, of its class as that was paid for."""
        if entry.design is None:
            return None
        earlier = self._as_paid_for(paid, entry, entry.design) if paid else None
        if earlier is None:
            return replace(self._unnamed_ship(entry, entry.design), version=entry.version)
        refit = Refit(entry.version, entry.design)
        return replace(self._unnamed_ship(entry, earlier), version=paid, refit=refit)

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


def _which_class(reference: str, place: Place) -> Finding:
    message = (
        f"{quoted(reference)} is both a file beside this fleet and a sample, and the file is used. "
        f'Write "{reference}.yaml" for the file, or "{SAMPLE}{slug(reference)}" for the sample.'
    )
    fix = fixes.set_to(place, f"{reference}.yaml")
    return Finding("which-class", message, place, "warning", fix=fix)


def _figure_paid_in(currency: str | None, game: Game) -> str:
    usual = "points", "npv", game.currency
    if currency and currency not in (*usual, *game.currencies):
        advice = suggestion(currency, (game.currency, *game.currencies))
        message = f"{game.title} has no currency called {quoted(currency)}. {advice}"
        raise unreadable("bad-value", message, place_of(currency))
    return str(currency) if currency in game.currencies else ""
