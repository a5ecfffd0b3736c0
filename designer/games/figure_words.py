"""The sentences for a system that gives a figure: which weapons that changes, and by how much."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from designer.findings import HullboxError
from designer.games.fire_words import all_quantities
from designer.games.game import full_game
from designer.games.ways_of_firing import Way
from designer.rules.dependence import Dependence, Quantity
from designer.rules.factors import own_factor, sole_giver, spoken
from designer.rules.formula import Formula
from designer.rules.formula_words import by_band, sentences
from designer.rules.house_rules import FIRER, SHIPS, TARGET, gifts_of
from designer.rules.model import Rules
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.text.translation import cached_by_translation, tr, tr_join
from designer.text.words import format_value, in_lower_case

_LEADS = {TARGET: "Against {weapons} fire:", FIRER: "For this ship’s {weapons} fire:"}
_MAY_VARY = "The firer’s card has the exact figures."

_Weapons = Mapping[str, Mapping[str, Sequence[Way]]]  # by noun, and then by the title of each size


def gives_words(spec: Spec, book: Rulebook[Any]) -> Iterator[str]:
    """Yield the sentences for each of the authors' own figures that a system adds to."""
    for figure, formula in gifts_of(spec.rule).items():
        if figure in book.rules.own_figures:
            uses = _uses_of_figures(book)[figure]
            if not (uses and sole_giver(figure, book.rules)):
                amount = format_value(formula.whole(spec.scope))
                phrase = "While it works, it adds {n} to the ship’s {figure}."
                yield tr(phrase, n=amount, figure=tr(spoken(figure)))
            yield from uses


@cached_by_translation(maxsize=32)  # it takes a search of the catalogue, and every card asks
def _uses_of_figures(book: Rulebook[Any]) -> dict[str, list[str]]:
    weapons = _home_made_weapons(book)
    return {
        figure: [use for owner in SHIPS for use in _uses(owner, figure, weapons, book.rules)]
        for figure in book.rules.own_figures
    }


def _home_made_weapons(book: Rulebook[Any]) -> _Weapons:
    """Return one of each size of every weapon that could read a figure of the authors' own."""
    words = full_game(book.game).weapon_words()
    weapons: dict[str, dict[str, Sequence[Way]]] = {}
    for section, catalogue in (("systems", book.systems), ("loadout", book.loadout)):
        for kind in catalogue.kinds:
            if book.house_layer(section, kind, words.all_keys) is None:
                continue
            for _, spec in filter(None, map(catalogue.read_or_none, catalogue.examples(kind))):
                with suppress(HullboxError):  # its fault is reported for a ship that carries it
                    ways = list(words.ways(spec, book))
                    weapons.setdefault(spec.noun, {})[spec.title] = ways
    return weapons | {name: {name: [way]} for name, way in words.other_weapons(book)}


def _uses(owner: str, figure: str, weapons: _Weapons, rules: Rules) -> Iterator[str]:
    """Yield what one ship's figure does. Weapons to which it does the same are named together."""
    names_by_effect: dict[str, list[str]] = {}
    for noun, sizes in weapons.items():
        effects = {title: _effect(owner, figure, ways, rules) for title, ways in sizes.items()}
        if len(set(effects.values())) == 1:
            effects = {noun: next(iter(effects.values()))}
        for name, effect in effects.items():
            if effect:
                names_by_effect.setdefault(effect, []).append(tr(in_lower_case(name)))
    for effect, names in names_by_effect.items():
        yield f"{tr(_LEADS[owner], weapons=tr_join(names))} {effect}"


def _effect(owner: str, figure: str, ways: Sequence[Way], rules: Rules) -> str:
    by_mode: dict[str, list[str]] = {}
    for way in ways:
        with suppress(HullboxError):  # its fault is reported for a ship that carries it
            by_mode.setdefault(way.mode, []).extend(_effect_on_way(owner, figure, way, rules))
    is_alike = len(set(map(tuple, by_mode.values()))) == 1
    said = (
        each if is_alike or not mode else f"({tr(mode)}) {each}"
        for mode, own in by_mode.items()
        for each in own
    )
    return " ".join(dict.fromkeys(said))


def _effect_on_way(owner: str, figure: str, way: Way, rules: Rules) -> Iterator[str]:
    may_vary = False
    for _, bands in groupby(all_quantities(way, rules), lambda quantity: quantity.title):
        said = [(each, _effect_on(owner, figure, each, rules)) for each in bands]
        may_vary |= any(words and _may_vary(quantity) for quantity, words in said)
        yield from by_band([(quantity.where, words) for quantity, words in said])
    leaps, extra = way.rule.leaps, way.rule.extra_damage
    if (
        owner == TARGET
        and leaps
        and extra
        and _reads(extra, figure)
        and not _reads(leaps.damage, figure)
    ):
        yield tr("It does nothing against a leap.")
    if may_vary:
        yield tr(_MAY_VARY)


def _reads(formula: Formula, figure: str) -> bool:
    return (TARGET, figure) in formula.parts_of([TARGET])


def _effect_on(owner: str, figure: str, quantity: Quantity, rules: Rules) -> list[str]:
    paths = [factor.path for factor in quantity.factors]
    if (owner, figure) not in paths:
        return []
    place = paths.index((owner, figure))
    factors = list(quantity.factors)
    factors[place] = own_factor(quantity.formula, owner, figure, rules, "this ship")
    return sentences(Dependence(quantity._replace(factors=factors)), about=[place])


def _may_vary(quantity: Quantity) -> bool:
    """Return whether a formula reads what an example cannot show, such as a weapon's options."""
    tried = {"size", *quantity.cases[0], *(factor.path[0] for factor in quantity.factors)}
    return not quantity.formula.names <= tried
