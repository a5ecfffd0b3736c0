"""Designs and fleets as self-contained data, with users' rules files written inline."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any

from designer.files.model import FORMAT
from designer.files.shipped import families
from designer.files.tree import Map, as_list, plain
from designer.fleet.damage_records import damage_data
from designer.fleet.fleet import Fleet
from designer.fleet.model import LogLine
from designer.fleet.ship import Looks, Ship
from designer.reading.art import is_picture
from designer.reading.designs import Inherited, read_design
from designer.reading.inputs import Input
from designer.reading.stock import granted_design, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.layers import CONDITIONS, Layer, embeddable_game, embeddable_rules
from designer.rules.rulebook import Rulebook
from designer.text.spelling import free_name, key_name, slug
from designer.workspace.workspace import Workspace

Data = dict[str, Any]
Relink = Callable[[str], str]  # how the new file should refer to a picture that a design names

_RULES_KEYS = ("format", "kind", "game", "faction", "edition", "rules")
_OF_A_PICTURE = ("silhouette", "bow", "places")
_CHECK_ONLY_KEYS = (
    "game",
    "name",
    "version",
    "notes",
    "require",
    "require-of-fleet",
    "forbid",
    "only",
)


def _game_data(game: GameInfo) -> str | Data:
    """Return a shipped game's name, or a game file in full."""
    return embeddable_game(game.source) if game.source else game.name


def _name_or_inline(layer: Layer) -> str | Data:
    """Return a shipped rules file's name, or any other in full."""
    return Path(layer.node.place.file).stem if layer.shipped else embeddable_rules(layer)


def _changes_ships(layer: Layer) -> bool:
    """Return whether a layer is more than an event's conditions, which a copy leaves out."""
    is_event = any(key in layer.node for key in CONDITIONS)
    return not is_event or any(slug(key) not in _CHECK_ONLY_KEYS for key in embeddable_rules(layer))


def _rules_keys(design: Appraisal) -> Data:
    """Return the keys that rebuild a design's stack of rules anywhere."""
    game, layers = design.game, list(filter(_changes_ships, design.book.layers[1:]))
    data: Data = {}
    titles = [layer.title for layer in layers]
    if design.faction in titles:
        *bases, faction = map(_name_or_inline, layers[: titles.index(design.faction) + 1])
        layers = layers[len(bases) + 1 :]
        if isinstance(faction, dict) and bases:
            faction["extends"] = bases
        if faction != game.faction:
            data["faction"] = faction
    editions = {str(path): name for name, path in game.shipped("edition").items()}
    while layers and layers[0].shipped and layers[0].node.place.file in editions:
        edition = editions[layers.pop(0).node.place.file]
        if edition != game.edition:
            data["edition"] = edition
    if layers:
        data["rules"] = list(map(_name_or_inline, layers))
    return data


def design_data(design: Appraisal, relink: Relink | None) -> Data:
    """Return a design as it is written inside a fleet. Its picture needs `relink` to be kept."""
    written = {key_name(key): value for key, value in plain(design.node).items()}
    data = {"name": written["name"]} | _rules_keys(design)
    data |= {key: value for key, value in written.items() if key not in (*_RULES_KEYS, "art")}
    flags = {key: value for key, value in design.design if isinstance(value, bool)}
    data |= {key: flags[key] for key in data if key in flags}
    if design.own_family:
        data["silhouette"] = plain(design.own_family.node)
    return _with_pictures(data, Looks(design.silhouette, art=design.design.art), relink)


def _with_pictures(data: Data, looks: Looks, relink: Relink | None) -> Data:
    """Return keys whose pictures are relinked, or else are left out with what goes with them."""
    if is_picture(looks.silhouette):
        if relink:
            data["silhouette"] = relink(looks.silhouette)
        else:
            data = {key: value for key, value in data.items() if key not in _OF_A_PICTURE}
    if looks.art and relink:
        data["art"] = relink(looks.art)
    return data


def design_file_data(design: Appraisal, relink: Relink | None) -> Data:
    """Return a design as a file of its own."""
    return _with_game(design.game, design_data(design, relink))


def _with_game(game: GameInfo, data: Data) -> Data:
    """Add the `format` and `game` keys. An inline game is long, and so goes last."""
    game_key = {"game": _game_data(game)}
    return {"format": FORMAT} | (data | game_key if game.source else game_key | data)


def _ship_data(ship: Ship, design: str, relink: Relink | None) -> Data:
    data: Data = {"design": design, "name": ship.name, "id": ship.id}
    if ship.loadout != ship.appraisal.loadout:
        data["loadout"] = [str(item.spec) for item in ship.loadout]
    extras = {
        "free": ship.free,
        "reserve": ship.reserve,
        "kills": [kill.as_data() for kill in ship.kills],
        "notes": ship.notes,
        "damage": damage_data(ship),
    }
    silhouette, bow, _ = looks = ship.own_looks
    is_a_file = isinstance(silhouette, str) and slug(silhouette) not in families()
    if is_a_file and not is_picture(silhouette):
        silhouette = relink(silhouette) if relink and isinstance(silhouette, str) else None
    extras |= {"silhouette": plain(silhouette), "bow": bow}
    data |= {key: value for key, value in extras.items() if value}
    return _with_pictures(data, looks, relink)


def _log_data(entry: LogLine) -> Data:
    if entry.date:
        return {"date": str(entry.date), "text": str(entry.text)}
    return {"text": str(entry.text)}


def fleet_data(fleet: Fleet, relink: Relink | None) -> Data:
    """Return a fleet as one file, with all its designs and rules."""
    names: dict[Appraisal, str] = {}
    taken: set[str] = set()
    for design in fleet.designs:
        names[design] = free_name(str(design.design.name), taken)
        taken.add(slug(names[design]))
    optional = {
        "limit": fleet.limit,
        "currency": fleet.paid_in,
        "player": fleet.player,
        "side": fleet.side,
        "colour": fleet.colour,
        "words": plain(fleet.words),
        "notes": fleet.notes,
        "background": fleet.background,
        "funds": fleet.funds,
        "log": [_log_data(entry) for entry in fleet.log],
        "prefix": plain(fleet.node.get("prefix")),
    }
    data: Data = {"name": fleet.name}
    data |= {key: value for key, value in optional.items() if value not in (None, "", [])}
    designs = [design_data(design, relink) | {"name": name} for design, name in names.items()]
    for key in ("faction", "edition", "rules"):  # what every design says is said once, by the fleet
        if designs and all(
            key in written and written[key] == designs[0][key] for written in designs
        ):
            for written in designs:
                data[key] = written.pop(key)
    ships = [_ship_data(ship, names[ship.appraisal], relink) for ship in fleet.ships]
    return _with_game(fleet.game, data | {"designs": designs, "ships": ships})


def stock_data(node: Map, game: GameInfo, workspace: Workspace) -> Data:
    """Return one of an event's designs as it is by itself, without the event's rules."""
    return design_data(read_design(node, Workspace(workspace.store), Inherited(game)), None)


def rules_data(book: Rulebook, workspace: Workspace) -> Data:
    """Return a rulebook's last file, with what it extends and any event's designs inline."""
    game = book.game
    layers = workspace.rulebooks.chain(game, book.layers[-1].node)
    *bases, last = layers
    data: Data = {"kind": "rules"}
    data |= {key: value for key, value in embeddable_rules(last).items() if slug(key) != "game"}
    if bases:
        data["extends"] = list(map(_name_or_inline, bases))
    for key in CONDITIONS:
        values = [plain(layer.node[key]) for layer in layers if layer.node.get(key)]
        if values and key == "most":  # these add up, where the others replace those before
            data[key] = list(chain.from_iterable(map(as_list, values)))
        elif values and key not in ("stock", "grant"):
            data[key] = values[-1]
    stock = stock_of(book, workspace)
    for grant in book.rules.grant:
        node = granted_design(grant, book, workspace)
        is_stock = any(node is stock_node for stock_node in stock)
        design = str(node["name"]) if is_stock else stock_data(node, game, workspace)
        data.setdefault("grant", []).append({"design": design, "count": grant.count})
    if stock:
        data["stock"] = [stock_data(node, game, workspace) for node in stock]
    return _with_game(game, data)


def self_contained_files(source: Input, workspace: Workspace, relink: Relink | None) -> list[Data]:
    """Return each fleet, design, set of rules or game in an input, as a self-contained file."""
    files = [fleet_data(fleet, relink) for fleet in source.fleets]
    files += [design_file_data(design, relink) for design in source.designs]
    if source.book:
        files.append(rules_data(source.book, workspace))
    if source.game and source.game.source:
        files.append(embeddable_game(source.game.source))
    return files
