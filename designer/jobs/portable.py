"""Designs and fleets as plain data that stands alone, with users' rules files written in place."""

import os
from collections.abc import Container
from itertools import count
from pathlib import Path
from typing import Any

from designer import games
from designer.files.disk import beside
from designer.files.model import FORMAT
from designer.files.spelling import slug
from designer.files.tree import place_of, plain
from designer.fleet.ship import Fleet
from designer.games.game import AnyAppraisal, AnyShip
from designer.reading.shelf import shipped
from designer.rules.stack import Rulebook

_RULES_KEYS = ("format", "kind", "game", "faction", "edition", "rules")


def _rules(book: Rulebook[Any], game_name: str, faction: str = "") -> dict[str, Any]:
    """Keys that rebuild the same stack of rules anywhere."""
    game = games.load(game_name)
    editions = {str(path): name for name, path in shipped(game, "edition").items()}
    layers = list(book.layers[1:])

    def written(index: int) -> object:
        node = layers[index].node
        if layers[index].shipped:
            return Path(node.place.file).stem
        return {
            k: v
            for k, v in plain(node).items()
            if slug(k) not in ("extends", "stock", "strict", "kind", "format")
        }

    own = next((i for i, layer in enumerate(layers) if layer.title == faction), -1)
    data: dict[str, Any] = {}
    if own >= 0 and written(own) != game.faction:
        data["faction"] = written(own)
        if own and isinstance(data["faction"], dict):
            bases = [written(i) for i in range(own)]
            data["faction"]["extends"] = bases
    rest: list[object] = []
    for index in range(own + 1, len(layers)):
        if (
            (edition := editions.get(layers[index].node.place.file))
            and layers[index].shipped
            and not rest
        ):
            data |= {"edition": edition} if edition != game.edition else {}
        else:
            rest.append(written(index))
    return data | ({"rules": rest} if rest else {})


def design_data(design: AnyAppraisal, folder: Path | None) -> dict[str, Any]:
    """`folder` is where the file will be. With none, the picture is left out."""
    own = {slug(key).replace("-", "_"): value for key, value in plain(design.node).items()}
    data = {"name": own["name"]} | _rules(design.book, design.design.game, design.faction)
    data |= {key: value for key, value in own.items() if key not in (*_RULES_KEYS, "art")}
    if (art := design.design.art) and folder is not None:
        data["art"] = relative(beside(place_of(art), art), folder)
    return data


def relative(path: Path, folder: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another Windows drive
        return path.resolve().as_posix()


def standalone(design: AnyAppraisal, folder: Path | None) -> dict[str, Any]:
    return {"format": FORMAT, "game": str(design.design.game)} | design_data(design, folder)


def ship_data(ship: AnyShip, design: str) -> dict[str, Any]:
    data: dict[str, Any] = {"design": design, "name": ship.name, "id": ship.id}
    if ship.loadout != ship.appraisal.loadout:
        data["loadout"] = [str(each.spec) for each in ship.loadout]
    extras = {"free": ship.free, "notes": ship.notes, "damage": ship.damage.as_data()}
    return data | {key: value for key, value in extras.items() if value}


def free_name(name: str, taken: Container[str]) -> str:
    """The name, or else `Name (2)` and so on. `taken` holds slugs."""
    options = (name + f" ({n})" * (n > 1) for n in count(1))
    return next(each for each in options if slug(each) not in taken)


def fleet_data(fleet: Fleet, folder: Path | None) -> dict[str, Any]:
    names: dict[AnyAppraisal, str] = {}
    taken: set[str] = set()
    for design in fleet.designs:
        names[design] = free_name(str(design.design.name), taken)
        taken.add(slug(names[design]))
    own = {
        "limit": fleet.limit,
        "side": fleet.side,
        "colour": fleet.colour,
        "notes": fleet.notes,
        "prefix": plain(fleet.node.get("prefix")),
    }
    data: dict[str, Any] = {"format": FORMAT, "game": fleet.game, "name": fleet.name}
    data |= {key: value for key, value in own.items() if value not in (None, "")}
    designs = [design_data(design, folder) | {"name": name} for design, name in names.items()]
    for key in ("faction", "edition", "rules"):  # what every design says is said once, by the fleet
        if designs and all(key in each and each[key] == designs[0][key] for each in designs):
            for each in designs:
                data[key] = each.pop(key)
    return data | {
        "designs": designs,
        "ships": [ship_data(ship, names[ship.appraisal]) for ship in fleet.ships],
    }
