"""Finds the rules files that a design names, follows their `extends`, and stacks them."""

import copy
from collections.abc import Iterable, Sequence
from functools import cache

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
from designer.workspace.games import Files, require_same


@cache
def _shipped_book(game: GameInfo, layers: tuple[Layer, ...]) -> Rulebook:
    """Shipped files never change, so every workspace shares their stacks."""
    return build_rulebook(game, layers)


class Rulebooks:
    """A workspace's rulebooks. Each stack of files is merged only once."""

    def __init__(self, workspace: Files) -> None:
        self._workspace = workspace
        self._layers: dict[int, Layer] = {}  # by the identity of its tree
        self._books: dict[tuple[Layer, ...], Rulebook] = {}

    def reading_from(self, workspace: Files) -> "Rulebooks":
        """The same rulebooks for another workspace, which reuses those whose files it shares."""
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
        """A game's rules under a faction, an edition, more files and the workspace's own, in order.

        Each is a shipped name, a path, or rules that are written in place.
        """
        named: list[tuple[object, Role]] = [
            (faction or game.faction, "faction"),
            (edition or game.edition, "edition"),
        ]
        named += [(each, "rule pack") for each in (*more, *self._workspace.imposed)]
        layers = [game.base_rules]
        for reference, role in named:
            if reference is not None:
                *bases, own = self.chain(game, reference, role)
                layers = [layer for layer in layers if layer is not own]
                layers += [*(base for base in dict.fromkeys(bases) if base not in layers), own]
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
        """A rules file, after whatever it extends."""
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
        """The one rules file that a reference stands for."""
        node = reference
        if isinstance(reference, str):
            roles = list(FOLDERS) if role == "rule pack" else [role]
            known = {name: path for each in roles for name, path in game.shipped(each).items()}
            if slug(reference) in known:
                return shipped_layer(known[slug(reference)])
            node = self._file(game, reference, role, list(known))
        if not isinstance(node, Map):
            message = f"a {role} should be a name or a path."
            raise input_error("bad-value", message, place_of(reference))
        if node.get("game"):
            require_same(game, node["game"], self._workspace, "these rules are")
        return self._layers.setdefault(id(node), Layer(node))

    def _file(self, game: GameInfo, reference: str, role: Role, shipped: list[str]) -> Map:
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
