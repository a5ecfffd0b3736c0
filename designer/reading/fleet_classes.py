"""Resolves a fleet's references to classes, and appraises each under the fleet's rules."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from designer.files import fixes, shipped
from designer.files.shipped import SAMPLE
from designer.files.tree import Map, as_list, map_at, place_of, tree_at, with_keys
from designer.findings import Finding, HullboxError, Place, input_error
from designer.fleet.versions import ClassVersion
from designer.reading.design_comparison import is_same_ship
from designer.reading.designs import Inherited, game_named_in, kind_of, read_design
from designer.reading.refits import earlier_design, unusable_note
from designer.reading.stock import offered_designs, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.layers import is_a_path
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import nearest, suggestion
from designer.text.words import quoted
from designer.workspace.workspace import Workspace


class FleetClasses:
    """The classes of one fleet.

    A reference is looked up as an inline design, a file, an event's class, and then a sample.
    A bad design does not stop the reading, so that `faults` collects every error.
    """

    def __init__(self, node: Map, workspace: Workspace) -> None:
        self.node, self.workspace = node, workspace
        self.game = game_named_in(node, workspace)
        self.faults: list[Finding] = []
        self.design_files: dict[int, Map] = {}  # the trees from outside the fleet's file, by id()
        self._designs: dict[int, Appraisal | None] = {}
        self._nodes: dict[str, Map] = {}
        self._versions: dict[str, ClassVersion] = {}  # by reference
        self._earlier: dict[tuple[ClassVersion, ClassVersion], Appraisal | None] = {}
        self.rules = as_list(node.get("rules"))
        definitions = {key: node[key] for key in self.game.fleet_keys if node.get(key)}
        if definitions:
            layer = {"name": node.get("name"), "kind": "rules", **definitions}
            self.rules.append(tree_at(layer, node.place))
        event = self._event()
        if event:
            self.rules.append(event)
        self.inline = self._inline_designs()

    def book(self) -> Rulebook:
        """Return the rules of the fleet as a whole."""
        faction, edition = self.node.get("faction"), self.node.get("edition")
        return self.workspace.rulebooks.book(self.game, faction, edition, self.rules)

    def designs(self) -> tuple[Appraisal, ...]:
        """Return every design that has been appraised so far."""
        return tuple(filter(None, (*self._designs.values(), *self._earlier.values())))

    def design(self, reference: str) -> Appraisal | None:
        """Return the design that a reference names, or None if it cannot be priced."""
        return self.appraised(self.node_of(reference))

    def appraised(self, node: Map) -> Appraisal | None:
        """Appraise a tree under the fleet's rules. On failure, add to `faults` and return None."""
        if id(node) not in self._designs:
            inherited = self._inherited(has_own_file=id(node) in self.design_files)
            self._designs[id(node)] = None
            with self.collecting_faults():
                self._designs[id(node)] = read_design(node, self.workspace, inherited)
        return self._designs[id(node)]

    def node_of(self, reference: str) -> Map:
        """Return the tree of the design that a reference names."""
        if slug(reference) in self.inline:
            return self.inline[slug(reference)]
        if reference in self._nodes:
            return self._nodes[reference]
        place = place_of(reference, self.node.place)
        node = self.stock_design(reference) or self.workspace.tree(self.path_of(reference), place)
        if not isinstance(node, Map) or kind_of(node) != "design":
            message = f"{quoted(reference)} is not a design. Name a file that describes one ship."
            raise input_error("not-a-design", message, place)
        self.design_files[id(node)] = self._nodes[reference] = node
        return node

    def stock_design(self, reference: str) -> Map | None:
        """Return the stock or granted class that a reference names, unless it names a file."""
        beside = self.workspace.beside(place_of(reference, self.node.place), reference)
        if any(map(self.workspace.is_file, (beside, Path(f"{beside}.yaml")))):
            return None
        for node in offered_designs(self.book(), self.workspace):
            if slug(str(node["name"])) == slug(reference):
                return node
        return None

    def path_of(self, reference: str) -> Path:
        """Return the file that a reference names: one beside the fleet, or else a sample."""
        place = place_of(reference, self.node.place)
        path = self.workspace.beside(place, reference)
        if is_a_path(reference) or self.workspace.is_file(path):
            return path
        sample = shipped.sample_called(reference, self.game.name)
        with_suffix = Path(f"{path}.yaml")
        if self.workspace.is_file(with_suffix):
            if sample:
                self.faults.append(_ambiguous_class_warning(reference, place))
            return with_suffix
        if sample:
            return sample
        names = [str(node["name"]) for node in self.inline.values()]
        if not nearest(reference, names):
            stock = [str(node.get("name")) for node in stock_of(self.book(), self.workspace)]
            names += stock or shipped.samples(self.game.name)
        advice = suggestion(reference, names)
        message = f"there is no design or file called {quoted(reference)}. {advice}"
        raise input_error("unknown-design", message, place, fix=fixes.respell(reference, names))

    def version(self, reference: str) -> ClassVersion:
        """Return a class's current version, under a canonical reference."""
        if reference not in self._versions:
            self._versions[reference] = ClassVersion(str(reference))
            with suppress(HullboxError):  # `design` reports it
                self._versions[reference] = self._version(reference)
        return self._versions[reference]

    def _version(self, reference: str) -> ClassVersion:
        node = self.node_of(reference)
        if slug(reference) in self.inline:
            return ClassVersion(str(node["name"]), self._with_definitions(node))
        if self.stock_design(reference):
            return ClassVersion(str(reference))
        path = self.path_of(reference)
        if path == shipped.sample_called(reference, self.game.name):
            return ClassVersion(SAMPLE + path.stem)
        folder = self.workspace.folder_of(self.node.place.file)
        return ClassVersion(self.workspace.reference(path, folder), self._with_definitions(node))

    def _with_definitions(self, node: Map) -> Map:
        """Return a design's tree with the weapons that the fleet defines for it written in."""
        has_definitions = any(map(self.node.get, self.game.fleet_keys))
        design = self.appraised(node) if has_definitions else None
        if design is None or not design.complete:
            return node
        return with_keys(node, self.game.spelt_out(design))

    def as_paid_for(self, paid: ClassVersion, reference: str) -> Appraisal | None:
        """Return the design as it was paid for, or None if the class is still the same ship."""
        latest, current = self.version(reference), self.design(reference)
        if current is None or paid.says_the_same_as(latest):
            return None
        if (paid, latest) not in self._earlier:
            try:
                earlier = self._earlier_design(paid, reference)
            except HullboxError as error:
                raise unusable_note(paid, error) from None
            is_same = current.complete and is_same_ship(earlier, current)
            self._earlier[paid, latest] = None if is_same else earlier
        return self._earlier[paid, latest]

    def _earlier_design(self, paid: ClassVersion, reference: str) -> Appraisal:
        if paid.node is None:
            sample = self.node_of(paid.reference)
            return read_design(sample, self.workspace, self._inherited(has_own_file=True))
        if paid.reference == self.version(reference).reference:
            looks = self.node_of(reference)
            has_own_file = id(looks) in self.design_files
        else:  # the ship was given another class by hand, and its old one may be gone
            has_own_file = is_a_path(paid.reference)
            file = self.workspace.beside(self.node.place, paid.reference)
            looks = map_at(Place(str(file)) if has_own_file else Place(self.node.place.file))
        return earlier_design(paid.node, looks, self.workspace, self._inherited(has_own_file))

    @contextmanager
    def collecting_faults(self) -> Iterator[None]:
        """Catch a HullboxError, and add its findings to `faults`."""
        try:
            yield
        except HullboxError as error:
            self.faults += error.findings

    def refuse(self, rule: str, message: str, node: object) -> None:
        """Add a fault for a part of the fleet's file that cannot be understood."""
        self.faults += input_error(rule, message, place_of(node, self.node.place)).findings

    def _inherited(self, has_own_file: bool) -> Inherited:
        """Return what a design inherits. One in its own file keeps its own faction and edition."""
        if has_own_file:
            return Inherited(self.game, rules=self.rules)
        return Inherited(self.game, self.node.get("faction"), self.node.get("edition"), self.rules)

    def _event(self) -> str | None:
        """Return the fleet's `event`, unless other rules are imposed or its file is missing."""
        event, workspace = self.node.get("event"), self.workspace
        if not isinstance(event, str) or workspace.extra_rules:
            return None
        if workspace.is_file(workspace.beside(place_of(event), event)):
            return event
        message = (
            f"the event {quoted(event)} is not here, so the fleet is not held to its conditions."
        )
        self.faults.append(Finding("no-event", message, place_of(event), "note"))
        return None

    def _inline_designs(self) -> dict[str, Map]:
        designs: dict[str, Map] = {}
        for node in as_list(self.node.get("designs")):
            if not isinstance(node, Map) or not isinstance(node.get("name"), str):
                message = "a design here needs its keys written out, with a name."
                self.refuse("bad-value", f"{message} Files go under ships.", node)
            elif designs.setdefault(slug(node["name"]), node) is not node:
                message = f"two designs are called {quoted(node['name'])}. Rename one."
                self.refuse("duplicate-design", message, node)
        return designs


def _ambiguous_class_warning(reference: str, place: Place) -> Finding:
    message = (
        f"{quoted(reference)} is both a file beside this fleet and a sample, and the file is used. "
        f'Write "{reference}.yaml" for the file, or "{SAMPLE}{slug(reference)}" for the sample.'
    )
    fix = fixes.set_to(place, f"{reference}.yaml")
    return Finding("which-class", message, place, "warning", fix=fix)
