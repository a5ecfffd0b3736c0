"""The result of pricing a design: its ledger, figures, tracks and findings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import Any, Generic, NamedTuple

from typing_extensions import TypeVar

from designer.arithmetic import Number, exact
from designer.files.shipped import families
from designer.files.tree import Map
from designer.findings import Finding, KeyPath, errors_among
from designer.rules.chart import Chart
from designer.rules.design import Design
from designer.rules.formula import Formula, Scope
from designer.rules.game_info import GameInfo
from designer.rules.rulebook import R_co, Rulebook
from designer.rules.silhouette import DEFAULT_FAMILY, Family, shipped_family
from designer.rules.systems import Fitted, Numbering
from designer.text.spelling import slug
from designer.text.words import format_value

D_co = TypeVar("D_co", bound=Design, covariant=True, default=Design)


class Charge(NamedTuple):
    """A line of the ledger. Its working is kept as formulas, and written out only on demand."""

    item: str
    mass: Number = 0
    cost: Number = 0
    count: int = 1  # type: ignore[assignment]  # a field, in place of tuple.count
    formulas: tuple[Formula, Formula] | None = None
    scopes: tuple[Scope, Scope] = ({}, {})
    note: str = ""
    sources: tuple[Formula, ...] = ()  # for a price that a game works out from several formulas
    is_adjustment: bool = False  # a discount or surcharge, and not an item
    key: KeyPath = ()  # the design's key that it prices; empty for a system

    @property
    def title(self) -> str:
        """The item with its count, such as `2 × Beam 1`."""
        return f"{self.count} × {self.item}" if self.count > 1 else self.item

    @property
    def working(self) -> str:
        """How the mass and cost were arrived at."""
        parts = [self.note] if self.note else []
        totals = {"mass": self.mass, "cost": self.cost}
        for formula, scope, label in zip(self.formulas or (), self.scopes, totals, strict=False):
            steps = formula.working(scope)
            if totals[label] and self.count > 1:
                parts.append(f"{label} {steps} each")
            elif totals[label] and steps != format_value(totals[label]):
                parts.append(f"{label} {steps}")
        return "; ".join(parts)

    @property
    def files(self) -> list[str]:
        """The rules files that set this price."""
        files = [formula.place.file for formula in self.formulas or self.sources]
        return list(dict.fromkeys(filter(None, files)))


@dataclass(frozen=True)
class Track:
    """Boxes that are marked in order. `marks` name special boxes, counted from 1."""

    rows: tuple[int, ...]
    labels: tuple[int, ...] = ()
    marks: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # The lengths of its segments, if each of those fills in order independently of the others.
    stretches: tuple[int, ...] = ()
    names: tuple[str, ...] = ()  # of its boxes, if they stand for different things

    @cached_property
    def boxes(self) -> int:
        """How many boxes it has in all."""
        return sum(self.rows)

    @cached_property
    def row_boxes(self) -> list[range]:
        """The numbers of the boxes in each row."""
        ends = accumulate(self.rows)
        return [range(end - size + 1, end + 1) for size, end in zip(self.rows, ends, strict=True)]

    def stretch_of(self, box: int) -> range:
        """Return the numbers of the boxes in the segment that holds this box."""
        first = 1
        for length in self.stretches or (self.boxes,):
            if box < first + length:
                break
            first += length
        return range(first, first + length)

    def rows_lost(self, marked: int) -> int:
        """Return how many rows are full when that many boxes are marked."""
        return len([boxes for boxes in self.row_boxes if boxes and boxes[-1] <= marked])

    def in_force(self, marked: int, otherwise: int = 0) -> int:
        """Return the label of the first unmarked box, or `otherwise` if it has none."""
        return self.labels[marked] if marked < len(self.labels) else otherwise


def even_rows(boxes: int, rows: int) -> tuple[int, ...]:
    """Return row lengths that share the boxes evenly, with the longer rows first."""
    return tuple(boxes // rows + (1 if row < boxes % rows else 0) for row in range(rows))


@dataclass(frozen=True)
class Survey:
    """What a game computes for a design besides its ledger: its figures, and what it can lose."""

    limit: Number | None = None
    figures: Mapping[str, Any] = field(default_factory=dict)
    tracks: Mapping[str, Track] = field(default_factory=dict)
    chart: Chart | None = None
    outs: Mapping[str, int] = field(default_factory=dict)  # what can be `out`, and how many times
    stores: Mapping[str, int] = field(default_factory=dict)  # what can be `spent`
    shuffle: bool = False  # each named ship gets the chart's rows in an order of its own
    # Each weapon's value, in a game where the cheapest is lost first.
    worth: Mapping[str, Number] = field(default_factory=dict)
    # Maps a name that the card prints to the track or the key in `outs` that it stands for.
    printed_names: Mapping[str, str] = field(default_factory=dict)
    # Maps each single-use system to its store, and its box number in that store.
    one_shots: Mapping[str, tuple[str, int]] = field(default_factory=dict)
    # Maps a track to the store whose spending marks it from its last box backwards.
    far_ends: Mapping[str, str] = field(default_factory=dict)
    # A description, by key, of each mount that can be out and is not among the systems.
    mounts: Mapping[str, str] = field(default_factory=dict)
    # Effects that are recorded as out, each with the tracks whose repair ends it.
    follows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    prices: Mapping[str, Number] = field(default_factory=dict)  # of one new box, by name
    afflictions: Sequence[str] = ()  # recorded as out, though a ship gains them: a fire, say
    # By a system's key: the computed value of each option that was left at its default.
    usual_options: Mapping[str, Mapping[str, int]] = field(default_factory=dict)


class Stowage(NamedTuple):
    """The result of fitting a loadout to a ship: its stores, and findings for what does not fit."""

    stores: Mapping[str, int] = {}
    findings: Sequence[Finding] = ()
    adjustments: Sequence[Charge] = ()  # to the loadout's price, such as a discount on it
    figures: Mapping[str, Any] = {}  # those of the design that the loadout changes
    box_prices: Mapping[str, Sequence[Number]] = {}  # by store, the price of replacing each box
    box_kinds: Mapping[str, Sequence[str]] = {}  # by store, the options of each box's item
    included: Sequence[Fitted] = ()  # what comes with the ship, where the loadout leaves room


@dataclass(frozen=True, eq=False)
class Appraisal(Generic[D_co, R_co]):
    """A design priced and checked under the rules in force."""

    design: D_co
    node: Map
    book: Rulebook[R_co]
    faction: str
    systems: tuple[Fitted, ...]
    loadout: tuple[Fitted, ...]
    ledger: tuple[Charge, ...]
    loadout_ledger: tuple[Charge, ...]
    survey: Survey
    computed: Mapping[str, Any]  # the figures that `stated` has replaced
    scope: Scope
    findings: tuple[Finding, ...]
    system_prices: Mapping[str, Charge] = field(default_factory=dict)  # of each one, by its key
    own_family: Family | None = None  # its hull family, if that is not a shipped one

    @property
    def silhouette(self) -> object:
        """What it or its rules give as a hull: a family, a file, or a picture."""
        return self.design.silhouette or self.rules.silhouette

    @property
    def family(self) -> Family:
        """The family that its hull is drawn from. With a picture, that shapes only its badge."""
        names = (
            slug(each)
            for each in (self.design.silhouette, self.rules.silhouette)
            if isinstance(each, str)
        )
        name = next((each for each in names if each in families()), DEFAULT_FAMILY)
        return self.own_family or shipped_family(name)

    @property
    def game(self) -> GameInfo:
        """The game that it is for."""
        return self.book.game

    @property
    def rules(self) -> R_co:
        """The merged rules that it was priced under."""
        return self.book.rules

    @property
    def listed_systems(self) -> tuple[Fitted, ...]:
        """The systems that its file lists, without any that every ship has free."""
        return self.book.systems.fit(self.node.get("systems"))[0]

    @cached_property
    def stable_names(self) -> dict[str, str]:
        """Maps the key of each system that has arcs or options to a name that includes them."""
        descriptions = {key: str(spec) for key, spec, _ in self.systems if str(spec) != spec.name}
        descriptions |= self.survey.mounts
        numbering = Numbering()
        return {key: numbering.next_key(text) for key, text in descriptions.items()}

    @cached_property
    def mass(self) -> Number:
        """The mass that it uses."""
        return exact(sum(line.mass for line in self.ledger))

    @cached_property
    def computed_cost(self) -> Number:
        """The total of its ledger."""
        return exact(sum(line.cost for line in self.ledger))

    @property
    def cost(self) -> Number:
        """Its list price, or else its computed one."""
        return self.computed_cost if self.design.list_price is None else self.design.list_price

    @property
    def loaded_cost(self) -> Number:
        """Its cost with its usual loadout."""
        return exact(self.cost + sum(line.cost for line in self.loadout_ledger))

    def has_price(self, price: Number | None) -> bool:
        """Return whether it costs this, with or without its usual loadout."""
        return price in (self.cost, self.loaded_cost)

    @property
    def legal(self) -> bool:
        """Whether it is all understood, and breaks no rule."""
        return not errors_among(self.findings)

    @property
    def complete(self) -> bool:
        """Whether all of it could be read. If not, its totals leave something out."""
        return not any(finding.unreadable for finding in self.findings)
