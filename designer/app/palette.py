"""The systems that can be added to a design, each with its price and whether it fits."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from designer.analysis.fitting import price_on
from designer.app import pictures
from designer.app.design import opened, selection
from designer.app.visit import View, Visit
from designer.edit.systems import Entry, entries_in, swapped
from designer.files.spelling import Number, exact, slug
from designer.findings import HullboxError
from designer.rules.appraisal import Appraisal
from designer.rules.systems import Spec
from designer.views.systems import SECTIONS, Section, systems_of

_CARRIED = "Carried"
_ORDER = {"Weapons": -1, "Other": 1, _CARRIED: 2}


class Offer(NamedTuple):
    """One system at one size, in its plainest form."""

    section: Section
    entry: str
    title: str
    help: str
    symbol: Markup | None
    mass: Number
    cost: Number
    fits: bool


def show(visit: Visit) -> View:
    """What the search and the heading ask for, to add or to swap for the selected line."""
    document, design = opened(visit)
    chosen, old = selection(visit), None
    if visit.query.get("mode") == "swap" and chosen[:1] == ("systems",):
        entries = entries_in(document.get(["systems"]), design.book.systems)
        old = next((each for each in entries if each.position == chosen[1]), None)
    search, wanted = visit.query.get("find", ""), visit.query.get("heading", "")
    groups: dict[str, list[Offer]] = {}
    for heading, section, spec in _specs(design, search):
        offers = groups.setdefault(heading, [])
        if wanted in ("", heading) or search:
            with suppress(HullboxError):  # its formulas do not suit this design
                offers += (
                    [] if old and section != "systems" else [_offer(design, section, spec, old)]
                )
    headings = sorted(groups, key=lambda heading: _ORDER.get(heading, 0))
    spare = None if design.survey.limit is None else exact(design.survey.limit - design.mass)
    context = {
        "game": design.game,
        "headings": headings,
        "groups": [(heading, groups[heading]) for heading in headings if groups[heading]],
        "spare": spare,
        "old": old,
    }
    return View("parts/palette.html", context)


def _specs(design: Appraisal, search: str) -> Iterator[tuple[str, Section, Spec]]:
    """Each system that the rules allow and the search finds, those that it names coming first."""
    words, found = slug(search).split("-"), []
    for section in SECTIONS:
        catalogue = design.book.systems if section == "systems" else design.book.loadout
        for kind in systems_of(design.book, section):
            rule = catalogue.kinds[kind.system]
            heading = design.game.heading(rule) if section == "systems" else _CARRIED
            for form in kind.forms:
                spec = catalogue.read(form.example)[1]
                names = slug(" ".join((spec.title, spec.name, *rule.aliases)))
                if spec.name not in design.book.forbidden and all(
                    word in f"{names} {slug(kind.help)}" for word in words
                ):
                    found.append(
                        (not all(word in names for word in words), (heading, section, spec))
                    )
    named = [each for is_vague, each in found if not is_vague]
    return iter(named or [each for _, each in found])


def _offer(design: Appraisal, section: Section, spec: Spec, old: Entry | None) -> Offer:
    entry, catalogue = str(spec), design.book.systems
    mass, cost = price_on(design, section, swapped(old.spec, spec, catalogue) if old else spec)
    more = mass
    if old:
        going = (key for key, other, _ in design.systems if other.same_as(old.spec))
        freed = design.system_prices.get(next(going, ""))
        more = (mass - (freed.mass if freed else 0)) * old.number
    limit = design.survey.limit
    fits = section == "loadout" or limit is None or design.mass + more <= limit
    return Offer(
        section,
        entry,
        spec.title,
        str(spec.rule.about or spec.rule.text),
        pictures.symbol(spec),
        mass,
        cost,
        fits,
    )
