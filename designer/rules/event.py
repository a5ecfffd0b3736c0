"""The keys with which a rules file sets an event's usual conditions."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from designer import limits
from designer.arithmetic import Number, exact
from designer.files.model import About, Count, Line, Model, Parsed, between, unread, within
from designer.files.tree import as_list
from designer.rules.spans import SpansField
from designer.text.parsing import parse_number
from designer.text.spelling import slug
from designer.text.words import format_value

ANY_CLASS = "any"
_MOST_LIMITS = 12


def _limits(value: object) -> Number | tuple[Number, ...] | None:
    amounts = [within(parse_number(each), 0, limits.NUMBER) for each in as_list(value)]
    if len(set(amounts)) < within(len(amounts), 0, _MOST_LIMITS):
        raise ValueError("has the same number twice. Give each once")
    return tuple(amounts) if len(amounts) > 1 else next(iter(amounts), None)


Limits = Annotated[
    Number | tuple[Number, ...] | None, Parsed(_limits, "number", "list", low=0, high=limits.NUMBER)
]


class Share(NamedTuple):
    """Some points, or a percentage of a fleet's limit."""

    amount: Number
    is_percentage: bool

    @classmethod
    def read(cls, value: object) -> "Share":
        """As a rules file writes it: `400` or `25%`."""
        text = str(value).strip()
        amount = parse_number(text.removesuffix("%"))
        return cls(within(amount, 0, 100 if "%" in text else limits.NUMBER), "%" in text)

    def of(self, limit: Number) -> Number:
        """The points that it comes to."""
        return exact(Fraction(limit * self.amount, 100)) if self.is_percentage else self.amount

    def __str__(self) -> str:
        return f"{format_value(self.amount)}%" if self.is_percentage else format_value(self.amount)


class Grant(Model):
    """Ships that each fleet may have for nothing."""

    design: Annotated[
        object,
        unread("choice", "text", "table"),
        About("A stock class, a sample, or a design's file"),
    ]
    count: Annotated[int, between(1, limits.SHIPS), About("How many")] = 1


class Most(Model):
    """The most that a fleet may have of some ships. Free ones do not count."""

    class_: Annotated[
        Line,
        Field(alias="class"),
        About("Only ships of this class or type. With any, each class is counted apart"),
    ] = ""
    mass: Annotated[SpansField | None, About("Only ships of this mass, such as 101+ or 40-100")] = (
        None
    )
    hull: Annotated[SpansField | None, About("Only ships with a hull of this size")] = None
    ships: Annotated[Count | None, About("The most such ships")] = None
    points: Annotated[
        Annotated[Share, Parsed(Share.read, "notation", "number")] | None,
        About("The most that they may cost, or a share of the limit, such as 25%"),
    ] = None

    @model_validator(mode="after")
    def _sets_a_bound(self) -> Self:
        if self.ships is None and self.points is None:
            raise ValueError('needs "ships" or "points", to say what the most is')
        return self

    def covers(self, ship: Mapping[str, Any]) -> bool:
        """Whether it counts a ship, given what a formula knows of that ship."""
        bands = ((band, ship.get(key)) for key, band in self.bands.items())
        kinds = ANY_CLASS, "", slug(ship["name"]), slug(ship["type"])
        is_in_bands = all(size is not None and int(size) in band for band, size in bands)
        return is_in_bands and slug(self.class_) in kinds and not ship["free"]

    @property
    def bands(self) -> dict[str, Any]:
        """The bands that it is about, by their keys."""
        return {key: band for key, band in (("mass", self.mass), ("hull", self.hull)) if band}

    @property
    def subject(self) -> str:
        """`ships of mass 101 or more`."""
        kind = "of any one class" if slug(self.class_) == ANY_CLASS else ""
        bands = (f"of {key} {band}" for key, band in self.bands.items())
        own = "" if kind else self.class_
        return " ".join(filter(None, (own, "ships", kind, *bands)))
