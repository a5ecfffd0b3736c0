"""The action that repairs a fleet's ships: in full, in part, or as the end of a turn does."""

from collections.abc import Sequence

from designer import limits
from designer.app.core.context import RequestContext
from designer.app.core.marks import is_count
from designer.app.core.messages import bad_request
from designer.app.core.roster import requested_ship
from designer.app.fleet.repair_panel import PARTIES_PREFIX, chosen_ships, quote_for
from designer.app.fleet.screen import current_fleet
from designer.battle.log_entries import in_words
from designer.campaign import repairs
from designer.combat.events import Events
from designer.dice.roller import Dice
from designer.edit import campaign
from designer.edit.ship_entries import OpenFleet
from designer.findings import HullboxError, input_error
from designer.fleet.ship import Ship
from designer.text.words import join_words


def _repair(context: RequestContext) -> None:
    """Make the kind of repair that the form names."""
    opened = current_fleet(context)
    match context.form_text("how"):
        case "part":
            _repair_part(context, opened)
        case "end-turn":
            _end_turn(context, opened)
        case "full" | "resupply" | "after-battle" as kind:
            order = repairs.RepairOrder(kind)
            repaired = order.carried_out(_requested_ships(context, opened), str(context.file))
            _save(context, opened, repaired, verb=order.verb, is_free=order.is_free)
        case _:
            raise bad_request()


def _requested_ships(context: RequestContext, opened: OpenFleet) -> Sequence[Ship]:
    """Return the ship that the form names, or else the whole fleet."""
    return [requested_ship(context, opened.fleet)] if "ship" in context.form else opened.fleet.ships


def _repair_part(context: RequestContext, opened: OpenFleet) -> None:
    # The choice is read from the address, which has any number typed just before the press.
    handle, ships = chosen_ships(context, opened.fleet)
    if not ships:
        raise bad_request()
    quote = quote_for(context, ships)
    # A second press must not pay for whatever has taken the place of a part that is now repaired.
    if (context.form_text("ship", ""), context.form_text("part")) != (handle, quote.part):
        raise input_error("bad-option", "that is no longer what is chosen. Nothing was changed.")
    if quote.faults:
        raise HullboxError(quote.faults)
    _save(context, opened, quote.repaired)
    context.update_query(boxes=None)


def _end_turn(context: RequestContext, opened: OpenFleet) -> None:
    ships = _requested_ships(context, opened)
    dice = _typed_dice(context)
    events = Events()
    repaired = repairs.repair_at_end_of_turn(ships, _typed_parties(context), dice, events)
    context.warnings += dice.warnings()
    report = in_words(" ".join(event.text for event in events), ships)
    if repaired:
        _save(context, opened, repaired, is_free=True)
        context.notify(report or context.notice, can_undo=True)
    else:
        context.notify(report or "Nothing changes at the end of this turn.")


def _typed_parties(context: RequestContext) -> dict[str, int]:
    """Return the number of repair parties on each system that has any."""
    typed = {
        name.removeprefix(PARTIES_PREFIX): context.form_text(name).strip() or "0"
        for name in context.form
        if name.startswith(PARTIES_PREFIX)
    }
    if not all(is_count(text) for text in typed.values()):
        raise input_error("bad-value", "the parties on a system should be a number, such as 2.")
    return {system: int(text) for system, text in typed.items() if int(text)}


def _typed_dice(context: RequestContext) -> Dice:
    """Return the dice that the player typed, or random ones if the field is empty."""
    words = context.form_text("dice", "").replace(",", " ").split()
    if len(words) > limits.DICE or not all(is_count(word) for word in words):
        raise input_error("bad-dice", "write each die as a number, such as 5 6 2.")
    return Dice([int(word) for word in words] or None)


def _save(
    context: RequestContext,
    opened: OpenFleet,
    repaired: repairs.Repairs,
    verb: str = "Repaired",
    is_free: bool = False,
) -> None:
    if not repaired:
        context.notify("There is nothing of that kind to mend.")
        return
    operation = campaign.repair_operation(opened, repaired, verb, is_free=is_free)
    revived = [ship.name for ship in repairs.revived_ships(repaired)]
    remark = f" No longer destroyed: {join_words(revived, 'and')}." if revived else ""
    context.save(operation, notice=f"{operation.title}.{remark}")


ACTIONS = {"repair": _repair}
