"""What a design comes to: its ledger, figures, tracks and findings."""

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
from designer.rules.silhouette import USUAL, Family, shipped_family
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
    is_adjustment: bool = False  # it changes a price, and is nothing aboard
    key: KeyPath = ()  # what in the design it is the price of, unless that is a system

    @property
    def title(self) -> str:
        """`2 × Beam 1`."""
        return f"{self.count} × {self.item}" if self.count > 1 else self.item

    @property
    def working(self) -> str:
        """How the mass and cost were arrived at."""
        parts = [self.note] if self.note else []
        totals = {"mass": self.mass, "cost": self.cost}
        for formula, scope, word in zip(self.formulas or (), self.scopes, totals, strict=False):
            steps = formula.working(scope)
            if totals[word] and (steps != format_value(totals[word]) or self.count > 1):
                parts.append(f"{word} {steps} each" if self.count > 1 else f"{word} {steps}")
        return "; ".join(parts)

    @property
    def files(self) -> list[str]:
        """The rules files that set this price."""
        return list(
            dict.fromkeys(f.place.file for f in self.formulas or self.sources if f.place.file)
        )


@dataclass(frozen=True)
class Track:
    """Boxes that are marked in order. `marks` name special boxes, counted from 1."""

    rows: tuple[int, ...]
    labels: tuple[int, ...] = ()
    marks: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # The lengths of the stretches that each fill in order, if the track does not as a whole.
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
        """The boxes that fill in order with this one."""
        first = 1
        for length in self.stretches or (self.boxes,):
            if box < first + length:
                break
            first += length
        return range(first, first + length)

    def rows_lost(self, marked: int) -> int:
        """How many rows that many marks have finished."""
        return len([boxes for boxes in self.row_boxes if boxes and boxes[-1] <= marked])

    def in_force(self, marked: int, otherwise: int = 0) -> int:
        """The number in the first unmarked box."""
        return self.labels[marked] if marked < len(self.labels) else otherwise


def even_rows(boxes: int, rows: int) -> tuple[int, ...]:
    """Boxes shared among rows, the longer rows first."""
    return tuple(boxes // rows + (row < boxes % rows) for row in range(rows))


@dataclass(frozen=True)
class Survey:
    """What a game makes of a design, beyond its ledger."""

    limit: Number | None = None
    figures: Mapping[str, Any] = field(default_factory=dict)
    tracks: Mapping[str, Track] = field(default_factory=dict)
    chart: Chart | None = None
    outs: Mapping[str, int] = field(default_factory=dict)  # what can be `out`, and how many times
    stores: Mapping[str, int] = field(default_factory=dict)  # what can be `spent`
    shuffle: bool = False
    worth: Mapping[str, Number] = field(default_factory=dict)  # of weapons, if the least goes first
    # Any other names that the card has for tracks and for what can be out, each with the real one.
    printed_names: Mapping[str, str] = field(default_factory=dict)
    # Each system that is used up, with its store and its number there.
    one_shots: Mapping[str, tuple[str, int]] = field(default_factory=dict)
    far_ends: Mapping[str, str] = field(default_factory=dict)  # tracks, and a store spent from each
    # What else is out by its key, described.
    mounts: Mapping[str, str] = field(default_factory=dict)
    # Effects that are recorded as out, each with the tracks whose repair ends it.
    follows: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    prices: Mapping[str, Number] = field(default_factory=dict)  # new, of a box of each name
    afflictions: Sequence[str] = ()  # recorded as out, though a ship gains them: a fire, say
    # By a system's key: what each option that was left at "the usual" has come to.
    usual_options: Mapping[str, Mapping[str, int]] = field(default_factory=dict)


class Stowage(NamedTuple):
    """A loadout in its ship: what it lets the ship spend, and whatever does not fit."""

    stores: Mapping[str, int] = {}
    findings: Sequence[Finding] = ()
    adjustments: Sequence[Charge] = ()  # to the loadout's price, such as a discount on it
    figures: Mapping[str, Any] = {}  # those of the design that the loadout changes
    box_prices: Mapping[str, Sequence[Number]] = {}  # new, of each box of a store
    box_kinds: Mapping[str, Sequence[str]] = {}  # the options of what each of those boxes is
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
    own_family: Family | None = None  # of hulls, if its silhouette is not a shipped one

    @property
    def family(self) -> Family:
        """The family that its hull is drawn from."""
        named = self.design.silhouette or self.rules.silhouette
        name = slug(named) if isinstance(named, str) else USUAL
        return self.own_family or shipped_family(name if name in families() else USUAL)

    @property
    def game(self) -> GameInfo:
        """The game that it is for."""
        return self.book.game

    @property
    def rules(self) -> R_co:
        """The merged rules that it was priced under."""
        return self.book.rules

    @cached_property
    def lasting_names(self) -> dict[str, str]:
        """For each system that has arcs or options, a name with those in it."""
        described = {key: str(spec) for key, spec, _ in self.systems if str(spec) != spec.name}
        numbering = Numbering()
        described |= self.survey.mounts
        return {key: numbering.next_key(text) for key, text in described.items()}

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

    @property
    def legal(self) -> bool:
        """Whether it is all understood, and breaks no rule."""
        return not errors_among(self.findings)

    @property
    def complete(self) -> bool:
        """Whether all of it could be read. If not, its totals leave something out."""
        return not any(finding.unreadable for finding in self.findings)
