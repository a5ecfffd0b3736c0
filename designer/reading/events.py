"""An event's conditions on designs and fleets. No entrant's file can waive them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from designer.files import fixes
from designer.files.spelling import listed, plural, quoted, slug, suggestion
from designer.files.tree import Map, as_list, place_in, place_of
from designer.findings import Finding, Place, unreadable
from designer.fleet.fleet import Fleet
from designer.reading.designs import Inherited, read_design, require_complete
from designer.reading.likeness import differences
from designer.reading.stock import granted, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.layers import Layer, Role, carried
from designer.rules.stack import Rulebook
from designer.workspace.workspace import Workspace

_NAMED = 12  # stock classes, in a message
_NEAR = 2  # differences, within which a design is taken for an altered stock class


class Referee:
    """Judges designs and fleets by the event whose rules they are under."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.rulebooks = workspace, workspace.rulebooks
        self._models: dict[int, Appraisal] = {}
        self._differences = cache(differences)

    def event(self, book: Rulebook) -> None:
        """Raise HullboxError if the event's own conditions name anything that is not there."""
        game, rules = book.game, book.rules
        self.stock(book)
        self.grants(book)
        for name in (name for name in rules.editions if name not in game.shipped("edition")):
            advice = suggestion(name, game.shipped("edition"))
            message = f"{game.title} has no edition called {quoted(name)}. {advice}"
            raise unreadable("unknown-edition", message, place_of(name))
        factions = {*game.shipped("faction"), *(slug(layer.name) for layer in book.layers)}
        for name in (name for name in rules.factions if name not in factions):
            advice = suggestion(name, game.shipped("faction"))
            message = f"{game.title} has no faction called {quoted(name)}. {advice}"
            raise unreadable("unknown-faction", message, place_of(name))
        for key, band in (pair for most in rules.most for pair in most.bands.items()):
            if key not in game.design.model_fields:
                message = f"a {game.title} design has no {key}. Give the band in another way."
                raise unreadable("unknown-key", message, band.place)

    def stock(self, book: Rulebook) -> list[Appraisal]:
        """The only classes that the event allows, with those that it grants; or none, for any."""
        models = [self._model(node, book) for node in stock_of(book, self.workspace)]
        return list(dict.fromkeys((*models, *self.grants(book)))) if models else []

    def grants(self, book: Rulebook) -> Counter[Appraisal]:
        """The ships that each fleet may have for nothing."""
        given = Counter[Appraisal]()
        for grant in book.rules.grant:
            given[self._model(granted(grant, book, self.workspace), book)] += grant.count
        return given

    def design(self, appraisal: Appraisal) -> list[Finding]:
        """What the event has against a design."""
        name, node = str(appraisal.design.name), appraisal.node
        self.event(appraisal.book)
        findings = list(_outsiders(appraisal))
        if appraisal.rules.strict and not self.is_stock(appraisal):
            barred = ("waive", "list_price", "stated", *appraisal.game.stated_keys)
            keys = [key for key in barred if node.get(slug(key))]
            findings += [_barred(key, place_in(node, key), name) for key in keys]
            findings += self._own_rules(node, appraisal.book, name)
        if appraisal.rules.stock and appraisal.complete and (fault := self._unlike(appraisal)):
            findings.append(Finding("stock", fault, place_in(node, "name"), design=name))
        return findings

    def is_stock(self, design: Appraisal) -> bool:
        """Whether it is just as the event gives it, so that any quirks are the organiser's."""
        models = self.stock(design.book) if design.complete else ()
        return any(not self._differences(design, model) for model in models)

    def fleet(self, fleet: Fleet) -> list[Finding]:
        """What the event has against a fleet, apart from its designs."""
        self.event(fleet.book)
        own = self._own_rules(fleet.node, fleet.book, None) if fleet.book.rules.strict else ()
        return [*own, *self._free_ships(fleet)]

    def _free_ships(self, fleet: Fleet) -> Iterator[Finding]:
        book, left = fleet.book, self.grants(fleet.book)
        given = listed((f"{count} × {model.design.name}" for model, count in left.items()), "and")
        for ship in (ship for ship in fleet.ships if ship.free):
            place = Place(*ship.place, key=(*ship.place.key, "free"))
            like = (model for model in +left if not self._differences(ship.appraisal, model))
            if model := next(like, None):
                left[model] -= 1
            elif book.rules.grant:
                message = f"{ship.name} cannot be free: the event gives only {given}. Pay for it."
                yield Finding("not-allowed", message, place, fix=fixes.remove(place, "free"))
            elif book.rules.strict:
                yield _barred("free", place, None)

    def _unlike(self, design: Appraisal) -> str:
        """Why a design is not stock, if it is not."""
        name, stock = str(design.design.name), self.stock(design.book)
        namesakes = [each for each in stock if slug(each.design.name) == slug(name)]
        nearest = min(
            namesakes or stock, key=lambda m: len(self._differences(design, m)), default=None
        )
        if nearest and not (changes := self._differences(design, nearest)):
            return ""
        if twin := next((m for m in stock if not self._differences(design, m)), None):
            return f"this is the event's {twin.design.name}, not a {name}. Give it its own name."
        if nearest and (namesakes or len(changes) <= _NEAR):
            return (
                f"{name} differs from the event's {nearest.design.name}: it has "
                f"{listed(changes, 'and')}. Use the stock design, unchanged."
            )
        choices = [str(each.design.name) for each in stock[:_NAMED]]
        choices += [f"one of {plural(len(stock) - _NAMED, 'other')}"] if stock[_NAMED:] else []
        return f"{name} is not one of this event's stock designs. Use {listed(choices)}, unchanged."

    def _layers(self, book: Rulebook) -> set[Layer]:
        """The event's own files: those laid over the workspace, and the last to say `strict`."""
        strict = [layer.node for layer in book.layers if layer.node.get("strict")]
        tops = [*self.workspace.imposed, *strict[-1:]]
        return {layer for top in tops for layer in self.rulebooks.chain(book.game, top)}

    def _own_rules(self, node: Map, book: Rulebook, name: str | None) -> Iterator[Finding]:
        """A copy of the event's own rules, as an exported fleet has, is not the entrant's."""
        event = list(map(carried, self._layers(book)))
        for reference in as_list(node.get("rules")):
            if carried(self.rulebooks.layer(book.game, reference)) not in event:
                yield _barred("a rules file of your own", place_of(reference), name)
        if faction := node.get("faction"):
            layer = self.rulebooks.layer(book.game, faction, "faction")
            if not layer.shipped and carried(layer) not in event:
                yield _barred("a home-made faction", place_of(faction), name)

    def _model(self, node: Map, book: Rulebook) -> Appraisal:
        if id(node) not in self._models:
            own = [each.node for each in book.layers if each.node.keys() & {"stock", "grant"}][-1:]
            inherited = Inherited(book.game, rules=() if self.workspace.imposed else own)
            self._models[id(node)] = require_complete(read_design(node, self.workspace, inherited))
        return self._models[id(node)]


def _outsiders(design: Appraisal) -> Iterator[Finding]:
    """An edition or a faction that the event does not allow."""
    name = str(design.design.name)
    lists: dict[Role, tuple[str, ...]] = {
        "edition": design.rules.editions,
        "faction": design.rules.factions,
    }
    for role, allowed in lists.items():
        own = design.book.shipped_as(role)
        names = {own, slug(design.faction)} if role == "faction" else {own}
        if allowed and names.isdisjoint(allowed):
            message = (
                f"{name} is of the {role} {own}, and the event allows only "
                f"{listed(allowed, 'and')}. Use another class."
            )
            yield Finding("not-allowed", message, place_in(design.node, role), design=name)


def _barred(what: str, place: Place, design: str | None) -> Finding:
    message = f"this event does not allow {what}. Remove it."
    return Finding("strict", message, place, design=design, fix=fixes.remove(place, "it"))
