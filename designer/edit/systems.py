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
    """Return the catalogue of systems, or of loadout, under this design's rules."""
    book = rulebook_for(document.tree, workspace)
    return book.systems if section == "systems" else book.loadout


def entries_in(listed: object, catalogue: Catalogue) -> list[SystemLine]:
    """Return the lines of a list that can be read, skipping any others."""
    items = listed if isinstance(listed, list) else as_list(listed)
    entries = map(catalogue.read_or_none, items)
    return [SystemLine(position, *entry) for position, entry in enumerate(entries) if entry]


def add_system(
    document: Document, entry: str, workspace: Workspace, section: Section = "systems"
) -> Document:
    """Add the systems in an entry, after all others of that name so that none is renumbered."""
    edited = assemblies.add_assembly(document, entry) if section == "systems" else None
    if edited:
        return edited
    catalogue = catalogue_for(document, workspace, section)
    document = _with_a_list(document, section)
    count, spec = catalogue.read(text_at(entry, document.place))
    lines = entries_in(document.get([section]), catalogue)
    namesakes = [line for line in lines if line.spec.name == spec.name]
    if namesakes and namesakes[-1].spec.same_as(spec):
        last = namesakes[-1]
        return _rewrite_line(document, section, last, last._replace(number=last.number + count))
    return document.append([section], [format_entry(count, spec)])


def remove_system(document: Document, entry: str, workspace: Workspace) -> Document:
    """Remove the last systems that match an entry, or the one that it names, as `pds#2` does."""
    edited = assemblies.remove_assembly(document, entry)
    if edited:
        return edited
    catalogue = catalogue_for(document, workspace)
    document = _with_a_list(document, "systems")
    lines = entries_in(document.get(["systems"]), catalogue)
    name, _, nth = entry.partition("#")
    described = catalogue.read_or_none(name)
    if described:
        count, spec = described
        matching = [line for line in lines if _matches(spec, line.spec)]
    else:
        position = _find_unreadable_line(document, entry, lines)
        if position is not None:
            return document.delete(["systems", position])
        count, names = 1, {slug(name), catalogue.kind_called(name)}
        matching = [line for line in lines if names & {line.spec.name, line.spec.kind}]
    units = []  # each line, once for each system on it
    for line in matching:
        units += [line] * line.number
    taken = [unit for n, unit in enumerate(units, 1) if str(n) == nth] if nth else units[-count:]
    if len(taken) < count:
        advice = suggestion(name, [str(line.spec) for line in lines])
        if units:
            advice = f"It has {plural(len(units), 'such system')}."
        message = f"the design has no {quoted(entry)} to remove. {advice}"
        raise input_error("unknown-system", message, document.place)
    reduced = [
        line._replace(number=line.number - taken.count(line)) for line in matching if line in taken
    ]
    return change_entries(document, catalogue, reduced)


def change_entries(
    document: Document,
    catalogue: Catalogue,
    changed: Iterable[SystemLine],
    section: Section = "systems",
) -> Document:
    """Write these lines in place of those at their positions. One with none left is removed."""
    document = _with_a_list(document, section)
    before = {line.position: line for line in entries_in(document.get([section]), catalogue)}
    new = {line.position: line for line in changed}
    if section == "systems":
        document = _with_places_kept(document, before, before | new)
    for position in sorted(new, reverse=True):
        document = _rewrite_line(document, section, before[position], new[position])
    return document


def split_entry(document: Document, entry: SystemLine, section: Section = "systems") -> Document:
    """Put the last of a line's systems on a line of its own, just after it."""
    if entry.number < 2:
        return document
    document = _rewrite_line(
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
    """Return a system with another size, arcs or options. A resize keeps the nearest legal arcs."""
    if size is None:
        size = spec.size
    if arcs is None and size == spec.size:
        arcs = spec.arcs
    elif arcs is None:
        arcs = _nearest_arcs(spec.arcs, list(spec.rule.arcs.at(size)), catalogue)
    old_options = {key: value for key, value in spec.options.items() if value is not False}
    keys = {"system": spec.kind, "arcs": list(arcs), **old_options, **options}
    keys = {key: value for key, value in keys.items() if value is not None}
    if spec.rule.sizes:
        keys["size"] = size
    _, altered = catalogue.read(tree_at(keys, NOWHERE))
    return altered


def mirror_entry(spec: Spec, catalogue: Catalogue) -> Spec:
    """Return the system as it would be on the other side of the ship."""
    return alter_entry(spec, catalogue, arcs=catalogue.compass.mirrored(spec.arcs))


def rotate_entry(spec: Spec, catalogue: Catalogue, by: int) -> Spec:
    """Return the system with its arcs turned clockwise by this many."""
    names = catalogue.compass.names
    return alter_entry(
        spec, catalogue, arcs=(names[(names.index(arc) + by) % len(names)] for arc in spec.arcs)
    )


def with_arc_toggled(spec: Spec, catalogue: Catalogue, arc: str, scope: Scope) -> Spec:
    """Add or remove one arc, changing as few others as keeps the system's arcs legal."""
    compass, counts = catalogue.compass, list(spec.rule.arcs.at(spec.size))
    wanted, scope = set(spec.arcs) ^ {arc}, {**scope, **spec.scope}
    if len(wanted) in counts and (compass.adjacent(wanted) or not spec.rule.adjacent(scope)):
        return alter_entry(spec, catalogue, arcs=sorted(wanted))
    runs = []
    for count in counts:
        runs += [compass.run(first, count) for first in range(len(compass.names))]
    suitable = [run for run in runs if (arc in run) == (arc in wanted)]
    nearest = min(suitable, key=lambda run: len(wanted ^ set(run)), default=spec.arcs)
    return alter_entry(spec, catalogue, arcs=nearest)


def with_arc_count(spec: Spec, catalogue: Catalogue, count: int) -> Spec:
    """Return the system with the legal number of arcs nearest to `count`, facing the same way."""
    counts = spec.rule.arcs.at(spec.size)
    count = min(counts, key=lambda legal: abs(legal - count), default=0)
    return alter_entry(spec, catalogue, arcs=catalogue.compass.centred_on(spec.arcs, count))


def swap_entry(old: Spec, new: Spec, catalogue: Catalogue) -> Spec:
    """Return the new system, facing as nearly as it can the way that the old one did."""
    if not (old.arcs and new.arcs) or new.rule.default_arcs:
        return new
    return alter_entry(
        new, catalogue, arcs=_nearest_arcs(old.arcs, list(new.rule.arcs.at(new.size)), catalogue)
    )


def _nearest_arcs(
    arcs: Sequence[str], counts: Sequence[int], catalogue: Catalogue
) -> Sequence[str]:
    if not counts:
        return ()
    if len(arcs) in counts:
        return arcs
    count = min(counts, key=lambda legal: abs(legal - len(arcs)))
    return catalogue.compass.centred_on(arcs, count)


def _with_a_list(document: Document, section: Section) -> Document:
    """Return the document with a lone system rewritten as a list of one."""
    systems = document.get([section])
    if systems is None or isinstance(systems, list):
        return document
    return document.set([section], [plain(systems)])


def _with_places_kept(
    document: Document, before: Mapping[int, SystemLine], after: Mapping[int, SystemLine]
) -> Document:
    """Rename the keys of `places` as systems are renumbered, and drop those of removed ones."""
    places = document.get(["places"])
    if not isinstance(places, Map):
        return document
    old, new = _system_keys(before), _system_keys(after)
    new_keys = {key: new.get(unit) for unit, key in old.items()}
    kept = {}
    for key, place in places.items():
        new_key = new_keys.get(key, places.written[key])
        if new_key:
            kept[new_key] = plain(place)
    return document.set(["places"], kept or None)


def _system_keys(entries: Mapping[int, SystemLine]) -> dict[tuple[int, int], str]:
    """Return the key of each system, by its line's position and its index on that line."""
    numbering = Numbering()
    keys = {}
    for line in entries.values():
        for index in range(line.number):
            keys[line.position, index] = numbering.next_key(line.spec.name)
    return keys


def _rewrite_line(
    document: Document, section: Section, old: SystemLine, new: SystemLine
) -> Document:
    path: list[str | int] = [section, old.position]
    if not new.number:
        return document.delete(path)
    if new.spec is old.spec and isinstance(document.get(path), Map):
        return document.set([*path, "count"], new.number)
    return document.set(path, format_entry(new.number, new.spec))


def _find_unreadable_line(document: Document, typed: str, readable: list[SystemLine]) -> int | None:
    """Return the position of the first unreadable line that contains the typed words."""
    understood = {line.position for line in readable}
    for position, entry in enumerate(document.get(["systems"]) or ()):
        if position not in understood and f"-{slug(typed)}-" in f"-{slug(str(entry))}-":
            return position
    return None


def _matches(wanted: Spec, actual: Spec) -> bool:
    """Return whether a system matches. Arcs and options count only if the player named them."""
    arcs_agree = not wanted.written_arcs or wanted.arcs == actual.arcs
    return wanted.name == actual.name and arcs_agree and set(wanted.chosen) <= set(actual.chosen)
