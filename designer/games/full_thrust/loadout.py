"""A ship's fighters, salvoes and small craft, in its bays and magazines."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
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


def salvo_type(spec: Spec) -> str:
    """The type of a salvo in a loadout, such as `er`."""
    return next(iter(spec.chosen), STANDARD)


def salvoes(
    design: Appraised, loadout: Sequence[Fitted]
) -> tuple[dict[str, list[str]], list[Fitted]]:
    """The types of salvo in each magazine, and any that do not fit.

    With none in the loadout, each magazine is full of the type that it `holds`.
    """
    fitted = with_role(design.systems, "magazine")
    room: dict[str, Number] = {key: mass_of(spec, design.scope) for key, spec, _ in fitted}
    loads = [(mass_of(each.spec, design.scope), each) for each in with_role(loadout, "magazine")]
    if not loads:
        return {key: _full(design, spec, room[key]) for key, spec, _ in fitted}, []
    held: dict[str, list[str]] = {key: [] for key in room}
    spare = []
    # An odd salvo wastes nothing in a magazine with odd room, so those are paired off first.
    for mass, salvo in sorted(loads, key=lambda load: (-(load[0] % 2), -load[0])):
        roomy = [key for key in room if room[key] >= mass]
        if not roomy:
            spare.append(salvo)
            continue
        key = max(roomy, key=lambda key: (room[key] % 2 * (mass % 2), room[key]))
        room[key] -= mass
        held[key].append(salvo_type(salvo.spec))
    return held, spare


def _full(design: Appraised, magazine: Spec, room: Number) -> list[str]:
    kind, rule = magazine.options.get("holds", STANDARD), design.rules.loadout["salvo"]
    flags = {name.replace("-", "_"): name == kind for name in design.rules.options_of(rule)}
    return [kind] * int(room // (rule.mass.number({**design.scope, **flags}) or 1))


def craft_in(spec: Spec, design: Appraised) -> int:
    """How many craft a group in a loadout has."""
    return rule_of(spec).craft.whole({**design.scope, **spec.scope}, 0, 1000)


def fit_loadout(design: Appraised, loadout: Sequence[Fitted]) -> Stowage:
    """Fit a loadout into a design's magazines and bays, and report what has no room."""
    included = _included(design, loadout)
    loadout = (*loadout, *included)
    held, spare = salvoes(design, loadout)
    findings = []
    if spare:
        message = (
            "the magazines have no room for "
            f"{plural(len(spare), 'salvo', 'salvoes')} of this loadout. Take fewer."
        )
        findings.append(Finding("over-capacity", message, spare[0].place))
    for role, noun in (("bay", "fighter bay"), ("rack", "rack")):
        groups = [
            g
            for g in with_role(loadout, role)
            if rule_of(g.spec).needs_room({**design.scope, **g.spec.scope})
        ]
        bays = with_role(design.systems, role)
        if bays and not groups:
            message = (
                f"nothing is carried in its {plural(len(bays), noun)}, so its price is without "
                "craft. List them under loadout, in the design or for each ship of a fleet."
            )
            findings.append(Finding("empty-bay", message, bays[0].place, "note"))
        if len(groups) > (berths := len(bays)):
            message = (
                f"the loadout has {plural(len(groups), 'group')} for {plural(berths, noun)}. "
                f"Take {len(groups) - berths} fewer."
            )
            findings.append(Finding("over-capacity", message, groups[berths].place))
    craft = with_role(loadout, "craft-bay")
    carried = sum(mass_of(each.spec, design.scope) for each in craft)
    bays = with_role(design.systems, "craft-bay")
    room = sum(bay.spec.options.get("carries", 0) for bay in bays)
    if carried > room:
        message = (
            f"the loadout has {format_value(carried)} mass of small craft, "
            f"and the bays carry {format_value(room)}. Take less."
        )
        findings.append(Finding("over-capacity", message, craft[0].place))
    stores = Counter({"salvo": sum(map(len, held.values()))})
    lines, prices = price_all(loadout, design.scope, design.book.compass, {})
    each_craft: dict[str, list[Number]] = {}
    kinds = {"salvo": ["" if kind == STANDARD else kind for each in held.values() for kind in each]}
    for key, spec, _ in loadout:
        if size := craft_in(spec, design):
            stores[spec.kind] += size
            each_craft.setdefault(spec.kind, []).extend([Fraction(prices[key].cost, size)] * size)
            kinds.setdefault(spec.kind, []).extend([" ".join(spec.chosen)] * size)
    has_cpv = "cpv" in design.survey.figures
    figures = {"cpv": loaded_cpv(design, loadout, prices)} if has_cpv and loadout else {}
    discount = flaw_discount(design, lines)
    return Stowage(dict(+stores), findings, discount, figures, each_craft, kinds, included)


def _included(design: Appraised, loadout: Sequence[Fitted]) -> list[Fitted]:
    """The groups that come with those bays which the loadout leaves empty."""
    numbering, found = Numbering(), []
    for each in loadout:
        numbering.next_key(each.spec.name)
    for bay in with_role(design.systems, "bay")[len(with_role(loadout, "bay")) :]:
        if entry := rule_of(bay.spec).comes_with:
            spec = design.book.loadout.read(entry)[1]
            found.append(Fitted(numbering.next_key(spec.name), spec, bay.place))
    return found


def group_boxes(ship: Vessel) -> dict[str, range]:
    """The boxes of each group's craft, by the group's key."""
    groups, drawn = {}, Counter[str]()
    for key, spec, _ in ship.loadout:
        if craft := craft_in(spec, ship.appraisal):
            groups[key] = range(drawn[spec.kind] + 1, drawn[spec.kind] + craft + 1)
            drawn[spec.kind] += craft
    return groups


class Round(NamedTuple):
    """One piece of ammunition, by its box."""

    store: str
    box: int
    kind: str = STANDARD


def rounds_aboard(ship: Vessel) -> dict[str, list[Round]]:
    """The rounds in each system that holds some, spent or not."""
    held, drawn, rounds = salvoes(ship.appraisal, ship.loadout)[0], Counter[str](), {}
    for key, spec, _ in ship.appraisal.systems:
        if key in held or rule_of(spec).rounds:
            store = "salvo" if key in held else str(rule_of(spec).rounds)
            kinds = held[key] if key in held else [STANDARD] * rounds_in(spec)
            rounds[key] = [Round(store, drawn[store] + n, kind) for n, kind in enumerate(kinds, 1)]
            drawn[store] += len(kinds)
    return rounds


def first_rounds(ship: Vessel) -> dict[str, int]:
    """The box of the first round in each system that holds some."""
    return {key: rounds[0].box if rounds else 1 for key, rounds in rounds_aboard(ship).items()}
