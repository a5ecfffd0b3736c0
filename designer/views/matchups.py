"""Ships against one enemy, as tables, graphs and JSON data."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from designer.analysis.gunnery import CRUISING_SPEED
from designer.analysis.matchups import MOST_TURNS, Fire, Matchup
from designer.analysis.rates_of_fire import KINDS, Kind
from designer.combat.rules import combat_of
from designer.text.words import join_words
from designer.views.graphs import (
    FigureTable,
    Graph,
    OddsView,
    distinct_names,
    figure,
    graph_by_range,
    rows_by_band,
)
from designer.views.rates_of_fire import KIND_WORDS, rate_data, rate_notes

_HOW_DAMAGE_IS_FOUND = (
    "Each figure is the mean damage of one turn in which those weapons fire, from the best arc "
    "at the target's bow, with its defences counted."
)
_HOW_TURNS_ARE_FOUND = (
    "Turns is how long that takes to destroy the target, if each weapon fires as often as it can "
    f"and the firer loses nothing. A dash there is over {MOST_TURNS}."
)
_NOT_COUNTED = "Boarding, ramming and whatever else is left to the players are not counted."
_CRAFT = "Craft attack from the first turn at any range, and always at full strength."


def matchups_view(matchups: Sequence[Matchup]) -> OddsView:
    """Show the damage that each ship deals to the enemy, and takes from it."""
    enemy_ship = matchups[0].taken.firer
    ships = [matchup.dealt.firer for matchup in matchups]
    *names, enemy = distinct_names(ship.title for ship in (*ships, enemy_ship))
    dealt = {name: each.dealt for name, each in zip(names, matchups, strict=True)}
    taken = {name: each.taken for name, each in zip(names, matchups, strict=True)}
    ranges = matchups[0].ranges
    tables = []
    for name in names:
        tables.append(_table(f"{name} deals to {enemy}", dealt[name], ranges))
        tables.append(_table(f"{name} takes from {enemy}", taken[name], ranges))
    graphs = [
        *_graphs(f"dealt to {enemy}", dealt, ranges),
        *_graphs(f"taken from {enemy}", taken, ranges),
    ]
    notes = _notes({**dealt, enemy: matchups[0].taken})
    data = {
        "against": {"name": enemy_ship.title, "cost": enemy_ship.price},
        "designs": list(map(_matchup_data, matchups)),
    }
    return OddsView(graphs, notes, data, tables)


def _kinds_in(fire: Fire) -> list[Kind]:
    return [kind for kind in KINDS if any(fire.means[kind].values())]


def _table(title: str, fire: Fire, ranges: Sequence[int]) -> FigureTable:
    kinds = _kinds_in(fire) or KINDS[:1]

    def cells_at(distance: int) -> list[str]:
        means = [figure(fire.means[kind][distance]) for kind in kinds]
        return [*means, figure(fire.turns[distance], places=1)]

    header = ["Range", *(KIND_WORDS[kind].heading for kind in kinds), "Turns"]
    title += f" ({float(fire.toughness):.1f} to destroy)"
    return FigureTable(title, header, rows_by_band(ranges, cells_at))


def _graphs(direction: str, by_name: Mapping[str, Fire], ranges: Sequence[int]) -> Iterator[Graph]:
    for kind in KINDS:
        if any(kind in _kinds_in(fire) for fire in by_name.values()):
            series = {name: fire.means[kind] for name, fire in by_name.items()}
            yield graph_by_range(f"{KIND_WORDS[kind].title}, {direction}", ranges, series)


def _notes(by_firer: Mapping[str, Fire]) -> list[str]:
    notes = []
    for name, fire in by_firer.items():
        notes += rate_notes(name, fire.rates)
        if not fire.rates:
            notes.append(f"{name} has no weapon that can fire.")
        if fire.lacks_controls:
            notes.append(f"{name} has too few fire controls to use all its weapons at once.")
        if fire.left_out:
            notes.append(f"Left out for {name}: {join_words(fire.left_out, 'and')}.")
    notes += [_HOW_DAMAGE_IS_FOUND, _HOW_TURNS_ARE_FOUND, _NOT_COUNTED]
    fires = list(by_firer.values())
    if any("craft" in _kinds_in(fire) for fire in fires):
        notes.append(_CRAFT)
    if combat_of(fires[0].firer.game).weapons.target_dials:
        notes.append(f"Where a target's speed matters, it is {CRUISING_SPEED}.")
    return notes


def _matchup_data(matchup: Matchup) -> dict[str, Any]:
    ship = matchup.dealt.firer
    return {
        "name": ship.title,
        "cost": ship.price,
        "dealt": _fire_data(matchup.dealt),
        "taken": _fire_data(matchup.taken),
    }


def _fire_data(fire: Fire) -> dict[str, Any]:
    return {
        **{kind: fire.means[kind] for kind in KINDS},
        "turns_to_destroy": fire.turns,
        "mean_damage_to_destroy": fire.toughness,
        "weapons": list(map(rate_data, fire.rates)),
        "left_out": fire.left_out,
    }
