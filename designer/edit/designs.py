"""Edits to a design as a whole: starting one, stripping it bare, and fitting its hull."""

from pathlib import Path

from designer import games
from designer.analysis.fitting import growth_notes, smallest_size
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
from designer.rules.keys import keys_of
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import join_words, quoted
from designer.views import portable
from designer.workspace.games import game_name_of, game_reference
from designer.workspace.workspace import Workspace

SCHEMA_FILE = ".hullbox-schema.json"  # beside a new design, for editors
_SCHEMA_COMMENT = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"


def new_design(
    game: GameInfo,
    name: str,
    path: Path,
    workspace: Workspace,
    faction: str | None = None,
    edition: str | None = None,
) -> Document:
    """Return the starter design of a game, or of one of its factions or editions, under this name.

    A faction or edition with no starter gets the game's, without any systems that it forbids.
    """
    if faction and slug(faction) in game.shipped("faction"):
        faction = slug(faction)
    if edition and slug(edition) in game.shipped("edition"):
        edition = slug(edition)
    if faction and faction in game.shipped("faction"):
        offered = workspace.rulebooks.book(game, edition=edition).factions
        if faction not in offered:
            message = f"that edition has no rules for this faction. Choose {join_words(offered)}."
            raise bad_argument("faction", message)
    starter = game.starter(faction, edition)
    if starter is None:
        message = f"{game.name} has no starter design. Write the file yourself."
        raise input_error("missing-file", message)
    original = workspace.create(path, _SCHEMA_COMMENT + starter).set(["name"], name)
    if game.source:
        original = original.set(
            ["game"], game_reference(game, workspace.folder_of(path), workspace)
        )
    document = under_rules(original, game, faction, edition)
    return document if document is original else made_legal(document, workspace)


def made_legal(document: Document, workspace: Workspace) -> Document:
    """Take off a new design's systems that its rules forbid, and refit it if it needs that."""
    faults = _errors_in(document, workspace)
    banned = {fault.key for fault in faults if len(fault.key) == 2 and fault.key[0] == "systems"}
    for key in sorted(banned, reverse=True):
        document = document.delete(key)
    return fit(document, workspace) if _errors_in(document, workspace) else document


def _errors_in(document: Document, workspace: Workspace) -> list[Finding]:
    return errors_among(read_design(document.tree, workspace).findings)


def new_game(name: str, model: str, path: Path, workspace: Workspace) -> Document:
    """Return a copy of one of the sample game files, under this name."""
    samples = shipped.sample_games()
    if slug(model) not in samples:
        message = f"there is no sample game called {quoted(model)}. {suggestion(model, samples)}"
        raise bad_argument("from", message)
    text = samples[slug(model)].read_text("utf-8")
    document = workspace.create(path, _SCHEMA_COMMENT + text).delete(["maker"])
    return document.set(["game"], unused_game_name(name, path, workspace)).set(["name"], name)


def unused_game_name(name: str, path: Path, workspace: Workspace) -> str:
    """Return a short name for a new game file, which none of the player's other games has."""
    taken = [*games.names(), *(game_name_of(file.node) for file in game_files(path, workspace))]
    return FileNames(*taken).claim(name)


def under_rules(
    document: Document, game: GameInfo, faction: str | None, edition: str | None
) -> Document:
    """Set a design's faction and edition, where they are given and differ from its own."""
    for key, wanted, default in (
        ("faction", faction, game.faction),
        ("edition", edition, game.edition),
    ):
        if wanted and wanted != (document.get([key]) or default):
            document = document.set([key], wanted)
    return document


def copy_design(design: Appraisal, name: str, path: Path, workspace: Workspace) -> Document:
    """Copy a design to a new file under this name, with any rules that it had from its fleet."""
    folder = workspace.folder_of(path)
    data = portable.design_file_data(design, lambda reference: workspace.relink(reference, folder))
    imposed = {workspace.rulebooks.layer(design.game, file).name for file in workspace.extra_rules}
    for layer in data.pop("rules", ()):
        if not (isinstance(layer, dict) and layer.get("name") in imposed):
            data.setdefault("rules", []).append(layer)
    data["game"] = game_reference(design.game, folder, workspace)
    return workspace.create(
        path, writing.block(data | design.game.spelt_out(design) | {"name": name})
    )


def bare_hull(document: Document, workspace: Workspace) -> Document:
    """Remove a design's weapons and fittings, except any that it would be illegal without."""
    design = read_design(document.tree, workspace)
    error_count = len(errors_among(design.findings))
    for key in reversed(keys_of(design.game.design)):
        if key.required or not key.item or key.item.kind not in ("system", "group"):
            continue
        items = document.get([key.name])
        if not isinstance(items, list):
            continue
        emptied = document.set([key.name], [])
        if len(_errors_in(emptied, workspace)) <= error_count:
            document = emptied
            continue
        for index in reversed(range(len(items))):
            fewer = document.delete([key.name, index])
            if len(_errors_in(fewer, workspace)) <= error_count:
                document = fewer
    return document


def fit(document: Document, workspace: Workspace, name: str | None = None) -> Document:
    """Set the smallest size that holds a design. One with no mass budget is left as it is.

    In a fleet, this fits the inline design called `name`, or else every inline design.
    """
    for path, design in _designs_by_key(document, workspace, name).items():
        if design.game.sizes is None or design.survey.limit is None:
            continue
        key, size = design.game.sizes[0], smallest_size(design)
        if size is None:
            message = f"no {key} holds this design. Remove something, or make some part smaller."
            raise HullboxError([Finding("over-mass", message, design.node.place)])
        document = document.set([*path, key], size)
    return document


def fit_operation(document: Document, workspace: Workspace, name: str | None = None) -> Operation:
    """Return `fit` as an operation, with notes on what caused any large growth."""
    fitted = fit(document, workspace, name)
    before = _designs_by_key(document, workspace, name)
    after = _designs_by_key(fitted, workspace, name)
    changes, notes = [], list[Finding]()
    for path, design in before.items():
        if design.game.sizes and design.survey.limit is not None:
            key = design.game.sizes[0]
            whose = f" for {design.design.name}" if path else ""
            changes.append(f"{key}={fitted.get([*path, key])}{whose}")
            notes += growth_notes(design, after[path], key)
    nothing = "This design has no mass budget, so there is nothing to fit."
    return Operation(f"Set {', '.join(changes)}" if changes else nothing, [fitted], findings=notes)


def _designs_by_key(
    document: Document, workspace: Workspace, name: str | None
) -> dict[tuple[str | int, ...], Appraisal]:
    """Return the designs written in a file, or only the one called `name`, by their key paths."""
    designs: dict[tuple[str | int, ...], Appraisal] = {}
    if kind_of(document.tree) == "design":
        designs[()] = read_design(document.tree, workspace)
    else:
        reading = preview(document, workspace)
        reading.require_readable()
        for fleet in reading.fleets:
            for design in fleet.designs:
                place = design.node.place
                if place.file == str(document.path) and place.key[:1] == ("designs",):
                    designs[place.key] = design
    names = [str(design.design.name) for design in designs.values()]
    chosen = {
        path: require_complete(design)
        for path, design in designs.items()
        if name is None or slug(name) == slug(design.design.name)
    }
    if not chosen:
        which = "no design" if name is None else f"no design called {quoted(name)}"
        advice = suggestion(name, names) if name and names else "Name the design's own file."
        raise input_error("unknown-design", f"{which} is written here. {advice}", document.place)
    return chosen
