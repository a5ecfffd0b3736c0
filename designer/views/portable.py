"""Designs and fleets as plain data that stands alone, with users' rules files written in place."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from designer.files.model import FORMAT
from designer.files.tree import Map, as_list, plain
from designer.fleet.damage_records import damage_data
from designer.fleet.fleet import Fleet
from designer.fleet.model import LogLine
from designer.fleet.ship import Ship
from designer.reading.designs import Inherited, read_design
from designer.reading.inputs import Input
from designer.reading.stock import granted, stock_of
from designer.rules.appraisal import Appraisal
from designer.rules.game_info import GameInfo
from designer.rules.layers import CONDITIONS, Layer, carried, carried_game
from designer.rules.rulebook import Rulebook
from designer.text.spelling import free_name, key_name, slug
from designer.workspace.workspace import Workspace

Data = dict[str, Any]
Relink = Callable[[str], str]  # how the new file should refer to a picture that a design names

_RULES_KEYS = ("format", "kind", "game", "faction", "edition", "rules")
_ONLY_JUDGES = ("game", "name", "version", "notes", "require", "require-of-fleet", "forbid", "only")


def game_data(game: GameInfo) -> str | Data:
    """A game by its name; or, if it is a file, in full."""
    return carried_game(game.source) if game.source else game.name


def _written(layer: Layer) -> str | Data:
    """A shipped file by its name, and any other in full."""
    return Path(layer.node.place.file).stem if layer.shipped else carried(layer)


def _changes_ships(layer: Layer) -> bool:
    """Whether it is more than an event's conditions, which a copy of a fleet does without."""
    is_event = any(key in layer.node for key in CONDITIONS)
    return not is_event or any(slug(key) not in _ONLY_JUDGES for key in carried(layer))


def _rules(design: Appraisal) -> Data:
    """Keys that rebuild the same stack of rules anywhere."""
    game, layers = design.game, list(filter(_changes_ships, design.book.layers[1:]))
    data: Data = {}
    titles = [layer.title for layer in layers]
    if design.faction in titles:
        *bases, own = map(_written, layers[: titles.index(design.faction) + 1])
        layers = layers[len(bases) + 1 :]
        if isinstance(own, dict) and bases:
            own["extends"] = bases
        if own != game.faction:
            data["faction"] = own
    editions = {str(path): name for name, path in game.shipped("edition").items()}
    while layers and layers[0].shipped and layers[0].node.place.file in editions:
        if (edition := editions[layers.pop(0).node.place.file]) != game.edition:
            data["edition"] = edition
    if layers:
        data["rules"] = list(map(_written, layers))
    return data


def design_data(design: Appraisal, relink: Relink | None) -> Data:
    """A design, as it would stand in a fleet. With no way to relink it, a picture is left out."""
    own = {key_name(key): value for key, value in plain(design.node).items()}
    data = {"name": own["name"]} | _rules(design)
    data |= {key: value for key, value in own.items() if key not in (*_RULES_KEYS, "art")}
    flags = {key: value for key, value in design.design if isinstance(value, bool)}
    data |= {key: flags[key] for key in data if key in flags}
    if design.own_family:
        data["silhouette"] = plain(design.own_family.node)
    if design.design.art and relink:
        data["art"] = relink(design.design.art)
    return data


def standalone(design: Appraisal, relink: Relink | None) -> Data:
    """A design as a file of its own."""
    return _for_game(design.game, design_data(design, relink))


def _for_game(game: GameInfo, data: Data) -> Data:
    """A file's keys with its game. One that is written out is long, and so goes last."""
    own = {"game": game_data(game)}
    return {"format": FORMAT} | (data | own if game.source else own | data)


def _ship_data(ship: Ship, design: str) -> Data:
    data: Data = {"design": design, "name": ship.name, "id": ship.id}
    if ship.loadout != ship.appraisal.loadout:
        data["loadout"] = [str(each.spec) for each in ship.loadout]
    extras = {"free": ship.free, "notes": ship.notes, "damage": damage_data(ship)}
    return data | {key: value for key, value in extras.items() if value}


def _log_data(entry: LogLine) -> Data:
    if entry.date:
        return {"date": str(entry.date), "text": str(entry.text)}
    return {"text": str(entry.text)}


def fleet_data(fleet: Fleet, relink: Relink | None) -> Data:
    """A fleet as one file, with all its designs and rules."""
    names: dict[Appraisal, str] = {}
    taken: set[str] = set()
    for design in fleet.designs:
        names[design] = free_name(str(design.design.name), taken)
        taken.add(slug(names[design]))
    own = {
        "limit": fleet.limit,
        "currency": fleet.paid_in,
        "player": fleet.player,
        "side": fleet.side,
        "colour": fleet.colour,
        "notes": fleet.notes,
        "funds": fleet.funds,
        "log": [_log_data(entry) for entry in fleet.log],
        "prefix": plain(fleet.node.get("prefix")),
    }
    data: Data = {"name": fleet.name}
    data |= {key: value for key, value in own.items() if value not in (None, "", [])}
    designs = [design_data(design, relink) | {"name": name} for design, name in names.items()]
    for key in ("faction", "edition", "rules"):  # what every design says is said once, by the fleet
        if designs and all(key in each and each[key] == designs[0][key] for each in designs):
            for each in designs:
                data[key] = each.pop(key)
    ships = [_ship_data(ship, names[ship.appraisal]) for ship in fleet.ships]
    return _for_game(fleet.game, data | {"designs": designs, "ships": ships})


def stock_data(node: Map, game: GameInfo, workspace: Workspace) -> Data:
    """One of an event's designs as it is by itself, under none of the event's rules."""
    return design_data(read_design(node, Workspace(workspace.store), Inherited(game)), None)


def rules_data(book: Rulebook, workspace: Workspace) -> Data:
    """The last file of a rulebook, with what it extends and any event's designs written in it."""
    game = book.game
    *bases, own = workspace.rulebooks.chain(game, book.layers[-1].node)
    data: Data = {"kind": "rules"} | {k: v for k, v in carried(own).items() if slug(k) != "game"}
    data |= {"extends": list(map(_written, bases))} if bases else {}
    for key in (key for key in CONDITIONS if key not in ("stock", "grant")):
        given = [plain(layer.node[key]) for layer in (*bases, own) if layer.node.get(key)]
        if given:
            data[key] = [m for each in given for m in as_list(each)] if key == "most" else given[-1]
    stock = stock_of(book, workspace)
    for grant in book.rules.grant:
        node = granted(grant, book, workspace)
        is_stock = any(node is each for each in stock)
        design = str(node["name"]) if is_stock else stock_data(node, game, workspace)
        data.setdefault("grant", []).append({"design": design, "count": grant.count})
    data |= {"stock": [stock_data(node, game, workspace) for node in stock]} if stock else {}
    return _for_game(game, data)


def files_of(held: Input, workspace: Workspace, relink: Relink | None) -> list[Data]:
    """Each fleet, design or set of rules that a file holds, as a file that stands alone."""
    return [
        *(fleet_data(fleet, relink) for fleet in held.fleets),
        *(standalone(design, relink) for design in held.designs),
        *([rules_data(held.book, workspace)] if held.book else []),
        *([carried_game(held.game.source)] if held.game and held.game.source else []),
    ]
