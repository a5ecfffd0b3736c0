"""A ship's card and its back: the game's face, with what every card carries."""

from collections.abc import Iterator
from dataclasses import replace

from designer.files.spelling import shown
from designer.games.game import AnyShip
from designer.layout.blocks import Art, Section
from designer.layout.card import Card, Need, Part
from designer.layout.frame import Picture
from designer.layout.text import Paragraph
from designer.pack.forces import Force, game_of, is_legal
from designer.pack.reference import key_table


def class_of(ship: AnyShip, fallback: str = "") -> str:
    """`Warden-class heavy cruiser`, or just the type where the title is the class already."""
    kind, name = str(ship.design.type or fallback), str(ship.design.name)
    if ship.title == name:
        return kind[:1].upper() + kind[1:]
    return (
        f"{name}-class {kind.lower() if kind.istitle() or kind[1:].islower() else kind}"
        if kind
        else f"{name} class"
    )


def front(ship: AnyShip, force: Force, art: Picture | None = None) -> Card:
    game = game_of(ship)
    face = game.face(ship)
    broken = dict.fromkeys(
        f.rule for f in (*ship.appraisal.findings, *ship.findings) if f.severity == "error"
    )
    house_rules = [
        layer.title
        for layer in ship.appraisal.book.layers[1:]
        if layer.title != ship.appraisal.faction
    ]
    owner = force.fleet.name if force.fleet else ship.appraisal.faction
    faction = [ship.appraisal.faction] if force.fleet else []
    return Card(
        ship.title,
        class_of(ship, face.type),
        [*([Part(Art(art), Need.ART)] if art else []), *face.parts, *_remarks(ship)],
        owner=owner,
        badge=ship.id,
        cost=shown(ship.price),
        unit="free" if ship.free else game.currency,
        footer=" · ".join(
            filter(None, dict.fromkeys((game.title, *faction, *house_rules, *face.facts)))
        ),
        warning="" if is_legal(ship) else f"NOT LEGAL: {', '.join(broken)}",
        unnamed=not ship.name,
        narrowest=face.narrowest,
    )


def _remarks(ship: AnyShip) -> Iterator[Part]:
    appraisal = ship.appraisal
    remarks = [Paragraph(str(text), aside=True) for text in (ship.design.notes, ship.notes) if text]
    for finding in dict.fromkeys((*appraisal.findings, *ship.findings)):
        if finding.severity == "note":
            waived = finding.rule in ship.design.waive
            fault = finding.message.split(". ")[0].rstrip(".") + "." if waived else finding.message
            remarks.append(
                Paragraph(fault, f"Waived {finding.rule}:" if waived else "Note:", aside=True)
            )
    if ship.design.list_price is not None:
        prices = f"{shown(appraisal.cost)} (computed {shown(appraisal.computed_cost)})"
        remarks.append(Paragraph(prices, "List price:", aside=True))
    for name, computed in appraisal.computed.items():
        figures = f"{shown(appraisal.survey.figures[name])} (computed {shown(computed)})"
        remarks.append(Paragraph(figures, f"Stated {name.replace('_', ' ')}:", aside=True))
    if remarks:
        yield Part(Section("", *remarks))


def backs(ship: AnyShip, card: Card) -> Iterator[Card]:
    """The ship's reference, and then shorter and shorter backs for a card that cannot hold it."""
    reference = game_of(ship).reference([ship])
    tables = [part.block for part in card.parts if part.need in (Need.TABLES, Need.WEAPONS)]
    key = Part(Section("Key", key_table(reference.key)), Need.TABLES)
    blank = replace(card, unnamed=False, narrowest=0)
    yield replace(
        blank, parts=[*(Part(b) for b in reference.blocks), key._replace(need=Need.ALWAYS)]
    )
    yield replace(blank, parts=[*map(Part, tables), key._replace(need=Need.ALWAYS)])
    rest = Part(Paragraph("The rest is on the reference page.", aside=True))
    for count in range(len(tables), -1, -1):
        yield replace(blank, parts=[*map(Part, tables[:count]), rest])
