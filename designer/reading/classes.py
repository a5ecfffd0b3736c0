"""Finds the class that a player names: a file, an event's stock, a sample or a library class."""

from collections.abc import Iterable
from pathlib import Path

from designer import games
from designer.files import shipped
from designer.files.tree import tree_at
from designer.findings import HullboxError, Place, input_error
from designer.reading.designs import read_design, require_complete
from designer.reading.inputs import read
from designer.reading.references import design_file
from designer.reading.stock import find_in_stock
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.text.spelling import slug
from designer.text.suggestions import nearest
from designer.text.words import quoted
from designer.workspace.library import only_match
from designer.workspace.workspace import Workspace


def find_class(wanted: str, workspace: Workspace, game: GameInfo | None = None) -> Appraisal:
    """Return the one design that `wanted` names. Raises HullboxError unless there is just one."""
    design = _look_up_class(wanted, workspace, game)
    if game not in (None, design.game):
        message = f"{design.design.name} is a {design.game.title} design. Name that game."
        raise input_error("wrong-game", message, design.node.place)
    return require_complete(design)


def _look_up_class(wanted: str, workspace: Workspace, game: GameInfo | None) -> Appraisal:
    path = design_file(wanted, workspace)
    if path:
        return _read_only_design(path, workspace)
    node = find_in_stock(wanted, workspace.rulebooks.book(game), workspace) if game else None
    if node:
        return read_design(node, workspace)
    samples: dict[str, Path] = {}
    for game_name in [game.name] if game else games.names():
        samples.update(shipped.samples(game_name))
    if slug(wanted) in samples:
        return _read_only_design(samples[slug(wanted)], workspace)
    match = only_match(workspace.library.classes(game.name if game else ""), wanted)
    if match:
        return read_design(tree_at(match.design, Place(match.reference)), workspace)
    raise unknown_class(wanted, samples, workspace, game)


def _read_only_design(path: Path, workspace: Workspace) -> Appraisal:
    reading = read([path], workspace)
    reading.require_readable()
    if len(reading.designs) != 1:
        message = "this does not hold just one design. Name a file that describes one ship."
        raise input_error("not-a-design", message, Place(str(path)))
    return reading.designs[0]


def unknown_class(
    wanted: str, others: Iterable[str], workspace: Workspace, game: GameInfo | None
) -> HullboxError:
    """Return the error for an unknown class. `others` are the known names outside the library."""
    in_library = [entry.name for entry in workspace.library.classes(game.name if game else "")]
    closest = nearest(wanted, [*in_library, *others])
    if closest:
        advice = f"Did you mean {quoted(closest)}?"
    elif in_library:
        advice = "Name a file, a sample, or a class in your library."
    else:
        advice = "Name a file or a sample, or first add published classes to your library."
    return input_error(
        "unknown-design", f"there is no design or file called {quoted(wanted)}. {advice}"
    )
