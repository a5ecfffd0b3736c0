"""The list of classes to add to a fleet: its own, an event's, the folder's, the library's, samples.

Each class is a `FileInfo`, whose `file` is the reference by which the page asks for it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.app.core.file_index import FileInfo, describe_file
from designer.app.core.samples import sample_reference, samples
from designer.app.fleet.classes import class_reference
from designer.app.fleet.screen import current_fleet
from designer.arithmetic import exact
from designer.edit.classes import find_design
from designer.fleet.fleet import Fleet
from designer.games.game import WEAPONS
from designer.pack.forces import Force
from designer.reading.stock import offered_designs
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_MAX_CLASSES = 60  # in each group
_MAX_TYPE_FILTERS = 7
_MAX_WEAPONS_NAMED = 3


class _Group(NamedTuple):
    """The classes under one heading."""

    heading: str
    classes: list[FileInfo]
    may_be_copied: bool = False  # so a class is left out if an earlier group has one of its name


def show(context: RequestContext) -> View:
    """Return the classes that match the navy, the type and the search. Their rows load as parts."""
    groups = [group for group in _groups(context, current_fleet(context).fleet) if group.classes]
    navies = [group.heading for group in groups]
    navy = context.query.get("navy")
    if navy in navies:
        groups = [group for group in groups if group.heading == navy]
    types = _commonest_types(groups)
    chosen_type = context.query.get("sort")
    if chosen_type in types:
        groups = [_only_of_type(group, chosen_type) for group in groups]
    variables = {
        "navies": navies,
        "navy": navy,
        "types": types,
        "chosen_type": chosen_type,
        "groups": list(_search(groups, context.query.get("find", ""))),
    }
    return View("parts/class-picker.html", variables)


def _groups(context: RequestContext, fleet: Fleet) -> Iterator[_Group]:
    own = [
        _class_info(class_reference(each, fleet), name=each.design.name, type_=each.design.type)
        for each in fleet.designs
    ]
    yield _Group("In this fleet", own)
    of_event = [
        _class_info(node["name"], name=node["name"], type_=node.get("type") or "")
        for node in offered_designs(fleet.book, context.workspace)
    ]
    yield _Group("The event’s classes", of_event, may_be_copied=True)
    if not fleet.book.rules.stock:
        yield _Group("In your folder", context.index.files("design", fleet.game.name))
        yield from _library_groups(context, fleet.game.name)
        yield from _sample_groups(fleet.game.name)


def _library_groups(context: RequestContext, game: str) -> list[_Group]:
    by_navy: dict[str, list[FileInfo]] = {}
    for each in context.workspace.library.classes(game):
        info = _class_info(each.reference, name=each.name, type_=each.type, navy=each.navy)
        by_navy.setdefault(each.short_navy or each.source, []).append(info)
    return [_Group(f"Library: {navy}", classes) for navy, classes in by_navy.items()]


def _sample_groups(game: str) -> Iterator[_Group]:
    workspace = Workspace(MemoryStore({}))
    for fleet in samples("fleet", game):
        uses = describe_file(Path(fleet.file), workspace).uses
        classes = [
            info._replace(
                file=sample_reference(info.file), search_text=f"{info.search_text} {fleet.name}"
            )
            for info in samples("design", game)
            if workspace.store.real(info.file) in uses
        ]
        yield _Group(f"Samples: {fleet.name}", classes, may_be_copied=True)


def _class_info(reference: str, *, name: object, type_: object, navy: str = "") -> FileInfo:
    return FileInfo(
        file=str(reference),
        kind="design",
        name=str(name),
        search_text=f"{type_} {navy}",
        type=str(type_),
    )


def _broad_type(info: FileInfo) -> str:
    """Return the last word of a class's type, so that light and heavy cruisers go together."""
    words = info.type.lower().split()
    return words[-1] if words else ""


def _only_of_type(group: _Group, broad_type: str) -> _Group:
    return group._replace(
        classes=[info for info in group.classes if _broad_type(info) == broad_type]
    )


def _commonest_types(groups: Sequence[_Group]) -> list[str]:
    type_by_name: dict[str, str] = {}
    for group in groups:
        type_by_name |= {info.name: _broad_type(info) for info in group.classes}
    counts = Counter(type_ for type_ in type_by_name.values() if type_)
    return sorted(type_ for type_, _ in counts.most_common(_MAX_TYPE_FILTERS))


def _search(groups: Sequence[_Group], search: str) -> Iterator[tuple[str, list[FileInfo], int]]:
    """Yield each group's heading, its first matches and how many more it has, without repeats."""
    seen_references: set[str] = set()
    seen_names: set[str] = set()
    for group in groups:
        new = [info for info in group.classes if info.file not in seen_references]
        if group.may_be_copied:
            new = [info for info in new if info.name not in seen_names]
        seen_references.update(info.file for info in new)
        seen_names.update(info.name for info in new)
        matching = [info for info in new if info.matches(search)]
        if matching:
            yield group.heading, matching[:_MAX_CLASSES], len(matching[_MAX_CLASSES:])


def show_row(context: RequestContext) -> View:
    """Return one class's picture, weapons and price under the fleet's rules."""
    opened = current_fleet(context)
    fleet = opened.fleet
    design = find_design(opened, context.query.get("class", "")).design
    ship = fleet.recruit(design)
    weapons = Counter(
        system.spec.title
        for system in design.systems
        if fleet.game.heading(system.spec.rule) == WEAPONS
    )
    is_limited = fleet.limit is not None and "reserve" not in context.query
    variables = {
        "ship": ship,
        "source": pictures.portrait_url(ship, Force([ship], fleet), context.workspace),
        "weapons": list(weapons.items())[:_MAX_WEAPONS_NAMED],
        "in_fleet": sum(other.design.name == design.design.name for other in fleet.ships),
        "over": exact(fleet.cost + ship.price - (fleet.limit or 0)) if is_limited else 0,
    }
    return View("parts/class-picker-row.html", variables)
