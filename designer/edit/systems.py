"""Edits to what a design carries: systems added, removed, counted, resized, turned and swapped."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from designer.edit import assemblies
from designer.files.document import Document
from designer.files.edits import Edit
from designer.files.tree import Map, as_list, plain, text_at, tree_at
from designer.findings import NOWHERE, input_error
from designer.reading.designs import rulebook_for
from designer.rules.catalogue import Catalogue
from designer.rules.formula import Scope
from designer.rules.systems import Numbering, Spec, format_entry
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import plural, quoted
from designer.views.systems import Section
from designer.workspace.workspace import Workspace


class SystemLine(NamedTuple):
    """A line of a design's `systems` or `loadout` that can be read."""

    position: int
    number: int
    spec: Spec


def catalogue_for(
    document: Document, workspace: Workspace, section: Section = "systems"
) -> Catalogue:
    """The systems, or the loadout, of the rules that this design is under."""
    book = rulebook_for(document.tree, workspace)
    return book.systems if section == "systems" else book.loadout


def entries_in(listed: object, catalogue: Catalogue) -> list[SystemLine]:
    """Each line of a list that can be read."""
    read = enumerate(
        map(catalogue.read_or_none, listed if isinstance(listed, list) else as_list(listed))
    )
    return [SystemLine(position, *entry) for position, entry in read if entry]


def add_system(
    document: Document, entry: str, workspace: Workspace, section: Section = "systems"
) -> Document:
    """Add what an entry asks for. It goes after all its like, so that none changes its number."""
    if section == "systems" and (built := assemblies.add_assembly(document, entry)):
        return built
    catalogue, document = (
        catalogue_for(document, workspace, section),
        _with_a_list(document, section),
    )
    count, spec = catalogue.read(text_at(entry, document.place))
    aboard = entries_in(document.get([section]), catalogue)
    like = [each for each in aboard if each.spec.name == spec.name]
    if like and like[-1].spec.same_as(spec):
        return _rewritten(
            document, section, like[-1], like[-1]._replace(number=like[-1].number + count)
        )
    return document.append([section], [format_entry(count, spec)])


def remove_system(document: Document, entry: str, workspace: Workspace) -> Document:
    """Remove the last of those that an entry describes, or the one that it names, as `pds#2`."""
    if built := assemblies.remove_assembly(document, entry):
        return built
    catalogue, document = catalogue_for(document, workspace), _with_a_list(document, "systems")
    aboard = entries_in(document.get(["systems"]), catalogue)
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
        raise input_error("unknown-system", message, document.place)
    left = [
        each._replace(number=each.number - taken.count(each)) for each in matching if each in taken
    ]
    return change_entries(document, catalogue, left)


def change_entries(
    document: Document,
    catalogue: Catalogue,
    changed: Iterable[SystemLine],
    section: Section = "systems",
) -> Document:
    """Write these lines in place of those at their positions. One with none left is removed."""
    document = _with_a_list(document, section)
    before = {each.position: each for each in entries_in(document.get([section]), catalogue)}
    new = {each.position: each for each in changed}
    if section == "systems":
        document = _with_places_kept(document, before, before | new)
    for position in sorted(new, reverse=True):
        document = _rewritten(document, section, before[position], new[position])
    return document


def split_entry(document: Document, entry: SystemLine, section: Section = "systems") -> Document:
    """Put the last of a line's systems on a line of its own, just after it."""
    if entry.number < 2:
        return document
    document = _rewritten(
        _with_a_list(document, section), section, entry, entry._replace(number=entry.number - 1)
    )
    return document.edited([Edit("insert", [section, entry.position], [str(entry.spec)])])


def alter_entry(
    spec: Spec,
    catalogue: Catalogue,
    *,
    size: int | None = None,
    arcs: Iterable[str] | None = None,
    options: Mapping[str, object] = {},
) -> Spec:
    """A system with another size, arcs or options. Resized, it keeps what arcs it may."""
    size = spec.size if size is None else size
    if arcs is None:
        arcs = (
            spec.arcs
            if size == spec.size
            else _nearest_arcs(spec.arcs, list(spec.rule.arcs.at(size)), catalogue)
        )
    given = {
        "system": spec.kind,
        "arcs": list(arcs),
        **{k: v for k, v in spec.options.items() if v is not False},
        **options,
    }
    given = {key: value for key, value in given.items() if value is not None}
    return catalogue.read(tree_at(given | ({"size": size} if spec.rule.sizes else {}), NOWHERE))[1]


def mirror_entry(spec: Spec, catalogue: Catalogue) -> Spec:
    """The system as it would be on the other side of the ship."""
    names = catalogue.compass.names
    return alter_entry(spec, catalogue, arcs=(names[-names.index(arc)] for arc in spec.arcs))


def rotate_entry(spec: Spec, catalogue: Catalogue, by: int) -> Spec:
    """The system with its arcs moved so many clockwise."""
    names = catalogue.compass.names
    return alter_entry(
        spec, catalogue, arcs=(names[(names.index(arc) + by) % len(names)] for arc in spec.arcs)
    )


def with_arc_toggled(spec: Spec, catalogue: Catalogue, arc: str, scope: Scope) -> Spec:
    """The system with an arc gained or lost, and as few others changed as keeps its arcs legal."""
    compass, counts = catalogue.compass, list(spec.rule.arcs.at(spec.size))
    wanted, scope = set(spec.arcs) ^ {arc}, {**scope, **spec.scope}
    if len(wanted) in counts and (compass.adjacent(wanted) or not spec.rule.adjacent(scope)):
        return alter_entry(spec, catalogue, arcs=sorted(wanted))
    runs = [compass.run(first, count) for count in counts for first in range(len(compass.names))]
    suitable = [run for run in runs if (arc in run) == (arc in wanted)]
    nearest = min(suitable, key=lambda run: len(wanted ^ set(run)), default=spec.arcs)
    return alter_entry(spec, catalogue, arcs=nearest)


def with_arc_count(spec: Spec, catalogue: Catalogue, count: int) -> Spec:
    """The system with as nearly so many arcs as it may have, pointing the same way."""
    counts = spec.rule.arcs.at(spec.size)
    count = min(counts, key=lambda each: abs(each - count), default=0)
    return alter_entry(spec, catalogue, arcs=catalogue.compass.centred_on(spec.arcs, count))


def swap_entry(old: Spec, new: Spec, catalogue: Catalogue) -> Spec:
    """One system in the place of another, pointing as nearly the same way as it can."""
    if not (old.arcs and new.arcs) or new.rule.default_arcs:
        return new
    return alter_entry(
        new, catalogue, arcs=_nearest_arcs(old.arcs, list(new.rule.arcs.at(new.size)), catalogue)
    )


def _nearest_arcs(
    arcs: Sequence[str], counts: Sequence[int], catalogue: Catalogue
) -> Sequence[str]:
    if not counts or len(arcs) in counts:
        return arcs if counts else ()
    count = min(counts, key=lambda each: abs(each - len(arcs)))
    return catalogue.compass.centred_on(arcs, count)


def _with_a_list(document: Document, section: Section) -> Document:
    """The document with a lone system made into a list of one."""
    systems = document.get([section])
    if systems is None or isinstance(systems, list):
        return document
    return document.set([section], [plain(systems)])


def _with_places_kept(
    document: Document, before: Mapping[int, SystemLine], after: Mapping[int, SystemLine]
) -> Document:
    """Each place under the key that its system will have, less those of any that are going."""
    places = document.get(["places"])
    if not isinstance(places, Map):
        return document
    old, new = _keys(before), _keys(after)
    becomes = {key: new.get(unit) for unit, key in old.items()}
    renamed = (
        (becomes.get(key, places.written[key]), plain(place)) for key, place in places.items()
    )
    return document.set(["places"], {key: place for key, place in renamed if key} or None)


def _keys(entries: Mapping[int, SystemLine]) -> dict[tuple[int, int], str]:
    """The key of each system, by its line and its place among those of that line."""
    numbering = Numbering()
    return {
        (each.position, copy): numbering.next_key(each.spec.name)
        for each in entries.values()
        for copy in range(each.number)
    }


def _rewritten(document: Document, section: Section, old: SystemLine, new: SystemLine) -> Document:
    path: list[str | int] = [section, old.position]
    if not new.number:
        return document.delete(path)
    if new.spec is old.spec and isinstance(document.get(path), Map):
        return document.set([*path, "count"], new.number)
    return document.set(path, format_entry(new.number, new.spec))


def _slip(document: Document, typed: str, aboard: list[SystemLine]) -> int | None:
    """The position of an entry that cannot be read, and that holds these words."""
    understood = {each.position for each in aboard}
    for position, entry in enumerate(document.get(["systems"]) or ()):
        if position not in understood and f"-{slug(typed)}-" in f"-{slug(str(entry))}-":
            return position
    return None


def _matches(wanted: Spec, aboard: Spec) -> bool:
    """Arcs and options need to agree only where the player has named them."""
    arcs_agree = not wanted.written_arcs or wanted.arcs == aboard.arcs
    return wanted.name == aboard.name and arcs_agree and set(wanted.chosen) <= set(aboard.chosen)
