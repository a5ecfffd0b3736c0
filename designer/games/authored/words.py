"""A game file's weapon, as words are made for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from designer.dice.expression import DiceExpression
from designer.games.authored.construction import scope_of
from designer.games.authored.damage import chart_title
from designer.games.authored.model import GameRules, fire_of, title_of
from designer.games.authored.quantities import Banded, by_bands, usual_words
from designer.games.authored.weapons import StandIn
from designer.games.ways_of_firing import Way, WeaponWords
from designer.rules.arithmetic_words import arithmetic_words
from designer.rules.dependence import Dependence
from designer.rules.formula import Formula
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec
from designer.rules.text_formulas import fill_formulas
from designer.text.spelling import key_name
from designer.text.translation import (
    tr,
    tr_count,
    tr_join,
)


@dataclass(frozen=True)
class AuthoredWords(WeaponWords):
    """A weapon's figures may depend on its ship, so it is described aboard one."""

    ship: StandIn
    is_by_table: bool = False  # the weapons' table says all but the house rules

    keys = ("fire",)

    def text(self, spec: Spec) -> str:
        text = spec.rule.text
        return (
            fill_formulas(text, {**scope_of(self.ship()), **spec.scope})
            if "{" in text
            else tr(text)
        )

    def notes_on_ship_figures(self, spec: Spec, book: Rulebook[GameRules]) -> Iterator[str]:
        fire, rules = fire_of(spec), book.rules
        if not fire:
            return
        of_ship = set(map(key_name, (*rules.figures, *rules.working)))
        columns = {
            tr("Range"): (fire.range, *fire.ranges),
            tr("Range band"): (fire.band,),
            tr("Dice"): fire.dice,
            tr("To hit"): fire.to_hit,
            tr("Damage"): fire.hit,
        }
        for heading, bands in columns.items():
            formulas = [each for each in bands if isinstance(each, Formula)]
            if any(formula.names & {"ship", *of_ship} for formula in formulas):
                amounts = (
                    arithmetic_words(each, rules, spec, of_ship=of_ship) for each in formulas
                )
                yield f"{heading} = {'; '.join(amounts)}."

    def ways(self, spec: Spec, book: Rulebook[GameRules]) -> Iterator[Way]:
        fire = fire_of(spec)
        if not fire or (self.is_by_table and not fire.is_house_rule):
            return
        weapon = Banded(spec, fire, self.ship(), book.rules)
        if not weapon.ends:
            return
        damages = list(chain(*map(_least_and_most, weapon.hits)))
        most = math.ceil(max(damages) * max(times.most for times in weapon.times))
        way = Way(fire, spec.scope, most, _hit_words(weapon), 0 in damages, weapon.rolls)
        if self.is_by_table:
            yield way if fire.extra_damage or fire.leaps else way._replace(hit="")
        else:
            quantities = [found.quantity for found in chain(*weapon.formulas)]
            notes = [f"{each[0].upper()}{each[1:]}." for each in remarks(weapon)]
            yield way._replace(quantities=quantities, notes=notes)


def _least_and_most(hit: Dependence | str) -> tuple[float, float]:
    if isinstance(hit, str):
        results = DiceExpression.parse(hit).odds().weights
        return min(results), max(results)
    return float(min(hit.usual)), float(hit.most)


def _hit_words(weapon: Banded) -> str:
    if _is_tabled(weapon.hits) or _is_tabled(weapon.times):
        return ""  # it has no usual figure
    hits = list(map(usual_words, weapon.hits))
    words = times_over(by_bands(hits), by_bands(list(map(usual_words, weapon.times))))
    return f"{words} {tr('by range band')}" if len(set(hits)) > 1 else words


def _is_tabled(bands: Sequence[Dependence | str]) -> bool:
    return any(isinstance(found, Dependence) and found.tangled for found in bands)


def _rest_of_damage(weapon: Banded) -> Iterator[str]:
    """Yield whichever of a hit's damage and its times is a plain figure, if the other is not."""
    hit, times = (by_bands(list(map(usual_words, each))) for each in (weapon.hits, weapon.times))
    if _is_tabled(weapon.times) and not _is_tabled(weapon.hits):
        yield tr("{figure} is {value}", figure=tr("damage"), value=hit)
    elif _is_tabled(weapon.hits) and not _is_tabled(weapon.times) and times != "1":
        yield tr("damage is rolled {n} times and added", n=times)


def times_over(damage: str, times: str) -> str:
    """Return a hit's damage, with how often that is rolled."""
    if times == "1":
        return damage
    return f"{times} × ({damage})" if " " in damage else f"{times} × {damage}"


def remarks(weapon: Banded) -> Iterator[str]:
    """Yield a phrase for each part of a weapon's rule that has no column in the table."""
    fire, scope, rules = weapon.fire, weapon.scope, weapon.rules
    absorbers = [tr(title_of(n, t.name).lower()) for n, t in rules.tracks.items() if t.absorbs]
    if not fire.says:
        yield from _rest_of_damage(weapon)
    if fire.rerolls(scope):
        yield tr("rolls its misses again")
    if fire.pierces(scope) and absorbers:
        yield tr("ignores {tracks}", tracks=tr_join(absorbers, "and"))
    if fire.marks and fire.marks in rules.tracks:
        track = title_of(fire.marks, rules.tracks[fire.marks].name).lower()
        yield tr("marks {track}", track=tr(track))
    elif fire.marks:
        yield tr("rolls on the {name} chart", name=tr(chart_title(fire.marks, rules).lower()))
    saves = list(map(usual_words, weapon.saves))
    if any(saves) and not _is_tabled(weapon.saves):
        yield tr("the target saves on {roll}", roll=by_bands([save or "–" for save in saves]))
    turns = fire.reload.whole(scope)
    if turns:
        yield tr("takes {turns} to reload", turns=tr_count(turns, "turn"))
