"""A ship's fighters, salvoes and small craft, in its bays and magazines."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from designer.arithmetic import Number
from designer.findings import Finding
from designer.games.full_thrust.model import Appraised, Vessel, rule_of
from designer.games.full_thrust.mounts import mass_of, rounds_in, with_role
from designer.games.full_thrust.points_value import flaw_discount, loaded_cpv
from designer.rules.appraisal import Stowage
from designer.rules.ledger_lines import price_all
from designer.rules.systems import Fitted, Numbering, Spec
from designer.text.words import format_value, plural

STANDARD = "standard"

_Load = tuple[Number, Fitted]  # a salvo, after its mass


def _salvo_type(spec: Spec) -> str:
    """Return the type of a salvo in a loadout, such as `er`."""
    return spec.chosen[0] if spec.chosen else STANDARD


def load_magazines(
    design: Appraised, loadout: Sequence[Fitted]
) -> tuple[dict[str, list[str]], list[Fitted]]:
    """Return the types of salvo in each magazine, and the salvoes that do not fit.

    If the loadout has none, each magazine is full of the type that it `holds`.
    """
    magazines = with_role(design.systems, "magazine")
    room: dict[str, Number] = {key: mass_of(spec, design.scope) for key, spec, _ in magazines}
    loads = [(mass_of(salvo.spec, design.scope), salvo) for salvo in with_role(loadout, "magazine")]
    if not loads:
        return {key: _default_salvoes(design, spec, room[key]) for key, spec, _ in magazines}, []
    contents: dict[str, list[str]] = {key: [] for key in room}
    apart = [load for load in loads if rule_of(load[1].spec).kept_apart(load[1].spec.scope)]
    others = [load for load in loads if load not in apart]
    reserved = _magazines_for(apart, room)
    left_over = _fill({key: room.pop(key) for key in reserved}, apart, contents)
    return contents, left_over + _fill(room, others, contents)


def _magazines_for(loads: Sequence[_Load], room: Mapping[str, Number]) -> list[str]:
    """Return the magazines to set aside for some salvoes, with as little room as will do."""
    needed = sum(mass for mass, _ in loads)
    free = sorted(room, key=room.__getitem__)
    chosen = []
    while free and needed > 0:
        key = next((key for key in free if room[key] >= needed), free[-1])
        free.remove(key)
        chosen.append(key)
        needed -= room[key] - room[key] % loads[0][0]
    return chosen


def _fill(
    room: dict[str, Number], loads: Sequence[_Load], contents: dict[str, list[str]]
) -> list[Fitted]:
    """Put salvoes into the magazines that have `room`, and return those that do not fit."""
    left_over = []
    # An odd salvo wastes nothing in a magazine with odd room, so those are paired off first.
    for mass, salvo in sorted(loads, key=lambda load: (-(load[0] % 2), -load[0])):
        with_room = [key for key in room if room[key] >= mass]
        if not with_room:
            left_over.append(salvo)
            continue
        key = max(with_room, key=lambda key: (room[key] % 2 * (mass % 2), room[key]))
        room[key] -= mass
        contents[key].append(_salvo_type(salvo.spec))
    return left_over


def _default_salvoes(design: Appraised, magazine: Spec, room: Number) -> list[str]:
    kind, rule = magazine.options.get("holds", STANDARD), design.rules.loadout["salvo"]
    flags = {name.replace("-", "_"): name == kind for name in design.rules.options_of(rule)}
    return [kind] * int(room // (rule.mass.number({**design.scope, **flags}) or 1))


def craft_in(spec: Spec, design: Appraised) -> int:
    """Return how many craft a group in a loadout has."""
    return rule_of(spec).craft.whole({**design.scope, **spec.scope}, 0, 1000)


def fit_loadout(design: Appraised, loadout: Sequence[Fitted]) -> Stowage:
    """Fit a loadout into a design's magazines and bays, and report what has no room."""
    included = _included_groups(design, loadout)
    loadout = (*loadout, *included)
    contents, left_over = load_magazines(design, loadout)
    findings = list(_capacity_findings(design, loadout, left_over))
    salvo_types = list(chain(*contents.values()))
    stores = Counter({"salvo": len(salvo_types)})
    lines, prices = price_all(loadout, design.scope, design.book.compass, {})
    box_prices: dict[str, list[Number]] = {}
    box_kinds = {"salvo": ["" if kind == STANDARD else kind for kind in salvo_types]}
    for key, spec, _ in loadout:
        size = craft_in(spec, design)
        if size:
            stores[spec.kind] += size
            box_prices.setdefault(spec.kind, []).extend([Fraction(prices[key].cost, size)] * size)
            box_kinds.setdefault(spec.kind, []).extend([" ".join(spec.chosen)] * size)
    has_cpv = "cpv" in design.survey.figures
    return Stowage(
        stores=dict(+stores),
        findings=findings,
        figures={"cpv": loaded_cpv(design, loadout, prices)} if has_cpv and loadout else {},
        adjustments=flaw_discount(design, lines),
        box_prices=box_prices,
        box_kinds=box_kinds,
        included=included,
    )


def _capacity_findings(
    design: Appraised, loadout: Sequence[Fitted], left_over: Sequence[Fitted]
) -> Iterator[Finding]:
    """Yield a finding for salvoes, groups and small craft with no room, and for empty bays."""
    if left_over:
        message = (
            "the magazines have no room for "
            f"{plural(len(left_over), 'salvo', 'salvoes')} of this loadout. Take fewer."
        )
        if any(rule_of(spec).kept_apart(spec.scope) for _, spec, _ in loadout):
            message += " Two-stage salvoes need a magazine to themselves."
        yield Finding("over-capacity", message, left_over[0].place)
    for role, noun in (("bay", "fighter bay"), ("rack", "rack")):
        groups = [
            group
            for group in with_role(loadout, role)
            if rule_of(group.spec).needs_room({**design.scope, **group.spec.scope})
        ]
        bays = with_role(design.systems, role)
        if bays and not groups:
            message = (
                f"nothing is carried in its {plural(len(bays), noun)}, so its price is without "
                "craft. List them under loadout, in the design or for each ship of a fleet."
            )
            yield Finding("empty-bay", message, bays[0].place, "note")
        if len(groups) > len(bays):
            message = (
                f"the loadout has {plural(len(groups), 'group')} for {plural(len(bays), noun)}. "
                f"Take {len(groups) - len(bays)} fewer."
            )
            yield Finding("over-capacity", message, groups[len(bays)].place)
        else:
            yield from _pilots_in_racks(groups, bays)
    small_craft = with_role(loadout, "craft-bay")
    carried = sum(mass_of(craft.spec, design.scope) for craft in small_craft)
    room = sum(bay.spec.options.get("carries", 0) for bay in with_role(design.systems, "craft-bay"))
    if carried > room:
        message = (
            f"the loadout has {format_value(carried)} mass of small craft, "
            f"and the bays carry {format_value(room)}. Take less."
        )
        yield Finding("over-capacity", message, small_craft[0].place)


def _pilots_in_racks(groups: Sequence[Fitted], bays: Sequence[Fitted]) -> Iterator[Finding]:
    piloted = [group for group in groups if not rule_of(group.spec).uncrewed(group.spec.scope)]
    full_bays = [bay for bay in bays if not rule_of(bay.spec).uncrewed(bay.spec.scope)]
    if len(piloted) > len(full_bays):
        message = 'a rack holds only robot fighters. Add "robot" to this group, or give it a bay.'
        yield Finding("not-allowed", message, piloted[len(full_bays)].place)


def _included_groups(design: Appraised, loadout: Sequence[Fitted]) -> list[Fitted]:
    """Return the groups that come with the bays that the loadout leaves empty."""
    numbering, groups = Numbering(), []
    for carried in loadout:
        numbering.next_key(carried.spec.name)
    for bay in with_role(design.systems, "bay")[len(with_role(loadout, "bay")) :]:
        entry = rule_of(bay.spec).comes_with
        if entry:
            spec = design.book.loadout.read(entry)[1]
            groups.append(Fitted(numbering.next_key(spec.name), spec, bay.place))
    return groups


def group_boxes(ship: Vessel) -> dict[str, range]:
    """Return the box numbers of each group's craft, by the group's key."""
    groups, used = {}, Counter[str]()
    for key, spec, _ in ship.loadout:
        craft = craft_in(spec, ship.appraisal)
        if craft:
            groups[key] = range(used[spec.kind] + 1, used[spec.kind] + craft + 1)
            used[spec.kind] += craft
    return groups


class Round(NamedTuple):
    """One piece of ammunition, by its box."""

    store: str
    box: int
    kind: str = STANDARD


def rounds_aboard(ship: Vessel) -> dict[str, list[Round]]:
    """Return the rounds, spent or not, in each system that holds some."""
    contents, _ = load_magazines(ship.appraisal, ship.loadout)
    used, rounds = Counter[str](), {}
    for key, spec, _ in ship.appraisal.systems:
        if key in contents or rule_of(spec).rounds:
            store = "salvo" if key in contents else str(rule_of(spec).rounds)
            kinds = contents[key] if key in contents else [STANDARD] * rounds_in(spec)
            rounds[key] = [Round(store, used[store] + n, kind) for n, kind in enumerate(kinds, 1)]
            used[store] += len(kinds)
    return rounds
