"""A class that a player names: a file, an event's stock, a sample, or one in their library."""

from collections.abc import Iterable
from pathlib import Path

from designer import games
from designer.files import shipped
from designer.files.tree import tree_at
from designer.findings import HullboxError, Place, input_error
from designer.reading.designs import read_design, require_complete
from designer.reading.inputs import read
from designer.reading.stock import stocked
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.suggestions import nearest
from designer.text.words import quoted
from designer.workspace.library import only_match
from designer.workspace.workspace import Workspace


def class_named(wanted: str, workspace: Workspace, game: GameInfo | None = None) -> Appraisal:
    """The one design that some words stand for. Raises HullboxError if there is not just one."""
    files = filter(workspace.is_file, (Path(wanted), Path(f"{wanted}.yaml")))
    names = [game.name] if game else games.names()
    samples = {name: path for each in names for name, path in shipped.samples(each).items()}
    if path := next(files, None):
        design = _in_file(path, workspace)
    elif game and (node := stocked(wanted, workspace.rulebooks.book(game), workspace)):
        design = read_design(node, workspace)
    elif slug(wanted) in samples:
        design = _in_file(samples[slug(wanted)], workspace)
    elif found := only_match(workspace.library.classes(game.name if game else ""), wanted):
        design = read_design(tree_at(found.design, Place(found.reference)), workspace)
    else:
        raise unknown_class(wanted, samples, workspace, game)
    if game not in (None, design.game):
        message = f"{design.design.name} is a {design.game.title} design. Name that game."
        raise input_error("wrong-game", message, design.node.place)
    return require_complete(design)


def _in_file(path: Path, workspace: Workspace) -> Appraisal:
    reading = read([path], workspace)
    reading.require_readable()
    if len(reading.designs) != 1:
        message = "this does not hold just one design. Name a file that describes one ship."
        raise input_error("not-a-design", message, Place(str(path)))
    return reading.designs[0]


def unknown_class(
    wanted: str, others: Iterable[str], workspace: Workspace, game: GameInfo | None
) -> HullboxError:
    """The error for words that name no class. `others` are the names outside the library."""
    shelved = [each.name for each in workspace.library.classes(game.name if game else "")]
    advice = "Name a file, a sample, or a class in your library."
    if near := nearest(wanted, [*shelved, *others]):
        advice = f"Did you mean {quoted(near)}?"
    elif not shelved:
        advice = "Name a file or a sample, or first add published classes to your library."
    return input_error(
        "unknown-design", f"there is no design or file called {quoted(wanted)}. {advice}"
    )
