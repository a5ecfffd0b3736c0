"""Prices a design by its game's file, and computes a damaged ship's figures."""

import re
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from typing import Any

from designer import limits
from designer.arithmetic import Number, exact
from designer.fleet.damage import UNHURT, Damage
from designer.fleet.ship import Status
from designer.games.authored.model import (
    ANY_SYSTEM,
    ANY_WEAPON,
    TOTALS,
    GameRules,
    TrackRule,
    Vessel,
    fire_of,
    title_of,
)
from designer.rules.appraisal import Survey, Track, even_rows
from designer.rules.design import Design
from designer.rules.formula import Formula, Named, Rated, Scope, rated
from designer.rules.model import Price
from designer.rules.systems import Fitted
from designer.rules.worksheet import Worksheet
from designer.text.spelling import key_name

Sheet = Worksheet[Design, GameRules]

_MOST_ROWS, _MOST_IN_A_RUN = 40, 60


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and work out its tracks and figures."""
    rules = sheet.rules
    for name, key in rules.keys.items():
        field = key_name(name)
        if key.each_facing:
            sheet.ship[field] = rated(sum(sheet.ship[field].values()), sheet.ship[field])
        if key.several:
            sheet.ship[field] = getattr(sheet.design, field)
    sheet.scope["systems"] = [{"kind": s.spec.kind, **s.spec.scope} for s in sheet.systems]
    prices = _charge_all(sheet)
    limit = rules.budget.limit.number(sheet.scope) if rules.budget else None
    if rules.budget and limit is not None:
        sheet.check_mass(limit, rules.budget.unit, budget_key(rules) or "the budget")
    tracks = dict(_tracks(sheet))
    _check_thresholds(sheet, tracks)
    effect_boxes = _effect_boxes(rules, sheet.scope)
    state = _damaged_scope(rules, sheet.scope, tracks, sheet.systems, UNHURT)
    return Survey(
        limit=limit,
        figures={key_name(name): state[key_name(name)] for name in rules.figures},
        tracks=tracks,
        outs={system.key: 1 for system in sheet.systems}
        | {name: boxes for name, boxes in effect_boxes.items() if boxes},
        stores=dict(_stores(sheet)),
        worth=prices,
        afflictions=tuple(rules.effects),
        prices=dict(_box_prices(sheet, tracks)),
    )


def _effect_boxes(rules: GameRules, scope: Scope) -> dict[str, int]:
    return {
        name: rule.boxes.whole(scope, 0, _MOST_IN_A_RUN) for name, rule in rules.effects.items()
    }


def budget_key(rules: GameRules) -> str | None:
    """Return the key that a designer raises to get a larger budget."""
    formulas = rules.budget.limit.text if rules.budget else ""
    for name, formula in reversed(rules.working.items()):
        if key_name(name) in formulas:
            formulas += f" {formula.text}"
    single_valued = [
        name
        for name, key in rules.keys.items()
        if (key.range or key.choices) and not (key.each_facing or key.several)
    ]
    return _first_key_used(single_valued, formulas)


def _first_key_used(keys: Iterable[str], formulas: str) -> str | None:
    """Return the first of these keys that the formulas read as `ship.key`."""
    names = set(map(key_name, keys))
    used = [name for name in re.findall(r"ship\.(\w+)", formulas) if name in names]
    return used[0] if used else None


def _charge_all(sheet: Sheet) -> dict[str, Number]:
    """Fill in the ledger, and return the cost of each system."""
    _charge_pass(sheet, after_systems=False)
    prices = sheet.charge_systems()
    _update_totals(sheet)
    _charge_pass(sheet, after_systems=True)
    return {key: price.cost for key, price in prices.items()}


def _charge_pass(sheet: Sheet, after_systems: bool) -> None:
    """Evaluate the working figures and charges that need a total, or else those that do not."""
    rules = sheet.rules
    late = {*TOTALS, *map(key_name, rules.working)}.difference(rules.early_working)
    for name, formula in rules.working.items():
        if (key_name(name) in late) == after_systems:
            sheet.scope[key_name(name)] = value = _evaluate(formula, sheet.scope)
            sheet.ship.setdefault(key_name(name), value)
    for name, price in rules.charges.items():
        if bool((price.mass.names | price.cost.names) & late) == after_systems:
            _charge(sheet, name, price)
            _update_totals(sheet)


def _update_totals(sheet: Sheet) -> None:
    sheet.scope.update(zip(TOTALS, (sheet.mass, sheet.cost), strict=True))


def _charge(sheet: Sheet, name: str, price: Price) -> None:
    """Add a line to the ledger, unless it has neither mass nor cost."""
    named = price.model_copy(update={"name": title_of(name, price.name)})
    keys, formulas = sheet.rules.keys, f"{price.mass.text} {price.cost.text}"
    key = key_name(name) if name in keys else _first_key_used(keys, formulas)
    if key:
        sheet.charge_for(key, named)
    else:
        sheet.charge(named)
    if not (sheet.lines[-1].mass or sheet.lines[-1].cost):
        sheet.lines.pop()


def _evaluate(formula: Formula, scope: Scope) -> Any:
    """Return a formula's value: a number, a word, a boolean or a list."""
    value = formula(scope)
    if isinstance(value, dict) or callable(value):
        raise formula.fault("it should give a number or a word")
    if isinstance(value, bool | list | tuple | Named):
        return value
    return str(value) if isinstance(value, str) else formula.number(scope)


def _check_thresholds(sheet: Sheet, tracks: Mapping[str, Track]) -> None:
    for name, threshold in sheet.rules.thresholds.items():
        track = tracks.get(threshold.track)
        if not track or "box" in threshold.at.names:
            continue
        box = threshold.at.whole(sheet.scope)
        if 0 < track.boxes < box:
            message = (
                f"{name} starts at box {box}, but {threshold.track} has {track.boxes}. "
                'In the game file, lower its "at", or make that 0 for such a ship.'
            )
            sheet.flag("threshold-unreached", message, "name", "warning")


def _tracks(sheet: Sheet) -> Iterator[tuple[str, Track]]:
    rules = sheet.rules
    for name, rule in rules.tracks.items():
        starts = {word: (t.at,) for word, t in rules.thresholds.items() if t.track == name}
        sides = rules.sides if rule.each_facing else [""]
        for side, account in zip(sides, rules.accounts_of(name), strict=True):
            yield account, _track(rule, rule.marks | starts, facing_scope(rules, sheet.scope, side))


def facing_scope(rules: GameRules, scope: Scope, side: str) -> Scope:
    """Return the scope for one facing, in which a per-facing key has that facing's number."""
    if not side:
        return scope
    ship = dict(scope["ship"])
    for name in [key_name(name) for name, key in rules.keys.items() if key.each_facing]:
        if isinstance(ship[name], Rated):
            ship[name] = rated(ship[name].parts[key_name(side)], ship[name].parts)
    return {**scope, "ship": ship, "facing": side}


def _track(rule: TrackRule, marks: Mapping[str, tuple[Formula, ...]], scope: Scope) -> Track:
    boxes = rule.boxes.whole(scope, 0, limits.BOXES)
    rows = even_rows(boxes, rule.rows.whole(scope, 1, _MOST_ROWS))
    if rule.across:
        across = rule.across.whole(scope, 1, _MOST_IN_A_RUN)
        rows = (across,) * (boxes // across) + (boxes % across,)
    numbers = range(1, boxes + 1)
    special = {name: _marked_boxes(formulas, scope, numbers) for name, formulas in marks.items()}
    labels = tuple(rule.label.whole({**scope, "box": n}) for n in numbers) if rule.label else ()
    return Track(tuple(filter(None, rows)) or (0,), labels, special)


def _marked_boxes(formulas: Iterable[Formula], scope: Scope, numbers: range) -> tuple[int, ...]:
    """Return the boxes that formulas pick. Each gives a box's number, or is a test of `box`."""
    boxes: set[int] = set()
    for formula in formulas:
        if "box" in formula.names:
            boxes.update(number for number in numbers if formula({**scope, "box": number}))
        else:
            boxes.add(formula.whole(scope))
    return tuple(number for number in numbers if number in boxes)


def _stores(sheet: Sheet) -> Iterator[tuple[str, int]]:
    for key, spec, _ in sheet.systems:
        fire = fire_of(spec)
        shots = fire.shots.whole(sheet.scope | spec.scope, 0, _MOST_IN_A_RUN) if fire else 0
        if shots:
            yield f"{key}-shot", shots


def _box_prices(sheet: Sheet, tracks: Mapping[str, Track]) -> Iterator[tuple[str, Number]]:
    """Yield the price of a box on each track: its `cost`, or a share of the same-named charge."""
    rules = sheet.rules
    for name, rule in rules.tracks.items():
        accounts, price = rules.accounts_of(name), rules.charges.get(name)
        boxes = sum(tracks[account].boxes for account in accounts)
        total = sum(c.cost for c in sheet.lines if price and c.formulas == (price.mass, price.cost))
        per_box = rule.cost.number(sheet.scope) if rule.cost else exact(Fraction(total, boxes or 1))
        yield from ((account, per_box) for account in accounts)


def _damaged_scope(
    rules: GameRules,
    scope: Scope,
    tracks: Mapping[str, Track],
    systems: tuple[Fitted, ...],
    damage: Damage,
    stated: Mapping[str, tuple[Any, Any]] = {},
) -> dict[str, Any]:
    """Return the scope with `lost`, `left`, each threshold and each figure added."""
    lost, total = _lost_and_total(rules, scope, tracks, systems, damage)
    left = {name: _subtract(total[name], count) for name, count in lost.items()}
    state = {**scope, "lost": lost, "left": left}
    for name, threshold in rules.thresholds.items():
        starts = ((a, tracks[a].marks[name]) for a in rules.accounts_of(threshold.track))
        state[key_name(name)] = any(at and damage.on(account) >= at[0] for account, at in starts)
    for name, figure in rules.figures.items():
        value = _evaluate(figure.value, state)
        if key_name(name) in stated:  # a printed figure falls as the computed one would
            printed, computed = stated[key_name(name)]
            is_word = isinstance(value, str | list | tuple) or isinstance(printed, str)
            value = printed if is_word else printed + value - computed
        state[key_name(name)] = value
    return state


def _lost_and_total(
    rules: GameRules,
    scope: Scope,
    tracks: Mapping[str, Track],
    systems: tuple[Fitted, ...],
    damage: Damage,
) -> tuple[dict[str, Any], dict[str, Any]]:
    """Return the amount lost, and the total, of each track, effect and kind of system."""
    kinds = (*rules.systems, *rules.groups, ANY_WEAPON, ANY_SYSTEM)
    lost: dict[str, Any] = dict.fromkeys(map(key_name, kinds), 0)
    total = dict(lost)
    for key, spec, _ in systems:
        for name in map(key_name, rules.names_of(spec)):
            total[name] += 1
            if key in damage.out:
                lost[name] += 1
    for name, boxes in _effect_boxes(rules, scope).items():
        lost[key_name(name)] = damage.out.count(name)
        total[key_name(name)] = boxes
    for name in rules.tracks:
        accounts = rules.accounts_of(name)
        lost[key_name(name)] = _track_count(rules, name, [damage.on(a) for a in accounts])
        total[key_name(name)] = _track_count(rules, name, [tracks[a].boxes for a in accounts])
    return lost, total


def _track_count(rules: GameRules, track: str, counts: list[int]) -> Any:
    """Return a track's one count; or the sum over its facings, with each facing as a part."""
    if not rules.tracks[track].each_facing:
        return counts[0]
    return rated(sum(counts), dict(zip(map(key_name, rules.sides), counts, strict=False)))


def _subtract(total: Any, lost: Any) -> Any:
    if not isinstance(total, Rated):
        return total - lost
    return rated(total - lost, {side: n - lost.parts[side] for side, n in total.parts.items()})


@lru_cache(maxsize=64)
def scope_of(ship: Vessel) -> Scope:
    """Return the scope for formulas about a ship, with its current damage."""
    design = ship.appraisal
    stated = {name: (design.survey.figures[name], was) for name, was in design.computed.items()}
    tracks = design.survey.tracks
    return _damaged_scope(ship.rules, design.scope, tracks, design.systems, ship.damage, stated)


def status(ship: Vessel) -> Status:
    """Return a ship's figures after its damage, and whether it is destroyed."""
    rules, state, tracks = ship.rules, scope_of(ship), ship.appraisal.survey.tracks
    vitals = chain.from_iterable(map(rules.accounts_of, rules.vitals))
    is_lost = any(tracks[account].boxes and ship.finished(account) for account in vitals)
    is_lost |= any(t.destroys and state[key_name(name)] for name, t in rules.thresholds.items())
    return Status({key_name(name): state[key_name(name)] for name in rules.figures}, is_lost)
