"""Edits to a design as a whole: starting one, stripping it bare, and fitting its hull."""

from pathlib import Path

from designer import games
from designer.analysis.fitting import reasons, smallest_size
from designer.edit.operation import Operation
from designer.edit.validation import preview
from designer.files import shipped, writing
from designer.files.document import Document
from designer.files.file_names import FileNames
from designer.findings import Finding, HullboxError, bad_argument, errors_among, input_error
from designer.reading.dependants import game_files
from designer.reading.designs import kind_of, read_design, require_complete
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.layers import Role
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_words, quoted
from designer.views import portable
from designer.views.keys import keys_of
from designer.workspace.games import reference_to, word_of
from designer.workspace.workspace import Workspace

SCHEMA_FILE = ".hullbox-schema.json"  # beside a new design, for editors
_ROLES: tuple[Role, Role] = "faction", "edition"


def new_design(
    game: GameInfo,
    name: str,
    path: Path,
    workspace: Workspace,
    faction: str | None = None,
    edition: str | None = None,
) -> Document:
    """The starter design of a game, or of one of its factions or editions, under this name.

    One with no starter of its own gets the game's, less whatever it may not have.
    """
    faction, edition = (
        slug(each) if each and slug(each) in game.shipped(role) else each
        for each, role in zip((faction, edition), _ROLES, strict=True)
    )
    if faction and faction in game.shipped("faction"):
        offered = workspace.rulebooks.book(game, edition=edition).factions
        if faction not in offered:
            message = f"that edition has no rules for this faction. Choose {join_words(offered)}."
            raise bad_argument("faction", message)
    if (starter := game.starter(faction, edition)) is None:
        message = f"{game.name} has no starter design. Write the file yourself."
        raise input_error("missing-file", message)
    heading = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
    original = workspace.create(path, heading + starter).set(["name"], name)
    if game.source:
        original = original.set(["game"], reference_to(game, workspace.folder_of(path), workspace))
    if (document := under_rules(original, game, faction, edition)) is original:
        return document
    faults = errors_among(read_design(document.tree, workspace).findings)
    banned = {fault.key for fault in faults if len(fault.key) == 2 and fault.key[0] == "systems"}
    for key in sorted(banned, reverse=True):
        document = document.delete(key)
    return (
        fit(document, workspace)
        if errors_among(read_design(document.tree, workspace).findings)
        else document
    )


def new_game(name: str, model: str, path: Path, workspace: Workspace) -> Document:
    """A copy of one of the sample game files, under this name."""
    samples = shipped.sample_games()
    if slug(model) not in samples:
        message = f"there is no sample game called {quoted(model)}. {suggestion(model, samples)}"
        raise bad_argument("from", message)
    text = samples[slug(model)].read_text("utf-8")
    heading = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
    document = workspace.create(path, heading + text).delete(["maker"])
    return document.set(["game"], unused_game_name(name, path, workspace)).set(["name"], name)


def unused_game_name(name: str, path: Path, workspace: Workspace) -> str:
    """A word for a new game file, which no other game that the player has goes by."""
    taken = [*games.names(), *(word_of(each.node) for each in game_files(path, workspace))]
    return FileNames(*taken).claim(name)


def under_rules(
    document: Document, game: GameInfo, faction: str | None, edition: str | None
) -> Document:
    """The design with this faction and this edition, where they are given and not its own."""
    for key, wanted, usual in (
        ("faction", faction, game.faction),
        ("edition", edition, game.edition),
    ):
        if wanted and wanted != (document.get([key]) or usual):
            document = document.set([key], wanted)
    return document


def copy_design(design: Appraisal, name: str, path: Path, workspace: Workspace) -> Document:
    """A design in a file of its own under this name, with any rules that it had from its fleet."""
    folder = workspace.folder_of(path)
    data = portable.standalone(design, lambda reference: workspace.relink(reference, folder))
    imposed = {workspace.rulebooks.layer(design.game, each).name for each in workspace.imposed}
    own = [
        e for e in data.pop("rules", ()) if not (isinstance(e, dict) and e.get("name") in imposed)
    ]
    data |= {"rules": own} if own else {}
    data["game"] = reference_to(design.game, folder, workspace)
    return workspace.create(
        path, writing.block(data | design.game.spelt_out(design) | {"name": name})
    )


def bare_hull(document: Document, workspace: Workspace) -> Document:
    """The design with no weapons or fittings, but for any that it would be illegal without."""
    design = read_design(document.tree, workspace)
    allowed = len(errors_among(design.findings))

    def is_no_worse(other: Document) -> bool:
        return len(errors_among(read_design(other.tree, workspace).findings)) <= allowed

    lists = (key for key in keys_of(design.game.design) if key.item and not key.required)
    for key in reversed(
        [each.name for each in lists if each.item and each.item.kind in ("system", "group")]
    ):
        if not isinstance(items := document.get([key]), list):
            continue
        if is_no_worse(emptied := document.set([key], [])):
            document = emptied
            continue
        for index in reversed(range(len(items))):
            if is_no_worse(fewer := document.delete([key, index])):
                document = fewer
    return document


def fit(document: Document, workspace: Workspace, name: str | None = None) -> Document:
    """Set the smallest size that holds a design. One with no mass budget is left as it is.

    In a fleet it is the design of this name, or else each one that is written there.
    """
    for path, design in _written_in(document, workspace, name).items():
        if design.game.sizes is None or design.survey.limit is None:
            continue
        key, size = design.game.sizes[0], smallest_size(design)
        if size is None:
            message = f"no {key} holds this design. Remove something, or make some part smaller."
            raise HullboxError([Finding("over-mass", message, design.node.place)])
        document = document.set([*path, key], size)
    return document


def fit_operation(document: Document, workspace: Workspace, name: str | None = None) -> Operation:
    """The act of `fit`, with a note of what drove any great growth."""
    fitted = fit(document, workspace, name)
    before, after = (_written_in(each, workspace, name) for each in (document, fitted))
    changes, notes = [], list[Finding]()
    for path, design in before.items():
        if design.game.sizes and design.survey.limit is not None:
            key = design.game.sizes[0]
            whose = f" for {design.design.name}" if path else ""
            changes.append(f"{key}={fitted.get([*path, key])}{whose}")
            notes += reasons(design, after[path], key)
    nothing = "This design has no mass budget, so there is nothing to fit."
    return Operation(f"Set {', '.join(changes)}" if changes else nothing, [fitted], findings=notes)


def _written_in(
    document: Document, workspace: Workspace, name: str | None
) -> dict[tuple[str | int, ...], Appraisal]:
    """The designs that a file holds, or the one of this name, each by its path in the file."""
    found: dict[tuple[str | int, ...], Appraisal]
    if kind_of(document.tree) == "design":
        found = {(): read_design(document.tree, workspace)}
    else:
        reading = preview(document, workspace)
        reading.require_readable()
        places = {each: each.node.place for fleet in reading.fleets for each in fleet.designs}
        found = {
            place.key: design
            for design, place in places.items()
            if place.file == str(document.path) and place.key[:1] == ("designs",)
        }
    names = [str(each.design.name) for each in found.values()]
    chosen = {
        path: require_complete(design)
        for path, design in found.items()
        if name is None or slug(name) == slug(design.design.name)
    }
    if not chosen:
        which = "no design" if name is None else f"no design called {quoted(name)}"
        advice = suggestion(name, names) if name and names else "Name the design's own file."
        raise input_error("unknown-design", f"{which} is written here. {advice}", document.place)
    return chosen
