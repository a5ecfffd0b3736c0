"""The sheet on which a game prices and checks one design."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from math import ceil
from typing import Any, Generic

from designer.arithmetic import Number, exact
from designer.files import fixes
from designer.files.model import Model, one_line
from designer.files.tree import Map, place_in
from designer.findings import Finding, Fix, Place, Severity, input_error
from designer.rules.appraisal import Appraisal, Charge, D_co, Survey
from designer.rules.arcs import Compass
from designer.rules.checks import check_systems, unmet_requirements
from designer.rules.formula import Formula, Scope, spend
from designer.rules.ledger_lines import price_all, price_line
from designer.rules.model import Price
from designer.rules.rulebook import R_co, Rulebook
from designer.rules.systems import Fitted, Numbering, Spec
from designer.text.parsing import is_number, parse_number
from designer.text.spelling import slug
from designer.text.suggestions import suggestion
from designer.text.words import format_value, quoted


class Worksheet(Generic[D_co, R_co]):
    """Gathers ledger lines and findings. It is filled in once, and `finish` freezes it."""

    def __init__(
        self,
        design: D_co,
        node: Map,
        book: Rulebook[R_co],
        compass: Compass,
        systems: tuple[Fitted, ...],
    ) -> None:
        self.design, self.node, self.book, self.rules = design, node, book, book.rules
        self.compass, self.systems = compass, systems
        self.ship: dict[str, Any] = _formula_values(design) | {"count": self.count}
        self.scope: dict[str, Any] = {"ship": self.ship, "count": self.count}
        self.lines: list[Charge] = []
        self.findings: list[Finding] = []
        self._system_prices: dict[str, Charge] = {}

    def count(self, name: str, option: str = "") -> Number:
        """Return how many of a system there are.

        Given an option's name, return that option's sum. Given `range=short`, count only those.
        """
        name = slug(str(name))
        if name not in self.rules.systems and name.rpartition("-")[0] not in self.rules.systems:
            raise LookupError(
                f"there is no system {quoted(name)}. {suggestion(name, self.rules.systems)}"
            )
        spend(len(self.systems) // 4)
        specs = [spec for _, spec, _ in self.systems]
        specs = [spec for spec in specs if name in (spec.kind, f"{spec.kind}-{spec.size}")]
        key, _, value = option.partition("=")
        if value:
            return sum(str(spec.scope.get(key)) == value for spec in specs)
        return sum(spec.scope.get(key, 0) if key else 1 for spec in specs)

    @property
    def mass(self) -> Number:
        """The mass charged so far."""
        return exact(sum(line.mass for line in self.lines))

    @property
    def cost(self) -> Number:
        """The cost charged so far."""
        return exact(sum(line.cost for line in self.lines))

    def cost_of(self, part: Price) -> Number:
        """Return what has been charged for a part of the structure."""
        lines = [line for line in self.lines if line.formulas and line.formulas[1] is part.cost]
        return exact(sum(line.cost for line in lines))

    def at(self, *path: str | int) -> Place:
        """Return the place of one of the design's keys."""
        return place_in(self.node, *path)

    def flag(
        self,
        rule: str,
        message: str,
        at: Place | str,
        severity: Severity = "error",
        fix: Fix | None = None,
    ) -> None:
        """Report a broken rule, at a place or at one of the design's keys."""
        place = self.at(at) if isinstance(at, str) else at
        name = str(self.design.name)
        self.findings.append(Finding(rule, message, place, severity, name, fix=fix))

    def work_out(self, formula: Formula, **values: Any) -> Number:
        """Evaluate a formula for this design, with `values` added to its scope."""
        return formula.number(self.scope | values)

    def charge(self, part: Price, detail: object = "", **values: Any) -> Charge:
        """Add a part of the structure to the ledger."""
        title = f"{part.name} ({detail})" if detail != "" else str(part.name)
        self.lines.append(price_line(title, part, self.scope | values))
        return self.lines[-1]

    def charge_for(self, key: str, part: Price, detail: object = "", **values: Any) -> None:
        """Add a part of the structure, as the price of one of the design's keys."""
        self.lines[-1] = self.charge(part, detail, **values)._replace(key=(key,))

    def charge_systems(self, extra: Mapping[str, Scope] | None = None) -> dict[str, Charge]:
        """Add the systems to the ledger and check them. Returns the price of each, by its key."""
        lines, prices = price_all(self.systems, self.scope, self.compass, extra or {})
        self.lines += lines
        self._system_prices |= prices
        self.findings += check_systems(self.systems, self.scope, self.book)
        return self._system_prices

    def include(self, count: int, spec: Spec, key: str) -> None:
        """Add systems that come free with one of the design's keys, after any that are listed."""
        numbering = Numbering()
        for system in self.systems:
            numbering.next_key(system.spec.name)
        line = Charge(f"{spec.title} (included)", note=f"comes with the ship's {key}")
        added = [Fitted(numbering.next_key(spec.name), spec, self.at(key)) for _ in range(count)]
        self.systems += tuple(added)
        self._system_prices |= {system.key: line for system in added}
        self.lines.append(line._replace(count=count))

    def check_mass(self, limit: Number, unit: str, key: str) -> None:
        """Report the design if it uses more than `limit`. `key` is what sets that limit."""
        if self.mass > limit:
            message = (
                f"the design uses {format_value(self.mass)} of {format_value(limit)} {unit}, "
                f"{format_value(self.mass - limit)} too much. Remove something, or raise {key}."
            )
            self.flag("over-mass", message, key)

    def stated(self, figure: str, computed: Any) -> Any:
        """Return a figure as the design states it, or else as it was computed."""
        node = self.design.stated.get(slug(figure))
        if node is None:
            return computed
        try:
            return _parse_stated(node, computed)
        except ValueError as error:
            message = f"stated {figure} {error}."
            raise input_error("bad-value", message, self.at("stated", figure)) from None

    def finish(
        self, survey: Survey, faction: str, loadout: tuple[Fitted, ...]
    ) -> Appraisal[D_co, R_co]:
        """Apply `stated`, check the rules' requirements and the budget, and freeze the result."""
        computed = self._stated_figures(survey.figures)
        figures = {key: self.stated(key, value) for key, value in survey.figures.items()}
        cost = self.cost if self.design.list_price is None else self.design.list_price
        # A design's own key wins over a figure of the same name, so `stated` cannot fake it.
        self.ship.update(figures | self.ship | {"cost": cost, "mass_used": self.mass})
        scope = figures | self.scope
        self.findings += unmet_requirements(self.rules.require, scope, self.at("name"))
        shipped_faction = self.book.shipped_as("faction")
        if shipped_faction and shipped_faction not in self.book.factions:
            message = f"this edition has no rules for {faction} ships. Change one or the other."
            self.flag("not-allowed", message, "faction")
        if self.design.budget is not None and cost > self.design.budget:
            message = (
                f"the design costs {format_value(cost)}, "
                f"{format_value(cost - self.design.budget)} over its "
                f"budget of {format_value(self.design.budget)}. "
                "Remove something, or raise the budget."
            )
            fix = fixes.set_to(self.at("budget"), ceil(cost))
            self.flag("over-budget", message, "budget", fix=fix)
        return Appraisal(
            design=self.design,
            node=self.node,
            book=self.book,
            faction=faction,
            systems=self.systems,
            loadout=loadout,
            ledger=tuple(self.lines),
            loadout_ledger=(),
            survey=replace(survey, figures=figures),
            computed=computed,
            scope=scope,
            findings=tuple(self.findings),
            system_prices=self._system_prices,
        )

    def _stated_figures(self, figures: Mapping[str, Any]) -> dict[str, Any]:
        """Return the computed value of each figure that the design states."""
        names = [key.replace("-", "_") for key, v in self.design.stated.items() if v is not None]
        for name in names:
            if name not in figures:
                message = f"there is no figure called {quoted(name)}. {suggestion(name, figures)}"
                raise input_error("unknown-key", message, self.at("stated", name))
        return {name: figures[name] for name in names}


def _formula_values(model: Model) -> dict[str, Any]:
    """Return the keys of a design that a formula can use, with their values."""
    return {
        key: _formula_values(value) if isinstance(value, Model) else value
        for key, value in model.__dict__.items()
        if isinstance(value, int | Fraction | Model | str)
    }


def _parse_stated(node: object, computed: object) -> Any:
    """Parse a stated value as the same type as the computed figure that it replaces."""
    if isinstance(computed, list | tuple):
        if not isinstance(node, list) or len(node) != len(computed):
            raise ValueError(f"should be a list of {len(computed)}")
        return [_parse_stated(item, model) for item, model in zip(node, computed, strict=True)]
    if isinstance(computed, str) or (computed is None and not is_number(node)):
        return str(one_line(node))
    return parse_number(node)
