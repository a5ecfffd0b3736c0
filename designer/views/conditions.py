"""An event's conditions in words, each with the rules of the findings that would break it."""

from collections.abc import Iterator
from typing import NamedTuple

from designer.findings import Finding
from designer.reading.events import EventChecker
from designer.rules.event import Most
from designer.rules.layers import Role, shipped_layer
from designer.rules.rulebook import Rulebook
from designer.text.words import format_value, join_words, plural
from designer.workspace.workspace import Workspace


class Condition(NamedTuple):
    """If others share its rules, `name` is the `condition` of any finding that breaks it."""

    text: str
    rules: tuple[str, ...]
    name: str = ""

    def is_broken_by(self, finding: Finding) -> bool:
        """Return whether a finding says that this condition is not met."""
        return finding.rule in self.rules and self.name in ("", finding.subject)


def conditions(book: Rulebook, workspace: Workspace) -> Iterator[Condition]:
    """All that these rules ask of a fleet, beyond what the game's own files do."""
    game, rules, referee = book.game, book.rules, EventChecker(workspace)
    currency = game.currencies.get(rules.currency or "", game.currency)
    if rules.limits:
        amounts = f"{join_words(map(format_value, rules.limits), 'and')} {currency}"
        several = f"At most its limit. A player enters a fleet at each of {amounts}"
        text = several if len(rules.limits) > 1 else f"At most {amounts}"
        yield Condition(text, ("over-limit", "bad-limit", "no-price"))
    roles: dict[Role, tuple[str, ...]] = {"edition": rules.editions, "faction": rules.factions}
    for role, names in roles.items():
        files = game.shipped(role)
        if titles := [shipped_layer(files[n]).name if n in files else n for n in names]:
            yield Condition(f"Only {join_words(titles)}", ("not-allowed",), role)
    yield from (each for most in rules.most for each in _bounds(most, currency))
    if stock := referee.stock(book):
        yield Condition(f"Only the event’s {plural(len(stock), 'class')}, unchanged", ("stock",))
    if grants := referee.grants(book):
        given = join_words((f"{n} × {model.design.name}" for model, n in grants.items()), "and")
        yield Condition(f"{given} for nothing", ("not-allowed",), "grant")
    own = [layer for layer in book.layers if not layer.shipped]
    if banned := [name for name, by in book.forbidden.items() if by in (e.title for e in own)]:
        yield Condition(f"No {join_words(sorted(banned))}", ("not-allowed",), "forbid")
    for each in (*rules.require, *rules.require_of_fleet):
        if each.that.place.file in (layer.node.place.file for layer in own):
            yield Condition(str(each.message or each.that.text), (each.rule,))
    if rules.strict:
        yield Condition("No house rules, waivers or printed figures", ("strict",))


def _bounds(most: Most, currency: str) -> Iterator[Condition]:
    if most.ships is not None:
        yield Condition(f"At most {most.ships} {most.subject}", ("too-many-ships",), most.subject)
    if most.points:
        amount = f"{most.points} {'of the ' if most.points.is_percentage else ''}{currency}"
        yield Condition(f"At most {amount} in {most.subject}", ("too-many-points",), most.subject)
