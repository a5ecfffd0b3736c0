"""Choices that the rules leave to a ship's owner, such as which weapon to lose."""

from collections.abc import Iterable, Sequence

from designer.findings import HullboxError, bad_argument
from designer.fleet.part_names import names_one_mount, resolve_name
from designer.fleet.ship import Ship
from designer.text.suggestions import suggestion
from designer.text.words import join_words, quoted


class ChoiceNeededError(HullboxError):
    """A player has to choose, and wants to be asked."""

    def __init__(self, purpose: str, options: Sequence[str]) -> None:
        super().__init__(bad_argument("lose", f"choose {purpose}: {join_words(options)}.").findings)
        self.purpose = purpose
        self.options = tuple(options)


class Choices:
    """What a player has chosen to lose, in order. With `ask`, no choice is made for them."""

    def __init__(self, given: Iterable[str] = (), ask: bool = False) -> None:
        self.left = list(given)
        self.ask = ask

    def take(self, purpose: str, options: Sequence[str], ship: Ship) -> str | None:
        """Return the option that the player's next choice names, or None if they gave no more."""
        if not self.left:
            if self.ask and len(options) > 1:
                raise ChoiceNeededError(purpose, options)
            return None
        wanted = self.left.pop(0)
        kinds = [option.partition("#")[0] for option in options]
        name = resolve_name(wanted, {*options, *kinds}, ship.appraisal)
        any_of_its_kind = not names_one_mount(wanted, ship.appraisal)
        for option, kind in zip(options, kinds, strict=True):
            if name == option or (name == kind and any_of_its_kind):
                return option
        message = f"{quoted(wanted)} cannot be lost now. {suggestion(name, options)}"
        raise bad_argument("lose", message)


def least_valuable(weapons: Iterable[str], ship: Ship) -> str:
    """Return the weapon that its owner would miss least. One of unknown worth is kept longest."""
    worth = ship.appraisal.survey.worth
    return min(weapons, key=lambda key: (key not in worth, worth.get(key, 0)))
