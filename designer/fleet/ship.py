"""A ship: one named hull of a design, with its own loadout and damage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, Self

from designer.arithmetic import Number, exact
from designer.findings import NOWHERE, Finding, Place, errors_among
from designer.fleet.damage import UNHURT, Damage
from designer.fleet.model import Kill
from designer.fleet.versions import ClassVersion, Refit
from designer.rules import formula_budget
from designer.rules.appraisal import Appraisal, Charge, D_co
from designer.rules.arcs import Compass
from designer.rules.chart import Chart
from designer.rules.checks import apply_waivers
from designer.rules.game_info import GameInfo
from designer.rules.price_design import fit_loadout
from designer.rules.rulebook import R_co
from designer.rules.systems import Fitted, Spec


class Status(NamedTuple):
    """The figures in force after a ship's damage."""

    figures: Mapping[str, Any]
    destroyed: bool = False


class Looks(NamedTuple):
    """What a ship has for a hull and a picture. Each is as its file has it, or None."""

    silhouette: object = None
    bow: str | None = None
    art: str | None = None


@dataclass(frozen=True, eq=False)
class Ship(Generic[D_co, R_co]):
    """One hull of a design. A design that is printed on its own is a ship with no name."""

    appraisal: Appraisal[D_co, R_co]
    loadout: tuple[Fitted, ...] = ()
    loadout_ledger: tuple[Charge, ...] = ()
    stores: Mapping[str, int] = field(default_factory=dict)
    name: str = ""
    id: str = ""
    damage: Damage = UNHURT
    free: bool = False
    notes: str = ""
    entry: int = 0  # its index in the fleet file's `ships`
    place: Place = NOWHERE
    findings: tuple[Finding, ...] = ()
    entry_read: bool = True  # all of its line in the fleet file was understood
    loaded_figures: Mapping[str, Any] = field(default_factory=dict)  # as its loadout makes them
    box_prices: Mapping[str, Sequence[Number]] = field(default_factory=dict)  # of what it carries
    box_kinds: Mapping[str, Sequence[str]] = field(default_factory=dict)
    paid_in: str = ""  # the figure that is its price, if that is not its points
    version: ClassVersion | None = None  # of its class, as it was built
    refit: Refit | None = None  # if its class has changed since it was built
    own_looks: Looks = Looks()  # noqa: RUF009 - a tuple. Where it differs from its sisters
    reserve: bool = False
    kills: tuple[Kill, ...] = ()

    def with_damage(self, damage: Damage) -> Self:
        """Return the same ship with another record.

        An attack does this many times, and it is several times quicker than `replace`. It keeps
        all that has been worked out for the ship but its status, since only that depends on damage.
        """
        ship = object.__new__(type(self))
        ship.__dict__.update(self.__dict__, damage=damage)
        ship.__dict__.pop("status", None)
        return ship

    @cached_property
    def specs(self) -> dict[str, Spec]:
        """Every system and everything that is carried, by its key."""
        return {key: spec for key, spec, _ in (*self.appraisal.systems, *self.loadout)}

    @property
    def game(self) -> GameInfo:
        """The game that it is for."""
        return self.appraisal.game

    @property
    def design(self) -> D_co:
        """Its design's keys, as its game's model has them."""
        return self.appraisal.design

    @property
    def rules(self) -> R_co:
        """The merged rules that it is played under."""
        return self.appraisal.rules

    @property
    def title(self) -> str:
        """Its name, or else its design's."""
        return self.name or str(self.design.name)

    @property
    def looks(self) -> Looks:
        """Its own looks, and for the rest its design's."""
        own, design = self.own_looks, self.design
        if own.silhouette:
            return own._replace(art=own.art or design.art)
        return Looks(self.appraisal.silhouette, own.bow or design.bow, own.art or design.art)

    @property
    def latest_version(self) -> ClassVersion | None:
        """The current version of its class."""
        return self.refit.version if self.refit else self.version

    @property
    def worth(self) -> Number:
        """What it costs with its loadout, in its game's usual currency."""
        return exact(self.appraisal.cost + sum(line.cost for line in self.loadout_ledger))

    @property
    def price(self) -> Number:
        """What it costs with its loadout, in the currency that its fleet pays in."""
        figures = {**self.appraisal.survey.figures, **self.loaded_figures} if self.paid_in else {}
        price: Number = figures.get(self.paid_in, self.worth)
        return price

    @property
    def currency(self) -> str:
        """What its price is in."""
        return self.game.currencies.get(self.paid_in, self.game.currency)

    @property
    def cost(self) -> Number:
        """What it counts for in its fleet: nothing, if it is free or is not fielded."""
        return self.price if self.is_fielded and not self.free else 0

    @property
    def is_fielded(self) -> bool:
        """Whether it takes the table, being neither a wreck nor in reserve."""
        return not (self.reserve or self.destroyed)

    @property
    def destroyed(self) -> bool:
        """Whether it is destroyed."""
        return self.damage is not UNHURT and self.status.destroyed

    @property
    def carried(self) -> list[Charge]:
        """The lines of its loadout's ledger that are items, and not adjustments."""
        return [line for line in self.loadout_ledger if not line.is_adjustment]

    @cached_property
    def chart(self) -> Chart | None:
        """Its location chart, if its game has one."""
        survey = self.appraisal.survey
        if survey.chart and survey.shuffle and self.name:
            return survey.chart.shuffled(self.name)
        return survey.chart

    @cached_property
    def status(self) -> Status:
        """The figures now in force, and whether the rules or its record say that it is lost."""
        figures, destroyed = self.game.status(self)
        return Status({**figures, **self.loaded_figures}, destroyed or self.damage.destroyed)

    @property
    def legal(self) -> bool:
        """Whether its design, loadout and damage are understood, and break no rule."""
        return self.appraisal.legal and self.entry_read and not errors_among(self.findings)

    @property
    def complete(self) -> bool:
        """Whether its design and loadout could all be read, so that its price is whole."""
        return self.appraisal.complete and self.entry_read

    def lost(self, key: str) -> bool:
        """Return whether this system is out."""
        return key in self.damage.out

    def used_up(self, key: str) -> bool:
        """Return whether this is a system that works once, and has been used."""
        one_shots = self.appraisal.survey.one_shots
        if key not in one_shots:
            return False
        store, box = one_shots[key]
        return box in self.damage.marks("spent", store)

    def struck(self, track: str) -> frozenset[int]:
        """Return the marked boxes of a track, with any that are spent from its far end."""
        marks = self.damage.marks("track", track)
        survey = self.appraisal.survey
        if track not in survey.far_ends:
            return marks
        last = survey.tracks[track].boxes
        spent = self.damage.spent.get(survey.far_ends[track], 0)
        return marks.union(range(last - spent + 1, last + 1))

    @property
    def compass(self) -> Compass:
        """The arcs of the rules that it is under."""
        return self.appraisal.book.compass

    def finished(self, track: str) -> bool:
        """Return whether every box of this track is marked."""
        return len(self.struck(track)) >= self.appraisal.survey.tracks[track].boxes


def ship_of_design(design: Appraisal, loadout: tuple[Fitted, ...] | None = None) -> Ship:
    """Return an unnamed ship of a design, with its usual loadout unless it is given another."""
    formula_budget.add_for_a_ship()
    if loadout is None:
        loadout = design.loadout
    stowage, ledger = fit_loadout(design, loadout)
    return Ship(
        appraisal=design,
        loadout=(*loadout, *stowage.included),
        loadout_ledger=ledger,
        loaded_figures=stowage.figures,
        box_prices=stowage.box_prices,
        box_kinds=stowage.box_kinds,
        stores={**design.survey.stores, **stowage.stores},
        place=design.node.place,
        findings=apply_waivers(stowage.findings, str(design.design.name), design.design.waive),
    )
