"""Pending actions as a battle's file holds them: each is its own fields, under its `kind`."""

from collections.abc import Mapping
from dataclasses import fields
from fractions import Fraction
from functools import cache
from typing import Annotated, Any

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from designer.battle.actions import DiceAction, PendingAction
from designer.battle.file import SavedPending, damaged_file_error
from designer.combat.options import read_options
from designer.combat.rules import combat_of
from designer.fleet.fleet import Fleet


def save_pending(pending: PendingAction) -> SavedPending:
    """Return a pending action in the file's form."""
    action = pending.action
    values = {field.name: getattr(action, field.name) for field in fields(action)}
    return SavedPending(
        action={name: _plain(value) for name, value in values.items() if value is not None},
        number=pending.number,
        turn=pending.turn,
        dice=list(pending.dice),
        ticked=list(pending.ticked),
        is_rolled_for=pending.is_rolled_for,
    )


def _plain(value: object) -> Any:
    """Return a value as JSON can hold it. Of a model, only what the player gave is kept."""
    if isinstance(value, BaseModel):
        given = value.model_fields_set | (value.model_extra or {}).keys()
        return {name: _plain(getattr(value, name)) for name in sorted(given)}
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return str(value) if isinstance(value, Fraction | str) else value


def load_pending(saved: SavedPending, fleet: Fleet, turn: int) -> PendingAction:
    """Return a saved action, with its options in the models of the fleet's game."""
    title = fleet.game.title
    combat = combat_of(fleet.game)
    data = dict(saved.action)
    if isinstance(data.get("aim"), dict):
        data["aim"] = read_options(combat.weapons.aim_model, data["aim"], title)
    if isinstance(data.get("damage"), dict):
        data["damage"] = read_options(combat.damage.options_model, data["damage"], title)
    try:
        action = _adapter().validate_python(data)
    except ValidationError as error:
        raise damaged_file_error(error) from None
    return PendingAction(
        action=action,
        number=saved.number,
        turn=saved.turn or turn,
        dice=saved.dice,
        ticked=saved.ticked,
        is_rolled_for=saved.is_rolled_for,
    )


@cache
def _adapter() -> TypeAdapter[DiceAction]:
    return TypeAdapter(Annotated[DiceAction, Field(discriminator="kind")])
