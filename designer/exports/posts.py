"""Ships as plain text for a forum post, with all that it takes to read them back."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from designer.fleet import damage_records
from designer.fleet.ship import Ship
from designer.formats.hullbox_text import names_in, pairs
from designer.games.game import full_game
from designer.pack.forces import Force
from designer.rules.catalogue import Catalogue
from designer.rules.ledger_lines import describe_spec
from designer.rules.systems import Fitted
from designer.text.words import format_value
from designer.views import portable
from designer.views.roster import class_of, total_line

_KEYS_SHOWN_ELSEWHERE = (
    "name",
    "type",
    "notes",
    "background",
    "systems",
    "loadout",
    "places",
    "silhouette",
    "bow",
    "look",
)
Rules = dict[str, dict[str, Any]]  # each set of house rules, by its name


def post(forces: Sequence[Force]) -> str:
    """Return each fleet's total, a few lines for each ship, and last any house rules."""
    rules: Rules = {}
    blocks = []
    for force in forces:
        if force.fleet:
            heading = f"{force.name} - {total_line(force.fleet).replace('·', '-')}"
            blocks.append(heading if force.legal else f"{heading} NOT LEGAL")
        elif blocks:
            blocks.append("Designs")
        blocks += ["\n  ".join(_lines(ship, bool(force.fleet), rules)) for ship in force.ships]
    blocks += [f"Rules of {name}: {pairs(keys)}" for name, keys in rules.items()]
    return "\n\n".join(blocks) + "\n"


def _lines(ship: Ship, in_fleet: bool, rules: Rules) -> Iterator[str]:
    game, design, heading = full_game(ship.game), ship.appraisal, _heading(ship)
    keys = portable.design_data(design, None)
    elsewhere = (*_KEYS_SHOWN_ELSEWHERE, game.assemblies and game.assemblies.key)
    keys = {key: value for key, value in keys.items() if key not in elsewhere}
    keys |= {key: _by_name(keys[key], rules) for key in ("faction", "rules") if key in keys}
    yield heading
    ship_keys = _keys_beyond_heading(ship, heading, in_fleet, has_faction="faction" in keys)
    yield f"{game.title}: {pairs(keys | ship_keys)}"
    if game.assemblies:
        yield from game.assemblies.lines(ship)
    key_phrases = pairs(keys).split(", ")
    listed = design.book.systems.fit(design.node.get("systems"))[0]
    labelled = {
        "Systems": _system_list(listed, design.book.systems),
        "Carries": _system_list(ship.loadout, design.book.loadout),
        "Outline": "; ".join(game.outline(ship)) if game.outline else "",
        "Figures": ", ".join(figure for figure in _figures(ship) if figure not in key_phrases),
        "Damage": pairs(damage_records.damage_data(ship)),
        "Notes": ship.design.notes,
    }
    yield from (f"{label}: {text}" for label, text in labelled.items() if text)


def _heading(ship: Ship) -> str:
    heading = f"{ship.id} {ship.title}".strip()
    kind = ", ".join(filter(None, (class_of(ship), ship.appraisal.faction)))
    if kind:
        heading += f" ({kind})"
    heading += f" - {format_value(0 if ship.destroyed else ship.price)} {ship.currency}"
    return heading if ship.legal else f"{heading} NOT LEGAL"


def _keys_beyond_heading(
    ship: Ship, heading: str, in_fleet: bool, has_faction: bool
) -> dict[str, object]:
    """Return the ship's own keys, and any name that would be misread from its heading."""
    names = {"name": ship.design.name, "type": ship.design.type}
    if in_fleet:
        names |= {"ship_name": ship.name, "ship_id": ship.id}
    read_back = names_in(heading, in_fleet, has_faction or bool(ship.game.faction))
    misread = {key: name for key, name in names.items() if name != read_back.get(key, "")}
    ship_keys = {
        "ship_notes": ship.notes,
        "free": ship.free,
        "reserve": ship.reserve,
        "kills": [kill.as_data() for kill in ship.kills],
    }
    return misread | {key: value for key, value in ship_keys.items() if value}


def _by_name(reference: object, rules: Rules) -> object:
    """Replace inline rules with their name, and add them to `rules` for the end of the post."""
    if isinstance(reference, list):
        return [_by_name(item, rules) for item in reference]
    if not isinstance(reference, dict):
        return reference
    name = " ".join(str(reference.get("name")).replace(":", " ").split())
    return name if rules.setdefault(name, reference) == reference else reference


def _system_list(fitted: Sequence[Fitted], catalogue: Catalogue) -> str:
    """List each run of like systems, by its printed name unless that would be misread."""
    items = []
    for _, run in groupby((item.spec for item in fitted), key=str):
        spec, *others = run
        title = describe_spec(spec, catalogue.compass)
        parsed = catalogue.read_or_none(title)
        text = title if parsed and parsed[0] == 1 and parsed[1].same_as(spec) else str(spec)
        items.append(f"{len(others) + 1}x {text}" if others else text)
    return ", ".join(items)


def _figures(ship: Ship) -> Iterator[str]:
    design = ship.appraisal
    if design.survey.limit is not None:
        yield (
            f"{ship.game.budget} used {format_value(design.mass)} "
            f"of {format_value(design.survey.limit)}"
        )
    for name, track in design.survey.tracks.items():
        if track.labels and name != "hull":
            yield f"{name} track {'-'.join(map(str, track.labels))}"
        elif track.boxes:
            yield f"{name} {'/'.join(map(str, track.rows))}"
    for name, value in ship.status.figures.items():
        if not isinstance(value, list | tuple):
            text = f"{name.replace('_', ' ')} {format_value(value)}"
            if name in design.computed:
                text += f" (stated; computed {format_value(design.computed[name])})"
            yield text
