"""Edits to a design: starting one, adding and removing systems, and fitting its hull."""

from pathlib import Path
from typing import NamedTuple

from designer.analysis.fitting import smallest
from designer.files.document import Document
from designer.files.spelling import plural, quoted, slug, suggestion
from designer.files.tree import Map, plain, text_at
from designer.findings import Finding, HullboxError, unreadable
from designer.games.game import Game
from designer.reading.designs import read_design, require_complete, rulebook_for
from designer.rules.catalogue import Catalogue
from designer.rules.systems import Numbering, Spec, written
from designer.workspace.workspace import Workspace

SCHEMA_FILE = ".hullbox-schema.json"  # beside a new design, for editors


class _Aboard(NamedTuple):
    """An entry of the design's `systems` that can be read."""

    position: int
    number: int
    spec: Spec


def new_design(game: Game, name: str, path: Path, workspace: Workspace) -> Document:
    """The game's starter design, under this name."""
    if (starter := game.starter()) is None:
        message = f"{game.name} has no starter design. Write the file yourself."
        raise unreadable("missing-file", message)
    heading = f"# yaml-language-server: $schema={SCHEMA_FILE}\n"
    return workspace.create(path, heading + starter).set(["name"], name)


def catalogue_for(document: Document, workspace: Workspace) -> Catalogue:
    """The systems of the rules that this design is under."""
    return rulebook_for(document.tree, workspace).systems


def add_system(document: Document, entry: str, workspace: Workspace) -> Document:
    """Add what an entry asks for. It goes after all its like, so that none changes its number."""
    catalogue, document = catalogue_for(document, workspace), _with_a_list(document)
    count, spec = catalogue.read(text_at(entry, document.place))
    like = [each for each in _aboard(document, catalogue) if each.spec.name == spec.name]
    if like and like[-1].spec.same_as(spec):
        return _recounted(document, like[-1], like[-1].number + count)
    return document.append(["systems"], [written(count, spec)])


def remove_system(document: Document, entry: str, workspace: Workspace) -> Document:
    """Remove the last of those that an entry describes, or the one that it names, as `pds#2`."""
    catalogue, document = catalogue_for(document, workspace), _with_a_list(document)
    aboard = _aboard(document, catalogue)
    name, _, nth = entry.partition("#")
    if described := catalogue.read_or_none(name):
        wanted, spec = described
        matching = [each for each in aboard if _matches(spec, each.spec)]
    elif (position := _slip(document, entry, aboard)) is not None:
        return document.delete(["systems", position])
    else:
        wanted, names = 1, {slug(name), catalogue.kind_called(name)}
        matching = [each for each in aboard if names & {each.spec.name, each.spec.kind}]
    units = [each for each in matching for _ in range(each.number)]
    taken = [unit for n, unit in enumerate(units, 1) if str(n) == nth] if nth else units[-wanted:]
    if len(taken) < wanted:
        advice = suggestion(name, [str(each.spec) for each in aboard])
        if units:
            advice = f"It has {plural(len(units), 'such system')}."
        message = f"the design has no {quoted(entry)} to remove. {advice}"
        raise unreadable("unknown-system", message, document.place)
    document = _with_places_kept(document, aboard, taken)
    for each in reversed(matching):
        if each in taken:
            document = _recounted(document, each, each.number - taken.count(each))
    return document


def fit(document: Document, workspace: Workspace) -> Document:
    """Set the smallest size that holds the design. One with no mass budget is left as it is."""
    design = require_complete(read_design(document.tree, workspace))
    if design.game.sizes is None or design.survey.limit is None:
        return document
    key, size = design.game.sizes[0], smallest(design)
    if size is None:
        message = f"no {key} holds this design. Remove something, or make some part smaller."
        raise HullboxError([Finding("over-mass", message, document.place)])
    return document.set([key], size)


def _with_a_list(document: Document) -> Document:
    """The document with a lone system made into a list of one."""
    systems = document.get(["systems"])
    if systems is None or isinstance(systems, list):
        return document
    return document.set(["systems"], [plain(systems)])


def _aboard(document: Document, catalogue: Catalogue) -> list[_Aboard]:
    entries = enumerate(map(catalogue.read_or_none, document.get(["systems"]) or ()))
    return [_Aboard(position, *entry) for position, entry in entries if entry]


def _with_places_kept(document: Document, aboard: list[_Aboard], taken: list[_Aboard]) -> Document:
    """Drop the places of the systems that are going, and renumber those of the rest."""
    before, after = Numbering(), Numbering()
    for each in aboard:
        for copy in range(each.number):
            old = before.next_key(each.spec.name)
            new = after.next_key(each.spec.name) if copy < each.number - taken.count(each) else None
            if (
                new != old
                and isinstance(document.get(["places"]), Map)
                and document.has(["places", old])
            ):
                path = ["places", old]
                document = document.rename(path, new) if new else document.delete(path)
    return document


def _slip(document: Document, typed: str, aboard: list[_Aboard]) -> int | None:
    """The position of an entry that cannot be read, and that holds these words."""
    understood = {each.position for each in aboard}
    for position, entry in enumerate(document.get(["systems"]) or ()):
        if position not in understood and f"-{slug(typed)}-" in f"-{slug(str(entry))}-":
            return position
    return None


def _recounted(document: Document, entry: _Aboard, count: int) -> Document:
    path: list[str | int] = ["systems", entry.position]
    if not count:
        return document.delete(path)
    if isinstance(document.get(path), Map):
        return document.set([*path, "count"], count)
    return document.set(path, written(count, entry.spec))


def _matches(wanted: Spec, aboard: Spec) -> bool:
    """Arcs and options need to agree only where the player has named them."""
    arcs_agree = not wanted.written_arcs or wanted.arcs == aboard.arcs
    return wanted.name == aboard.name and arcs_agree and set(wanted.chosen) <= set(aboard.chosen)
