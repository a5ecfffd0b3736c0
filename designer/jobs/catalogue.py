"""`catalogue` and `schema`: what there is to build with."""

from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from designer import games
from designer.files import shipped as samples
from designer.files.tree import Map
from designer.fleet.model import FleetFile, ShipEntry
from designer.games.game import Game
from designer.jobs.fitting import examples
from designer.jobs.screen import Say, Told, table
from designer.reading.designs import game_of
from designer.reading.run import imposed
from designer.reading.shelf import SHELVES, Shelf, shipped
from designer.rules.model import Rules, SystemRule


def overview() -> Told:
    rows = [(name, (game := games.load(name)).title, game.maker) for name in games.names()]
    lines = [
        *table("lll", ("Game", "Title", "By"), rows),
        Say('See "hullbox catalogue GAME".', "faint"),
    ]
    return Told(lines, data={"games": games.names()})


def _entry(kind: str, rule: SystemRule, rules: Rules, game: Game) -> dict[str, Any]:
    options = {
        name: list(option.choices) or ("flag" if option.is_flag else "number")
        for name, option in rules.options_of(rule).items()
    }
    return {
        "system": kind,
        "name": rule.name or kind.replace("-", " ").capitalize(),
        "example": next(examples(kind, rule, rules, game)),
        "sizes": str(rule.sizes) if rule.sizes else None,
        "options": options,
        "mass": rule.mass.text,
        "cost": rule.cost.text,
        "text": rule.text,
    }


def _systems(game: Game, rules: list[str]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Every system and loadout item of any shipped file, with the files that bring it."""
    shelf, more = Shelf(), imposed(rules)
    books = {name: shelf.book(game, name, None, more) for name in shipped(game, "faction")}
    books = books or {"": shelf.book(game, None, None, more)}
    factions = list(books)
    books |= {
        name: shelf.book(game, None, None, [name, *more]) for name in shipped(game, "rule pack")
    }
    books |= {name: shelf.book(game, None, name, more) for name in shipped(game, "edition")}
    found: dict[str, dict[str, Any]] = {"systems": {}, "loadout": {}}
    for source, book in books.items():
        for section, entries in found.items():
            for kind, rule in getattr(book.rules, section).items():
                if kind not in book.forbidden and (source in factions or kind not in entries):
                    entry = entries.setdefault(
                        kind, _entry(kind, rule, book.rules, game) | {"with": []}
                    )
                    entry["with"] += [source] * bool(source)
    for entry in (each for entries in found.values() for each in entries.values()):
        entry["with"] = [] if entry["with"] == factions else entry["with"]
    return found["systems"], found["loadout"]


def catalogue(name: str, rules: list[str]) -> Told:
    name, game = games.canonical(name), games.load(name)
    systems, loadout = _systems(game, rules)
    lists = {SHELVES[role]: list(shipped(game, role)) for role in SHELVES}
    lists |= {"designs": list(samples.samples(name)), "fleets": list(samples.sample_fleets(name))}
    lines = [Say(f"{game.title}, by {game.maker}" if game.maker else game.title, "heading")]
    for heading, entries in (("System", systems), ("Loadout", loadout)):
        rows = [
            (e["example"], e["sizes"] or "", ", ".join(e["with"]), _options(e["options"]))
            for e in entries.values()
        ]
        lines += [*table("llll", (heading, "Sizes", "Only with", "Options"), rows), Say()] * bool(
            rows
        )
    lines += [
        Say(f"{title.capitalize()}: {', '.join(names)}") for title, names in lists.items() if names
    ]
    return Told(
        lines,
        data={
            "game": name,
            "systems": [*systems.values()],
            "loadout": [*loadout.values()],
            **lists,
        },
    )


def _options(options: dict[str, Any]) -> str:
    forms = {"flag": "{}", "number": "{}=N"}
    return " ".join(
        "|".join(kind) if isinstance(kind, list) else forms[kind].format(name)
        for name, kind in options.items()
    )


def system_names(design: Path | None) -> list[str]:
    """For shell completion: the systems of a design's game, or of every game."""
    node = Shelf().tree(design) if design else None
    names = [game_of(node)] if isinstance(node, Map) else games.names()
    return sorted({kind for name in names for kind in _systems(games.load(name), [])[0]})


class _Schema(GenerateJsonSchema):
    """Leaves out defaults, which are held already parsed, and lets one value stand for a list."""

    def default_schema(self, schema: Any) -> dict[str, Any]:
        return self.generate_inner(schema["schema"])

    def tuple_schema(self, schema: Any) -> dict[str, Any]:
        return super().tuple_schema(schema) | {"type": ["array", "string", "number", "object"]}


def schema(game: str | None = None) -> dict[str, Any]:
    """One JSON Schema for designs, fleets and rules files."""
    chosen = {
        name: games.load(name) for name in ([games.canonical(game)] if game else games.names())
    }
    models = [
        FleetFile,
        ShipEntry,
        *(model for each in chosen.values() for model in (each.design, each.rules)),
    ]
    refs, top = models_json_schema(
        [(model, "validation") for model in dict.fromkeys(models)], schema_generator=_Schema
    )

    def body(model: Any) -> dict[str, Any]:
        found: dict[str, Any] = top["$defs"][refs[model, "validation"]["$ref"].rpartition("/")[2]]
        return found

    for definition in top["$defs"].values():  # a rules file, or a design in a fleet, says only part
        definition.pop("required", None)
    fleet = body(FleetFile)["properties"]
    fleet["ships"]["items"] = {"anyOf": [{"type": "string"}, refs[ShipEntry, "validation"]]}
    fleet["designs"]["items"] = {
        "anyOf": [refs[each.design, "validation"] for each in chosen.values()]
    }
    fleet |= {key: {} for each in chosen.values() for key in each.fleet_keys}
    fleet["game"] = {"enum": list(chosen)}
    files = [refs[FleetFile, "validation"]]
    for name, each in chosen.items():
        for model in (each.design, each.rules):
            files.append(
                {"allOf": [refs[model, "validation"]], "properties": {"game": {"const": name}}}
            )
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Hullbox files"}
    return head | {"anyOf": files, "required": ["game"]} | top
