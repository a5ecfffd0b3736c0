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
    """One condition of entry, and the rules of the findings that break it."""

    text: str
    rules: tuple[str, ...]
    subject: str = ""  # the findings' subject, if several conditions share these rules

    def is_broken_by(self, finding: Finding) -> bool:
        """Return whether a finding says that this condition is not met."""
        return finding.rule in self.rules and self.subject in ("", finding.subject)


def conditions(book: Rulebook, workspace: Workspace) -> Iterator[Condition]:
    """Yield each condition that these rules put on a fleet, beyond those of the game itself."""
    game, rules, checker = book.game, book.rules, EventChecker(workspace)
    currency = game.currencies.get(rules.currency or "", game.currency)
    if rules.limits:
        amounts = f"{join_words(map(format_value, rules.limits), 'and')} {currency}"
        several = f"At most its limit. A player enters a fleet at each of {amounts}"
        text = several if len(rules.limits) > 1 else f"At most {amounts}"
        yield Condition(text, ("over-limit", "bad-limit", "no-price"))
    roles: dict[Role, tuple[str, ...]] = {"edition": rules.editions, "faction": rules.factions}
    for role, names in roles.items():
        files = game.shipped(role)
        if names:
            titles = [shipped_layer(files[name]).name if name in files else name for name in names]
            yield Condition(f"Only {join_words(titles)}", ("not-allowed",), role)
    for most in rules.most:
        yield from _caps(most, currency)
    stock = checker.stock(book)
    if stock:
        yield Condition(f"Only the event’s {plural(len(stock), 'class')}, unchanged", ("stock",))
    grants = [f"{count} × {model.design.name}" for model, count in checker.grants(book).items()]
    if grants:
        yield Condition(f"{join_words(grants, 'and')} for nothing", ("not-allowed",), "grant")
    user_titles = [layer.title for layer in book.layers if not layer.shipped]
    banned = [name for name, title in book.forbidden.items() if title in user_titles]
    if banned:
        yield Condition(f"No {join_words(sorted(banned))}", ("not-allowed",), "forbid")
    user_files = [layer.node.place.file for layer in book.layers if not layer.shipped]
    for requirement in (*rules.require, *rules.require_of_fleet):
        if requirement.that.place.file in user_files:
            yield Condition(str(requirement.message or requirement.that.text), (requirement.rule,))
    if rules.strict:
        yield Condition("No house rules, waivers or printed figures", ("strict",))


def _caps(most: Most, currency: str) -> Iterator[Condition]:
    if most.ships is not None:
        yield Condition(f"At most {most.ships} {most.subject}", ("too-many-ships",), most.subject)
    if most.points:
        amount = f"{most.points} {'of the ' if most.points.is_percentage else ''}{currency}"
        yield Condition(f"At most {amount} in {most.subject}", ("too-many-points",), most.subject)
