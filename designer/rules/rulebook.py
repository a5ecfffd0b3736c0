"""Rules files laid one over another, later over earlier."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from typing_extensions import TypeVar

from designer.files import fixes
from designer.files.tree import (
    Map,
    as_list,
    map_at,
    place_in,
    place_of,
    text_at,
    tree_at,
    value_at,
    with_keys,
)
from designer.files.validation import validate
from designer.findings import input_error
from designer.rules.arcs import Compass
from designer.rules.catalogue import Catalogue
from designer.rules.entry_parser import compass_of
from designer.rules.formula_names import check_names
from designer.rules.game_info import GameInfo
from designer.rules.layers import CONDITIONS, Layer, Role
from designer.rules.model import Rules
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import quoted

R = TypeVar("R", bound=Rules)
R_co = TypeVar("R_co", bound=Rules, covariant=True, default=Rules)

# Lists that a later file adds to.
_APPENDED_KEYS = ("require", "require-of-fleet", "most", "grant", "only", "forbid", "allow")
# Tables that a later file replaces whole, since half of one would make no sense.
REPLACED_KEYS = (
    "arcs",
    "fire",
    "defence",
    "silhouette",
    "stock",
    "starter",
    "game",
    "proving-hulls",
)
# What a system does not take from the one that it is `like`.
_UNINHERITED_KEYS = ("name", "aliases", "about", "text", "like")


@dataclass(frozen=True, eq=False)
class Rulebook(Generic[R_co]):
    """The rules in force: a game's, with every file that is laid over them."""

    game: GameInfo
    rules: R_co
    layers: tuple[Layer, ...]
    forbidden: dict[str, str]  # each banned system, and the title of the file that bans it

    @cached_property
    def compass(self) -> Compass:
        """The arcs of these rules, or else of the game."""
        return compass_of(self.game, self.rules)

    @cached_property
    def event_name(self) -> str:
        """What the event is called, if any of the files sets an event's conditions."""
        events = [layer for layer in self.layers if layer.node.keys() & set(CONDITIONS)]
        return events[-1].name if events else ""

    @cached_property
    def factions(self) -> list[str]:
        """The game's own factions that this edition has rules for."""
        covered = self.rules.covers
        return [name for name in self.game.shipped("faction") if name in covered or not covered]

    @cached_property
    def shipped_files(self) -> frozenset[str]:
        """The files among the layers that come with the game."""
        return frozenset(layer.node.place.file for layer in self.layers if layer.shipped)

    @cached_property
    def house_layers(self) -> list[Layer]:
        """The home-made files and rule packs that are laid over the game's own."""
        packs = set(map(str, self.game.shipped("rule pack").values()))
        laid_over = self.layers[1:]
        return [each for each in laid_over if not each.shipped or each.node.place.file in packs]

    def house_layer(self, section: str, name: str, keys: Iterable[str]) -> int | None:
        """Return the index of the last home-made layer that any of an entry's keys comes from."""
        found = (self.layer_of(section, name, key) for key in keys)
        return max((n for n in found if n is not None and not self.layers[n].shipped), default=None)

    def house_source(self, section: str, name: str) -> Layer | None:
        """Return the last home-made file or rule pack that adds or changes an entry, if any."""
        keys = value_at(self.tree, [section, name]) or ()
        indexes = {self.layer_of(section, name, key) for key in keys}
        for index in range(len(self.layers) - 1, 0, -1):
            layer = self.layers[index]
            if index in indexes and layer in self.house_layers:
                return layer
        return None

    def layer_of(self, section: str, name: str, key: str) -> int | None:
        """Return the index of the layer that an entry's key comes from, by way of any `like`."""
        for index in reversed(range(len(self.layers))):
            if value_at(self.layers[index].node, [section, name, key]) is not None:
                return index
        parent = getattr(getattr(self.rules, section).get(name), "like", None)
        if parent and key not in _UNINHERITED_KEYS:
            return self.layer_of(section, parent, key)
        return None

    @cached_property
    def tree(self) -> Map:
        """The merged files, with each value as it was written."""
        return _merged_tree([layer.node for layer in self.layers])

    def tree_without(self, path: Sequence[str | int]) -> Map:
        """Return the merged files as they would be if the last did not have this key."""
        *beneath, last = (layer.node for layer in self.layers)
        return _merged_tree([*beneath, _without(last, [str(step) for step in path])])

    def has_beneath(self, section: str, name: str) -> bool:
        """Return whether a system or the like is in any file but the last."""
        return any(value_at(layer.node, [section, name]) for layer in self.layers[:-1])

    @cached_property
    def forbidden_beneath(self) -> dict[str, str]:
        """What would be banned without the last file."""
        return _collect_bans(self.rules, self.layers[:-1])

    def shipped_as(self, role: Role) -> str | None:
        """Return the name of the last shipped faction or edition among the layers, or None."""
        names = {str(path): name for name, path in self.game.shipped(role).items()}
        for layer in reversed(self.layers):
            if layer.shipped and layer.node.place.file in names:
                return names[layer.node.place.file]
        return None

    @cached_property
    def systems(self) -> Catalogue:
        """The catalogue that parses the entries of a design's `systems`."""
        return Catalogue(self.game, self.rules, self.rules.systems)

    @cached_property
    def loadout(self) -> Catalogue:
        """The catalogue that parses the entries of a `loadout`."""
        return Catalogue(self.game, self.rules, self.rules.loadout)


def build_rulebook(game: GameInfo, layers: Sequence[Layer]) -> Rulebook:
    """Merge rules files and check the result. Raises HullboxError for a fault in any of them."""
    rules, merged = merge_rules(game.rules, [layer.node for layer in layers], game.name)
    _check_shadows(rules, merged)
    book = Rulebook(game, rules, tuple(layers), _collect_bans(rules, layers))
    _check_arcs(book, merged)
    check_names(rules, game.design)
    game.check_rules(book, merged)
    _check_card_parts(book)
    return book


def _check_card_parts(book: Rulebook) -> None:
    known = book.game.card_parts(book.rules) if book.rules.card else ()
    for name in book.rules.card:
        if name not in known:
            message = f"there is no part of a card called {quoted(name)}. {suggestion(name, known)}"
            raise input_error("bad-value", message, place_of(name), fix=fixes.respell(name, known))


def merge_rules(model: type[R], nodes: Sequence[Map], game: str = "") -> tuple[R, Map]:
    """Merge rules files, and return the model and the tree. `game` overrides their `game` key."""
    merged = _merged_tree(nodes)
    return validate(model, with_keys(merged, {"game": game}) if game else merged), merged


def _merged_tree(nodes: Sequence[Map]) -> Map:
    merged = map_at(nodes[0].place)
    for node in nodes:
        merged = _merge(merged, node, top=True)
    for section in ("systems", "loadout"):
        if isinstance(merged.get(section), Map):
            merged[section] = _resolve_likes(merged[section])
    return merged


def _without(node: Map, path: Sequence[str]) -> Map:
    first, *rest = path
    child = node.get(slug(first))
    if rest and not isinstance(child, Map):
        return node
    return with_keys(
        node, {first: _without(child, rest) if isinstance(child, Map) and rest else None}
    )


def _merge(under: Map, over: Map, top: bool = False) -> Map:
    result = map_at(over.place)
    result.update(under)
    result.written = under.written | over.written
    for key, value in over.items():
        old = under.get(key)
        if value is None:
            result.setdefault(key, None)
        elif top and key in _APPENDED_KEYS:
            result[key] = tree_at([*as_list(old), *as_list(value)], value.place)
        elif isinstance(old, Map) and isinstance(value, Map) and key not in REPLACED_KEYS:
            result[key] = _merge(old, value)
        else:
            result[key] = value
    return result


def _resolve_likes(systems: Map) -> Map:
    """Return the systems, each with its missing keys taken from the one that it is `like`."""

    def resolve(key: str, trail: tuple[str, ...]) -> object:
        system = systems[key]
        like = system.get("like") if isinstance(system, Map) else None
        if not isinstance(like, str):
            return system
        if slug(like) not in systems or slug(like) in (*trail, key) or len(trail) > 32:
            advice = suggestion(like, [name for name in systems if name not in (*trail, key)])
            message = f"{key} cannot be like {quoted(like)}. {advice}"
            raise input_error("unknown-system", message, place_of(like))
        parent = resolve(slug(like), (*trail, key))
        inherited = map_at(system.place)
        if isinstance(parent, Map):
            inherited.update({k: v for k, v in parent.items() if k not in _UNINHERITED_KEYS})
            inherited["borrowed-symbol"] = text_at(
                "no" if "symbol" in system else "yes", system.place
            )
            if "sizes" in system:
                inherited.pop("default-size", None)
            elif "mass" in system and "sizes" in parent:
                inherited.setdefault("default-size", text_at("1", system.place))
            if "mass" in system or "arcs" in system:
                inherited.pop("require", None)
        return _merge(inherited, system)

    result = _merge(systems, map_at(systems.place))
    result.update({key: resolve(key, ()) for key in systems})
    return result


def _collect_bans(rules: Rules, layers: Sequence[Layer]) -> dict[str, str]:
    """Return each banned system, with the title of the file that bans it."""
    forbidden: dict[str, str] = {}
    earlier_systems: set[str] = set()
    known = {*rules.systems, *rules.loadout}
    for layer in layers:
        lists = {key: _systems_named(layer, key, rules) for key in ("only", "forbid", "allow")}
        if lists["only"]:
            forbidden = dict.fromkeys(earlier_systems - lists["only"], layer.title)
        forbidden |= dict.fromkeys(lists["forbid"], layer.title)
        for name in known if "all" in lists["allow"] else lists["allow"]:
            forbidden.pop(name, None)
        earlier_systems |= set(layer.node.get("systems") or ())
    return forbidden


def _systems_named(layer: Layer, key: str, rules: Rules) -> set[str]:
    """Return the systems in one of a file's lists, which may name a size such as `beam-4`."""
    known = {*rules.systems, *rules.loadout}
    if key == "allow":
        known.add("all")
    names = as_list(layer.node.get(key))
    for name in names:
        stem, _, size = slug(name).rpartition("-")
        is_one_size = key != "only" and stem in known and size.isdigit()
        if slug(name) not in known and not is_one_size:
            message = f"there is no system called {quoted(name)}. {suggestion(name, sorted(known))}"
            fix = fixes.respell(name, known)
            raise input_error("unknown-system", message, place_of(name), fix=fix)
    return {slug(name) for name in names}


def _check_shadows(rules: Rules, merged: Map) -> None:
    """Refuse a system with a name such as `beam-3`, which would hide that size of `beam`."""
    for name, rule in rules.systems.items():
        stem, _, size = name.rpartition("-")
        is_one_size = size.isdecimal() and stem in rules.systems and rules.systems[stem].sizes
        if is_one_size and not rule.like:
            message = (
                f"{name} is a size of {stem}, not a system. To change that size alone, write "
                f'under {stem} a formula such as "cost: 20 if size == {size} else mass * 3".'
            )
            raise input_error("unknown-system", message, place_in(merged, "systems", name))


def _check_arcs(book: Rulebook, merged: Map) -> None:
    """Refuse a system that needs more arcs than there are, unless it is banned."""
    game, arc_count = book.game, len(book.compass.names)
    for section in ("systems", "loadout"):
        for name, rule in getattr(book.rules, section).items():
            needs = (min(counts, default=0) for _, counts in rule.arcs.by_size)
            if name not in book.forbidden and any(need > arc_count for need in needs):
                place = place_in(merged, section, name, "arcs")
                message = (
                    f"these rules have {arc_count} arcs, so {name} cannot have more. Ask for fewer."
                )
                fix = None
                if not arc_count:
                    message = f"a {game.title} system has no arcs. Remove them from {name}."
                    fix = fixes.remove(place, "arcs")
                raise input_error("bad-value", message, place, fix=fix)
