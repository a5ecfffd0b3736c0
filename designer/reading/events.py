"""An event's conditions: `strict` and `stock`. No entrant's file can waive them."""

from collections import Counter
from collections.abc import Iterator

from designer.files import fixes
from designer.files.spelling import listed, slug
from designer.files.tree import Map, as_list, place_in, place_of
from designer.findings import Finding, Place
from designer.fleet.fleet import Fleet
from designer.reading.designs import Inherited, read_design, require_complete
from designer.reading.stock import stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.layers import Layer
from designer.rules.stack import Rulebook
from designer.workspace.workspace import Workspace

_NOT_CONTENT = {
    "format",
    "kind",
    "name",
    "type",
    "notes",
    "art",
    "silhouette",
    "places",
    "budget",
    "loadout",
    "systems",
    "faction",
    "edition",
    "rules",
}


class Referee:
    """Judges designs and fleets by the event whose rules they are under."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.rulebooks = workspace, workspace.rulebooks
        self._stock: dict[int, list[Appraisal]] = {}

    def design(self, appraisal: Appraisal) -> list[Finding]:
        """What the event has against a design."""
        name, node = str(appraisal.design.name), appraisal.node
        findings = []
        if appraisal.rules.strict:
            barred = ("waive", "list_price", "stated", *appraisal.game.stated_keys)
            keys = [key for key in barred if node.get(slug(key))]
            findings += [_barred(key, place_in(node, key), name) for key in keys]
            findings += self._own_rules(node, appraisal.book, name)
        if appraisal.rules.stock and appraisal.complete:
            stock = self._stock_of(appraisal.book)
            if _content(appraisal) not in map(_content, stock):
                choices = listed(each.design.name for each in stock[:12])
                message = (
                    f"{name} is not one of this event's stock designs. Use {choices}, unchanged."
                )
                findings.append(Finding("stock", message, place_in(node, "name"), design=name))
        return findings

    def fleet(self, fleet: Fleet) -> list[Finding]:
        """What the event has against a fleet, apart from its designs."""
        if not fleet.book.rules.strict:
            return []
        free = [
            _barred("free", Place(*ship.place, key=(*ship.place.key, "free")), None)
            for ship in fleet.ships
            if ship.free
        ]
        return [*self._own_rules(fleet.node, fleet.book, None), *free]

    def _event(self, book: Rulebook) -> set[Layer]:
        """The event's own files: those laid over the workspace, and the last to say `strict`."""
        strict = [layer.node for layer in book.layers if layer.node.get("strict")]
        tops = [*self.workspace.imposed, *strict[-1:]]
        return {layer for top in tops for layer in self.rulebooks.chain(book.game, top)}

    def _own_rules(self, node: Map, book: Rulebook, name: str | None) -> Iterator[Finding]:
        event = self._event(book)
        for reference in as_list(node.get("rules")):
            if self.rulebooks.layer(book.game, reference) not in event:
                yield _barred("a rules file of your own", place_of(reference), name)
        if faction := node.get("faction"):
            layer = self.rulebooks.layer(book.game, faction, "faction")
            if not layer.shipped and layer not in event:
                yield _barred("a home-made faction", place_of(faction), name)

    def _stock_of(self, book: Rulebook) -> list[Appraisal]:
        workspace, nodes = self.workspace, stock_of(book, self.workspace)
        if id(nodes) not in self._stock:
            event = [layer.node for layer in book.layers if layer.node.get("stock")][-1:]
            inherited = Inherited(book.game, rules=() if workspace.imposed else event)
            designs = (read_design(node, workspace, inherited) for node in nodes)
            self._stock[id(nodes)] = list(map(require_complete, designs))
        return self._stock[id(nodes)]


def _barred(what: str, place: Place, design: str | None) -> Finding:
    message = f"this event does not allow {what}. Remove it."
    return Finding("strict", message, place, design=design, fix=fixes.remove(place, "it"))


def _content(appraisal: Appraisal) -> object:
    """What a design is, apart from what it is called and how its file is laid out."""
    keys = {
        key: value for key, value in appraisal.design.__dict__.items() if key not in _NOT_CONTENT
    }
    systems = Counter(
        (system.spec.kind, *system.spec.scope.items()) for system in appraisal.systems
    )
    survey = appraisal.survey
    keys.pop("hull", None)  # a grade and its number of boxes are one hull; the track tells
    return (
        keys,
        systems,
        appraisal.faction,
        appraisal.cost,
        survey.figures,
        survey.tracks,
        survey.chart,
    )
