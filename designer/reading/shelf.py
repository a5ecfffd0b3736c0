"""Finds the rules files that a design names, follows their `extends`, and stacks them."""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from designer import games, limits
from designer.files.disk import beside, exists, read_source
from designer.files.spelling import quoted, slug, suggestion
from designer.files.tree import Map, Node, as_list, parse, place_in, place_of
from designer.findings import Place, unreadable
from designer.games.game import Game
from designer.rules.stack import Layer, Rulebook, stack
from designer.rules.systems import Catalogue

SHELVES = {"faction": "factions", "edition": "editions", "rule pack": "packs"}


@cache
def shipped(game: Game, role: str) -> dict[str, Path]:
    """A game's own factions, editions or rule packs, by name."""
    return {path.stem: path for path in sorted((game.folder / SHELVES[role]).glob("*.yaml"))}


@cache
def shipped_layer(path: Path) -> Layer:
    node = parse(read_source(path).text, str(path))
    if not isinstance(node, Map):
        raise unreadable("bad-file", "this is not a rules file.", Place(str(path)))
    return Layer(node, shipped=True)


class Shelf:
    """The files of one run. Each is read once, and `files` remembers which they were."""

    def __init__(self, overlay: dict[Path, Map] | None = None) -> None:
        self.files: dict[Path, None] = {}
        self._trees: dict[str, Node] = {os.path.realpath(p): n for p, n in (overlay or {}).items()}
        self._layers: dict[int, Layer] = {}
        self._books: dict[tuple[Layer, ...], Rulebook[Any]] = {}
        self._catalogues: dict[tuple[Rulebook[Any], str], Catalogue] = {}

    def tree(self, path: Path, named_at: Place | None = None) -> Node:
        self.files[path] = None
        real = os.path.realpath(path)
        if real not in self._trees:
            self._trees[real] = parse(read_source(path, named_at).text, str(path))
        return self._trees[real]

    def book(
        self, game: Game, faction: object, edition: object, more: Iterable[object]
    ) -> Rulebook[Any]:
        """The game's rules under a faction, an edition and any more rules files, in that order."""
        layers = [shipped_layer(game.folder / "game.yaml")]
        named = [(faction or game.faction, "faction"), (edition or game.edition, "edition")]
        for reference, role in [*named, *((each, "rule pack") for each in more)]:
            if reference is not None:
                *bases, own = self.chain(game, reference, role)
                layers = [layer for layer in layers if layer is not own]
                layers += [*(base for base in dict.fromkeys(bases) if base not in layers), own]
        key = tuple(layers)
        if key not in self._books:
            self._books[key] = stack(game.rules, key)
        return self._books[key]

    def catalogue(self, game: Game, book: Rulebook[Any], section: str = "systems") -> Catalogue:
        if (book, section) not in self._catalogues:
            kinds = getattr(book.rules, section)
            self._catalogues[book, section] = Catalogue(kinds, book.rules, game.compass)
        return self._catalogues[book, section]

    def chain(
        self, game: Game, reference: object, role: str = "rule pack", trail: Sequence[Layer] = ()
    ) -> list[Layer]:
        """A rules file, after whatever it extends."""
        layer = self.layer(game, reference, role)
        if layer in trail:
            message = (
                "this rules file extends itself, directly or by way of another. Remove one link."
            )
            raise unreadable("rules-loop", message, place_of(reference))
        chain: list[Layer] = []
        for base in as_list(layer.node.get("extends")):
            chain += self.chain(game, base, trail=(*trail, layer))
            if len(chain) + len(trail) > limits.RULES_FILES:
                break
        if len(chain) + len(trail) > limits.RULES_FILES:
            message = f"over {limits.RULES_FILES} rules files extend one another. Merge some."
            raise unreadable("too-large", message, place_of(reference))
        return [*chain, layer]

    def layer(self, game: Game, reference: object, role: str = "rule pack") -> Layer:
        node, place = reference, place_of(reference)
        if isinstance(reference, str):
            roles = [role] if role != "rule pack" else list(SHELVES)
            known = {name: path for each in roles for name, path in shipped(game, each).items()}
            if slug(reference) in known:
                return shipped_layer(known[slug(reference)])
            path = beside(place, reference)
            if role == "edition" or not (exists(path) or path.suffix or "/" in reference):
                message = (
                    f"{game.title} has no {role} called {quoted(reference)}. "
                    f"{suggestion(reference, known)}"
                )
                raise unreadable(f"unknown-{role.replace('rule pack', 'rules')}", message, place)
            node = self.tree(path, place if place.file else None)
            if not isinstance(node, Map) or slug(str(node.get("kind"))) != "rules":
                message = f'{quoted(reference)} is not a rules file. One starts with "kind: rules".'
                raise unreadable("not-rules", message, place if place.file else Place(str(path)))
        if not isinstance(node, Map):
            raise unreadable("bad-value", f"a {role} should be a name or a path.", place)
        if node.get("game") and games.load(node["game"]) is not game:
            message = (
                f"these rules are for {node['game']}, but are used on a {game.title} ship. "
                "Use rules for that game."
            )
            raise unreadable("wrong-game", message, place_in(node, "game"))
        return self._layers.setdefault(id(node), Layer(node))

    def shipped_with(self, game: Game, system: str, remedy: str = "") -> str:
        """How to get a system that only some shipped rules file has, or nothing."""
        for role, key in (
            ("faction", "faction: {}"),
            ("edition", "edition: {}"),
            ("rule pack", "rules: [{}]"),
        ):
            for name, path in shipped(game, role).items():
                if system in (shipped_layer(path).node.get("systems") or ()):
                    return f'It comes with the {role} {name}: add "{(remedy or key).format(name)}".'
        return ""
