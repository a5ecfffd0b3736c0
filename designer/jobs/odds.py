"""`odds`: a weapon's exact distribution, and designs' firepower and survival side by side."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from designer.files.disk import write_files
from designer.files.spelling import shown
from designer.findings import as_warnings, unreadable
from designer.games.game import AnyShip
from designer.jobs.charts import Chart, drawn
from designer.jobs.checking import jsonable
from designer.jobs.firing import Order, attack_of
from designer.jobs.rolling import combat_of
from designer.jobs.screen import Say, Told, bar, table
from designer.pack.forces import forces, game_of
from designer.reading.run import Run

_SHOWN = Fraction(1, 2000)  # the least chance that gets a bar
_MOST_ROWS, _MOST_DESIGNS = 16, 40


def of_weapon(order: Order, output: Path | None) -> Told:
    combat, attack = attack_of(order)
    forecast = combat.forecast(attack)
    chances = forecast.damage.chances()
    likely = [damage for damage, chance in chances.items() if chance >= _SHOWN] or list(chances)
    span = [damage for damage in chances if likely[0] <= damage <= likely[-1]]
    title = f"{order.weapon} at range {shown(order.range)}: mean damage {shown(forecast.mean)}"
    notes = [f"Mean damage to nearby ships: {shown(forecast.arcs)}."] * bool(attack.near)
    if hidden := 1 - sum(chances[damage] for damage in span):
        notes.append(f"Other results together have a chance of {float(100 * hidden):.2g}%.")
    notes += filter(None, [forecast.note])
    chart = Chart(
        title,
        "Damage",
        list(map(str, span)),
        {"Chance": [float(100 * chances[d]) for d in span]},
        "%",
    )
    data = {
        "mean": float(forecast.mean),
        "arc_mean": float(forecast.arcs),
        "distribution": {str(damage): float(chance) for damage, chance in chances.items()},
        "note": forecast.note or None,
    }
    return _told([chart], notes, data, output, (), len(span))


def _profile(ship: AnyShip, ranges: Sequence[int]) -> dict[str, Any]:
    combat = combat_of(game_of(ship))
    means = [
        (battery.arcs, [battery.mean(distance) for distance in ranges])
        for battery in combat.batteries(ship)
    ]
    order = (
        game_of(ship).compass.names or sorted({arc for arcs, _ in means for arc in arcs}) or ["all"]
    )
    by_arc = {
        arc: [
            sum(own[i] for arcs, own in means if arc in arcs or arc == "all")
            for i in range(len(ranges))
        ]
        for arc in order
    }
    survival = combat.survival(ship)
    best = [max(column) for column in zip(*by_arc.values(), strict=True)]
    return {
        "name": ship.title,
        "cost": ship.price,
        "firepower": {
            arc: dict(zip(ranges, values, strict=True)) for arc, values in by_arc.items()
        },
        "best_firepower": dict(zip(ranges, best, strict=True)),
        "firepower_per_point": {
            r: Fraction(mean) / ship.price if ship.price else None
            for r, mean in zip(ranges, best, strict=True)
        },
        "survival": survival,
        "mean_damage_to_destroy": sum(survival),
        "toughness_per_point": Fraction(sum(survival)) / ship.price if ship.price else None,
    }


def of_designs(run: Run, output: Path | None) -> Told:
    run.require_legal(force=True)
    # Undamaged sisters are alike, and are shown once under the name of their design.
    ships = [
        s if s.damage.as_data() else replace(s, name="")
        for force in forces(run.inputs)
        for s in force.afloat
    ]
    ships = list({(ship.appraisal, ship.name): ship for ship in ships}.values())
    if not 1 <= len(ships) <= _MOST_DESIGNS or len(set(map(game_of, ships))) > 1:
        raise unreadable(
            "bad-option",
            f"odds compares 1 to {_MOST_DESIGNS} designs of one game. Name those to compare.",
        )
    combat = combat_of(game_of(ships[0]))
    reach = max((battery.reach for ship in ships for battery in combat.batteries(ship)), default=1)
    ranges = range(combat.range_step, int(reach) + combat.range_step, combat.range_step)
    profiles = [_profile(ship, ranges) for ship in ships]
    named: dict[str, dict[str, Any]] = {}
    for profile in profiles:
        named[profile["name"] + f" ({len(named) + 1})" * (profile["name"] in named)] = profile
    told = _told(
        list(_charts(named, ranges)),
        [combat.assumes],
        jsonable({"designs": profiles}),
        output,
        list(run.shelf.files),
    )
    return replace(
        told,
        findings=as_warnings(run.findings),
    )


def _charts(named: Mapping[str, Mapping[str, Any]], ranges: Sequence[int]) -> Iterator[Chart]:
    def each(key: str, scale: int = 1) -> dict[str, list[float]]:
        return {
            name: [float(scale * (value or 0)) for value in own[key].values()]
            for name, own in named.items()
        }

    distances = list(map(str, ranges))
    lot = 1000 if max(own["cost"] for own in named.values()) >= 5000 else 100
    yield Chart("Mean damage in the best arc", "Range", distances, each("best_firepower"))
    yield Chart(
        f"Mean damage for each {lot} spent", "Range", distances, each("firepower_per_point", lot)
    )
    arcs = list(dict.fromkeys(arc for own in named.values() for arc in own["firepower"]))
    if arcs[1:]:
        peaks = {
            name: [
                float(max(own["firepower"].get(arc, {0: 0}).values(), default=0)) for arc in arcs
            ]
            for name, own in named.items()
        }
        yield Chart("Mean damage by arc, at the best range", "Arc", arcs, peaks)
    longest = max(sum(chance >= _SHOWN for chance in own["survival"]) for own in named.values()) + 1
    curves = {
        name: [float(100 * chance) for chance in [*own["survival"], *[0] * longest][:longest]]
        for name, own in named.items()
    }
    yield Chart(
        "Chance of still being alive", "Damage", list(map(str, range(longest))), curves, "%"
    )
    for title, key, scale in (
        ("", "mean_damage_to_destroy", 1),
        (f", for each {lot} spent", "toughness_per_point", lot),
    ):
        yield Chart(
            f"Mean damage to destroy{title}",
            "Design",
            list(named),
            {"": [float(scale * (own[key] or 0)) for own in named.values()]},
        )


def _bars(chart: Chart, most_rows: int) -> list[Say]:
    top = max((value for values in chart.series.values() for value in values), default=0) or 1
    width = 24 if len(chart.series) == 1 else 8
    step = 1 if chart.axis == "Design" else -(-len(chart.labels) // most_rows) or 1
    rows = (
        (
            chart.labels[i],
            *(
                f"{bar(values[i] / top, width)} {values[i]:6.2f}{chart.unit}"
                for values in chart.series.values()
            ),
        )
        for i in sorted({*range(0, len(chart.labels), step), len(chart.labels) - 1} - {-1})
    )
    return [
        Say(chart.title, "heading"),
        *table("r" + "l" * len(chart.series), (chart.axis, *chart.series), rows),
        Say(),
    ]


def _told(
    charts: Sequence[Chart],
    notes: Sequence[str],
    data: object,
    output: Path | None,
    inputs: Sequence[Path],
    rows: int = _MOST_ROWS,
) -> Told:
    lines = [
        *(line for chart in charts for line in _bars(chart, rows)),
        *(Say(note, "faint") for note in notes),
    ]
    if output:
        write_files([(output, drawn(charts, notes, output))], inputs)
        lines.append(Say(f"Wrote {output}", "good"))
    return Told(lines, (), data)
