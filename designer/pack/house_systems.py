"""The house rules and systems of a force, as blocks for its book and its site."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from designer.findings import HullboxError
from designer.fleet.ship import ship_of_design
from designer.games.game import full_game
from designer.games.symbols import symbol_of
from designer.layout.blocks import Section
from designer.layout.look import Block
from designer.layout.symbols import Mount
from designer.layout.table import Cell, Table
from designer.layout.text import Paragraph
from designer.pack.forces import Force
from designer.pack.reference import at_key_size
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.price_design import variant
from designer.rules.rulebook import Rulebook
from designer.text.translation import tr, tr_name, tr_number
from designer.text.words import capitalised
from designer.views.building_rules import BuildingRule, building_rules
from designer.views.house_systems import HouseSystem, house_systems
from designer.views.systems import starter_design

_LONGEST_BESIDE_SYMBOL = 600  # letters. A row of a table cannot run on to another page


def house_sections(force: Force) -> list[Section]:
    """Return the rules for building, a section for each house system, and the weapons' tables."""
    groups = _classes_by_rules(force)
    sections = _building_sections([classes[0].book for classes in groups])
    tables: list[Block] = []
    seen = set()
    for classes in groups:
        systems = []
        for system in house_systems(classes):
            identity = _identity(system)
            if identity not in seen:
                seen.add(identity)
                systems.append(system)
        sections += [_section(system, classes[0].game) for system in systems]
        tables += _weapon_tables(systems, classes)
    if tables:
        sections.append(Section(tr("Weapons"), *tables))
    return sections


def _classes_by_rules(force: Force) -> list[list[Appraisal]]:
    groups: dict[Rulebook, list[Appraisal]] = {}
    for design in force.classes:
        groups.setdefault(design.book, []).append(design)
    if force.fleet and not groups:
        starter = starter_design(force.fleet.book)
        return [[starter]] if starter else []
    return list(groups.values())


def _building_sections(books: Sequence[Rulebook]) -> list[Section]:
    """Return a section for each set of rules that says something different about building."""
    sections: dict[tuple[BuildingRule, ...], Section] = {}
    for book in books:
        rules = tuple(building_rules(book))
        if rules and rules not in sections:
            sources = ", ".join(tr_name(layer.title) for layer in book.house_layers)
            paragraphs = (Paragraph(rule.text, f"{rule.subject}:") for rule in rules)
            sections[rules] = Section(
                f"{tr('Building under these rules')} · {sources}", *paragraphs
            )
    return list(sections.values())


def _identity(system: HouseSystem) -> tuple[object, ...]:
    """Return what tells a system from another, whichever class it was priced on."""
    formulas = [(spec.rule.mass.text, spec.rule.cost.text) for spec in system.examples]
    return system.name, system.source, *system.rules, *formulas


def _section(system: HouseSystem, game: GameInfo) -> Section:
    blocks = list(_rule_blocks(system))
    if system.prices:
        blocks.append(_price_table(system, game))
    if system.notes:
        blocks.append(Paragraph(" ".join(system.notes)))
    if system.source.casefold() == system.name.casefold():
        return Section(system.name, *blocks)
    return Section(f"{system.name} · {system.source}", *blocks)


def _rule_blocks(system: HouseSystem) -> Iterator[Block]:
    paragraphs = [Paragraph(text, sizes and f"{sizes}:") for sizes, text in system.rules]
    if paragraphs and system.examples and system.examples[0].rule.symbol:
        with suppress(HullboxError):  # a bad symbol is reported for a ship that carries it
            symbol = at_key_size(Mount(symbol_of(system.examples[0], sized=False)))
            if len(paragraphs[0].text) < _LONGEST_BESIDE_SYMBOL:
                yield Table("cw", (), ((symbol, paragraphs.pop(0)),))
    yield from paragraphs


def _price_table(system: HouseSystem, game: GameInfo) -> Table:
    """Return the prices, without any column that would say nothing."""
    prices = system.prices
    forms = [price.form for price in prices]
    # A form is named once, however many rows its arcs take.
    named = ["" if form == last else form for form, last in zip(forms, ["", *forms], strict=False)]
    columns: list[tuple[str, str, Sequence[Cell]]] = [("w", tr("System"), named)]
    if any(price.arcs for price in prices):
        columns.append(("c", tr("Arcs"), [price.arcs for price in prices]))
    if game.budget:
        columns.append(("r", tr(game.budget), [tr_number(price.mass) for price in prices]))
    if any(price.cost for price in prices) or not system.notes:
        columns.append(("r", tr(game.currency), [tr_number(price.cost) for price in prices]))
    kinds, header, cells = zip(*columns, strict=True)
    return Table("".join(kinds), tuple(map(capitalised, header)), tuple(zip(*cells, strict=True)))


def _weapon_tables(systems: Sequence[HouseSystem], classes: Sequence[Appraisal]) -> Sequence[Block]:
    """Return the game's own tables for these weapons at each size.

    Every class is armed with them, since a weapon's figures may depend on its ship.
    """
    weapons: list[str] = []
    for system in systems:
        entries = list(map(str, system.examples))
        if system.section == "systems" and _tables_for(entries, classes[:1]):
            weapons += entries
    return _tables_for(weapons, classes) if weapons else ()


def _tables_for(entries: Sequence[str], classes: Sequence[Appraisal]) -> Sequence[Block]:
    game, book = full_game(classes[0].game), classes[0].book
    with suppress(HullboxError):  # its fault is reported for a ship that carries it
        specs = (book.systems.read(entry)[1] for entry in entries)
        if any(game.reach(spec, book.rules) for spec in specs):
            armed = (variant(design, "systems", list(entries)) for design in classes)
            ships = [ship_of_design(design) for design in armed if design]
            return game.reference(ships).weapons if ships else ()
    return ()
