"""What house rules change about building a ship, apart from their systems, in words."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from designer.files.model import About, Model
from designer.files.tree import as_list, value_at
from designer.rules.arithmetic_words import arithmetic_words, price_words
from designer.rules.factors import spoken
from designer.rules.formula import Formula
from designer.rules.model import Price, Requirement
from designer.rules.rulebook import Rulebook
from designer.rules.text_formulas import reword_formulas
from designer.text.spelling import slug
from designer.text.translation import tr, tr_join, tr_number
from designer.text.words import capitalised, with_full_stop

_Path = tuple[str, ...]  # of a key in a rules file


class BuildingRule(NamedTuple):
    """One thing that a builder must know. Its words are translated."""

    subject: str
    text: str


def building_rules(book: Rulebook) -> list[BuildingRule]:
    """Return the changed prices and patterns, then the bans, and then the requirements."""
    changes = _changes_in(book.rules, (), book)
    return [*changes, *_bans(book), *_requirements(book)]


def _is_changed(path: _Path, book: Rulebook) -> bool:
    return any(value_at(layer.node, path) is not None for layer in book.house_layers)


def _changes_in(model: Model, path: _Path, book: Rulebook) -> Iterator[BuildingRule]:
    """Yield the changes to a model's fields, each under its line of help."""
    for name, field in type(model).model_fields.items():
        is_wanted = bool(path) or name in book.rules.BUILDING_KEYS
        is_told_with_price = isinstance(model, Price) and name in Price.model_fields
        about = next((each for each in field.metadata if isinstance(each, About)), None)
        if about and is_wanted and not is_told_with_price:
            yield from _changes(getattr(model, name), (*path, slug(name)), tr(about.help), book)


def _changes(value: object, path: _Path, subject: str, book: Rulebook) -> Iterator[BuildingRule]:
    """Yield the changes at a key, and at any keys under it."""
    if not _is_changed(path, book):
        return
    if isinstance(value, Price):
        yield from _price_changes(value, path, book)
    elif isinstance(value, Model):
        yield from _changes_in(value, path, book)
    elif isinstance(value, Mapping):
        for key, child in value.items():
            yield from _changes(child, (*path, slug(key)), f"{subject} ({tr(spoken(key))})", book)
    else:
        advice = tr(book.rules.advice_on(path))
        yield BuildingRule(subject, f"{_value_words(value, book)}. {advice}".strip())


def _price_changes(price: Price, path: _Path, book: Rulebook) -> Iterator[BuildingRule]:
    name = capitalised(tr(price.name or spoken(path[-1])))
    is_new_cost = _is_changed((*path, "cost"), book)
    needs_mass = _is_changed((*path, "mass"), book) or (is_new_cost and "mass" in price.cost.names)
    sentences = []
    if needs_mass and book.game.budget:
        sentences.append(price_words(book.game.budget, price.mass, book.rules))
    if is_new_cost:
        sentences.append(price_words(book.game.currency, price.cost, book.rules))
    if sentences:
        yield BuildingRule(name, " ".join(sentences))
    for rule in _changes_in(price, path, book):
        yield rule._replace(subject=f"{name} · {rule.subject}")


def _value_words(value: object, book: Rulebook) -> str:
    if isinstance(value, Formula):
        return arithmetic_words(value, book.rules)
    if isinstance(value, list | tuple):
        return "; ".join(_value_words(item, book) for item in value) or tr("none")
    return tr(value) if isinstance(value, str) else tr_number(value)


def _bans(book: Rulebook) -> Iterator[BuildingRule]:
    titles = {layer.title for layer in book.house_layers}
    banned = [name for name, title in book.forbidden.items() if title in titles]
    if _is_changed(("only",), book):
        allowed = [kind for kind in book.rules.systems if kind not in book.forbidden]
        yield BuildingRule(tr("The only systems allowed"), _system_list(allowed, book))
        banned = [name for name in banned if name not in book.rules.systems]
    elif _is_changed(("allow",), book):
        yield from _lifted_bans(book)
    if banned:
        yield BuildingRule(tr("Forbidden"), _system_list(sorted(banned), book))


def _lifted_bans(book: Rulebook) -> Iterator[BuildingRule]:
    lists = (as_list(layer.node.get("allow")) for layer in book.house_layers)
    names = dict.fromkeys(slug(name) for each in lists for name in each)
    allowed = [name for name in names if name not in book.forbidden]
    if "all" in allowed:
        yield BuildingRule(tr("Also allowed"), tr("The systems of every faction."))
    elif allowed:
        yield BuildingRule(tr("Also allowed"), _system_list(allowed, book))


def _system_list(names: Sequence[str], book: Rulebook) -> str:
    return (tr_join((_system_name(name, book) for name in names), "and") or tr("none")) + "."


def _system_name(name: str, book: Rulebook) -> str:
    """Return the name of a system, or of one size of it such as `beam-4`."""
    kinds = {**book.rules.systems, **book.rules.loadout}
    if name in kinds:
        return tr(kinds[name].noun(name))
    kind, _, size = name.rpartition("-")
    return f"{tr(kinds[kind].noun(kind))} {size}"


def _requirements(book: Rulebook) -> Iterator[BuildingRule]:
    files = {layer.node.place.file for layer in book.house_layers}
    for subject, requirements in (
        (tr("Each design"), book.rules.require),
        (tr("Each fleet"), book.rules.require_of_fleet),
    ):
        for requirement in requirements:
            if requirement.that.place.file in files:
                yield BuildingRule(subject, _requirement_words(requirement, book))


def _requirement_words(requirement: Requirement, book: Rulebook) -> str:
    """Return the condition as well as the message, which may say only what has gone wrong."""
    that = arithmetic_words(requirement.that, book.rules)
    if requirement.severity == "error":
        condition = tr("It is required that {that}.", that=that)
    else:
        condition = tr("It is recommended that {that}.", that=that)
    if not requirement.message:
        return condition
    message = reword_formulas(
        requirement.message, lambda formula: f"[{arithmetic_words(formula, book.rules)}]"
    )
    return f"{condition} {tr('“{message}”', message=with_full_stop(capitalised(message)))}"
