"""What a rules file says of the table, and of how ships move on it. Only trials use it."""

from typing import Annotated

from pydantic import Field

from designer.files.model import About, Line, Model, Several, between
from designer.rules.formula import FormulaField, Uses


class Movement(Model):
    """The formulas are for a game that has no movement of its own in Hullbox."""

    table: Annotated[
        Several[Annotated[int, between(4, 500)]],
        Field(min_length=2, max_length=2),
        About("The table's length and width. By default, they follow from the ships' reach"),
    ] = ()
    turns: Annotated[int, between(1, 60), About("The most turns that a battle lasts")] = 12
    unit: Annotated[Line, About("What distances are measured in")] = ""
    speed: Annotated[
        FormulaField | None,
        Uses(),
        About("A ship's top speed. By default, its figure `speed`, `move` or `thrust`, or else 6"),
    ] = None
    acceleration: Annotated[
        FormulaField | None,
        Uses(),
        About("The most change of speed in a turn. By default, any"),
    ] = None
    turning: Annotated[
        FormulaField | None, Uses(), About("The degrees that it can turn in a turn. By default, 90")
    ] = None
