"""Cards to be shown one at a time, each with a file name and words for a screen reader."""

from collections.abc import Callable, Iterator, Sequence

from designer.files.naming import FileNames
from designer.fleet.ship import Ship
from designer.layout.card import Card
from designer.layout.illustration import Illustration
from designer.pack.forces import Force
from designer.pack.maker import CardMaker


def illustrations(
    forces: Sequence[Force], maker: CardMaker, names: FileNames, advance: Callable[[], None]
) -> Iterator[tuple[str, Ship, Illustration]]:
    """Each card of each ship that is not destroyed, with its ship and a stem for its file name."""
    for force in forces:
        for ship in force.afloat:
            card, palette = maker.card(ship, force), maker.palette(force.colour(ship))
            for frame in maker.frames(ship, card):
                stem = names.claim(ship.title)
                words = description(ship, card)
                illustration = Illustration(
                    frame, palette, title=ship.title, description=words, key=stem
                )
                yield stem, ship, illustration
            advance()


def description(ship: Ship, card: Card) -> str:
    """What a card shows, for someone who cannot see it."""
    tracks = ship.appraisal.survey.tracks
    left = ", ".join(
        f"{name} {t.boxes - ship.damage.on(name)} of {t.boxes}"
        for name, t in tracks.items()
        if t.boxes
    )
    sentences = (
        f"Record card for {card.badge} {card.title}".replace("  ", " "),
        card.subtitle,
        card.owner,
        card.warning,
        f"{card.cost} {card.unit}",
        f"Boxes left: {left}" if left else "",
        ", ".join(line.title for line in (*ship.appraisal.ledger, *ship.carried)),
        f"Out: {', '.join(ship.damage.out)}" if ship.damage.out else "",
    )
    return ". ".join(filter(None, sentences)) + "."
