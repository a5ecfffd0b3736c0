"""FleetManager's loadouts, in Hullbox's notation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from designer.files.spelling import quoted, slug
from designer.findings import Finding
from designer.games.full_thrust.fleet_manager.entries import Entry, Part, Setting, lines_of
from designer.games.full_thrust.fleet_manager.values import Fields, left_out
from designer.rules.catalogue import Catalogue

_FIGHTERS = {"assault-shuttle": "assault"}
_LIGHT_FIGHTERS = {
    "standard": "type=light",
    "fast": "type=light fast",
    "interceptor": "type=light-interceptor",
    "attack": "type=light-attack",
}
_CHEAP_ROLES = ("standard", "interceptor", "attack")  # from the cheapest. Any other is dearer
_GUNBOATS = {"pds": "point-defence", "kgun": "k-gun"}
_SQUADRON = 6  # gunboats


class Loadout(NamedTuple):
    """Its lines, and the uid of the system that holds each group of craft among them."""

    lines: list[str]
    holders: list[str]


def pulser_modes(loadout: Fields | None) -> dict[str, str]:
    """The setting of each pulser, by its uid."""
    if loadout is None:
        return {}
    return {each.text("pulser"): slug(each.text("mode")) for each in loadout.children("pulsers")}


def read_loadout(
    loadout: Fields, catalogue: Catalogue, order: Sequence[str], remarks: list[Finding]
) -> Loadout:
    """Whatever the rules lack is left out, with a remark. `order` is that of the systems' uids."""
    parts: list[Part] = []
    holders: list[str] = []
    for uid, entry in _entries(loadout, order):
        found = entry.parts(catalogue, remarks)
        if not found:
            what = quoted(" ".join([entry.kind, *entry.words]))
            remarks.append(left_out(what, entry.source.place, "Choose another in its place."))
        elif entry.kind in ("fighters", "gunboats"):
            holders.append(uid)
        parts += found
    return Loadout(lines_of(parts), holders)


def _entries(loadout: Fields, order: Sequence[str]) -> Iterator[tuple[str, Entry]]:
    """Each thing in a loadout, with the uid of what holds it."""
    positions = {uid: position for position, uid in enumerate(order)}

    def by_holder(key: str, holder: str) -> list[tuple[str, Fields]]:
        pairs = [(each.text(holder), each) for each in loadout.children(key)]
        return sorted(pairs, key=lambda pair: positions.get(pair[0], len(order)))

    for uid, group in by_holder("fighters", "hangar"):
        if group.text("type") != "drone":  # a womb grows those
            yield uid, _fighters(group)
    for uid, magazine in by_holder("magazines", "magazine"):
        for entry in _salvoes(magazine):
            yield uid, entry
    for uid, craft in by_holder("craft", "hangar"):
        yield uid, Entry(craft, "small-craft", [f"mass={craft.number('mass')}"])
    for uid, squadron in by_holder("gunboats", "carrier"):
        yield uid, _gunboats(squadron)


def _fighters(group: Fields) -> Entry:
    roles = [slug(role) for role in (group.text("type") or "standard", *group.words("swing"))]
    main_role = max(roles, key=_price_rank)  # a swing-role group pays in full for its dearest
    extras = list(group.words("extras"))
    kind = f"type={_FIGHTERS.get(main_role, main_role)}"
    if "light" in extras and main_role in _LIGHT_FIGHTERS:  # which is a type in Hullbox
        extras.remove("light")
        kind = _LIGHT_FIGHTERS[main_role]
    settings = [Setting(slug(extra), "extras", extra) for extra in extras]
    settings += [Setting(f"also-{role}", "swing", role) for role in roles if role != main_role]
    return Entry(group, "fighters", [kind], settings)


def _price_rank(role: str) -> int:
    return _CHEAP_ROLES.index(role) if role in _CHEAP_ROLES else len(_CHEAP_ROLES)


def _salvoes(magazine: Fields) -> Iterator[Entry]:
    stages = magazine.number("stages")
    for load in magazine.words("salvos"):
        entry = Entry(magazine, "salvo")
        if load != "std":
            entry.settings.append(Setting(slug(load), "salvos", load))
        if stages == 2 and load == "std":
            entry.settings.append(Setting("two-stage", "stages"))
        elif stages > 1:
            entry.settings.append(Setting(f"stages={stages}", "stages"))
        yield entry


def _gunboats(squadron: Fields) -> Entry:
    usual = squadron.text("type")
    boats = Counter(squadron.words("types") or [usual] * _SQUADRON)
    words = [f"{_GUNBOATS.get(kind, slug(kind))}={count}" for kind, count in boats.items()]
    settings = [Setting(slug(extra), "extras", extra) for extra in squadron.words("extras")]
    if ecm := squadron.number("ecm"):
        settings.append(Setting(f"ecm={ecm}", "ecm"))
    return Entry(squadron, "gunboats", words, settings)
