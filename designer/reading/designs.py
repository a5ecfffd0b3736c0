"""One design's tree, appraised under the rules that it and its fleet name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NoReturn

from designer import games
from designer.files.tree import Map, as_list, is_unchanged, place_in, with_keys
from designer.files.validation import try_validate
from designer.findings import HullboxError, input_error
from designer.reading.appearance import with_looks
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.price_design import appraise, under_name_of
from designer.rules.rulebook import Rulebook
from designer.text.spelling import slug
from designer.text.suggestions import nearest
from designer.workspace.games import is_game_file, require_same
from designer.workspace.workspace import Workspace

if TYPE_CHECKING:
    from designer.files.document import Document


@dataclass(frozen=True)
class Inherited:
    """What a design takes from its fleet."""

    game: GameInfo | None = None
    faction: object = None
    edition: object = None
    rules: Sequence[object] = ()


ALONE = Inherited()


def kind_of(node: Map) -> str:
    """`design`, `fleet`, or whatever else the file says that it is."""
    if isinstance(node.get("kind"), str):
        return slug(node["kind"])
    lists = (key for key, value in node.items() if isinstance(value, list))
    misspelt = "hull" not in node and any(nearest(key, ["ships"]) for key in lists)
    return "fleet" if node.keys() & {"ships", "designs", "limit"} or misspelt else "design"


def game_named_in(node: Map, workspace: Workspace, otherwise: GameInfo | None = None) -> GameInfo:
    """The game that a file says it is for. If it is in a fleet, that must be the fleet's."""
    if is_game_file(node):
        return workspace.game_of(node)
    if "keys" in node and "tracks" in node and "kind" not in node:
        message = 'this has the keys of a game file. Add "kind: game" to it.'
        raise input_error("missing-key", message, place_in(node, "tracks"))
    if node.get("game") and otherwise:
        require_same(otherwise, node["game"], workspace, "this design is")
    elif node.get("game"):
        return workspace.game(node["game"])
    return otherwise or _no_game(node)


def game_of(document: "Document") -> GameInfo:
    """The game that a document says it is for."""
    find = document.game_named or games.load
    game: GameInfo = find(document.tree.get("game") or _no_game(document.tree))
    return game


def _no_game(node: Map) -> NoReturn:
    message = (
        "this does not say which game it is for. "
        f'Add "game:" with one of {", ".join(games.names())}, or the path of a game file.'
    )
    raise input_error("missing-key", message, place_in(node, "game"))


def rulebook_for(node: Map, workspace: Workspace, inherited: Inherited = ALONE) -> Rulebook:
    """The rules in force for a design, or for a fleet as a whole."""
    return workspace.rulebooks.book(
        game_named_in(node, workspace, inherited.game),
        faction=node.get("faction") or inherited.faction,
        edition=node.get("edition") or inherited.edition,
        more=[*as_list(node.get("rules")), *inherited.rules],
    )


def read_design(node: Map, workspace: Workspace, inherited: Inherited = ALONE) -> Appraisal:
    """The design, as far as it can be read. Raises HullboxError if it cannot be priced at all."""
    game = game_named_in(node, workspace, inherited.game)
    try:
        book = rulebook_for(node, workspace, inherited)
    except HullboxError as error:
        _, faults = try_validate(game.design, with_keys(node, {"game": game.name}))
        raise HullboxError(under_name_of(node, [*faults, *error.findings])) from None
    faction = node.get("faction") or inherited.faction or game.faction
    title = workspace.rulebooks.layer(game, faction, "faction").title if faction else ""
    return with_looks(_appraised(node, book, title, workspace), workspace)


def _appraised(node: Map, book: Rulebook, faction: str, workspace: Workspace) -> Appraisal:
    """An edit reads its fleet again, and most of the designs in that are just as they were."""
    key = node.place, book, faction
    if (earlier := workspace.appraisals.get(key)) and is_unchanged(earlier.node, node):
        return replace(earlier, node=node)
    workspace.appraisals[key] = appraise(node, book, faction)
    return workspace.appraisals[key]


def require_complete(design: Appraisal) -> Appraisal:
    """The design, if all of it could be read."""
    if not design.complete:
        raise HullboxError(design.findings)
    return design
