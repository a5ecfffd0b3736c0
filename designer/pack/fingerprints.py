"""A digest of all that a ship's card is made from. Equal fingerprints give equal cards.

It holds what the files say and not where they say it, so that adding a line to a fleet's file
changes no other ship's fingerprint.
"""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256

from designer import games
from designer.files.installation import folder_digest, installation_digest
from designer.files.tree import Map, place_of
from designer.findings import Finding, HullboxError, errors_among
from designer.fleet.ship import Ship
from designer.pack.card_maker import CardMaker
from designer.pack.forces import Force
from designer.reading import art
from designer.reading.appearance import family_of
from designer.rules.appraisal import Appraisal
from designer.rules.rulebook import Rulebook
from designer.text.translation import Translation


class Fingerprints:
    """The fingerprints of the cards that one maker makes."""

    def __init__(self, maker: CardMaker) -> None:
        self._maker = maker
        self._of_maker = _digest(
            installation_digest(),
            maker.options,
            maker.sizes,
            maker.theme,
            maker.look.fonts.fallback_data,
        )
        # Many ships share each of these.
        self._of_design = cache(self._design)
        self._of_rules = cache(_rules)
        self._of_words = cache(_words)
        self._of_fleet = cache(_fleet)
        self._of_trees: dict[int, str] = {}
        self._of_pictures: dict[tuple[str, str], str] = {}

    def of(self, ship: Ship, force: Force, *more: object) -> str | None:
        """Return a ship's fingerprint, with anything `more`, or None if a picture is unreadable."""
        try:
            looks = self._looks(ship)
        except HullboxError:
            return None
        return _digest(
            self._of_maker,
            more,
            self._of_design(ship.appraisal),
            self._of_words(self._maker.words(force)),
            self._of_fleet(force),
            force.colour(ship),
            looks,
            (ship.name, ship.id, ship.notes, ship.free, ship.paid_in, ship.entry_read),
            [str(item.spec) for item in ship.loadout],
            ship.damage.as_data(),
            [(account, sorted(boxes)) for account, boxes in ship.damage.which.items()],
            _findings(ship.findings),
        )

    def _design(self, design: Appraisal) -> str:
        rules = self._of_rules(design.book)
        return _digest(_as_written(design.node), design.faction, rules, _findings(design.findings))

    def _looks(self, ship: Ship) -> list[object]:
        silhouette, bow, banner = ship.looks
        family = self._tree(family_of(ship, self._maker.workspace).node)
        hull = self._picture(silhouette) if art.is_picture(silhouette) else None
        return [family, bow, hull, banner and self._picture(banner)]

    def _tree(self, node: Map) -> str:
        if id(node) not in self._of_trees:
            self._of_trees[id(node)] = _digest(_as_written(node))
        return self._of_trees[id(node)]

    def _picture(self, reference: str) -> str:
        key = place_of(reference).file, reference
        if key not in self._of_pictures:
            self._of_pictures[key] = sha256(
                art.picture_bytes(reference, self._maker.workspace)
            ).hexdigest()
        return self._of_pictures[key]


def _rules(book: Rulebook) -> str:
    """A shipped game's files are in the installation's digest, and a plug-in's are not."""
    game = book.game
    is_plug_in = not (game.source or games.is_shipped(game.name))
    layers = [
        layer.title if layer.shipped else (layer.title, _as_written(layer.node))
        for layer in book.layers
    ]
    return _digest(
        game.name,
        game.source and _as_written(game.source.node),
        layers,
        is_plug_in and folder_digest(game.folder),
    )


def _as_written(node: object) -> object:
    """Return a tree without its places. An empty key is kept, since it can differ from none."""
    if isinstance(node, Map):
        return {node.written.get(key, key): _as_written(value) for key, value in node.items()}
    if isinstance(node, list):
        return [_as_written(item) for item in node]
    return node


def _fleet(force: Force) -> object:
    """A card names its fleet, and a forced one names the rules that the fleet breaks."""
    fleet = force.fleet
    if fleet is None:
        return None
    return fleet.name, bool(fleet.unpriced), [error.rule for error in errors_among(fleet.findings)]


def _words(words: Translation) -> str:
    return _digest(sorted(words.phrases), sorted(words.printed))


def _findings(findings: Iterable[Finding]) -> list[object]:
    return [(each.rule, each.severity, each.message, each.unreadable) for each in findings]


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode(errors="backslashreplace")).hexdigest()
