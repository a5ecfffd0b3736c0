"""The systems that a reader cannot look up in a game's own books, with their prices and rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, islice, product
from typing import NamedTuple

from designer import limits
from designer.arithmetic import Number
from designer.files.tree import as_list
from designer.findings import HullboxError
from designer.games.game import full_game
from designer.games.house_words import rule_words
from designer.rules.appraisal import Appraisal
from designer.rules.arithmetic_words import arithmetic_words
from designer.rules.catalogue import Catalogue
from designer.rules.factors import spoken
from designer.rules.ledger_lines import price_line
from designer.rules.price_design import variant
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.rolls import span_words
from designer.text.translation import tr, tr_each, tr_join, tr_name
from designer.text.words import capitalised, in_lower_case, with_full_stop
from designer.views.systems import SECTIONS, Section

_MOST_FORMS = 16  # sizes, times choices of options, in one table


class Price(NamedTuple):
    """What one form of a system takes and costs, with any of some numbers of arcs."""

    form: str
    arcs: str
    mass: Number
    cost: Number


class HouseSystem(NamedTuple):
    """A system, a load, or whatever else a game builds with. Its words are translated."""

    name: str
    source: str  # the title of the rules that it comes from
    rules: Sequence[tuple[str, str]]  # each with the sizes that it is for, unless it is for all
    prices: Sequence[Price] = ()
    notes: Sequence[str] = ()  # whatever the prices leave unsaid
    examples: Sequence[Spec] = ()  # one of each size
    section: str = "systems"


def house_systems(classes: Sequence[Appraisal]) -> list[HouseSystem]:
    """Return what house rules add or change, for some classes that have the same rules.

    All of it is listed, whether or not they carry it. Of a game file's own, only what they carry.
    """
    design, book = classes[0], classes[0].book
    carried = {fitted.spec.kind for each in classes for fitted in (*each.systems, *each.loadout)}
    found = []
    for section in SECTIONS:
        for kind in getattr(book, section).kinds:
            source = book.house_source(section, kind)
            if source is None and book.game.source and kind in carried:
                source = book.layers[0]
            examples = _examples(kind, getattr(book, section), book) if source else []
            if source and examples:
                found.append(_describe(examples, section, tr_name(source.title), design))
    for name, source, text in full_game(book.game).weapon_words().other_house_rules(design):
        found.append(HouseSystem(name, tr_name(source.title), [("", text)], section=""))
    return found


def _examples(kind: str, catalogue: Catalogue, book: Rulebook) -> list[Spec]:
    """Return a system at each size that is allowed, or at the first of them if they are many."""
    if kind in book.forbidden:
        return []
    entries = islice(catalogue.examples(kind), _MOST_FORMS)
    specs = [spec for _, spec in filter(None, map(catalogue.read_or_none, entries))]
    return [spec for spec in specs if f"{kind}-{spec.size}" not in book.forbidden]


def _describe(
    examples: Sequence[Spec], section: Section, source: str, design: Appraisal
) -> HouseSystem:
    catalogue: Catalogue = getattr(design.book, section)
    forms = list(islice(_forms(examples, catalogue), _MOST_FORMS + 1))
    prices = []
    for form in forms[:_MOST_FORMS]:
        with suppress(HullboxError):  # its fault is reported for a ship that carries it
            prices += _prices(form, section, design)
    is_cut_short = len(forms) > _MOST_FORMS or not prices
    return HouseSystem(
        name=tr(examples[0].noun),
        source=source,
        rules=_rules(examples, catalogue, design.book),
        prices=prices,
        notes=[
            *_price_notes(examples, design, is_cut_short),
            *_other_notes(examples[0], design.book),
        ],
        examples=examples,
        section=section,
    )


def _rules(examples: Sequence[Spec], catalogue: Catalogue, book: Rulebook) -> list[tuple[str, str]]:
    titles: dict[str, list[str]] = {}
    for spec in examples:
        with suppress(HullboxError):
            titles.setdefault(_rule(spec, catalogue, book), []).append(tr(spec.title))
    titles.pop("", None)
    if len(titles) == 1:
        return [("", text) for text in titles]
    return [(", ".join(sizes), text) for text, sizes in titles.items()]


def _rule(spec: Spec, catalogue: Catalogue, book: Rulebook) -> str:
    """Return a system's rule. One that its author gave no text has what else there is to say."""
    words, rule = rule_words(spec, book), spec.rule
    if words.text:
        return str(words)
    said = [with_full_stop(tr(rule.about))] if rule.about else []
    if rule.like and rule.like in catalogue.kinds:
        model = tr(in_lower_case(catalogue.kinds[rule.like].noun(rule.like)))
        said.append(tr("It follows the rules for {system}, except as given here.", system=model))
    return " ".join([*said, words.made]).strip()


def _names_read(spec: Spec) -> set[str]:
    return {*spec.rule.mass.names, *spec.rule.cost.names}


def _priced_options(spec: Spec) -> list[str]:
    return [name for name in spec.options if name.replace("-", "_") in _names_read(spec)]


def _forms(examples: Sequence[Spec], catalogue: Catalogue) -> Iterator[Spec]:
    """Yield each size with each choice of the options that its price depends on."""
    options = catalogue.rules.options_of(examples[0].rule)
    choices = []
    for name in _priced_options(examples[0]):
        if options[name].is_flag:
            choices.append(["", f"{name}=no" if options[name].default else name])
        elif options[name].choices:
            choices.append(["", *(f"{name}={word}" for word in options[name].choices[1:])])
    for words, spec in product(islice(product(*choices), _MOST_FORMS + 1), examples):
        parsed = catalogue.read_or_none(" ".join((str(spec), *words)))
        if parsed:
            yield parsed[1]


def _prices(form: Spec, section: Section, design: Appraisal) -> list[Price]:
    """Return a form's price for each number of arcs. Neighbours that cost the same share one."""
    compass = design.book.compass
    title = " ".join(tr_each(form.title, *form.chosen)).replace("=", " ")
    counts = [count for count in range(len(compass.names) + 1) if count in form.arc_counts]
    if not counts:
        return [Price(title, "", *_price(form, section, design))]
    figures = {
        count: _price(replace(form, arcs=compass.forward(count)), section, design)
        for count in counts
    }
    prices = []
    for (mass, cost), alike in groupby(counts, figures.__getitem__):
        first, *rest = alike
        if rest and rest[-1] - first == len(rest):
            arcs = span_words(first, rest[-1])
        else:
            arcs = ", ".join(map(str, (first, *rest)))
        prices.append(Price(title, arcs, mass, cost))
    return prices


def _price(spec: Spec, section: Section, design: Appraisal) -> tuple[Number, Number]:
    """Return a system's own line in the ledger, without what it does to the ship's other lines."""
    if section == "systems" and _names_read(spec) & set(design.rules.worked_out):
        trial = variant(design, section, [*as_list(design.node.get(section)), str(spec)])
        if trial:
            charges = (
                trial.system_prices[key] for key, each, _ in trial.systems if each.same_as(spec)
            )
            for charge in charges:
                return charge.mass, charge.cost
    charge = price_line("", spec.rule, {**design.scope, **spec.scope})
    return charge.mass, charge.cost


def _price_notes(examples: Sequence[Spec], design: Appraisal, is_cut_short: bool) -> Iterator[str]:
    """Yield the price in words, if the table cannot have every case."""
    spec, rules, game = examples[0], design.rules, design.game
    rule, options, names = spec.rule, rules.options_of(spec.rule), _names_read(spec)
    goes_by_ship = bool(names - {*spec.scope, "mass", *rules.worked_out})
    goes_by_number = any(
        not (options[name].is_flag or options[name].choices) for name in _priced_options(spec)
    )
    lacks_cases = goes_by_ship or goes_by_number or is_cut_short or "bears" in names
    lacks_sizes = sum(map(len, rule.sizes.ranges)) > min(len(list(rule.sizes)), _MOST_FORMS)
    if goes_by_ship:
        yield tr("Those figures are for the {name} class.", name=design.design.name)
    if lacks_sizes:
        yield tr("Its sizes: {sizes}.", sizes=", ".join(map(_span_words, rule.sizes.ranges)))
    if not (lacks_cases or lacks_sizes):
        return
    largest_listed = -1
    if not lacks_cases and len(rule.sizes.ranges) == 1:
        largest_listed = examples[-1].size
        yield tr("Above size {n}", n=largest_listed) + ":"
    hidden = set(rules.worked_out) - set(rules.SPOKEN_NAMES)  # a reader cannot work these out
    for title, formula in ((game.budget, rule.mass), (game.currency, rule.cost)):
        if formula.names & hidden:
            figures = dict.fromkeys(tr(spoken(part)) for _, part in formula.parts_of(["ship"]))
            if figures:
                yield tr("The price goes by the ship’s {figures}.", figures=tr_join(figures, "and"))
        elif title and formula.text != "0":
            words = arithmetic_words(formula, rules, spec, above_size=largest_listed)
            yield f"{capitalised(tr(title))} = {words}."


def _span_words(span: range) -> str:
    if span[-1] == limits.SIZE:
        return tr("{n} or more", n=span[0])
    return span_words(span[0], span[-1])


def _other_notes(spec: Spec, book: Rulebook) -> Iterator[str]:
    yield from full_game(book.game).weapon_words().price_notes(spec, book)
    for requirement in spec.rule.require:
        if requirement.that.place.file not in book.shipped_files:
            condition = arithmetic_words(requirement.that, book.rules, spec)
            yield tr("It requires that {that}.", that=condition)
