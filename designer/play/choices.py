"""What a player chooses for a hit or an attack, checked against what the game has a use for."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from designer.files.model import Model
from designer.files.tree import keyed_tree
from designer.files.validation import attempt
from designer.findings import NOWHERE, Argument, Finding, HullboxError, bad_argument, unreadable
from designer.games.combat import Combat
from designer.games.game import Game

M = TypeVar("M", bound=Model)


def combat_of(game: Game) -> Combat:
    """The game's procedures for fighting, if it has any."""
    if game.fighting is None:
        message = f"{game.title} has no combat rules here. Enter the results from the table."
        raise unreadable("no-combat", message, argument=Argument("set"))
    return game.fighting


def read_choices(game: Game, model: type[M], choices: Mapping[str, object]) -> M:
    """The choices as the game's own model of them."""
    for name in choices:
        if name not in model.model_fields:
            raise bad_argument(name, f"{game.title} has no use for {name}. Leave it out.")
    result, faults = attempt(model, keyed_tree(dict(choices)))
    if faults or result is None:
        raise HullboxError(map(_of_request, faults))
    return result


def _of_request(fault: Finding) -> Finding:
    """A fault in a choice is the request's, and has no place in a file."""
    choice = str(fault.key[0]) if fault.key else ""
    rule = "bad-target" if fault.key[1:] else "bad-option"
    return replace(fault, rule=rule, place=NOWHERE, fix=None, argument=Argument(choice))
