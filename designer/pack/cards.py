"""A ship's card and its back: the game's face, with what every card carries."""

from collections.abc import Iterator
from dataclasses import replace

from designer.findings import errors_among
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.games.symbol_positions import places_of
from designer.layout.blocks import Art, Flow, Section, labelled
from designer.layout.card import Card, Need, Part
from designer.layout.chart import LocationChart
from designer.layout.field import Field
from designer.layout.frame import Picture
from designer.layout.look import blocks_among
from designer.layout.ship.hull import Lines
from designer.layout.ship.hull_options import HullOptions, with_hull_options
from designer.layout.text import Paragraph
from designer.pack.forces import Force
from designer.pack.reference import key_table, small
from designer.text.spelling import slug
from designer.text.words import format_value
from designer.views.roster import class_of

_LOOKED_UP = (Need.NOTES, Need.TABLES, Need.WEAPONS)


def front(ship: Ship, force: Force, art: Picture | None = None, with_notes: bool = True) -> Card:
    """A ship's card: its game's face, with the header, remarks and footer that all cards have."""
    game = ship.game
    face = full_game(game).face(ship)
    owner = force.fleet.name if force.fleet else ship.appraisal.faction
    picture = [Part(Art(art), Need.ART)] if art else []
    rules = dict.fromkeys((game.title, *_unusual_rules(ship)))
    family = ship.appraisal.family
    planned = [any(blocks_among([part.block], Field)) for part in face.parts]
    lines = Lines(family, slug(ship.design.look or ship.design.name))
    places = places_of(ship.appraisal, face.parts)
    rig = HullOptions(lines, ship.compass.names, places, charted=not any(planned))
    parts = [
        part._replace(block=with_hull_options(part.block, rig), floats=part.floats or plan)
        for part, plan in zip(face.parts, planned, strict=True)
    ]
    return Card(
        ship.title,
        class_of(ship, face.type),
        [*picture, *parts, *_remarks(ship, with_notes)],
        owner=owner,
        badge=ship.id,
        cost=format_value(ship.price),
        unit=_unit(ship),
        rules=[each for each in rules if each != owner],
        facts=list(filter(None, face.facts)),
        warning=_warning(ship),
        unnamed=not ship.name,
        narrowest=face.narrowest,
        shield=family.file.badge,
        has_ship=any(planned) or any(blocks_among((part.block for part in parts), LocationChart)),
    )


def _unusual_rules(ship: Ship) -> Iterator[str]:
    """The titles of the rules in force, but for a faction and an edition that go without saying."""
    game = ship.game
    usual = (
        game.shipped("edition").get(game.edition or ""),
        game.shipped("faction").get(game.faction or ""),
    )
    files = set(map(str, usual))
    return (
        each.title for each in ship.appraisal.book.layers[1:] if each.node.place.file not in files
    )


def _unit(ship: Ship) -> str:
    if not ship.complete:
        return "incomplete"
    return "free" if ship.free else ship.currency


def _warning(ship: Ship) -> str:
    errors = errors_among((*ship.appraisal.findings, *ship.findings))
    warnings = []
    if not ship.complete:
        warnings.append("INCOMPLETE: what could not be read is left off")
    if broken := dict.fromkeys(error.rule for error in errors if not error.unreadable):
        warnings.append(f"NOT LEGAL: {', '.join(broken)}")
    return ". ".join(warnings)


def _remarks(ship: Ship, with_notes: bool) -> Iterator[Part]:
    appraisal = ship.appraisal
    notes = (ship.design.notes, ship.notes) if with_notes else ()
    remarks = [Paragraph(str(text), aside=True) for text in notes if text]
    for finding in dict.fromkeys((*appraisal.findings, *ship.findings)):
        if finding.severity == "note" and finding.rule not in ship.game.reminders:
            if finding.rule in ship.design.waive:
                fault = finding.message.split(". ")[0].rstrip(".") + "."
                remarks.append(Paragraph(fault, f"Waived {finding.rule}:", aside=True))
            else:
                remarks.append(Paragraph(finding.message, "Note:", aside=True))
    if ship.design.list_price is not None:
        prices = (
            f"{format_value(appraisal.cost)} (computed {format_value(appraisal.computed_cost)})"
        )
        remarks.append(Paragraph(prices, "List price:", aside=True))
    for name, computed in appraisal.computed.items():
        figures = (
            f"{format_value(appraisal.survey.figures[name])} (computed {format_value(computed)})"
        )
        remarks.append(Paragraph(figures, f"Stated {name.replace('_', ' ')}:", aside=True))
    if remarks:
        yield Part(Section("", *remarks))


def backs(ship: Ship, card: Card) -> Iterator[Card]:
    """The ship's reference, and then shorter and shorter backs for a card that cannot hold it."""
    reference = full_game(ship.game).reference([ship])
    tables = [part._replace(need=Need.ALWAYS) for part in card.parts if part.need in _LOOKED_UP]
    key = Part(Section("Key", key_table(reference.key)))
    blank = replace(card, unnamed=False, narrowest=0, has_ship=False)
    yield replace(blank, parts=[*map(Part, reference.blocks), key])
    yield replace(blank, parts=[*tables, key])
    names = [(symbol, name, "") for symbol, name, _ in reference.key if symbol]
    rest = Part(Paragraph("The rest is on the reference page.", aside=True))
    if names:
        signs = Flow([labelled(small(symbol), name) for symbol, name, _ in names], space=2)
        yield replace(blank, parts=[*tables, Part(Section("Key", signs)), rest])
    for count in range(len(tables), -1, -1):
        yield replace(blank, parts=[*tables[:count], rest])
