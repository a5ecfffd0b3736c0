"""A ship for every system, size, number of arcs and option that Full Thrust's rules allow."""

from itertools import product

from designer.games.full_thrust import GAME
from designer.games.full_thrust.model import COMPASS
from designer.rules.layers import shipped_layer
from designer.rules.rulebook import build_rulebook

SETTINGS = [
    {"edition": "continuum"},
    {},
    *({"faction": f} for f in ("kravak", "phalon", "savasku")),
]
# Values on each side of the bounds in ftShipBuilder's schema.
NUMBERS = {
    "mass": (0, 2, 4, 6, 12),
    "capacity": (0.5, 1, 2.5, 50),
    "carries": (0.5, 1, 2.5, 50),
    "ratio": (1.1, 2),
    "tows": (0, 22, 25),
    "mines": (1, 2, 2.5),
    "torpedoes": (1, 2, 3),
    "ecm": (1, 3, 4),
}
NEEDS = {
    "salvo-launcher": ["magazine mass=4"],
    "boarding-torpedo-launcher": ["boarding-torpedo-magazine torpedoes=2"],
    "fighters": ["fighter-bay"],
    "gunboats": ["gunboat-rack"],
    "salvo": ["magazine mass=12"],
    "small-craft": ["craft-bay carries=12"],
}


def designs(setting):
    """Each entry that these rules' catalogue suggests, and a design with it. Some are illegal."""
    layers = [shipped_layer(GAME.shipped(key)[name]) for key, name in setting.items()]
    rules = build_rulebook(GAME, [GAME.base_rules, *layers]).rules
    base = {"game": "full-thrust", "name": "Petrel", "mass": 250, "hull": 25, **setting}
    for kind, rule in rules.systems.items():
        if rules.only and "edition" not in setting and setting and kind not in rules.only:
            continue
        needs, lines = NEEDS.get(kind, []), list(_entries(kind, rule))
        yield from ((line, base | {"systems": [*needs, line]}) for line in lines)
        if "turret" in rules.options:
            line = f"{lines[0]} turret=1"
            yield line, base | {"systems": ["turret all", *needs, line]}
    for kind, rule in rules.loadout.items():
        for line in _entries(kind, rule):
            yield line, base | {"systems": NEEDS[kind], "loadout": [line]}


def _entries(kind, rule):
    for size in [size for size in range(1, 8) if size in rule.sizes] or [0]:
        name = f"{kind}-{size}" if size else kind
        counts = list(rule.arcs.at(size)) or [0]
        runs = [COMPASS.run(first, count) for count in counts for first in (0, 4)]
        for arcs, options in product(
            dict.fromkeys(map(COMPASS.ordered, runs)), _options(kind, rule)
        ):
            yield " ".join(filter(None, (name, *arcs, *options)))


def _options(kind, rule):
    choices = {key: _values(key, option) for key, option in rule.options.items()}
    if kind == "gunboats":  # too many to combine
        return [("beam=2" * (key != "beam"), v) for key in choices for v in choices[key][1:]]
    if kind == "fighters":
        types = choices.pop("type")
        mods = [values[1] for values in choices.values()]
        return [*product(types, ["", *mods]), mods]
    return list(product(*choices.values()))


def _values(key, option):
    if option.is_flag:
        return ["", key]
    if option.choices:
        return [f"{key}={choice}" for choice in option.choices]
    unset = [] if option.default is None else [""]
    return [*unset, *(f"{key}={number}" for number in NUMBERS.get(key, (1,)))]
