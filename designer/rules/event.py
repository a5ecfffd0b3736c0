"""The keys with which a rules file sets an event's usual conditions."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Any, NamedTuple, Self

from pydantic import Field, model_validator

from designer import limits
from designer.arithmetic import Number, exact
from designer.files.model import About, Count, Line, Model, Parsed, between, unparsed, within
from designer.files.tree import as_list
from designer.rules.spans import SpansField
from designer.text.parsing import parse_number
from designer.text.spelling import slug
from designer.text.words import format_value

ANY_CLASS = "any"
_MAX_LIMITS = 12


def _parse_limits(value: object) -> Number | tuple[Number, ...] | None:
    amounts = [within(parse_number(item), 0, limits.NUMBER) for item in as_list(value)]
    within(len(amounts), 0, _MAX_LIMITS)
    if len(set(amounts)) < len(amounts):
        raise ValueError("has the same number twice. Give each once")
    if not amounts:
        return None
    return tuple(amounts) if len(amounts) > 1 else amounts[0]


Limits = Annotated[
    Number | tuple[Number, ...] | None,
    Parsed(_parse_limits, "number", "list", low=0, high=limits.NUMBER),
]


class Share(NamedTuple):
    """Some points, or a percentage of a fleet's limit."""

    amount: Number
    is_percentage: bool

    @classmethod
    def read(cls, value: object) -> "Share":
        """Parse a share such as `400` or `25%`."""
        text = str(value).strip()
        amount = parse_number(text.removesuffix("%"))
        return cls(within(amount, 0, 100 if "%" in text else limits.NUMBER), "%" in text)

    def of(self, limit: Number) -> Number:
        """Return the share in points, for a fleet with this limit."""
        return exact(Fraction(limit * self.amount, 100)) if self.is_percentage else self.amount

    def __str__(self) -> str:
        return f"{format_value(self.amount)}%" if self.is_percentage else format_value(self.amount)


class Grant(Model):
    """Ships that each fleet may have for nothing."""

    design: Annotated[
        object,
        unparsed("choice", "text", "table"),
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
    def _require_bound(self) -> Self:
        if self.ships is None and self.points is None:
            raise ValueError('needs "ships" or "points", to say what the most is')
        return self

    def covers(self, ship: Mapping[str, Any]) -> bool:
        """Return whether this cap counts a ship, given the ship's formula scope."""
        for key, band in self.bands.items():
            if ship.get(key) is None or int(ship[key]) not in band:
                return False
        classes = ANY_CLASS, "", slug(ship["name"]), slug(ship["type"])
        return slug(self.class_) in classes and not ship["free"]

    @property
    def bands(self) -> dict[str, Any]:
        """The ranges of mass and hull that it is limited to, by key."""
        return {key: band for key, band in (("mass", self.mass), ("hull", self.hull)) if band}

    @property
    def subject(self) -> str:
        """The ships that it counts, in words such as `ships of mass 101 or more`."""
        is_per_class = slug(self.class_) == ANY_CLASS
        ships = "ships of any one class" if is_per_class else f"{self.class_} ships".lstrip()
        bands = [f"of {key} {band}" for key, band in self.bands.items()]
        return " ".join([ships, *bands])
