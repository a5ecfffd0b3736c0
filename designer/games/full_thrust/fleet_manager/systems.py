"""FleetManager's systems and loadouts, in Hullbox's notation."""

from collections.abc import Iterator, Sequence

from designer.files.spelling import slug
from designer.files.tree import Map, text_at
from designer.games.full_thrust.fleet_manager.values import (
    is_on,
    number_in,
    objects_in,
    text_in,
    words_in,
)

# Those whose names are not the same with dashes. Any other is looked up in the rules in force.
_NAMES = {
    "sm-launcher": "salvo-launcher",
    "sm-rack": "salvo-rack",
    "sm-magazine": "magazine",
    "cloak": "cloaking-field",
    "mt-missile": "missile",
    "heavy-missile": "missile",
    "tug-drive": "tug",
    "hangar": "fighter-bay",
    "hangar-bay": "fighter-bay",
    "fighter-group": "fighter-bay",
    "fighter-rack": "fighter-bay rack",
    "tender-bay": "craft-bay",
    "kgun": "k-gun",
    "power-generator": "power-generators",
    "enhanced-sensors": "sensors-1",
    "superior-sensors": "sensors-2",
    "ecm": "ecm-1",
    "area-ecm": "ecm-2",
    "weasel-cruiser": "decoy cruiser",
    "weasel-capital": "decoy capital",
    "advanced-screen": "screen advanced",
    "area-screen": "screen area",
    "advanced-area-screen": "screen advanced area",
    "advanced-fire-control": "fire-control advanced",
    "aadfc": "adfc advanced",
    "emp": "emp-projector",
    "gatling": "gatling-battery",
    "twin-particle-array": "particle-array",
    "meson": "meson-projector",
    "grav-gun": "gravitic-gun",
    "boarding-torpedoes": "boarding-torpedo-magazine",
    "plasma-bolt": "plasma-bolt-launcher",
    "am-missile": "antimatter-missile",
    "amsc": "suicide-charge",
    "dcp": "damage-control",
    "troop-berthing": "troops",
    "passenger-berthing": "passengers",
}
_HOLDS = {"cargo": "cargo", "passenger": "passengers", "troop": "troops", "lab": "labs"}
_SPINALS = {
    "plasma": "spinal-plasma",
    "psp": "spinal-singularity",
    "singularity": "spinal-singularity",
}
# The option that each kind's amount goes to, and the keys that may hold that amount.
_AMOUNTS = {"craft-bay": "carries", "boat-bay": "carries", "tug": "tows", "minelayer": "mines"}
_AMOUNTS |= {"jump-gate": "moves", "portal": "moves", "boarding-torpedo-magazine": "torpedoes"}
_AMOUNTS |= dict.fromkeys(("magazine", "power-generators", *_HOLDS.values()), "mass")
_AMOUNT_KEYS = ("capacity", "mass", "tow_mass", "mines", "transfer_mass", "torpedoes", "count")
_FIGHTERS = {"assault-shuttle": "assault"}


def entry_of(system: Map, others: Sequence[Map], modes: dict[str, str]) -> str:
    """One system. `others` are all those of its ship, and `modes` its pulsers' settings."""
    theirs, uid = slug(text_in(system, "type")), text_in(system, "uid")
    kind, *words = _NAMES.get(theirs, theirs).split() or [""]
    size = text_in(system, "class") or text_in(system, "level")
    if theirs == "hold":
        kind = _HOLDS.get(text_in(system, "kind"), "cargo")
    elif theirs == "spinal-mount":
        kind = _SPINALS.get(text_in(system, "kind") or text_in(system, "weapon"), "spinal-beam")
        words, size = [text_in(system, "range") or size], ""
    elif theirs == "beam" and size.isalpha():
        kind, size = f"{size.lower()}-battery", ""
    if size or kind == "screen":
        words.insert(0, f"size={size or 1}")
    amount = next(filter(None, (number_in(system, key) for key in _AMOUNT_KEYS)), 0)
    if kind in _AMOUNTS and amount:
        words.append(f"{_AMOUNTS[kind]}={amount}")
    flags = {
        "er": text_in(system, "load") in ("er", "long_range", "lr"),
        "two-stage": number_in(system, "stages") > 1,
        "no-rerolls": is_on(system, "no_reroll"),
        modes.get(uid, ""): kind == "pulser",
    }
    words += [word for word, held in flags.items() if held]
    words += _links(uid, others)
    count = number_in(system, "bays") or (amount if kind not in _AMOUNTS else 0)
    head = f"{count}x {kind}" if count > 1 else kind
    return text_at(" ".join(filter(None, (head, *words_in(system, "arcs"), *words))), system.place)


def _links(uid: str, others: Sequence[Map]) -> Iterator[str]:
    """Which turret a weapon is in, and which magazine feeds it if there are several."""
    for option, kind, key, least in (
        ("turret", "turret", "mounts", 1),
        ("magazine", "sm_magazine", "feeds", 2),
    ):
        hubs = [each for each in others if text_in(each, "type") == kind]
        serving = (n for n, hub in enumerate(hubs, start=1) if uid in words_in(hub, key))
        if len(hubs) >= least and (number := next(serving, 0)):
            yield f"{option}={number}"


def pulser_modes(loadout: Map | None) -> dict[str, str]:
    """The setting of each pulser, by its uid."""
    pulsers = objects_in(loadout, "pulsers") if loadout else []
    return {text_in(each, "pulser"): text_in(each, "mode").lower() for each in pulsers}


def carried_in(loadout: Map, order: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each thing in a loadout, with the uid of what holds it. `order` is that of the systems."""

    def by_holder(key: str, holder: str) -> list[tuple[str, Map]]:
        pairs = [(text_in(each, holder), each) for each in objects_in(loadout, key)]
        return sorted(pairs, key=lambda pair: [*order, pair[0]].index(pair[0]))

    for uid, group in by_holder("fighters", "hangar"):
        if (kind := slug(text_in(group, "type") or "standard")) != "drone":  # a womb grows those
            roles = (f"also-{role}" for role in words_in(group, "swing"))
            words = f"type={_FIGHTERS.get(kind, kind)}", *words_in(group, "extras"), *roles
            yield uid, text_at(" ".join(("fighters", *words)), group.place)
    for uid, magazine in by_holder("magazines", "magazine"):
        staged = " two-stage" if number_in(magazine, "stages") > 1 else ""
        for salvo in words_in(magazine, "salvos"):
            yield uid, text_at("salvo er" if salvo == "er" else f"salvo{staged}", magazine.place)
    for uid, craft in by_holder("craft", "hangar"):
        yield uid, text_at(f"small-craft mass={number_in(craft, 'mass')}", craft.place)
    for uid, boats in by_holder("gunboats", "carrier"):
        types = [slug(each) for each in words_in(boats, "types") or [text_in(boats, "type")] * 6]
        words = (*(f"{each}={types.count(each)}" for each in dict.fromkeys(types)),)
        words += (*words_in(boats, "extras"), f"ecm={number_in(boats, 'ecm')}")
        yield uid, text_at(" ".join(("gunboats", *words)), boats.place)
