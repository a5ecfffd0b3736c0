"""A design priced by its game's file, and the figures that a ship has after its damage."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from functools import lru_cache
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
from designer.rules.formula import Formula, Rated, Scope, rated
from designer.rules.model import Price
from designer.rules.systems import Fitted
from designer.rules.worksheet import Worksheet
from designer.text.spelling import key_name

Sheet = Worksheet[Design, GameRules]

_MOST_ROWS, _MOST_IN_A_RUN = 40, 60


def survey(sheet: Sheet) -> Survey:
    """Price and check a design, and say what it has to lose."""
    rules = sheet.rules
    for name in (key_name(name) for name, key in rules.keys.items() if key.each_facing):
        sheet.ship[name] = rated(sum(sheet.ship[name].values()), sheet.ship[name])
    for name in (key_name(name) for name, key in rules.keys.items() if key.several):
        sheet.ship[name] = getattr(sheet.design, name)
    sheet.scope["systems"] = [{"kind": s.spec.kind, **s.spec.scope} for s in sheet.systems]
    prices = _charge_all(sheet)
    limit = rules.budget.limit.number(sheet.scope) if rules.budget else None
    if rules.budget and limit is not None:
        sheet.check_mass(limit, rules.budget.unit, budget_key(rules) or "the budget")
    tracks = dict(_tracks(sheet))
    _check_thresholds(sheet, tracks)
    outs = {n: e.boxes.whole(sheet.scope, 0, _MOST_IN_A_RUN) for n, e in rules.effects.items()}
    state = _in_state(rules, sheet.scope, tracks, sheet.systems, UNHURT)
    return Survey(
        limit=limit,
        figures={key_name(name): state[key_name(name)] for name in rules.figures},
        tracks=tracks,
        outs={system.key: 1 for system in sheet.systems} | {k: n for k, n in outs.items() if n},
        stores=dict(_stores(sheet)),
        worth=prices,
        afflictions=tuple(rules.effects),
        prices=dict(_box_prices(sheet, tracks)),
    )


def budget_key(rules: GameRules) -> str | None:
    """The key that a designer raises to make more room."""
    text = rules.budget.limit.text if rules.budget else ""
    for name, formula in reversed(rules.working.items()):
        text += f" {formula.text}" if key_name(name) in text else ""
    sizes = (
        n
        for n, key in rules.keys.items()
        if (key.range or key.choices) and not (key.each_facing or key.several)
    )
    return _first_used(sizes, text)


def _first_used(keys: Iterable[str], formulas: str) -> str | None:
    names = set(map(key_name, keys))
    return next((each for each in re.findall(r"ship\.(\w+)", formulas) if each in names), None)


def _charge_all(sheet: Sheet) -> dict[str, Number]:
    """What needs no total comes before the systems, and the rest after. Gives each one's cost."""
    rules = sheet.rules
    late = {*TOTALS, *map(key_name, rules.working)}.difference(rules.early)
    is_late = {n: bool((c.mass.names | c.cost.names) & late) for n, c in rules.charges.items()}
    for after_systems in (False, True):
        if after_systems:
            prices = sheet.charge_systems()
            _note_totals(sheet)
        for name, formula in rules.working.items():
            if (key_name(name) in late) == after_systems:
                sheet.scope[key_name(name)] = value = _value(formula, sheet.scope)
                sheet.ship.setdefault(key_name(name), value)
        for name, price in rules.charges.items():
            if is_late[name] == after_systems:
                _charge(sheet, name, price)
                _note_totals(sheet)
    return {key: price.cost for key, price in prices.items()}


def _note_totals(sheet: Sheet) -> None:
    sheet.scope.update(zip(TOTALS, (sheet.mass, sheet.cost), strict=True))


def _charge(sheet: Sheet, name: str, price: Price) -> None:
    """A line that comes to nothing is left off the ledger."""
    named = price.model_copy(update={"name": title_of(name, price.name)})
    keys, formulas = sheet.rules.keys, f"{price.mass.text} {price.cost.text}"
    if key := key_name(name) if name in keys else _first_used(keys, formulas):
        sheet.charge_for(key, named)
    else:
        sheet.charge(named)
    if not (sheet.lines[-1].mass or sheet.lines[-1].cost):
        sheet.lines.pop()


def _value(formula: Formula, scope: Scope) -> Any:
    """A number, a word, yes or no, or a list of those."""
    value = formula(scope)
    if isinstance(value, dict) or callable(value):
        raise formula.fault("it should give a number or a word")
    if isinstance(value, bool | list | tuple):
        return value
    return str(value) if isinstance(value, str) else formula.number(scope)


def _check_thresholds(sheet: Sheet, tracks: Mapping[str, Track]) -> None:
    for name, threshold in sheet.rules.thresholds.items():
        if not (track := tracks.get(threshold.track)) or "box" in threshold.at.names:
            continue
        if 0 < track.boxes < (box := threshold.at.whole(sheet.scope)):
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
            yield account, _track(rule, rule.marks | starts, facing(rules, sheet.scope, side))


def facing(rules: GameRules, scope: Scope, side: str) -> Scope:
    """The scope as one facing sees it: a key that is given for each is that facing's number."""
    if not side:
        return scope
    names = (key_name(name) for name, key in rules.keys.items() if key.each_facing)
    own = {n: scope["ship"][n].parts for n in names if isinstance(scope["ship"][n], Rated)}
    numbers = {name: rated(parts[key_name(side)], parts) for name, parts in own.items()}
    return {**scope, "ship": scope["ship"] | numbers, "facing": side}


def _track(rule: TrackRule, marks: Mapping[str, tuple[Formula, ...]], scope: Scope) -> Track:
    boxes = rule.boxes.whole(scope, 0, limits.BOXES)
    rows = even_rows(boxes, rule.rows.whole(scope, 1, _MOST_ROWS))
    if rule.across:
        across = rule.across.whole(scope, 1, _MOST_IN_A_RUN)
        rows = (across,) * (boxes // across) + (boxes % across,)
    numbers = range(1, boxes + 1)
    special = {}
    for name, formulas in marks.items():
        listed = (value for each in formulas for value in _boxes(each, scope, numbers))
        special[name] = tuple(sorted({box for box in listed if box in numbers}))
    labels = tuple(rule.label.whole({**scope, "box": n}) for n in numbers) if rule.label else ()
    return Track(tuple(filter(None, rows)) or (0,), labels, special)


def _boxes(formula: Formula, scope: Scope, numbers: range) -> list[int]:
    """One box; or, of a formula that asks about `box`, each that it is true of."""
    if "box" in formula.names:
        return [number for number in numbers if formula({**scope, "box": number})]
    return [formula.whole(scope)]


def _stores(sheet: Sheet) -> Iterator[tuple[str, int]]:
    for key, spec, _ in sheet.systems:
        fire = fire_of(spec)
        if fire and (shots := fire.shots.whole(sheet.scope | spec.scope, 0, _MOST_IN_A_RUN)):
            yield f"{key}-shot", shots


def _box_prices(sheet: Sheet, tracks: Mapping[str, Track]) -> Iterator[tuple[str, Number]]:
    """A box costs what its track says, or else its share of the charge of the same name."""
    rules = sheet.rules
    for name, rule in rules.tracks.items():
        accounts, price = rules.accounts_of(name), rules.charges.get(name)
        boxes = sum(tracks[account].boxes for account in accounts)
        whole = sum(c.cost for c in sheet.lines if price and c.formulas == (price.mass, price.cost))
        each = rule.cost.number(sheet.scope) if rule.cost else exact(Fraction(whole, boxes or 1))
        yield from ((account, each) for account in accounts)


def _in_state(
    rules: GameRules,
    scope: Scope,
    tracks: Mapping[str, Track],
    systems: tuple[Fitted, ...],
    damage: Damage,
    stated: Mapping[str, tuple[Any, Any]] = {},
) -> dict[str, Any]:
    """The scope with what is `lost` and `left`, each threshold, and then each figure."""
    lost, whole = _counts(rules, scope, tracks, systems, damage)
    left = {name: _less(whole[name], count) for name, count in lost.items()}
    state = {**scope, "lost": lost, "left": left}
    for name, threshold in rules.thresholds.items():
        starts = ((a, tracks[a].marks[name]) for a in rules.accounts_of(threshold.track))
        state[key_name(name)] = any(at and damage.on(account) >= at[0] for account, at in starts)
    for name, figure in rules.figures.items():
        value = _value(figure.value, state)
        if key_name(name) in stated:  # a printed figure falls as the computed one would
            printed, computed = stated[key_name(name)]
            is_word = isinstance(value, str | list | tuple) or isinstance(printed, str)
            value = printed if is_word else printed + value - computed
        state[key_name(name)] = value
    return state


def _counts(
    rules: GameRules,
    scope: Scope,
    tracks: Mapping[str, Track],
    systems: tuple[Fitted, ...],
    damage: Damage,
) -> tuple[dict[str, Any], dict[str, Any]]:
    """How much of each track, effect and kind of system is lost, and how much there is."""
    kinds = (*rules.systems, ANY_WEAPON, ANY_SYSTEM)
    lost, whole = (Counter[str](dict.fromkeys(map(key_name, kinds), 0)) for _ in range(2))
    for key, spec, _ in systems:
        for kind in {spec.kind, ANY_SYSTEM, *([ANY_WEAPON] if fire_of(spec) else [])}:
            lost[key_name(kind)] += key in damage.out
            whole[key_name(kind)] += 1
    counts: tuple[dict[str, Any], dict[str, Any]] = dict(lost), dict(whole)
    for name, effect in rules.effects.items():
        counts[0][key_name(name)] = damage.out.count(name)
        counts[1][key_name(name)] = effect.boxes.whole(scope, 0, _MOST_IN_A_RUN)
    for name, rule in rules.tracks.items():
        accounts = rules.accounts_of(name)
        both = [damage.on(each) for each in accounts], [tracks[each].boxes for each in accounts]
        for count, values in zip(counts, both, strict=True):
            by_side = zip(map(key_name, rules.sides), values, strict=False)
            count[key_name(name)] = (
                rated(sum(values), dict(by_side)) if rule.each_facing else values[0]
            )
    return counts


def _less(whole: Any, lost: Any) -> Any:
    if not isinstance(whole, Rated):
        return whole - lost
    return rated(whole - lost, {side: n - lost.parts[side] for side, n in whole.parts.items()})


@lru_cache(maxsize=64)
def scope_of(ship: Vessel) -> Scope:
    """All that a formula can know of a ship as it now is."""
    design = ship.appraisal
    stated = {name: (design.survey.figures[name], was) for name, was in design.computed.items()}
    tracks = design.survey.tracks
    return _in_state(ship.rules, design.scope, tracks, design.systems, ship.damage, stated)


def status(ship: Vessel) -> Status:
    """The figures in force, and whether a track that destroys the ship is full."""
    rules, state, tracks = ship.rules, scope_of(ship), ship.appraisal.survey.tracks
    vitals = (account for name in rules.vitals for account in rules.accounts_of(name))
    is_lost = any(tracks[account].boxes and ship.finished(account) for account in vitals)
    is_lost |= any(t.destroys and state[key_name(name)] for name, t in rules.thresholds.items())
    return Status({key_name(name): state[key_name(name)] for name in rules.figures}, is_lost)
