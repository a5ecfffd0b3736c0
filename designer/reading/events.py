"""An event's conditions: `strict` and `stock`. No entrant's file can waive them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from designer import games
from designer.files.disk import beside
from designer.files.spelling import listed, slug
from designer.files.tree import Map, as_list, place_in, place_of
from designer.findings import Finding, Place, unreadable
from designer.fleet.ship import Fleet
from designer.games.game import AnyAppraisal, Game
from designer.reading.designs import Setting, appraise
from designer.reading.fleets import kind_of
from designer.reading.folders import files_in
from designer.reading.shelf import Shelf
from designer.rules.stack import Layer, Rulebook

_NOT_CONTENT = {
    "format",
    "kind",
    "name",
    "type",
    "notes",
    "art",
    "budget",
    "loadout",
    "systems",
    "faction",
    "edition",
    "rules",
}


class Referee:
    def __init__(self, shelf: Shelf, imposed: Sequence[object]) -> None:
        self.shelf, self.imposed = shelf, imposed
        self._stock: dict[tuple[str, str], list[AnyAppraisal]] = {}

    def design(self, appraisal: AnyAppraisal) -> list[Finding]:
        name, node = str(appraisal.design.name), appraisal.node
        findings = []
        if appraisal.rules.strict:
            game = games.load(appraisal.design.game)
            barred = ("waive", "list_price", "stated", *game.stated_keys)
            keys = [key for key in barred if node.get(slug(key))]
            findings += [_barred(key, place_in(node, key), name) for key in keys]
            findings += self._own_rules(game, node, appraisal.book, name)
        if appraisal.rules.stock:
            stock = self._stock_of(appraisal.rules.stock, appraisal.design.game, appraisal.book)
            if _content(appraisal) not in map(_content, stock):
                choices = listed(each.design.name for each in stock[:12])
                message = (
                    f"{name} is not one of this event's stock designs. Use {choices}, unchanged."
                )
                findings.append(Finding("stock", message, place_in(node, "name"), design=name))
        return findings

    def fleet(self, fleet: Fleet) -> list[Finding]:
        if not fleet.book.rules.strict:
            return []
        free = [_barred("free", ship.place, None) for ship in fleet.ships if ship.free]
        return [*self._own_rules(games.load(fleet.game), fleet.node, fleet.book, None), *free]

    def _event(self, game: Game, book: Rulebook[Any]) -> set[Layer]:
        """The event's own files: those on the command line, or else the last to say `strict`."""
        layers = {layer for each in self.imposed for layer in self.shelf.chain(game, each)}
        strict = [layer for layer in book.layers if layer.node.get("strict")]
        return layers | set(self.shelf.chain(game, strict[-1].node) if strict else ())

    def _own_rules(
        self, game: Game, node: Map, book: Rulebook[Any], name: str | None
    ) -> Iterator[Finding]:
        event = self._event(game, book)
        for reference in as_list(node.get("rules")):
            if self.shelf.layer(game, reference) not in event:
                yield _barred("a rules file of your own", place_of(reference), name)
        if faction := node.get("faction"):
            layer = self.shelf.layer(game, faction, "faction")
            if not layer.shipped and layer not in event:
                yield _barred("a home-made faction", place_of(faction), name)

    def _stock_of(self, reference: str, game: str, book: Rulebook[Any]) -> list[AnyAppraisal]:
        folder = beside(place_of(reference), reference)
        if (str(folder), game) not in self._stock:
            if not folder.is_dir():
                message = (
                    f'the stock folder "{folder}" does not exist. '
                    "Check the path, which starts from this file."
                )
                raise unreadable("missing-file", message, place_of(reference))
            event = [layer.node for layer in book.layers if layer.node.get("stock")][-1:]
            nodes = (self.shelf.tree(path) for path in files_in(folder))
            self._stock[str(folder), game] = [
                appraise(node, Setting(game, rules=self.imposed or event), self.shelf)
                for node in nodes
                if isinstance(node, Map) and kind_of(node) == "design"
            ]
        return self._stock[str(folder), game]


def _barred(what: str, place: Place, design: str | None) -> Finding:
    return Finding("strict", f"this event does not allow {what}. Remove it.", place, design=design)


def _content(appraisal: AnyAppraisal) -> object:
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
