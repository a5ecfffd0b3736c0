"""The palette: the systems that can be added to a design, each with its price."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from markupsafe import Markup

from designer.analysis.fitting import price_on
from designer.app.core import pictures
from designer.app.core.context import RequestContext, View
from designer.app.design.screen import catalogue_of, current_design, selected_path
from designer.arithmetic import Number, exact
from designer.edit.systems import SystemLine, entries_in, swap_entry
from designer.findings import HullboxError
from designer.games.game import WEAPONS
from designer.games.house_words import rule_words
from designer.rules.appraisal import Appraisal
from designer.rules.systems import Spec
from designer.text.spelling import slug
from designer.views.systems import SECTIONS, Section, systems_of

_LOADOUT_HEADING = "Carried"
_HEADING_ORDER = {WEAPONS: -1, "Other": 1, _LOADOUT_HEADING: 2}  # any other is 0


class _Candidate(NamedTuple):
    """A system at one size, with the words that a search looks in."""

    heading: str
    section: Section
    spec: Spec
    names: str
    help: str


class PaletteRow(NamedTuple):
    """A system at one size, as the palette shows it."""

    section: Section
    entry: str  # as a design's file would write it
    title: str
    help: str
    symbol: Markup | None
    mass: Number
    cost: Number
    fits: bool


def show(context: RequestContext) -> View:
    """Return the systems that match the search or the heading, to add or to swap in."""
    design = current_design(context)
    old = _entry_to_swap(context, design)
    search = context.query.get("find", "")
    groups: dict[str, list[PaletteRow]] = {}
    for candidate in _search(design, search):
        rows = groups.setdefault(candidate.heading, [])
        is_wanted = search or context.query.get("heading", "") in ("", candidate.heading)
        if is_wanted and (old is None or candidate.section == "systems"):
            with suppress(HullboxError):  # its formulas do not suit this design
                rows.append(_row(design, candidate.section, candidate.spec, old=old))
    headings = sorted(groups, key=lambda heading: _HEADING_ORDER.get(heading, 0))
    variables = {
        "game": design.game,
        "headings": headings,
        "groups": [(heading, groups[heading]) for heading in headings if groups[heading]],
        "spare": None if design.survey.limit is None else exact(design.survey.limit - design.mass),
        "old": old,
    }
    return View("parts/palette.html", variables)


def _entry_to_swap(context: RequestContext, design: Appraisal) -> SystemLine | None:
    if context.query.get("mode") == "swap":
        for entry in entries_in(context.open_document().get(["systems"]), design.book.systems):
            if ("systems", entry.position) == selected_path(context):
                return entry
    return None


def _candidates(design: Appraisal) -> Iterator[_Candidate]:
    """Yield each system that the rules allow, at each of its sizes."""
    for section in SECTIONS:
        catalogue = catalogue_of(design, section)
        for kind in systems_of(design.book, section):
            rule = catalogue.kinds[kind.system]
            for form in kind.forms:
                _, spec = catalogue.read(form.example)
                if spec.name not in design.book.forbidden:
                    yield _Candidate(
                        heading=design.game.heading(rule)
                        if section == "systems"
                        else _LOADOUT_HEADING,
                        section=section,
                        spec=spec,
                        names=slug(" ".join((spec.title, spec.name, *rule.aliases))),
                        help=slug(kind.help),
                    )


def _search(design: Appraisal, search: str) -> list[_Candidate]:
    """Return the systems whose names match a search. If none does, look in their help too."""
    candidates = list(_candidates(design))
    by_name = [each for each in candidates if _matches(each.names, search)]
    return by_name or [each for each in candidates if _matches(f"{each.names} {each.help}", search)]


def _matches(text: str, search: str) -> bool:
    return all(word in text for word in slug(search).split("-"))


def _row(design: Appraisal, section: Section, spec: Spec, old: SystemLine | None) -> PaletteRow:
    """Return the row for a system that would be added, or would take the place of `old`."""
    to_price = swap_entry(old.spec, spec, design.book.systems) if old else spec
    mass, cost = price_on(design, section, to_price)
    added_mass = (mass - _mass_of(design, old.spec)) * old.number if old else mass
    limit = design.survey.limit
    return PaletteRow(
        section=section,
        entry=str(spec),
        title=spec.title,
        help=str(spec.rule.about or rule_words(spec, design.book)),
        symbol=pictures.symbol(spec),
        mass=mass,
        cost=cost,
        fits=section == "loadout" or limit is None or design.mass + added_mass <= limit,
    )


def _mass_of(design: Appraisal, spec: Spec) -> Number:
    """Return the mass of one such system in the design, or 0 if it has no price."""
    for system in design.systems:
        if system.spec.same_as(spec):
            price = design.system_prices.get(system.key)
            return price.mass if price else 0
    return 0
