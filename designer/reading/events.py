"""Checks designs and fleets against an event's conditions, which no entrant's file can waive."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from designer.files import fixes
from designer.files.tree import Map, as_list, place_in, place_of
from designer.findings import Finding, HullboxError, Place, as_warnings, input_error
from designer.fleet.fleet import Fleet
from designer.reading.design_comparison import differences
from designer.reading.designs import Inherited, read_design, require_complete
from designer.reading.stock import granted_design, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.event import ANY_CLASS
from designer.rules.game_info import GameInfo
from designer.rules.layers import Layer, Role, embeddable_rules
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_words, plural, quoted
from designer.workspace.workspace import Workspace

_MAX_CLASSES_LISTED = 12
_MAX_DIFFERENCES = 2  # with no more than this, a design is reported as an altered stock class
_FORBIDDEN_KEYS = {  # the design keys that a strict event forbids, and how a message describes each
    "waive": 'a design to excuse itself from a rule, with "waive"',
    "list_price": 'a price of your own, in "list_price"',
    "stated": 'figures of your own, in "stated"',
}


class EventChecker:
    """Checks designs and fleets against the event whose rules they are under."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.rulebooks = workspace, workspace.rulebooks
        self._appraisals: dict[int, Appraisal] = {}
        self._differences = cache(differences)

    def validate_event(self, book: Rulebook) -> None:
        """Raise HullboxError if the event's own conditions name anything that does not exist."""
        game, rules = book.game, book.rules
        self.grants(book)  # raises if a granted design cannot be read
        self._require_known_classes(book)
        for name in rules.editions:
            if name not in game.shipped("edition"):
                raise _unknown_layer("unknown-edition", game, "edition", name)
        factions = {*game.shipped("faction"), *(slug(layer.name) for layer in book.layers)}
        for name in rules.factions:
            if name not in factions:
                raise _unknown_layer("unknown-faction", game, "faction", name)
        for cap in rules.most:
            for key, band in cap.bands.items():
                if key not in game.design.model_fields:
                    message = f"a {game.title} design has no {key}. Give the band in another way."
                    raise input_error("unknown-key", message, band.place)

    def _require_known_classes(self, book: Rulebook) -> None:
        """Raise if `most` caps a class or type that is not in the event's stock."""
        known: list[str] = []
        for model in self.stock(book):
            known += [str(name) for name in (model.design.name, model.design.type) if name]
        for cap in book.rules.most:
            name = cap.class_
            if name and known and slug(name) not in (ANY_CLASS, *map(slug, known)):
                advice = suggestion(name, known)
                message = f"the stock has no class or type {quoted(name)}. {advice}"
                raise input_error("unknown-design", message, place_of(name))

    def require_same_game(self, game: GameInfo, node: Map) -> None:
        """Raise, at the entry's own `game` line, if the imposed rules are for another game."""
        for rules_file in self.workspace.extra_rules:
            try:
                self.rulebooks.layer(game, rules_file)
            except HullboxError as error:
                fault = error.findings[0]
                if fault.rule != "wrong-game":
                    raise
                event_game = self.workspace.game(
                    self.workspace.open(Path(rules_file)).get(["game"])
                )
                if event_game.name == game.name:
                    message = f"this has another version of {game.title} than the event has."
                else:
                    message = f"this is for {game.title}, and the event is for {event_game.title}."
                place = place_in(node, "game")
                raise input_error(fault.rule, f"{message} Use the event's.", place) from None

    def stock(self, book: Rulebook) -> list[Appraisal]:
        """Return the classes that the event stocks or grants, or an empty list if it allows any."""
        models = [self._appraise(node, book) for node in stock_of(book, self.workspace)]
        return list(dict.fromkeys((*models, *self.grants(book)))) if models else []

    def grants(self, book: Rulebook) -> Counter[Appraisal]:
        """Return how many ships of each class a fleet may have for free."""
        given = Counter[Appraisal]()
        for grant in book.rules.grant:
            given[self._appraise(granted_design(grant, book, self.workspace), book)] += grant.count
        return given

    def check_design(self, appraisal: Appraisal) -> list[Finding]:
        """Return the ways in which a design breaks the event's conditions."""
        name, node = str(appraisal.design.name), appraisal.node
        self.validate_event(appraisal.book)
        findings = list(_edition_and_faction_faults(appraisal))
        if appraisal.rules.strict and not self.is_stock(appraisal):
            stated = {
                key: f'a figure of your own for "{key}"' for key in appraisal.game.stated_keys
            }
            for key, description in (_FORBIDDEN_KEYS | stated).items():
                if node.get(slug(key)):
                    findings.append(_forbidden(description, place_in(node, key), name))
            findings += self._custom_rules_faults(node, appraisal.book, name)
        if appraisal.rules.stock and appraisal.complete:
            reason = self._why_not_stock(appraisal)
            if reason:
                findings.append(Finding("stock", reason, place_in(node, "name"), design=name))
        return findings

    def is_stock(self, design: Appraisal) -> bool:
        """Return whether a design is exactly one of the event's stock classes."""
        return design.complete and self._match(design, self.stock(design.book)) is not None

    def check_fleet(self, fleet: Fleet) -> list[Finding]:
        """Return the ways in which a fleet breaks the event's conditions, its designs aside."""
        self.validate_event(fleet.book)
        findings: list[Finding] = []
        if fleet.book.rules.strict:
            findings += self._custom_rules_faults(fleet.node, fleet.book, None)
        findings += self._free_ship_faults(fleet)
        if fleet.book.event_name and self.workspace.extra_rules:
            findings += _readiness_faults(fleet)
        return findings

    def _match(self, design: Appraisal, models: Iterable[Appraisal]) -> Appraisal | None:
        """Return the first of the models that does not differ from the design."""
        for model in models:
            if not self._differences(design, model):
                return model
        return None

    def _free_ship_faults(self, fleet: Fleet) -> Iterator[Finding]:
        book, unclaimed = fleet.book, self.grants(fleet.book)
        given = join_words(
            (f"{count} × {model.design.name}" for model, count in unclaimed.items()), "and"
        )
        for ship in fleet.ships_not_in_reserve:
            if not ship.free:
                continue
            place = Place(*ship.place, key=(*ship.place.key, "free"))
            model = self._match(
                ship.appraisal, [model for model in unclaimed if unclaimed[model] > 0]
            )
            if model:
                unclaimed[model] -= 1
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

    def _why_not_stock(self, design: Appraisal) -> str:
        """Return why a design is not one of the stock classes, or an empty string if it is."""
        name, stock = str(design.design.name), self.stock(design.book)
        namesakes = [model for model in stock if slug(model.design.name) == slug(name)]
        nearest = min(
            namesakes or stock,
            key=lambda model: len(self._differences(design, model)),
            default=None,
        )
        changes = self._differences(design, nearest) if nearest else []
        if nearest and not changes:
            return _wrong_name_message(design, nearest) if design.rules.most else ""
        twin = self._match(design, stock)
        if twin:
            return f"this is the event's {twin.design.name}, not a {name}. Give it its own name."
        if nearest and (namesakes or len(changes) <= _MAX_DIFFERENCES):
            return (
                f"{name} differs from the event's {nearest.design.name}: it has "
                f"{join_words(changes, 'and')}. Use the stock design, unchanged."
            )
        choices = [str(model.design.name) for model in stock[:_MAX_CLASSES_LISTED]]
        if len(stock) > _MAX_CLASSES_LISTED:
            choices.append(f"one of {plural(len(stock) - _MAX_CLASSES_LISTED, 'other')}")
        return (
            f"{name} is not one of this event's stock designs. "
            f"Use {join_words(choices)}, unchanged."
        )

    def _event_layers(self, book: Rulebook) -> set[Layer]:
        """Return the event's layers: those imposed, the last that is `strict`, and their bases."""
        strict = [layer.node for layer in book.layers if layer.node.get("strict")]
        layers: set[Layer] = set()
        for top in (*self.workspace.extra_rules, *strict[-1:]):
            layers.update(self.rulebooks.chain(book.game, top))
        return layers

    def _custom_rules_faults(
        self, node: Map, book: Rulebook, name: str | None
    ) -> Iterator[Finding]:
        """Yield an error for each custom rules file or faction, unless it copies the event's."""
        event = list(map(embeddable_rules, self._event_layers(book)))
        for reference in as_list(node.get("rules")):
            if embeddable_rules(self.rulebooks.layer(book.game, reference)) not in event:
                yield _forbidden("a rules file of your own", place_of(reference), name)
        faction = node.get("faction")
        if faction:
            layer = self.rulebooks.layer(book.game, faction, "faction")
            if not layer.shipped and embeddable_rules(layer) not in event:
                yield _forbidden("a home-made faction", place_of(faction), name)

    def _appraise(self, node: Map, book: Rulebook) -> Appraisal:
        """Appraise a stock or granted design under the event's rules."""
        if id(node) not in self._appraisals:
            sources = [
                layer.node for layer in book.layers if layer.node.keys() & {"stock", "grant"}
            ]
            inherited = Inherited(
                book.game, rules=() if self.workspace.extra_rules else sources[-1:]
            )
            self._appraisals[id(node)] = require_complete(
                read_design(node, self.workspace, inherited)
            )
        return self._appraisals[id(node)]


def with_reserve_excused(fleet: Fleet) -> tuple[Fleet, set[Appraisal]]:
    """Return an entry whose reserve breaks no rule, and the classes that only its reserve has.

    An event judges what comes to the table, so a rule that is broken at home is only a warning.
    """
    if not (fleet.book.event_name and any(ship.reserve for ship in fleet.ships)):
        return fleet, set()
    at_home = {ship.appraisal for ship in fleet.ships}
    at_home -= {ship.appraisal for ship in fleet.ships_not_in_reserve}
    excused = {design: replace(design, findings=_excused(design.findings)) for design in at_home}
    ships = list(fleet.ships)
    for index, ship in enumerate(ships):
        if ship.reserve:
            design = excused.get(ship.appraisal, ship.appraisal)
            ships[index] = replace(ship, appraisal=design, findings=_excused(ship.findings))
    designs = tuple(excused.get(design, design) for design in fleet.designs)
    return replace(fleet, ships=tuple(ships), designs=designs), set(excused.values())


def _excused(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    unreadable = [finding for finding in findings if finding.unreadable]
    return (*unreadable, *as_warnings(finding for finding in findings if not finding.unreadable))


def _unknown_layer(rule: str, game: GameInfo, role: Role, name: str) -> HullboxError:
    advice = suggestion(name, game.shipped(role))
    message = f"{game.title} has no {role} called {quoted(name)}. {advice}"
    return input_error(rule, message, place_of(name))


def _wrong_name_message(design: Appraisal, model: Appraisal) -> str:
    """Return a message if a stock design has another name or type, which would evade `most`."""
    ours, theirs = design.design, model.design
    if (slug(ours.name), slug(ours.type)) == (slug(theirs.name), slug(theirs.type)):
        return ""
    kind = f' and the type "{theirs.type}"' if theirs.type else " and no type"
    return f'{ours.name} is one of the event\'s classes. Give it the name "{theirs.name}"{kind}.'


def _readiness_faults(fleet: Fleet) -> Iterator[Finding]:
    """Yield findings for an entry that breaks no condition, but is empty or damaged."""
    if not (fleet.fielded_ships or fleet.unpriced):
        message = f"{fleet.name} has {'only wrecks' if fleet.ships else 'no ships yet'}. Add some."
        if any(ship.reserve for ship in fleet.ships):
            message = fleet.why_none_is_fielded
        yield Finding("no-ships", message, place_in(fleet.node, "name"))
    damaged = [ship for ship in fleet.ships_not_in_reserve if ship.damage.as_data()]
    if damaged and fleet.book.rules.strict:
        message = f"{damaged[0].name} has damage from an earlier battle. Repair the fleet."
        yield Finding("damaged", message, damaged[0].place, "warning")


def _edition_and_faction_faults(design: Appraisal) -> Iterator[Finding]:
    """Yield an error if the event does not allow the design's edition, or its faction."""
    name = str(design.design.name)
    allowed_by_role: dict[Role, tuple[str, ...]] = {
        "edition": design.rules.editions,
        "faction": design.rules.factions,
    }
    for role, allowed in allowed_by_role.items():
        actual = design.book.shipped_as(role)
        names = {actual, slug(design.faction)} if role == "faction" else {actual}
        if allowed and names.isdisjoint(allowed):
            actual = actual or design.faction or "none"
            message = (
                f"{name} is of the {role} {actual}, and the event allows only "
                f"{join_words(allowed, 'and')}. Use another class."
            )
            yield Finding(
                "not-allowed", message, place_in(design.node, role), design=name, subject=role
            )


def _forbidden(what: str, place: Place, design: str | None) -> Finding:
    message = f"this event does not allow {what}. Remove it."
    return Finding("strict", message, place, design=design, fix=fixes.remove(place, "it"))
