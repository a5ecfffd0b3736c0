"""Reads one design's tree, and appraises it under the rules that it and its fleet name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NoReturn

from designer import games
from designer.files.tree import Map, as_list, is_unchanged, place_in, with_keys
from designer.files.validation import try_validate
from designer.findings import HullboxError, input_error
from designer.reading.appearance import with_appearance
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.price_design import appraise, tag_with_design_name
from designer.rules.rulebook import Rulebook
from designer.text.parsing import is_number
from designer.text.spelling import slug
from designer.text.suggestions import nearest
from designer.workspace.games import is_game_file, require_same_game
from designer.workspace.workspace import Workspace

if TYPE_CHECKING:
    from designer.files.document import Document


@dataclass(frozen=True)
class Inherited:
    """The settings that a design inherits from its fleet."""

    game: GameInfo | None = None
    faction: object = None
    edition: object = None
    rules: Sequence[object] = ()


_NOTHING_INHERITED = Inherited()


def kind_of(node: Map) -> str:
    """Return a file's stated `kind`, or else `design` or `fleet` as its keys suggest."""
    if isinstance(node.get("kind"), str):
        return slug(node["kind"])
    # A list of numbers is no list of ships, however like that word its key is, as `shields` is.
    lists = (k for k, v in node.items() if isinstance(v, list) and not any(map(is_number, v)))
    misspelt = "hull" not in node and any(nearest(key, ["ships"]) for key in lists)
    return "fleet" if node.keys() & {"ships", "designs", "limit"} or misspelt else "design"


def game_named_in(node: Map, workspace: Workspace, fleet_game: GameInfo | None = None) -> GameInfo:
    """Return the game that a file names. Inside a fleet, it must be `fleet_game`, the default."""
    if is_game_file(node):
        return workspace.game_of(node)
    if "keys" in node and "tracks" in node and "kind" not in node:
        message = 'this has the keys of a game file. Add "kind: game" to it.'
        raise input_error("missing-key", message, place_in(node, "tracks"))
    if node.get("game") and fleet_game:
        require_same_game(fleet_game, node["game"], workspace, "this design is")
    elif node.get("game"):
        return workspace.game(node["game"])
    return fleet_game or _raise_no_game(node)


def game_of(document: "Document") -> GameInfo:
    """Return the game that a document names."""
    find = document.game_named or games.load
    game: GameInfo = find(document.tree.get("game") or _raise_no_game(document.tree))
    return game


def _raise_no_game(node: Map) -> NoReturn:
    message = (
        "this does not say which game it is for. "
        f'Add "game:" with one of {", ".join(games.names())}, or the path of a game file.'
    )
    raise input_error("missing-key", message, place_in(node, "game"))


def rulebook_for(
    node: Map, workspace: Workspace, inherited: Inherited = _NOTHING_INHERITED
) -> Rulebook:
    """Return the rules in force for a design, or for a fleet as a whole."""
    return workspace.rulebooks.book(
        game_named_in(node, workspace, inherited.game),
        faction=node.get("faction") or inherited.faction,
        edition=node.get("edition") or inherited.edition,
        more=[*as_list(node.get("rules")), *inherited.rules],
    )


def read_design(
    node: Map, workspace: Workspace, inherited: Inherited = _NOTHING_INHERITED
) -> Appraisal:
    """Return as much of the design as can be read. Raises HullboxError if it cannot be priced."""
    game = game_named_in(node, workspace, inherited.game)
    try:
        book = rulebook_for(node, workspace, inherited)
    except HullboxError as error:
        _, faults = try_validate(game.design, with_keys(node, {"game": game.name}))
        raise HullboxError(tag_with_design_name(node, [*faults, *error.findings])) from None
    faction = node.get("faction") or inherited.faction or game.faction
    title = workspace.rulebooks.layer(game, faction, "faction").title if faction else ""
    return with_appearance(_appraise_cached(node, book, title, workspace), workspace)


def _appraise_cached(node: Map, book: Rulebook, faction: str, workspace: Workspace) -> Appraisal:
    """Appraise a design, reusing the last result. An edit to a fleet leaves most unchanged."""
    key = node.place, book, faction
    earlier = workspace.appraisals.get(key)
    if earlier and is_unchanged(earlier.node, node):
        return replace(earlier, node=node)
    workspace.appraisals[key] = appraise(node, book, faction)
    return workspace.appraisals[key]


def require_complete(design: Appraisal) -> Appraisal:
    """Return the design. Raises HullboxError unless all of it could be read."""
    if not design.complete:
        raise HullboxError(design.findings)
    return design
