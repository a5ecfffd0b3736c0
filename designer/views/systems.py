"""Descriptions of the systems that a set of rules, or a whole game, offers."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal

from designer import limits
from designer.analysis.fitting import price_on
from designer.arithmetic import Number
from designer.files import shipped
from designer.files.parsing import parse
from designer.files.tree import Map
from designer.findings import HullboxError
from designer.fleet.keys import fleet_keys
from designer.rules.appraisal import Appraisal
from designer.rules.catalogue import Catalogue
from designer.rules.game_info import GameInfo
from designer.rules.keys import Key, keys_of
from designer.rules.layers import FOLDERS
from designer.rules.model import Option
from designer.rules.price_design import appraise
from designer.rules.rulebook import Rulebook
from designer.text.words import join_words
from designer.workspace.workspace import Workspace

Section = Literal["systems", "loadout"]
SECTIONS: tuple[Section, ...] = ("systems", "loadout")


@dataclass(frozen=True)
class Form:
    """A system at one size: how many arcs it may have, and the plainest way to write it."""

    size: int
    arcs: tuple[int, ...]
    example: str
    mass: Number | None = None  # of the example, on the starter design
    cost: Number | None = None
    range: str = ""


@dataclass(frozen=True)
class SystemKind:
    """What a player needs to choose and write one kind of system."""

    system: str
    name: str
    help: str
    text: str
    sizes: str | None  # in words, since they may have no end
    default_size: int | None
    forms: tuple[Form, ...]  # of sizes with no end, the first few
    default_arcs: tuple[str, ...]
    options: tuple[Key, ...]
    mass: str
    cost: str
    only_with: tuple[str, ...] = ()  # the factions, editions or packs that bring it, if not all

    @property
    def arcs(self) -> str:
        """How many arcs it may have at any size, in words."""
        counts = sorted({count for form in self.forms for count in form.arcs})
        if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
            return f"{counts[0]} to {counts[-1]}"
        return join_words(counts) if counts else ""

    def as_data(self) -> dict[str, Any]:
        """Return the description as JSON data."""
        return {
            "system": self.system,
            "name": self.name,
            "help": self.help,
            "example": self.forms[0].example,
            "sizes": self.sizes,
            "default_size": self.default_size,
            "forms": [vars(form) for form in self.forms],
            "default_arcs": self.default_arcs,
            "options": {key.name: list(key.choices) or key.kind for key in self.options},
            "option_keys": [key.as_data() for key in self.options],
            "mass": self.mass,
            "cost": self.cost,
            "text": self.text,
            "with": self.only_with,
        }


@dataclass(frozen=True)
class Offer:
    """All that there is to build with in one game."""

    book: Rulebook  # the rules that its keys are described under
    systems: Sequence[SystemKind]
    loadout: Sequence[SystemKind]

    @property
    def keys(self) -> tuple[Key, ...]:
        """The keys of a design."""
        return keys_of(self.book.game.design, self.book)

    @property
    def named(self) -> dict[str, list[str]]:
        """The names of the game's factions, editions, packs, sample designs and sample fleets."""
        game = self.book.game
        return {folder: list(game.shipped(role)) for role, folder in FOLDERS.items()} | {
            "designs": list(shipped.samples(game.name)),
            "fleets": list(shipped.sample_fleets(game.name)),
        }

    def as_data(self) -> dict[str, Any]:
        """Return the offer as JSON data."""
        game = self.book.game
        return {
            "game": game.name,
            "arcs": self.book.compass.names,
            "keys": [key.as_data() for key in self.keys],
            "fleet_keys": [key.as_data() for key in fleet_keys(game, self.book)],
            "systems": [kind.as_data() for kind in self.systems],
            "loadout": [kind.as_data() for kind in self.loadout],
            **self.named,
        }


def systems_of(book: Rulebook, section: Section = "systems") -> list[SystemKind]:
    """Describe each system, or item of loadout, that these rules allow."""
    catalogue: Catalogue = getattr(book, section)
    return [_describe(kind, catalogue) for kind in catalogue.kinds if kind not in book.forbidden]


def offer_under(book: Rulebook) -> Offer:
    """Return what one set of rules offers."""
    systems, loadout = (_priced_systems(book, section) for section in SECTIONS)
    return Offer(book, systems, loadout)


def starter_design(book: Rulebook) -> Appraisal | None:
    """Return the starter design under these rules, on which to price the systems."""
    text = book.game.starter(book.shipped_as("faction"), book.shipped_as("edition"))
    node = parse(text or "", "")
    try:
        return appraise(node, book) if isinstance(node, Map) else None
    except HullboxError:
        return None


def _priced_systems(book: Rulebook, section: Section) -> list[SystemKind]:
    design, catalogue = starter_design(book), getattr(book, section)

    def with_figures(form: Form) -> Form:
        spec = catalogue.read(form.example)[1]
        form = replace(form, range=book.game.reach(spec, book.rules))
        with suppress(HullboxError):  # its formulas do not suit that design
            mass, cost = price_on(design, section, spec) if design else (None, None)
            return replace(form, mass=mass, cost=cost)
        return form

    kinds = systems_of(book, section)
    return [replace(kind, forms=tuple(map(with_figures, kind.forms))) for kind in kinds]


def whole_offer(game: GameInfo, workspace: Workspace) -> Offer:
    """Return what a game offers under any shipped rules, and which files bring each system."""
    book = workspace.rulebooks.book
    factions = {name: book(game, faction=name) for name in game.shipped("faction")}
    others = {name: book(game, more=[name]) for name in game.shipped("rule pack")}
    for name in game.shipped("edition"):
        with suppress(HullboxError):  # house rules need not suit every edition
            others[name] = book(game, edition=name)
    systems, loadout = (
        _merged_systems(factions or {"": book(game)}, others, section) for section in SECTIONS
    )
    return Offer(book(game), systems, loadout)


def _merged_systems(
    factions: dict[str, Rulebook], others: dict[str, Rulebook], section: Section
) -> list[SystemKind]:
    """Merge the rulebooks' systems. Those that not every faction has say what brings them."""
    kinds: dict[str, SystemKind] = {}
    sources: dict[str, list[str]] = {}
    for source, book in [*factions.items(), *others.items()]:
        for kind in _priced_systems(book, section):
            if source in factions or kind.system not in kinds:
                kinds.setdefault(kind.system, kind)
                sources.setdefault(kind.system, []).append(source)
    return [
        kind if sources[name] == list(factions) else replace(kind, only_with=tuple(sources[name]))
        for name, kind in kinds.items()
    ]


def _describe(kind: str, catalogue: Catalogue) -> SystemKind:
    rule = catalogue.kinds[kind]
    examples = zip(rule.sizes or [1], catalogue.examples(kind), strict=True)
    return SystemKind(
        system=kind,
        name=rule.noun(kind),
        help=str(rule.about or rule.text),
        text=str(rule.text),
        sizes=str(rule.sizes) if rule.sizes else None,
        default_size=rule.default_size,
        forms=tuple(Form(size, tuple(rule.arcs.at(size)), example) for size, example in examples),
        default_arcs=tuple(rule.default_arcs.split()),
        options=option_keys(kind, catalogue),
        mass=rule.mass.text,
        cost=rule.cost.text,
    )


def option_keys(kind: str, catalogue: Catalogue) -> tuple[Key, ...]:
    """Describe the options of one kind of system."""
    rules, rule = catalogue.rules, catalogue.kinds[kind]
    keys = []
    for name, option in rules.options_of(rule).items():
        if rules.can_use(rule, name):
            about = rule.about_options.get(name) or rules.about_options.get(name, "")
            keys.append(_option(name, option, str(about)))
    return tuple(keys)


def _option(name: str, option: Option, about: str) -> Key:
    key = Key(name, ("flag",), help=about, required=option.default is None, default=option.default)
    if option.choices:
        return replace(key, kinds=("choice",), choices=option.choices)
    return key if option.is_flag else replace(key, kinds=("number",), low=0, high=limits.SIZE)
