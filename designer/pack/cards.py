"""The content of a ship's card and of its back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from designer.findings import errors_among
from designer.fleet.ship import Ship
from designer.games.game import full_game
from designer.games.symbol_positions import places_of
from designer.layout.blocks import Art, Flow, Section, with_label
from designer.layout.card import Card, Need, Part
from designer.layout.chart import LocationChart
from designer.layout.field import Field
from designer.layout.frame import Picture
from designer.layout.look import blocks_among
from designer.layout.ship.hull import HullDesign
from designer.layout.ship.hull_options import HullOptions, with_hull_options
from designer.layout.ship.hull_picture import HullPicture
from designer.layout.text import Paragraph
from designer.pack.card_parts import arranged
from designer.pack.forces import Force
from designer.pack.reference import at_key_size, key_table
from designer.rules.silhouette import Family
from designer.text.spelling import slug
from designer.text.translation import tr, tr_name, tr_number, translation_in_force
from designer.views.roster import class_of

_REPEATED_ON_BACK = (Need.NOTES, Need.TABLES, Need.WEAPONS)


class Appearance(NamedTuple):
    """A ship's looks, with their files loaded."""

    family: Family
    hull: HullPicture | None = None
    art: Picture | None = None
    parts: Sequence[str] = ()  # of the card, if they are not those that its rules choose


def front(
    ship: Ship, force: Force, looks: Appearance | None = None, with_notes: bool = True
) -> Card:
    """Return a ship's card: its game's face, with the header, remarks and footer of all cards."""
    game = ship.game
    face = full_game(game).face(ship)
    owner = force.fleet.name if force.fleet else tr_name(ship.appraisal.faction)
    family, hull, art, part_names = looks or Appearance(ship.appraisal.family)
    face = face._replace(parts=arranged(face.parts, part_names or ship.rules.card))
    if hull and not any(blocks_among((part.block for part in face.parts), Field)):
        face = face._replace(parts=[Part(Field((), stern=1)), *face.parts])  # it has no symbols
    picture = [Part(Art(art), Need.ART)] if art else []
    rules = dict.fromkeys(map(tr_name, (game.title, *_unusual_rules(ship))))
    has_field = [any(blocks_among([part.block], Field)) for part in face.parts]
    lines = HullDesign(family, slug(ship.design.look or ship.design.name))
    places = places_of(ship.appraisal, face.parts)
    hull_options = HullOptions(
        lines, ship.compass.names, places, charted=not any(has_field), picture=hull
    )
    parts = [
        part._replace(
            block=with_hull_options(part.block, hull_options), floats=part.floats or is_field
        )
        for part, is_field in zip(face.parts, has_field, strict=True)
    ]
    return Card(
        title=ship.title,
        subtitle=class_of(ship, face.type),
        parts=[*picture, *parts, *_remarks(ship, with_notes)],
        owner=owner,
        badge=ship.id,
        cost=tr_number(ship.price),
        unit=_unit(ship),
        rules=[title for title in rules if title != owner],
        facts=list(filter(None, face.facts)),
        warning=_warning(ship),
        unnamed=not ship.name,
        narrowest=face.narrowest,
        shield=family.file.badge,
        has_ship=any(has_field) or any(blocks_among((part.block for part in parts), LocationChart)),
        has_picture=hull is not None,
        words=translation_in_force(),
    )


def _unusual_rules(ship: Ship) -> list[str]:
    """Return the titles of the rules in force, except the game's default faction and edition."""
    game = ship.game
    default_files = (
        str(game.shipped("edition").get(game.edition or "")),
        str(game.shipped("faction").get(game.faction or "")),
    )
    layers = ship.appraisal.book.layers[1:]
    return [layer.title for layer in layers if layer.node.place.file not in default_files]


def _unit(ship: Ship) -> str:
    if not ship.complete:
        return tr("incomplete")
    return tr("free") if ship.free else tr(ship.currency)


def _warning(ship: Ship) -> str:
    errors = errors_among((*ship.appraisal.findings, *ship.findings))
    warnings = []
    if not ship.complete:
        warnings.append(tr("INCOMPLETE: what could not be read is left off"))
    broken = dict.fromkeys(error.rule for error in errors if not error.unreadable)
    if broken:
        warnings.append(tr("NOT LEGAL") + f": {', '.join(broken)}")
    return ". ".join(warnings)


def _remarks(ship: Ship, with_notes: bool) -> Iterator[Part]:
    appraisal = ship.appraisal
    notes = (ship.design.notes, ship.notes) if with_notes else ()
    remarks = [Paragraph(str(text), aside=True) for text in notes if text]
    for finding in dict.fromkeys((*appraisal.findings, *ship.findings)):
        if finding.severity == "note" and finding.rule not in ship.game.reminders:
            if finding.rule in ship.design.waive:
                # A finding does not keep its fault apart from its advice, which is unwanted here.
                fault = finding.message.split(". ")[0].rstrip(".") + "."
                remarks.append(
                    Paragraph(fault, tr("Waived {rule}:", rule=finding.rule), aside=True)
                )
            else:
                remarks.append(Paragraph(finding.message, tr("Note:"), aside=True))
    if ship.design.list_price is not None:
        prices = _stated(appraisal.cost, appraisal.computed_cost)
        remarks.append(Paragraph(prices, tr("List price:"), aside=True))
    for name, computed in appraisal.computed.items():
        figures = _stated(appraisal.survey.figures[name], computed)
        lead = tr("Stated {figure}:", figure=tr(name.replace("_", " ")))
        remarks.append(Paragraph(figures, lead, aside=True))
    if remarks:
        yield Part(Section("", *remarks))


def _stated(figure: object, computed: object) -> str:
    stated, computed = tr_number(figure), tr_number(computed)
    return tr("{stated} (computed {computed})", stated=stated, computed=computed)


def backs(ship: Ship, card: Card) -> Iterator[Card]:
    """Yield the possible backs of a card, from the full reference down to the shortest."""
    reference = full_game(ship.game).reference([ship])
    tables = [
        part._replace(need=Need.ALWAYS) for part in card.parts if part.need in _REPEATED_ON_BACK
    ]
    key = Part(Section(tr("Key"), key_table(reference.key)))
    blank = replace(card, unnamed=False, narrowest=0, has_ship=False)
    yield replace(blank, parts=[*map(Part, reference.blocks), key])
    yield replace(blank, parts=[*tables, key])
    symbols = [with_label(at_key_size(symbol), name) for symbol, name, _ in reference.key if symbol]
    rest = Part(Paragraph(tr("The rest is on the reference page."), aside=True))
    if symbols:
        yield replace(
            blank, parts=[*tables, Part(Section(tr("Key"), Flow(symbols, space=2))), rest]
        )
    for count in range(len(tables), -1, -1):
        yield replace(blank, parts=[*tables[:count], rest])
