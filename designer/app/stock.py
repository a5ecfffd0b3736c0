"""The classes that can be added to a fleet: its own, the folder's, the library's and samples."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from designer.app import pictures
from designer.app.fleet import opened, reference_to
from designer.app.home import samples
from designer.app.listing import Listed, listed
from designer.app.visit import View, Visit
from designer.edit.classes import find_design
from designer.files.shipped import SAMPLE
from designer.files.spelling import exact
from designer.pack.forces import Force
from designer.reading.stock import on_offer
from designer.workspace.memory import MemoryStore
from designer.workspace.workspace import Workspace

_MOST = 60
_MOST_SORTS = 7
_WEAPONS_NAMED = 3


def show(visit: Visit) -> View:
    """The classes that the search finds. Each one's price and picture follow once it is in view."""
    fleet, search = opened(visit).fleet, visit.query.get("find", "")
    groups = {
        "In this fleet": [
            _listed(reference_to(each, fleet), each.design.name, each.design.type)
            for each in fleet.designs
        ],
        "The event’s classes": [
            _listed(node["name"], node["name"], node.get("type") or "")
            for node in on_offer(fleet.book, visit.workspace)
        ],
    }
    if not fleet.book.rules.stock:
        groups |= _elsewhere(visit, fleet.game.name)
    navies = [heading for heading, classes in groups.items() if classes]
    if (navy := visit.query.get("navy")) in navies:
        groups = {navy: groups[navy]}
    sorts = _commonest_sorts(each for classes in groups.values() for each in classes)
    if (sort := visit.query.get("sort")) in sorts:
        groups = {
            heading: [each for each in classes if _sort_of(each) == sort]
            for heading, classes in groups.items()
        }
    context = {
        "navies": navies,
        "navy": navy,
        "sorts": sorts,
        "sort": sort,
        "groups": list(_found(groups, search)),
    }
    return View("parts/stock.html", context)


def _sort_of(listed: Listed) -> str:
    """The last word of its type, so that light and heavy cruisers go together in any game."""
    return "".join(listed.type.lower().split()[-1:])


def _commonest_sorts(classes: Iterable[Listed]) -> list[str]:
    counts = Counter(filter(None, map(_sort_of, {each.name: each for each in classes}.values())))
    return sorted(sort for sort, _ in counts.most_common(_MOST_SORTS))


def _found(
    groups: Mapping[str, list[Listed]], search: str
) -> Iterator[tuple[str, list[Listed], int]]:
    """Each group's first matches, and how many more it has. No class is given twice."""
    seen, names = set[str](), set[str]()
    for heading, classes in groups.items():
        may_repeat = heading.startswith(("Samples", "The event"))
        new = [
            each
            for each in classes
            if each.file not in seen and not (may_repeat and each.name in names)
        ]
        seen |= {each.file for each in new}
        names |= {each.name for each in new}
        if matching := [each for each in new if each.matches(search)]:
            yield heading, matching[:_MOST], len(matching[_MOST:])


def _listed(reference: str, name: object, type_: object, navy: str = "") -> Listed:
    return Listed(str(reference), "design", str(name), words=f"{type_} {navy}", type=str(type_))


def _elsewhere(visit: Visit, game: str) -> dict[str, list[Listed]]:
    """The folder's classes, the library's by navy, and the samples by fleet."""
    groups = {"In your folder": visit.listing.all("design", game)}
    for each in visit.workspace.library.classes(game):
        shelf = groups.setdefault(f"Library: {each.short_navy or each.source}", [])
        shelf.append(_listed(each.reference, each.name, each.type, each.navy))
    return groups | _samples_by_fleet(game)


@cache
def _samples_by_fleet(game: str) -> dict[str, list[Listed]]:
    workspace, groups = Workspace(MemoryStore({})), {}
    for sample in (each for each in samples("fleet") if each.game == game):
        uses = listed(Path(sample.file), workspace).uses
        held = (each for each in samples("design") if workspace.store.real(each.file) in uses)
        groups[f"Samples: {sample.name}"] = [
            each._replace(file=SAMPLE + Path(each.file).stem, words=f"{each.words} {sample.name}")
            for each in held
        ]
    return groups


def row(visit: Visit) -> View:
    """One class's picture, weapons and price, under the fleet's rules."""
    own = opened(visit)
    fleet, design = own.fleet, find_design(own, visit.query.get("class", "")).design
    ship = fleet.recruit(design)
    weapons = Counter(
        each.spec.title
        for each in design.systems
        if fleet.game.heading(each.spec.rule) == "Weapons"
    )
    context = {
        "ship": ship,
        "source": pictures.ship_picture(ship, Force([ship], fleet), visit.workspace),
        "weapons": list(weapons.items())[:_WEAPONS_NAMED],
        "in_fleet": sum(each.design.name == design.design.name for each in fleet.ships),
        "over": 0 if fleet.limit is None else exact(fleet.cost + ship.price - fleet.limit),
    }
    return View("parts/stock-row.html", context)
