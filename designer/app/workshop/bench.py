"""What the workshop's address names: the rules file, and the system that is being worked on."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

from designer.app.core.context import RequestContext
from designer.edit.rules_files import figures_given, firing_paths, stopped_by, trait_sections
from designer.edit.validation import require_kind
from designer.files.document import Document
from designer.files.tree import Map
from designer.findings import HullboxError
from designer.games.game import WEAPONS, full_game
from designer.rules.rulebook import Rulebook
from designer.rules.systems import Spec


@dataclass(frozen=True)
class Item:
    """A system; or in a game that builds its weapons, one of their traits."""

    book: Rulebook
    section: str
    kind: str

    @property
    def id(self) -> str:
        """How the address names it."""
        return f"{self.section}.{self.kind}"

    @property
    def is_trait(self) -> bool:
        """Whether it is something that a weapon has, and not a system."""
        return self.section != "systems"

    @property
    def title(self) -> str:
        """Its name."""
        if self.is_trait:
            return self.kind.replace("-", " ").capitalize()
        return self.book.rules.systems[self.kind].noun(self.kind)

    @property
    def is_new(self) -> bool:
        """Whether this file brings it, and does not just change it."""
        return not self.book.has_beneath(self.section, self.kind)

    @property
    def is_weapon(self) -> bool:
        """Whether it fires, so that house rules can be laid over it."""
        if self.is_trait:
            return True
        heading = self.book.game.heading(self.book.rules.systems[self.kind])
        can_have_rules = any(firing_paths(self.book, self.section, self.kind))
        return can_have_rules and (
            heading == WEAPONS or bool(self.book.tree["systems"][self.kind].get("fire"))
        )

    @property
    def is_defence(self) -> bool:
        """Whether it gives a figure of the author's own."""
        return not self.is_trait and bool(figures_given(self.book, self.kind))

    @cached_property
    def specs(self) -> list[Spec]:
        """A system's simplest form at each size."""
        catalogue = self.book.systems
        with suppress(HullboxError):
            if not self.is_trait:
                return [catalogue.read(entry)[1] for entry in catalogue.examples(self.kind)]
        return []

    def spec(self, size: int = 0) -> Spec | None:
        """Return it at a size; or else, at the usual one."""
        by_size = {spec.size: spec for spec in self.specs}
        usual = by_size.get(self.specs[0].rule.default_size or 2) if self.specs else None
        return by_size.get(size) or usual or next(iter(self.specs), None)

    def entry(self, size: int = 0) -> str:
        """Return how a proving hull is told to carry it."""
        assemblies = full_game(self.book.game).assemblies
        if self.is_trait and assemblies:
            noun, _, figures = assemblies.yardstick.split(" ", 2)
            return f"{noun} {self.title} {figures} {self.kind}"
        return str(self.spec(size) or self.kind)


@dataclass(frozen=True)
class Bench:
    """A rules file, with the rules that are in force under it."""

    document: Document
    book: Rulebook

    def every_item(self) -> Iterator[Item]:
        """Yield every system and trait, whichever file it is from."""
        for section in ("systems", *trait_sections(self.book)):
            yield from (
                Item(self.book, section, kind) for kind in getattr(self.book.rules, section)
            )

    def own_items(self) -> list[Item]:
        """Return those that the file brings or changes."""
        every = self.every_item()
        return [
            item for item in every if isinstance(self.document.get([item.section, item.kind]), Map)
        ]

    def item(self, wanted: str) -> Item | None:
        """Return the item that has this id, if there is one."""
        return next((item for item in self.every_item() if item.id == wanted), None)


def open_bench(context: RequestContext) -> Bench:
    """Return the screen's rules. Raise HullboxError if they cannot be read."""
    document = require_kind(context.open_document(), "rules")
    reading = context.read(context.file)
    book = reading.inputs[0].book
    if book is None:
        raise HullboxError(reading.findings)
    return Bench(document, book)


def chosen_item(context: RequestContext, bench: Bench) -> Item | None:
    """Return the item that the address names, or else the file's first."""
    if "adding" in context.query:
        return None
    own = sorted(bench.own_items(), key=lambda item: not item.is_new)
    return bench.item(context.query.get("item", "")) or next(iter(own), None)


def rival_of(context: RequestContext, item: Item) -> str | None:
    """Return the weapon to set beside an item: as chosen, what it is like, or one that it stops."""
    if item.is_trait or "beside" in context.query:
        return context.query.get("beside")
    like, spec = item.book.rules.systems[item.kind].like, item.spec(context.query_int("size", 0))
    if item.is_weapon and like and spec:
        return Item(item.book, "systems", like).entry(spec.size)
    stopped = (Item(item.book, *weapon) for weapon in stopped_by(item.book, item.kind))
    return next((each.entry() for each in sorted(stopped, key=lambda each: not each.is_new)), None)
