"""The classes that can be added to a fleet: its own, the folder's, the library's and samples."""

from collections import Counter
from pathlib import Path

from designer.app import pictures
from designer.app.fleet import opened, reference_to
from designer.app.home import samples
from designer.app.listing import Listed
from designer.app.visit import View, Visit
from designer.edit.classes import find_design
from designer.files.spelling import exact
from designer.pack.forces import Force

_MOST = 60
_WEAPONS_NAMED = 3


def show(visit: Visit) -> View:
    """The classes that the search finds. Each one's price and picture follow once it is in view."""
    fleet, search = opened(visit).fleet, visit.query.get("find", "")
    game = fleet.game.name
    own = [
        Listed(
            reference_to(each, fleet),
            "design",
            str(each.design.name),
            type=str(each.design.type),
            words=str(each.design.type),
        )
        for each in fleet.designs
    ]
    groups = {"In this fleet": own, "In your folder": visit.listing.all("design", game)}
    for sample in (each for each in samples("fleet") if each.game == game):
        held = (each for each in samples("design") if visit.folder.real(each.file) in sample.uses)
        groups[f"Samples: {sample.name}"] = [
            each._replace(file=Path(each.file).stem, words=f"{each.words} {sample.name}")
            for each in held
        ]
    for each in visit.workspace.library.classes(game):
        listed = Listed(
            each.reference, "design", each.name, words=f"{each.type} {each.navy}", type=each.type
        )
        groups.setdefault(f"Library: {each.short_navy or each.source}", []).append(listed)
    groups = dict(sorted(groups.items(), key=lambda group: group[0].startswith("Samples")))
    seen, names, found = set[str](), set[str](), []
    for heading, classes in groups.items():
        is_sample = heading.startswith("Samples")
        new = [
            each
            for each in classes
            if each.file not in seen and not (is_sample and each.name in names)
        ]
        seen |= {each.file for each in new}
        names |= {each.name for each in new}
        if matching := [each for each in new if each.matches(search)]:
            found.append((heading, matching[:_MOST], len(matching[_MOST:])))
    return View("parts/stock.html", {"groups": found})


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
