"""What a player can say about an attack or a hit. A game extends these models with its own keys."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from designer import limits
from designer.files.model import About, Count, Keyword, Line, Model, Several, between
from designer.files.tree import keyed_tree
from designer.files.validation import model_within, try_validate, unknown_key_message
from designer.findings import NOWHERE, Argument, Finding, HullboxError, bad_argument
from designer.rules.rulebook import Rulebook
from designer.text.spelling import key_name, slug
from designer.text.words import join_words, quoted

M = TypeVar("M", bound=Model)


class DamageOptions(Model):
    """Damage to apply to a ship."""

    points: Annotated[int, between(0, limits.BOXES), About("Points of damage")]


class Target(Model):
    """A ship under fire, known only by the figures that are given for it."""

    name: Annotated[Line, About("What to call it")] = "Target"


class FiguredTarget(Target):
    """A target that can also have the figures which house rules make up."""

    figures: Annotated[
        dict[Annotated[str, AfterValidator(key_name)], Count],
        About("Figures of a house rule's own. Each can be given by its name"),
    ] = {}


class Aim(Model):
    """How a weapon is fired, and at what."""

    target: Annotated[Target, About("The ship that is fired at")] = Field(
        default_factory=Target.model_construct
    )


class LeapingAim(Aim):
    """An attack whose hits a house rule can send on to other ships."""

    near: Annotated[Several[FiguredTarget], About("Ships that a hit can leap to, in turn")] = ()


class Firing(Model):
    """How much of a weapon fires, or in what way. Each game has a use for some of these."""

    shots: Annotated[Count | None, About("How many of its shots for the turn")] = None
    power: Annotated[Count | None, About("The power that is put into it")] = None
    strength: Annotated[Count | None, About("How many craft of the group are left")] = None
    mode: Annotated[Keyword | None, About("Which of its ways of firing")] = None
    traits: Annotated[Line, About("Its traits, joined by +")] = ""


DEFAULT_FIRING = Firing.model_construct()


def read_options(model: type[M], options: Mapping[str, object], game_title: str) -> M:
    """Check what a player gave against one of these models. Raises HullboxError if it is wrong."""
    for name in options:
        if name not in model.model_fields:
            raise bad_argument(name, f"{game_title} has no use for {name}. Leave it out.")
    result, faults = try_validate(model, keyed_tree(dict(options)))
    if faults or result is None:
        raise HullboxError(map(_as_request_fault, faults))
    return result


def read_aim(model: type[M], options: Mapping[str, object], book: Rulebook) -> M:
    """Check what a player gave of an attack, whose targets may have a house rule's own figures."""
    gathered = dict(options)
    for key in options.keys() & model.model_fields:
        ship_model = model_within(model.model_fields[key].annotation)
        if book.rules.own_figures and ship_model and issubclass(ship_model, FiguredTarget):
            gathered[key] = _gather_figures(key, options[key], ship_model, book.rules.own_figures)
    return read_options(model, gathered, book.game.title)


def _gather_figures(
    option: str, given: object, model: type[FiguredTarget], own: Collection[str]
) -> object:
    """Move a target's own figures, or those of each of several, under its `figures`."""
    if isinstance(given, list):
        return [_gather_figures(option, each, model, own) for each in given]
    if not isinstance(given, Mapping):
        return given
    figures, others = {}, {}
    for key, value in given.items():
        name = key_name(key)
        if name in own and name not in model.model_fields:
            figures[key] = value
        elif name in model.model_fields or model.model_config.get("extra") == "allow":
            others[key] = value
        else:  # the model would refuse it too, but could offer only the game's own keys
            known = [slug(each) for each in (*own, *model.model_fields) if each != "figures"]
            message = unknown_key_message(key, value, known)
            raise HullboxError(
                [Finding("bad-target", message, unreadable=True, argument=Argument(option))]
            )
    return {**others, "figures": figures} if figures else given


def _as_request_fault(fault: Finding) -> Finding:
    """A fault in an option is the request's, and has no place in a file."""
    option = str(fault.key[0]) if fault.key else ""
    rule = "bad-target" if len(fault.key) > 1 else "bad-option"
    return replace(fault, rule=rule, place=NOWHERE, fix=None, argument=Argument(option))


def read_word(argument: str, typed: str, meanings: Mapping[str, str]) -> str:
    """Return what a player's word for an arc or a side means."""
    by_slug = {slug(word): meaning for word, meaning in meanings.items()}
    if slug(typed) not in by_slug:
        choices = join_words(dict.fromkeys(meanings.values()))
        raise bad_argument(argument, f"the {argument} cannot be {quoted(typed)}. Choose {choices}.")
    return by_slug[slug(typed)]
