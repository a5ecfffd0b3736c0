"""Finds the rules files that a design names, follows their `extends`, and stacks them."""

import copy
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from designer import limits
from designer.files import fixes
from designer.files.tree import Map, as_list, place_of
from designer.findings import Place, input_error
from designer.rules.game_info import GameInfo
from designer.rules.layers import FOLDERS, Layer, Role, shipped_layer
from designer.rules.rulebook import Rulebook, build_rulebook
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted
from designer.workspace.games import WorkspaceView, require_same_game


@cache
def _shipped_book(game: GameInfo, layers: tuple[Layer, ...]) -> Rulebook:
    """Build a rulebook once for all workspaces, since shipped files never change."""
    return build_rulebook(game, layers)


class Rulebooks:
    """A workspace's rulebooks. Each stack of files is merged only once."""

    def __init__(self, workspace: WorkspaceView) -> None:
        self._workspace = workspace
        self._layers: dict[int, Layer] = {}  # by the identity of its tree
        self._books: dict[tuple[Layer, ...], Rulebook] = {}

    def reading_from(self, workspace: WorkspaceView) -> "Rulebooks":
        """Return a copy that reads through another workspace, and shares these caches."""
        other = copy.copy(self)
        other._workspace = workspace
        return other

    def book(
        self,
        game: GameInfo,
        faction: object = None,
        edition: object = None,
        more: Iterable[object] = (),
    ) -> Rulebook:
        """Return a game's rules under a faction, an edition, `more`, and the workspace's rules.

        They are stacked in that order. Each is a shipped name, a path, or inline rules.
        """
        references: list[tuple[object, Role]] = [
            (faction or game.faction, "faction"),
            (edition or game.edition, "edition"),
        ]
        references += [(pack, "rule pack") for pack in (*more, *self._workspace.extra_rules)]
        layers = [game.base_rules]
        for reference, role in references:
            if reference is not None:
                *bases, top = self.chain(game, reference, role)
                layers = [layer for layer in layers if layer is not top]
                layers += [base for base in dict.fromkeys(bases) if base not in layers]
                layers.append(top)
        key = tuple(layers)
        if key not in self._books:
            merge = _shipped_book if all(layer.shipped for layer in key) else build_rulebook
            self._books[key] = merge(game, key)
        return self._books[key]

    def chain(
        self,
        game: GameInfo,
        reference: object,
        role: Role = "rule pack",
        trail: Sequence[Layer] = (),
    ) -> list[Layer]:
        """Return the layers that a rules file extends, and then its own."""
        layer = self.layer(game, reference, role)
        if layer in trail:
            message = (
                "this rules file extends itself, directly or by way of another. Remove one link."
            )
            raise input_error("rules-loop", message, place_of(reference))
        chain: list[Layer] = []
        for base in as_list(layer.node.get("extends")):
            chain += self.chain(game, base, trail=(*trail, layer))
            if len(chain) + len(trail) >= limits.RULES_FILES:
                break
        if len(chain) + len(trail) >= limits.RULES_FILES:
            message = f"over {limits.RULES_FILES} rules files extend one another. Merge some."
            raise input_error("too-large", message, place_of(reference))
        return [*chain, layer]

    def layer(self, game: GameInfo, reference: object, role: Role = "rule pack") -> Layer:
        """Return the layer for the one rules file that a reference names."""
        node = reference
        if isinstance(reference, str):
            roles = list(FOLDERS) if role == "rule pack" else [role]
            shipped: dict[str, Path] = {}
            for shipped_role in roles:
                shipped.update(game.shipped(shipped_role))
            if slug(reference) in shipped:
                return shipped_layer(shipped[slug(reference)])
            node = self._read_rules_file(game, reference, role, list(shipped))
        if not isinstance(node, Map):
            message = f"a {role} should be a name or a path."
            raise input_error("bad-value", message, place_of(reference))
        if node.get("game"):
            require_same_game(game, node["game"], self._workspace, "these rules are")
        return self._layers.setdefault(id(node), Layer(node))

    def _read_rules_file(
        self, game: GameInfo, reference: str, role: Role, shipped: list[str]
    ) -> Map:
        place = place_of(reference)
        path = self._workspace.beside(place, reference)
        is_path = self._workspace.is_file(path) or path.suffix or "/" in reference
        if role == "edition" or not is_path:
            advice = suggestion(reference, shipped)
            message = f"{game.title} has no {role} called {quoted(reference)}. {advice}"
            rule = "unknown-rules" if role == "rule pack" else f"unknown-{role}"
            raise input_error(rule, message, place, fix=fixes.respell(reference, shipped))
        node = self._workspace.tree(path, place if place.file else None)
        if not isinstance(node, Map) or slug(str(node.get("kind"))) != "rules":
            message = f'{quoted(reference)} is not a rules file. One starts with "kind: rules".'
            raise input_error("not-rules", message, place if place.file else Place(str(path)))
        return node
