"""What a game gives Hullbox. Only the first five fields are needed for checking and printing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from designer.files.tree import Map, Node
from designer.findings import Finding
from designer.fleet.combat import Combat
from designer.fleet.ship import Ship, Status, Stowage
from designer.layout.card import Part
from designer.layout.look import Block, Piece
from designer.rules.appraisal import Appraisal, Survey
from designer.rules.arcs import Compass
from designer.rules.design import Design
from designer.rules.model import Rules, SystemRule
from designer.rules.systems import Fitted
from designer.rules.worksheet import Worksheet

AnyShip = Ship[Any, Any]
AnyAppraisal = Appraisal[Any, Any]


class Face(NamedTuple):
    """The game's part of a ship's card. The header, notes and waivers are added for it."""

    parts: Sequence[Part]
    facts: Sequence[str] = ()  # for the footer
    type: str = ""  # what to call the ship if its design does not say
    narrowest: float = 0


class Reference(NamedTuple):
    """What to look up for some ships: a key to their symbols, and tables."""

    key: Sequence[tuple[Piece | None, str, str]] = ()  # (symbol, name, rule)
    blocks: Sequence[Block] = ()


class Imported(NamedTuple):
    """Designs and fleets from another tool's file, and a check of the figures that it stored."""

    nodes: Sequence[Map]
    review: Callable[[AnyAppraisal], Sequence[Finding]] = lambda _: ()


class Foreign(NamedTuple):
    """Another tool's file format."""

    read: Callable[[Node], Imported | None]  # None if the file is not in this format
    write: Callable[[str | None, Sequence[AnyShip]], object]  # a fleet's name, and its ships


def hull_status(ship: AnyShip) -> Status:
    """A ship whose figures never change, and which is lost with its last hull box."""
    survey = ship.appraisal.survey
    return Status(survey.figures, "hull" in survey.tracks and ship.finished("hull"))


@dataclass(frozen=True, eq=False)
class Game:
    title: str
    folder: Path  # holds game.yaml, and any factions/, editions/ and packs/
    design: type[Design]
    survey: Callable[[Worksheet[Any, Any]], Survey]
    face: Callable[[AnyShip], Face]
    rules: type[Rules] = Rules
    maker: str = ""
    compass: Compass = field(default_factory=Compass)
    faction: str | None = None
    edition: str | None = None
    currency: str = "points"
    budget: str = ""  # the unit of the mass budget
    sizes: tuple[str, Sequence[object]] | None = None  # the key that `fit` sets, and its values
    orders: Sequence[str] = ()  # what is written down for each ship each turn, if moves are plotted
    status: Callable[[AnyShip], Status] = hull_status
    stow: Callable[[AnyAppraisal, Sequence[Fitted]], Stowage] = lambda *_: Stowage()
    reference: Callable[[Sequence[AnyShip]], Reference] = lambda _: Reference()
    strips: Callable[[AnyShip], Sequence[Block]] = lambda _: ()  # tracks for fighters and the like
    combat: Combat | None = None
    armoury: Callable[[Any], Mapping[str, SystemRule]] = lambda rules: rules.systems  # for `fire`
    stated_keys: Sequence[str] = ()  # its own keys for printed figures, which `strict` bars
    fleet_keys: Sequence[str] = ()  # sections of its rules that a fleet file may hold too
    foreign: Callable[[], Foreign] | None = None
