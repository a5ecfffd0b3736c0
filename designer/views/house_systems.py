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
from designer.rules.appraisal import Appraisal, Charge
from designer.rules.arithmetic_words import arithmetic_words, price_words
from designer.rules.catalogue import Catalogue
from designer.rules.factors import spoken
from designer.rules.ledger_lines import price_line
from designer.rules.model import Rules
from designer.rules.price_design import variant
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.rolls import span_words
from designer.text.translation import tr, tr_each, tr_join, tr_name
from designer.text.words import in_lower_case, with_full_stop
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
        aboard = _charge_aboard(spec, design)
        if aboard:
            return aboard.mass, aboard.cost
    charge = price_line("", spec.rule, {**design.scope, **spec.scope})
    return charge.mass, charge.cost


def _charge_aboard(spec: Spec, design: Appraisal) -> Charge | None:
    """Return a system's line once it is added to a design, for a price that the game works out."""
    trial = variant(design, "systems", [*as_list(design.node.get("systems")), str(spec)])
    if trial is None:
        return None
    charges = (trial.system_prices[key] for key, each, _ in trial.systems if each.same_as(spec))
    return next(charges, None)


def _price_notes(examples: Sequence[Spec], design: Appraisal, is_cut_short: bool) -> Iterator[str]:
    """Yield the price in words, if the table cannot have every case."""
    spec, sizes = examples[0], examples[0].rule.sizes
    if _goes_by_ship(spec, design.rules):
        yield tr("Those figures are for the {name} class.", name=design.design.name)
    if _has_unlisted_sizes(spec):
        yield tr("Its sizes: {sizes}.", sizes=", ".join(map(_size_range_words, sizes.ranges)))
    if is_cut_short or _has_unlisted_cases(spec, design.rules):
        yield from _price_sentences(spec, design)
    elif _has_unlisted_sizes(spec):
        yield from _unlisted_size_prices(examples, design)


def _goes_by_ship(spec: Spec, rules: Rules) -> bool:
    return bool(_names_read(spec) - {*spec.scope, "mass", *rules.worked_out})


def _has_unlisted_sizes(spec: Spec) -> bool:
    sizes = spec.rule.sizes
    return sum(map(len, sizes.ranges)) > min(len(list(sizes)), _MOST_FORMS)


def _has_unlisted_cases(spec: Spec, rules: Rules) -> bool:
    """Return whether the price depends on something that the table has no rows for."""
    options = [rules.options_of(spec.rule)[name] for name in _priced_options(spec)]
    goes_by_number = any(not (option.is_flag or option.choices) for option in options)
    return goes_by_number or _goes_by_ship(spec, rules) or "bears" in _names_read(spec)


def _unlisted_size_prices(examples: Sequence[Spec], design: Appraisal) -> list[str]:
    spec, largest_listed = examples[0], examples[-1].size
    if len(spec.rule.sizes.ranges) > 1:  # so smaller sizes may be missing from the table too
        return list(_price_sentences(spec, design))
    lead = tr("Above size {n}", n=largest_listed) + ":"
    return [lead, *_price_sentences(spec, design, above_size=largest_listed)]


def _price_sentences(spec: Spec, design: Appraisal, above_size: int | None = None) -> Iterator[str]:
    rules, game = design.rules, design.game
    hidden = set(rules.worked_out) - set(rules.SPOKEN_NAMES)  # a reader cannot work these out
    for unit, formula in ((game.budget, spec.rule.mass), (game.currency, spec.rule.cost)):
        if formula.names & hidden:
            figures = dict.fromkeys(tr(spoken(part)) for _, part in formula.parts_of(["ship"]))
            if figures:
                yield tr("The price goes by the ship’s {figures}.", figures=tr_join(figures, "and"))
        elif unit and formula.text != "0":
            yield price_words(unit, formula, rules, spec, above_size)


def _size_range_words(sizes: range) -> str:
    if sizes[-1] == limits.SIZE:
        return tr("{n} or more", n=sizes[0])
    return span_words(sizes[0], sizes[-1])


def _other_notes(spec: Spec, book: Rulebook) -> Iterator[str]:
    words = full_game(book.game).weapon_words()
    yield from words.price_notes(spec, book)
    yield from words.notes_on_ship_figures(spec, book)
    for requirement in spec.rule.require:
        if requirement.that.place.file not in book.shipped_files:
            condition = arithmetic_words(requirement.that, book.rules, spec)
            yield tr("It requires that {that}.", that=condition)
