"""Convert FleetManager's loadouts to Hullbox's notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.findings import Finding
from designer.formats.fleet_manager.entries import Entry, EntryOption, Item, entry_lines
from designer.formats.fleet_manager.json_object import JsonObject, left_out_warning
from designer.rules.catalogue import Catalogue
from designer.text.spelling import slug
from designer.text.words import quoted

_FIGHTERS = {"assault-shuttle": "assault"}
_LIGHT_FIGHTERS = {
    "standard": "type=light",
    "fast": "type=light fast",
    "interceptor": "type=light-interceptor",
    "attack": "type=light-attack",
}
_CHEAP_ROLES = ("standard", "interceptor", "attack")  # from the cheapest. Any other is dearer
_GUNBOATS = {"pds": "point-defence", "kgun": "k-gun"}
_BOATS_PER_SQUADRON = 6


class Loadout(NamedTuple):
    """Its lines, and the uid of the system that holds each group of craft among them."""

    lines: Sequence[str]
    holders: list[str]


def pulser_modes(loadout: JsonObject | None) -> dict[str, str]:
    """Return the setting of each pulser, by its uid."""
    if loadout is None:
        return {}
    return {
        pulser.text("pulser"): slug(pulser.text("mode")) for pulser in loadout.children("pulsers")
    }


def read_loadout(
    loadout: JsonObject, catalogue: Catalogue, system_uids: Sequence[str], warnings: list[Finding]
) -> Loadout:
    """Return a loadout in the order of the systems that hold it. Warn of what the rules lack."""
    items: list[Item] = []
    holders: list[str] = []
    for uid, entry in _entries(loadout, system_uids):
        found = entry.resolve(catalogue, warnings)
        if not found:
            what = quoted(" ".join([entry.kind, *entry.words]))
            warnings.append(
                left_out_warning(what, entry.source.place, "Choose another in its place.")
            )
        elif entry.kind in ("fighters", "gunboats"):
            holders.append(uid)
        items += found
    return Loadout(entry_lines(items), holders)


def _entries(loadout: JsonObject, system_uids: Sequence[str]) -> Iterator[tuple[str, Entry]]:
    """Yield the uid of the system that holds each thing in a loadout, and its entry."""
    positions = {uid: position for position, uid in enumerate(system_uids)}

    def by_holder(key: str, holder: str) -> list[tuple[str, JsonObject]]:
        pairs = [(load.text(holder), load) for load in loadout.children(key)]
        return sorted(pairs, key=lambda pair: positions.get(pair[0], len(system_uids)))

    for uid, group in by_holder("fighters", "hangar"):
        if group.text("type") != "drone":  # a womb grows those
            yield uid, _fighter_entry(group)
    for uid, magazine in by_holder("magazines", "magazine"):
        for entry in _salvo_entries(magazine):
            yield uid, entry
    for uid, craft in by_holder("craft", "hangar"):
        yield uid, Entry(craft, "small-craft", [f"mass={craft.number('mass')}"])
    for uid, squadron in by_holder("gunboats", "carrier"):
        yield uid, _gunboat_entry(squadron)


def _fighter_entry(group: JsonObject) -> Entry:
    roles = [slug(role) for role in (group.text("type") or "standard", *group.words("swing"))]
    main_role = max(roles, key=_price_rank)  # a swing-role group pays in full for its dearest
    extras = list(group.words("extras"))
    kind = f"type={_FIGHTERS.get(main_role, main_role)}"
    if "light" in extras and main_role in _LIGHT_FIGHTERS:  # which is a type in Hullbox
        extras.remove("light")
        kind = _LIGHT_FIGHTERS[main_role]
    options = [EntryOption(slug(extra), "extras", extra) for extra in extras]
    options += [EntryOption(f"also-{role}", "swing", role) for role in roles if role != main_role]
    return Entry(group, "fighters", [kind], options)


def _price_rank(role: str) -> int:
    return _CHEAP_ROLES.index(role) if role in _CHEAP_ROLES else len(_CHEAP_ROLES)


def _salvo_entries(magazine: JsonObject) -> Iterator[Entry]:
    stages = magazine.number("stages")
    for load in magazine.words("salvos"):
        entry = Entry(magazine, "salvo")
        if load != "std":
            entry.options.append(EntryOption(slug(load), "salvos", load))
        if stages == 2 and load == "std":
            entry.options.append(EntryOption("two-stage", "stages"))
        elif stages > 1:
            entry.options.append(EntryOption(f"stages={stages}", "stages"))
        yield entry


def _gunboat_entry(squadron: JsonObject) -> Entry:
    usual = squadron.text("type")
    boats = Counter(squadron.words("types") or [usual] * _BOATS_PER_SQUADRON)
    words = [f"{_GUNBOATS.get(kind, slug(kind))}={count}" for kind, count in boats.items()]
    options = [EntryOption(slug(extra), "extras", extra) for extra in squadron.words("extras")]
    ecm = squadron.number("ecm")
    if ecm:
        options.append(EntryOption(f"ecm={ecm}", "ecm"))
    return Entry(squadron, "gunboats", words, options)
