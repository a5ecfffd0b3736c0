"""An event's conditions on designs and fleets. No entrant's file can waive them."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from designer.files import fixes
from designer.files.tree import Map, as_list, place_in, place_of
from designer.findings import Finding, HullboxError, Place, input_error
from designer.fleet.fleet import Fleet
from designer.reading.design_comparison import differences
from designer.reading.designs import Inherited, read_design, require_complete
from designer.reading.stock import granted, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.event import ANY_CLASS
from designer.rules.game_info import GameInfo
from designer.rules.layers import Layer, Role, carried
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_words, plural, quoted
from designer.workspace.workspace import Workspace

_NAMED = 12  # stock classes, in a message
_NEAR = 2  # differences, within which a design is taken for an altered stock class
_BARRED = {  # the keys of a design that a strict event bars, each in a player's words
    "waive": 'a design to excuse itself from a rule, with "waive"',
    "list_price": 'a price of your own, in "list_price"',
    "stated": 'figures of your own, in "stated"',
}


class EventChecker:
    """Judges designs and fleets by the event whose rules they are under."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.rulebooks = workspace, workspace.rulebooks
        self._models: dict[int, Appraisal] = {}
        self._differences = cache(differences)

    def event(self, book: Rulebook) -> None:
        """Raise HullboxError if the event's own conditions name anything that is not there."""
        game, rules = book.game, book.rules
        self.grants(book)
        kinds = [str(n) for e in self.stock(book) for n in (e.design.name, e.design.type) if n]
        for name in (most.class_ for most in rules.most if most.class_ and kinds):
            if slug(name) not in (ANY_CLASS, *map(slug, kinds)):
                message = (
                    f"the stock has no class or type {quoted(name)}. {suggestion(name, kinds)}"
                )
                raise input_error("unknown-design", message, place_of(name))
        for name in (name for name in rules.editions if name not in game.shipped("edition")):
            advice = suggestion(name, game.shipped("edition"))
            message = f"{game.title} has no edition called {quoted(name)}. {advice}"
            raise input_error("unknown-edition", message, place_of(name))
        factions = {*game.shipped("faction"), *(slug(layer.name) for layer in book.layers)}
        for name in (name for name in rules.factions if name not in factions):
            advice = suggestion(name, game.shipped("faction"))
            message = f"{game.title} has no faction called {quoted(name)}. {advice}"
            raise input_error("unknown-faction", message, place_of(name))
        for key, band in (pair for most in rules.most for pair in most.bands.items()):
            if key not in game.design.model_fields:
                message = f"a {game.title} design has no {key}. Give the band in another way."
                raise input_error("unknown-key", message, band.place)

    def admit(self, game: GameInfo, node: Map) -> None:
        """Raise, at the entry's own line, if the rules that are laid over it are another game's."""
        for each in self.workspace.imposed:
            try:
                self.rulebooks.layer(game, each)
            except HullboxError as error:
                if (fault := error.findings[0]).rule != "wrong-game":
                    raise
                theirs = self.workspace.game(self.workspace.open(Path(each)).get(["game"]))
                if theirs.name == game.name:
                    message = f"this has another version of {game.title} than the event has."
                else:
                    message = f"this is for {game.title}, and the event is for {theirs.title}."
                place = place_in(node, "game")
                raise input_error(fault.rule, f"{message} Use the event's.", place) from None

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
            barred = _BARRED | {
                key: f'a figure of your own for "{key}"' for key in appraisal.game.stated_keys
            }
            keys = [key for key in barred if node.get(slug(key))]
            findings += [_barred(barred[key], place_in(node, key), name) for key in keys]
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
        is_judged = fleet.book.event_name and self.workspace.imposed
        return [*own, *self._free_ships(fleet), *(_unfit(fleet) if is_judged else ())]

    def _free_ships(self, fleet: Fleet) -> Iterator[Finding]:
        book, left = fleet.book, self.grants(fleet.book)
        given = join_words(
            (f"{count} × {model.design.name}" for model, count in left.items()), "and"
        )
        for ship in (ship for ship in fleet.ships if ship.free):
            place = Place(*ship.place, key=(*ship.place.key, "free"))
            like = (model for model in +left if not self._differences(ship.appraisal, model))
            if model := next(like, None):
                left[model] -= 1
            elif book.rules.grant:
                message = f"{ship.name} cannot be free: the event gives only {given}. Pay for it."
                yield Finding(
                    "not-allowed",
                    message,
                    place,
                    fix=fixes.remove(place, "free"),
                    subject="grant",
                )
            elif book.rules.strict:
                message = f"{ship.name} cannot be free: the event gives no ships. Pay for it."
                yield Finding("strict", message, place, fix=fixes.remove(place, "free"))

    def _unlike(self, design: Appraisal) -> str:
        """Why a design is not stock, if it is not."""
        name, stock = str(design.design.name), self.stock(design.book)
        namesakes = [each for each in stock if slug(each.design.name) == slug(name)]
        nearest = min(
            namesakes or stock, key=lambda m: len(self._differences(design, m)), default=None
        )
        if nearest and not (changes := self._differences(design, nearest)):
            return _misnamed(design, nearest) if design.rules.most else ""
        if twin := next((m for m in stock if not self._differences(design, m)), None):
            return f"this is the event's {twin.design.name}, not a {name}. Give it its own name."
        if nearest and (namesakes or len(changes) <= _NEAR):
            return (
                f"{name} differs from the event's {nearest.design.name}: it has "
                f"{join_words(changes, 'and')}. Use the stock design, unchanged."
            )
        choices = [str(each.design.name) for each in stock[:_NAMED]]
        choices += [f"one of {plural(len(stock) - _NAMED, 'other')}"] if stock[_NAMED:] else []
        return (
            f"{name} is not one of this event's stock designs. "
            f"Use {join_words(choices)}, unchanged."
        )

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


def _misnamed(design: Appraisal, model: Appraisal) -> str:
    """Where classes and types are counted, a stock ship may not pass for another."""
    own, theirs = design.design, model.design
    if (slug(own.name), slug(own.type)) == (slug(theirs.name), slug(theirs.type)):
        return ""
    kind = f' and the type "{theirs.type}"' if theirs.type else " and no type"
    return f'{own.name} is one of the event\'s classes. Give it the name "{theirs.name}"{kind}.'


def _unfit(fleet: Fleet) -> Iterator[Finding]:
    """What keeps an entry from being ready, though it breaks no condition."""
    if not (fleet.afloat or fleet.unpriced):
        message = f"{fleet.name} has {'only wrecks' if fleet.ships else 'no ships yet'}. Add some."
        yield Finding("no-ships", message, place_in(fleet.node, "name"))
    hurt = [ship for ship in fleet.ships if ship.damage.as_data()]
    if hurt and fleet.book.rules.strict:
        message = f"{hurt[0].name} has damage from an earlier battle. Repair the fleet."
        yield Finding("damaged", message, hurt[0].place, "warning")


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
            own = own or design.faction or "none"
            message = (
                f"{name} is of the {role} {own}, and the event allows only "
                f"{join_words(allowed, 'and')}. Use another class."
            )
            yield Finding(
                "not-allowed", message, place_in(design.node, role), design=name, subject=role
            )


def _barred(what: str, place: Place, design: str | None) -> Finding:
    message = f"this event does not allow {what}. Remove it."
    return Finding("strict", message, place, design=design, fix=fixes.remove(place, "it"))
