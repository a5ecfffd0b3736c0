"""What can be done in a battle.

Each is played on the battle as it stands when the request arrives, and not as the page last saw
it. So two devices can act at the same moment, and neither undoes the other.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from designer import limits
from designer.app.battle import attack_form
from designer.app.battle.screen import opened
from designer.app.core import conflicts
from designer.app.core.context import RequestContext
from designer.app.core.messages import bad_request
from designer.app.core.roster import ships_by_handle
from designer.battle import actions, pending
from designer.battle.actions import Action, PendingAction
from designer.battle.file import SUFFIX
from designer.battle.orders import read_damage
from designer.battle.state import Battle, side_of
from designer.campaign.paper_battles import on_paper
from designer.dice.roller import Dice
from designer.edit import battles
from designer.files.model import within
from designer.findings import input_error
from designer.fleet.ship import Ship
from designer.text.parsing import parse_int
from designer.text.words import with_full_stop

# Reads a request into an action of the battle, or into None if there is nothing to do.
_Reader = Callable[[RequestContext, Battle], Action | None]

# The screen itself shows what these do, so they get no notice.
_QUIET = (actions.MarkBox, actions.SetDial, actions.WriteOrder, actions.SendParties)


def _start(context: RequestContext) -> None:
    fleets = [context.checked_path(name) for name in context.query_list("fleets")]
    loaded = battles.battle_between(fleets, Path(), context.workspace)
    record = (on_paper(loaded) if context.form.get("on_paper") else loaded).file
    path = context.free_path(record.name, suffix=SUFFIX)
    context.save(battles.begin(record, path, context.workspace))
    context.redirect("battle", file=path.as_posix())


def _play(read_action: _Reader, context: RequestContext) -> None:
    """Play the request's action, and save the battle as one step that can be undone."""
    battle = opened(context)
    before = battle.under_way()
    action = read_action(context, before.state)
    if action is None:
        return
    after, _ = before.play(action, Dice(), ask="choices" if context.form.get("roll") else "dice")
    context.save(battle.operation(after))
    if isinstance(action, actions.AttackOrder):
        context.update_query(**attack_form.reset_query(context))
    entries = after.file.log[len(before.file.log) :]
    if entries and not isinstance(action, _QUIET):
        reminders = []
        for entry in entries:
            reminders += [entry.lines[index] for index in entry.reminders]
        context.notify(" ".join([f"{entries[0].title}.", *reminders[:1]]), can_undo=True)


def _amount(context: RequestContext, what: str, now: int = 0, field: str = "value") -> int:
    """Return the number that was typed, or `now` as a stepper has moved it."""
    if "by" in context.form:
        return now + context.form_int("by")
    try:
        return within(parse_int(context.form_text(field).strip()), 0, limits.BOXES)
    except ValueError as error:
        raise input_error("bad-value", with_full_stop(f"{what} {error}")) from None


def _mark(context: RequestContext, battle: Battle) -> Action:
    return actions.MarkBox(
        context.form_text("ship"), context.form_text("box"), bool(context.form.get("on"))
    )


def _dial(context: RequestContext, battle: Battle) -> Action | None:
    key = context.form_text("ship")
    state = battle.state(key)
    for dial in state.all_dials():
        if dial.key == context.form_text("dial"):
            value = _amount(context, dial.title.lower(), now=state.reading(dial))
            is_past_its_end = "by" in context.form and dial.clamp(value) != value
            return None if is_past_its_end else actions.SetDial(key, dial.key, value)
    raise bad_request()


def _order(context: RequestContext, battle: Battle) -> Action:
    order = " ".join(context.form_text("value").split())
    if len(order) > limits.NAME_LETTERS:
        raise input_error("too-large", f"an order may have {limits.NAME_LETTERS} letters at most.")
    return actions.WriteOrder(context.form_text("ship"), order)


def _parties(context: RequestContext, battle: Battle) -> Action | None:
    key, system = context.form_text("ship"), context.form_text("system")
    count = _amount(context, "the parties", now=battle.state(key).parties.get(system, 0))
    return None if count < 0 else actions.SendParties(key, system, count)


def _lose(context: RequestContext, battle: Battle) -> Action:
    return actions.SetLost(context.form_text("ship"), is_lost=context.form_text("value") == "yes")


def _hit(context: RequestContext, battle: Battle) -> Action:
    options = {}
    for name in context.form:
        if name.startswith("given-") and context.form_text(name).strip():
            options[name.removeprefix("given-")] = context.form_text(name).strip()
    points = _amount(context, "the damage", field="points")
    return read_damage(battle, context.form_text("ship"), points, options)


def _attack(context: RequestContext, battle: Battle) -> Action:
    order = attack_form.plan(context, battle, context.form_text("ship")).order
    if order.target != context.form_text("target"):
        raise input_error("bad-target", "that target has just been destroyed. Choose another.")
    return order


def _answered(context: RequestContext, battle: Battle) -> PendingAction:
    """Return the action that the form answers, unless another device has answered it first."""
    waiting = pending.numbered(battle, context.form_int("due"))
    # Dice are tapped faster than they are answered, so this page's own may have moved it on.
    is_next_die = context.form_text("do") == "dice" and conflicts.is_current(context)
    if not is_next_die and context.form_text("mark", waiting.stamp) != waiting.stamp:
        raise pending.already_answered()
    return waiting


def _dice(context: RequestContext, battle: Battle) -> Action:
    waiting = _answered(context, battle)
    words = context.form_text("value").replace(",", " ").split()
    question = pending.question(battle, waiting)
    if len(words) == 1 and question and question.sides < 10:  # 5346 is four dice
        words = list(words[0])
    are_dice = all(word.isdecimal() and len(word) < 4 for word in words)
    if not (are_dice and 0 < len(words) <= limits.DICE):
        raise input_error("bad-dice", "write each die as a number, such as 5 6 2.")
    return actions.Answer(waiting.number, dice=list(map(int, words)))


def _check_indexes(battle: Battle, waiting: PendingAction) -> range:
    question = pending.question(battle, waiting)
    if not (question and question.checks):
        raise bad_request()
    return range(len(question.checks))


def _tick(context: RequestContext, battle: Battle) -> Action:
    waiting = _answered(context, battle)
    check = context.form_int("check")
    if check not in _check_indexes(battle, waiting):
        raise bad_request()
    return actions.TickCheck(waiting.number, check, has_failed=bool(context.form.get("on")))


def _checked(context: RequestContext, battle: Battle) -> Action:
    waiting = _answered(context, battle)
    failures = [check in waiting.ticked for check in _check_indexes(battle, waiting)]
    return actions.Answer(waiting.number, dice=failures)


def _choose(context: RequestContext, battle: Battle) -> Action:
    return actions.Answer(_answered(context, battle).number, lose=[context.form_text("value")])


def _roll(context: RequestContext, battle: Battle) -> Action:
    return actions.Answer(_answered(context, battle).number, roll_the_rest=True)


def _call_off(context: RequestContext, battle: Battle) -> Action:
    return actions.CallOff(_answered(context, battle).number)


def _end_fire(context: RequestContext, battle: Battle) -> Action:
    return actions.EndFire()


def _next_turn(context: RequestContext, battle: Battle) -> Action:
    if context.form_int("turn") != battle.turn:
        raise input_error("due", "that turn has been ended already.")
    return actions.NextTurn()


def end_battle(context: RequestContext) -> None:
    """Write the fleets, and close the battle, as one step."""
    context.save(battles.end(opened(context), with_repairs="as_marked" not in context.query))
    context.notify("The fleets now have their damage and their kills.", can_undo=True)
    context.redirect("battle", file=context.query["file"])


def identify(context: RequestContext) -> None:
    """Say which ship a missing one now is, or that it is gone."""
    battle, key = opened(context), context.form_text("key")
    if key not in battle.loaded.doubts:
        raise bad_request()
    ship = ships_by_handle(battle.loaded.fleets[side_of(key)]).get(context.form_text("ship"))
    if context.form_text("ship") and ship not in battle.loaded.doubts[key]:
        raise bad_request()
    context.save(battles.identify(battle, key, ship if isinstance(ship, Ship) else None))


_READERS: dict[str, _Reader] = {
    "mark": _mark,
    "dial": _dial,
    "order": _order,
    "parties": _parties,
    "lose": _lose,
    "hit": _hit,
    "attack": _attack,
    "dice": _dice,
    "tick": _tick,
    "checked": _checked,
    "choose": _choose,
    "roll": _roll,
    "call-off": _call_off,
    "end-fire": _end_fire,
    "next-turn": _next_turn,
}
STARTING = {"new-battle": _start}
ENDING = {"end": end_battle}
ACTIONS: dict[str, Callable[[RequestContext], None]] = {
    "identify": identify,
    **{name: partial(_play, reader) for name, reader in _READERS.items()},
}
